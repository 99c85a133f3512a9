<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="pair-4" order="200" theme="pair"
        position="........../.......C../CSS.C...S. C -" throw="3" answer="21"/>
