<?xml version="1.0" encoding="UTF-8"?>
<puzzle version="1" id="barrier-2" order="80" theme="barrier"
        position="........../.......C.S/.CC....SS. C -" throw="3" answer="18"/>
