<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="nefertari" order="40" title="card.nefertari.title" text="card.nefertari.text" picture="cards/nefertari"
      description="card.nefertari.picture">
  <source>Metropolitan Museum of Art, 30.4.145: Nefertari playing, a facsimile by Nina de Garis Davies.</source>
  <source>Supreme Council of Antiquities, on its replica of the tomb of Nefertari.</source>
</card>
