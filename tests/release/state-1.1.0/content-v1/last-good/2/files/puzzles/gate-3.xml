<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="gate-3" order="180" theme="gate"
        position="........../S......S../..SC...CC. C -" throw="3" answer="28"/>
