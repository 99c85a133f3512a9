<?xml version="1.0" encoding="UTF-8"?>
<language version="1" tag="nl" name="Nederlands" order="8">
  <text key="bar.home" source="d1637aec-25cea9b2">Begin</text>
  <text key="card.amulet.title" source="8e09344e-49331834">Een blauw amulet</text>
  <text key="card.amulet.text" source="2bb86c9b-8573b25f">Gevonden in graf XII.</text>
</language>
