<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="water-2" order="70" theme="water"
        position="........../S........./.CC....S.. C -" throw="4" answer="22"/>
