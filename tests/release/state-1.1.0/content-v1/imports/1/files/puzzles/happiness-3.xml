<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="happiness-3" order="140" theme="happiness"
        position="........../.S.....S.S/....C..CC. C -" throw="1" answer="25"/>
