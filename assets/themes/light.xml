<?xml version="1.0" encoding="UTF-8"?>
<!-- A light theme, for a bright gallery. To use it, copy this file to themes/standard.xml in the content folder. -->
<theme version="1">
  <colour name="black" value="#000000"/>
  <colour name="night" value="#E9E0CC"/>
  <colour name="sky" value="#FAF5E9"/>
  <colour name="lapis" value="#DAE5F7"/>
  <colour name="star" value="#9C8F72"/>
  <colour name="bright-lapis" value="#2456B8"/>
  <colour name="gold" value="#F2C65C"/>
  <colour name="gold-light" value="#FFE7A0"/>
  <colour name="gold-edge" value="#B9822A"/>
  <colour name="ivory" value="#FFFFFF"/>
  <colour name="ivory-shade" value="#EEDDB2"/>
  <colour name="ebony" value="#120D0A"/>
  <colour name="ebony-light" value="#33241C"/>
  <colour name="faience" value="#72CDBF"/>
  <colour name="carnelian" value="#B2401F"/>
  <colour name="deep-red" value="#701F0C"/>
  <colour name="cedar" value="#6E2A14"/>
  <colour name="water" value="#A3E7FA"/>
  <colour name="muted" value="#33394D"/>

  <!-- A dark theme can leave these out. They then follow ivory, lapis, gold and water. -->
  <colour name="text" value="#141B33"/>
  <colour name="heading" value="#17357A"/>
  <colour name="name" value="#701F0C"/>
  <colour name="label" value="#123A5E"/>
</theme>
