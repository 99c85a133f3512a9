<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="water-4" order="190" theme="water"
        position="........../.SSS....../CC.......C C -" throw="6" answer="22"/>
