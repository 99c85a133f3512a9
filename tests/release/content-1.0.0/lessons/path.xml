<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="path" order="30" title="lesson.path.title" short-title="lesson.path.short"
        picture="lessons/path" rules="6">
  <step text="lesson.path.1" success="lesson.path.1.success"
        position="..S....C../........../.......... C -" throws="4" lit="8-12">
    <goal kind="move"/>
  </step>
  <step text="lesson.path.2" success="lesson.path.2.success"
        position="........../.S......C./.......... C -" throws="3" lit="19-22">
    <goal kind="move"/>
  </step>
  <step text="lesson.path.3" success="lesson.path.3.success" retry="lesson.path.3.retry"
        position="...S....C./........../.......... C -" challenge="yes">
    <goal kind="touch" squares="13"/>
  </step>
</lesson>
