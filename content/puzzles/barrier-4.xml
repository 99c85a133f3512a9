<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="barrier-4" order="210" theme="barrier"
        position="........../.SS.CC..../....C...S. C -" throw="2" answer="25"/>
