<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="happiness-5" order="290" theme="happiness"
        position="........../.........S/CSSC....C. C -" throw="2" answer="24"/>
