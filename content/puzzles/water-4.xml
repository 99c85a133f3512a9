<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="water-4" order="220" theme="water"
        position="........../...SS...C./..CCS..... C -" throw="4" answer="24"/>
