<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="pair-1" order="40" theme="pair"
        position="........../.....SC.../..SC.....S C -" throw="6" answer="17"/>
