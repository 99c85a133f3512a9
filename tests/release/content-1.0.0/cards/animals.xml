<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="animals" order="80" title="card.animals.title" text="card.animals.text" picture="cards/animals">
  <source>British Museum, satirical papyrus, EA 10016: http://www.britishmuseum.org/explore/highlights/highlight_objects/aes/s/scene_from_a_satirical_papyrus.aspx</source>
</card>
