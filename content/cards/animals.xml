<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="animals" order="80" title="card.animals.title" text="card.animals.text" picture="cards/animals"
      description="card.animals.picture">
  <hotspot x="0.24" y="0.33" width="0.2" height="0.3" title="card.animals.boast.title" text="card.animals.boast.text"/>
  <hotspot x="0.5" y="0.63" width="0.3" height="0.22" title="card.animals.hurry.title" text="card.animals.hurry.text"/>
  <source>British Museum, EA 10016.</source>
  <source>Thesaurus Linguae Aegyptiae: captions in the tombs of Pepyankh, Meir, and Kaiemankh, Giza, edited by S. Grunert.</source>
</card>
