<?xml version="1.0" encoding="UTF-8"?>
<language version="1" tag="en" name="English" direction="ltr" order="1">
  <!-- Shared by several lessons -->
  <text key="lesson.try-blocked">That cone was free to move. Now try the one that the hand points to.</text>

  <!-- Lesson: tour -->
  <text key="lesson.tour.title">Senet in one minute</text>
  <text key="lesson.tour.short">Start here</text>
  <text key="lesson.tour.1">You are the ivory cone. Throw the sticks, then move!</text>
  <text key="lesson.tour.2">Throw again, and land on the dark spool.</text>
  <text key="lesson.tour.2.success">Captured! You swap places.</text>
  <text key="lesson.tour.3">Throw and move. Water ahead!</text>
  <text key="lesson.tour.3.success">Splash! The water sends you back to 15.</text>
  <text key="lesson.tour.4">Nearly there! Throw, and take a cone home, off the board.</text>
  <text key="lesson.tour.4.success">Home! You need the exact throw, and all your cones on the last row.</text>
  <text key="lesson.tour.4.success.any-time">Home! You need the exact throw.</text>
  <text key="lesson.tour.5">Take both cones home to win. Which can leave with this 1?</text>
  <text key="lesson.tour.5.success">You win! Now you are ready to play.</text>
  <text key="lesson.tour.5.retry">Nearly! The cone on 30 is just one step from home.</text>

  <!-- Lesson: setup -->
  <text key="lesson.setup.title">Starting a game</text>
  <text key="lesson.setup.short">The start</text>
  <text key="lesson.setup.1">In the full game, two sides race with five pieces each. Yours are the ivory cones. Touch one!</text>
  <text key="lesson.setup.1.success">Cones start on the even squares, spools on the odd ones. Cones throw first.</text>
  <text key="lesson.setup.1.retry">Look for a pale, pointed piece.</text>
  <text key="lesson.setup.2">Your first throw is a 3. Try to move the cone on 8.</text>
  <text key="lesson.setup.2.success">Not yet! The first throw must move your front piece.</text>
  <text key="lesson.setup.3">So start with the cone on 10.</text>
  <text key="lesson.setup.4">The spools must start from 9. After that, throw and move any cone that can go.</text>
  <text key="lesson.setup.4.success">If the spool on 9 is captured or blocked before it starts, another spool may start.</text>
  <text key="lesson.setup.5">A new game! Touch the piece that must move first.</text>
  <text key="lesson.setup.5.success">Yes! The front cone opens the game.</text>
  <text key="lesson.setup.5.retry">Cones go first. Which cone is in front?</text>

  <!-- Lesson: path -->
  <text key="lesson.path.title">The winding path</text>
  <text key="lesson.path.short">The path</text>
  <text key="lesson.path.1">The path bends like a snake. Throw, and follow it round the corner.</text>
  <text key="lesson.path.1.success">The middle row runs the other way. Just follow the numbers.</text>
  <text key="lesson.path.2">Here comes the second bend. Throw and move.</text>
  <text key="lesson.path.2.success">The last row leads home. You may never choose to move backwards.</text>
  <text key="lesson.path.3">Imagine you throw a 4. Touch the square where your cone would land.</text>
  <text key="lesson.path.3.success">Yes! 10, 11, 12, 13. You know the way.</text>
  <text key="lesson.path.3.retry">Count four squares on from 9, and turn at the corner.</text>

  <!-- Lesson: sticks -->
  <text key="lesson.sticks.title">Throwing the sticks</text>
  <text key="lesson.sticks.short">The sticks</text>
  <text key="lesson.sticks.1">Each stick has a pale side and a black side. Throw, count the pale sides, and move.</text>
  <text key="lesson.sticks.1.success">Three pale sides, three squares.</text>
  <text key="lesson.sticks.2">What if no pale side shows? Throw, move and find out.</text>
  <text key="lesson.sticks.2.success">All black counts as 6! The sticks never make a 5.</text>
  <text key="lesson.sticks.3">The sticks can fall in 16 ways. A 2 comes most often. A 4 or a 6 is rare.</text>
  <text key="lesson.sticks.4">Where is your cone most likely to land next? Touch that square.</text>
  <text key="lesson.sticks.4.success">Yes! A 2 comes about 6 times in 16.</text>
  <text key="lesson.sticks.4.retry">The sticks make a 2 most often. Count two squares on.</text>
  <text key="lesson.sticks.5">Imagine all four sticks fall black side up. Touch the square where your cone would land.</text>
  <text key="lesson.sticks.5.success">Six squares! You can read the sticks.</text>
  <text key="lesson.sticks.5.retry">All black is the biggest throw: 6. Count again.</text>

  <!-- Lesson: die -->
  <text key="lesson.die.title">Playing with a die</text>
  <text key="lesson.die.short">The die</text>
  <text key="lesson.die.1">A die can do the job of the sticks. Roll it and move.</text>
  <text key="lesson.die.2">A 5 does not count. Roll until you get another number, then move.</text>
  <text key="lesson.die.2.success">The sticks have no 5, so the die skips it too.</text>
  <text key="lesson.die.3">A 1, 4 or 6 earns another roll. Take your cone to 17.</text>
  <text key="lesson.die.3.success">Two rolls in one turn!</text>
  <text key="lesson.die.4">Imagine you roll a 5, then a 3. Touch the square where your cone would land.</text>
  <text key="lesson.die.4.success">Right! Only the 3 counts.</text>
  <text key="lesson.die.4.retry">Remember, the 5 does not count. Move only 3.</text>

  <!-- Lesson: again -->
  <text key="lesson.again.title">Throwing again</text>
  <text key="lesson.again.short">Throw again</text>
  <text key="lesson.again.1">After a 1, 4 or 6, move and then throw again. Keep going to square 13!</text>
  <text key="lesson.again.1.success">1, 4 and 6, and it is still your turn!</text>
  <text key="lesson.again.2">After a 2 or 3, your turn ends and the spools play. Take your cone to 9.</text>
  <text key="lesson.again.2.success">That took two turns.</text>
  <text key="lesson.again.3">First a 4, and your next throw will be a 2. Get a cone to 13 in one turn.</text>
  <text key="lesson.again.3.success">Well planned! You may also share a turn’s throws between different cones.</text>
  <text key="lesson.again.3.retry">4 and 2 make 6. Use both throws on the cone six squares before 13.</text>

  <!-- Lesson: jumping -->
  <text key="lesson.jumping.title">Jumping over pieces</text>
  <text key="lesson.jumping.short">Jumping</text>
  <text key="lesson.jumping.1">A spool is in your way. Throw, and jump over it!</text>
  <text key="lesson.jumping.1.success">The square you jump over counts as one step.</text>
  <text key="lesson.jumping.2">You can jump your own cones too. Move the cone on 3.</text>
  <text key="lesson.jumping.2.success">Two in one leap!</text>
  <text key="lesson.jumping.3">With this 3, only one cone jumps over a piece. Move it!</text>
  <text key="lesson.jumping.3.success">Over the spool and round the bend!</text>
  <text key="lesson.jumping.3.retry">That cone had nothing to jump. Find one with a spool just ahead.</text>

  <!-- Lesson: own-squares -->
  <text key="lesson.own-squares.title">One piece to a square</text>
  <text key="lesson.own-squares.short">No sharing</text>
  <text key="lesson.own-squares.1">You threw a 4. Try to move the cone on 3.</text>
  <text key="lesson.own-squares.1.success">No room! You cannot land on your own cone.</text>
  <text key="lesson.own-squares.2">Move the front cone out of the way. Then throw again and move the back one.</text>
  <text key="lesson.own-squares.2.success">Now there is room.</text>
  <text key="lesson.own-squares.3">Imagine you throw a 2. Touch the cone that could not move.</text>
  <text key="lesson.own-squares.3.success">Yes! Your cone on 11 is in its way.</text>
  <text key="lesson.own-squares.3.retry">Count two squares on from each cone. Which lands on another cone?</text>

  <!-- Lesson: lost-turn -->
  <text key="lesson.lost-turn.title">When nothing can move</text>
  <text key="lesson.lost-turn.short">Lost turn</text>
  <text key="lesson.lost-turn.1">Your cones are nearly home. Throw, and see if one can move.</text>
  <text key="lesson.lost-turn.1.success">Neither cone can move 2, so you lose your turn.</text>
  <text key="lesson.lost-turn.2">Your turn again. Maybe a bigger throw will help?</text>
  <text key="lesson.lost-turn.2.success">Too far! With no move, even a 1, 4 or 6 ends your turn.</text>
  <text key="lesson.lost-turn.3">If you can move, you must. Make your only move.</text>
  <text key="lesson.lost-turn.3.success">Splash! You cannot skip a move, even a bad one.</text>
  <text key="lesson.lost-turn.4">Imagine you throw a 2. Only one cone could move and save your turn. Touch it.</text>
  <text key="lesson.lost-turn.4.success">Yes! Square 25 is free.</text>
  <text key="lesson.lost-turn.4.retry">Look for a cone with an empty square two steps ahead.</text>

  <!-- Lesson: capture -->
  <text key="lesson.capture.title">Capturing</text>
  <text key="lesson.capture.short">Capture</text>
  <text key="lesson.capture.1">Throw, and land on the spool to capture it.</text>
  <text key="lesson.capture.1.success">You swap places: the spool goes back to where your cone was.</text>
  <text key="lesson.capture.2">Spools can capture too! Watch, then throw and win your square back.</text>
  <text key="lesson.capture.2.success">You are in front again!</text>
  <text key="lesson.capture.3">With this 3, one cone can capture a spool. Find it!</text>
  <text key="lesson.capture.3.success">Caught, right round the corner!</text>
  <text key="lesson.capture.3.retry">That square was empty. Find a spool exactly three squares ahead of a cone.</text>

  <!-- Lesson: protection -->
  <text key="lesson.protection.title">Two together are safe</text>
  <text key="lesson.protection.short">Protection</text>
  <text key="lesson.protection.1">You threw a 3. Try to capture a spool with the cone on 4.</text>
  <text key="lesson.protection.1.success">You cannot! Two spools side by side protect each other.</text>
  <text key="lesson.protection.2">Spools are chasing you. Move your cones side by side.</text>
  <text key="lesson.protection.2.success">Safe! Neither cone can be captured now.</text>
  <text key="lesson.protection.3">Does it work round a bend? Try to capture with the cone on 8.</text>
  <text key="lesson.protection.3.success">Protected! 10 and 11 are neighbours on the path. So are 20 and 21.</text>
  <text key="lesson.protection.4">The spools on 2 and 19 only look like neighbours. Capture the one on 19!</text>
  <text key="lesson.protection.4.success">To protect each other, pieces need numbers that follow on.</text>
  <text key="lesson.protection.5">You threw a 2. Capture the spool that has no protection.</text>
  <text key="lesson.protection.5.success">Got it! It had no neighbour to protect it.</text>
  <text key="lesson.protection.5.retry">Find the spool that stands alone. Which cone is two squares behind it?</text>

  <!-- Lesson: barrier -->
  <text key="lesson.barrier.title">Three make a barrier</text>
  <text key="lesson.barrier.short">Barrier</text>
  <text key="lesson.barrier.1">You threw a 4. Try to jump the three spools with the cone on 5.</text>
  <text key="lesson.barrier.1.success">No way through! Three in a row make a barrier. So do four or five.</text>
  <text key="lesson.barrier.2">Build your own barrier. Put three cones in a row.</text>
  <text key="lesson.barrier.2.success">Now no spool can get past.</text>
  <text key="lesson.barrier.3">Your barrier does not stop you. Jump it with the cone on 4.</text>
  <text key="lesson.barrier.3.success">You pass, and the spools must wait.</text>
  <text key="lesson.barrier.4">You threw a 6. Find the move that builds a barrier.</text>
  <text key="lesson.barrier.4.success">You filled the gap. Three spools are stuck behind you!</text>
  <text key="lesson.barrier.4.retry">A barrier needs three in a row. Which cone can fill the gap on 12?</text>

  <!-- Lesson: rebirth -->
  <text key="lesson.rebirth.title">The House of Rebirth</text>
  <text key="lesson.rebirth.short">Rebirth</text>
  <text key="lesson.rebirth.1">Squares with signs are called houses. Touch the House of Rebirth, in the middle row.</text>
  <text key="lesson.rebirth.1.retry">Look for the looped cross on square 15.</text>
  <text key="lesson.rebirth.2">A cone that falls in the water is reborn here. Throw and move to see it.</text>
  <text key="lesson.rebirth.2.success">Reborn! Your cone carries on from 15.</text>
  <text key="lesson.rebirth.3">At other times, 15 is an ordinary square. Capture the spool there.</text>
  <text key="lesson.rebirth.3.success">This house protects nobody.</text>
  <text key="lesson.rebirth.4">With this 3, one cone ends up in the House of Rebirth. Move it!</text>
  <text key="lesson.rebirth.4.success">Yes, by way of the water!</text>
  <text key="lesson.rebirth.4.retry">Not that one. Which cone would fall in the water on 27?</text>

  <!-- Lesson: happiness -->
  <text key="lesson.happiness.title">The House of Happiness</text>
  <text key="lesson.happiness.short">Happiness</text>
  <text key="lesson.happiness.1">Square 26 is the House of Happiness. Throw, and land on it.</text>
  <text key="lesson.happiness.1.success">Lucky you! It carries you over the water to 30.</text>
  <text key="lesson.happiness.2">From 30, a 1 takes you home. Throw and move!</text>
  <text key="lesson.happiness.2.success">Home, and dry!</text>
  <text key="lesson.happiness.3">Now a cone is already on 30. Try to land on 26 with the cone on 24.</text>
  <text key="lesson.happiness.3.success">No room on 30! A protected spool there would stop you too.</text>
  <text key="lesson.happiness.4">A lone spool is waiting on 30. Land on 26 and surprise it!</text>
  <text key="lesson.happiness.4.success">Captured! It goes all the way back to where your cone started.</text>
  <text key="lesson.happiness.5">You threw a 3. Which cone can get to 30? Move it!</text>
  <text key="lesson.happiness.5.success">A happy landing! You may also pass 26, but then it does not help you.</text>
  <text key="lesson.happiness.5.retry">The house only helps a cone that lands exactly on 26.</text>

  <!-- Lesson: water -->
  <text key="lesson.water.title">The House of Water</text>
  <text key="lesson.water.short">Water</text>
  <text key="lesson.water.1">Square 27 is the House of Water. Throw, and land in it.</text>
  <text key="lesson.water.1.success">Splash! Back you go to 15, the House of Rebirth.</text>
  <text key="lesson.water.2">What if 15 is taken? Move the cone on 25 and see.</text>
  <text key="lesson.water.2.success">You go to the nearest empty square before 15. You capture nothing, and barriers do not stop you.</text>
  <text key="lesson.water.3">Jumping over the water is safe. Try it!</text>
  <text key="lesson.water.3.success">Not a drop on you!</text>
  <text key="lesson.water.4">If your front cone fell in the water now, where would it go? Touch that square.</text>
  <text key="lesson.water.4.success">Yes! 15 and 14 are both taken.</text>
  <text key="lesson.water.4.retry">Start at 15 and count down until you find an empty square.</text>
  <text key="lesson.water.5">You threw a 4. Choose a move that keeps you dry!</text>
  <text key="lesson.water.5.success">Safely across! Always count before you move.</text>
  <text key="lesson.water.5.retry">Splash! That cone was exactly four squares from the water. Try the other.</text>

  <!-- Lesson: three-truths -->
  <text key="lesson.three-truths.title">The House of Three Truths</text>
  <text key="lesson.three-truths.short">Three Truths</text>
  <text key="lesson.three-truths.1">Square 28 is the House of Three Truths. Throw, and land on it.</text>
  <text key="lesson.three-truths.2">Three birds, three steps from home. Throw a 3 and leave!</text>
  <text key="lesson.three-truths.2.success">Home with a 3!</text>
  <text key="lesson.three-truths.3">You threw only a 2. You can still walk on. Move your cone.</text>
  <text key="lesson.three-truths.3.success">From 28, a 1 takes you to 29 and a 2 takes you to 30.</text>
  <text key="lesson.three-truths.4">This house gives no shelter. Capture the spool before it leaves!</text>
  <text key="lesson.three-truths.4.success">Just in time! Take care: it can happen to you too.</text>
  <text key="lesson.three-truths.5">You threw a 3. Take a cone home.</text>
  <text key="lesson.three-truths.5.success">Three truths, three steps, home!</text>
  <text key="lesson.three-truths.5.retry">That cone is still on the board. Look for the house with three birds.</text>

  <!-- Lesson: re-atoum -->
  <text key="lesson.re-atoum.title">The House of Re-Atoum</text>
  <text key="lesson.re-atoum.short">Re-Atoum</text>
  <text key="lesson.re-atoum.1">A spool is in the House of Re-Atoum, on 29. Try to capture it with the cone on 25.</text>
  <text key="lesson.re-atoum.1.success">You cannot! A piece in this house is safe, even alone.</text>
  <text key="lesson.re-atoum.2">Now your cone is there, two steps from home. Throw, and take it home.</text>
  <text key="lesson.re-atoum.2.success">From 29, you leave with a 2.</text>
  <text key="lesson.re-atoum.3">With a 1, your cone steps on to 30. Move it.</text>
  <text key="lesson.re-atoum.3.success">Closer to home, but the house no longer protects you.</text>
  <text key="lesson.re-atoum.4">Spools are close! Use this 1 to move a cone where nothing can capture it.</text>
  <text key="lesson.re-atoum.4.success">Safe in the House of Re-Atoum!</text>
  <text key="lesson.re-atoum.4.retry">That cone could still be captured. Which one can reach 29?</text>

  <!-- Lesson: bearing-off -->
  <text key="lesson.bearing-off.title">Going home and winning</text>
  <text key="lesson.bearing-off.short">Going home</text>
  <text key="lesson.bearing-off.too-soon">You threw a 3. Try to take the cone on 28 home.</text>
  <text key="lesson.bearing-off.too-soon.success">Not yet! First, all your cones must be on the last row.</text>
  <text key="lesson.bearing-off.last-row">Bring your back cone to the last row. Then throw again and take the other home.</text>
  <text key="lesson.bearing-off.last-row.success">Home! If a cone is sent back off the last row, the others must wait for it again.</text>
  <text key="lesson.bearing-off.any-row">You threw a 3. Take the cone on 28 home, off the board.</text>
  <text key="lesson.bearing-off.any-row.success">Home! It does not have to wait for your other cones.</text>
  <text key="lesson.bearing-off.exact">Try to take the cone on 29 home with this 3.</text>
  <text key="lesson.bearing-off.exact.success">Too far! There are only three ways home: 3 from 28, 2 from 29, 1 from 30.</text>
  <text key="lesson.bearing-off.thirty">Go straight to 30 with this 6. Then throw a 1 and take that cone home.</text>
  <text key="lesson.bearing-off.thirty.success">One more home! The first side with all its pieces home wins.</text>
  <text key="lesson.bearing-off.win">Two cones left! Your throws will be 1, 1 and 3. Take both home to win.</text>
  <text key="lesson.bearing-off.win.success">All five are home. You win!</text>
  <text key="lesson.bearing-off.win.retry">Keep the cone on 28 for the 3. The House of Happiness can help the other.</text>

  <!-- Lesson: pairs -->
  <text key="lesson.pairs.title">Playing in pairs</text>
  <text key="lesson.pairs.short">In pairs</text>
  <text key="lesson.pairs.1">Four players? Make two teams. You and your partner share the cones. You start: throw and move.</text>
  <text key="lesson.pairs.1.success">Your turn is over. Your team’s next turn is your partner’s.</text>
  <text key="lesson.pairs.2">After the spools, your partner takes one cone as far as it can go. Nobody with you? Play for them!</text>
  <text key="lesson.pairs.2.success">The same partner makes all the extra throws. Then you swap again.</text>
  <text key="lesson.pairs.2.retry">Use both throws on the same cone.</text>
  <text key="lesson.pairs.3">Your partner left a cone alone on 12. Be a good team: protect it!</text>
  <text key="lesson.pairs.3.success">Teamwork! Partners win or lose together.</text>
  <text key="lesson.pairs.3.retry">It is still alone. Move another cone right next to it.</text>

  <!-- Lesson: time-limit -->
  <text key="lesson.time-limit.title">When time runs out</text>
  <text key="lesson.time-limit.title.no-time-limit">Playing to the end</text>
  <text key="lesson.time-limit.short">Time limit</text>
  <text key="lesson.time-limit.short.no-time-limit">No clock</text>
  <text key="lesson.time-limit.clock"><one>A game lasts at most {limit} minute. Throw and move before time runs out!</one><other>A game lasts at most {limit} minutes. Throw and move before time runs out!</other></text>
  <text key="lesson.time-limit.clock.success">You are warned when time is short. When it runs out, the player finishes their turn.</text>
  <text key="lesson.time-limit.more-home">Time is up! The side with more pieces home wins. Take one home with your last move.</text>
  <text key="lesson.time-limit.more-home.success">One home against none. You win!</text>
  <text key="lesson.time-limit.totals">Same number home? Add up each side’s squares: the higher total wins. Touch a piece of the winning side.</text>
  <text key="lesson.time-limit.totals.success">Yes, 14 beats 12. Equal totals would be a draw.</text>
  <text key="lesson.time-limit.totals.retry">The cones have 2 and 10. The spools have 6 and 8. Which adds up to more?</text>
  <text key="lesson.time-limit.last-move">Last move! Your squares add up to 14, the spools’ to 19. Find the move that wins.</text>
  <text key="lesson.time-limit.last-move.success">17 against 16. Your capture wins the game!</text>
  <text key="lesson.time-limit.last-move.retry">17 against 19 is not enough. Can you send a spool back too?</text>
  <text key="lesson.time-limit.no-clock">There is no clock here, so think as long as you like. Throw and move.</text>
  <text key="lesson.time-limit.no-clock.success">The game goes on until one side has all its pieces home.</text>
  <text key="lesson.time-limit.catch-up">The last spool is one step from winning. It is not too late: land on 26 and capture it!</text>
  <text key="lesson.time-limit.catch-up.success">You are back in the race!</text>
  <text key="lesson.time-limit.finish">Finish the game! Your throws will be 1, 1 and 2. Take both cones home.</text>
  <text key="lesson.time-limit.finish.success">All home. You win!</text>
  <text key="lesson.time-limit.finish.retry">Keep the cone on 29 for the 2. Start with the other.</text>

  <!-- Card: age -->
  <text key="card.age.title">A very old game</text>
  <text key="card.age.text" spoken="Broken boards from about 5,000 years ago were probably made for Senet. The first certain picture of the game is in the Egyptian tomb of Hesy-Ra, around 2600 B C E. People went on playing it for at least 2,000 years.">Broken boards from about 5,000 years ago were probably made for Senet. The first certain picture of the game is in the Egyptian tomb of Hesy-Ra, around 2600 BCE. People went on playing it for at least 2,000 years.</text>

  <!-- Card: name -->
  <text key="card.name.title">A name in hieroglyphs</text>
  <text key="card.name.text">Senet means “passing”. Here is one way that the Egyptians wrote the name, with four hieroglyphs. Look at the last sign, on the right: it is a picture of the game board itself.</text>

  <!-- Card: tutankhamun -->
  <text key="card.tutankhamun.title">Tutankhamun’s boards</text>
  <text key="card.tutankhamun.text" spoken="King Tutankhamun was buried with four Senet boards, or more if you count fragments. One is made of ivory and is only 13.5 centimetres long, about the length of a pen. When it was found, it still held ten pieces and two knucklebones.">King Tutankhamun was buried with four Senet boards, or more if you count fragments. One is made of ivory and is only 13.5 cm long, about the length of a pen. When it was found, it still held ten pieces and two knucklebones.</text>

  <!-- Card: nefertari -->
  <text key="card.nefertari.title">Queen Nefertari plays</text>
  <text key="card.nefertari.text" spoken="Nefertari was the queen of Ramesses the Second, more than 3,200 years ago. A painting in her tomb shows her playing Senet, but we see nobody on the other side of the board. Who is her opponent? We can only guess. What do you think?">Nefertari was the queen of Ramesses II, more than 3,200 years ago. A painting in her tomb shows her playing Senet, but we see nobody on the other side of the board. Who is her opponent? We can only guess. What do you think?</text>

  <!-- Card: afterlife -->
  <text key="card.afterlife.title">A journey to the afterlife</text>
  <text key="card.afterlife.text">At first, Senet was a pastime. Later it came to stand for the soul’s journey through the afterlife, perhaps by 3,500 years ago: experts still debate when. In chapter 17 of the Book of the Dead, the dead person plays Senet.</text>

  <!-- Card: sticks -->
  <text key="card.sticks.title">Sticks and knucklebones</text>
  <text key="card.sticks.text">To find out how far to move, players threw sticks or small bones called knucklebones. Tutankhamun’s tomb held four throwing sticks, with dark ebony on one face and pale ivory on the other. Our sticks have a dark side and a pale side too.</text>

  <!-- Card: pieces -->
  <text key="card.pieces.title">Cones and spools</text>
  <text key="card.pieces.text">Two players raced over three rows of ten squares. Usually one had pieces shaped like cones and the other like spools, five or seven each. The Egyptians are said to have called the pieces “ibau”, which means “dancers”.</text>

  <!-- Card: animals -->
  <text key="card.animals.title">The lion and the gazelle</text>
  <text key="card.animals.text">On a papyrus about 3,000 years old, a lion plays a board game with a gazelle, or perhaps an antelope. Is it Senet? It may be, but the British Museum, which keeps the papyrus, just calls it a board game. Would you dare to beat a lion?</text>

  <!-- Card: houses -->
  <text key="card.houses.title">Squares with signs</text>
  <text key="card.houses.text">Ancient boards had signs on their last squares. Square 26 said “good”. Square 27 had an X, and later water. Then came three marks and two: strokes, or figures such as birds, men or gods. Square 15 was often blank. The house names that we use here are modern.</text>

  <!-- Card: lost-rules -->
  <text key="card.lost-rules.title">The rules are lost</text>
  <text key="card.lost-rules.text">Nobody knows how the ancient Egyptians really played Senet: their rules are lost. Several researchers have tried to work them out, and each found a different answer. The game you play here is a modern adaptation of the rules that Timothy Kendall suggested in the late 1970s.</text>

  <!-- The lengths of match -->
  <text key="format.sprint">Sprint</text>
  <text key="format.quick">Quick</text>
  <text key="format.full">Full game</text>
</language>
