<?xml version="1.0" encoding="UTF-8"?>
<!-- Says which release of Senet this content follows, so that an upgrade can tell your changes from ours.
     Keep it in the folder, and leave it as it is. -->
<release version="1" follows="1.2.0"/>
