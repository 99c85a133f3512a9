<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="gate-1" order="60" theme="gate"
        position="........../.....S..../..C....S.C C -" throw="1" answer="30"/>
