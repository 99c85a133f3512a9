<?xml version="1.0" encoding="UTF-8"?>
<lesson version="1" id="capture" order="100" title="lesson.capture.title" short-title="lesson.capture.short"
        picture="lessons/capture" rules="8">
  <step text="lesson.capture.1" success="lesson.capture.1.success"
        position="....C..S../........../.......... C -" throws="3">
    <goal kind="capture"/>
  </step>
  <step text="lesson.capture.2" success="lesson.capture.2.success"
        position="....S..C../........../.......... S -" throws="3 3">
    <goal kind="capture"/>
  </step>
  <step text="lesson.capture.3" success="lesson.capture.3.success" retry="lesson.capture.3.retry"
        position="..C...S.C./.S...C...S/.......... C -" throws="3" thrown="yes" challenge="yes">
    <goal kind="capture"/>
  </step>
</lesson>
