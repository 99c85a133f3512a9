<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-translated from the English. It wants a native speaker's reading. -->
<language version="1" tag="fr" name="Français" direction="ltr" order="3">
  <!-- Title and attract loop -->
  <text key="title.name" spoken="Sénète">SENET</text>
  <text key="title.line">Le jeu du passage, venu de l’Égypte ancienne</text>
  <text key="title.note">Un jeu ancien, des règles modernes</text>
  <text key="attract.touch">Touche pour jouer</text>
  <text key="attract.length"><one>Durée : {count} minute</one><other>Durée : {count} minutes</other></text>
  <text key="attract.invite"><one>Joue en français : {count} minute</one><other>Joue en français : {count} minutes</other></text>

  <!-- The bar of buttons: one short word each -->
  <text key="bar.home">Menu</text>
  <text key="bar.language">Langue</text>
  <text key="bar.access">Accessibilité</text>
  <text key="bar.back">Retour</text>
  <text key="bar.next">Suivant</text>
  <text key="bar.previous">Précédent</text>
  <text key="bar.page" spoken="Page {page} sur {pages}">{page} / {pages}</text>
  <text key="bar.rules">Règles</text>
  <text key="bar.lessons">Leçons</text>
  <text key="bar.hint">Indice</text>
  <text key="bar.show">Montre-moi</text>
  <text key="bar.undo">Annuler</text>
  <text key="bar.balance">Balance</text>
  <text key="bar.describe">Plateau</text>
  <text key="bar.skip">Passer</text>
  <text key="bar.card">Objet</text>
  <text key="bar.close">Fermer</text>

  <!-- Menu -->
  <text key="home.learn">Apprendre</text>
  <text key="home.learn.line">Commence ici</text>
  <text key="home.play">Jouer</text>
  <text key="home.play.line">En solo ou entre amis</text>
  <text key="home.explore">Explorer</text>
  <text key="home.explore.line">L’histoire du jeu</text>
  <text key="home.puzzles.line">Trouve le bon coup</text>

  <!-- Choosing a match -->
  <text key="setup.title">Choisis ta partie</text>
  <text key="setup.line">Ou touche simplement Commencer.</text>
  <text key="setup.start">Commencer</text>
  <text key="setup.ask.format">Quelle durée ?</text>
  <text key="setup.ask.opponent">Contre qui ?</text>
  <text key="setup.ask.level">Quel niveau ?</text>
  <text key="setup.ask.thrower">Lancer quoi ?</text>
  <text key="setup.minutes"><one>{count} minute</one><other>{count} minutes</other></text>
  <text key="setup.computer">Ordinateur</text>
  <text key="setup.computer.line">1 joueur</text>
  <text key="setup.friend">Un ami</text>
  <text key="setup.friend.line">2 joueurs</text>
  <text key="setup.pairs">En équipes</text>
  <text key="setup.pairs.line">4 joueurs</text>
  <text key="setup.apprentice">Apprenti</text>
  <text key="setup.apprentice.line">Facile</text>
  <text key="setup.scribe">Scribe</text>
  <text key="setup.scribe.line">Moyen</text>
  <text key="setup.pharaoh">Pharaon</text>
  <text key="setup.pharaoh.line">Difficile</text>
  <text key="setup.sticks">Bâtonnets</text>
  <text key="setup.die">Un dé</text>
  <text key="setup.real">Des vrais</text>
  <text key="setup.real.line">Tu lances</text>

  <!-- In a match -->
  <text key="match.cones">Cônes</text>
  <text key="match.spools">Bobines</text>
  <text key="match.you">Toi</text>
  <text key="match.your-turn">À toi</text>
  <text key="match.waiting">En attente</text>
  <text key="match.partner">Joueur {number}</text>
  <text key="match.score">Porte franchie : {home}/{pieces}</text>
  <text key="match.minutes" spoken="Minutes restantes : {count}">{count} min</text>
  <text key="match.throw">Lancer</text>
  <text key="match.through">Ont franchi la porte</text>
  <text key="match.ahead">Qui est en tête</text>

  <!-- What to do now: one line -->
  <text key="cue.throw.you.sticks">À toi ! Touche les bâtonnets pour les lancer.</text>
  <text key="cue.throw.you.die">À toi ! Touche le dé pour le lancer.</text>
  <text key="cue.throw.cones.sticks">Aux cônes de jouer ! Touche les bâtonnets.</text>
  <text key="cue.throw.cones.die">Aux cônes de jouer ! Touche le dé.</text>
  <text key="cue.throw.spools.sticks">Aux bobines de jouer ! Touche les bâtonnets.</text>
  <text key="cue.throw.spools.die">Aux bobines de jouer ! Touche le dé.</text>
  <text key="cue.again.sticks">Tu relances ! Touche les bâtonnets.</text>
  <text key="cue.again.die">Tu relances ! Touche le dé.</text>
  <text key="cue.again.computer.named">{name} relance.</text>
  <text key="cue.enter.sticks">Lance tes bâtonnets, puis touche le nombre. Tout sombre fait 6.</text>
  <text key="cue.enter.die">Lance ton dé, puis touche le nombre.</text>
  <text key="cue.enter.sticks-counting">Lance tes bâtonnets, puis touche le nombre. Tout sombre fait {count}.</text>
  <text key="cue.enter-for-computer.sticks">Lance les bâtonnets pour l’ordinateur, puis touche le nombre.</text>
  <text key="cue.enter-for-computer.die">Lance le dé pour l’ordinateur, puis touche le nombre.</text>
  <text key="cue.throwing.you">Combien vas-tu faire ?</text>
  <text key="cue.throwing.computer.named">{name} lance.</text>
  <text key="cue.throwing.cones">Les cônes lancent.</text>
  <text key="cue.throwing.spools">Les bobines lancent.</text>
  <text key="cue.threw.you">Tu as fait {count}.</text>
  <text key="cue.threw.computer.named">{name} a fait {count}.</text>
  <text key="cue.threw.cones">Les cônes ont fait {count}.</text>
  <text key="cue.threw.spools">Les bobines ont fait {count}.</text>
  <text key="cue.choose">Tu as fait {count}. Touche un pion qui brille.</text>
  <text key="cue.preview.move">Touche la case {to} pour y aller.</text>
  <text key="cue.preview.pair">Touche la case {to} pour former une paire, à l’abri.</text>
  <text key="cue.preview.barrier">Touche la case {to} pour former une barrière.</text>
  <text key="cue.preview.capture">Touche la case {to} pour capturer et échanger vos places.</text>
  <text key="cue.preview.water">De l’eau ! Touche la case 27, et le pion retourne en {to}.</text>
  <text key="cue.preview.happiness">Touche la case 26, et le pion s’envole en 30 !</text>
  <text key="cue.preview.happiness-capture">Touche la case 26 pour t’envoler jusqu’à la 30 et capturer !</text>
  <text key="cue.preview.home">Touche la porte dorée pour la franchir !</text>
  <text key="cue.preview.backwards">Aucun pion ne peut avancer. Touche la case {to} pour reculer.</text>
  <text key="cue.preview.backwards-capture">Aucun pion ne peut avancer. Touche la case {to} pour reculer et capturer.</text>
  <text key="cue.preview.capture-restarts">Touche la case {to} pour capturer ce pion et le renvoyer en arrière.</text>
  <text key="cue.watch">Regarde !</text>
  <text key="cue.next">Touche Suivant pour continuer.</text>
  <text key="cue.next-lesson">Leçon finie ! Touche Suivant pour en faire une autre.</text>
  <text key="cue.try-a-match">Essaie une partie courte contre l’ordinateur !</text>
  <text key="cue.pale.you"><one>{sides} : tu avances d’une case.</one><other>{sides} : tu avances de {count} cases.</other></text>
  <text key="cue.pale.computer.named"><one>{sides}. {name} avance d’une case.</one><other>{sides}. {name} avance de {count} cases.</other></text>
  <text key="cue.pale.cones"><one>{sides} : un cône avance d’une case.</one><other>{sides} : un cône avance de {count} cases.</other></text>
  <text key="cue.pale.spools"><one>{sides} : une bobine avance d’une case.</one><other>{sides} : une bobine avance de {count} cases.</other></text>
  <text key="cue.choose-backwards">Aucun pion ne peut avancer. Touche un pion qui brille pour reculer de {count}.</text>

  <!-- What has just happened: one line -->
  <text key="tell.capture.cones">Un cône capture une bobine ! Ils échangent leurs places.</text>
  <text key="tell.capture.spools">Une bobine capture un cône ! Ils échangent leurs places.</text>
  <text key="tell.water.cones">Plouf ! L’eau renvoie le cône en 15.</text>
  <text key="tell.water.spools">Plouf ! L’eau renvoie la bobine en 15.</text>
  <text key="tell.water-taken.cones">Plouf ! La case 15 est prise : le cône retourne en {to}.</text>
  <text key="tell.water-taken.spools">Plouf ! La case 15 est prise : la bobine retourne en {to}.</text>
  <text key="tell.happiness.cones">La Maison du Bonheur envoie le cône en 30 !</text>
  <text key="tell.happiness.spools">La Maison du Bonheur envoie la bobine en 30 !</text>
  <text key="tell.home.cones">Un cône a franchi la porte !</text>
  <text key="tell.home.spools">Une bobine a franchi la porte !</text>
  <text key="tell.pair.cones">Deux cônes côte à côte se protègent.</text>
  <text key="tell.pair.spools">Deux bobines côte à côte se protègent.</text>
  <text key="tell.barrier.cones">Les cônes font une barrière.</text>
  <text key="tell.barrier.spools">Les bobines font une barrière.</text>
  <text key="tell.barrier.you">Tes cônes font une barrière.</text>
  <text key="tell.last-row.cones">Tous les cônes sont sur la dernière rangée : leur porte s’ouvre.</text>
  <text key="tell.last-row.spools">Toutes les bobines sont sur la dernière rangée : leur porte s’ouvre.</text>
  <text key="tell.last-row.you">Tous tes cônes sont sur la dernière rangée : ta porte s’ouvre.</text>
  <text key="tell.again.cones">Avec un {count}, les cônes relancent.</text>
  <text key="tell.again.spools">Avec un {count}, les bobines relancent.</text>
  <text key="tell.again.you">Avec un {count}, tu relances.</text>
  <text key="tell.five">Le 5 ne compte pas. On relance.</text>
  <text key="tell.undo">Coup annulé. Le lancer est toujours un {count}.</text>
  <text key="tell.undo.cones">Le coup des cônes est annulé. Leur lancer reste {count}.</text>
  <text key="tell.undo.spools">Le coup des bobines est annulé. Leur lancer reste {count}.</text>
  <text key="tell.undo.throw">Ce nombre est effacé. Touche le bon.</text>
  <text key="tell.time-short"><one>Plus que {count} minute !</one><other>Plus que {count} minutes !</other></text>
  <text key="tell.time-up">Le temps est écoulé ! C’est le dernier tour.</text>
  <text key="tell.spare">Le {count} ne compte pas. On relance.</text>
  <text key="tell.backwards">Aucun pion ne pouvait avancer, alors celui-ci a reculé en {to}.</text>
  <text key="tell.capture-restarts.cones">Un cône capture une bobine ! La bobine retourne en {to}.</text>
  <text key="tell.capture-restarts.spools">Une bobine capture un cône ! Le cône retourne en {to}.</text>
  <text key="tell.water-restarts">Plouf ! L’eau renvoie le pion jusqu’en {to}.</text>

  <!-- The first time that a rule matters in a match: one line -->
  <text key="first.goal">Suis les flèches. Le premier dont tous les pions passent la porte gagne !</text>
  <text key="first.pairs">Les partenaires ont les mêmes pions et alternent. Le joueur 1 commence.</text>
  <text key="first.first-move">Le premier coup de la partie se joue avec le pion de la case {from}.</text>
  <text key="first.again">Après un 1, un 4 ou un 6, le même camp relance.</text>
  <text key="first.jump">Les pions peuvent sauter par-dessus les autres.</text>
  <text key="first.path">Au bout de la rangée, le chemin tourne comme un serpent.</text>
  <text key="first.capture.cones">Le cône capture une bobine seule : ils échangent leurs places.</text>
  <text key="first.capture.spools">La bobine capture un cône seul : ils échangent leurs places.</text>
  <text key="first.pair.cones">Deux cônes côte à côte sont à l’abri : personne ne les capture.</text>
  <text key="first.pair.spools">Deux bobines côte à côte sont à l’abri : personne ne les capture.</text>
  <text key="first.barrier.cones">Trois cônes à la suite font une barrière : les bobines ne passent pas.</text>
  <text key="first.barrier.spools">Trois bobines à la suite font une barrière : les cônes ne passent pas.</text>
  <text key="first.water.cones">La case 27 est la Maison de l’Eau. Elle renvoie le cône en 15.</text>
  <text key="first.water.spools">La case 27 est la Maison de l’Eau. Elle renvoie la bobine en 15.</text>
  <text key="first.water-taken">L’eau renvoie en 15. La case est prise, alors retour en {to}.</text>
  <text key="first.happiness.cones">La case 26 est la Maison du Bonheur. Elle envoie le cône en 30 !</text>
  <text key="first.happiness.spools">La case 26 est la Maison du Bonheur. Elle envoie la bobine en 30 !</text>
  <text key="first.house-15">La 15 est la Maison de la Renaissance : les pions tombés à l’eau y vont.</text>
  <text key="first.house-28">La 28 est la Maison des Trois Vérités. De là, un 3 fait franchir la porte.</text>
  <text key="first.house-29">La 29 est la Maison de Rê-Atoum. On y est à l’abri, et on franchit la porte avec un 2.</text>
  <text key="first.house-30">La case 30 est la dernière. De là, un 1 fait franchir la porte.</text>
  <text key="first.last-row">Avec tous ses pions sur la dernière rangée, un camp peut franchir la porte.</text>
  <text key="first.home.cones">Un cône a franchi la porte ! Il faut le lancer exact.</text>
  <text key="first.home.spools">Une bobine a franchi la porte ! Il faut le lancer exact.</text>
  <text key="first.backwards">Quand aucun pion d’un camp ne peut avancer, l’un d’eux doit reculer.</text>
  <text key="first.turn-ends">Un 2 ou un 3 termine le tour. Avec un autre nombre, on relance.</text>
  <text key="first.capture-restarts">Le pion capturé retourne sur la première case vide : la {to}.</text>
  <text key="first.water-restarts">L’eau de la case 27 renvoie le pion sur la première case vide : la {to}.</text>
  <text key="first.any-throw">La porte est franchie ! Tout lancer qui dépasse la case 30 suffit.</text>

  <!-- Why a piece cannot move: one line -->
  <text key="refuse.throw-first">Lance d’abord, puis avance.</text>
  <text key="refuse.not-own.cones">C’est une bobine. Toi, tu as les cônes ivoire.</text>
  <text key="refuse.not-own.spools">C’est un cône. Toi, tu as les bobines sombres.</text>
  <text key="refuse.first-move">Le premier coup doit se jouer avec le pion de la case {to}.</text>
  <text key="refuse.own-piece">Impossible d’aller en {to} : un de tes pions y est déjà.</text>
  <text key="refuse.own-piece-on-30">La case 26 mène en 30, et un de tes pions y est déjà.</text>
  <text key="refuse.protected-pair">À deux, ils se protègent : tu ne peux pas te poser sur eux.</text>
  <text key="refuse.protected-pair-on-30">La case 26 mène en 30, et le pion qui s’y trouve est protégé.</text>
  <text key="refuse.safe-house">Un pion en 29 est à l’abri : tu ne peux pas te poser dessus.</text>
  <text key="refuse.barrier">Trois pions à la suite font une barrière : tu ne peux pas passer.</text>
  <text key="refuse.not-last-row">Amène d’abord tous tes pions sur la dernière rangée.</text>
  <text key="refuse.exact-throw">Un {count}, c’est trop. On ne franchit la porte que depuis la 28, la 29 ou la 30.</text>
  <text key="refuse.needs">De la case {from}, il faut exactement {count} pour franchir la porte.</text>
  <text key="refuse.safe-square">Un pion en {to} est à l’abri : tu ne peux pas te poser dessus.</text>
  <text key="refuse.must-stop">Chaque pion doit s’arrêter en 26. Avec un {count}, tu vas trop loin.</text>
  <text key="refuse.before-start">Il ne peut pas reculer de {count} : le chemin commence en 1.</text>
  <text key="refuse.not-empty">On ne recule que sur une case vide, et la {to} est prise.</text>

  <!-- Why a turn is lost: one line -->
  <text key="lost.protected-pair.cones">Les cônes passent leur tour : un {count} mène sur une bobine protégée.</text>
  <text key="lost.protected-pair.spools">Les bobines passent leur tour : un {count} mène sur un cône protégé.</text>
  <text key="lost.protected-pair.you">Tu passes ton tour : un {count} mène sur un pion protégé.</text>
  <text key="lost.protected-pair.computer.named">{name} passe son tour : un {count} mène sur un pion protégé.</text>
  <text key="lost.safe-house.cones">Les cônes passent leur tour : la bobine en 29 est à l’abri.</text>
  <text key="lost.safe-house.spools">Les bobines passent leur tour : le cône en 29 est à l’abri.</text>
  <text key="lost.safe-house.you">Tu passes ton tour : le pion en 29 est à l’abri.</text>
  <text key="lost.safe-house.computer.named">{name} passe son tour : le pion en 29 est à l’abri.</text>
  <text key="lost.barrier.cones">Les cônes passent leur tour : une barrière les bloque.</text>
  <text key="lost.barrier.spools">Les bobines passent leur tour : une barrière les bloque.</text>
  <text key="lost.barrier.you">Tu passes ton tour : une barrière bloque le chemin.</text>
  <text key="lost.barrier.computer.named">{name} passe son tour : une barrière bloque le chemin.</text>
  <text key="lost.exact-throw.cones">Les cônes passent leur tour : {count}, c’est trop. La porte exige le lancer exact.</text>
  <text key="lost.exact-throw.spools">Les bobines passent leur tour : {count}, c’est trop. La porte exige le lancer exact.</text>
  <text key="lost.exact-throw.you">Tu passes ton tour : {count}, c’est trop. Il faut le lancer exact.</text>
  <text key="lost.exact-throw.computer.named">{name} passe son tour : {count}, c’est trop. Il faut le lancer exact.</text>
  <text key="lost.mixed.cones">Les cônes passent leur tour : aucun ne peut avancer de {count}.</text>
  <text key="lost.mixed.spools">Les bobines passent leur tour : aucune ne peut avancer de {count}.</text>
  <text key="lost.mixed.you">Tu passes ton tour : aucun pion ne peut avancer de {count}.</text>
  <text key="lost.mixed.computer.named">{name} passe son tour : aucun pion ne peut avancer de {count}.</text>
  <text key="lost.backwards">Aucun pion ne peut reculer de {count} non plus.</text>
  <text key="lost.piece.own-piece">Le pion en {from} ne peut pas aller en {to} : un pion de son camp y est.</text>
  <text key="lost.piece.own-piece-on-30">Le pion en {from} volerait de 26 à 30, mais un pion de son camp y est.</text>
  <text key="lost.piece.protected-pair">Le pion en {from} ne peut pas aller en {to} : à deux, ils se protègent.</text>
  <text key="lost.piece.protected-pair-on-30">Le pion en {from} volerait de 26 à 30, mais celui qui s’y trouve est protégé.</text>
  <text key="lost.piece.safe-square">Le pion en {from} ne peut pas aller en {to} : celui qui s’y trouve est à l’abri.</text>
  <text key="lost.piece.barrier">Le pion en {from} ne peut pas passer la barrière.</text>
  <text key="lost.piece.not-last-row">Le pion en {from} doit attendre que tout son camp soit sur la dernière rangée.</text>
  <text key="lost.piece.no-way-out">Le pion en {from} doit d’abord atteindre la 28, la 29 ou la 30.</text>
  <text key="lost.piece.must-stop">Le pion en {from} ne peut pas dépasser la case 26 sans s’y arrêter.</text>
  <text key="lost.piece.needs">Le pion en {from} a besoin d’un {count} tout juste pour franchir la porte.</text>
  <text key="lost.needs.you">Tu passes ton tour : en {from}, la porte exige exactement {count}.</text>
  <text key="lost.needs.computer.named">{name} passe son tour : en {from}, la porte exige exactement {count}.</text>
  <text key="lost.needs.cones">Les cônes passent leur tour : en {from}, la porte exige exactement {count}.</text>
  <text key="lost.needs.spools">Les bobines passent leur tour : en {from}, la porte exige exactement {count}.</text>

  <!-- Hints: one line -->
  <text key="hint.throw-first">Lance d’abord. Puis redemande un indice.</text>
  <text key="hint.only-move">Seul le pion de la case {from} peut avancer.</text>
  <text key="hint.wins">Le pion de la case {from} peut franchir la porte, et tu gagnes !</text>
  <text key="hint.bears-off">Le pion de la case {from} peut franchir la porte.</text>
  <text key="hint.captures">Le pion de la case {from} capture un pion adverse et le fait reculer.</text>
  <text key="hint.happiness">Le pion de la case {from} se pose en 26 et s’envole en 30.</text>
  <text key="hint.makes-barrier">Le pion de la case {from} forme une barrière qui bloque l’adversaire.</text>
  <text key="hint.makes-pair">Le pion de la case {from} forme une paire : les deux sont à l’abri.</text>
  <text key="hint.avoids-water">Avec le pion de la case {from}, tu ne tombes pas à l’eau.</text>
  <text key="hint.escapes">Le pion de la case {from} échappe à un pion qui pourrait le capturer.</text>
  <text key="hint.keeps-pair">Si le pion de la case {from} avance, les autres restent ensemble, à l’abri.</text>
  <text key="hint.reaches-exit">Le pion de la case {from} arrive à un lancer de la porte.</text>
  <text key="hint.last-row">Le pion de la case {from} atteint la dernière rangée.</text>
  <text key="hint.rearmost">Le pion de la case {from} est ton dernier : il rattrape son retard.</text>
  <text key="hint.best-chance">Le pion de la case {from} est ta meilleure chance de gagner.</text>
  <text key="hint.keeps-barrier">Si le pion de la case {from} avance, ta barrière reste entière.</text>
  <text key="hint.lines-up">De la case {from}, tu arrives en 24. Ensuite, un 2 te mènerait en 26.</text>
  <text key="hint.leaves-danger">Avec le pion de la case {from}, tu risques moins de tomber à l’eau.</text>
  <text key="hint.threatens">Le pion de la case {from} s’approche et pourrait capturer au prochain coup.</text>
  <text key="hint.waits-safely">Joue le pion de la case {from} : aucun des tiens ne sera capturé en un lancer.</text>
  <text key="hint.safe-square">Le pion de la case {from} arrive à l’abri, où on ne peut pas le capturer.</text>

  <!-- The result -->
  <text key="result.won.you">Tu as gagné !</text>
  <text key="result.won.you.pharaoh">Tu as battu le Pharaon !</text>
  <text key="result.won.computer.named">{name} gagne</text>
  <text key="result.won.cones">Les cônes gagnent !</text>
  <text key="result.won.spools">Les bobines gagnent !</text>
  <text key="result.draw">Match nul !</text>
  <text key="result.why.all-home.cones">Les cônes ont tous franchi la porte les premiers.</text>
  <text key="result.why.all-home.cones.you">Tous tes pions ont franchi la porte.</text>
  <text key="result.why.all-home.spools">Les bobines ont toutes franchi la porte les premières.</text>
  <text key="result.why.more-home">Temps écoulé. Le gagnant a franchi la porte avec plus de pions : {winner} contre {loser}.</text>
  <text key="result.why.further">Temps écoulé. Les cases du gagnant font un plus grand total : {winner} contre {loser}.</text>
  <text key="result.why.level">Temps écoulé, et les deux camps sont à égalité.</text>
  <text key="result.again">Rejouer</text>
  <text key="result.again.champion">Défends ta couronne</text>
  <text key="result.again.loss">Essaie encore</text>
  <text key="result.again.draw">Joue la belle</text>
  <text key="result.again.friends">Jouez la revanche</text>
  <text key="result.take-home">Scanne pour emporter le jeu</text>
  <text key="result.challenge.scribe">Défie le Scribe</text>
  <text key="result.challenge.pharaoh">Défie le Pharaon</text>
  <text key="result.challenge.apprentice">Défie l’Apprenti</text>
  <text key="result.challenge.longer">Une partie plus longue</text>
  <text key="result.story">Le récit</text>
  <text key="result.scene">Les pions gagnants s’éloignent en barque, au-delà de la porte, au lever du soleil.</text>
  <text key="result.because.water">À cause de ce plongeon</text>
  <text key="result.because.happiness">À cause du bond depuis 26</text>
  <text key="result.because.capture">Parce qu’un pion a été capturé</text>
  <text key="result.because.barrier">À cause de cette barrière</text>
  <text key="result.because.pharaoh">Parce que tu as défié un roi</text>
  <text key="result.because.friends">Parce que vous jouiez ensemble</text>
  <text key="result.because.gate">Parce qu’un pion a franchi la porte</text>
  <text key="result.because.played">Parce que tu as joué au senet</text>
  <text key="result.because.all-dark">Parce que quatre faces sombres sont sorties</text>
  <text key="result.boat">Pourquoi une barque vers le soleil ? Pour les Égyptiens, finir, c’était peut-être rejoindre le dieu soleil.</text>
  <text key="result.scene-of-draw">Derrière la porte, une barque attend au lever du soleil.</text>
  <text key="result.cheer.cones">Vive les cônes !</text>
  <text key="result.cheer.spools">Vive les bobines !</text>
  <text key="result.thanks.cones">Merci pour la course, les cônes ! Encore une ?</text>
  <text key="result.thanks.spools">Merci pour la course, les bobines ! Encore une ?</text>
  <text key="result.ways">Essaie d’autres règles</text>
  <text key="result.our-game">Joue à notre jeu</text>
  <text key="story.lead.cones">Les cônes ont mené presque toute la partie.</text>
  <text key="story.lead.spools">Les bobines ont mené presque toute la partie.</text>
  <text key="story.lead.both">Chaque camp a mené un moment.</text>
  <text key="story.title">Le grand moment</text>
  <text key="story.ahead">Qui menait</text>
  <text key="story.mark.water">Le plongeon</text>
  <text key="story.mark.capture">La capture</text>
  <text key="story.mark.leap">Le bond</text>
  <text key="story.mark.other">Ce moment</text>
  <text key="story.threw.you">Lancer {number} sur {total} : tu as fait {value}</text>
  <text key="story.threw.computer">Lancer {number} sur {total} : ton adversaire a fait {value}</text>
  <text key="story.threw.cones">Lancer {number} sur {total} : les cônes ont fait {value}</text>
  <text key="story.threw.spools">Lancer {number} sur {total} : les bobines ont fait {value}</text>
  <text key="story.deed.move.cones">Un cône est allé de {from} à {to}.</text>
  <text key="story.deed.move.spools">Une bobine est allée de {from} à {to}.</text>
  <text key="story.deed.move.you">Ton cône est allé de {from} à {to}.</text>
  <text key="story.deed.water.cones">Un cône parti de {from} est tombé à l’eau, puis revenu en {to}.</text>
  <text key="story.deed.water.spools">Une bobine partie de {from} est tombée à l’eau, puis revenue en {to}.</text>
  <text key="story.deed.water.you">Ton cône parti de {from} est tombé à l’eau, puis revenu en {to}.</text>
  <text key="story.deed.capture.cones">Un cône parti de {from} a fait une capture en {to}.</text>
  <text key="story.deed.capture.spools">Une bobine partie de {from} a fait une capture en {to}.</text>
  <text key="story.deed.capture.you">Ton cône parti de {from} a fait une capture en {to}.</text>
  <text key="story.deed.leap.cones">Un cône est allé de {from} à 26, puis a bondi en {to}.</text>
  <text key="story.deed.leap.spools">Une bobine est allée de {from} à 26, puis a bondi en {to}.</text>
  <text key="story.deed.leap.you">Ton cône est allé de {from} à 26, puis a bondi en {to}.</text>
  <text key="story.deed.gate.cones">Un cône parti de {from} a franchi la porte.</text>
  <text key="story.deed.gate.spools">Une bobine partie de {from} a franchi la porte.</text>
  <text key="story.deed.gate.you">Ton cône parti de {from} a franchi la porte.</text>
  <text key="story.deed.lost.cones">Les cônes n’ont pas pu bouger et ont perdu leur tour.</text>
  <text key="story.deed.lost.spools">Les bobines n’ont pas pu bouger et ont perdu leur tour.</text>
  <text key="story.deed.lost.you">Tu n’as pas pu bouger et tu as perdu ton tour.</text>
  <text key="story.choice.good">Bien choisi ! C’était mieux que de jouer le pion en {from}.</text>
  <text key="story.choice.poor">Il y avait un meilleur coup.</text>
  <text key="story.retry-move">Rejoue ce coup</text>
  <text key="story.replay">Revoir</text>

  <!-- Around the lessons and cards -->
  <text key="lessons.title">Ton voyage</text>
  <text key="lessons.line">Touche une leçon. La dorée est la suivante.</text>
  <text key="lessons.retry">Bien tenté ! C’est permis, mais ce n’est pas ce qu’on cherche. Réessaie.</text>
  <text key="lessons.play-now">Faire une partie</text>
  <text key="lessons.odds">{ways} sur 16</text>
  <text key="lessons.chapter">Chapitre {number}</text>
  <text key="lessons.stars">Étoiles : {done} sur {total}</text>
  <text key="lessons.good">Bien !</text>
  <text key="lessons.finished">Bravo ! Cette leçon est finie.</text>
  <text key="explore.title">L’histoire du senet</text>
  <text key="explore.line">Touche une image.</text>
  <text key="explore.drawing">Dessin moderne</text>
  <text key="explore.sources">Sources</text>
  <text key="explore.zoom-in">Agrandir</text>
  <text key="explore.zoom-out">Réduire</text>
  <text key="explore.number">N° d’inventaire {number}</text>
  <text key="explore.hotspot">Détail {number}</text>
  <text key="explore.see">À voir dans le musée</text>

  <!-- The houses -->
  <text key="house.15.name">La Maison de la Renaissance</text>
  <text key="house.15.text">Un pion tombé à l’eau revient ici. Le reste du temps, c’est une case ordinaire.</text>
  <text key="house.15.meaning">L’ânkh veut dire « vie ». Des savants lient cette case à la renaissance.</text>
  <text key="house.26.name">La Maison du Bonheur</text>
  <text key="house.26.text">Pose-toi ici, et ton pion s’envole en 30. De là, il franchit la porte avec un 1.</text>
  <text key="house.26.meaning">Les plateaux anciens portaient ici « néfer », qui veut dire « bon ».</text>
  <text key="house.27.name">La Maison de l’Eau</text>
  <text key="house.27.text">Ici, l’eau emporte ton pion jusqu’à la case 15, ou jusqu’à la case vide la plus proche avant elle.</text>
  <text key="house.27.meaning">Des savants y voient l’eau que l’âme trouvait sur son chemin.</text>
  <text key="house.28.name">La Maison des Trois Vérités</text>
  <text key="house.28.text">D’ici, ton pion franchit la porte avec un 3. Attention : seul, il peut être capturé.</text>
  <text key="house.28.meaning">Trois oiseaux notaient le nombre trois. Ils se lisent aussi « âmes ».</text>
  <text key="house.29.name">La Maison de Rê-Atoum</text>
  <text key="house.29.text">Ici, personne ne peut capturer ton pion. Il franchit la porte avec un 2.</text>
  <text key="house.29.meaning">Deux personnages, hommes ou dieux, notaient le nombre deux.</text>
  <text key="house.30.name">La dernière case</text>
  <text key="house.30.text">D’ici, ton pion franchit la porte avec un 1.</text>
  <text key="house.30.meaning">Le faucon est Horus, soleil du matin. Le voyage finit peut-être à l’aube.</text>

  <!-- The rules. A reading is our decision where the museum's rules sheet is silent. -->
  <text key="rule.legend">Les règles anciennes sont perdues. Ce signe montre nos ajouts aux règles modernes.</text>
  <text key="rule.1">Deux camps s’affrontent. À plus de deux, on joue en équipes.</text>
  <text key="rule.1.reading">Les partenaires partagent un camp et jouent chacun leur tour.</text>
  <text key="rule.1.without-pairs">Deux camps s’affrontent.</text>
  <text key="rule.2">Chaque camp a cinq pions, placés en alternance sur les cases 1 à 10.</text>
  <text key="rule.2.reading">Les cônes ont les cases paires et commencent. Les parties courtes ont moins de pions.</text>
  <text key="rule.3">La partie commence avec les pions des cases 9 et 10.</text>
  <text key="rule.3.reading">À leur premier lancer, les cônes partent de la 10 et les bobines de la 9, si ce pion y est et peut avancer.</text>
  <text key="rule.4">Lance quatre bâtonnets et compte les faces claires. Tout sombre fait 6. Après 1, 4 ou 6, relance. Un 2 ou un 3 finit ton tour.</text>
  <text key="rule.4.reading">Avance avant de relancer.</text>
  <text key="rule.5">Un dé peut remplacer les bâtonnets. Son 5 ne compte pas.</text>
  <text key="rule.5.reading">Si tu fais 5, recommence. Avec 1, 4 ou 6, tu relances aussi.</text>
  <text key="rule.6">Avance un pion sur le chemin, d’autant de cases que ton lancer. Tu peux sauter par-dessus des pions, mais pas te poser sur les tiens.</text>
  <text key="rule.6.reading">Les pions vont toujours en avant. Si tu peux avancer, tu dois le faire, même dans l’eau.</text>
  <text key="rule.7">Si aucun pion ne peut avancer, le tour est perdu.</text>
  <text key="rule.7.reading">C’est vrai même après un 1, un 4 ou un 6.</text>
  <text key="rule.8">Pose-toi sur un pion adverse pour le capturer : les deux pions échangent leurs places.</text>
  <text key="rule.9">Deux pions du même camp côte à côte ne peuvent pas être capturés.</text>
  <text key="rule.9.reading">Côte à côte veut dire sur des numéros qui se suivent : 10 et 11 comptent, mais pas 2 et 19.</text>
  <text key="rule.10">Trois pions à la suite font aussi une barrière que l’adversaire ne peut pas passer.</text>
  <text key="rule.10.reading">Quatre ou cinq aussi. Leur propre camp passe librement.</text>
  <text key="rule.11">Quand tes pions sont sur la dernière rangée, ils peuvent commencer à franchir la porte.</text>
  <text key="rule.11.any-time">Fais franchir la porte à tes pions, au bout de la dernière rangée.</text>
  <text key="rule.11.reading">Tous doivent être sur les cases 21 à 30. On ne franchit la porte que depuis les cases 28, 29 ou 30, avec le lancer exact.</text>
  <text key="rule.11.reading.any-time">On ne franchit la porte que depuis les cases 28, 29 ou 30, avec le lancer exact, où que soient tes autres pions.</text>
  <text key="rule.12">La case 15, la Maison de la Renaissance, accueille le pion tombé à l’eau.</text>
  <text key="rule.12.reading">Le reste du temps, c’est une case ordinaire.</text>
  <text key="rule.13">La case 26, la Maison du Bonheur, envoie le pion en 30. De là, il franchit la porte avec un 1.</text>
  <text key="rule.13.reading">Tu peux dépasser la 26. S’y poser, c’est se poser en 30 : tu peux y capturer, ou manquer de place.</text>
  <text key="rule.14">La case 27, la Maison de l’Eau, renvoie le pion en 15 ou, si elle est prise, à la case vide la plus proche avant elle.</text>
  <text key="rule.14.reading">En reculant, il ne capture rien, et aucune barrière ne l’arrête.</text>
  <text key="rule.15">De la case 28, la Maison des Trois Vérités, un pion franchit la porte avec un 3.</text>
  <text key="rule.15.reading">Il peut y être capturé, et peut avancer en 29 ou en 30.</text>
  <text key="rule.16">En 29, dans la Maison de Rê-Atoum, un pion ne peut pas être capturé. Il franchit la porte avec un 2.</text>
  <text key="rule.16.reading">Il peut avancer en 30.</text>
  <text key="rule.17">Le premier camp dont tous les pions franchissent la porte gagne.</text>
  <text key="rule.18"><one>Une partie dure au plus {limit} minute.</one><other>Une partie dure au plus {limit} minutes.</other></text>
  <text key="rule.18.no-time-limit">Ici, le temps n’est pas limité.</text>
  <text key="rule.18.reading">On finit le tour. Le camp qui a franchi la porte avec le plus de pions gagne. Sinon, le plus grand total de cases gagne. À égalité, match nul.</text>
  <text key="rule.18.reading.no-time-limit">On joue jusqu’à ce que tous les pions d’un camp aient franchi la porte.</text>

  <!-- Questions -->
  <text key="leave.title">Quitter cette partie ?</text>
  <text key="leave.line">Si tu la quittes, elle sera effacée.</text>
  <text key="leave.stay">Continuer</text>
  <text key="leave.leave">Quitter</text>
  <text key="idle.title">Tu es toujours là ?</text>
  <text key="idle.line">Touche l’écran ou appuie sur une touche pour continuer.</text>
  <text key="idle.stay">Je suis là</text>
  <text key="idle.leave">Terminer</text>

  <!-- Access -->
  <text key="access.title">Joue à ta façon</text>
  <text key="access.line">Tu peux aussi jouer avec trois touches : précédent, suivant et choisir.</text>
  <text key="access.high-contrast">Contraste élevé</text>
  <text key="access.large-text">Texte plus grand</text>
  <text key="access.reduced-motion">Moins d’animations</text>
  <text key="access.speech">Lire à voix haute</text>
  <text key="access.brief">Moins de mots</text>
  <text key="access.volume-down">Moins fort</text>
  <text key="access.volume-up">Plus fort</text>
  <text key="access.slower">Plus lent</text>
  <text key="access.faster">Plus vite</text>

  <!-- Only spoken, never shown -->
  <text key="say.keys">Utilise les touches suivant et précédent pour explorer, et la touche choisir pour valider. Choisir une chose revient à la toucher. D’abord, ta langue.</text>
  <text key="say.chosen">Choisi.</text>
  <text key="say.done">Terminé.</text>
  <text key="say.switched-on">Activé.</text>
  <text key="say.switched-off">Désactivé.</text>
  <text key="say.volume">Volume {level} sur {levels}.</text>
  <text key="say.rate">Vitesse {level} sur {levels}.</text>
  <text key="say.describe">Décrire le plateau</text>
  <text key="say.off">La porte, après la case 30.</text>
  <text key="say.throw.sticks">Lancer les bâtonnets</text>
  <text key="say.throw.die">Lancer le dé</text>
  <text key="say.pending">Le lancer est un {count}.</text>
  <text key="say.turn.cones">C’est au tour des cônes.</text>
  <text key="say.turn.spools">C’est au tour des bobines.</text>
  <text key="say.turn.you">C’est ton tour.</text>
  <text key="say.turn.again">Encore un lancer.</text>
  <text key="say.turn.moves">Coups possibles : {count}.</text>
  <text key="say.square.empty">Case {from}, vide.</text>
  <text key="say.square.cone">Case {from}, un cône.</text>
  <text key="say.square.spool">Case {from}, une bobine.</text>
  <text key="say.protected">Pion protégé.</text>
  <text key="say.in-barrier">Ce pion fait partie d’une barrière.</text>
  <text key="say.blocked">Ce pion ne peut pas avancer. Choisis-le pour savoir pourquoi.</text>
  <text key="say.picked">Choisis encore ce pion pour l’avancer.</text>
  <text key="say.put-back">Les pions sont revenus à leur place.</text>
  <text key="say.can.move">Ce pion peut aller en {to}.</text>
  <text key="say.can.pair">Ce pion peut aller en {to} et former une paire.</text>
  <text key="say.can.barrier">Ce pion peut aller en {to} et former une barrière.</text>
  <text key="say.can.backwards">Ce pion peut reculer en {to}.</text>
  <text key="say.can.backwards-capture">Ce pion peut reculer en {to} et capturer.</text>
  <text key="say.can.capture">Ce pion peut aller en {to} et capturer.</text>
  <text key="say.can.water">Ce pion peut tomber à l’eau et retourner en {to}.</text>
  <text key="say.can.happiness">Ce pion peut aller en 26 et s’envoler en 30.</text>
  <text key="say.can.happiness-capture">Ce pion peut aller en 26, s’envoler en 30 et capturer.</text>
  <text key="say.can.home">Ce pion peut franchir la porte.</text>
  <text key="say.moved.cone">Un cône va de la case {from} à la case {to}.</text>
  <text key="say.moved.spool">Une bobine va de la case {from} à la case {to}.</text>
  <text key="say.moved.backwards.cone">Un cône recule de la case {from} à la case {to}.</text>
  <text key="say.moved.backwards.spool">Une bobine recule de la case {from} à la case {to}.</text>
  <text key="say.left.cone">Un cône franchit la porte depuis la case {from}.</text>
  <text key="say.left.spool">Une bobine franchit la porte depuis la case {from}.</text>
  <text key="say.board.cones">Cases des cônes : {squares}.</text>
  <text key="say.board.spools">Cases des bobines : {squares}.</text>
  <text key="say.board.you">Cases de tes cônes : {squares}.</text>
  <text key="say.balance">Les cônes ont {percent} pour cent de chances de gagner.</text>
  <text key="say.balance.you">Tu as {percent} pour cent de chances de gagner.</text>
  <text key="say.odds">Les bâtonnets tombent de 16 façons : quatre donnent un 1, six donnent un 2, quatre donnent un 3, une donne un 4 et une donne un 6.</text>
  <text key="say.listen">Écouter</text>
  <text key="say.opening.you">Tu joues les cônes d’ivoire. {name} joue les bobines sombres.</text>
  <text key="say.opening.friends">Un camp joue les cônes d’ivoire, l’autre les bobines sombres.</text>
  <text key="say.opening.board">Le plateau a trois rangées de dix cases. Le chemin va de 1 à 30, puis franchit la porte.</text>
  <text key="say.brief.threw.cones">Cônes, {count}.</text>
  <text key="say.brief.threw.spools">Bobines, {count}.</text>
  <text key="say.brief.threw.you">Toi, {count}.</text>
  <text key="say.brief.move">{from} vers {to}.</text>
  <text key="say.brief.pair">Paire.</text>
  <text key="say.brief.barrier">Barrière.</text>
  <text key="say.brief.backwards">{from} recule en {to}.</text>
  <text key="say.brief.capture">Capture.</text>
  <text key="say.brief.water">Eau, retour en {to}.</text>
  <text key="say.brief.happiness">Puis en 30.</text>
  <text key="say.brief.off">{from}, franchit la porte.</text>
  <text key="say.brief.lost">Aucun coup.</text>
  <text key="say.brief.five">5. Encore.</text>
  <text key="say.brief.spare">{count}. Encore.</text>

  <!-- The take-home kit -->
  <text key="print.board">Ton plateau de senet</text>
  <text key="print.board.line">Place les pions sur les cases 1 à 10, et suis les flèches.</text>
  <text key="print.pieces">Découpe les pions</text>
  <text key="print.pieces.line">Coupe sur les traits pleins et plie sur les pointillés pour qu’ils tiennent debout. Ou prends des bouchons ou des pièces : cinq d’une sorte et cinq d’une autre.</text>
  <text key="print.sticks">Fabrique les bâtonnets</text>
  <text key="print.sticks.1">Prends quatre abaisse-langues en bois ou bâtonnets de glace.</text>
  <text key="print.sticks.2">Colorie une face de chacun en noir. Laisse l’autre face claire.</text>
  <text key="print.sticks.3">Lance les quatre, et compte les faces claires.</text>
  <text key="print.die">Pas de bâtonnets ? Prends un dé, et relance chaque fois que tu fais 5.</text>
  <text key="print.move">Avance de {count}</text>
  <text key="print.again">et relance</text>
  <text key="print.rules">Comment jouer</text>
  <text key="print.credit">Les règles anciennes sont perdues. Celles-ci sont une adaptation moderne de celles de Timothy Kendall.</text>
  <text key="print.credit.way">{rules}. Les règles anciennes sont perdues : celles-ci sont une hypothèse moderne, simplifiée d’après leur auteur.</text>
  <text key="print.other-die">Pas de bâtonnets ? Prends un dé, et relance chaque fois que tu fais {face}.</text>

  <!-- The school kit -->
  <text key="school.title">Le senet en classe</text>
  <text key="school.aim">Une séance de 45 minutes pour les 8 à 12 ans. Les élèves jouent à un jeu de l’Égypte ancienne et découvrent pourquoi certains lancers sortent plus souvent que d’autres.</text>
  <text key="school.needs">Le matériel</text>
  <text key="school.needs.pair">Pour deux élèves : le plateau, les règles, quatre bâtonnets de glace noircis sur une face et des pions de deux couleurs, {pieces} de chaque.</text>
  <text key="school.needs.class">Pour quatre élèves : une feuille de tournoi. Pour chaque élève : une fiche d’exercices. Gardez le corrigé.</text>
  <text key="school.needs.history">Pour chaque élève, à emporter au musée : la page d’histoire.</text>
  <text key="school.plan">La séance</text>
  <text key="school.plan.story">Racontez l’histoire. Les Égyptiens ont joué au senet pendant au moins 2000 ans. Son nom signifie « passage ». Ses règles sont perdues : les nôtres sont modernes.</text>
  <text key="school.plan.rules">Lisez les règles ensemble. Jouez quelques tours contre toute la classe.</text>
  <text key="school.plan.games">Organisez le tournoi, par groupes de quatre. Chacun joue trois parties courtes, de cinq minutes chacune.</text>
  <text key="school.plan.odds">Distribuez la fiche. Demandez d’abord : quel lancer semblait sortir le plus souvent ?</text>
  <text key="school.plan.talk">Additionnez les lancers de tous et comparez-les au corrigé. Le tournoi s’est-il gagné par chance ou par adresse ?</text>
  <text key="school.length">Avec des coups choisis au hasard, le nombre moyen de lancers par partie est de {throws}.</text>
  <text key="school.board.line">Posez vos pions sur les dessins des cônes et des bobines, et suivez les flèches.</text>
  <text key="school.start">Place les pions comme sur le plateau. Les cônes commencent.</text>
  <text key="school.tournament">Le tournoi</text>
  <text key="school.tournament.line">Écrivez vos quatre prénoms. Dans chaque partie, le premier joueur a les cônes. Une victoire vaut un point. Si le temps est écoulé, celui qui a fait franchir la porte à plus de pions gagne ; à égalité, la plus grande somme des cases l’emporte. Les premiers ex æquo se partagent le titre.</text>
  <text key="school.player">Joueur</text>
  <text key="school.name">Prénom</text>
  <text key="school.points">Points</text>
  <text key="school.round">Manche</text>
  <text key="school.winner">Gagnant</text>
  <text key="school.champion">Notre champion ou championne</text>
  <text key="school.worksheet">Quel lancer sort le plus souvent ?</text>
  <text key="school.answers">Corrigé, pour l’enseignant</text>
  <text key="school.ask.ways">Quatre bâtonnets peuvent tomber de 16 façons. Écris le lancer sous chacune. Compte les faces claires, mais tout sombre fait 6.</text>
  <text key="school.ask.count">Compte les façons d’obtenir chaque lancer. Puis lance les bâtonnets {throws} fois et note les résultats.</text>
  <text key="school.ask.likeliest">Quel lancer est le plus probable ?</text>
  <text key="school.ask.again">Après 1, 4 ou 6, tu relances. Dans combien des 16 façons cela arrive-t-il ?</text>
  <text key="school.ask.water">L’eau est sur la case 27. Depuis quelle case un pion risque-t-il le plus d’y tomber ?</text>
  <text key="school.ask.other-ways">Quatre bâtonnets peuvent tomber de 16 façons. Écris le lancer sous chacune. Compte les faces claires, mais tout sombre fait {dark}.</text>
  <text key="school.ask.other-again">Après 1, 4 ou {dark}, tu relances. Dans combien des 16 façons cela arrive-t-il ?</text>

  <!-- The report of use -->
  <text key="report.title">L’utilisation de la borne du senet</text>
  <text key="report.period">Du {first} au {last}</text>
  <text key="report.empty">Rien n’a été compté sur cette période.</text>
  <text key="report.visits">Visites</text>
  <text key="report.average">Visite moyenne (min:s)</text>
  <text key="report.hours">Heures d’utilisation</text>
  <text key="report.games">Parties commencées</text>
  <text key="report.by-day">Visites par jour</text>
  <text key="report.by-week">Visites par semaine</text>
  <text key="report.by-month">Visites par mois</text>
  <text key="report.by-year">Visites par an</text>
  <text key="report.time">Durée de la visite moyenne (min:s)</text>
  <text key="report.languages">Visites par langue</text>
  <text key="report.access">Visites avec une aide d’accessibilité</text>
  <text key="report.keys">Clavier</text>
  <text key="report.misdated">Jours écartés car l’horloge était déréglée : {days}. Visites ces jours-là : {visits}.</text>
  <text key="report.method">Une visite va du réveil de l’écran au dernier toucher. Un groupe compte pour une visite. Seuls des totaux quotidiens sont conservés, et rien sur les personnes.</text>
  <text key="report.activities">Ce que les visiteurs ont fait</text>
  <text key="report.lessons">Leçons terminées, sur celles commencées</text>
  <text key="report.left">Où les leçons ont été quittées</text>
  <text key="report.step">{lesson}, étape {number}</text>
  <text key="report.formats">Parties terminées, sur celles commencées</text>
  <text key="report.results">L’issue des parties</text>
  <text key="report.result.visitor">Victoire du visiteur</text>
  <text key="report.result.computer">Victoire de l’ordinateur</text>
  <text key="report.result.friends">Victoire entre amis</text>
  <text key="report.result.draw">Match nul</text>
  <text key="report.result.left">Partie abandonnée</text>
  <text key="report.rules">Parties commencées, par règles</text>
  <text key="report.puzzles">Énigmes résolues, sur celles commencées</text>
  <text key="report.cards">Fiches ouvertes</text>
  <text key="report.share">{done} sur {total}</text>
  <text key="report.others">Tout le reste</text>

  <!-- The proof -->
  <text key="proof.title">Épreuve pour validation</text>
  <text key="proof.line">Chaque page montre un écran tel que les visiteurs le verront. Ses textes figurent à côté, chacun sous la clé qui le nomme dans le contenu.</text>
  <text key="proof.name">Validé par</text>
  <text key="proof.date">Date</text>
  <text key="proof.other-texts">Autres textes : affichés à d’autres moments, seulement dits, ou imprimés</text>
  <text key="school.throw">Lancer</text>
  <text key="school.ways">Façons sur 16</text>
  <text key="school.tally">Mes lancers</text>
  <text key="school.expected">En moyenne</text>
  <text key="school.history">Le senet dans l’Égypte ancienne</text>
  <text key="school.history.age">La première image certaine du senet se trouve dans une tombe d’environ 4600 ans. On y a joué pendant au moins 2000 ans, et pas seulement les rois. Son nom signifie « passage ».</text>
  <text key="school.history.queen">Toutânkhamon a été enterré avec quatre plateaux. La reine Néfertari, peinte dans sa tombe, joue contre un adversaire que l’on ne voit pas.</text>
  <text key="school.history.meaning">Au début, le senet était un passe-temps. Plus tard, il a représenté le voyage de l’âme dans l’au-delà. Pour certains chercheurs, le finir, c’était traverser sain et sauf le monde des morts et rejoindre Rê, le dieu du soleil. Il reste des plateaux et des pions, mais les règles sont perdues : les nôtres sont des hypothèses modernes.</text>
  <text key="school.gallery">Dans la salle du musée</text>
  <text key="school.gallery.squares">Trouve un plateau de senet, dans une vitrine ou à l’écran. Combien a-t-il de rangées, et de cases ?</text>
  <text key="school.gallery.throw">Que lançaient les joueurs pour savoir de combien avancer ?</text>
  <text key="school.gallery.sign">Dessine le signe d’une des cinq dernières cases. Que pourrait-il vouloir dire ?</text>
  <text key="school.gallery.rule">Que peut nous apprendre un plateau sur le jeu, et que ne peut-il pas dire ?</text>
  <text key="school.gallery.answers">Réponses aux questions pour la salle : trois rangées et 30 cases ; des bâtonnets ou des osselets ; la 26 dit « bon », la 27 est l’eau, la 28 et la 29 comptent trois et deux, la 30 est le dieu Horus ; un plateau montre les cases, pas les règles.</text>

  <!-- Shared by several lessons -->
  <text key="lesson.try-blocked">Ce cône-là pouvait avancer. Essaie maintenant celui que montre la main.</text>

  <!-- Lesson: tour -->
  <text key="lesson.tour.title">Le senet en six lancers</text>
  <text key="lesson.tour.short">Commence ici</text>
  <text key="lesson.tour.goal">Fais franchir la porte à tes cônes ivoire. Lance les bâtonnets !</text>
  <text key="lesson.tour.goal.die">Fais franchir la porte à tes cônes ivoire. Lance le dé !</text>
  <text key="lesson.tour.capture.success">Capturée ! Vous échangez vos places.</text>
  <text key="lesson.tour.pair.success">Une paire ! Personne ne peut les capturer.</text>
  <text key="lesson.tour.leap.success">De la case 26, tu bondis par-dessus l’eau !</text>
  <text key="lesson.tour.count">Trois faces claires : trois pas. Touche la bobine de la case 22 !</text>
  <text key="lesson.tour.count.die">Trois points : trois pas. Touche la bobine de la case 22 !</text>
  <text key="lesson.tour.spools">Aux bobines de jouer. Regarde !</text>
  <text key="lesson.tour.spools.success">Plouf ! L’eau de la case 27 renvoie à la case 15.</text>
  <text key="lesson.tour.turn">À toi. Lance !</text>
  <text key="lesson.tour.six">Tout est sombre : cela fait 6 ! Touche la case 23, à côté de ton autre cône.</text>
  <text key="lesson.tour.six.die">Un 6 ! Touche la case 23, à côté de ton autre cône.</text>
  <text key="lesson.tour.again">Après un 1, un 4 ou un 6, tu rejoues. Lance !</text>
  <text key="lesson.tour.land">Quatre pas. Touche la case 26 !</text>
  <text key="lesson.tour.last-row">La porte s’ouvre quand tous tes cônes sont sur la dernière rangée, comme ici. Lance !</text>
  <text key="lesson.tour.any-row">Au bout de la dernière rangée, un cône peut franchir la porte. Lance !</text>
  <text key="lesson.tour.exact">De la case 30, il faut exactement 1. Touche la porte !</text>
  <text key="lesson.tour.meaning">Des spécialistes pensent que, pour les Égyptiens, franchir la porte, c’était renaître auprès de Rê, le dieu soleil.</text>
  <text key="lesson.tour.last-cone">Plus qu’un cône. Lance !</text>
  <text key="lesson.tour.dots">Deux points sur la case 29 : il faut exactement 2. Lance !</text>
  <text key="lesson.tour.won">Tu as gagné ! Le jeu vient de l’Égypte ancienne. Ses règles sont perdues : celles-ci sont modernes.</text>
  <text key="lesson.tour.retry">Ce cône aussi pouvait avancer ! Réessaie, et suis la main.</text>

  <!-- Lesson: setup -->
  <text key="lesson.setup.title">Le début de la partie</text>
  <text key="lesson.setup.short">Le départ</text>
  <text key="lesson.setup.1">Dans la partie complète, deux camps de cinq pions font la course. Tu as les cônes ivoire. Touches-en un !</text>
  <text key="lesson.setup.1.success">Les cônes partent des cases paires, les bobines des cases impaires. Les cônes commencent.</text>
  <text key="lesson.setup.1.retry">Cherche un pion clair et pointu.</text>
  <text key="lesson.setup.2">Ton premier lancer est un 3. Essaie d’avancer le cône de la case 8.</text>
  <text key="lesson.setup.2.success">Pas encore ! Le premier lancer est pour ton pion de tête.</text>
  <text key="lesson.setup.3">Commence donc par le cône de la case 10.</text>
  <text key="lesson.setup.4">Les bobines doivent partir de la case 9. Ensuite, lance et choisis ton cône.</text>
  <text key="lesson.setup.4.free">Seul le premier lancer impose un pion. Ensuite, c’est toi qui choisis.</text>
  <text key="lesson.setup.5">Nouvelle partie ! Touche le pion qui doit partir en premier.</text>
  <text key="lesson.setup.5.success">Oui ! Le cône de tête ouvre la partie.</text>
  <text key="lesson.setup.5.retry">Les cônes commencent. Lequel est en tête ?</text>

  <!-- Lesson: path -->
  <text key="lesson.path.title">Le chemin qui serpente</text>
  <text key="lesson.path.short">Le chemin</text>
  <text key="lesson.path.1">Le chemin ondule comme un serpent. Lance, et prends le virage.</text>
  <text key="lesson.path.1.success">La rangée du milieu va dans l’autre sens. Suis les numéros.</text>
  <text key="lesson.path.2">Voici le deuxième virage. Lance et avance.</text>
  <text key="lesson.path.2.success">La dernière rangée mène à la porte. Tu ne peux jamais choisir de reculer.</text>
  <text key="lesson.path.3">Imagine que tu fais 4. Touche la case où ton cône arriverait.</text>
  <text key="lesson.path.3.success">Oui ! 10, 11, 12, 13. Tu connais le chemin.</text>
  <text key="lesson.path.3.retry">Compte quatre cases après la 9, en tournant au coin.</text>

  <!-- Lesson: sticks -->
  <text key="lesson.sticks.title">Lancer les bâtonnets</text>
  <text key="lesson.sticks.short">Les bâtonnets</text>
  <text key="lesson.sticks.1">Chaque bâtonnet a une face claire et une sombre. Lance, compte les faces claires et avance.</text>
  <text key="lesson.sticks.1.success">Trois faces claires, trois cases.</text>
  <text key="lesson.sticks.2">Et s’il n’y a aucune face claire ? Lance et avance pour le savoir.</text>
  <text key="lesson.sticks.2.success">Tout sombre, cela fait 6 ! Les bâtonnets ne font jamais 5.</text>
  <text key="lesson.sticks.3">Les bâtonnets peuvent tomber de 16 façons. Le 2 sort le plus souvent. Le 4 et le 6 sont rares.</text>
  <text key="lesson.sticks.4">Où ton cône a-t-il le plus de chances d’arriver ? Touche cette case.</text>
  <text key="lesson.sticks.4.success">Oui ! Le 2 sort environ 6 fois sur 16.</text>
  <text key="lesson.sticks.4.retry">C’est le 2 qui sort le plus souvent. Compte deux cases.</text>
  <text key="lesson.sticks.5">Imagine que les quatre faces sont sombres. Touche la case où ton cône arriverait.</text>
  <text key="lesson.sticks.5.success">Six cases ! Tu sais lire les bâtonnets.</text>
  <text key="lesson.sticks.5.retry">Tout sombre, c’est le plus grand lancer : 6. Recompte.</text>

  <!-- Lesson: die -->
  <text key="lesson.die.title">Jouer avec un dé</text>
  <text key="lesson.die.short">Le dé</text>
  <text key="lesson.die.1">Un dé peut remplacer les bâtonnets. Lance-le et avance.</text>
  <text key="lesson.die.2">Le 5 ne compte pas. Lance jusqu’à faire un autre nombre, puis avance.</text>
  <text key="lesson.die.2.success">Les bâtonnets n’ont pas de 5, alors le dé s’en passe aussi.</text>
  <text key="lesson.die.3">Avec 1, 4 ou 6, tu relances. Mène ton cône à la case 17.</text>
  <text key="lesson.die.3.success">Deux lancers en un seul tour !</text>
  <text key="lesson.die.4">Imagine que tu fais 5, puis 3. Touche la case où ton cône arriverait.</text>
  <text key="lesson.die.4.success">Exact ! Seul le 3 compte.</text>
  <text key="lesson.die.4.retry">Souviens-toi : le 5 ne compte pas. Avance seulement de 3.</text>

  <!-- Lesson: again -->
  <text key="lesson.again.title">Relancer</text>
  <text key="lesson.again.short">Relancer</text>
  <text key="lesson.again.1">Après 1, 4 ou 6, avance puis relance. Continue jusqu’à la case 13 !</text>
  <text key="lesson.again.1.success">1, 4 et 6, et c’est encore à toi !</text>
  <text key="lesson.again.2">Après 2 ou 3, ton tour finit et les bobines jouent. Mène ton cône à la case 9.</text>
  <text key="lesson.again.2.success">Il t’a fallu deux tours.</text>
  <text key="lesson.again.3">D’abord un 4, et ensuite tu feras 2. Mène un cône à la case 13 en un seul tour.</text>
  <text key="lesson.again.3.success">Bien calculé ! Tu peux aussi partager les lancers d’un tour entre plusieurs cônes.</text>
  <text key="lesson.again.3.retry">4 et 2 font 6. Joue les deux lancers avec le cône qui est à six cases de la 13.</text>

  <!-- Lesson: jumping -->
  <text key="lesson.jumping.title">Sauter par-dessus les pions</text>
  <text key="lesson.jumping.short">Sauter</text>
  <text key="lesson.jumping.1">Une bobine est sur ton chemin. Lance, et saute par-dessus !</text>
  <text key="lesson.jumping.1.success">La case que tu franchis compte aussi.</text>
  <text key="lesson.jumping.2">Tu peux aussi sauter par-dessus tes cônes. Avance celui de la case 3.</text>
  <text key="lesson.jumping.2.success">Deux d’un seul bond !</text>
  <text key="lesson.jumping.3">Avec ce 3, un seul cône passe par-dessus un pion. Avance-le !</text>
  <text key="lesson.jumping.3.success">Par-dessus la bobine, et en plein virage !</text>
  <text key="lesson.jumping.3.retry">Ce cône n’avait rien à franchir. Cherches-en un avec une bobine tout près devant.</text>

  <!-- Lesson: own-squares -->
  <text key="lesson.own-squares.title">Un seul pion par case</text>
  <text key="lesson.own-squares.short">Case occupée</text>
  <text key="lesson.own-squares.1">Tu as fait 4. Essaie d’avancer le cône de la case 3.</text>
  <text key="lesson.own-squares.1.success">Pas de place ! Tu ne peux pas te poser sur ton propre cône.</text>
  <text key="lesson.own-squares.2">Avance le cône de devant pour libérer la case. Puis relance et avance l’autre.</text>
  <text key="lesson.own-squares.2.success">Maintenant, il y a de la place.</text>
  <text key="lesson.own-squares.3">Imagine que tu fais 2. Touche le cône qui ne pourrait pas avancer.</text>
  <text key="lesson.own-squares.3.success">Oui ! Ton cône de la case 11 lui prend la place.</text>
  <text key="lesson.own-squares.3.retry">Compte deux cases après chaque cône. Lequel arrive sur un autre cône ?</text>

  <!-- Lesson: lost-turn -->
  <text key="lesson.lost-turn.title">Quand rien ne peut bouger</text>
  <text key="lesson.lost-turn.short">Tour perdu</text>
  <text key="lesson.lost-turn.1">Tes cônes sont près de la porte. Lance, et vois si l’un d’eux peut bouger.</text>
  <text key="lesson.lost-turn.1.success">Aucun cône ne peut avancer de 2, alors tu perds ton tour.</text>
  <text key="lesson.lost-turn.2">C’est de nouveau à toi. Un plus grand lancer t’aidera peut-être ?</text>
  <text key="lesson.lost-turn.2.success">Trop loin ! Sans coup possible, même un 1, un 4 ou un 6 finit ton tour.</text>
  <text key="lesson.lost-turn.3">Si tu peux avancer, tu dois le faire. Joue ton seul coup.</text>
  <text key="lesson.lost-turn.3.success">Plouf ! Si tu peux jouer, tu dois jouer, même un mauvais coup.</text>
  <text key="lesson.lost-turn.4">Imagine que tu fais 2. Un seul cône pourrait avancer et sauver ton tour. Touche-le.</text>
  <text key="lesson.lost-turn.4.success">Oui ! La case 25 est libre.</text>
  <text key="lesson.lost-turn.4.retry">Cherche un cône qui a une case vide deux pas plus loin.</text>

  <!-- Lesson: capture -->
  <text key="lesson.capture.title">Capturer un pion</text>
  <text key="lesson.capture.short">Capturer</text>
  <text key="lesson.capture.1">Lance, et pose-toi sur la bobine pour la capturer.</text>
  <text key="lesson.capture.1.success">Vous échangez vos places : la bobine recule là où était ton cône.</text>
  <text key="lesson.capture.2">Les bobines capturent aussi ! Regarde, puis lance et reprends ta case.</text>
  <text key="lesson.capture.2.success">Te revoilà devant !</text>
  <text key="lesson.capture.3">Avec ce 3, un cône peut capturer une bobine. Trouve-le !</text>
  <text key="lesson.capture.3.success">Attrapée, juste après le virage !</text>
  <text key="lesson.capture.3.retry">Cette case était vide. Cherche une bobine juste trois cases devant un cône.</text>

  <!-- Lesson: protection -->
  <text key="lesson.protection.title">À deux, on se protège</text>
  <text key="lesson.protection.short">Protection</text>
  <text key="lesson.protection.1">Tu as fait 3. Essaie de capturer une bobine avec le cône de la case 4.</text>
  <text key="lesson.protection.1.success">Impossible ! Deux bobines côte à côte se protègent.</text>
  <text key="lesson.protection.2">Les bobines te poursuivent. Mets tes cônes côte à côte.</text>
  <text key="lesson.protection.2.success">À l’abri ! Aucun des deux ne peut être capturé.</text>
  <text key="lesson.protection.3">Et dans un virage ? Essaie de capturer avec le cône de la case 8.</text>
  <text key="lesson.protection.3.success">Protégées ! Les cases 10 et 11 se suivent sur le chemin, comme 20 et 21.</text>
  <text key="lesson.protection.4">Les bobines des cases 2 et 19 ont seulement l’air voisines. Capture celle de la 19 !</text>
  <text key="lesson.protection.4.success">Pour se protéger, les pions doivent être sur des numéros qui se suivent.</text>
  <text key="lesson.protection.5">Tu as fait 2. Capture la bobine qui n’est pas protégée.</text>
  <text key="lesson.protection.5.success">Bravo ! Elle n’avait pas de voisine pour la protéger.</text>
  <text key="lesson.protection.5.retry">Cherche la bobine toute seule. Quel cône est deux cases derrière elle ?</text>

  <!-- Lesson: barrier -->
  <text key="lesson.barrier.title">À trois, on fait barrière</text>
  <text key="lesson.barrier.short">Barrière</text>
  <text key="lesson.barrier.1">Tu as fait 4. Essaie de passer par-dessus les trois bobines avec le cône de la case 5.</text>
  <text key="lesson.barrier.1.success">On ne passe pas ! Trois pions à la suite font une barrière. Quatre ou cinq aussi.</text>
  <text key="lesson.barrier.2">Construis ta barrière. Aligne trois cônes à la suite.</text>
  <text key="lesson.barrier.2.success">Maintenant, aucune bobine ne peut passer.</text>
  <text key="lesson.barrier.3">Ta barrière ne t’arrête pas. Franchis-la avec le cône de la case 4.</text>
  <text key="lesson.barrier.3.success">Tu passes, et les bobines attendent.</text>
  <text key="lesson.barrier.4">Tu as fait 6. Trouve le coup qui forme une barrière.</text>
  <text key="lesson.barrier.4.success">Tu as bouché le trou. Trois bobines sont coincées derrière !</text>
  <text key="lesson.barrier.4.retry">Il en faut trois à la suite. Quel cône peut boucher le trou de la case 12 ?</text>

  <!-- Lesson: rebirth -->
  <text key="lesson.rebirth.title">La Maison de la Renaissance</text>
  <text key="lesson.rebirth.short">Renaissance</text>
  <text key="lesson.rebirth.1">Les cases ornées d’un signe sont des maisons. Touche la Maison de la Renaissance, sur la rangée du milieu.</text>
  <text key="lesson.rebirth.1.retry">Cherche la croix à boucle sur la case 15.</text>
  <text key="lesson.rebirth.2">Un cône tombé à l’eau renaît ici. Lance et avance pour voir.</text>
  <text key="lesson.rebirth.2.success">Il renaît ! Ton cône repart de la case 15.</text>
  <text key="lesson.rebirth.3">Le reste du temps, la 15 est une case ordinaire. Captures-y la bobine.</text>
  <text key="lesson.rebirth.3.success">Cette maison ne protège personne.</text>
  <text key="lesson.rebirth.4">Avec ce 3, un cône finit dans la Maison de la Renaissance. Avance-le !</text>
  <text key="lesson.rebirth.4.success">Oui, en passant par l’eau !</text>
  <text key="lesson.rebirth.4.retry">Pas celui-là. Quel cône tomberait à l’eau, case 27 ?</text>

  <!-- Lesson: happiness -->
  <text key="lesson.happiness.title">La Maison du Bonheur</text>
  <text key="lesson.happiness.short">Bonheur</text>
  <text key="lesson.happiness.1">La case 26 est la Maison du Bonheur. Lance, et pose-toi dessus.</text>
  <text key="lesson.happiness.1.success">Quelle chance ! Elle te porte par-dessus l’eau jusqu’à la case 30.</text>
  <text key="lesson.happiness.2">De la case 30, un 1 fait franchir la porte. Lance et avance !</text>
  <text key="lesson.happiness.2.success">Porte franchie, bien au sec !</text>
  <text key="lesson.happiness.3">Cette fois, un cône est déjà en 30. Essaie d’aller en 26 avec le cône de la case 24.</text>
  <text key="lesson.happiness.3.success">Pas de place en 30 ! Une bobine protégée t’arrêterait aussi.</text>
  <text key="lesson.happiness.4">Une bobine attend seule en 30. Pose-toi en 26 pour la surprendre !</text>
  <text key="lesson.happiness.4.success">Capturée ! Elle recule jusqu’à la case d’où ton cône est parti.</text>
  <text key="lesson.happiness.5">Tu as fait 3. Quel cône peut atteindre la case 30 ? Avance-le !</text>
  <text key="lesson.happiness.5.success">Quel bonheur ! Tu peux aussi dépasser la case 26, mais alors elle ne t’aide pas.</text>
  <text key="lesson.happiness.5.retry">La maison n’aide que le cône qui s’arrête pile sur la case 26.</text>

  <!-- Lesson: water -->
  <text key="lesson.water.title">La Maison de l’Eau</text>
  <text key="lesson.water.short">Eau</text>
  <text key="lesson.water.1">La case 27 est la Maison de l’Eau. Lance, et tombe dedans.</text>
  <text key="lesson.water.1.success">Plouf ! Retour en 15, à la Maison de la Renaissance.</text>
  <text key="lesson.water.2">Et si la case 15 est prise ? Avance le cône de la case 25 pour voir.</text>
  <text key="lesson.water.2.success">Tu vas à la case vide la plus proche avant la 15. Tu ne captures rien, et aucune barrière ne t’arrête.</text>
  <text key="lesson.water.3">Sauter par-dessus l’eau est sans danger. Essaie !</text>
  <text key="lesson.water.3.success">Pas une goutte !</text>
  <text key="lesson.water.4">Si ton cône de tête tombait à l’eau maintenant, où irait-il ? Touche cette case.</text>
  <text key="lesson.water.4.success">Oui ! Les cases 15 et 14 sont prises.</text>
  <text key="lesson.water.4.retry">Pars de la case 15 et compte à rebours jusqu’à une case vide.</text>
  <text key="lesson.water.5">Tu as fait 4. Choisis un coup qui te laisse au sec !</text>
  <text key="lesson.water.5.success">Bien traversé ! Compte toujours avant d’avancer.</text>
  <text key="lesson.water.5.retry">Plouf ! Ce cône était juste à quatre cases de l’eau. Essaie l’autre.</text>

  <!-- Lesson: three-truths -->
  <text key="lesson.three-truths.title">La Maison des Trois Vérités</text>
  <text key="lesson.three-truths.short">Trois Vérités</text>
  <text key="lesson.three-truths.1">La case 28 est la Maison des Trois Vérités. Lance, et pose-toi dessus.</text>
  <text key="lesson.three-truths.2">Trois oiseaux, trois pas jusqu’à la porte. Fais 3, et franchis-la !</text>
  <text key="lesson.three-truths.2.success">Porte franchie avec un 3 !</text>
  <text key="lesson.three-truths.3">Tu n’as fait que 2, mais tu peux avancer. Déplace ton cône.</text>
  <text key="lesson.three-truths.3.success">De la case 28, un 1 te mène en 29 et un 2 en 30.</text>
  <text key="lesson.three-truths.4">Cette maison ne protège pas. Capture la bobine avant qu’elle franchisse la porte !</text>
  <text key="lesson.three-truths.4.success">Juste à temps ! Attention, cela peut t’arriver aussi.</text>
  <text key="lesson.three-truths.5">Tu as fait 3. Fais franchir la porte à un cône.</text>
  <text key="lesson.three-truths.5.success">Trois vérités, trois pas, porte franchie !</text>
  <text key="lesson.three-truths.5.retry">Ce cône est encore sur le plateau. Cherche la maison aux trois oiseaux.</text>

  <!-- Lesson: re-atoum -->
  <text key="lesson.re-atoum.title">La Maison de Rê-Atoum</text>
  <text key="lesson.re-atoum.short">Rê-Atoum</text>
  <text key="lesson.re-atoum.1">Une bobine est en 29, dans la Maison de Rê-Atoum. Essaie de la capturer avec le cône de la case 25.</text>
  <text key="lesson.re-atoum.1.success">Impossible ! Dans cette maison, un pion est à l’abri, même seul.</text>
  <text key="lesson.re-atoum.2">Cette fois, ton cône y est, à deux pas de la porte. Lance, et franchis-la.</text>
  <text key="lesson.re-atoum.2.success">De la case 29, on franchit la porte avec un 2.</text>
  <text key="lesson.re-atoum.3">Avec un 1, ton cône passe en 30. Avance-le.</text>
  <text key="lesson.re-atoum.3.success">Tu es plus près de la porte, mais la maison ne te protège plus.</text>
  <text key="lesson.re-atoum.4">Les bobines approchent ! Avec ce 1, mets un cône là où rien ne peut le capturer.</text>
  <text key="lesson.re-atoum.4.success">À l’abri dans la Maison de Rê-Atoum !</text>
  <text key="lesson.re-atoum.4.retry">Ce cône peut encore être capturé. Lequel peut atteindre la case 29 ?</text>

  <!-- Lesson: bearing-off -->
  <text key="lesson.bearing-off.title">Franchir la porte</text>
  <text key="lesson.bearing-off.short">La porte</text>
  <text key="lesson.bearing-off.too-soon">Tu as fait 3. Essaie de franchir la porte avec le cône de la case 28.</text>
  <text key="lesson.bearing-off.too-soon.success">Pas encore ! Tous tes cônes doivent d’abord être sur la dernière rangée.</text>
  <text key="lesson.bearing-off.last-row">Amène ton cône de derrière sur la dernière rangée. Puis relance et franchis la porte avec l’autre.</text>
  <text key="lesson.bearing-off.last-row.success">Porte franchie ! Si un cône est renvoyé hors de la dernière rangée, les autres doivent de nouveau l’attendre.</text>
  <text key="lesson.bearing-off.any-row">Tu as fait 3. Franchis la porte avec le cône de la case 28.</text>
  <text key="lesson.bearing-off.any-row.success">Porte franchie ! Pas besoin d’attendre tes autres cônes.</text>
  <text key="lesson.bearing-off.exact">Avec ce 3, essaie de faire franchir la porte au cône de la case 29.</text>
  <text key="lesson.bearing-off.exact.success">Trop loin ! Pour franchir la porte, il faut 3 depuis la 28, 2 depuis la 29 ou 1 depuis la 30.</text>
  <text key="lesson.bearing-off.thirty">Va tout droit en 30 avec ce 6. Puis fais 1, et franchis la porte.</text>
  <text key="lesson.bearing-off.thirty.success">Un de plus ! Le premier camp dont tous les pions franchissent la porte gagne.</text>
  <text key="lesson.bearing-off.win">Plus que deux cônes ! Tu vas faire 1, 1 et 3. Fais-leur franchir la porte pour gagner.</text>
  <text key="lesson.bearing-off.win.success">Les cinq ont franchi la porte. Tu as gagné !</text>
  <text key="lesson.bearing-off.win.retry">Garde le cône de la case 28 pour le 3. La Maison du Bonheur peut aider l’autre.</text>

  <!-- Lesson: pairs -->
  <text key="lesson.pairs.title">Jouer en équipes</text>
  <text key="lesson.pairs.short">En équipes</text>
  <text key="lesson.pairs.1">Vous êtes quatre ? Faites deux équipes. Ton partenaire et toi avez les cônes. À toi : lance et avance.</text>
  <text key="lesson.pairs.1.success">Ton tour est fini. Le prochain tour des cônes sera pour ton partenaire.</text>
  <text key="lesson.pairs.2">Après les bobines, ton partenaire mène un cône le plus loin possible. Personne avec toi ? Joue à sa place !</text>
  <text key="lesson.pairs.2.success">Le même joueur fait tous les lancers en plus. Ensuite, vous changez de nouveau.</text>
  <text key="lesson.pairs.2.retry">Joue les deux lancers avec le même cône.</text>
  <text key="lesson.pairs.3">Ton partenaire a laissé un cône seul en 12. Joue en équipe : protège-le !</text>
  <text key="lesson.pairs.3.success">Belle équipe ! On gagne ou on perd ensemble.</text>
  <text key="lesson.pairs.3.retry">Il est toujours seul. Amène un autre cône juste à côté.</text>

  <!-- Lesson: time-limit -->
  <text key="lesson.time-limit.title">Quand le temps est écoulé</text>
  <text key="lesson.time-limit.title.no-time-limit">Jouer jusqu’au bout</text>
  <text key="lesson.time-limit.short">Le temps</text>
  <text key="lesson.time-limit.short.no-time-limit">Sans chrono</text>
  <text key="lesson.time-limit.clock"><one>Une partie dure au plus {limit} minute. Lance et avance avant la fin du temps !</one><other>Une partie dure au plus {limit} minutes. Lance et avance avant la fin du temps !</other></text>
  <text key="lesson.time-limit.clock.success">Un message prévient quand la fin approche. Une fois le temps écoulé, on termine le tour en cours.</text>
  <text key="lesson.time-limit.more-home">Temps écoulé ! Le camp qui franchit la porte avec le plus de pions gagne. Franchis-la avec ton dernier coup.</text>
  <text key="lesson.time-limit.more-home.success">Porte franchie : un pion contre zéro. Tu as gagné !</text>
  <text key="lesson.time-limit.totals">Autant de pions passés ? Additionne les cases de chaque camp : le plus grand total gagne. Touche un pion gagnant.</text>
  <text key="lesson.time-limit.totals.success">Oui, 14 bat 12. À totaux égaux, ce serait match nul.</text>
  <text key="lesson.time-limit.totals.retry">Les cônes ont 2 et 10. Les bobines ont 6 et 8. Qui a le plus grand total ?</text>
  <text key="lesson.time-limit.last-move">Dernier coup ! Tes cases font 14, celles des bobines 19. Trouve le coup gagnant.</text>
  <text key="lesson.time-limit.last-move.success">17 contre 16. Grâce à ta capture, tu gagnes !</text>
  <text key="lesson.time-limit.last-move.retry">17 contre 19, ce n’est pas assez. Peux-tu aussi faire reculer une bobine ?</text>
  <text key="lesson.time-limit.last-two">Finis la partie ! Tu vas faire 4, 1 et 3. Fais franchir la porte à tes deux cônes.</text>
  <text key="lesson.time-limit.last-two.success">Tous ont franchi la porte. Tu as gagné !</text>
  <text key="lesson.time-limit.last-two.retry">Garde le cône de la case 28 pour le 3. Commence par l’autre.</text>
  <text key="lesson.time-limit.no-clock">Ici, pas de chrono : réfléchis tranquillement. Lance et avance.</text>
  <text key="lesson.time-limit.no-clock.success">La partie continue jusqu’à ce que tous les pions d’un camp aient franchi la porte.</text>
  <text key="lesson.time-limit.catch-up">La dernière bobine est à un pas de la victoire. Il n’est pas trop tard : va en 26 et capture-la !</text>
  <text key="lesson.time-limit.catch-up.success">Te revoilà dans la course !</text>
  <text key="lesson.chapter.setting-out">Le départ</text>
  <text key="lesson.chapter.rivals">Les rivaux</text>
  <text key="lesson.chapter.houses">Les maisons</text>
  <text key="lesson.chapter.gate">La porte</text>
  <text key="lesson.chapter.other-ways">À essayer aussi</text>
  <text key="lesson.way.back">Aucun cône ne peut avancer : il faut en reculer un. Déplace-le !</text>
  <text key="lesson.kendall.five">Avec ces règles, quand tout est sombre, cela fait 5. Lance !</text>
  <text key="lesson.kendall.five.die">Avec ces règles, le 5 compte et le 6 se relance. Lance !</text>
  <text key="lesson.kendall.five.success">Ici, pas de bond : ton cône reste sur la case 26.</text>
  <text key="lesson.kendall.stop">Tu as fait 4. Essaie de dépasser la case 26 avec le cône de la case 24.</text>
  <text key="lesson.kendall.stop.success">Impossible ! Chaque pion doit d’abord s’arrêter sur la case 26.</text>
  <text key="lesson.kendall.gate">De la case 26, un 5 fait franchir la porte. Fais passer ton cône !</text>
  <text key="lesson.kendall.gate.success">Passé ! Il n’a pas à attendre tes autres cônes.</text>
  <text key="lesson.kendall.back.success">En arrière ! Sur 28, 29 ou 30, un pion ne fait qu’attendre son lancer exact.</text>
  <text key="lesson.kendall.unsafe">Ici, aucune maison ne protège. Avec ce 3, capture une bobine !</text>
  <text key="lesson.kendall.unsafe.success">Capturée, même sur la case 29 ! Essaie ces règles dans une partie courte.</text>
  <text key="lesson.kendall.unsafe.retry">Cette case était vide. Quel cône est trois cases derrière une bobine ?</text>
  <text key="lesson.kendall.title">Kendall : qu’est-ce qui change ?</text>
  <text key="lesson.jequier.capture">Tu as fait 3. Capture la bobine, et regarde où elle va.</text>
  <text key="lesson.jequier.capture.success">Ici, pas d’échange ! Elle retourne à la première case vide.</text>
  <text key="lesson.jequier.water">Tombe dans l’eau de la case 27, et regarde où elle t’emporte.</text>
  <text key="lesson.jequier.water.success">Plouf ! Retour à la première case vide.</text>
  <text key="lesson.jequier.safe">Ici, on ne bondit pas de la case 26. Essaie de capturer cette bobine avec le cône de la case 23.</text>
  <text key="lesson.jequier.safe.success">Impossible ! Sur 26, 28, 29 et 30, les pions sont à l’abri.</text>
  <text key="lesson.jequier.back.success">En arrière, et toujours sur une case vide.</text>
  <text key="lesson.jequier.gate">Tous tes cônes sont sur la dernière rangée. Avec ce 4, franchis la porte !</text>
  <text key="lesson.jequier.gate.success">Tout lancer qui dépasse la case 30 suffit ! Essaie ces règles dans une partie courte.</text>
  <text key="lesson.jequier.gate.retry">Ici, pas besoin du lancer exact. Essaie le cône le plus proche de la porte.</text>
  <text key="lesson.jequier.title">Jéquier : qu’est-ce qui change ?</text>

  <!-- Card: age -->
  <text key="card.age.title">Un jeu très ancien</text>
  <text key="card.age.text" spoken="On a retrouvé des morceaux de plateaux vieux d’environ 5000 ans, probablement faits pour le senet. La première image certaine du jeu se trouve dans la tombe égyptienne de Hésy-Rê, vers 2600 avant Jésus-Christ. On y a joué pendant au moins 2000 ans.">On a retrouvé des morceaux de plateaux vieux d’environ 5000 ans, probablement faits pour le senet. La première image certaine du jeu se trouve dans la tombe égyptienne de Hésy-Rê, vers 2600 av. J.-C. On y a joué pendant au moins 2000 ans.</text>
  <text key="card.age.picture">Des morceaux de plateaux sont enfouis dans le sol, sous les pyramides.</text>
  <text key="card.age.fragments.title">Plateaux brisés</text>
  <text key="card.age.fragments.text">Il reste des morceaux de plateaux de la toute première dynastie de rois d’Égypte. Ils servaient sans doute au senet.</text>
  <text key="card.age.signs.title">Un plateau plus récent</text>
  <text key="card.age.signs.text">Les signes des cases ont changé avec le temps. Dans ceux des plateaux plus récents, les chercheurs voient un sens religieux.</text>

  <!-- Card: name -->
  <text key="card.name.title">Un nom en hiéroglyphes</text>
  <text key="card.name.text">Senet veut dire « passage ». Voici l’une des façons dont les Égyptiens écrivaient ce nom, avec quatre hiéroglyphes. Regarde bien le dernier signe, à droite : c’est un dessin du plateau de jeu.</text>
  <text key="card.name.picture">Quatre hiéroglyphes : un verrou, de l’eau, un pain et un plateau de jeu.</text>
  <text key="card.name.sounds.title">Trois sons</text>
  <text key="card.name.sounds.text">Le verrou est le Z, l’eau le N et le pain le T. Les hiéroglyphes n’écrivent pas les voyelles.</text>
  <text key="card.name.board.title">Le plateau</text>
  <text key="card.name.board.text">Ce signe est une image du jeu. Les Égyptiens n’écrivaient pas toujours son nom de la même façon.</text>

  <!-- Card: tutankhamun -->
  <text key="card.tutankhamun.title">Les jeux de Toutânkhamon</text>
  <text key="card.tutankhamun.text" spoken="Le roi Toutânkhamon a été enterré avec quatre plateaux de senet, ou plus si l’on compte les fragments. L’un d’eux, en ivoire, ne mesure que 13,5 centimètres, à peu près comme un stylo. À sa découverte, il contenait encore dix pions et deux osselets.">Le roi Toutânkhamon a été enterré avec quatre plateaux de senet, ou plus si l’on compte les fragments. L’un d’eux, en ivoire, ne mesure que 13,5 cm, à peu près comme un stylo. À sa découverte, il contenait encore dix pions et deux osselets.</text>
  <text key="card.tutankhamun.picture">Un plateau en ivoire long comme un stylo, avec dix pions et deux osselets. Derrière, un masque doré et trois autres plateaux.</text>
  <text key="card.tutankhamun.board.title">Un tout petit plateau</text>
  <text key="card.tutankhamun.board.text">Le vrai mesure environ 4 centimètres de large et moins de 3 de haut. Tu pourrais le tenir d’une main.</text>
  <text key="card.tutankhamun.others.title">Pas que pour les rois</text>
  <text key="card.tutankhamun.others.text">Sa tombe contenait trois autres plateaux. Mais le senet n’était pas réservé aux rois : riches et pauvres y jouaient, semble-t-il.</text>

  <!-- Card: nefertari -->
  <text key="card.nefertari.title">La reine Néfertari joue</text>
  <text key="card.nefertari.text" spoken="Néfertari était l’épouse du roi Ramsès deux, il y a plus de 3200 ans. Une peinture de sa tombe la montre jouant au senet, mais on ne voit personne de l’autre côté du plateau. Qui est son adversaire ? On ne peut que l’imaginer. Qu’en penses-tu ?">Néfertari était l’épouse du roi Ramsès II, il y a plus de 3200 ans. Une peinture de sa tombe la montre jouant au senet, mais on ne voit personne de l’autre côté du plateau. Qui est son adversaire ? On ne peut que l’imaginer. Qu’en penses-tu ?</text>
  <text key="card.nefertari.picture">Une reine est assise devant un plateau. En face, il n’y a personne.</text>
  <text key="card.nefertari.queen.title">Dans sa tombe</text>
  <text key="card.nefertari.queen.text">Près de la vraie peinture figure le chapitre 17 du Livre des Morts. Il permet aux morts de prendre toute forme et de jouer au senet.</text>
  <text key="card.nefertari.rival.title">Personne en face</text>
  <text key="card.nefertari.rival.text">La peinture ne montre aucun adversaire. Le titre du chapitre écrit à côté n’en nomme pas non plus.</text>

  <!-- Card: afterlife -->
  <text key="card.afterlife.title">Un voyage dans l’au-delà</text>
  <text key="card.afterlife.text">Au début, le senet était un passe-temps. Puis il a représenté le voyage de l’âme dans l’au-delà, peut-être il y a déjà 3500 ans : les spécialistes discutent encore de la date. Au chapitre 17 du Livre des Morts, le défunt joue au senet.</text>
  <text key="card.afterlife.picture">Un chemin de cases serpente dans la nuit, avec une barque et un oiseau à tête humaine.</text>
  <text key="card.afterlife.ba.title">Le ba</text>
  <text key="card.afterlife.ba.text">Les Égyptiens croyaient que cette partie de l’âme pouvait quitter la tombe et y revenir. Ils la dessinaient en oiseau à tête humaine.</text>
  <text key="card.afterlife.sun.title">Rê, dieu du soleil</text>
  <text key="card.afterlife.sun.text">Pour certains chercheurs, finir le jeu, c’était traverser sain et sauf le monde des morts et rejoindre Rê, le dieu du soleil.</text>

  <!-- Card: sticks -->
  <text key="card.sticks.title">Bâtonnets et osselets</text>
  <text key="card.sticks.text">Pour savoir de combien avancer, on lançait des bâtonnets ou de petits os, les osselets. La tombe de Toutânkhamon contenait quatre bâtonnets, en ébène sombre d’un côté et en ivoire clair de l’autre. Les nôtres ont aussi une face sombre et une face claire.</text>
  <text key="card.sticks.picture">Quatre bâtonnets, clairs ou sombres, et deux osselets.</text>
  <text key="card.sticks.count.title">On avance de combien ?</text>
  <text key="card.sticks.count.text">Personne ne sait comment les Égyptiens comptaient un lancer : leurs règles sont perdues. Notre façon de compter est une hypothèse moderne.</text>
  <text key="card.sticks.bones.title">Les osselets</text>
  <text key="card.sticks.bones.text">On pouvait lancer ces petits os à la place des bâtonnets. Un jeu ancien en compte deux, faits en ivoire.</text>

  <!-- Card: pieces -->
  <text key="card.pieces.title">Cônes et bobines</text>
  <text key="card.pieces.text">Deux joueurs faisaient la course sur trois rangées de dix cases. En général, l’un avait des pions en forme de cône et l’autre en forme de bobine, cinq ou sept chacun. Les Égyptiens les auraient appelés « ibaou », c’est-à-dire « danseurs ».</text>
  <text key="card.pieces.picture">Des cônes pointus et des bobines à tête plate.</text>
  <text key="card.pieces.cone.title">De tout petits pions</text>
  <text key="card.pieces.cone.text">Dans un jeu ancien en ivoire, les cônes mesurent moins de 3 centimètres, et les bobines moins de 2.</text>
  <text key="card.pieces.board.title">Le plateau</text>
  <text key="card.pieces.board.text">Les plateaux étaient en bois, en ivoire ou en faïence. Une boîte de jeu en bois mesure 47 centimètres de long.</text>

  <!-- Card: animals -->
  <text key="card.animals.title">Le lion et la gazelle</text>
  <text key="card.animals.text">Sur un papyrus vieux d’environ 3000 ans, un lion joue avec une gazelle, ou peut-être une antilope. Est-ce du senet ? C’est possible, mais le British Museum, qui conserve le papyrus, parle seulement d’un jeu de plateau. Oserais-tu battre un lion ?</text>
  <text key="card.animals.picture">Un lion et une gazelle se font face devant un plateau.</text>
  <text key="card.animals.boast.title">On se vantait</text>
  <text key="card.animals.boast.text">Dans une tombe, on peut lire ce que disent deux joueurs humains. L’un se vante de sa chance. L’autre répond qu’il parle trop tôt !</text>
  <text key="card.animals.hurry.title">À toi de jouer !</text>
  <text key="card.animals.hurry.text">Dans une tombe de Gizeh vieille d’environ 4400 ans, un joueur dit à l’autre de jouer enfin.</text>

  <!-- Card: houses -->
  <text key="card.houses.title">Des cases ornées de signes</text>
  <text key="card.houses.text">Les dernières cases portaient des signes, qui ont changé avec le temps. La 26 disait « bon ». La 27 avait un X, et plus tard de l’eau. Puis venaient trois marques, et deux : des traits, des oiseaux, des hommes ou des dieux. Nos noms sont modernes, mais certains font écho à des noms anciens.</text>
  <text key="card.houses.picture">Les cases 26 à 30 de deux plateaux. Le plus ancien porte des marques simples, le plus récent des images.</text>
  <text key="card.houses.good.title">Bon</text>
  <text key="card.houses.good.text">Ce signe se lit « néfer » et veut dire « bon ». Il montre un cœur et une trachée.</text>
  <text key="card.houses.water.title">L’eau</text>
  <text key="card.houses.water.text">D’abord un X, puis des vagues. C’est peut-être l’eau que l’âme rencontrait pendant son voyage.</text>
  <text key="card.houses.falcon.title">Horus</text>
  <text key="card.houses.falcon.text">Au début, la case 30 était vide. Puis vint Horus, le dieu faucon du ciel. Le soleil et la lune étaient ses yeux.</text>

  <!-- Card: lost-rules -->
  <text key="card.lost-rules.title">Des règles perdues</text>
  <text key="card.lost-rules.text">Personne ne sait comment les anciens Égyptiens jouaient vraiment au senet : leurs règles sont perdues. Plusieurs chercheurs ont tenté de les retrouver, chacun avec une réponse différente. Ici, tu joues à une adaptation moderne des règles proposées par Timothy Kendall à la fin des années 1970.</text>
  <text key="card.lost-rules.picture">Un plateau de senet et un grand point d’interrogation.</text>
  <text key="card.lost-rules.known.title">Ce que l’on sait</text>
  <text key="card.lost-rules.known.text">Deux joueurs faisaient la course sur trois rangées de dix cases, en lançant des bâtonnets ou des osselets.</text>
  <text key="card.lost-rules.guessed.title">Ce que l’on devine</text>
  <text key="card.lost-rules.guessed.text">Les règles d’un chercheur donnent cinq pions à chaque joueur. Celles d’un autre, sept ; et d’un autre encore, dix.</text>

  <!-- The lengths of match -->
  <text key="format.sprint">Sprint</text>
  <text key="format.quick">Rapide</text>
  <text key="format.full">Complète</text>

  <!-- The opponents -->
  <text key="rival.apprentice.name">L’Apprenti</text>
  <text key="rival.apprentice.face">Un jeune élève qui apprend à écrire.</text>
  <text key="rival.apprentice.greeting">Moi aussi, j’apprends. On joue !</text>
  <text key="rival.apprentice.captures">Oh ! J’en ai attrapé un !</text>
  <text key="rival.apprentice.captures-again">Encore un ! Je vais le dire à mon maître.</text>
  <text key="rival.apprentice.captured">Oups ! Je ne l’avais pas vu venir.</text>
  <text key="rival.apprentice.captured-again">Encore capturé ! Oh non !</text>
  <text key="rival.apprentice.sinks">Plouf ! Mes sandales sont trempées.</text>
  <text key="rival.apprentice.sees-sink">Plouf ! Cette eau est traîtresse.</text>
  <text key="rival.apprentice.leaps">Youpi ! Par-dessus l’eau !</text>
  <text key="rival.apprentice.sees-leap">Ouah, quel saut !</text>
  <text key="rival.apprentice.builds">Regarde, j’ai fait un mur !</text>
  <text key="rival.apprentice.sees-wall">Un mur ! Comment je passe, moi ?</text>
  <text key="rival.apprentice.passes">J’ai réussi ! J’ai trouvé la porte !</text>
  <text key="rival.apprentice.sees-pass">Tu as déjà franchi la porte ? Attends-moi !</text>
  <text key="rival.apprentice.stuck">J’ai compté deux fois. Je suis coincé !</text>
  <text key="rival.apprentice.sees-stuck">Ce n’est rien. Peut-être au prochain lancer !</text>
  <text key="rival.apprentice.wins">J’ai gagné ? C’était chouette ! Encore ?</text>
  <text key="rival.apprentice.loses">Tu as gagné ! C’était amusant.</text>
  <text key="rival.apprentice.draws">Égalité ! On rejoue ?</text>
  <text key="rival.scribe.name">Le Scribe</text>
  <text key="rival.scribe.face">Un scribe, un pinceau de roseau derrière l’oreille.</text>
  <text key="rival.scribe.greeting">Mon encre est prête. On commence ?</text>
  <text key="rival.scribe.captures">Pardon ! Il me faut cette case.</text>
  <text key="rival.scribe.captures-again">Un de plus pour mes notes.</text>
  <text key="rival.scribe.captured">Capturé ! Je vais le noter.</text>
  <text key="rival.scribe.captured-again">Hum. Je corrigerai cela en rouge.</text>
  <text key="rival.scribe.sinks">Oh, mon papyrus est trempé !</text>
  <text key="rival.scribe.sees-sink">Une page neuve. L’histoire continue.</text>
  <text key="rival.scribe.leaps">Vingt-six, tout juste. Impeccable !</text>
  <text key="rival.scribe.sees-leap">De 26 à 30 ! Je le note.</text>
  <text key="rival.scribe.builds">Trois à la suite, droits comme mon écriture.</text>
  <text key="rival.scribe.sees-wall">Un mur. Il faut que je réfléchisse.</text>
  <text key="rival.scribe.passes">Un pion a franchi la porte. C’est noté.</text>
  <text key="rival.scribe.sees-pass">La porte est franchie ! Je le note en rouge.</text>
  <text key="rival.scribe.stuck">Aucun coup. Je laisse la ligne vide.</text>
  <text key="rival.scribe.sees-stuck">Patience. Toute histoire a ses pauses.</text>
  <text key="rival.scribe.wins">Une partie digne d’être écrite. Une autre ?</text>
  <text key="rival.scribe.loses">Tu as gagné. Bon voyage !</text>
  <text key="rival.scribe.draws">J’ai recompté deux fois. Égalité !</text>
  <text key="rival.pharaoh.name">Le Pharaon</text>
  <text key="rival.pharaoh.face">Un roi à la coiffe rayée.</text>
  <text key="rival.pharaoh.greeting">Bienvenue en mon palais. À toi l’honneur.</text>
  <text key="rival.pharaoh.captures">Place au roi, je te prie.</text>
  <text key="rival.pharaoh.captures-again">Cette case me plaît aussi.</text>
  <text key="rival.pharaoh.captured">Tu captures un pion du roi !</text>
  <text key="rival.pharaoh.captured-again">Encore ! Mes gardes dorment-ils ?</text>
  <text key="rival.pharaoh.sinks">Le fleuve ne s’incline pas, même devant moi.</text>
  <text key="rival.pharaoh.sees-sink">Courage. Le soleil se lève toujours.</text>
  <text key="rival.pharaoh.leaps">Je vole comme le faucon !</text>
  <text key="rival.pharaoh.sees-leap">Tu voles comme le faucon !</text>
  <text key="rival.pharaoh.builds">Admire ma grande muraille.</text>
  <text key="rival.pharaoh.sees-wall">Un mur, dans mon propre palais !</text>
  <text key="rival.pharaoh.passes">La porte s’ouvre pour son roi.</text>
  <text key="rival.pharaoh.sees-pass">Passe donc. La porte est ouverte.</text>
  <text key="rival.pharaoh.stuck">Même un roi doit attendre.</text>
  <text key="rival.pharaoh.sees-stuck">Repose-toi. Ton heure viendra.</text>
  <text key="rival.pharaoh.wins">Je garde ma couronne. Reviens quand tu veux.</text>
  <text key="rival.pharaoh.loses">Je m’incline. La couronne est à toi !</text>
  <text key="rival.pharaoh.draws">Aujourd’hui, nous partageons le trône.</text>

  <!-- The headings of the rules -->
  <text key="rules.goal">Comment gagner</text>
  <text key="rules.throwing">Lancer</text>
  <text key="rules.moving">Avancer</text>
  <text key="rules.rivals">Les rivaux</text>
  <text key="rules.houses">Les maisons</text>
  <text key="rules.gate">La porte</text>
  <text key="rules.time">Le temps</text>

  <!-- Puzzles -->
  <text key="puzzles.title">Énigmes</text>
  <text key="puzzles.line">Trouve le meilleur coup. Énigme suivante : la dorée.</text>
  <text key="puzzle.number">Énigme {number}</text>
  <text key="puzzle.title">{number}. {theme}</text>
  <text key="puzzle.task">Tu as fait {count}. Quel cône vaut-il mieux avancer ?</text>
  <text key="puzzle.own-rules">Les énigmes suivent les règles habituelles.</text>
  <text key="puzzle.theme.water">Reste au sec</text>
  <text key="puzzle.theme.happiness">Le bond</text>
  <text key="puzzle.theme.capture">Capture</text>
  <text key="puzzle.theme.pair">Ensemble, à l’abri</text>
  <text key="puzzle.theme.barrier">La barrière</text>
  <text key="puzzle.theme.gate">La porte</text>
  <text key="puzzle.retry.title">Un autre essai</text>
  <text key="puzzle.retry.question">Avant, le pion en {from} a joué. Lequel vaut-il mieux jouer avec un {count} ?</text>
  <text key="puzzle.solved.water">Bravo ! Ce coup a évité l’eau.</text>
  <text key="puzzle.solved.leap">Bravo ! Le pion s’est posé en 26 et a bondi en {to}.</text>
  <text key="puzzle.solved.capture">Bravo ! Ce coup a capturé le pion adverse en {to}.</text>
  <text key="puzzle.solved.pair">Bravo ! Côte à côte, ces pions sont à l’abri.</text>
  <text key="puzzle.solved.barrier">Bravo ! Ce coup a formé une barrière qui bloque l’adversaire.</text>
  <text key="puzzle.solved.gate">Bravo ! Un pion a franchi la porte.</text>
  <text key="puzzle.solved.chance">Bravo ! Aucun autre coup n’est nettement meilleur.</text>
  <text key="puzzle.shown.water">Ce coup a évité l’eau.</text>
  <text key="puzzle.shown.leap">Le pion s’est posé en 26 et a bondi en {to}.</text>
  <text key="puzzle.shown.capture">Ce coup a capturé le pion adverse en {to}.</text>
  <text key="puzzle.shown.pair">Côte à côte, ces pions sont à l’abri.</text>
  <text key="puzzle.shown.barrier">Ce coup a formé une barrière qui bloque l’adversaire.</text>
  <text key="puzzle.shown.gate">Un pion a franchi la porte.</text>
  <text key="puzzle.shown.chance">Aucun autre coup n’est nettement meilleur.</text>
  <text key="puzzle.missed.water">Plouf ! Ce pion repart en {to}. Réessaie !</text>
  <text key="puzzle.missed.leap">Ce coup rate le bond depuis 26. Réessaie !</text>
  <text key="puzzle.missed.capture">Ce coup rate une capture en {to}. Réessaie !</text>
  <text key="puzzle.missed.pair">Ce coup rate l’occasion de former une paire. Réessaie !</text>
  <text key="puzzle.missed.barrier">Ce coup rate l’occasion de former une barrière. Réessaie !</text>
  <text key="puzzle.missed.gate">Un pion pouvait franchir la porte. Réessaie !</text>
  <text key="puzzle.missed.chance">Un autre coup donne plus de chances. Réessaie !</text>
  <text key="puzzle.threat.capture">Après ce coup, avec un {count}, l’adversaire capture en {to}. Réessaie !</text>
  <text key="puzzle.threat.barrier">Après ce coup, avec un {count}, l’adversaire passe. Réessaie !</text>
  <text key="puzzle.threat.gate">Après ce coup, avec un {count}, l’adversaire franchit la porte. Réessaie !</text>
  <text key="puzzle.threat.leap">Après ce coup, avec un {count}, l’adversaire bondit en {to}. Réessaie !</text>
  <text key="menu.home">Accueil</text>
  <text key="sticks.pale.0">Aucune face claire</text>
  <text key="sticks.pale.1">Une face claire</text>
  <text key="sticks.pale.2">Deux faces claires</text>
  <text key="sticks.pale.3">Trois faces claires</text>
  <text key="sticks.pale.4">Quatre faces claires</text>
  <text key="way.museum.name">Notre jeu</text>
  <text key="way.kendall.name">D’après Timothy Kendall, 1978</text>
  <text key="way.kendall.short">D’après Kendall</text>
  <text key="way.kendall.rule.4">Lance quatre bâtonnets et compte les faces claires. Tout sombre fait 5. Après 1, 4 ou 5, relance. Après 2 ou 3, ton tour est fini.</text>
  <text key="way.kendall.rule.2.reading">Les cônes ont les cases impaires et commencent. Les parties courtes ont moins de pions.</text>
  <text key="way.kendall.rule.3">N’importe quel pion peut jouer le premier coup.</text>
  <text key="way.kendall.rule.5">Un dé peut remplacer les bâtonnets. Son 6 ne compte pas.</text>
  <text key="way.kendall.rule.5.reading">Si tu fais 6, recommence. Avec 1, 4 ou 5, tu relances aussi.</text>
  <text key="way.kendall.rule.7">Si aucun pion ne peut avancer, un pion des cases 1 à 26 recule du nombre tiré. Il peut capturer.</text>
  <text key="way.kendall.rule.11">Un pion franchit la porte depuis 26, 28, 29 ou 30 avec le lancer exact, où que soient les autres.</text>
  <text key="way.kendall.rule.13">Chaque pion doit s’arrêter en 26, la Maison du Bonheur. De là, il franchit la porte avec un 5.</text>
  <text key="way.kendall.rule.15">Un pion en 28, 29 ou 30 ne peut que franchir la porte : avec un 3, un 2 ou un 1.</text>
  <text key="way.kendall.rule.16">Aucune maison ne protège. Un pion seul peut être capturé, même en 29.</text>
  <text key="way.kendall.rule.17.reading">C’est une version à cinq pions. Le livret de Kendall en a sept, et pas de barrières.</text>
  <text key="way.kendall.house.26">Chaque pion doit s’arrêter ici. D’ici, il franchit la porte avec un 5.</text>
  <text key="way.kendall.house.28">Ici, le pion attend un 3 pour franchir la porte. Seul, il peut être capturé.</text>
  <text key="way.kendall.house.29">Ici, le pion attend un 2 pour franchir la porte. Seul, il peut être capturé.</text>
  <text key="way.kendall.house.30">Ici, le pion attend un 1 pour franchir la porte. Seul, il peut être capturé.</text>
  <text key="way.jequier.name">D’après Gustave Jéquier, 1930</text>
  <text key="way.jequier.short">D’après Jéquier</text>
  <text key="way.jequier.rule.3.reading">Cela remplace le 1 à obtenir pour commencer. C’est pour le premier lancer de chaque camp, si ce pion y est et peut bouger.</text>
  <text key="way.jequier.rule.7">Si aucun pion ne peut avancer, l’un d’eux recule du nombre tiré, sur une case vide.</text>
  <text key="way.jequier.rule.8">Pose-toi sur un pion adverse pour le capturer. Il va à la première case vide, même celle que tu as quittée.</text>
  <text key="way.jequier.rule.11">Quand tous tes pions sont entre 21 et 30, tout lancer qui dépasse 30 fait franchir la porte.</text>
  <text key="way.jequier.rule.12">Dans ces règles, la case 15, la Maison de la Renaissance, est une case ordinaire.</text>
  <text key="way.jequier.rule.13">En 26, dans la Maison du Bonheur, un pion ne peut pas être capturé. Tu peux la dépasser.</text>
  <text key="way.jequier.rule.14">La case 27, la Maison de l’Eau, renvoie le pion à la première case vide du plateau.</text>
  <text key="way.jequier.rule.14.reading">C’est aussi le cas en reculant.</text>
  <text key="way.jequier.rule.15">En 28 et en 29, un pion ne peut pas être capturé. Il bouge comme de toute autre case.</text>
  <text key="way.jequier.rule.16">En 30, la dernière case, un pion ne peut pas être capturé.</text>
  <text key="way.jequier.rule.16.reading">Notre source dit case 20. Nous y lisons 30.</text>
  <text key="way.jequier.rule.17.reading">Jéquier donnait aussi des points au gagnant. Nous ne les comptons pas.</text>
  <text key="way.jequier.house.safe">Sur cette case, un pion ne peut pas être capturé.</text>
  <text key="way.jequier.house.last">Ici, personne ne peut capturer ton pion. Quand tous sont sur la dernière rangée, dépasse 30 pour franchir la porte.</text>
  <text key="way.jequier.house.15">Dans ces règles, c’est une case ordinaire.</text>
  <text key="way.jequier.house.27">Ici, l’eau emporte ton pion jusqu’à la première case vide du plateau.</text>
  <text key="way.rule.6.reading">Si tu peux bouger, tu dois le faire, même dans l’eau.</text>
  <text key="way.rule.7.reading">Aucun pion ne recule au-delà de la case 1, ni par-dessus trois adversaires à la suite. Si aucun ne peut reculer, le tour est perdu.</text>
  <text key="ways.title">Trois façons de jouer</text>
  <text key="ways.open">D’autres façons de jouer</text>
  <text key="ways.line">Les règles anciennes sont perdues. Voici des hypothèses modernes, simplifiées d’après leurs auteurs.</text>
  <text key="ways.differs">Différent de notre jeu</text>
  <text key="ways.try">Essaie</text>
  <text key="ways.listen">Écouter</text>
  <text key="ways.dark">Tout sombre</text>
  <text key="ways.dark.move">Avance de {count}</text>
  <text key="ways.capture">Une capture</text>
  <text key="ways.capture.swap">On échange</text>
  <text key="ways.lowest">À la première case vide</text>
  <text key="ways.blocked">Impossible d’avancer</text>
  <text key="ways.blocked.lost">Tour perdu</text>
  <text key="ways.blocked.back">Recule</text>
  <text key="ways.happiness">Case 26</text>
  <text key="ways.happiness.leap">Bond en {to}</text>
  <text key="ways.happiness.stop">Arrêt obligatoire</text>
  <text key="ways.happiness.safe">À l’abri</text>
  <text key="ways.happiness.plain">Une case ordinaire</text>
  <text key="ways.water">L’eau</text>
  <text key="ways.water.back">Retour en {to}</text>
  <text key="web.cannot-run">Le jeu ne peut pas démarrer dans ce navigateur. Recharge la page, ou essaie un navigateur plus récent avec JavaScript activé.</text>
  <text key="web.load-failed">Une partie du jeu ne s’est pas chargée. Vérifie ta connexion, ou que tous ses fichiers ont été copiés. Puis recharge la page.</text>
  <text key="web.not-started">Le jeu n’a pas démarré. S’il est dans un ZIP, décompresse-le d’abord en entier. Sinon, recharge la page dans un navigateur récent avec JavaScript activé.</text>
</language>
