<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="afterlife" order="50" title="card.afterlife.title" text="card.afterlife.text" picture="cards/afterlife"
      description="card.afterlife.picture">
  <source>Live Science. 2020. “Ancient game board could be a missing link tied to the Egyptian Book of the Dead”.</source>
  <source>Brooklyn Museum, 49.56a-b.</source>
  <source>Thesaurus Linguae Aegyptiae: Book of the Dead, chapter 17, edited by B. Backes.</source>
</card>
