<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="houses" order="90" title="card.houses.title" text="card.houses.text" picture="cards/houses">
  <source>Ludii, Senet and its reconstructions: https://github.com/Ludeme/Ludii/blob/0bfec7e87826b887f1f62b16814d17800cb01c5a/Common/res/lud/board/race/escape/Senet.lud</source>
  <source>Live Science, on Senet and the Book of the Dead: https://www.livescience.com/board-game-tied-to-egyptian-book-of-dead.html</source>
</card>
