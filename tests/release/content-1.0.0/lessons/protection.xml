<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="protection" order="110" title="lesson.protection.title" short-title="lesson.protection.short"
        picture="lessons/protection" rules="9">
  <step text="lesson.protection.1" success="lesson.protection.1.success" retry="lesson.try-blocked"
        position="...C..SS../...C....../.......... C -" throws="3" thrown="yes">
    <goal kind="refused" from="4" reason="protected-pair"/>
  </step>
  <step text="lesson.protection.2" success="lesson.protection.2.success"
        position=".S.SC..C../........../.......... C -" throws="2" thrown="yes">
    <goal kind="pair"/>
  </step>
  <step text="lesson.protection.3" success="lesson.protection.3.success" retry="lesson.try-blocked"
        position=".......C.S/S....C..../.......... C -" throws="3" thrown="yes">
    <goal kind="refused" from="8" reason="protected-pair"/>
  </step>
  <step text="lesson.protection.4" success="lesson.protection.4.success"
        position=".S....C.../.....C..S./.......... C -" throws="3" thrown="yes">
    <goal kind="capture"/>
  </step>
  <step text="lesson.protection.5" success="lesson.protection.5.success" retry="lesson.protection.5.retry"
        position="...C.SS.../.C......C./S......... C -" throws="2" thrown="yes" challenge="yes">
    <goal kind="capture"/>
  </step>
</lesson>
