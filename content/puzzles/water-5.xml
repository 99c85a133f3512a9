<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="water-5" order="300" theme="water"
        position="........../.SS..SC.../...C....C. C -" throw="3" answer="17"/>
