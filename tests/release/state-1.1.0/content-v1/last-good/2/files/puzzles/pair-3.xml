<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="pair-3" order="160" theme="pair"
        position="........../..C.SS...C/...C.....S C -" throw="6" answer="13"/>
