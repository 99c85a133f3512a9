<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="water-1" order="10" theme="water"
        position="........../S........./CCS....... C -" throw="6" answer="22"/>
