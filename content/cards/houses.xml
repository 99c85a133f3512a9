<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="houses" order="90" title="card.houses.title" text="card.houses.text" picture="cards/houses"
      description="card.houses.picture">
  <hotspot x="0.145" y="0.735" width="0.18" height="0.2" title="card.houses.good.title" text="card.houses.good.text"/>
  <hotspot x="0.3225" y="0.735" width="0.18" height="0.2" title="card.houses.water.title" text="card.houses.water.text"/>
  <hotspot x="0.855" y="0.735" width="0.18" height="0.2" title="card.houses.falcon.title" text="card.houses.falcon.text"/>
  <source>Digital Ludeme Project (Ludii), Maastricht University, “Senet”.</source>
  <source>Live Science. 2020. “Ancient game board could be a missing link tied to the Egyptian Book of the Dead”.</source>
  <source>Piccione, P. A. 1980. “In Search of the Meaning of Senet”. Archaeology 33(4): 55–58.</source>
  <source>Unicode Consortium, Unikemet.</source>
  <source>Global Egyptian Museum, glossary: Horus.</source>
</card>
