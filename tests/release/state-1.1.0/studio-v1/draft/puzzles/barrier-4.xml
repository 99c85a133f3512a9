<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="barrier-4" order="230" theme="barrier"
        position="........../......CSS./.S.CC..... C -" throw="6" answer="17"/>
