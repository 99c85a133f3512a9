<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="pair-5" order="280" theme="pair"
        position="........../C.......CS/S.C.S..... C -" throw="3" answer="19"/>
