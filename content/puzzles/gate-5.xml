<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="gate-5" order="270" theme="gate"
        position="........../...S....S./...CS...CC C -" throw="1" answer="30"/>
