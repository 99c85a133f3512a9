<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="capture-1" order="30" theme="capture"
        position="........../.....C..../..S.C..S.. C -" throw="3" answer="25"/>
