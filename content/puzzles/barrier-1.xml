<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="barrier-1" order="50" theme="barrier"
        position="........../.CSS.CC.../........S. C -" throw="3" answer="12"/>
