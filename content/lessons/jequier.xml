<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="jequier" order="310" rule-set="jequier" title="lesson.jequier.title" picture="lessons/sent-back">
  <step text="lesson.jequier.capture" success="lesson.jequier.capture.success"
        position="........../........C./.S........ C -" throws="3" thrown="yes">
    <goal kind="capture"/>
  </step>
  <step text="lesson.jequier.water" success="lesson.jequier.water.success"
        position="S........./........../....C..... C -" throws="2" thrown="yes">
    <goal kind="water"/>
  </step>
  <step text="lesson.jequier.safe" success="lesson.jequier.safe.success" retry="lesson.try-blocked"
        position=".......S../.C......../..C..S.... C -" throws="3" thrown="yes">
    <goal kind="refused" from="23" reason="safe-house"/>
  </step>
  <step text="lesson.way.back" success="lesson.jequier.back.success"
        position="........../........C./SS......C. C -" throws="3" thrown="yes">
    <goal kind="move"/>
  </step>
  <step text="lesson.jequier.gate" success="lesson.jequier.gate.success" retry="lesson.jequier.gate.retry"
        position="........../.S.....S../C.......C. C -" throws="4" thrown="yes" challenge="yes">
    <goal kind="bear-off"/>
  </step>
</lesson>
