<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="tutankhamun" order="30" title="card.tutankhamun.title" text="card.tutankhamun.text" picture="cards/tutankhamun"
      description="card.tutankhamun.picture">
  <hotspot x="0.44" y="0.62" width="0.76" height="0.5" title="card.tutankhamun.board.title" text="card.tutankhamun.board.text"/>
  <hotspot x="0.665" y="0.24" width="0.58" height="0.16" title="card.tutankhamun.others.title" text="card.tutankhamun.others.text"/>
  <source>Donovan, T. 2017. It’s All a Game. Thomas Dunne.</source>
  <source>Carter, H. Card 585r-1. Griffith Institute.</source>
  <source>Barras, C. 2020. “Is this the original board game of death?” Science.</source>
</card>
