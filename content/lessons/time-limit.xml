<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="time-limit" order="180" title="lesson.time-limit.title" short-title="lesson.time-limit.short"
        chapter="lesson.chapter.gate" picture="lessons/time-limit" rules="17 18">
  <step text="lesson.time-limit.clock" success="lesson.time-limit.clock.success"
        position="........../.........C/S..S...C.. C -" throws="2" when="time-limit">
    <goal kind="move"/>
  </step>
  <step text="lesson.time-limit.more-home" success="lesson.time-limit.more-home.success"
        position="........../........../SC.S...C.. C -" throws="3" thrown="yes" when="time-limit">
    <goal kind="bear-off"/>
  </step>
  <step text="lesson.time-limit.totals" success="lesson.time-limit.totals.success" retry="lesson.time-limit.totals.retry"
        position=".C...S.S.C/........../.......... C -" when="time-limit" challenge="yes">
    <goal kind="touch" squares="6 8"/>
  </step>
  <step text="lesson.time-limit.last-move" success="lesson.time-limit.last-move.success" retry="lesson.time-limit.last-move.retry"
        position="...C..S..C/.S......../.......... C -" throws="3" thrown="yes" challenge="yes" when="time-limit">
    <goal kind="capture"/>
  </step>
  <step text="lesson.time-limit.no-clock" success="lesson.time-limit.no-clock.success"
        position="........../.........C/S..S...C.. C -" throws="2" when="no-time-limit">
    <goal kind="move"/>
  </step>
  <step text="lesson.time-limit.catch-up" success="lesson.time-limit.catch-up.success"
        position="........../........../C..C.....S C -" throws="2" thrown="yes" when="no-time-limit">
    <goal kind="capture"/>
  </step>
  <step text="lesson.time-limit.last-two" success="lesson.time-limit.last-two.success" retry="lesson.time-limit.last-two.retry"
        position="........../........../.C.S...C.. C -" throws="4 1 3" thrown="yes" challenge="yes" when="no-time-limit">
    <goal kind="win"/>
  </step>
</lesson>
