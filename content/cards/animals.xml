<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="animals" order="80" title="card.animals.title" text="card.animals.text" picture="cards/animals"
      description="card.animals.picture">
  <source>British Museum, EA 10016.</source>
</card>
