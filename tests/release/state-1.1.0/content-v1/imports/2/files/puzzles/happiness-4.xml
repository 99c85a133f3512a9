<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="happiness-4" order="200" theme="happiness"
        position="........../S.......CS/S...C...C. C -" throw="1" answer="25"/>
