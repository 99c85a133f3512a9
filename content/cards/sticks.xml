<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="sticks" order="60" title="card.sticks.title" text="card.sticks.text" picture="cards/sticks"
      description="card.sticks.picture">
  <hotspot x="0.42" y="0.4" width="0.34" height="0.62" title="card.sticks.count.title" text="card.sticks.count.text"/>
  <hotspot x="0.55" y="0.82" width="0.44" height="0.18" title="card.sticks.bones.title" text="card.sticks.bones.text"/>
  <source>Piccione, P. A. 1980. “In Search of the Meaning of Senet”. Archaeology 33(4): 55–58.</source>
  <source>Carter, H. Cards 345-03 and 345-07. Griffith Institute.</source>
  <source>Metropolitan Museum of Art, 16.10.475b–k.</source>
</card>
