<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="name" order="20" title="card.name.title" text="card.name.text" picture="cards/name"
      description="card.name.picture">
  <hotspot x="0.335" y="0.53" width="0.35" height="0.36" title="card.name.sounds.title" text="card.name.sounds.text"/>
  <hotspot x="0.67" y="0.56" width="0.35" height="0.26" title="card.name.board.title" text="card.name.board.text"/>
  <source>Piccione, P. A. 2020. Gaming with the Gods (abstract).</source>
  <source>Unicode Consortium, Unikemet.</source>
  <source>UCL, Digital Egypt: the writing system.</source>
</card>
