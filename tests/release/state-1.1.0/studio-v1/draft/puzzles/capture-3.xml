<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="capture-3" order="150" theme="capture"
        position="........../.C......../C.CS...SS. C -" throw="3" answer="21"/>
