<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="lost-turn" order="90" title="lesson.lost-turn.title" short-title="lesson.lost-turn.short"
        picture="lessons/lost-turn" rules="6 7">
  <step text="lesson.lost-turn.1" success="lesson.lost-turn.1.success"
        position="........../........../S..S...C.C C -" throws="2">
    <goal kind="lose-turn"/>
  </step>
  <step text="lesson.lost-turn.2" success="lesson.lost-turn.2.success"
        position="........../........../..SS...C.C C -" throws="4">
    <goal kind="lose-turn"/>
  </step>
  <step text="lesson.lost-turn.3" success="lesson.lost-turn.3.success"
        position="........../........S./.S..C....C C -" throws="2" thrown="yes">
    <goal kind="water"/>
  </step>
  <step text="lesson.lost-turn.4" success="lesson.lost-turn.4.success" retry="lesson.lost-turn.4.retry"
        position="........../.S...S..S./C.CS...C.C C -" challenge="yes">
    <goal kind="touch" squares="23"/>
  </step>
</lesson>
