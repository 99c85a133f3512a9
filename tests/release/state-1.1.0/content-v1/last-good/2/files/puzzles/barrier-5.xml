<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="barrier-5" order="290" theme="barrier"
        position="........../.......SSC/S.CC...... C -" throw="2" answer="20"/>
