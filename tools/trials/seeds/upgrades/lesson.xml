<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="water" order="110" title="lesson.water.title" short-title="lesson.water.short"
        chapter="lesson.chapter.houses" picture="pieces/house-27" rules="12 14">
  <step text="lesson.water.1" success="lesson.water.1.success"
        position="........../.........S/...C...... C -" throws="3" lit="15 24-27">
    <goal kind="water"/>
  </step>
  <step text="lesson.water.2" success="lesson.water.2.success"
        position="...C...C../C...S..SSS/....C..... C -" throws="2" thrown="yes">
    <goal kind="water" squares="14"/>
  </step>
  <step text="lesson.water.3" success="lesson.water.3.success"
        position="........../.........S/....C..... C -" throws="3" thrown="yes">
    <goal kind="stay-dry"/>
  </step>
  <step text="lesson.water.4" success="lesson.water.4.success" retry="lesson.water.4.retry"
        position="........../...CS....S/...C...... C -" challenge="yes">
    <goal kind="touch" squares="13"/>
  </step>
  <step text="lesson.water.5" success="lesson.water.5.success" retry="lesson.water.5.retry"
        position="........../.......S../S.C.C..... C -" throws="4" thrown="yes" challenge="yes">
    <goal kind="stay-dry"/>
  </step>
</lesson>
