<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="pieces" order="70" title="card.pieces.title" text="card.pieces.text" picture="cards/pieces"
      description="card.pieces.picture">
  <source>Piccione, P. A. 1980. “In Search of the Meaning of Senet”. Archaeology 33(4): 55–58.</source>
  <source>Metropolitan Museum of Art, 16.10.475b–k.</source>
  <source>Digital Ludeme Project (Ludii), Maastricht University, “Senet”.</source>
  <source>Wikipedia (German), “Senet”.</source>
</card>
