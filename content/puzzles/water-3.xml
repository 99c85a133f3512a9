<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="water-3" order="170" theme="water"
        position="........../..S...S.../..CCS....C C -" throw="4" answer="24"/>
