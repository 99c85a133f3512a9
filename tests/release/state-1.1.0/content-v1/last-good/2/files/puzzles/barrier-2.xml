<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="barrier-2" order="110" theme="barrier"
        position="........../....C...../.CCS....S. C -" throw="6" answer="15"/>
