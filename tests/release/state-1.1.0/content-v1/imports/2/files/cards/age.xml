<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="age" order="10" title="card.age.title" text="card.age.text" picture="cards/age"
      description="card.age.picture">
  <source>Depaulis, T. 2020. “Board Games Before Ur?” Board Game Studies Journal 14: 127–144.</source>
  <source>Digital Ludeme Project (Ludii), Maastricht University, “Senet”.</source>
  <source>Crist, W. 2019. “Passing from the Middle to the New Kingdom: A Senet Board in the Rosicrucian Museum”. Journal of Egyptian Archaeology 105: 107–113.</source>
</card>
