<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="own-squares" order="80" title="lesson.own-squares.title" short-title="lesson.own-squares.short"
        picture="lessons/own-squares" rules="6">
  <step text="lesson.own-squares.1" success="lesson.own-squares.1.success" retry="lesson.try-blocked"
        position="S.C...C.../..S......./.......... C -" throws="4" thrown="yes">
    <goal kind="refused" from="3" reason="own-piece"/>
  </step>
  <step text="lesson.own-squares.2" success="lesson.own-squares.2.success"
        position="S.C...C.../..S......./.......... C -" throws="4 4" thrown="yes">
    <goal kind="move" from="3"/>
  </step>
  <step text="lesson.own-squares.3" success="lesson.own-squares.3.success" retry="lesson.own-squares.3.retry"
        position="S..C..S.C./C..S..C.../.S........ C -" challenge="yes">
    <goal kind="touch" squares="9"/>
  </step>
</lesson>
