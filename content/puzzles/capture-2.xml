<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="capture-2" order="70" theme="capture"
        position="........../........../CCS.....S. C -" throw="2" answer="21"/>
