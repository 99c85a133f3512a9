<?xml version="1.0" encoding="UTF-8"?>
<card version="1" id="nefertari" order="40" title="card.nefertari.title" text="card.nefertari.text" picture="cards/nefertari">
  <source>Metropolitan Museum of Art, facsimile 30.4.145: http://www.metmuseum.org/Collections/search-the-collections/100005246</source>
  <source>Supreme Council of Antiquities, Nefertari: http://www.sca-egypt.org/eng/STORE_REP_35Nefertari.html</source>
</card>
