<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="bearing-off" order="180" title="lesson.bearing-off.title" short-title="lesson.bearing-off.short"
        picture="lessons/bearing-off" rules="11 17">
  <step text="lesson.bearing-off.too-soon" success="lesson.bearing-off.too-soon.success" retry="lesson.try-blocked"
        position="........../.S....C.../..S....C.. C -" throws="3" thrown="yes" when="last-row">
    <goal kind="refused" from="28" reason="not-last-row"/>
  </step>
  <step text="lesson.bearing-off.last-row" success="lesson.bearing-off.last-row.success"
        position="........../.S....C.../..S....C.. C -" throws="4 3" thrown="yes" when="last-row">
    <goal kind="bear-off"/>
  </step>
  <step text="lesson.bearing-off.any-row" success="lesson.bearing-off.any-row.success"
        position="........../.S....C.../..S....C.. C -" throws="3" thrown="yes" when="any-time">
    <goal kind="bear-off"/>
  </step>
  <step text="lesson.bearing-off.exact" success="lesson.bearing-off.exact.success" retry="lesson.try-blocked"
        position="........../.......S../.C.S....C. C -" throws="3" thrown="yes">
    <goal kind="refused" from="29" reason="exact-throw"/>
  </step>
  <step text="lesson.bearing-off.thirty" success="lesson.bearing-off.thirty.success"
        position="........../.......S../.S.C...C.. C -" throws="6 1" thrown="yes">
    <goal kind="bear-off" from="30"/>
  </step>
  <step text="lesson.bearing-off.win" success="lesson.bearing-off.win.success" retry="lesson.bearing-off.win.retry"
        position="........../........../S.S.C..C.. C -" pieces="5" throws="1 1 3" thrown="yes" challenge="yes">
    <goal kind="win"/>
  </step>
</lesson>
