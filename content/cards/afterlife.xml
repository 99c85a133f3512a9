<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="afterlife" order="50" title="card.afterlife.title" text="card.afterlife.text" picture="cards/afterlife"
      description="card.afterlife.picture">
  <hotspot x="0.345" y="0.21" width="0.2" height="0.26" title="card.afterlife.ba.title" text="card.afterlife.ba.text"/>
  <hotspot x="0.54" y="0.48" width="0.38" height="0.26" title="card.afterlife.sun.title" text="card.afterlife.sun.text"/>
  <source>Live Science. 2020. “Ancient game board could be a missing link tied to the Egyptian Book of the Dead”.</source>
  <source>Brooklyn Museum, 49.56a-b.</source>
  <source>Thesaurus Linguae Aegyptiae: Book of the Dead, chapter 17, edited by B. Backes.</source>
  <source>Brooklyn Museum, To Live Forever: the ba bird.</source>
  <source>Piccione, P. A. 2020. Gaming with the Gods (abstract).</source>
</card>
