<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="lost-rules" order="100" title="card.lost-rules.title" text="card.lost-rules.text" picture="cards/lost-rules"
      description="card.lost-rules.picture" ways="yes">
  <hotspot x="0.31" y="0.76" width="0.5" height="0.3" title="card.lost-rules.known.title" text="card.lost-rules.known.text"/>
  <hotspot x="0.73" y="0.75" width="0.3" height="0.34" title="card.lost-rules.guessed.title" text="card.lost-rules.guessed.text"/>
  <source>Kendall, T. 1978. Passing Through the Netherworld. Kirk Game Co.</source>
  <source>Digital Ludeme Project (Ludii), Maastricht University, “Senet”.</source>
  <source>Piccione, P. A. 1980. “In Search of the Meaning of Senet”. Archaeology 33(4): 55–58.</source>
</card>
