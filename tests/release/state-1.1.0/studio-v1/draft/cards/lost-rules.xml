<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="lost-rules" order="100" title="card.lost-rules.title" text="card.lost-rules.text" picture="cards/lost-rules"
      description="card.lost-rules.picture">
  <source>Kendall, T. 1978. Passing Through the Netherworld. Kirk Game Co.</source>
  <source>Digital Ludeme Project (Ludii), Maastricht University, “Senet”.</source>
</card>
