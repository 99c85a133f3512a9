<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="name" order="20" title="card.name.title" text="card.name.text" picture="cards/name">
  <source>Wikipedia, Senet (a copy): https://kampuspedia.com/en/Senet</source>
  <source>Unicode, the Unikemet list of hieroglyphs: https://github.com/unicode-org/unicodetools/blob/HEAD/unicodetools/data/ucd/dev/Unikemet.txt</source>
</card>
