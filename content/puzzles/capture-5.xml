<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="capture-5" order="260" theme="capture"
        position="........../C.C..SC.../.......SS. C -" throw="3" answer="13"/>
