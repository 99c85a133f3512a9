<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="pair-4" order="220" theme="pair"
        position="........../.SS......S/..CC...C.. C -" throw="6" answer="23"/>
