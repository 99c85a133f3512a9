<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="die" order="50" title="lesson.die.title" short-title="lesson.die.short"
        picture="lessons/die" rules="5">
  <step text="lesson.die.1"
        position="S.C......./........../.......... C -" throws="3" thrower="die">
    <goal kind="move"/>
  </step>
  <step text="lesson.die.2" success="lesson.die.2.success"
        position="..S..C..../........../.......... C -" throws="5 2" thrower="die">
    <goal kind="move"/>
  </step>
  <step text="lesson.die.3" success="lesson.die.3.success"
        position="....S..C../........../.......... C -" throws="6 3" thrower="die">
    <goal kind="move" squares="17"/>
  </step>
  <step text="lesson.die.4" success="lesson.die.4.success" retry="lesson.die.4.retry"
        position=".S.C....../........../.......... C -" thrower="die" challenge="yes">
    <goal kind="touch" squares="7"/>
  </step>
</lesson>
