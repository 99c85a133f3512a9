<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="tour" order="10" title="lesson.tour.title" short-title="lesson.tour.short"
        picture="lessons/tour" rules="4 6 8 11 14 17">
  <step text="lesson.tour.1"
        position="........../......C.../..S....... C -" throws="4">
    <goal kind="move"/>
  </step>
  <step text="lesson.tour.2" success="lesson.tour.2.success"
        position="........../........../C.S....... C -" throws="2">
    <goal kind="capture"/>
  </step>
  <step text="lesson.tour.3" success="lesson.tour.3.success"
        position="........../........../S.C....... C -" throws="4">
    <goal kind="water"/>
  </step>
  <step text="lesson.tour.4" success="lesson.tour.4.success"
        position="........../........../.S.S....CC C -" throws="2">
    <goal kind="bear-off"/>
  </step>
  <step text="lesson.tour.5" success="lesson.tour.5.success" retry="lesson.tour.5.retry"
        position="........../........../.S.S...C.C C -" throws="1 3" thrown="yes" challenge="yes">
    <goal kind="win"/>
  </step>
</lesson>
