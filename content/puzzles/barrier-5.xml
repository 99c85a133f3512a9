<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="barrier-5" order="250" theme="barrier"
        position="........../.SCS.CC.../....S..... C -" throw="2" answer="13"/>
