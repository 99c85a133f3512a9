<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="nefertari" order="40" title="card.nefertari.title" text="card.nefertari.text" picture="cards/nefertari"
      description="card.nefertari.picture">
  <hotspot x="0.27" y="0.33" width="0.2" height="0.38" title="card.nefertari.queen.title" text="card.nefertari.queen.text"/>
  <hotspot x="0.82" y="0.5" width="0.3" height="0.42" title="card.nefertari.rival.title" text="card.nefertari.rival.text"/>
  <source>Metropolitan Museum of Art, 30.4.145: Nefertari playing, a facsimile by Nina de Garis Davies.</source>
  <source>Supreme Council of Antiquities, on its replica of the tomb of Nefertari.</source>
  <source>Thesaurus Linguae Aegyptiae: Book of the Dead, chapter 17, edited by B. Backes.</source>
</card>
