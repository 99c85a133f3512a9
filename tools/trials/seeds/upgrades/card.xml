<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="houses" order="90" title="card.houses.title" text="card.houses.text" picture="cards/houses"
      description="card.houses.picture">
  <source>Digital Ludeme Project (Ludii), Maastricht University, “Senet”.</source>
  <source>Live Science. 2020. “Ancient game board could be a missing link tied to the Egyptian Book of the Dead”.</source>
  <source>Piccione, P. A. 1980. “In Search of the Meaning of Senet”. Archaeology 33(4): 55–58.</source>
</card>
