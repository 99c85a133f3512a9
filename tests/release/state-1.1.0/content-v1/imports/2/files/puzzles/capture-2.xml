<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="capture-2" order="90" theme="capture"
        position="........../...C....../.C.....S.S C -" throw="6" answer="22"/>
