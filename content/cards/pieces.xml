<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="pieces" order="70" title="card.pieces.title" text="card.pieces.text" picture="cards/pieces"
      description="card.pieces.picture">
  <hotspot x="0.5" y="0.47" width="0.2" height="0.36" title="card.pieces.cone.title" text="card.pieces.cone.text"/>
  <hotspot x="0.5" y="0.77" width="0.86" height="0.17" title="card.pieces.board.title" text="card.pieces.board.text"/>
  <source>Piccione, P. A. 1980. “In Search of the Meaning of Senet”. Archaeology 33(4): 55–58.</source>
  <source>Metropolitan Museum of Art, 16.10.475b–k.</source>
  <source>Digital Ludeme Project (Ludii), Maastricht University, “Senet”.</source>
  <source>Wikipedia (German), “Senet”.</source>
  <source>Metropolitan Museum of Art, 01.4.1a and 12.182.72a, b.</source>
</card>
