<?xml version="1.0" encoding="UTF-8"?>
<!-- The rules after Timothy Kendall as visitors read them. The aim comes first.
     To change them, copy this file into a folder named rule-books in the content folder. -->
<rule-book version="1" rules="kendall" school="17 4 6 7 8 9 10 13 14 15 11" school-readings="4 6 7 9"
           name="way.kendall.name" short-name="way.kendall.short">
  <source>Kendall, T. 1978. Passing Through the Netherworld. Kirk Game Co.</source>
  <source>“Modern Kendall”, the five-piece form solved in devinokeefe/senet.</source>
  <formats>
    <format id="sprint" start="........../......CSCS/.......... C -" minutes="2" picture="choices/sprint"/>
    <format id="quick" start="....CSCSCS/........../.......... C -" minutes="6" picture="choices/quick"/>
    <format id="full" start="CSCSCSCSCS/........../.......... C -" minutes="10" picture="choices/full"/>
  </formats>
  <house square="15" text="house.15.text" arrival="first.house-15"/>
  <house square="26" text="way.kendall.house.26" arrival="way.kendall.house.26"/>
  <house square="27" text="house.27.text"/>
  <house square="28" text="way.kendall.house.28" arrival="way.kendall.house.28"/>
  <house square="29" text="way.kendall.house.29" arrival="way.kendall.house.29"/>
  <house square="30" text="way.kendall.house.30" arrival="way.kendall.house.30"/>
  <section heading="rules.goal">
    <rule number="17" text="rule.17" reading="way.kendall.rule.17.reading" picture="states/well-done"
          position="........../........../.S..S..C.. C -" from="28" throw="3"/>
    <rule number="2" text="rule.2" reading="way.kendall.rule.2.reading" picture="lessons/setup"
          position="CSCSCSCSCS/........../.......... C -"/>
    <rule number="1" text="rule.1" reading="rule.1.reading" picture="lessons/pairs"
          text-without-pairs="rule.1.without-pairs" picture-without-pairs="choices/friend"/>
  </section>
  <section heading="rules.throwing">
    <rule number="4" text="way.kendall.rule.4" reading="rule.4.reading" picture="lessons/sticks"/>
    <rule number="5" text="way.kendall.rule.5" reading="way.kendall.rule.5.reading" picture="lessons/die"/>
    <rule number="3" text="way.kendall.rule.3" picture="lessons/tour"
          position="CSCSCSCSCS/........../.......... C -" from="5" throw="3"/>
  </section>
  <section heading="rules.moving">
    <rule number="6" text="rule.6" reading="way.rule.6.reading" picture="lessons/path"
          position="..C.S...../........../.......... C -" from="3" throw="4"/>
    <rule number="7" text="way.kendall.rule.7" reading="way.rule.7.reading" picture="lessons/backwards"
          position="....C.SS../........../.......... C -" from="5" throw="3"/>
  </section>
  <section heading="rules.rivals">
    <rule number="8" text="rule.8" picture="lessons/capture"
          position="..C..S..../........../.......... C -" from="3" throw="3"/>
    <rule number="9" text="rule.9" reading="rule.9.reading" picture="lessons/protection" least-pieces="2"
          position="..C..SS.../........../.......... C -"/>
    <rule number="10" text="rule.10" reading="rule.10.reading" picture="lessons/barrier" least-pieces="3"
          position="..C.SSS.../........../.......... C -"/>
  </section>
  <section heading="rules.houses">
    <rule number="14" text="rule.14" reading="rule.14.reading" picture="pieces/house-27"
          position="S........./........../.....C.... C -" from="26" throw="1"/>
    <rule number="12" text="rule.12" reading="rule.12.reading" picture="pieces/house-15"/>
    <rule number="13" text="way.kendall.rule.13" picture="pieces/house-26"
          position="S........./........../...C...... C -" from="24" throw="2"/>
    <rule number="16" text="way.kendall.rule.16" picture="pieces/house-29"
          position="........../........../.....C..S. C -" from="26" throw="3"/>
  </section>
  <section heading="rules.gate">
    <rule number="11" text="way.kendall.rule.11" picture="lessons/bearing-off"
          position="S........./....C...../.....C.... C -" from="26" throw="5"/>
    <rule number="15" text="way.kendall.rule.15" picture="pieces/house-28"
          position="S........./........../.......C.. C -" from="28" throw="3"/>
  </section>
  <section heading="rules.time">
    <rule number="18" text="rule.18" reading="rule.18.reading" picture="lessons/time-limit"/>
  </section>
</rule-book>
