<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="water-5" order="250" theme="water"
        position="........../....S...SS/.C..C...C. C -" throw="2" answer="22"/>
