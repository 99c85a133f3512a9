<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="jumping" order="70" title="lesson.jumping.title" short-title="lesson.jumping.short"
        picture="lessons/jumping" rules="6">
  <step text="lesson.jumping.1" success="lesson.jumping.1.success"
        position="...C.S..../........../.......... C -" throws="3">
    <goal kind="jump"/>
  </step>
  <step text="lesson.jumping.2" success="lesson.jumping.2.success"
        position="S.C.CS..../........../.......... C -" throws="4" thrown="yes">
    <goal kind="jump" from="3"/>
  </step>
  <step text="lesson.jumping.3" success="lesson.jumping.3.success" retry="lesson.jumping.3.retry"
        position=".C...S.C.S/..S..C..../.......... C -" throws="3" thrown="yes" challenge="yes">
    <goal kind="jump"/>
  </step>
</lesson>
