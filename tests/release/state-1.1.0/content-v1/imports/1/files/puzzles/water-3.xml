<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="water-3" order="130" theme="water"
        position="........../..S.....S./C.CC...S.. C -" throw="6" answer="23"/>
