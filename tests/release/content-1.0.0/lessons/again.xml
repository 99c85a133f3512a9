<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="again" order="60" title="lesson.again.title" short-title="lesson.again.short"
        picture="lessons/again" rules="4">
  <step text="lesson.again.1" success="lesson.again.1.success"
        position="SC......../........../.......... C -" throws="1 4 6">
    <goal kind="move" squares="13"/>
  </step>
  <step text="lesson.again.2" success="lesson.again.2.success"
        position="S..C....../........../.......... C -" throws="3 2 2">
    <goal kind="move" squares="9"/>
  </step>
  <step text="lesson.again.3" success="lesson.again.3.success" retry="lesson.again.3.retry"
        position="SC.S..C.../........../.......... C -" throws="4 2" thrown="yes" challenge="yes">
    <goal kind="move" squares="13"/>
  </step>
</lesson>
