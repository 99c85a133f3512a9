<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="pair-1" order="40" theme="pair"
        position="........../....SSSC../.C........ C -" throw="3" answer="18"/>
