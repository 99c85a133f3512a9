<?xml version="1.0" encoding="UTF-8"?>
<!-- The museum's rules as visitors read them. The aim comes first.
     To change them, copy this file into a folder named rule-books in the content folder. -->
<rule-book version="1" rules="museum" school="17 3 4 6 7 8 9 10 13 14 15 16 11" school-readings="3 4 6 9 11 13"
           name="way.museum.name">
  <house square="15" text="house.15.text" arrival="first.house-15"/>
  <house square="26" text="house.26.text"/>
  <house square="27" text="house.27.text"/>
  <house square="28" text="house.28.text" arrival="first.house-28"/>
  <house square="29" text="house.29.text" arrival="first.house-29"/>
  <house square="30" text="house.30.text" arrival="first.house-30"/>
  <section heading="rules.goal">
    <rule number="17" text="rule.17" picture="states/well-done"
          position="........../........../.S..S..C.. C -" from="28" throw="3"/>
    <rule number="2" text="rule.2" reading="rule.2.reading" picture="lessons/setup"
          position="SCSCSCSCSC/........../.......... C CS"/>
    <rule number="1" text="rule.1" reading="rule.1.reading" picture="lessons/pairs"
          text-without-pairs="rule.1.without-pairs" picture-without-pairs="choices/friend"/>
  </section>
  <section heading="rules.throwing">
    <rule number="4" text="rule.4" reading="rule.4.reading" picture="lessons/sticks"/>
    <rule number="5" text="rule.5" reading="rule.5.reading" picture="lessons/die"/>
    <rule number="3" text="rule.3" reading="rule.3.reading" picture="lessons/tour" opening="yes"
          position="SCSCSCSCSC/........../.......... C CS" from="10" throw="3"/>
  </section>
  <section heading="rules.moving">
    <rule number="6" text="rule.6" reading="rule.6.reading" picture="lessons/path"
          position="..C.S...../........../.......... C -" from="3" throw="4"/>
    <rule number="7" text="rule.7" reading="rule.7.reading" picture="lessons/lost-turn"
          position="..CSSS..../........../.......... C -"/>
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
          position="S........./........../...C...... C -" from="24" throw="3"/>
    <rule number="12" text="rule.12" reading="rule.12.reading" picture="pieces/house-15"/>
    <rule number="13" text="rule.13" reading="rule.13.reading" picture="pieces/house-26"
          position="S........./........../...C...... C -" from="24" throw="2"/>
  </section>
  <section heading="rules.gate">
    <rule number="11" text="rule.11" reading="rule.11.reading" picture="lessons/bearing-off"
          position="S........./........../.C..C....C C -" from="30" throw="1"/>
    <rule number="15" text="rule.15" reading="rule.15.reading" picture="pieces/house-28"
          position="S........./........../.......C.. C -" from="28" throw="3"/>
    <rule number="16" text="rule.16" reading="rule.16.reading" picture="pieces/house-29"
          position="S........./........../........C. C -" from="29" throw="2"/>
  </section>
  <section heading="rules.time">
    <rule number="18" text="rule.18" reading="rule.18.reading" picture="lessons/time-limit"/>
  </section>
</rule-book>
