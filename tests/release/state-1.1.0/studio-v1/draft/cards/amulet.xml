<card version="1" id="amulet" order="5" picture="amulet.png" title="card.amulet.title" text="card.amulet.text"
      description="card.amulet.picture" number="E 77">
  <hotspot x="0.5" y="0.5" text="card.amulet.eye"/>
</card>
