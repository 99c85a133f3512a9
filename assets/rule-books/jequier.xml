<?xml version="1.0" encoding="UTF-8"?>
<!-- The rules after Gustave Jéquier as visitors read them. The aim comes first.
     To change them, copy this file into a folder named rule-books in the content folder. -->
<rule-book version="1" rules="jequier" school="17 3 4 6 7 8 9 10 13 14 15 16 11" school-readings="4 6 7 9"
           name="way.jequier.name" short-name="way.jequier.short">
  <source>Jéquier, G. 1930. “Un jeu renouvelé des anciens”. Chronique d’Égypte 5: 124–127.</source>
  <source>Digital Ludeme Project (Ludii), Maastricht University, “Senet”.</source>
  <formats>
    <format id="sprint" start="........../......SCSC/.......... C -" minutes="2" picture="choices/sprint"/>
    <format id="quick" start="....SCSCSC/........../.......... C CS" minutes="7" picture="choices/quick"/>
    <format id="full" start="SCSCSCSCSC/........../.......... C CS" minutes="30" picture="choices/full"/>
  </formats>
  <house square="15" text="way.jequier.house.15"/>
  <house square="26" text="way.jequier.house.last" arrival="way.jequier.house.safe"/>
  <house square="27" text="way.jequier.house.27"/>
  <house square="28" text="way.jequier.house.last" arrival="way.jequier.house.safe"/>
  <house square="29" text="way.jequier.house.last" arrival="way.jequier.house.safe"/>
  <house square="30" text="way.jequier.house.last" arrival="way.jequier.house.safe"/>
  <section heading="rules.goal">
    <rule number="17" text="rule.17" reading="way.jequier.rule.17.reading" picture="states/well-done"
          position="........../........../.S..S..C.. C -" from="28" throw="3"/>
    <rule number="2" text="rule.2" reading="rule.2.reading" picture="lessons/setup"
          position="SCSCSCSCSC/........../.......... C CS"/>
    <rule number="1" text="rule.1" reading="rule.1.reading" picture="lessons/pairs"
          text-without-pairs="rule.1.without-pairs" picture-without-pairs="choices/friend"/>
  </section>
  <section heading="rules.throwing">
    <rule number="4" text="rule.4" reading="rule.4.reading" picture="lessons/sticks"/>
    <rule number="5" text="rule.5" reading="rule.5.reading" picture="lessons/die"/>
    <rule number="3" text="rule.3" reading="way.jequier.rule.3.reading" picture="lessons/tour" opening="yes"
          position="SCSCSCSCSC/........../.......... C CS" from="10" throw="3"/>
  </section>
  <section heading="rules.moving">
    <rule number="6" text="rule.6" reading="way.rule.6.reading" picture="lessons/path"
          position="..C.S...../........../.......... C -" from="3" throw="4"/>
    <rule number="7" text="way.jequier.rule.7" reading="way.rule.7.reading" picture="lessons/backwards"
          position="....C.SS../........../.......... C -" from="5" throw="3"/>
  </section>
  <section heading="rules.rivals">
    <rule number="8" text="way.jequier.rule.8" picture="lessons/sent-back"
          position="....C..S../........../.......... C -" from="5" throw="3"/>
    <rule number="9" text="rule.9" reading="rule.9.reading" picture="lessons/protection" least-pieces="2"
          position="..C..SS.../........../.......... C -"/>
    <rule number="10" text="rule.10" reading="rule.10.reading" picture="lessons/barrier" least-pieces="3"
          position="..C.SSS.../........../.......... C -"/>
  </section>
  <section heading="rules.houses">
    <rule number="14" text="way.jequier.rule.14" reading="way.jequier.rule.14.reading" picture="pieces/house-27"
          position=".....S..../........../...C...... C -" from="24" throw="3"/>
    <rule number="12" text="way.jequier.rule.12" picture="pieces/house-15"/>
    <rule number="13" text="way.jequier.rule.13" picture="pieces/house-26"
          position="........../........../..SC...... C -" from="24" throw="2"/>
    <rule number="15" text="way.jequier.rule.15" picture="pieces/house-28"
          position="........../........../....S..C.. C -" from="28" throw="1"/>
    <rule number="16" text="way.jequier.rule.16" reading="way.jequier.rule.16.reading" picture="pieces/house-30"
          position="........../........../..S..C.... C -" from="26" throw="4"/>
  </section>
  <section heading="rules.gate">
    <rule number="11" text="way.jequier.rule.11" picture="lessons/bearing-off"
          position="S........./........../.C......C. C -" from="29" throw="4"/>
  </section>
  <section heading="rules.time">
    <rule number="18" text="rule.18" reading="rule.18.reading" picture="lessons/time-limit"/>
  </section>
</rule-book>
