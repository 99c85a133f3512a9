<?xml version="1.0" encoding="UTF-8"?>
<!-- The high-contrast colours. To change some, copy this file to themes/high-contrast.xml in the content folder. -->
<theme version="1">
  <colour name="black" value="#000000"/>
  <colour name="night" value="#000000"/>
  <colour name="sky" value="#000000"/>
  <colour name="lapis" value="#001A5C"/>
  <colour name="star" value="#777777"/>
  <colour name="bright-lapis" value="#002C9C"/>
  <colour name="gold" value="#FFE000"/>
  <colour name="gold-light" value="#FFE000"/>
  <colour name="gold-edge" value="#FFFFFF"/>
  <colour name="ivory" value="#FFFFFF"/>
  <colour name="ivory-shade" value="#FFFFFF"/>
  <colour name="ebony" value="#000000"/>
  <colour name="ebony-light" value="#000000"/>
  <colour name="faience" value="#9FF0E4"/>
  <colour name="carnelian" value="#B2401F"/>
  <colour name="deep-red" value="#500000"/>
  <colour name="cedar" value="#000000"/>
  <colour name="water" value="#A3E7FA"/>
  <colour name="muted" value="#E0E0E0"/>
</theme>
