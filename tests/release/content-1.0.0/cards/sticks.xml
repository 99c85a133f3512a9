<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="sticks" order="60" title="card.sticks.title" text="card.sticks.text" picture="cards/sticks">
  <source>Piccione, In Search of the Meaning of Senet: https://slidelegend.com/in-search-of-the-meaning-of-senet-peter-a-piccione_5a0098421723dd5ef0636b8f.html</source>
  <source>Metropolitan Museum of Art, essay on ancient board games: https://metmuseum.org/toah/hd/anbd/hd_anbd.htm</source>
  <source>Griffith Institute, Carter's record card 345: http://www.griffith.ox.ac.uk/gri/carter/345-c345-03.html</source>
</card>
