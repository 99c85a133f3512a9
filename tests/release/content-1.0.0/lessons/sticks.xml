<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="sticks" order="40" title="lesson.sticks.title" short-title="lesson.sticks.short"
        picture="lessons/sticks" rules="4">
  <step text="lesson.sticks.1" success="lesson.sticks.1.success"
        position="S.C......./........../.......... C -" throws="3" thrower="sticks">
    <goal kind="move"/>
  </step>
  <step text="lesson.sticks.2" success="lesson.sticks.2.success"
        position="..S..C..../........../.......... C -" throws="6" thrower="sticks">
    <goal kind="move"/>
  </step>
  <step text="lesson.sticks.3"
        position="..S......./.C......../.......... C -" thrower="sticks" figure="odds"/>
  <step text="lesson.sticks.4" success="lesson.sticks.4.success" retry="lesson.sticks.4.retry"
        position="S..C....../........../.......... C -" thrower="sticks" lit="4-10" challenge="yes">
    <goal kind="touch" squares="6"/>
  </step>
  <step text="lesson.sticks.5" success="lesson.sticks.5.success" retry="lesson.sticks.5.retry"
        position="S.C......./........../.......... C -" thrower="sticks" challenge="yes">
    <goal kind="touch" squares="9"/>
  </step>
</lesson>
