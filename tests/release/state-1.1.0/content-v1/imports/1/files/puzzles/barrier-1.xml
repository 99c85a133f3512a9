<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="barrier-1" order="50" theme="barrier"
        position="........../.....C..../S.CC....S. C -" throw="6" answer="16"/>
