<card version="1" id="our-board" order="5" picture="pictures\our board.JPG" title="card.our-board.title" text="card.our-board.text">
  <source>Catalogue, p. 3 & 4</source>
</card>
