<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="lost-rules" order="100" title="card.lost-rules.title" text="card.lost-rules.text" picture="cards/lost-rules">
  <source>Ludii, Senet and its reconstructions: https://github.com/Ludeme/Ludii/blob/0bfec7e87826b887f1f62b16814d17800cb01c5a/Common/res/lud/board/race/escape/Senet.lud</source>
  <source>Critical Games, on Kendall's Passing Through the Netherworld: http://criticalgamesblog.blogspot.com/2014/10/passing-through-netherworld.html</source>
</card>
