<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="gate-3" order="140" theme="gate"
        position="........../...S.SS.../.C..C....C C -" throw="1" answer="30"/>
