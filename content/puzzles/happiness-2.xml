<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="happiness-2" order="120" theme="happiness"
        position="........../......SS../...C...C.. C -" throw="2" answer="24"/>
