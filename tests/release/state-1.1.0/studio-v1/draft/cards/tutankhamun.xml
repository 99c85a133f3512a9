<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="tutankhamun" order="30" title="card.tutankhamun.title" text="card.tutankhamun.text" picture="cards/tutankhamun"
      description="card.tutankhamun.picture">
  <source>Donovan, T. 2017. It’s All a Game. Thomas Dunne.</source>
  <source>Carter, H. Card 585r-1. Griffith Institute.</source>
</card>
