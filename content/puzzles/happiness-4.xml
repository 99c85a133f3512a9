<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="happiness-4" order="190" theme="happiness"
        position="........../..S......./SS.C...CC. C -" throw="2" answer="24"/>
