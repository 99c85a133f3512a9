<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="sticks" order="60" title="card.sticks.title" text="card.sticks.text" picture="cards/sticks"
      description="card.sticks.picture">
  <source>Piccione, P. A. 1980. “In Search of the Meaning of Senet”. Archaeology 33(4): 55–58.</source>
  <source>Carter, H. Cards 345-03 and 345-07. Griffith Institute.</source>
</card>
