<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="pieces" order="70" title="card.pieces.title" text="card.pieces.text" picture="cards/pieces">
  <source>Metropolitan Museum of Art, game pieces: https://www.metmuseum.org/art/collection/search/560169</source>
  <source>Ludii, Senet and its reconstructions: https://github.com/Ludeme/Ludii/blob/0bfec7e87826b887f1f62b16814d17800cb01c5a/Common/res/lud/board/race/escape/Senet.lud</source>
  <source>German Wikipedia, Senet (a copy): https://de.wiki.li/Senet</source>
</card>
