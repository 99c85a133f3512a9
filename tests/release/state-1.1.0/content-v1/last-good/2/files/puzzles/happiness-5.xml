<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="happiness-5" order="260" theme="happiness"
        position="........../.C.SS....S/...C...C.. C -" throw="2" answer="24"/>
