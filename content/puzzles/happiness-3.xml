<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="happiness-3" order="160" theme="happiness"
        position="........../.S......../.C.CS..SC. C -" throw="2" answer="24"/>
