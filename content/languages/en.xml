<?xml version="1.0" encoding="UTF-8"?>
<language version="1" tag="en" name="English" direction="ltr" order="1">
  <!-- Title and attract loop -->
  <text key="title.name" spoken="Senet">SENET</text>
  <text key="title.line">The game of passing, from ancient Egypt</text>
  <text key="title.note">An ancient game, with modern rules</text>
  <text key="attract.touch">Touch to play</text>
  <text key="attract.length"><one>It takes {count} minute</one><other>It takes {count} minutes</other></text>
  <text key="attract.invite"><one>Play in English: {count} minute</one><other>Play in English: {count} minutes</other></text>

  <!-- The bar of buttons: one short word each -->
  <text key="bar.home">Menu</text>
  <text key="bar.language">Language</text>
  <text key="bar.access">Access</text>
  <text key="bar.back">Back</text>
  <text key="bar.next">Next</text>
  <text key="bar.previous">Previous</text>
  <text key="bar.page" spoken="Page {page} of {pages}">{page} / {pages}</text>
  <text key="bar.rules">Rules</text>
  <text key="bar.lessons">Lessons</text>
  <text key="bar.hint">Hint</text>
  <text key="bar.show">Show me</text>
  <text key="bar.undo">Undo</text>
  <text key="bar.balance">Scales</text>
  <text key="bar.describe">Board</text>
  <text key="bar.skip">Skip</text>
  <text key="bar.card">Object</text>
  <text key="bar.close">Close</text>

  <!-- Menu -->
  <text key="home.learn">Learn</text>
  <text key="home.learn.line">Start here</text>
  <text key="home.play">Play</text>
  <text key="home.play.line">Alone or with friends</text>
  <text key="home.explore">Explore</text>
  <text key="home.explore.line">The story of the game</text>

  <!-- Choosing a match -->
  <text key="setup.title">Choose your game</text>
  <text key="setup.line">Or just touch Start.</text>
  <text key="setup.start">Start</text>
  <text key="setup.ask.format">How long?</text>
  <text key="setup.ask.opponent">Against whom?</text>
  <text key="setup.ask.level">How clever?</text>
  <text key="setup.ask.thrower">Throw what?</text>
  <text key="setup.minutes"><one>{count} minute</one><other>{count} minutes</other></text>
  <text key="setup.computer">Computer</text>
  <text key="setup.computer.line">1 player</text>
  <text key="setup.friend">A friend</text>
  <text key="setup.friend.line">2 players</text>
  <text key="setup.pairs">In pairs</text>
  <text key="setup.pairs.line">4 players</text>
  <text key="setup.apprentice">Apprentice</text>
  <text key="setup.apprentice.line">Easy</text>
  <text key="setup.scribe">Scribe</text>
  <text key="setup.scribe.line">Medium</text>
  <text key="setup.pharaoh">Pharaoh</text>
  <text key="setup.pharaoh.line">Hard</text>
  <text key="setup.sticks">Sticks</text>
  <text key="setup.die">A die</text>
  <text key="setup.real">Real ones</text>
  <text key="setup.real.line">You throw</text>

  <!-- In a match -->
  <text key="match.cones">Cones</text>
  <text key="match.spools">Spools</text>
  <text key="match.you">You</text>
  <text key="match.your-turn">Your turn</text>
  <text key="match.waiting">Waiting</text>
  <text key="match.partner">Partner {number}</text>
  <text key="match.score">{home} of {pieces} through</text>
  <text key="match.minutes" spoken="{count} minutes left">{count} min</text>
  <text key="match.throw">Throw</text>
  <text key="match.through">Through the gate</text>

  <!-- What to do now: one line -->
  <text key="cue.throw.you.sticks">Your turn! Touch the sticks to throw them.</text>
  <text key="cue.throw.you.die">Your turn! Touch the die to roll it.</text>
  <text key="cue.throw.cones.sticks">Cones, your turn! Touch the sticks.</text>
  <text key="cue.throw.cones.die">Cones, your turn! Touch the die.</text>
  <text key="cue.throw.spools.sticks">Spools, your turn! Touch the sticks.</text>
  <text key="cue.throw.spools.die">Spools, your turn! Touch the die.</text>
  <text key="cue.again.sticks">You throw again! Touch the sticks.</text>
  <text key="cue.again.die">You roll again! Touch the die.</text>
  <text key="cue.again.computer.named">{name} throws again.</text>
  <text key="cue.enter.sticks">Throw your own sticks, then touch the number. No pale side is 6.</text>
  <text key="cue.enter.die">Roll your own die, then touch the number.</text>
  <text key="cue.enter-for-computer.sticks">Throw the sticks for the computer, then touch the number.</text>
  <text key="cue.enter-for-computer.die">Roll the die for the computer, then touch the number.</text>
  <text key="cue.throwing.you">What will it be?</text>
  <text key="cue.throwing.computer">The computer throws.</text>
  <text key="cue.throwing.computer.named">{name} throws.</text>
  <text key="cue.throwing.cones">The cones throw.</text>
  <text key="cue.throwing.spools">The spools throw.</text>
  <text key="cue.threw.you">You threw {count}.</text>
  <text key="cue.threw.computer.named">{name} threw {count}.</text>
  <text key="cue.threw.cones">The cones threw {count}.</text>
  <text key="cue.threw.spools">The spools threw {count}.</text>
  <text key="cue.choose">You threw {count}. Touch a shining piece.</text>
  <text key="cue.preview.move">Touch square {to} to move there.</text>
  <text key="cue.preview.pair">Touch square {to} to make a safe pair.</text>
  <text key="cue.preview.barrier">Touch square {to} to build a barrier.</text>
  <text key="cue.preview.capture">Touch square {to} to capture and swap places.</text>
  <text key="cue.preview.water">Water! Touch square 27, and the piece goes back to {to}.</text>
  <text key="cue.preview.happiness">Touch square 26, and the piece flies on to 30!</text>
  <text key="cue.preview.happiness-capture">Touch square 26 to fly to 30 and capture!</text>
  <text key="cue.preview.home">Touch the golden gate to take the piece through!</text>
  <text key="cue.watch">Watch!</text>
  <text key="cue.next">Touch Next to go on.</text>
  <text key="cue.next-lesson">Lesson done! Touch Next for another.</text>
  <text key="cue.try-a-match">Try a short game against the computer!</text>

  <!-- What has just happened: one line -->
  <text key="tell.capture.cones">A cone captures a spool! They swap places.</text>
  <text key="tell.capture.spools">A spool captures a cone! They swap places.</text>
  <text key="tell.water.cones">Splash! The water sends the cone back to 15.</text>
  <text key="tell.water.spools">Splash! The water sends the spool back to 15.</text>
  <text key="tell.water-taken.cones">Splash! 15 is taken, so the cone goes back to {to}.</text>
  <text key="tell.water-taken.spools">Splash! 15 is taken, so the spool goes back to {to}.</text>
  <text key="tell.happiness.cones">The House of Happiness sends the cone on to 30!</text>
  <text key="tell.happiness.spools">The House of Happiness sends the spool on to 30!</text>
  <text key="tell.home.cones">A cone is through the gate!</text>
  <text key="tell.home.spools">A spool is through the gate!</text>
  <text key="tell.pair.cones">Two cones together are safe.</text>
  <text key="tell.pair.spools">Two spools together are safe.</text>
  <text key="tell.barrier.cones">The cones make a barrier.</text>
  <text key="tell.barrier.spools">The spools make a barrier.</text>
  <text key="tell.last-row.cones">The cones are all on the last row: their gate is open.</text>
  <text key="tell.last-row.spools">The spools are all on the last row: their gate is open.</text>
  <text key="tell.again.cones">A {count} earns the cones another throw.</text>
  <text key="tell.again.spools">A {count} earns the spools another throw.</text>
  <text key="tell.five">A 5 does not count. Roll again.</text>
  <text key="tell.undo">Move taken back. The throw is still {count}.</text>
  <text key="tell.undo.cones">The cones' move is taken back. Their throw is still {count}.</text>
  <text key="tell.undo.spools">The spools' move is taken back. Their throw is still {count}.</text>
  <text key="tell.undo.throw">That number is taken back. Touch the right one.</text>
  <text key="tell.time-short"><one>Only {count} minute is left!</one><other>Only {count} minutes are left!</other></text>
  <text key="tell.time-up">Time is up! This is the last turn.</text>

  <!-- The first time that a rule matters in a match: one line -->
  <text key="first.goal">Follow the arrows. The first with every piece through the gate wins!</text>
  <text key="first.pairs">Partners share their pieces, and take turns. Partner 1 starts.</text>
  <text key="first.sticks">Count the pale sides: that is how far a piece moves.</text>
  <text key="first.six">No pale side at all counts as 6!</text>
  <text key="first.first-move">The game’s first move is made with the piece on {from}.</text>
  <text key="first.again">After a 1, a 4 or a 6, the same side throws again.</text>
  <text key="first.jump">Pieces can jump over other pieces.</text>
  <text key="first.path">At the end of a row the path turns, like a snake.</text>
  <text key="first.capture.cones">The cone lands on a lone spool and captures it: they swap places.</text>
  <text key="first.capture.spools">The spool lands on a lone cone and captures it: they swap places.</text>
  <text key="first.pair.cones">Two cones side by side are safe: no spool can capture them.</text>
  <text key="first.pair.spools">Two spools side by side are safe: no cone can capture them.</text>
  <text key="first.barrier.cones">Three cones in a row make a barrier: spools cannot get past.</text>
  <text key="first.barrier.spools">Three spools in a row make a barrier: cones cannot get past.</text>
  <text key="first.water.cones">27 is the House of Water. It sends the cone back to 15.</text>
  <text key="first.water.spools">27 is the House of Water. It sends the spool back to 15.</text>
  <text key="first.water-taken">The water sends a piece to 15. It is taken, so back to {to}.</text>
  <text key="first.happiness.cones">26 is the House of Happiness. It sends the cone on to 30!</text>
  <text key="first.happiness.spools">26 is the House of Happiness. It sends the spool on to 30!</text>
  <text key="first.house-15">15 is the House of Rebirth, where pieces return from the water.</text>
  <text key="first.house-28">28 is the House of Three Truths. From here, a 3 passes the gate.</text>
  <text key="first.house-29">29 is the House of Re-Atoum. A piece is safe here, and leaves with a 2.</text>
  <text key="first.house-30">30 is the last square. From here, a 1 passes the gate.</text>
  <text key="first.last-row">With all its pieces on the last row, a side can start to pass the gate.</text>
  <text key="first.home.cones">A cone is through the gate! That takes the exact throw.</text>
  <text key="first.home.spools">A spool is through the gate! That takes the exact throw.</text>

  <!-- Why a piece cannot move: one line -->
  <text key="refuse.throw-first">Throw first, then move.</text>
  <text key="refuse.not-own.cones">That is a spool. You play the ivory cones.</text>
  <text key="refuse.not-own.spools">That is a cone. You play the dark spools.</text>
  <text key="refuse.first-move">The first move must be made with the piece on {to}.</text>
  <text key="refuse.own-piece">It cannot land on {to}: your own piece is there.</text>
  <text key="refuse.own-piece-on-30">26 leads to 30, and your own piece is there.</text>
  <text key="refuse.protected-pair">Two together are safe: you cannot land on them.</text>
  <text key="refuse.protected-pair-on-30">26 leads to 30, and the piece there is protected.</text>
  <text key="refuse.safe-house">A piece on 29 is safe: you cannot land on it.</text>
  <text key="refuse.barrier">Three together make a barrier: you cannot get past.</text>
  <text key="refuse.not-last-row">First bring all your pieces to the last row.</text>
  <text key="refuse.exact-throw">A {count} is too far. Pieces pass the gate only from 28, 29 or 30.</text>
  <text key="refuse.needs">From {from} it takes exactly {count} to pass the gate.</text>

  <!-- Why a turn is lost: one line -->
  <text key="lost.own-piece.cones">The cones lose a turn: a {count} would land on another cone.</text>
  <text key="lost.own-piece.spools">The spools lose a turn: a {count} would land on another spool.</text>
  <text key="lost.protected-pair.cones">The cones lose a turn: a {count} would land on a protected spool.</text>
  <text key="lost.protected-pair.spools">The spools lose a turn: a {count} would land on a protected cone.</text>
  <text key="lost.safe-house.cones">The cones lose a turn: the spool on 29 is safe.</text>
  <text key="lost.safe-house.spools">The spools lose a turn: the cone on 29 is safe.</text>
  <text key="lost.barrier.cones">The cones lose a turn: a barrier blocks their way.</text>
  <text key="lost.barrier.spools">The spools lose a turn: a barrier blocks their way.</text>
  <text key="lost.not-last-row.cones">The cones lose a turn: they must all reach the last row first.</text>
  <text key="lost.not-last-row.spools">The spools lose a turn: they must all reach the last row first.</text>
  <text key="lost.exact-throw.cones">The cones lose a turn: {count} is too far. The gate takes the exact throw.</text>
  <text key="lost.exact-throw.spools">The spools lose a turn: {count} is too far. The gate takes the exact throw.</text>
  <text key="lost.mixed.cones">The cones lose a turn: none of them can move {count}.</text>
  <text key="lost.mixed.spools">The spools lose a turn: none of them can move {count}.</text>

  <!-- Hints: one line -->
  <text key="hint.throw-first">Throw first. Then ask again for the best move.</text>
  <text key="hint.only-move">Only the piece on {from} can move.</text>
  <text key="hint.wins">The piece on {from} can pass the gate, and you win!</text>
  <text key="hint.bears-off">The piece on {from} can pass the gate.</text>
  <text key="hint.captures">The piece on {from} captures a rival and sends it back.</text>
  <text key="hint.happiness">The piece on {from} lands on 26 and flies on to 30.</text>
  <text key="hint.makes-barrier">The piece on {from} makes a barrier, so rivals cannot get past.</text>
  <text key="hint.makes-pair">The piece on {from} makes a pair, so neither can be captured.</text>
  <text key="hint.safe-house">The piece on {from} reaches 29, where it cannot be captured.</text>
  <text key="hint.avoids-water">Move the piece on {from}, and you keep out of the water.</text>
  <text key="hint.escapes">The piece on {from} gets away from a rival that could capture it.</text>
  <text key="hint.keeps-pair">Move the piece on {from}, and your others stay safe together.</text>
  <text key="hint.reaches-exit">The piece on {from} gets to one throw from the gate.</text>
  <text key="hint.last-row">The piece on {from} reaches the last row.</text>
  <text key="hint.rearmost">The piece on {from} is your last. Help it to catch up.</text>
  <text key="hint.best-chance">The piece on {from} gives you the best chance of winning.</text>
  <text key="hint.keeps-barrier">Move the piece on {from}, and your barrier stays whole.</text>
  <text key="hint.lines-up">From {from} you reach 24. Then a 2 would land on 26.</text>
  <text key="hint.leaves-danger">Move the piece on {from}, and a splash is less likely.</text>
  <text key="hint.threatens">The piece on {from} can get close enough to capture next time.</text>
  <text key="hint.waits-safely">Move the piece on {from}, and none of yours can be captured.</text>

  <!-- The result -->
  <text key="result.won.you">You win!</text>
  <text key="result.won.you.pharaoh">You beat the Pharaoh!</text>
  <text key="result.won.computer.named">{name} wins</text>
  <text key="result.won.cones">The cones win!</text>
  <text key="result.won.spools">The spools win!</text>
  <text key="result.draw">It is a draw!</text>
  <text key="result.why.all-home.cones">The cones were the first to pass the gate with every piece.</text>
  <text key="result.why.all-home.cones.you">All your pieces have passed the gate.</text>
  <text key="result.why.all-home.spools">The spools were the first to pass the gate with every piece.</text>
  <text key="result.why.all-home.spools.computer">Well played! Next time it may be your boat.</text>
  <text key="result.why.more-home">Time ran out. The winner had more through the gate: {winner} to {loser}.</text>
  <text key="result.why.further">Time ran out. The winner's squares add up to more: {winner} to {loser}.</text>
  <text key="result.why.level">Time ran out with both sides exactly level.</text>
  <text key="result.again">Play again</text>
  <text key="result.again.champion">Defend your crown</text>
  <text key="result.again.loss">Try again</text>
  <text key="result.again.draw">Play a decider</text>
  <text key="result.again.friends">Play a rematch</text>
  <text key="result.take-home">Scan to take the game home</text>
  <text key="result.challenge.scribe">Now try the Scribe</text>
  <text key="result.challenge.pharaoh">Now try the Pharaoh</text>
  <text key="result.challenge.apprentice">Try the Apprentice</text>
  <text key="result.challenge.longer">Try a longer game</text>
  <text key="result.story">The story</text>
  <text key="result.scene">The winning pieces sail away in a boat, beyond the gate, as the sun rises.</text>
  <text key="result.because.water">Because of that splash</text>
  <text key="result.because.happiness">Because of that leap from 26</text>
  <text key="result.because.capture">Because a piece was caught</text>
  <text key="result.because.barrier">Because of that barrier</text>
  <text key="result.because.six">Because the sticks gave a 6</text>
  <text key="result.because.pharaoh">Because you played a king</text>
  <text key="result.because.friends">Because you played together</text>
  <text key="result.because.gate">Because a piece passed the gate</text>
  <text key="result.because.played">Because you played Senet</text>
  <text key="story.chart">Who was ahead, from the first throw to the last</text>
  <text key="story.turn.move.cones">The big moment: a cone moved {count}, from {from} to {to}.</text>
  <text key="story.turn.move.spools">The big moment: a spool moved {count}, from {from} to {to}.</text>
  <text key="story.turn.capture.cones">The big moment: a cone captured on {to}.</text>
  <text key="story.turn.capture.spools">The big moment: a spool captured on {to}.</text>
  <text key="story.turn.water.cones">The big moment: a cone fell in the water.</text>
  <text key="story.turn.water.spools">The big moment: a spool fell in the water.</text>
  <text key="story.turn.home.cones">The big moment: a {count} took a cone through the gate.</text>
  <text key="story.turn.home.spools">The big moment: a {count} took a spool through the gate.</text>
  <text key="story.turn.lost.cones">The big moment: the cones threw {count} and could not move.</text>
  <text key="story.turn.lost.spools">The big moment: the spools threw {count} and could not move.</text>
  <text key="story.throws.sticks">Each side's throws. Lines show what fair sticks give on average.</text>
  <text key="story.throws.die">Each side's rolls. Lines show what a fair die gives on average.</text>
  <text key="story.verdict.your-choices">Your good choices won this game.</text>
  <text key="story.verdict.rival-choices">Your rival chose well this time.</text>
  <text key="story.verdict.cones-choices">The cones won by choosing well.</text>
  <text key="story.verdict.spools-choices">The spools won by choosing well.</text>
  <text key="story.verdict.your-luck">Lucky throws turned this game your way.</text>
  <text key="story.verdict.rival-luck">Lucky throws won it for your rival.</text>
  <text key="story.verdict.cones-luck">Lucky throws won it for the cones.</text>
  <text key="story.verdict.spools-luck">Lucky throws won it for the spools.</text>
  <text key="story.verdict.flawless">You chose well every time!</text>
  <text key="story.verdict.even">Every choice counted in this game.</text>
  <text key="story.choices.you">Your good choices: {done} of {total}</text>
  <text key="story.choices.cones">Good choices by the cones: {done} of {total}</text>
  <text key="story.choices.spools">Good choices by the spools: {done} of {total}</text>
  <text key="story.lead.cones">The cones led for most of the game.</text>
  <text key="story.lead.spools">The spools led for most of the game.</text>
  <text key="story.lead.both">Each side led for a while.</text>
  <text key="story.retry">Try one move again</text>
  <text key="story.retry.cones">Try a cone’s move again</text>

  <!-- Around the lessons and cards -->
  <text key="lessons.title">Your journey</text>
  <text key="lessons.line">Touch any lesson. The gold one is next.</text>
  <text key="lessons.retry">Good try! That is allowed, but it is not what we need. Have another go.</text>
  <text key="lessons.play-now">Play a game</text>
  <text key="lessons.odds">{ways} in 16</text>
  <text key="lessons.chapter">Chapter {number}</text>
  <text key="lessons.stars">Stars: {done} of {total}</text>
  <text key="explore.title">The story of Senet</text>
  <text key="explore.line">Touch a picture.</text>
  <text key="explore.drawing">A modern drawing</text>
  <text key="explore.sources">Sources</text>
  <text key="explore.zoom-in">Zoom in</text>
  <text key="explore.zoom-out">Zoom out</text>
  <text key="explore.number">Object number {number}</text>
  <text key="explore.hotspot">Detail {number}</text>
  <text key="explore.see">See it in the museum</text>

  <!-- The houses -->
  <text key="house.15.name">The House of Rebirth</text>
  <text key="house.15.text">A piece that falls in the water comes back here. Otherwise it is an ordinary square.</text>
  <text key="house.15.meaning">The ankh means “life”. Some scholars link this square to living again.</text>
  <text key="house.26.name">The House of Happiness</text>
  <text key="house.26.text">Land here and your piece flies on to square 30. From there, a 1 takes it through the gate.</text>
  <text key="house.26.meaning">Ancient boards marked this square “nefer”, which means “good”.</text>
  <text key="house.27.name">The House of Water</text>
  <text key="house.27.text">Land here and your piece is swept back to square 15, or the nearest empty square before it.</text>
  <text key="house.27.meaning">Some scholars see here the water that a soul met on its journey.</text>
  <text key="house.28.name">The House of Three Truths</text>
  <text key="house.28.text">From here, a 3 takes your piece through the gate. But beware: alone, it can still be captured.</text>
  <text key="house.28.meaning">Three birds stood for the number three. They also spell “souls”.</text>
  <text key="house.29.name">The House of Re-Atoum</text>
  <text key="house.29.text">Nobody can capture your piece here. A 2 takes it through the gate.</text>
  <text key="house.29.meaning">Two figures, men or gods, stood for the number two.</text>
  <text key="house.30.name">The last square</text>
  <text key="house.30.text">From here, a 1 takes your piece through the gate.</text>
  <text key="house.30.meaning">The falcon is Horus, the morning sun. The journey may end at sunrise.</text>

  <!-- The rules. A reading is our decision where the museum's rules sheet is silent. -->
  <text key="rule.legend">The ancient rules are lost. This mark shows where we filled a gap in the modern ones.</text>
  <text key="rule.1">Two sides play. With more people, play in pairs.</text>
  <text key="rule.1.reading">Partners share a side, and take its turns alternately.</text>
  <text key="rule.1.without-pairs">Two sides play.</text>
  <text key="rule.2">Each side has five pieces, placed alternately on squares 1 to 10.</text>
  <text key="rule.2.reading">Cones have the even squares and throw first. Shorter games start with fewer pieces.</text>
  <text key="rule.3">The game starts with the pieces on 9 and 10.</text>
  <text key="rule.3.reading">On each side's first throw, cones move from 10 and spools from 9, if that piece is there and can move.</text>
  <text key="rule.4">Throw four sticks and count the pale sides. All dark is a 6. After 1, 4 or 6, throw again.</text>
  <text key="rule.4.reading">Move before you throw again.</text>
  <text key="rule.5">A die can replace the sticks. Its 5 does not count.</text>
  <text key="rule.5.reading">If you get a 5, roll once more. A 1, 4 or 6 still earns another roll.</text>
  <text key="rule.6">Follow the path. You may jump over pieces, but not land on your own.</text>
  <text key="rule.6.reading">Pieces only go forwards. If you can move you must, even into the water.</text>
  <text key="rule.7">If no piece can move, the turn is lost.</text>
  <text key="rule.7.reading">That is so even after a 1, 4 or 6.</text>
  <text key="rule.8">Land on a rival to capture it: the two pieces swap squares.</text>
  <text key="rule.9">Two pieces of one side together cannot be captured.</text>
  <text key="rule.9.reading">Together means numbers that follow each other: 10 and 11 count, but 2 and 19 do not.</text>
  <text key="rule.10">Three together also make a barrier that rivals cannot pass.</text>
  <text key="rule.10.reading">So do four or five. Their own side passes freely.</text>
  <text key="rule.11">Once your pieces are on the last row, you can start taking them through the gate.</text>
  <text key="rule.11.any-time">Take your pieces through the gate at the end of the last row.</text>
  <text key="rule.11.reading">All of them must be on 21 to 30. A piece leaves only from 28, 29 or 30, by the exact throw.</text>
  <text key="rule.11.reading.any-time">A piece leaves only from 28, 29 or 30, by the exact throw, wherever your others are.</text>
  <text key="rule.12">15, the House of Rebirth, is where a piece returns from the water.</text>
  <text key="rule.12.reading">Otherwise it is an ordinary square.</text>
  <text key="rule.13">26, the House of Happiness, sends a piece on to 30. It leaves with a 1.</text>
  <text key="rule.13.reading">You may pass 26. Landing on it counts as landing on 30: it can capture there, or be blocked.</text>
  <text key="rule.14">27, the House of Water, sends a piece back to 15, or the nearest empty square before it.</text>
  <text key="rule.14.reading">On the way back it captures nothing, and no barrier stops it.</text>
  <text key="rule.15">From 28, the House of Three Truths, a piece leaves with a 3.</text>
  <text key="rule.15.reading">It can be captured there, and may move on to 29 or 30.</text>
  <text key="rule.16">On 29, the House of Re-Atoum, a piece cannot be captured. It leaves with a 2.</text>
  <text key="rule.16.reading">It may move on to 30.</text>
  <text key="rule.17">The first side to take all its pieces through the gate wins.</text>
  <text key="rule.18"><one>A game lasts at most {limit} minute.</one><other>A game lasts at most {limit} minutes.</other></text>
  <text key="rule.18.no-time-limit">Here there is no time limit.</text>
  <text key="rule.18.reading">Then the turn is finished. More pieces through the gate wins, then the higher sum of squares. If level, it is a draw.</text>
  <text key="rule.18.reading.no-time-limit">Play on until one side has all its pieces through the gate.</text>

  <!-- Questions -->
  <text key="leave.title">Leave this game?</text>
  <text key="leave.line">If you leave, it will be lost.</text>
  <text key="leave.stay">Keep playing</text>
  <text key="leave.leave">Leave</text>
  <text key="idle.title">Are you still there?</text>
  <text key="idle.line">Touch the screen or press a key to go on.</text>
  <text key="idle.stay">I am here</text>
  <text key="idle.leave">Finish</text>

  <!-- Access -->
  <text key="access.title">Make it easier for you</text>
  <text key="access.line">You can also play with three keys: previous, next and select.</text>
  <text key="access.high-contrast">High contrast</text>
  <text key="access.large-text">Larger text</text>
  <text key="access.reduced-motion">Less movement</text>
  <text key="access.speech">Read aloud</text>
  <text key="access.brief">Fewer words</text>
  <text key="access.volume-down">Quieter</text>
  <text key="access.volume-up">Louder</text>
  <text key="access.slower">Slower</text>
  <text key="access.faster">Faster</text>

  <!-- Only spoken, never shown -->
  <text key="say.keys">Use the next and previous keys to look around, and the select key to choose. First, your language.</text>
  <text key="say.chosen">Chosen.</text>
  <text key="say.done">Done.</text>
  <text key="say.switched-on">On.</text>
  <text key="say.switched-off">Off.</text>
  <text key="say.volume">Volume {level} of {levels}.</text>
  <text key="say.rate">Speed {level} of {levels}.</text>
  <text key="say.describe">Describe the board</text>
  <text key="say.off">The gate, after square 30.</text>
  <text key="say.throw.sticks">Throw the sticks</text>
  <text key="say.throw.die">Roll the die</text>
  <text key="say.pending">The throw is {count}.</text>
  <text key="say.turn.cones">It is the cones' turn.</text>
  <text key="say.turn.spools">It is the spools' turn.</text>
  <text key="say.square.empty">Square {from}, empty.</text>
  <text key="say.square.cone">Square {from}, a cone.</text>
  <text key="say.square.spool">Square {from}, a spool.</text>
  <text key="say.protected">Protected.</text>
  <text key="say.in-barrier">Part of a barrier.</text>
  <text key="say.blocked">It cannot move. Select it to hear why.</text>
  <text key="say.picked">Select it again to move.</text>
  <text key="say.can.move">It can move to {to}.</text>
  <text key="say.can.pair">It can move to {to} and make a pair.</text>
  <text key="say.can.barrier">It can move to {to} and make a barrier.</text>
  <text key="say.can.capture">It can move to {to} and capture.</text>
  <text key="say.can.water">It can move into the water, and go back to {to}.</text>
  <text key="say.can.happiness">It can move to 26 and fly on to 30.</text>
  <text key="say.can.happiness-capture">It can move to 26, fly on to 30 and capture.</text>
  <text key="say.can.home">It can pass the gate.</text>
  <text key="say.moved.cone">A cone moves from {from} to {to}.</text>
  <text key="say.moved.spool">A spool moves from {from} to {to}.</text>
  <text key="say.left.cone">A cone passes the gate from {from}.</text>
  <text key="say.left.spool">A spool passes the gate from {from}.</text>
  <text key="say.board.cones">Cones stand on {squares}.</text>
  <text key="say.board.spools">Spools stand on {squares}.</text>
  <text key="say.balance">The cones have a {percent} percent chance of winning.</text>
  <text key="say.odds">Of 16 ways for the sticks to fall, 4 give a 1, 6 give a 2, 4 give a 3, one gives a 4 and one gives a 6.</text>
  <text key="say.throws">Throws of {value}: cones {cones}, spools {spools}.</text>
  <text key="say.listen">Listen</text>
  <text key="say.opening.you">You play the ivory cones. {name} plays the dark spools.</text>
  <text key="say.opening.friends">One side plays the ivory cones, and the other the dark spools.</text>
  <text key="say.opening.board">The board has three rows of ten squares. The path winds from 1 to 30, then through the gate.</text>
  <text key="say.brief.threw.cones">Cones, {count}.</text>
  <text key="say.brief.threw.spools">Spools, {count}.</text>
  <text key="say.brief.move">{from} to {to}.</text>
  <text key="say.brief.pair">Pair.</text>
  <text key="say.brief.barrier">Barrier.</text>
  <text key="say.brief.capture">Capture.</text>
  <text key="say.brief.water">Water, back to {to}.</text>
  <text key="say.brief.happiness">On to 30.</text>
  <text key="say.brief.off">{from}, through the gate.</text>
  <text key="say.brief.lost">No move.</text>
  <text key="say.brief.five">5. Again.</text>

  <!-- The take-home kit -->
  <text key="print.board">Your Senet board</text>
  <text key="print.board.line">Set out the pieces on squares 1 to 10, and follow the arrows.</text>
  <text key="print.pieces">Cut out the pieces</text>
  <text key="print.pieces.line">Cut along the solid lines and fold along the dotted ones, so that they stand. Or use bottle caps or coins: five of one kind and five of another.</text>
  <text key="print.sticks">Make the sticks</text>
  <text key="print.sticks.1">Take four wooden tongue depressors or lolly sticks.</text>
  <text key="print.sticks.2">Colour one side of each black. Leave the other side pale.</text>
  <text key="print.sticks.3">Throw all four, and count the pale sides.</text>
  <text key="print.die">No sticks? Use a die, and roll again whenever you get a 5.</text>
  <text key="print.move">Move {count}</text>
  <text key="print.again">and throw again</text>
  <text key="print.rules">How to play</text>
  <text key="print.credit">The ancient rules are lost. These are a modern adaptation of Timothy Kendall's.</text>

  <!-- The school kit -->
  <text key="school.title">Senet in the classroom</text>
  <text key="school.aim">A class of 45 minutes for ages 8 to 12. Pupils play a game from ancient Egypt, and find out why some throws come more often than others.</text>
  <text key="school.needs">What you need</text>
  <text key="school.needs.pair">For each pair: the board, the rules, four lolly sticks coloured black on one side, and counters in two colours, {pieces} of each.</text>
  <text key="school.needs.class">For each group of four: a tournament sheet. For each pupil: a worksheet. Keep the answers for yourself.</text>
  <text key="school.plan">The class</text>
  <text key="school.plan.story">Tell the story. Egyptians played Senet for at least 2,000 years. Its name means “passing”. Its rules are lost, so ours are modern.</text>
  <text key="school.plan.rules">Read the rules together. Play a few turns against the whole class.</text>
  <text key="school.plan.games">Hold the tournament, in groups of four. Everyone plays three short games.</text>
  <text key="school.plan.odds">Hand out the worksheet. Ask first: which throw seemed to come most often?</text>
  <text key="school.plan.talk">Add up everyone's throws, and compare them with the answers. Was the tournament won by luck or by skill?</text>
  <text key="school.length">With moves chosen at random, the average number of throws in a game is {throws}.</text>
  <text key="school.board.line">Put your counters on the pictures of the cones and the spools, and follow the arrows.</text>
  <text key="school.start">Set out the pieces as on the board. The cones throw first.</text>
  <text key="school.tournament">The tournament</text>
  <text key="school.tournament.line">Write your four names. In each game, the first player has the cones. A win is one point.</text>
  <text key="school.player">Player</text>
  <text key="school.name">Name</text>
  <text key="school.points">Points</text>
  <text key="school.round">Round</text>
  <text key="school.winner">Winner</text>
  <text key="school.champion">Our champion</text>
  <text key="school.worksheet">Which throw comes most often?</text>
  <text key="school.answers">Answers, for the teacher</text>
  <text key="school.ask.ways">Four sticks can fall in 16 ways. Write the throw under each. Count the pale sides, but all black is 6.</text>
  <text key="school.ask.count">Count the ways for each throw. Then throw your sticks {throws} times, and keep a tally.</text>
  <text key="school.ask.likeliest">Which throw is the most likely?</text>
  <text key="school.ask.again">After a 1, 4 or 6 you throw again. In how many of the 16 ways is that?</text>
  <text key="school.ask.water">The water is on 27. From which square is a piece most likely to fall in?</text>

  <!-- The report of use -->
  <text key="report.title">How the Senet exhibit was used</text>
  <text key="report.period">From {first} to {last}</text>
  <text key="report.empty">Nothing was counted in this period.</text>
  <text key="report.visits">Visits</text>
  <text key="report.average">Average visit (min:s)</text>
  <text key="report.hours">Hours of use</text>
  <text key="report.games">Games started</text>
  <text key="report.by-day">Visits each day</text>
  <text key="report.by-week">Visits each week</text>
  <text key="report.by-month">Visits each month</text>
  <text key="report.by-year">Visits each year</text>
  <text key="report.time">Length of the average visit (min:s)</text>
  <text key="report.languages">Visits by language</text>
  <text key="report.access">Visits that used an access feature</text>
  <text key="report.keys">Keypad</text>
  <text key="report.misdated">Days left out because the clock was wrong: {days}. Visits on them: {visits}.</text>
  <text key="report.method">A visit runs from waking the screen to the last touch. A group counts as one visit. Only daily totals are kept, and nothing about any person.</text>
  <text key="report.activities">What visitors did</text>
  <text key="report.lessons">Lessons finished, of those started</text>
  <text key="report.left">Where lessons were left</text>
  <text key="report.step">{lesson}, step {number}</text>
  <text key="report.formats">Games finished, of those started</text>
  <text key="report.results">How games ended</text>
  <text key="report.result.visitor">The visitor won</text>
  <text key="report.result.computer">The computer won</text>
  <text key="report.result.friends">One of two friends won</text>
  <text key="report.result.draw">A draw</text>
  <text key="report.result.left">Left unfinished</text>
  <text key="report.puzzles">Puzzles solved, of those started</text>
  <text key="report.cards">Cards opened</text>
  <text key="report.share">{done} of {total}</text>
  <text key="report.others">All the others</text>

  <!-- The proof -->
  <text key="proof.title">Proof for sign-off</text>
  <text key="proof.line">Each page shows a screen as visitors will see it. Beside it stand its texts, each under the key that names it in the content.</text>
  <text key="proof.name">Approved by</text>
  <text key="proof.date">Date</text>
  <text key="proof.other-texts">Other texts: shown at other moments, only spoken, or printed</text>
  <text key="school.throw">Throw</text>
  <text key="school.ways">Ways in 16</text>
  <text key="school.tally">My throws</text>
  <text key="school.expected">On average</text>

  <!-- For staff. Only English and Spanish need these. -->
  <text key="staff.pin.title">Staff</text>
  <text key="staff.pin.line">Enter the PIN.</text>
  <text key="staff.pin.wrong">That is not the PIN.</text>
  <text key="staff.pin.wait">Too many tries. Wait {value} s.</text>
  <text key="staff.pin.none">No PIN has been set. A technician sets one with: senet pin</text>
  <text key="staff.pin.erase">Erase</text>
  <text key="staff.pin.enter">Enter</text>
  <text key="staff.page.status">Status</text>
  <text key="staff.page.visitors">Visitors</text>
  <text key="staff.page.rules">Rules</text>
  <text key="staff.page.screen">Screen</text>
  <text key="staff.page.statistics">Statistics</text>
  <text key="staff.page.content">Content</text>
  <text key="staff.page.studio">Studio</text>
  <text key="staff.close">Close</text>
  <text key="staff.restart">Restart</text>
  <text key="staff.exit">Exit</text>
  <text key="staff.sure">Touch again</text>
  <text key="staff.fact.version">Version: {value}</text>
  <text key="staff.fact.uptime">Running for: {value} h</text>
  <text key="staff.fact.screen">Screen: {value}</text>
  <text key="staff.fact.disk">Free on the disk: {value} MB</text>
  <text key="staff.fact.content.given">Content: the folder {value}</text>
  <text key="staff.fact.content.imported">Content: imported</text>
  <text key="staff.fact.content.last-good">Content: the last good version</text>
  <text key="staff.fact.content.shipped">Content: as shipped</text>
  <text key="staff.no-problems">No problems.</text>
  <text key="staff.problems">Problems: {value}</text>
  <text key="staff.language">Default language</text>
  <text key="staff.volume">Highest volume</text>
  <text key="staff.idle">Idle time in menus</text>
  <text key="staff.idle-playing">Idle time in a game</text>
  <text key="staff.seconds">{value} s</text>
  <text key="staff.minutes">{value} min</text>
  <text key="staff.less">Less</text>
  <text key="staff.more">More</text>
  <text key="staff.thrower">Throw with</text>
  <text key="staff.sticks">Sticks</text>
  <text key="staff.die">A die</text>
  <text key="staff.bear-off">Pieces pass the gate</text>
  <text key="staff.last-row">From the last row</text>
  <text key="staff.any-time">At any time</text>
  <text key="staff.limit">Time limit</text>
  <text key="staff.no-limit">None</text>
  <text key="staff.formats">Games on offer</text>
  <text key="staff.reset">Reset settings</text>
  <text key="staff.rotation">Rotation</text>
  <text key="staff.touch-test">Touch test</text>
  <text key="staff.touch-test.line">Touch anywhere, with several fingers. A ring should appear under each.</text>
  <text key="staff.keypad">Keypad</text>
  <text key="staff.learn-keys">Learn the keys</text>
  <text key="staff.forget-keys">Forget the keys</text>
  <text key="staff.press.previous">Press the key for PREVIOUS.</text>
  <text key="staff.press.next">Press the key for NEXT.</text>
  <text key="staff.press.select">Press the key for SELECT.</text>
  <text key="staff.keys">Keys: {value}</text>
  <text key="staff.chart.sessions">Sessions a day</text>
  <text key="staff.chart.seconds">Seconds a session</text>
  <text key="staff.chart.language">Languages</text>
  <text key="staff.chart.lesson-started">Lessons started</text>
  <text key="staff.chart.lesson-finished">Lessons finished</text>
  <text key="staff.chart.lesson-left">Where lessons are left</text>
  <text key="staff.chart.match-ended">Games and results</text>
  <text key="staff.chart.access">Access features</text>
  <text key="staff.chart.empty">Nothing has been counted yet.</text>
  <text key="staff.chart.puzzle-solved">Puzzles solved</text>
  <text key="staff.chart.card-opened">Cards opened</text>
  <text key="staff.import">Import {value}</text>
  <text key="staff.import.none">Plug in a USB stick that holds a content folder, or put one in the inbox.</text>
  <text key="staff.export">Export to {value}</text>
  <text key="staff.go-back">Go back to an earlier edition</text>
  <text key="staff.editions">Touch a date twice to show that edition again. The one on show now is kept.</text>
  <text key="staff.editions.close">Keep this edition</text>
  <text key="staff.edition.current">On show: {value}</text>
  <text key="staff.edition.first">Original content</text>
  <text key="staff.edition.original">The content from before any import.</text>
  <text key="staff.edition.back">Went back to the edition of {value}.</text>
  <text key="staff.edition.unknown">No changes are on record.</text>
  <text key="staff.change.added">Added: {value}.</text>
  <text key="staff.change.changed">Changed: {value}.</text>
  <text key="staff.change.removed">Removed: {value}.</text>
  <text key="staff.change.more"><one>And {count} more change.</one><other>And {count} more changes.</other></text>
  <text key="staff.change.named">“{value}”</text>
  <text key="staff.change.settings">the settings</text>
  <text key="staff.change.theme">the colours</text>
  <text key="staff.change.order">the order</text>
  <text key="staff.change.puzzle">a puzzle</text>
  <text key="staff.change.translation">the texts in {value}</text>
  <text key="staff.waiting">New content is waiting in the studio</text>
  <text key="staff.waiting.lessons">New lessons, not on show yet: {value}</text>
  <text key="staff.waiting.puzzles">New puzzles, not on show yet: {value}</text>
  <text key="staff.waiting.cards">New cards, not on show yet: {value}</text>
  <text key="staff.waiting.languages">New languages, not on show yet: {value}</text>
  <text key="staff.working">Working…</text>
  <text key="staff.working.on">Working… {done} of {total}</text>
  <text key="staff.outcome.imported">The content was imported.</text>
  <text key="staff.outcome.refused">The content was refused. Nothing has changed.</text>
  <text key="staff.outcome.went-back">That edition is back.</text>
  <text key="staff.outcome.exported">Exported. The stick can be pulled out.</text>
  <text key="staff.outcome.failed">That did not work.</text>
  <text key="staff.outcome.not-saved">The setting is in force, but could not be saved.</text>
  <text key="staff.problems.title">The last good content is still shown</text>
  <text key="staff.report-lines">The report has {value} lines. The most important come first.</text>
  <text key="staff.period.all">All time</text>
  <text key="staff.period.week">Last 7 days</text>
  <text key="staff.period.thirty-days">Last 30 days</text>
  <text key="staff.period.this-month">This month</text>
  <text key="staff.period.last-month">Last month</text>
  <text key="staff.period.last-quarter">Last quarter</text>
  <text key="staff.period.this-year">This year</text>
  <text key="staff.period.last-year">Last year</text>
  <text key="staff.export-report">Export the report</text>
  <text key="staff.export-proof">Export the proofs</text>
  <text key="staff.studio.line">The studio edits the exhibit from a browser on the same network. Visitors see nothing until you publish.</text>
  <text key="staff.studio.open">Open the studio</text>
  <text key="staff.studio.close">Close the studio</text>
  <text key="staff.studio.address">In a browser, go to</text>
  <text key="staff.studio.code">Access code</text>
  <text key="staff.studio.warning">The browser will warn that the connection is not private, because this kiosk made its own certificate. View the certificate there, and go on only if its SHA-256 fingerprint is this one:</text>
  <text key="staff.studio.stays">It stays open when you leave this screen, and closes after an hour unused.</text>

  <!-- Shared by several lessons -->
  <text key="lesson.try-blocked">That cone was free to move. Now try the one that the hand points to.</text>

  <!-- Lesson: tour -->
  <text key="lesson.tour.title">Senet in one minute</text>
  <text key="lesson.tour.short">Start here</text>
  <text key="lesson.tour.goal">Race your ivory cones through the gate. Throw the sticks!</text>
  <text key="lesson.tour.goal.success">Count the pale sides: one, two, three steps!</text>
  <text key="lesson.tour.capture">Land on the dark spool!</text>
  <text key="lesson.tour.capture.success">Captured! You swap places.</text>
  <text key="lesson.tour.water">Throw, and see what the water on 27 does.</text>
  <text key="lesson.tour.water.success">Splash! The water sends you back to 15.</text>
  <text key="lesson.tour.pair">Throw, and put your cones side by side.</text>
  <text key="lesson.tour.pair.success">A pair! Nobody can capture them.</text>
  <text key="lesson.tour.leap">Throw again, and land on 26.</text>
  <text key="lesson.tour.leap.success">From 26 you leap over the water!</text>
  <text key="lesson.tour.gate">One step to go. Throw, and pass the gate!</text>
  <text key="lesson.tour.gate.success">Through! The game is from ancient Egypt. Its rules were lost, so these are modern.</text>

  <!-- Lesson: setup -->
  <text key="lesson.setup.title">Starting a game</text>
  <text key="lesson.setup.short">Setting up</text>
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
  <text key="lesson.path.2.success">The last row leads to the gate. You may never choose to move backwards.</text>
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
  <text key="lesson.lost-turn.1">Your cones are near the gate. Throw, and see if one can move.</text>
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
  <text key="lesson.happiness.2">From 30, a 1 takes you through the gate. Throw and move!</text>
  <text key="lesson.happiness.2.success">Through, and dry!</text>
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
  <text key="lesson.three-truths.2">Three birds, three steps to the gate. Throw a 3 and leave!</text>
  <text key="lesson.three-truths.2.success">Through with a 3!</text>
  <text key="lesson.three-truths.3">You threw only a 2. You can still walk on. Move your cone.</text>
  <text key="lesson.three-truths.3.success">From 28, a 1 takes you to 29 and a 2 takes you to 30.</text>
  <text key="lesson.three-truths.4">This house gives no shelter. Capture the spool before it leaves!</text>
  <text key="lesson.three-truths.4.success">Just in time! Take care: it can happen to you too.</text>
  <text key="lesson.three-truths.5">You threw a 3. Take a cone through the gate.</text>
  <text key="lesson.three-truths.5.success">Three truths, three steps, and through!</text>
  <text key="lesson.three-truths.5.retry">That cone is still on the board. Look for the house with three birds.</text>

  <!-- Lesson: re-atoum -->
  <text key="lesson.re-atoum.title">The House of Re-Atoum</text>
  <text key="lesson.re-atoum.short">Re-Atoum</text>
  <text key="lesson.re-atoum.1">A spool is in the House of Re-Atoum, on 29. Try to capture it with the cone on 25.</text>
  <text key="lesson.re-atoum.1.success">You cannot! A piece in this house is safe, even alone.</text>
  <text key="lesson.re-atoum.2">Now your cone is there, two steps from the gate. Throw, and take it through.</text>
  <text key="lesson.re-atoum.2.success">From 29, you leave with a 2.</text>
  <text key="lesson.re-atoum.3">With a 1, your cone steps on to 30. Move it.</text>
  <text key="lesson.re-atoum.3.success">Closer to the gate, but the house no longer protects you.</text>
  <text key="lesson.re-atoum.4">Spools are close! Use this 1 to move a cone where nothing can capture it.</text>
  <text key="lesson.re-atoum.4.success">Safe in the House of Re-Atoum!</text>
  <text key="lesson.re-atoum.4.retry">That cone could still be captured. Which one can reach 29?</text>

  <!-- Lesson: bearing-off -->
  <text key="lesson.bearing-off.title">Through the gate</text>
  <text key="lesson.bearing-off.short">The gate</text>
  <text key="lesson.bearing-off.too-soon">You threw a 3. Try to take the cone on 28 through the gate.</text>
  <text key="lesson.bearing-off.too-soon.success">Not yet! First, all your cones must be on the last row.</text>
  <text key="lesson.bearing-off.last-row">Bring your back cone to the last row. Then throw again and take the other through.</text>
  <text key="lesson.bearing-off.last-row.success">Through! If a cone is sent back off the last row, the others must wait for it again.</text>
  <text key="lesson.bearing-off.any-row">You threw a 3. Take the cone on 28 through the gate.</text>
  <text key="lesson.bearing-off.any-row.success">Through! It does not have to wait for your other cones.</text>
  <text key="lesson.bearing-off.exact">Try to take the cone on 29 through the gate with this 3.</text>
  <text key="lesson.bearing-off.exact.success">Too far! There are only three ways through: 3 from 28, 2 from 29, 1 from 30.</text>
  <text key="lesson.bearing-off.thirty">Go straight to 30 with this 6. Then throw a 1 and pass the gate.</text>
  <text key="lesson.bearing-off.thirty.success">One more! The first side with all its pieces through the gate wins.</text>
  <text key="lesson.bearing-off.win">Two cones left! Your throws will be 1, 1 and 3. Take both through to win.</text>
  <text key="lesson.bearing-off.win.success">All five are through. You win!</text>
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
  <text key="lesson.time-limit.more-home">Time is up! The side with more through the gate wins. Take one through with your last move.</text>
  <text key="lesson.time-limit.more-home.success">One through against none. You win!</text>
  <text key="lesson.time-limit.totals">Same number through? Add up each side’s squares: the higher total wins. Touch a piece of the winning side.</text>
  <text key="lesson.time-limit.totals.success">Yes, 14 beats 12. Equal totals would be a draw.</text>
  <text key="lesson.time-limit.totals.retry">The cones have 2 and 10. The spools have 6 and 8. Which adds up to more?</text>
  <text key="lesson.time-limit.last-move">Last move! Your squares add up to 14, the spools’ to 19. Find the move that wins.</text>
  <text key="lesson.time-limit.last-move.success">17 against 16. Your capture wins the game!</text>
  <text key="lesson.time-limit.last-move.retry">17 against 19 is not enough. Can you send a spool back too?</text>
  <text key="lesson.time-limit.no-clock">There is no clock here, so think as long as you like. Throw and move.</text>
  <text key="lesson.time-limit.no-clock.success">The game goes on until one side has all its pieces through the gate.</text>
  <text key="lesson.time-limit.catch-up">The last spool is one step from winning. It is not too late: land on 26 and capture it!</text>
  <text key="lesson.time-limit.catch-up.success">You are back in the race!</text>
  <text key="lesson.time-limit.finish">Finish the game! Your throws will be 1, 1 and 2. Take both cones through.</text>
  <text key="lesson.time-limit.finish.success">All through. You win!</text>
  <text key="lesson.time-limit.finish.retry">Keep the cone on 29 for the 2. Start with the other.</text>
  <text key="lesson.chapter.setting-out">Setting out</text>
  <text key="lesson.chapter.rivals">Rivals</text>
  <text key="lesson.chapter.houses">The houses</text>
  <text key="lesson.chapter.gate">The gate</text>
  <text key="lesson.chapter.other-ways">Other ways to play</text>

  <!-- Card: age -->
  <text key="card.age.title">A very old game</text>
  <text key="card.age.text" spoken="Broken boards from about 5,000 years ago were probably made for Senet. The first certain picture of the game is in the Egyptian tomb of Hesy-Ra, around 2600 B C E. People went on playing it for at least 2,000 years.">Broken boards from about 5,000 years ago were probably made for Senet. The first certain picture of the game is in the Egyptian tomb of Hesy-Ra, around 2600 BCE. People went on playing it for at least 2,000 years.</text>
  <text key="card.age.picture">Fragments of game boards lie deep in the ground, below the pyramids.</text>
  <text key="card.age.fragments.title">Broken boards</text>
  <text key="card.age.fragments.text">Bits of boards survive from Egypt’s very first dynasty of kings. They were probably for Senet.</text>
  <text key="card.age.signs.title">A later board</text>
  <text key="card.age.signs.text">The signs on the squares changed over time. In those of later boards, scholars see religious meanings.</text>

  <!-- Card: name -->
  <text key="card.name.title">A name in hieroglyphs</text>
  <text key="card.name.text">Senet means “passing”. Here is one way that the Egyptians wrote the name, with four hieroglyphs. Look at the last sign, on the right: it is a picture of the game board itself.</text>
  <text key="card.name.picture">Four hieroglyphs: a door bolt, water, a loaf and a game board.</text>
  <text key="card.name.sounds.title">Three sounds</text>
  <text key="card.name.sounds.text">The door bolt is Z, the water is N and the loaf is T. Hieroglyphs leave out the vowels.</text>
  <text key="card.name.board.title">The board</text>
  <text key="card.name.board.text">This sign is a picture of the game. The Egyptians did not always spell the name in the same way.</text>

  <!-- Card: tutankhamun -->
  <text key="card.tutankhamun.title">Tutankhamun’s boards</text>
  <text key="card.tutankhamun.text" spoken="King Tutankhamun was buried with four Senet boards, or more if you count fragments. One is made of ivory and is only 13.5 centimetres long, about the length of a pen. When it was found, it still held ten pieces and two knucklebones.">King Tutankhamun was buried with four Senet boards, or more if you count fragments. One is made of ivory and is only 13.5 cm long, about the length of a pen. When it was found, it still held ten pieces and two knucklebones.</text>
  <text key="card.tutankhamun.picture">An ivory board as long as a pen, with ten pieces and two knucklebones. Behind it are a golden mask and three more boards.</text>
  <text key="card.tutankhamun.board.title">A tiny board</text>
  <text key="card.tutankhamun.board.text">The real one is about 4 centimetres wide, and less than 3 high. You could hold it in one hand.</text>
  <text key="card.tutankhamun.others.title">Not only for kings</text>
  <text key="card.tutankhamun.others.text">His tomb held three more boards. But Senet was not only for kings: it seems that rich and poor played it.</text>

  <!-- Card: nefertari -->
  <text key="card.nefertari.title">Queen Nefertari plays</text>
  <text key="card.nefertari.text" spoken="Nefertari was the queen of Ramesses the Second, more than 3,200 years ago. A painting in her tomb shows her playing Senet, but we see nobody on the other side of the board. Who is her opponent? We can only guess. What do you think?">Nefertari was the queen of Ramesses II, more than 3,200 years ago. A painting in her tomb shows her playing Senet, but we see nobody on the other side of the board. Who is her opponent? We can only guess. What do you think?</text>
  <text key="card.nefertari.picture">A queen sits at a Senet board. Nobody sits opposite.</text>
  <text key="card.nefertari.queen.title">In her tomb</text>
  <text key="card.nefertari.queen.text">Beside the real painting is chapter 17 of the Book of the Dead. It lets the dead take any shape, and play Senet.</text>
  <text key="card.nefertari.rival.title">Nobody there</text>
  <text key="card.nefertari.rival.text">The painting shows no opponent. The heading of the chapter beside it names none either.</text>

  <!-- Card: afterlife -->
  <text key="card.afterlife.title">A journey to the afterlife</text>
  <text key="card.afterlife.text">At first, Senet was a pastime. Later it came to stand for the soul’s journey through the afterlife, perhaps by 3,500 years ago: experts still debate when. In chapter 17 of the Book of the Dead, the dead person plays Senet.</text>
  <text key="card.afterlife.picture">A path of squares winds through the night, with a boat and a bird that has a human head.</text>
  <text key="card.afterlife.ba.title">The ba</text>
  <text key="card.afterlife.ba.text">The Egyptians believed that this part of the soul could leave the tomb and come back. They drew it as a bird with a human head.</text>
  <text key="card.afterlife.sun.title">The sun god Re</text>
  <text key="card.afterlife.sun.text">Some scholars think that finishing the game meant passing safely through the underworld, to join the sun god Re.</text>

  <!-- Card: sticks -->
  <text key="card.sticks.title">Sticks and knucklebones</text>
  <text key="card.sticks.text">To find out how far to move, players threw sticks or small bones called knucklebones. Tutankhamun’s tomb held four throwing sticks, with dark ebony on one face and pale ivory on the other. Our sticks have a dark side and a pale side too.</text>
  <text key="card.sticks.picture">Four throwing sticks, pale or dark, and two knucklebones.</text>
  <text key="card.sticks.count.title">How far to move?</text>
  <text key="card.sticks.count.text">Nobody knows how the Egyptians counted a throw, because their rules are lost. Our way of counting is a modern guess.</text>
  <text key="card.sticks.bones.title">Knucklebones</text>
  <text key="card.sticks.bones.text">Players could throw these small bones instead of sticks. One ancient set has two that are made of ivory.</text>

  <!-- Card: pieces -->
  <text key="card.pieces.title">Cones and spools</text>
  <text key="card.pieces.text">Two players raced over three rows of ten squares. Usually one had pieces shaped like cones and the other like spools, five or seven each. The Egyptians are said to have called the pieces “ibau”, which means “dancers”.</text>
  <text key="card.pieces.picture">Pointed cones and flat-topped spools.</text>
  <text key="card.pieces.cone.title">Tiny pieces</text>
  <text key="card.pieces.cone.text">In one ancient set of ivory, the cones are less than 3 centimetres high, and the spools less than 2.</text>
  <text key="card.pieces.board.title">The board</text>
  <text key="card.pieces.board.text">Boards were made of wood, ivory or faience. One wooden game box is 47 centimetres long.</text>

  <!-- Card: animals -->
  <text key="card.animals.title">The lion and the gazelle</text>
  <text key="card.animals.text">On a papyrus about 3,000 years old, a lion plays a board game with a gazelle, or perhaps an antelope. Is it Senet? It may be, but the British Museum, which keeps the papyrus, just calls it a board game. Would you dare to beat a lion?</text>
  <text key="card.animals.picture">A lion and a gazelle face each other across a board.</text>
  <text key="card.animals.boast.title">Players boasted</text>
  <text key="card.animals.boast.text">In one tomb, words beside two people at a game tell what they say. One boasts of his luck. The other says that he speaks too soon!</text>
  <text key="card.animals.hurry.title">Your move!</text>
  <text key="card.animals.hurry.text">In a tomb at Giza, about 4,400 years old, one player tells the other to get on and move.</text>

  <!-- Card: houses -->
  <text key="card.houses.title">Squares with signs</text>
  <text key="card.houses.text">The last squares had signs, which changed over time. Square 26 said “good”. Square 27 had an X, and later water. Then came three marks and two: strokes, or birds, men or gods. The names that we use are modern, but some echo ancient ones.</text>
  <text key="card.houses.picture">Squares 26 to 30 of two boards. The older has simple marks, and the later has pictures.</text>
  <text key="card.houses.good.title">Good</text>
  <text key="card.houses.good.text">This sign is read “nefer”, which means “good”. It shows a heart and a windpipe.</text>
  <text key="card.houses.water.title">The water</text>
  <text key="card.houses.water.text">First an X, and later waves. They may stand for water that the soul met on its journey.</text>
  <text key="card.houses.falcon.title">Horus</text>
  <text key="card.houses.falcon.text">Square 30 was blank at first. Later came Horus, the falcon god of the sky. The sun and the moon were his eyes.</text>

  <!-- Card: lost-rules -->
  <text key="card.lost-rules.title">The rules are lost</text>
  <text key="card.lost-rules.text">Nobody knows how the ancient Egyptians really played Senet: their rules are lost. Several researchers have tried to work them out, and each found a different answer. The game you play here is a modern adaptation of the rules that Timothy Kendall suggested in the late 1970s.</text>
  <text key="card.lost-rules.picture">A Senet board and a big question mark.</text>
  <text key="card.lost-rules.known.title">What we know</text>
  <text key="card.lost-rules.known.text">Two players raced over three rows of ten squares, throwing sticks or knucklebones.</text>
  <text key="card.lost-rules.guessed.title">What we guess</text>
  <text key="card.lost-rules.guessed.text">One researcher’s rules give each player five pieces. Another’s give seven, and another’s ten.</text>

  <!-- The lengths of match -->
  <text key="format.sprint">Sprint</text>
  <text key="format.quick">Quick</text>
  <text key="format.full">Full game</text>

  <!-- The opponents -->
  <text key="rival.apprentice.name">The Apprentice</text>
  <text key="rival.apprentice.face">A young pupil, who is learning to write.</text>
  <text key="rival.apprentice.greeting">I am still learning too. Let's play!</text>
  <text key="rival.apprentice.captures">Oh! I caught one!</text>
  <text key="rival.apprentice.captures-again">Another one! Wait till I tell my teacher.</text>
  <text key="rival.apprentice.captured">Oops! I did not see that coming.</text>
  <text key="rival.apprentice.captured-again">Again! Will you teach me that?</text>
  <text key="rival.apprentice.sinks">Splash! Now my sandals are wet.</text>
  <text key="rival.apprentice.sees-sink">That happens to me all the time!</text>
  <text key="rival.apprentice.leaps">Wheee! Right over the water!</text>
  <text key="rival.apprentice.sees-leap">Wow, what a leap!</text>
  <text key="rival.apprentice.builds">Look, I built a wall!</text>
  <text key="rival.apprentice.sees-wall">A wall! How do I get past that?</text>
  <text key="rival.apprentice.passes">I did it! I found the gate!</text>
  <text key="rival.apprentice.sees-pass">Through the gate already? Wait for me!</text>
  <text key="rival.apprentice.stuck">I counted twice. I cannot move!</text>
  <text key="rival.apprentice.sees-stuck">Never mind. Your next throw may be better!</text>
  <text key="rival.apprentice.wins">I won? That was fun! Again?</text>
  <text key="rival.apprentice.loses">You are good! I learnt a lot.</text>
  <text key="rival.apprentice.draws">We are just as good as each other!</text>
  <text key="rival.scribe.name">The Scribe</text>
  <text key="rival.scribe.face">A scribe, with a reed brush behind one ear.</text>
  <text key="rival.scribe.greeting">My ink is ready. Shall we begin?</text>
  <text key="rival.scribe.captures">Just as I counted. Pardon me!</text>
  <text key="rival.scribe.captures-again">One more for my notes.</text>
  <text key="rival.scribe.captured">Clever. I shall write that down.</text>
  <text key="rival.scribe.captured-again">Hmm. I must correct that in red.</text>
  <text key="rival.scribe.sinks">Oh, my papyrus is soaked!</text>
  <text key="rival.scribe.sees-sink">A fresh page. The story is not over.</text>
  <text key="rival.scribe.leaps">Twenty-six, exactly. How neat!</text>
  <text key="rival.scribe.sees-leap">Beautifully counted!</text>
  <text key="rival.scribe.builds">Three in a row, as straight as my writing.</text>
  <text key="rival.scribe.sees-wall">A fine wall. I must think.</text>
  <text key="rival.scribe.passes">One through the gate. Duly noted.</text>
  <text key="rival.scribe.sees-pass">Through the gate! That deserves my best ink.</text>
  <text key="rival.scribe.stuck">No move. I leave this line blank.</text>
  <text key="rival.scribe.sees-stuck">Patience. Every story has a pause.</text>
  <text key="rival.scribe.wins">A game worth writing down. One more?</text>
  <text key="rival.scribe.loses">Well played, my friend. Safe journey!</text>
  <text key="rival.scribe.draws">I added it up twice. We are level!</text>
  <text key="rival.pharaoh.name">The Pharaoh</text>
  <text key="rival.pharaoh.face">A king, in a striped headdress.</text>
  <text key="rival.pharaoh.greeting">Welcome to my palace. You may begin.</text>
  <text key="rival.pharaoh.captures">Make way for the king, if you please.</text>
  <text key="rival.pharaoh.captures-again">This square pleases me too.</text>
  <text key="rival.pharaoh.captured">Bold! Few would dare.</text>
  <text key="rival.pharaoh.captured-again">Twice! You would make a fine general.</text>
  <text key="rival.pharaoh.sinks">The river does not bow, even to me.</text>
  <text key="rival.pharaoh.sees-sink">Courage. The sun always rises again.</text>
  <text key="rival.pharaoh.leaps">I fly like the falcon!</text>
  <text key="rival.pharaoh.sees-leap">A leap fit for a king!</text>
  <text key="rival.pharaoh.builds">Behold my great wall.</text>
  <text key="rival.pharaoh.sees-wall">You build like my best architect.</text>
  <text key="rival.pharaoh.passes">The gate opens for its king.</text>
  <text key="rival.pharaoh.sees-pass">Pass, traveller. You have earned it.</text>
  <text key="rival.pharaoh.stuck">Even a king must wait.</text>
  <text key="rival.pharaoh.sees-stuck">Rest a moment. Your time will come.</text>
  <text key="rival.pharaoh.wins">You played bravely. My door is always open.</text>
  <text key="rival.pharaoh.loses">I bow to you. The crown is yours!</text>
  <text key="rival.pharaoh.draws">Today we share the throne.</text>

  <!-- The headings of the rules -->
  <text key="rules.goal">How to win</text>
  <text key="rules.throwing">Throwing</text>
  <text key="rules.moving">Moving</text>
  <text key="rules.rivals">Rivals</text>
  <text key="rules.houses">The houses</text>
  <text key="rules.gate">The gate</text>
  <text key="rules.time">Time</text>

  <!-- Puzzles -->
  <text key="puzzles.title">Puzzles</text>
  <text key="puzzles.line">Find the best move. The gold one is next.</text>
  <text key="puzzle.number">Puzzle {number}</text>
  <text key="puzzle.title">{number}. {theme}</text>
  <text key="puzzle.task">You threw a {count}. Which cone is best to move?</text>
  <text key="puzzle.own-rules">Puzzles use the standard rules.</text>
  <text key="puzzle.theme.water">Keep dry</text>
  <text key="puzzle.theme.happiness">The leap</text>
  <text key="puzzle.theme.capture">Capture</text>
  <text key="puzzle.theme.pair">Safe together</text>
  <text key="puzzle.theme.barrier">The barrier</text>
  <text key="puzzle.theme.gate">The gate</text>
  <text key="puzzle.tip.water">That comes too near the water. Try another cone.</text>
  <text key="puzzle.tip.happiness">That misses the leap from 26. Try again!</text>
  <text key="puzzle.tip.capture">That lets a lone spool get away. Try again!</text>
  <text key="puzzle.tip.pair">Cones are safer side by side. Try again!</text>
  <text key="puzzle.tip.barrier">Three in a row would stop the spools. Try again!</text>
  <text key="puzzle.tip.gate">Another move does more to get you through the gate. Try again!</text>
  <text key="puzzle.wrong.water">Splash! That cone goes all the way back. Try again!</text>
  <text key="puzzle.wrong.exposed">Now a spool could capture your cone on {to}. Try again!</text>
  <text key="puzzle.retry.title">One more try</text>
  <text key="puzzle.retry.task">Here the cone on {from} moved. Now try the one on {to}.</text>
  <text key="way.museum.name">Our game</text>
  <text key="way.kendall.name">After Timothy Kendall, 1978</text>
  <text key="way.kendall.short">After Kendall</text>
  <text key="way.kendall.rule.2.reading">Cones have the odd squares and throw first. Shorter games start with fewer pieces.</text>
  <text key="way.kendall.rule.3">Any piece may make the first move.</text>
  <text key="way.kendall.rule.4">Throw four sticks and count the pale sides. All dark is a 5. After 1, 4 or 5, throw again.</text>
  <text key="way.kendall.rule.5">A die can replace the sticks. Its 6 does not count.</text>
  <text key="way.kendall.rule.5.reading">If you get a 6, roll once more. A 1, 4 or 5 still earns another roll.</text>
  <text key="way.kendall.rule.7">If no piece can go forwards, one on 1 to 26 goes back by the throw. It may capture.</text>
  <text key="way.kendall.rule.11">A piece passes the gate from 26, 28, 29 or 30 by the exact throw, wherever your others are.</text>
  <text key="way.kendall.rule.13">Every piece must stop on 26, the House of Happiness. From there, a 5 passes the gate.</text>
  <text key="way.kendall.rule.15">A piece on 28, 29 or 30 can only pass the gate: with a 3, a 2 or a 1.</text>
  <text key="way.kendall.rule.16">No house is safe. A piece alone can be captured even on 29.</text>
  <text key="way.kendall.rule.17.reading">This is a form with five pieces. Kendall's own booklet has seven, and no barriers.</text>
  <text key="way.kendall.house.26">Every piece must stop here. From here, a 5 takes it through the gate.</text>
  <text key="way.kendall.house.28">A piece waits here for a 3, which takes it through the gate. Alone, it can be captured.</text>
  <text key="way.kendall.house.29">A piece waits here for a 2, which takes it through the gate. Alone, it can be captured.</text>
  <text key="way.kendall.house.30">A piece waits here for a 1, which takes it through the gate. Alone, it can be captured.</text>
  <text key="way.jequier.name">After Gustave Jéquier, 1930</text>
  <text key="way.jequier.short">After Jéquier</text>
  <text key="way.jequier.rule.3.reading">This replaces throwing for a 1 to begin. It holds for each side's first throw, if that piece is there and can move.</text>
  <text key="way.jequier.rule.7">If no piece can go forwards, one goes back by the throw, to an empty square.</text>
  <text key="way.jequier.rule.8">Land on a rival to capture it. It goes to the lowest empty square, which may be the one you left.</text>
  <text key="way.jequier.rule.11">Once all your pieces are on 21 to 30, any throw that goes past 30 takes one through the gate.</text>
  <text key="way.jequier.rule.12">In these rules 15, the House of Rebirth, is an ordinary square.</text>
  <text key="way.jequier.rule.13">On 26, the House of Happiness, a piece cannot be captured. You may pass it.</text>
  <text key="way.jequier.rule.14">27, the House of Water, sends a piece back to the lowest empty square.</text>
  <text key="way.jequier.rule.14.reading">That is so after a move backwards too.</text>
  <text key="way.jequier.rule.15">On 28 and 29 a piece cannot be captured. It moves as from any other square.</text>
  <text key="way.jequier.rule.16">On 30, the last square, a piece cannot be captured.</text>
  <text key="way.jequier.rule.16.reading">Our source says square 20. We read that as 30.</text>
  <text key="way.jequier.rule.17.reading">Jéquier also gave the winner points. We leave them out.</text>
  <text key="way.jequier.house.safe">Nobody can capture your piece here.</text>
  <text key="way.jequier.house.last">Nobody can capture your piece here. Once all yours are on the last row, any throw past 30 passes the gate.</text>
  <text key="way.rule.6.reading">If you can move you must, even into the water.</text>
  <text key="way.rule.7.reading">No piece goes back past square 1 or over a barrier. If none can go back either, the turn is lost.</text>
  <text key="menu.home">Home</text>
</language>
