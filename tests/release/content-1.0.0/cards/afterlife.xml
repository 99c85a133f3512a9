<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="afterlife" order="50" title="card.afterlife.title" text="card.afterlife.text" picture="cards/afterlife">
  <source>Live Science, on Senet and the Book of the Dead: https://www.livescience.com/board-game-tied-to-egyptian-book-of-dead.html</source>
  <source>Wikipedia, Senet (a copy): https://kampuspedia.com/en/Senet</source>
  <source>British Museum, Book of the Dead of Ani, EA 10470/7: http://www.britishmuseum.org/explore/highlights/highlight_objects/aes/p/book_of_the_dead_of_ani-1.aspx</source>
</card>
