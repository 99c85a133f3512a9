<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="water-2" order="90" theme="water"
        position="........../.C.......S/...C...S.. C -" throw="3" answer="12"/>
