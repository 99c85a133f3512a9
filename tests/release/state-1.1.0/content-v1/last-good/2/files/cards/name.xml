<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="name" order="20" title="card.name.title" text="card.name.text" picture="cards/name"
      description="card.name.picture">
  <source>Piccione, P. A. 2020. Gaming with the Gods (abstract).</source>
  <source>Unicode Consortium, Unikemet.</source>
</card>
