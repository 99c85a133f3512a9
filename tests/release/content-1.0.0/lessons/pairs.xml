<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="pairs" order="190" title="lesson.pairs.title" short-title="lesson.pairs.short"
        picture="lessons/pairs" rules="1">
  <step text="lesson.pairs.1" success="lesson.pairs.1.success"
        position="S..C.S..C./........../.......... C -" throws="3">
    <goal kind="move"/>
  </step>
  <step text="lesson.pairs.2" success="lesson.pairs.2.success" retry="lesson.pairs.2.retry"
        position="S....SC.C./........../.......... S -" throws="2 4 3" rival-moves="1">
    <goal kind="move" squares="14 16"/>
  </step>
  <step text="lesson.pairs.3" success="lesson.pairs.3.success" retry="lesson.pairs.3.retry"
        position="S.C...S.CS/.C......../.......... C -" throws="2" thrown="yes" challenge="yes">
    <goal kind="pair"/>
  </step>
</lesson>
