<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="re-atoum" order="170" title="lesson.re-atoum.title" short-title="lesson.re-atoum.short"
        picture="pieces/house-29" rules="16">
  <step text="lesson.re-atoum.1" success="lesson.re-atoum.1.success" retry="lesson.try-blocked"
        position="........../.S......C./....C...S. C -" throws="4" thrown="yes">
    <goal kind="refused" from="25" reason="safe-house"/>
  </step>
  <step text="lesson.re-atoum.2" success="lesson.re-atoum.2.success"
        position="........../........../.S.SC...C. C -" throws="2">
    <goal kind="bear-off"/>
  </step>
  <step text="lesson.re-atoum.3" success="lesson.re-atoum.3.success"
        position="........../........../...S....C. C -" throws="1" thrown="yes">
    <goal kind="move"/>
  </step>
  <step text="lesson.re-atoum.4" success="lesson.re-atoum.4.success" retry="lesson.re-atoum.4.retry"
        position="........../......S..S/C.SC...C.. C -" throws="1" thrown="yes" challenge="yes">
    <goal kind="move" squares="29"/>
  </step>
</lesson>
