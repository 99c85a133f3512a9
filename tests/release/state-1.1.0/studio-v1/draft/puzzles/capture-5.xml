<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="capture-5" order="270" theme="capture"
        position="........../.SC..S.C../.C.....S.. C -" throw="6" answer="22"/>
