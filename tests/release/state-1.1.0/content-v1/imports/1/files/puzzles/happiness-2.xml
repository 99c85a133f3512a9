<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="happiness-2" order="80" theme="happiness"
        position="........../........../.S.C....CS C -" throw="2" answer="24"/>
