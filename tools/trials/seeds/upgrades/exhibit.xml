<?xml version="1.0" encoding="UTF-8"?>
<!-- The exhibit's settings. Change what stands between the quotes, save, and run "senet check".
     Notes like this one are not read by the exhibit. The words that visitors read are in the
     languages folder. -->
<exhibit version="1">

  <!-- Your museum's name, and the file name of its logo, such as logo.png, in the pictures folder.
       Leave either empty to show none. -->
  <museum name="" logo=""/>

  <!-- A web address where visitors can fetch the take-home kit that "senet print" makes.
       If there is one, it is shown as a QR code after a match. -->
  <take-home link=""/>

  <!-- The language that each visit starts in: the tag of a file in the languages folder. -->
  <language default="en"/>

  <!-- thrower             sticks or die
       bear-off            last-row (pieces leave only once all of them are on the last row)
                           or any-time (a shorter game)
       time-limit-minutes  the longest that a match may last, or none -->
  <rules thrower="sticks" bear-off="last-row" time-limit-minutes="30"/>

  <!-- idle-seconds           how long the menus wait for a touch before asking if anyone is there
       idle-playing-seconds   the same, in a match or a lesson
       warning-seconds        how long that question stays before the exhibit starts afresh
       visit-minutes          how long the invitation says that a visit takes
       limit-warning-minutes  how long before the time limit the players are told -->
  <timings idle-seconds="45" idle-playing-seconds="90" warning-seconds="20"
           visit-minutes="3" limit-warning-minutes="5"/>

  <!-- Your screen, so that "senet check" can tell whether buttons and letters are large enough.
       Width and height are in pixels. Set face-to-face to yes if the screen lies flat, with a
       player on each side. -->
  <display diagonal-inches="32" width="1920" height="1080" face-to-face="no"/>

  <!-- Loudness from 0 to 100: where each visit starts, and the most that a visitor can choose. -->
  <volume start="40" maximum="70"/>

  <!-- The arrow keys, Enter and Escape always work. For a keypad or switch that sends other keys,
       add a line for each between <keys> and </keys>. A role is previous, next, select or back:
         <key name="F1" role="select"/>
       The staff screen can also learn a keypad's keys. -->
  <keys>
  </keys>

  <!-- Outside the opening hours the screen rests dark until it is touched. With no lines between
       <hours> and </hours> it never rests. For example:
         <open days="tue-fri" from="10:00" to="18:00"/>
         <open days="sat sun" from="11:00" to="20:30"/> -->
  <hours>
  </hours>

  <!-- The lengths of match on offer; the first is preselected. Each one's name is the text
       "format." and its id, in the language files.
       start    squares 1-10, 11-20 and 21-30 (C a cone, S a spool, a full stop for empty), the side
                that throws first, and the sides bound by the first-move rule (CS, or - for neither)
       minutes  about how long it takes -->
  <formats>
    <format id="sprint" start="........../......SCSC/.......... C -" minutes="2" picture="choices/sprint"/>
    <format id="quick" start="....SCSCSC/........../.......... C CS" minutes="6" picture="choices/quick"/>
    <format id="full" start="SCSCSCSCSC/........../.......... C CS" minutes="15" picture="choices/full"/>
  </formats>

</exhibit>
