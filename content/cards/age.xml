<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="age" order="10" title="card.age.title" text="card.age.text" picture="cards/age"
      description="card.age.picture">
  <hotspot x="0.35" y="0.84" width="0.24" height="0.27" title="card.age.fragments.title" text="card.age.fragments.text"/>
  <hotspot x="0.7" y="0.53" width="0.23" height="0.24" title="card.age.signs.title" text="card.age.signs.text"/>
  <source>Depaulis, T. 2020. “Board Games Before Ur?” Board Game Studies Journal 14: 127–144.</source>
  <source>Digital Ludeme Project (Ludii), Maastricht University, “Senet”.</source>
  <source>Crist, W. 2019. “Passing from the Middle to the New Kingdom: A Senet Board in the Rosicrucian Museum”. Journal of Egyptian Archaeology 105: 107–113.</source>
  <source>Live Science. 2020. “Ancient game board could be a missing link tied to the Egyptian Book of the Dead”.</source>
</card>
