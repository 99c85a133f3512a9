<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="happiness" order="130" title="lesson.happiness.title" short-title="lesson.happiness.short"
        chapter="lesson.chapter.houses" picture="pieces/house-26" rules="13">
  <step text="lesson.happiness.1" success="lesson.happiness.1.success"
        position="........../.......S../..C....... C -" throws="3" lit="23-26 30">
    <goal kind="happiness"/>
  </step>
  <step text="lesson.happiness.2" success="lesson.happiness.2.success"
        position="........../........../S.C......C C -" throws="1">
    <goal kind="bear-off"/>
  </step>
  <step text="lesson.happiness.3" success="lesson.happiness.3.success" retry="lesson.try-blocked"
        position="........../.S...S..S./C..C.....C C -" throws="2" thrown="yes">
    <goal kind="refused" from="24" reason="own-piece"/>
  </step>
  <step text="lesson.happiness.4" success="lesson.happiness.4.success"
        position="........../........../.C.......S C -" throws="4" thrown="yes">
    <goal kind="capture"/>
  </step>
  <step text="lesson.happiness.5" success="lesson.happiness.5.success" retry="lesson.happiness.5.retry"
        position="........../...S..S.S./C.C.C..... C -" throws="3" thrown="yes" challenge="yes">
    <goal kind="happiness"/>
  </step>
</lesson>
