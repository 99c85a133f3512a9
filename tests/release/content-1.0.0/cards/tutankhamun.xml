<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="tutankhamun" order="30" title="card.tutankhamun.title" text="card.tutankhamun.text" picture="cards/tutankhamun">
  <source>Macmillan, It's All a Game: https://us.macmillan.com/books/9781250082725/itsallagame</source>
  <source>Griffith Institute, Carter's record card 585r: http://griffith.ox.ac.uk/gri/carter/585r-c585r-1.html</source>
</card>
