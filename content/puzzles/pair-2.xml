<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="pair-2" order="110" theme="pair"
        position="........../...SSSC.../C......... C -" throw="3" answer="17"/>
