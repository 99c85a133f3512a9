<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="tour" order="10" title="lesson.tour.title" short-title="lesson.tour.short"
        chapter="lesson.chapter.setting-out" picture="lessons/tour" rules="4 6 8 9 11 13 14 17">
  <!-- One unbroken game: each step starts where the last one ended. -->
  <step text="lesson.tour.goal" success="lesson.tour.goal.success"
        position="........../.S......C./.S.C...... C -" throws="3">
    <goal kind="throw"/>
  </step>
  <step text="lesson.tour.capture" success="lesson.tour.capture.success"
        position="........../.S......C./.S.C...... C -" throws="3" thrown="yes">
    <goal kind="capture"/>
  </step>
  <step text="lesson.tour.water" success="lesson.tour.water.success"
        position="........../.S......S./.C.C...... S -" throws="2 3" rival-moves="12">
    <goal kind="water"/>
  </step>
  <step text="lesson.tour.pair" success="lesson.tour.pair.success"
        position="........../...SC...S./.C........ S -" throws="2 6" rival-moves="14">
    <goal kind="pair"/>
  </step>
  <step text="lesson.tour.leap" success="lesson.tour.leap.success"
        position="........../.....S..S./CC........ C -" throws="4">
    <goal kind="happiness"/>
  </step>
  <step text="lesson.tour.gate" success="lesson.tour.gate.success"
        position="........../.....S..S./C........C C -" throws="1">
    <goal kind="bear-off"/>
  </step>
</lesson>
