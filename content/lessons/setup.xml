<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="setup" order="50" title="lesson.setup.title" short-title="lesson.setup.short"
        chapter="lesson.chapter.setting-out" picture="lessons/setup" rules="1 2 3">
  <step text="lesson.setup.1" success="lesson.setup.1.success" retry="lesson.setup.1.retry"
        position="SCSCSCSCSC/........../.......... C CS" lit="1-10">
    <goal kind="touch" squares="2 4 6 8 10"/>
  </step>
  <step text="lesson.setup.2" success="lesson.setup.2.success" retry="lesson.try-blocked"
        position="SCSCSCSCSC/........../.......... C CS" throws="3" thrown="yes">
    <goal kind="refused" from="8" reason="first-move"/>
  </step>
  <step text="lesson.setup.3"
        position="SCSCSCSCSC/........../.......... C CS" throws="3" thrown="yes">
    <goal kind="move" from="10"/>
  </step>
  <step text="lesson.setup.4" success="lesson.setup.4.free"
        position="SCSCSCSCS./..C......./.......... S S" throws="2 2" rival-moves="9">
    <goal kind="move"/>
  </step>
  <step text="lesson.setup.5" success="lesson.setup.5.success" retry="lesson.setup.5.retry"
        position="SCSCSCSCSC/........../.......... C CS" challenge="yes">
    <goal kind="touch" squares="10"/>
  </step>
</lesson>
