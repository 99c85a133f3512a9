<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="age" order="10" title="card.age.title" text="card.age.text" picture="cards/age">
  <source>Depaulis, on board games before Ur: https://docslib.org/doc/12940817/board-games-before-ur</source>
  <source>Wikipedia, Senet (a copy): https://kampuspedia.com/en/Senet</source>
  <source>Crist, a study of Senet boards: https://www.scribd.com/document/516314001/0307513319896288-1</source>
</card>
