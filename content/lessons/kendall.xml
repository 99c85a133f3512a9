<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="kendall" order="300" rule-set="kendall" title="lesson.kendall.title" picture="pieces/house-26">
  <step text="lesson.kendall.five" success="lesson.kendall.five.success"
        position="........../......S.../C......... C -" throws="5" when="sticks">
    <goal kind="move" squares="26"/>
  </step>
  <step text="lesson.kendall.five.die" success="lesson.kendall.five.success"
        position="........../......S.../C......... C -" throws="5" when="die">
    <goal kind="move" squares="26"/>
  </step>
  <step text="lesson.kendall.stop" success="lesson.kendall.stop.success" retry="lesson.try-blocked"
        position=".......S../.C.....S../...C...... C -" throws="4" thrown="yes">
    <goal kind="refused" from="24" reason="must-stop"/>
  </step>
  <step text="lesson.kendall.gate" success="lesson.kendall.gate.success"
        position=".......S../.C......S./.....C.... C -" throws="5" thrown="yes">
    <goal kind="bear-off"/>
  </step>
  <step text="lesson.way.back" success="lesson.kendall.back.success"
        position=".......S../........S./....C..C.. C -" throws="2" thrown="yes">
    <goal kind="move" from="25"/>
  </step>
  <step text="lesson.kendall.unsafe" success="lesson.kendall.unsafe.success" retry="lesson.kendall.unsafe.retry"
        position="........../.S.....C../.....C..S. C -" throws="3" thrown="yes" challenge="yes">
    <goal kind="capture"/>
  </step>
</lesson>
