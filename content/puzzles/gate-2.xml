<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="gate-2" order="100" theme="gate"
        position="........../........../...CS...SC C -" throw="1" answer="30"/>
