<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="tour" order="10" title="lesson.tour.title" short-title="lesson.tour.short"
        chapter="lesson.chapter.setting-out" picture="lessons/tour" rules="4 6 8 9 11 13 14 16 17" runs-on="yes">
  <!-- One unbroken game: each step starts where the last one ended. The title counts the visitor's throws. -->
  <step text="lesson.tour.goal" after-throw="lesson.tour.count" success="lesson.tour.capture.success" retry="lesson.tour.retry"
        position="........../......C.C./.S..S..... C -" throws="3" when="sticks">
    <goal kind="capture"/>
  </step>
  <step text="lesson.tour.goal.die" after-throw="lesson.tour.count.die" success="lesson.tour.capture.success" retry="lesson.tour.retry"
        position="........../......C.C./.S..S..... C -" throws="3" when="die">
    <goal kind="capture"/>
  </step>
  <step text="lesson.tour.spools" success="lesson.tour.spools.success"
        position="........../......C.S./.C..S..... S -" throws="2" rival-moves="25">
    <goal kind="watch"/>
  </step>
  <step text="lesson.tour.turn" after-throw="lesson.tour.six" success="lesson.tour.pair.success" retry="lesson.tour.retry"
        position="........../....S.C.S./.C........ C -" throws="6" when="sticks">
    <goal kind="pair"/>
  </step>
  <step text="lesson.tour.turn" after-throw="lesson.tour.six.die" success="lesson.tour.pair.success" retry="lesson.tour.retry"
        position="........../....S.C.S./.C........ C -" throws="6" when="die">
    <goal kind="pair"/>
  </step>
  <step text="lesson.tour.again" after-throw="lesson.tour.land" success="lesson.tour.leap.success" retry="lesson.tour.retry"
        position="........../....S...S./.CC....... C -" throws="4">
    <goal kind="happiness"/>
  </step>
  <step text="lesson.tour.last-row" after-throw="lesson.tour.exact" retry="lesson.tour.retry"
        position="........../....S...S./..C......C C -" throws="1" lit="21-30" when="last-row">
    <goal kind="bear-off"/>
  </step>
  <step text="lesson.tour.any-row" after-throw="lesson.tour.exact" retry="lesson.tour.retry"
        position="........../....S...S./..C......C C -" throws="1" lit="21-30" when="any-time">
    <goal kind="bear-off"/>
  </step>
  <step text="lesson.tour.meaning"
        position="........../....S...S./..C....... C -" figure="boat"/>
  <step text="lesson.tour.last-cone"
        position="........../....S...S./..C....... C -" throws="6">
    <goal kind="move"/>
  </step>
  <step text="lesson.tour.dots" success="lesson.tour.won"
        position="........../....S...S./........C. C -" throws="2">
    <goal kind="win"/>
  </step>
</lesson>
