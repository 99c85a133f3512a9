<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="capture-1" order="30" theme="capture"
        position="........../...CS...S./........C. C -" throw="1" answer="14"/>
