<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="capture-4" order="230" theme="capture"
        position="........../C.SS....../C.S....C.. C -" throw="2" answer="21"/>
