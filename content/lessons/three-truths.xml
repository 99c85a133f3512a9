<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="three-truths" order="140" title="lesson.three-truths.title" short-title="lesson.three-truths.short"
        chapter="lesson.chapter.houses" picture="pieces/house-28" rules="15">
  <step text="lesson.three-truths.1"
        position="........../........../SC..C..... C -" throws="3" lit="25-28">
    <goal kind="move" squares="28"/>
  </step>
  <step text="lesson.three-truths.2" success="lesson.three-truths.2.success"
        position="........../........../.CS....C.. C -" throws="3">
    <goal kind="bear-off"/>
  </step>
  <step text="lesson.three-truths.3" success="lesson.three-truths.3.success"
        position="........../........../..S....C.. C -" throws="2" thrown="yes">
    <goal kind="move"/>
  </step>
  <step text="lesson.three-truths.4" success="lesson.three-truths.4.success"
        position="........../........../...C...S.. C -" throws="4" thrown="yes">
    <goal kind="capture"/>
  </step>
  <step text="lesson.three-truths.5" success="lesson.three-truths.5.success" retry="lesson.three-truths.5.retry"
        position="........../.....S..S./.CS....C.C C -" throws="3" thrown="yes" challenge="yes">
    <goal kind="bear-off"/>
  </step>
</lesson>
