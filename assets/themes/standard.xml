<?xml version="1.0" encoding="UTF-8"?>
<!-- The exhibit's colours. To change some, copy this file to themes/standard.xml in the content folder. -->
<theme version="1">
  <colour name="black" value="#000000"/>
  <colour name="night" value="#070E22"/>
  <colour name="sky" value="#10204C"/>
  <colour name="lapis" value="#17357A"/>
  <colour name="star" value="#3D5A9E"/>
  <colour name="bright-lapis" value="#2456B8"/>
  <colour name="gold" value="#F2C65C"/>
  <colour name="gold-light" value="#FFE7A0"/>
  <colour name="gold-edge" value="#B9822A"/>
  <colour name="ivory" value="#F8EFD8"/>
  <colour name="ivory-shade" value="#EEDDB2"/>
  <colour name="ebony" value="#120D0A"/>
  <colour name="ebony-light" value="#33241C"/>
  <colour name="faience" value="#72CDBF"/>
  <colour name="carnelian" value="#B2401F"/>
  <colour name="deep-red" value="#701F0C"/>
  <colour name="cedar" value="#6E2A14"/>
  <colour name="water" value="#A3E7FA"/>
  <colour name="muted" value="#C9D2EA"/>
</theme>
