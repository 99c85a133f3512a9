<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="barrier" order="120" title="lesson.barrier.title" short-title="lesson.barrier.short"
        picture="lessons/barrier" rules="10">
  <step text="lesson.barrier.1" success="lesson.barrier.1.success" retry="lesson.try-blocked"
        position="....CSSS../..C....C../.......... C -" throws="4" thrown="yes">
    <goal kind="refused" from="5" reason="barrier"/>
  </step>
  <step text="lesson.barrier.2" success="lesson.barrier.2.success"
        position="S.SC..CC../.......S../.......... C -" throws="2" thrown="yes">
    <goal kind="barrier"/>
  </step>
  <step text="lesson.barrier.3" success="lesson.barrier.3.success"
        position="S.SC.CCC../.....S..S./.......... C -" throws="6" thrown="yes">
    <goal kind="jump" from="4"/>
  </step>
  <step text="lesson.barrier.4" success="lesson.barrier.4.success" retry="lesson.barrier.4.retry"
        position=".S.S.C..S./C.C....C../.S........ C -" throws="6" thrown="yes" challenge="yes">
    <goal kind="barrier"/>
  </step>
</lesson>
