<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="rebirth" order="130" title="lesson.rebirth.title" short-title="lesson.rebirth.short"
        picture="pieces/house-15" rules="12">
  <step text="lesson.rebirth.1" retry="lesson.rebirth.1.retry"
        position="........../........../S...C..... C -">
    <goal kind="touch" squares="15"/>
  </step>
  <step text="lesson.rebirth.2" success="lesson.rebirth.2.success"
        position="........../........../S...C..... C -" throws="2">
    <goal kind="water" squares="15"/>
  </step>
  <step text="lesson.rebirth.3" success="lesson.rebirth.3.success"
        position="........../..C.S...../.......... C -" throws="2" thrown="yes">
    <goal kind="capture"/>
  </step>
  <step text="lesson.rebirth.4" success="lesson.rebirth.4.success" retry="lesson.rebirth.4.retry"
        position="...S..S.C./......S.C./...C...... C -" throws="3" thrown="yes" challenge="yes">
    <goal kind="move" squares="15"/>
  </step>
</lesson>
