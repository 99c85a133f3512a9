<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="gate-4" order="240" theme="gate"
        position="........../..S.....S./..CS....CC C -" throw="1" answer="30"/>
