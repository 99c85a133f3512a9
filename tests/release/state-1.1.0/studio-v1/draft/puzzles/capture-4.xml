<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="capture-4" order="210" theme="capture"
        position="........../......S.../..CCS..SC. C -" throw="1" answer="24"/>
