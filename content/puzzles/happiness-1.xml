<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="happiness-1" order="20" theme="happiness"
        position="........../........../.SSC....C. C -" throw="2" answer="24"/>
