<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-translated from the English. It wants a native speaker's reading. -->
<language version="1" tag="es" name="Español" direction="ltr" order="2">
  <!-- Title and attract loop -->
  <text key="title.name" spoken="Senet">SENET</text>
  <text key="title.line">El juego del paso, del antiguo Egipto</text>
  <text key="title.note">Un juego antiguo, con reglas modernas</text>
  <text key="attract.touch">Toca para jugar</text>
  <text key="attract.length"><one>Dura {count} minuto</one><other>Dura {count} minutos</other></text>
  <text key="attract.invite"><one>Juega en español: {count} minuto</one><other>Juega en español: {count} minutos</other></text>

  <!-- The bar of buttons: one short word each -->
  <text key="bar.home">Menú</text>
  <text key="bar.language">Idioma</text>
  <text key="bar.access">Accesible</text>
  <text key="bar.back">Volver</text>
  <text key="bar.next">Siguiente</text>
  <text key="bar.previous">Anterior</text>
  <text key="bar.page" spoken="Página {page} de {pages}">{page} / {pages}</text>
  <text key="bar.rules">Reglas</text>
  <text key="bar.lessons">Lecciones</text>
  <text key="bar.hint">Pista</text>
  <text key="bar.show">Enséñame</text>
  <text key="bar.undo">Deshacer</text>
  <text key="bar.balance">Balanza</text>
  <text key="bar.describe">Tablero</text>
  <text key="bar.skip">Saltar</text>
  <text key="bar.card">Objeto</text>
  <text key="bar.close">Cerrar</text>

  <!-- Menu -->
  <text key="home.learn">Aprende</text>
  <text key="home.learn.line">Empieza aquí</text>
  <text key="home.play">Juega</text>
  <text key="home.play.line">A solas o con amigos</text>
  <text key="home.explore">Explora</text>
  <text key="home.explore.line">La historia del juego</text>
  <text key="home.puzzles.line">Busca la mejor jugada</text>

  <!-- Choosing a match -->
  <text key="setup.title">Elige tu partida</text>
  <text key="setup.line">O toca Empezar, sin más.</text>
  <text key="setup.start">Empezar</text>
  <text key="setup.ask.format">¿Cuánto tiempo?</text>
  <text key="setup.ask.opponent">¿Contra quién?</text>
  <text key="setup.ask.level">¿Qué nivel?</text>
  <text key="setup.ask.thrower">¿Qué lanzas?</text>
  <text key="setup.minutes"><one>{count} minuto</one><other>{count} minutos</other></text>
  <text key="setup.computer">La máquina</text>
  <text key="setup.computer.line">1 jugador</text>
  <text key="setup.friend">Un amigo</text>
  <text key="setup.friend.line">2 jugadores</text>
  <text key="setup.pairs">En parejas</text>
  <text key="setup.pairs.line">4 jugadores</text>
  <text key="setup.apprentice">Aprendiz</text>
  <text key="setup.apprentice.line">Fácil</text>
  <text key="setup.scribe">Escriba</text>
  <text key="setup.scribe.line">Medio</text>
  <text key="setup.pharaoh">Faraón</text>
  <text key="setup.pharaoh.line">Difícil</text>
  <text key="setup.sticks">Palos</text>
  <text key="setup.die">Un dado</text>
  <text key="setup.real">De verdad</text>
  <text key="setup.real.line">Lanzas tú</text>

  <!-- In a match -->
  <text key="match.cones">Conos</text>
  <text key="match.spools">Carretes</text>
  <text key="match.you">Tú</text>
  <text key="match.your-turn">Te toca</text>
  <text key="match.waiting">Esperando</text>
  <text key="match.partner">Jugador {number}</text>
  <text key="match.score">{home} de {pieces} fuera</text>
  <text key="match.minutes" spoken="Minutos que quedan: {count}">{count} min</text>
  <text key="match.throw">Lanzar</text>
  <text key="match.through">Han cruzado la puerta</text>
  <text key="match.ahead">Quién va ganando</text>

  <!-- What to do now: one line -->
  <text key="cue.throw.you.sticks">¡Te toca! Toca los palos para lanzarlos.</text>
  <text key="cue.throw.you.die">¡Te toca! Toca el dado para lanzarlo.</text>
  <text key="cue.throw.cones.sticks">¡Turno de los conos! Toca los palos.</text>
  <text key="cue.throw.cones.die">¡Turno de los conos! Toca el dado.</text>
  <text key="cue.throw.spools.sticks">¡Turno de los carretes! Toca los palos.</text>
  <text key="cue.throw.spools.die">¡Turno de los carretes! Toca el dado.</text>
  <text key="cue.again.sticks">¡Lanzas de nuevo! Toca los palos.</text>
  <text key="cue.again.die">¡Lanzas de nuevo! Toca el dado.</text>
  <text key="cue.again.computer.named">{name} vuelve a lanzar.</text>
  <text key="cue.enter.sticks">Lanza tus palos y toca el número. Todo negro vale 6.</text>
  <text key="cue.enter.die">Lanza tu dado y toca el número.</text>
  <text key="cue.enter.sticks-counting">Lanza tus palos y toca el número. Todo negro vale {count}.</text>
  <text key="cue.enter-for-computer.sticks">Lanza los palos por la máquina y toca el número.</text>
  <text key="cue.enter-for-computer.die">Lanza el dado por la máquina y toca el número.</text>
  <text key="cue.throwing.you">¿Qué saldrá?</text>
  <text key="cue.throwing.computer">La máquina lanza.</text>
  <text key="cue.throwing.computer.named">{name} lanza.</text>
  <text key="cue.throwing.cones">Lanzan los conos.</text>
  <text key="cue.throwing.spools">Lanzan los carretes.</text>
  <text key="cue.threw.you">Has sacado un {count}.</text>
  <text key="cue.threw.computer.named">{name} ha sacado un {count}.</text>
  <text key="cue.threw.cones">Los conos han sacado un {count}.</text>
  <text key="cue.threw.spools">Los carretes han sacado un {count}.</text>
  <text key="cue.choose">Has sacado un {count}. Toca una ficha que brille.</text>
  <text key="cue.preview.move">Toca la casilla {to} para llevar allí la ficha.</text>
  <text key="cue.preview.pair">Toca la casilla {to} para formar una pareja a salvo.</text>
  <text key="cue.preview.barrier">Toca la casilla {to} para formar una barrera.</text>
  <text key="cue.preview.capture">Toca la casilla {to} para capturar y cambiar de sitio.</text>
  <text key="cue.preview.water">¡Agua! Si tocas la casilla 27, la ficha vuelve a la {to}.</text>
  <text key="cue.preview.happiness">¡Toca la casilla 26 y la ficha volará a la 30!</text>
  <text key="cue.preview.happiness-capture">¡Toca la casilla 26 para volar a la 30 y capturar!</text>
  <text key="cue.preview.home">¡Toca la puerta dorada para cruzarla!</text>
  <text key="cue.preview.backwards">Ninguna ficha puede avanzar. Toca la casilla {to} para retroceder.</text>
  <text key="cue.preview.capture-restarts">Toca la casilla {to} para capturar esa ficha y mandarla atrás.</text>
  <text key="cue.watch">¡Mira!</text>
  <text key="cue.next">Toca Siguiente para continuar.</text>
  <text key="cue.next-lesson">¡Lección terminada! Toca Siguiente para ver otra.</text>
  <text key="cue.try-a-match">¡Prueba una partida corta contra la máquina!</text>
  <text key="cue.pale.counts">{sides}: vale {count}.</text>
  <text key="cue.pale.you"><one>{sides}: avanzas una casilla.</one><other>{sides}: avanzas {count} casillas.</other></text>
  <text key="cue.pale.computer.named"><one>{sides}. {name} avanza una casilla.</one><other>{sides}. {name} avanza {count} casillas.</other></text>
  <text key="cue.pale.cones"><one>{sides}: un cono avanza una casilla.</one><other>{sides}: un cono avanza {count} casillas.</other></text>
  <text key="cue.pale.spools"><one>{sides}: un carrete avanza una casilla.</one><other>{sides}: un carrete avanza {count} casillas.</other></text>
  <text key="cue.choose-backwards">Ninguna ficha puede avanzar. Toca una que brille para retroceder {count}.</text>

  <!-- What has just happened: one line -->
  <text key="tell.capture.cones">¡Un cono captura un carrete! Cambian de sitio.</text>
  <text key="tell.capture.spools">¡Un carrete captura un cono! Cambian de sitio.</text>
  <text key="tell.water.cones">¡Al agua! El cono vuelve a la 15.</text>
  <text key="tell.water.spools">¡Al agua! El carrete vuelve a la 15.</text>
  <text key="tell.water-taken.cones">¡Al agua! La 15 está ocupada: el cono vuelve a la {to}.</text>
  <text key="tell.water-taken.spools">¡Al agua! La 15 está ocupada: el carrete vuelve a la {to}.</text>
  <text key="tell.happiness.cones">¡La Casa de la Felicidad lleva el cono a la 30!</text>
  <text key="tell.happiness.spools">¡La Casa de la Felicidad lleva el carrete a la 30!</text>
  <text key="tell.home.cones">¡Un cono ha cruzado la puerta!</text>
  <text key="tell.home.spools">¡Un carrete ha cruzado la puerta!</text>
  <text key="tell.pair.cones">Dos conos juntos se protegen.</text>
  <text key="tell.pair.spools">Dos carretes juntos se protegen.</text>
  <text key="tell.barrier.cones">Los conos forman una barrera.</text>
  <text key="tell.barrier.spools">Los carretes forman una barrera.</text>
  <text key="tell.barrier.you">Tus conos forman una barrera.</text>
  <text key="tell.last-row.cones">Todos los conos están en la última fila: se abre su puerta.</text>
  <text key="tell.last-row.spools">Todos los carretes están en la última fila: se abre su puerta.</text>
  <text key="tell.last-row.you">Todos tus conos están en la última fila: se abre tu puerta.</text>
  <text key="tell.again.cones">Con un {count}, los conos vuelven a lanzar.</text>
  <text key="tell.again.spools">Con un {count}, los carretes vuelven a lanzar.</text>
  <text key="tell.again.you">Con un {count}, vuelves a lanzar.</text>
  <text key="tell.five">El 5 no vale. Lanza de nuevo.</text>
  <text key="tell.undo">Jugada deshecha. La tirada sigue siendo un {count}.</text>
  <text key="tell.undo.cones">Se deshace la jugada de los conos. Su tirada sigue siendo {count}.</text>
  <text key="tell.undo.spools">Se deshace la jugada de los carretes. Su tirada sigue siendo {count}.</text>
  <text key="tell.undo.throw">Número borrado. Toca el correcto.</text>
  <text key="tell.time-short"><one>¡Solo queda {count} minuto!</one><other>¡Solo quedan {count} minutos!</other></text>
  <text key="tell.time-up">¡Se acabó el tiempo! Este es el último turno.</text>
  <text key="tell.spare">El {count} no vale. Lanza de nuevo.</text>
  <text key="tell.backwards">Ninguna ficha podía avanzar, así que esta ha retrocedido a la {to}.</text>
  <text key="tell.capture-restarts.cones">¡Un cono captura un carrete! El carrete vuelve a la {to}.</text>
  <text key="tell.capture-restarts.spools">¡Un carrete captura un cono! El cono vuelve a la {to}.</text>
  <text key="tell.water-restarts">¡Al agua! La ficha vuelve hasta la {to}.</text>

  <!-- The first time that a rule matters in a match: one line -->
  <text key="first.goal">Sigue las flechas. ¡Gana quien cruce antes la puerta con todas sus fichas!</text>
  <text key="first.pairs">Cada pareja comparte sus fichas y se turna. Empieza el jugador 1.</text>
  <text key="first.first-move">La primera jugada de la partida se hace con la ficha de la casilla {from}.</text>
  <text key="first.again">Tras un 1, un 4 o un 6, el mismo bando lanza de nuevo.</text>
  <text key="first.jump">Las fichas pueden saltar por encima de otras.</text>
  <text key="first.path">Al final de la fila, el camino se curva como una serpiente.</text>
  <text key="first.capture.cones">El cono cae sobre un carrete solo y lo captura: cambian de sitio.</text>
  <text key="first.capture.spools">El carrete cae sobre un cono solo y lo captura: cambian de sitio.</text>
  <text key="first.pair.cones">Dos conos juntos se protegen: nadie puede capturarlos.</text>
  <text key="first.pair.spools">Dos carretes juntos se protegen: nadie puede capturarlos.</text>
  <text key="first.barrier.cones">Tres conos seguidos forman una barrera: los carretes no pasan.</text>
  <text key="first.barrier.spools">Tres carretes seguidos forman una barrera: los conos no pasan.</text>
  <text key="first.water.cones">La 27 es la Casa del Agua. Devuelve el cono a la 15.</text>
  <text key="first.water.spools">La 27 es la Casa del Agua. Devuelve el carrete a la 15.</text>
  <text key="first.water-taken">El agua lleva a la 15. Como está ocupada, la ficha vuelve a la {to}.</text>
  <text key="first.happiness.cones">¡La 26, la Casa de la Felicidad, lleva el cono a la 30!</text>
  <text key="first.happiness.spools">¡La 26, la Casa de la Felicidad, lleva el carrete a la 30!</text>
  <text key="first.house-15">La 15 es la Casa del Renacimiento. Aquí vuelven las fichas desde el agua.</text>
  <text key="first.house-28">La 28 es la Casa de las tres verdades. Desde aquí, cruzas la puerta con un 3.</text>
  <text key="first.house-29">La 29 es la Casa de Re-Atoum. Aquí la ficha está a salvo y sale con un 2.</text>
  <text key="first.house-30">La 30 es la última casilla. Desde aquí, cruzas la puerta con un 1.</text>
  <text key="first.last-row">Con todas sus fichas en la última fila, un bando ya puede cruzar la puerta.</text>
  <text key="first.home.cones">¡Un cono ha cruzado la puerta! Hace falta la tirada exacta.</text>
  <text key="first.home.spools">¡Un carrete ha cruzado la puerta! Hace falta la tirada exacta.</text>
  <text key="first.backwards">Si ninguna ficha de un bando puede avanzar, una tiene que retroceder.</text>
  <text key="first.turn-ends">Un 2 o un 3 acaba el turno. Con otro número se lanza de nuevo.</text>
  <text key="first.capture-restarts">¡Capturada! Esa ficha vuelve a la primera casilla vacía: la {to}.</text>
  <text key="first.water-restarts">El agua de la 27 devuelve la ficha a la primera casilla vacía: la {to}.</text>
  <text key="first.any-throw">¡Ha cruzado la puerta! Vale cualquier tirada que pase de la 30.</text>

  <!-- Why a piece cannot move: one line -->
  <text key="refuse.throw-first">Primero lanza y luego mueve.</text>
  <text key="refuse.not-own.cones">Eso es un carrete. Tú juegas con los conos de marfil.</text>
  <text key="refuse.not-own.spools">Eso es un cono. Tú juegas con los carretes oscuros.</text>
  <text key="refuse.first-move">La primera jugada debe hacerse con la ficha de la casilla {to}.</text>
  <text key="refuse.own-piece">No puede caer en la {to}: allí hay una ficha tuya.</text>
  <text key="refuse.own-piece-on-30">La 26 lleva a la 30, y allí hay una ficha tuya.</text>
  <text key="refuse.protected-pair">Dos juntas se protegen: no puedes caer sobre ellas.</text>
  <text key="refuse.protected-pair-on-30">La 26 lleva a la 30, y la ficha de allí está protegida.</text>
  <text key="refuse.safe-house">La ficha de la 29 está a salvo: no puedes caer sobre ella.</text>
  <text key="refuse.barrier">Tres juntas forman una barrera: no puedes pasar.</text>
  <text key="refuse.not-last-row">Antes, lleva todas tus fichas a la última fila.</text>
  <text key="refuse.exact-throw">Con un {count} te pasas. La puerta solo se cruza desde la 28, la 29 o la 30.</text>
  <text key="refuse.needs">Desde la {from}, la puerta se cruza justo con un {count}.</text>
  <text key="refuse.safe-square">La ficha de la {to} está a salvo: no puedes caer sobre ella.</text>
  <text key="refuse.must-stop">Toda ficha debe parar en la 26. Con un {count} te la pasas.</text>
  <text key="refuse.before-start">No puede retroceder {count}: el camino empieza en la 1.</text>
  <text key="refuse.not-empty">Solo se retrocede a una casilla vacía, y la {to} está ocupada.</text>

  <!-- Why a turn is lost: one line -->
  <text key="lost.protected-pair.cones">Los conos pierden el turno: con un {count} caen en un carrete protegido.</text>
  <text key="lost.protected-pair.spools">Los carretes pierden el turno: con un {count} caen en un cono protegido.</text>
  <text key="lost.protected-pair.you">Pierdes el turno: un {count} cae en una ficha protegida.</text>
  <text key="lost.protected-pair.computer.named">{name} pierde el turno: un {count} cae en una ficha protegida.</text>
  <text key="lost.safe-house.cones">Los conos pierden el turno: el carrete de la 29 está a salvo.</text>
  <text key="lost.safe-house.spools">Los carretes pierden el turno: el cono de la 29 está a salvo.</text>
  <text key="lost.safe-house.you">Pierdes el turno: la ficha de la 29 está a salvo.</text>
  <text key="lost.safe-house.computer.named">{name} pierde el turno: la ficha de la 29 está a salvo.</text>
  <text key="lost.barrier.cones">Los conos pierden el turno: una barrera les cierra el paso.</text>
  <text key="lost.barrier.spools">Los carretes pierden el turno: una barrera les cierra el paso.</text>
  <text key="lost.barrier.you">Pierdes el turno: una barrera cierra el paso.</text>
  <text key="lost.barrier.computer.named">{name} pierde el turno: una barrera cierra el paso.</text>
  <text key="lost.exact-throw.cones">Los conos pierden el turno: un {count} es demasiado. La puerta pide la tirada exacta.</text>
  <text key="lost.exact-throw.spools">Los carretes pierden el turno: un {count} es demasiado. La puerta pide la tirada exacta.</text>
  <text key="lost.exact-throw.you">Pierdes el turno: un {count} es demasiado. La puerta pide la tirada exacta.</text>
  <text key="lost.exact-throw.computer.named">{name} pierde el turno: un {count} es demasiado. La puerta pide la tirada exacta.</text>
  <text key="lost.mixed.cones">Los conos pierden el turno: ninguno puede avanzar {count}.</text>
  <text key="lost.mixed.spools">Los carretes pierden el turno: ninguno puede avanzar {count}.</text>
  <text key="lost.mixed.you">Pierdes el turno: ninguna ficha puede avanzar {count}.</text>
  <text key="lost.mixed.computer.named">{name} pierde el turno: ninguna ficha puede avanzar {count}.</text>
  <text key="lost.backwards">Tampoco puede retroceder {count} ninguna ficha.</text>
  <text key="lost.piece.own-piece">La ficha de la {from} no puede caer en la {to}: hay otra de su bando.</text>
  <text key="lost.piece.own-piece-on-30">La ficha de la {from} volaría de la 26 a la 30, pero hay otra de su bando.</text>
  <text key="lost.piece.protected-pair">La ficha de la {from} no puede caer en la {to}: dos juntas se protegen.</text>
  <text key="lost.piece.protected-pair-on-30">La ficha de la {from} volaría de la 26 a la 30, pero la de allí está protegida.</text>
  <text key="lost.piece.safe-square">La ficha de la {from} no puede caer en la {to}: la de allí está a salvo.</text>
  <text key="lost.piece.barrier">La ficha de la {from} no puede pasar la barrera.</text>
  <text key="lost.piece.not-last-row">La ficha de la {from} debe esperar a que todo su bando llegue a la última fila.</text>
  <text key="lost.piece.must-stop">La ficha de la {from} no puede pasar de la 26 sin parar en ella.</text>
  <text key="lost.piece.too-far">Para la ficha de la {from}, un {count} es demasiado.</text>
  <text key="lost.piece.needs">La ficha de la {from} necesita justo un {count} para cruzar la puerta.</text>
  <text key="lost.needs.you">Pierdes el turno: desde la {from}, la puerta pide justo un {count}.</text>
  <text key="lost.needs.computer.named">{name} pierde el turno: desde la {from}, la puerta pide justo un {count}.</text>
  <text key="lost.needs.cones">Los conos pierden el turno: desde la {from}, la puerta pide justo un {count}.</text>
  <text key="lost.needs.spools">Los carretes pierden el turno: desde la {from}, la puerta pide justo un {count}.</text>

  <!-- Hints: one line -->
  <text key="hint.throw-first">Primero lanza. Luego pide otra vez la pista.</text>
  <text key="hint.only-move">Solo puede moverse la ficha de la {from}.</text>
  <text key="hint.wins">La ficha de la {from} puede cruzar la puerta, ¡y ganas!</text>
  <text key="hint.bears-off">La ficha de la {from} puede cruzar la puerta.</text>
  <text key="hint.captures">La ficha de la {from} captura a una rival y la hace retroceder.</text>
  <text key="hint.happiness">La ficha de la {from} cae en la 26 y vuela a la 30.</text>
  <text key="hint.makes-barrier">La ficha de la {from} forma una barrera y los rivales no pasan.</text>
  <text key="hint.makes-pair">La ficha de la {from} forma una pareja y las dos se protegen.</text>
  <text key="hint.avoids-water">Mueve la ficha de la {from}: así no caes al agua.</text>
  <text key="hint.escapes">La ficha de la {from} escapa de una rival que podría capturarla.</text>
  <text key="hint.keeps-pair">Mueve la ficha de la {from}: así las otras siguen juntas y a salvo.</text>
  <text key="hint.reaches-exit">La ficha de la {from} queda a una tirada de la puerta.</text>
  <text key="hint.last-row">La ficha de la {from} llega a la última fila.</text>
  <text key="hint.rearmost">La ficha de la {from} va la última. Con tu ayuda, no se queda atrás.</text>
  <text key="hint.best-chance">La ficha de la {from} es tu mejor opción para ganar.</text>
  <text key="hint.keeps-barrier">Mueve la ficha de la {from}: así tu barrera sigue entera.</text>
  <text key="hint.lines-up">Desde la {from} llegas a la 24. Luego, con un 2, caerías en la 26.</text>
  <text key="hint.leaves-danger">Mueve la ficha de la {from}: así es más difícil caer al agua.</text>
  <text key="hint.threatens">La ficha de la {from} se acerca a una rival y luego podría capturarla.</text>
  <text key="hint.waits-safely">Mueve la ficha de la {from}: así no te capturan ninguna de una sola tirada.</text>
  <text key="hint.safe-square">La ficha de la {from} llega a una casilla segura, donde nadie puede capturarla.</text>

  <!-- The result -->
  <text key="result.won.you">¡Has ganado!</text>
  <text key="result.won.you.pharaoh">¡Has vencido al Faraón!</text>
  <text key="result.won.computer.named">{name} gana</text>
  <text key="result.won.cones">¡Ganan los conos!</text>
  <text key="result.won.spools">¡Ganan los carretes!</text>
  <text key="result.draw">¡Empate!</text>
  <text key="result.why.all-home.cones">Los conos han cruzado antes la puerta con todas sus fichas.</text>
  <text key="result.why.all-home.cones.you">Todas tus fichas han cruzado la puerta.</text>
  <text key="result.why.all-home.spools">Los carretes han cruzado antes la puerta con todas sus fichas.</text>
  <text key="result.why.all-home.spools.computer">¡Bien jugado! La próxima barca puede ser la tuya.</text>
  <text key="result.why.more-home">Se acabó el tiempo. Gana quien cruzó la puerta con más fichas: {winner} a {loser}.</text>
  <text key="result.why.further">Se acabó el tiempo. Las casillas del ganador suman más: {winner} a {loser}.</text>
  <text key="result.why.level">Se acabó el tiempo con los dos bandos igualados.</text>
  <text key="result.again">Otra partida</text>
  <text key="result.again.champion">Defiende tu corona</text>
  <text key="result.again.loss">Inténtalo otra vez</text>
  <text key="result.again.draw">Juega el desempate</text>
  <text key="result.again.friends">Jugad la revancha</text>
  <text key="result.take-home">Escanea y llévate el juego</text>
  <text key="result.challenge.scribe">Ahora, el Escriba</text>
  <text key="result.challenge.pharaoh">Ahora, el Faraón</text>
  <text key="result.challenge.apprentice">Reta al Aprendiz</text>
  <text key="result.challenge.longer">Una partida más larga</text>
  <text key="result.story">La partida</text>
  <text key="result.scene">Las fichas ganadoras se alejan en barca, más allá de la puerta, mientras sale el sol.</text>
  <text key="result.because.water">Por ese chapuzón</text>
  <text key="result.because.happiness">Por ese salto desde la 26</text>
  <text key="result.because.capture">Porque hubo una captura</text>
  <text key="result.because.barrier">Por esa barrera</text>
  <text key="result.because.six">Porque los palos dieron un 6</text>
  <text key="result.because.pharaoh">Porque jugaste contra un rey</text>
  <text key="result.because.friends">Porque habéis jugado juntos</text>
  <text key="result.because.gate">Porque se cruzó la puerta</text>
  <text key="result.because.played">Porque has jugado al senet</text>
  <text key="story.chart">Quién iba ganando, de la primera tirada a la última</text>
  <text key="story.turn.move.cones">El gran momento: un cono avanzó {count}, de la {from} a la {to}.</text>
  <text key="story.turn.move.spools">El gran momento: un carrete avanzó {count}, de la {from} a la {to}.</text>
  <text key="story.turn.capture.cones">El gran momento: un cono capturó en la {to}.</text>
  <text key="story.turn.capture.spools">El gran momento: un carrete capturó en la {to}.</text>
  <text key="story.turn.water.cones">El gran momento: un cono cayó al agua.</text>
  <text key="story.turn.water.spools">El gran momento: un carrete cayó al agua.</text>
  <text key="story.turn.home.cones">El gran momento: un cono cruzó la puerta con un {count}.</text>
  <text key="story.turn.home.spools">El gran momento: un carrete cruzó la puerta con un {count}.</text>
  <text key="story.turn.lost.cones">El gran momento: los conos sacaron un {count} y no pudieron mover.</text>
  <text key="story.turn.lost.spools">El gran momento: los carretes sacaron un {count} y no pudieron mover.</text>
  <text key="story.throws.sticks">Tiradas de cada bando. Las líneas marcan lo normal con los palos.</text>
  <text key="story.throws.die">Tiradas de cada bando. Las líneas marcan lo normal con un dado.</text>
  <text key="story.verdict.your-choices">Has ganado por elegir bien.</text>
  <text key="story.verdict.rival-choices">Esta vez tu rival ha elegido bien.</text>
  <text key="story.verdict.cones-choices">Los conos han ganado por elegir bien.</text>
  <text key="story.verdict.spools-choices">Los carretes han ganado por elegir bien.</text>
  <text key="story.verdict.your-luck">Unas tiradas con suerte te han dado la partida.</text>
  <text key="story.verdict.rival-luck">Tu rival ha ganado por sus tiradas con suerte.</text>
  <text key="story.verdict.cones-luck">Los conos han ganado por sus tiradas con suerte.</text>
  <text key="story.verdict.spools-luck">Los carretes han ganado por sus tiradas con suerte.</text>
  <text key="story.verdict.flawless">¡Has elegido bien todas las veces!</text>
  <text key="story.verdict.even">En esta partida ha contado cada jugada.</text>
  <text key="story.choices.you">Tus buenas jugadas: {done} de {total}</text>
  <text key="story.choices.cones">Buenas jugadas de los conos: {done} de {total}</text>
  <text key="story.choices.spools">Buenas jugadas de los carretes: {done} de {total}</text>
  <text key="story.lead.cones">Los conos fueron delante casi toda la partida.</text>
  <text key="story.lead.spools">Los carretes fueron delante casi toda la partida.</text>
  <text key="story.lead.both">Cada bando fue delante un rato.</text>
  <text key="story.retry">Repite una jugada</text>
  <text key="story.retry.cones">Repite una jugada de los conos</text>

  <!-- Around the lessons and cards -->
  <text key="lessons.title">Tu viaje</text>
  <text key="lessons.line">Toca una lección. La dorada es la siguiente.</text>
  <text key="lessons.retry">¡Buen intento! Se puede, pero no es lo que buscamos. Prueba otra vez.</text>
  <text key="lessons.play-now">Jugar partida</text>
  <text key="lessons.odds">{ways} de 16</text>
  <text key="lessons.chapter">Capítulo {number}</text>
  <text key="lessons.stars">Estrellas: {done} de {total}</text>
  <text key="lessons.good">¡Bien!</text>
  <text key="lessons.finished">¡Muy bien! Aquí termina esta lección.</text>
  <text key="explore.title">La historia del Senet</text>
  <text key="explore.line">Toca una imagen.</text>
  <text key="explore.drawing">Dibujo moderno</text>
  <text key="explore.sources">Fuentes</text>
  <text key="explore.zoom-in">Acercar</text>
  <text key="explore.zoom-out">Alejar</text>
  <text key="explore.number">N.º de inventario {number}</text>
  <text key="explore.hotspot">Detalle {number}</text>
  <text key="explore.see">Míralo en el museo</text>

  <!-- The houses -->
  <text key="house.15.name">La Casa del Renacimiento</text>
  <text key="house.15.text">La ficha que cae al agua vuelve aquí. Por lo demás, es una casilla normal.</text>
  <text key="house.15.meaning">El anj significa «vida». Algunos expertos ven aquí la vuelta a la vida.</text>
  <text key="house.26.name">La Casa de la Felicidad</text>
  <text key="house.26.text">Si caes aquí, tu ficha vuela a la casilla 30. Desde allí cruza la puerta con un 1.</text>
  <text key="house.26.meaning">Los tableros antiguos marcaban aquí «nefer», que significa «bueno».</text>
  <text key="house.27.name">La Casa del Agua</text>
  <text key="house.27.text">Si caes aquí, el agua te arrastra a la casilla 15, o a la vacía más cercana antes de ella.</text>
  <text key="house.27.meaning">Algunos expertos ven aquí el agua que el alma hallaba en su viaje.</text>
  <text key="house.28.name">La Casa de las tres verdades</text>
  <text key="house.28.text">Desde aquí, tu ficha cruza la puerta con un 3. Pero cuidado: si está sola, pueden capturarla.</text>
  <text key="house.28.meaning">Tres aves indicaban el número tres. También se leen «almas».</text>
  <text key="house.29.name">La Casa de Re-Atoum</text>
  <text key="house.29.text">Aquí nadie puede capturar tu ficha. Cruza la puerta con un 2.</text>
  <text key="house.29.meaning">Dos figuras, hombres o dioses, indicaban el número dos.</text>
  <text key="house.30.name">La última casilla</text>
  <text key="house.30.text">Desde aquí, tu ficha cruza la puerta con un 1.</text>
  <text key="house.30.meaning">El halcón es Horus, el sol de la mañana. Quizá el viaje acabe al alba.</text>

  <!-- The rules. A reading is our decision where the museum's rules sheet is silent. -->
  <text key="rule.legend">Las reglas antiguas se perdieron. Esta marca señala lo que añadimos a las modernas.</text>
  <text key="rule.1">Juegan dos bandos. Si hay más gente, se juega en parejas.</text>
  <text key="rule.1.reading">Cada pareja comparte un bando: un turno juega uno, y el siguiente, el otro.</text>
  <text key="rule.1.without-pairs">Juegan dos bandos.</text>
  <text key="rule.2">Cada bando tiene cinco fichas, que se alternan en las casillas 1 a 10.</text>
  <text key="rule.2.reading">Los conos van en las casillas pares y lanzan primero. Las partidas cortas empiezan con menos fichas.</text>
  <text key="rule.3">La partida la abren las fichas de la 9 y la 10.</text>
  <text key="rule.3.reading">En su primera tirada, los conos mueven desde la 10 y los carretes desde la 9, si esa ficha sigue ahí y puede mover.</text>
  <text key="rule.4">Lanza cuatro palos y cuenta los lados claros. Todo negro vale 6. Con 1, 4 o 6, lanza de nuevo.</text>
  <text key="rule.4.reading">Mueve antes de lanzar de nuevo.</text>
  <text key="rule.5">Un dado puede sustituir a los palos. Su 5 no vale.</text>
  <text key="rule.5.reading">Si sale un 5, repite. Con 1, 4 o 6 también lanzas de nuevo.</text>
  <text key="rule.6">Sigue el camino. Puedes saltar fichas, pero no caer sobre una tuya.</text>
  <text key="rule.6.reading">Las fichas solo van hacia delante. Si puedes mover, debes hacerlo, aunque caigas al agua.</text>
  <text key="rule.7">Si ninguna ficha puede moverse, se pierde el turno.</text>
  <text key="rule.7.reading">Es así incluso con 1, 4 o 6.</text>
  <text key="rule.8">Cae sobre una ficha rival para capturarla: las dos cambian de sitio.</text>
  <text key="rule.9">Dos fichas juntas de un mismo bando no pueden ser capturadas.</text>
  <text key="rule.9.reading">Juntas quiere decir en números seguidos: la 10 y la 11 valen, pero la 2 y la 19 no.</text>
  <text key="rule.10">Tres juntas son también una barrera que los rivales no pueden pasar.</text>
  <text key="rule.10.reading">Cuatro o cinco, también. Su propio bando sí puede pasar.</text>
  <text key="rule.11">Cuando tus fichas estén en la última fila, pueden empezar a cruzar la puerta.</text>
  <text key="rule.11.any-time">Cruza con tus fichas la puerta, al final de la última fila.</text>
  <text key="rule.11.reading">Todas deben estar entre la 21 y la 30. Solo se sale desde la 28, la 29 o la 30, con la tirada exacta.</text>
  <text key="rule.11.reading.any-time">Solo se sale desde la 28, la 29 o la 30, con la tirada exacta, estén donde estén tus otras fichas.</text>
  <text key="rule.12">A la 15, la Casa del Renacimiento, vuelve la ficha que cae al agua.</text>
  <text key="rule.12.reading">Por lo demás, es una casilla normal.</text>
  <text key="rule.13">La 26, la Casa de la Felicidad, lleva la ficha a la 30. De allí sale con un 1.</text>
  <text key="rule.13.reading">Puedes pasar de largo. Caer en la 26 es como caer en la 30: allí puedes capturar, o no tener sitio.</text>
  <text key="rule.14">La 27, la Casa del Agua, devuelve la ficha a la 15, o a la casilla vacía más cercana antes de ella.</text>
  <text key="rule.14.reading">Al volver no captura nada y ninguna barrera la frena.</text>
  <text key="rule.15">Desde la 28, la Casa de las tres verdades, se sale con un 3.</text>
  <text key="rule.15.reading">Allí la ficha puede ser capturada, y puede avanzar a la 29 o a la 30.</text>
  <text key="rule.16">En la 29, la Casa de Re-Atoum, nadie puede capturar la ficha. Sale con un 2.</text>
  <text key="rule.16.reading">Puede avanzar a la 30.</text>
  <text key="rule.17">Gana el primer bando que cruza la puerta con todas sus fichas.</text>
  <text key="rule.18"><one>Una partida dura como máximo {limit} minuto.</one><other>Una partida dura como máximo {limit} minutos.</other></text>
  <text key="rule.18.no-time-limit">Aquí no hay límite de tiempo.</text>
  <text key="rule.18.reading">Se completa el turno. Gana quien haya cruzado la puerta con más fichas; si van iguales, la mayor suma de casillas. Si coincide, es empate.</text>
  <text key="rule.18.reading.no-time-limit">Se juega hasta que un bando cruza la puerta con todas sus fichas.</text>

  <!-- Questions -->
  <text key="leave.title">¿Dejar esta partida?</text>
  <text key="leave.line">Si la dejas, se borrará.</text>
  <text key="leave.stay">Seguir jugando</text>
  <text key="leave.leave">Dejarla</text>
  <text key="idle.title">¿Sigues ahí?</text>
  <text key="idle.line">Toca la pantalla o pulsa una tecla para seguir.</text>
  <text key="idle.stay">Aquí estoy</text>
  <text key="idle.leave">Terminar</text>

  <!-- Access -->
  <text key="access.title">Juega a tu manera</text>
  <text key="access.line">También puedes jugar con tres teclas: anterior, siguiente y elegir.</text>
  <text key="access.high-contrast">Alto contraste</text>
  <text key="access.large-text">Letra más grande</text>
  <text key="access.reduced-motion">Menos movimiento</text>
  <text key="access.speech">Leer en voz alta</text>
  <text key="access.brief">Menos palabras</text>
  <text key="access.volume-down">Más bajo</text>
  <text key="access.volume-up">Más alto</text>
  <text key="access.slower">Más lento</text>
  <text key="access.faster">Más rápido</text>

  <!-- Only spoken, never shown -->
  <text key="say.keys">Usa las teclas siguiente y anterior para explorar, y la tecla elegir para escoger. Primero, tu idioma.</text>
  <text key="say.chosen">Elegido.</text>
  <text key="say.done">Hecho.</text>
  <text key="say.switched-on">Activado.</text>
  <text key="say.switched-off">Desactivado.</text>
  <text key="say.volume">Volumen {level} de {levels}.</text>
  <text key="say.rate">Velocidad {level} de {levels}.</text>
  <text key="say.describe">Describir el tablero</text>
  <text key="say.off">La puerta, después de la casilla 30.</text>
  <text key="say.throw.sticks">Lanzar los palos</text>
  <text key="say.throw.die">Lanzar el dado</text>
  <text key="say.pending">La tirada es un {count}.</text>
  <text key="say.turn.cones">Es el turno de los conos.</text>
  <text key="say.turn.spools">Es el turno de los carretes.</text>
  <text key="say.turn.you">Es tu turno.</text>
  <text key="say.square.empty">Casilla {from}, vacía.</text>
  <text key="say.square.cone">Casilla {from}, un cono.</text>
  <text key="say.square.spool">Casilla {from}, un carrete.</text>
  <text key="say.protected">Ficha protegida.</text>
  <text key="say.in-barrier">Forma parte de una barrera.</text>
  <text key="say.blocked">No puede moverse. Elige esta ficha para oír por qué.</text>
  <text key="say.picked">Elige otra vez esta ficha para moverla.</text>
  <text key="say.can.move">Puede ir a la {to}.</text>
  <text key="say.can.pair">Puede ir a la {to} y formar una pareja.</text>
  <text key="say.can.barrier">Puede ir a la {to} y formar una barrera.</text>
  <text key="say.can.capture">Puede ir a la {to} y capturar.</text>
  <text key="say.can.water">Puede caer al agua y volver a la {to}.</text>
  <text key="say.can.happiness">Puede ir a la 26 y volar a la 30.</text>
  <text key="say.can.happiness-capture">Puede ir a la 26, volar a la 30 y capturar.</text>
  <text key="say.can.home">Puede cruzar la puerta.</text>
  <text key="say.moved.cone">Un cono va de la {from} a la {to}.</text>
  <text key="say.moved.spool">Un carrete va de la {from} a la {to}.</text>
  <text key="say.left.cone">Un cono cruza la puerta desde la {from}.</text>
  <text key="say.left.spool">Un carrete cruza la puerta desde la {from}.</text>
  <text key="say.board.cones">Casillas con conos: {squares}.</text>
  <text key="say.board.spools">Casillas con carretes: {squares}.</text>
  <text key="say.board.you">Casillas con tus conos: {squares}.</text>
  <text key="say.balance">Los conos tienen un {percent} por ciento de probabilidades de ganar.</text>
  <text key="say.balance.you">Tienes un {percent} por ciento de probabilidades de ganar.</text>
  <text key="say.odds">De las 16 maneras en que caen los palos, cuatro dan un 1, seis dan un 2, cuatro dan un 3, una da un 4 y una da un 6.</text>
  <text key="say.throws">Tiradas de {value}: conos, {cones}; carretes, {spools}.</text>
  <text key="say.listen">Escuchar</text>
  <text key="say.opening.you">Juegas con los conos de marfil. {name} juega con los carretes oscuros.</text>
  <text key="say.opening.friends">Un bando juega con los conos de marfil y el otro con los carretes oscuros.</text>
  <text key="say.opening.board">El tablero tiene tres filas de diez casillas. El camino va de la 1 a la 30 y cruza la puerta.</text>
  <text key="say.brief.threw.cones">Conos, {count}.</text>
  <text key="say.brief.threw.spools">Carretes, {count}.</text>
  <text key="say.brief.threw.you">Tú, {count}.</text>
  <text key="say.brief.move">{from} a {to}.</text>
  <text key="say.brief.pair">Pareja.</text>
  <text key="say.brief.barrier">Barrera.</text>
  <text key="say.brief.capture">Captura.</text>
  <text key="say.brief.water">Agua, vuelve a {to}.</text>
  <text key="say.brief.happiness">Sigue a 30.</text>
  <text key="say.brief.off">{from}, cruza la puerta.</text>
  <text key="say.brief.lost">Sin jugada.</text>
  <text key="say.brief.five">5. Otra vez.</text>
  <text key="say.brief.spare">{count}. Otra vez.</text>

  <!-- The take-home kit -->
  <text key="print.board">Tu tablero de Senet</text>
  <text key="print.board.line">Coloca las fichas en las casillas 1 a 10 y sigue las flechas.</text>
  <text key="print.pieces">Recorta las fichas</text>
  <text key="print.pieces.line">Corta por las líneas continuas y dobla por las de puntos para que queden de pie. O usa tapones o monedas: cinco de un tipo y cinco de otro.</text>
  <text key="print.sticks">Fabrica los palos</text>
  <text key="print.sticks.1">Busca cuatro depresores de madera o palitos de helado.</text>
  <text key="print.sticks.2">Pinta de negro un lado de cada uno. Deja claro el otro lado.</text>
  <text key="print.sticks.3">Lanza los cuatro y cuenta los lados claros.</text>
  <text key="print.die">¿No tienes palos? Usa un dado y repite cuando salga un 5.</text>
  <text key="print.move">Avanza {count}</text>
  <text key="print.again">y lanza de nuevo</text>
  <text key="print.rules">Cómo se juega</text>
  <text key="print.credit">Las reglas antiguas se perdieron. Estas son una adaptación moderna de las de Timothy Kendall.</text>
  <text key="print.credit.way">{name}. Las reglas antiguas se perdieron: estas son una suposición moderna, simplificada de la de su autor.</text>
  <text key="print.other-die">¿No tienes palos? Usa un dado y repite cuando salga un {face}.</text>

  <!-- The school kit -->
  <text key="school.title">El Senet en el aula</text>
  <text key="school.aim">Una clase de 45 minutos para edades de 8 a 12 años. El alumnado juega a un juego del antiguo Egipto y descubre por qué unas tiradas salen más que otras.</text>
  <text key="school.needs">Qué hace falta</text>
  <text key="school.needs.pair">Por pareja: el tablero, las reglas, cuatro palos de helado pintados de negro por un lado y fichas de dos colores, {pieces} de cada uno.</text>
  <text key="school.needs.class">Por grupo de cuatro: una hoja de torneo. Por persona: una hoja de ejercicios. Las soluciones son solo para ti.</text>
  <text key="school.needs.history">Para cada alumno, para llevar al museo: la página de historia.</text>
  <text key="school.plan">La clase</text>
  <text key="school.plan.story">Cuenta la historia. En Egipto se jugó al Senet durante al menos 2000 años. Su nombre significa «paso». Sus reglas se perdieron, así que las nuestras son modernas.</text>
  <text key="school.plan.rules">Leed juntos las reglas. Juega unos turnos contra toda la clase.</text>
  <text key="school.plan.games">Haced el torneo en grupos de cuatro. Cada cual juega tres partidas cortas.</text>
  <text key="school.plan.odds">Reparte la hoja de ejercicios. Pregunta antes: ¿qué tirada parecía salir más?</text>
  <text key="school.plan.talk">Sumad las tiradas de toda la clase y comparadlas con las soluciones. ¿Se ganó el torneo por suerte o por habilidad?</text>
  <text key="school.length">Con movimientos al azar, la media de tiradas por partida es {throws}.</text>
  <text key="school.board.line">Poned las fichas sobre los dibujos de los conos y los carretes, y seguid las flechas.</text>
  <text key="school.start">Coloca las fichas como en el tablero. Empiezan los conos.</text>
  <text key="school.tournament">El torneo</text>
  <text key="school.tournament.line">Escribid vuestros cuatro nombres. En cada partida, quien va primero lleva los conos. Cada victoria vale un punto.</text>
  <text key="school.player">Jugador</text>
  <text key="school.name">Nombre</text>
  <text key="school.points">Puntos</text>
  <text key="school.round">Ronda</text>
  <text key="school.winner">Gana</text>
  <text key="school.champion">Nuestro campeón o campeona</text>
  <text key="school.worksheet">¿Qué tirada sale más?</text>
  <text key="school.answers">Soluciones, para el docente</text>
  <text key="school.ask.ways">Cuatro palos pueden caer de 16 maneras. Escribe la tirada debajo de cada una. Cuenta los lados claros, pero todo negro vale 6.</text>
  <text key="school.ask.count">Cuenta las maneras de cada tirada. Luego lanza tus palos {throws} veces y anota lo que sale.</text>
  <text key="school.ask.likeliest">¿Qué tirada es la más probable?</text>
  <text key="school.ask.again">Con 1, 4 o 6 lanzas de nuevo. ¿En cuántas de las 16 maneras pasa eso?</text>
  <text key="school.ask.water">El agua está en la 27. ¿Desde qué casilla es más probable caer en ella?</text>
  <text key="school.ask.other-ways">Cuatro palos pueden caer de 16 maneras. Escribe la tirada debajo de cada una. Cuenta los lados claros, pero todo negro vale {dark}.</text>
  <text key="school.ask.other-again">Con 1, 4 o {dark} lanzas de nuevo. ¿En cuántas de las 16 maneras pasa eso?</text>

  <!-- The report of use -->
  <text key="report.title">Cómo se usó el módulo del Senet</text>
  <text key="report.period">Del {first} al {last}</text>
  <text key="report.empty">No se contó nada en este periodo.</text>
  <text key="report.visits">Visitas</text>
  <text key="report.average">Visita media (min:s)</text>
  <text key="report.hours">Horas de uso</text>
  <text key="report.games">Partidas empezadas</text>
  <text key="report.by-day">Visitas por día</text>
  <text key="report.by-week">Visitas por semana</text>
  <text key="report.by-month">Visitas por mes</text>
  <text key="report.by-year">Visitas por año</text>
  <text key="report.time">Duración de la visita media (min:s)</text>
  <text key="report.languages">Visitas por idioma</text>
  <text key="report.access">Visitas con una ayuda de accesibilidad</text>
  <text key="report.keys">Teclado</text>
  <text key="report.misdated">Días omitidos porque el reloj estaba mal: {days}. Visitas en esos días: {visits}.</text>
  <text key="report.method">Una visita va desde que se activa la pantalla hasta el último toque. Un grupo cuenta como una visita. Solo se guardan totales diarios, y nada sobre ninguna persona.</text>
  <text key="report.activities">Qué hicieron los visitantes</text>
  <text key="report.lessons">Lecciones terminadas, de las empezadas</text>
  <text key="report.left">Dónde se dejaron las lecciones</text>
  <text key="report.step">{lesson}, paso {number}</text>
  <text key="report.formats">Partidas terminadas, de las empezadas</text>
  <text key="report.results">Cómo acabaron las partidas</text>
  <text key="report.result.visitor">Ganó el visitante</text>
  <text key="report.result.computer">Ganó la máquina</text>
  <text key="report.result.friends">Victoria entre amigos</text>
  <text key="report.result.draw">Empate</text>
  <text key="report.result.left">Sin terminar</text>
  <text key="report.puzzles">Retos resueltos, de los empezados</text>
  <text key="report.cards">Tarjetas abiertas</text>
  <text key="report.share">{done} de {total}</text>
  <text key="report.others">Todo lo demás</text>

  <!-- The proof -->
  <text key="proof.title">Prueba para el visto bueno</text>
  <text key="proof.line">Cada página muestra una pantalla tal como la verá el público. Al lado están sus textos, cada uno bajo la clave que lo nombra en el contenido.</text>
  <text key="proof.name">Visto bueno de</text>
  <text key="proof.date">Fecha</text>
  <text key="proof.other-texts">Otros textos: salen en otros momentos, solo se oyen o se imprimen</text>
  <text key="school.throw">Tirada</text>
  <text key="school.ways">Maneras de 16</text>
  <text key="school.tally">Mis tiradas</text>
  <text key="school.expected">De media</text>
  <text key="school.history">El Senet en el antiguo Egipto</text>
  <text key="school.history.age">La primera imagen segura del Senet está en una tumba de hace unos 4600 años. Se jugó durante al menos 2000 años, y no solo los reyes. Su nombre significa «paso».</text>
  <text key="school.history.queen">Tutankamón fue enterrado con cuatro tableros. En su tumba, la reina Nefertari aparece jugando contra un rival al que no vemos.</text>
  <text key="school.history.meaning">Al principio, el Senet era un pasatiempo. Después representó el viaje del alma por el más allá. Algunos expertos creen que acabarlo era cruzar a salvo el inframundo y unirse a Ra, el dios del sol. Quedan tableros y fichas, pero las reglas se perdieron: las que usamos son suposiciones modernas.</text>
  <text key="school.gallery">En la sala del museo</text>
  <text key="school.gallery.squares">Busca un tablero de Senet, en una vitrina o en la pantalla. ¿Cuántas filas tiene, y cuántas casillas?</text>
  <text key="school.gallery.throw">¿Qué lanzaban los jugadores para saber cuánto avanzar?</text>
  <text key="school.gallery.sign">Dibuja un signo de una de las cinco últimas casillas. ¿Qué podría significar?</text>
  <text key="school.gallery.rule">¿Qué puede contarnos un tablero sobre el juego, y qué no?</text>
  <text key="school.gallery.answers">En la sala: tres filas y 30 casillas; palos o tabas; la 26 dice «bueno», la 27 es agua, la 28 y la 29 cuentan tres y dos, y la 30 es el dios Horus; un tablero muestra las casillas, pero no las reglas.</text>

  <!-- For staff. Only English and Spanish need these. -->
  <text key="staff.pin.title">Personal</text>
  <text key="staff.pin.line">Introduce el PIN.</text>
  <text key="staff.pin.wrong">Ese no es el PIN.</text>
  <text key="staff.pin.wait">Demasiados intentos. Espera {value} s.</text>
  <text key="staff.pin.none">No hay ningún PIN. Un técnico puede crearlo con: senet pin</text>
  <text key="staff.pin.erase">Borrar</text>
  <text key="staff.pin.enter">Entrar</text>
  <text key="staff.page.status">Estado</text>
  <text key="staff.page.visitors">Visitantes</text>
  <text key="staff.page.rules">Reglas</text>
  <text key="staff.page.screen">Pantalla</text>
  <text key="staff.page.statistics">Estadísticas</text>
  <text key="staff.page.content">Contenido</text>
  <text key="staff.page.studio">Estudio</text>
  <text key="staff.close">Cerrar</text>
  <text key="staff.restart">Reiniciar</text>
  <text key="staff.exit">Salir</text>
  <text key="staff.sure">Toca otra vez</text>
  <text key="staff.fact.version">Versión: {value}</text>
  <text key="staff.fact.uptime">En marcha: {value} h</text>
  <text key="staff.fact.screen">Pantalla: {value}</text>
  <text key="staff.fact.disk">Libre en el disco: {value} MB</text>
  <text key="staff.fact.content.given">Contenido: la carpeta {value}</text>
  <text key="staff.fact.content.imported">Contenido: importado</text>
  <text key="staff.fact.content.last-good">Contenido: la última versión válida</text>
  <text key="staff.fact.content.shipped">Contenido: el de fábrica</text>
  <text key="staff.no-problems">Sin problemas.</text>
  <text key="staff.problems">Problemas: {value}</text>
  <text key="staff.language">Idioma inicial</text>
  <text key="staff.volume">Volumen máximo</text>
  <text key="staff.idle">Espera en los menús</text>
  <text key="staff.idle-playing">Espera en la partida</text>
  <text key="staff.seconds">{value} s</text>
  <text key="staff.minutes">{value} min</text>
  <text key="staff.less">Menos</text>
  <text key="staff.more">Más</text>
  <text key="staff.thrower">Lanzar con</text>
  <text key="staff.sticks">Palos</text>
  <text key="staff.die">Un dado</text>
  <text key="staff.bear-off">Las fichas salen</text>
  <text key="staff.last-row">En la última fila</text>
  <text key="staff.any-time">Siempre</text>
  <text key="staff.limit">Tiempo límite</text>
  <text key="staff.no-limit">Ninguno</text>
  <text key="staff.formats">Tipos de partida</text>
  <text key="staff.reset">Según el contenido</text>
  <text key="staff.rotation">Rotación</text>
  <text key="staff.touch-test">Prueba táctil</text>
  <text key="staff.touch-test.line">Toca donde quieras, con varios dedos. Debe salir un aro bajo cada uno.</text>
  <text key="staff.keypad">Teclado</text>
  <text key="staff.learn-keys">Asignar teclas</text>
  <text key="staff.forget-keys">Olvidar teclas</text>
  <text key="staff.press.previous">Pulsa la tecla para ANTERIOR.</text>
  <text key="staff.press.next">Pulsa la tecla para SIGUIENTE.</text>
  <text key="staff.press.select">Pulsa la tecla para ELEGIR.</text>
  <text key="staff.keys">Teclas: {value}</text>
  <text key="staff.chart.sessions">Sesiones por día</text>
  <text key="staff.chart.seconds">Segundos por sesión</text>
  <text key="staff.chart.language">Idiomas</text>
  <text key="staff.chart.lesson-started">Lecciones empezadas</text>
  <text key="staff.chart.lesson-finished">Lecciones acabadas</text>
  <text key="staff.chart.lesson-left">Dónde se abandonan</text>
  <text key="staff.chart.match-ended">Partidas y resultados</text>
  <text key="staff.chart.access">Accesibilidad</text>
  <text key="staff.chart.empty">Aún no hay datos.</text>
  <text key="staff.chart.puzzle-solved">Retos resueltos</text>
  <text key="staff.chart.card-opened">Tarjetas abiertas</text>
  <text key="staff.import">Importar {value}</text>
  <text key="staff.import.none">Conecta una memoria USB con una carpeta de contenido, o pon una en el buzón (inbox).</text>
  <text key="staff.export">Exportar a {value}</text>
  <text key="staff.go-back">Volver a una edición anterior</text>
  <text key="staff.editions">Toca dos veces una fecha para volver a mostrar esa edición. La actual se conserva.</text>
  <text key="staff.editions.close">Mantener esta edición</text>
  <text key="staff.edition.current">En pantalla: {value}</text>
  <text key="staff.edition.first">Contenido original</text>
  <text key="staff.edition.original">El contenido anterior a toda importación.</text>
  <text key="staff.edition.back">Vuelta a la edición del {value}.</text>
  <text key="staff.edition.unknown">No hay cambios registrados.</text>
  <text key="staff.change.added">Se añadió: {value}.</text>
  <text key="staff.change.changed">Se cambió: {value}.</text>
  <text key="staff.change.removed">Se quitó: {value}.</text>
  <text key="staff.change.more"><one>Y {count} cambio más.</one><other>Y {count} cambios más.</other></text>
  <text key="staff.change.named">«{value}»</text>
  <text key="staff.change.settings">los ajustes</text>
  <text key="staff.change.theme">los colores</text>
  <text key="staff.change.order">el orden</text>
  <text key="staff.change.puzzle">un reto</text>
  <text key="staff.change.translation">los textos en {value}</text>
  <text key="staff.waiting">Hay contenido nuevo esperando en el estudio</text>
  <text key="staff.waiting.lessons">Lecciones nuevas, aún sin mostrar: {value}</text>
  <text key="staff.waiting.puzzles">Retos nuevos, aún sin mostrar: {value}</text>
  <text key="staff.waiting.cards">Tarjetas nuevas, aún sin mostrar: {value}</text>
  <text key="staff.waiting.languages">Idiomas nuevos, aún sin mostrar: {value}</text>
  <text key="staff.working">Procesando…</text>
  <text key="staff.working.on">Trabajando… {done} de {total}</text>
  <text key="staff.outcome.imported">Se ha importado el contenido.</text>
  <text key="staff.outcome.refused">Contenido rechazado. No ha cambiado nada.</text>
  <text key="staff.outcome.went-back">Se ha recuperado esa edición.</text>
  <text key="staff.outcome.exported">Exportado. Ya puedes retirar la memoria.</text>
  <text key="staff.outcome.failed">No ha funcionado.</text>
  <text key="staff.outcome.not-saved">El ajuste está activo, pero no se ha podido guardar.</text>
  <text key="staff.problems.title">Sigue en uso el último contenido válido</text>
  <text key="staff.report-lines">El informe tiene {value} líneas. Las más importantes van primero.</text>
  <text key="staff.period.all">Todo</text>
  <text key="staff.period.week">Últimos 7 días</text>
  <text key="staff.period.thirty-days">Últimos 30 días</text>
  <text key="staff.period.this-month">Este mes</text>
  <text key="staff.period.last-month">El mes pasado</text>
  <text key="staff.period.last-quarter">El trimestre pasado</text>
  <text key="staff.period.this-year">Este año</text>
  <text key="staff.period.last-year">El año pasado</text>
  <text key="staff.export-report">Exportar el informe</text>
  <text key="staff.export-proof">Exportar las pruebas</text>
  <text key="staff.studio.line">El estudio edita el módulo desde un navegador de la misma red. El público no ve nada hasta que publicas.</text>
  <text key="staff.studio.open">Abrir el estudio</text>
  <text key="staff.studio.close">Cerrar el estudio</text>
  <text key="staff.studio.address">En un navegador, ve a</text>
  <text key="staff.studio.code">Código de acceso</text>
  <text key="staff.studio.warning">El navegador avisará de que la conexión no es privada, porque este equipo creó su propio certificado. Abre allí el certificado y continúa solo si su huella digital SHA-256 es esta:</text>
  <text key="staff.studio.stays">Sigue abierto al salir de esta pantalla y se cierra tras una hora sin uso.</text>

  <!-- Shared by several lessons -->
  <text key="lesson.try-blocked">Ese cono sí podía moverse. Prueba ahora con el que señala la mano.</text>

  <!-- Lesson: tour -->
  <text key="lesson.tour.title">El Senet en seis tiradas</text>
  <text key="lesson.tour.short">Empieza aquí</text>
  <text key="lesson.tour.goal">Cruza la puerta con tus conos de marfil. ¡Lanza los palos!</text>
  <text key="lesson.tour.goal.die">Cruza la puerta con tus conos de marfil. ¡Lanza el dado!</text>
  <text key="lesson.tour.capture.success">¡Capturado! Cambian de sitio.</text>
  <text key="lesson.tour.pair.success">¡Una pareja! Nadie puede capturarlos.</text>
  <text key="lesson.tour.leap.success">¡Desde la 26 saltas el agua!</text>
  <text key="lesson.tour.count">Tres lados claros: tres pasos. ¡Toca el carrete de la 22!</text>
  <text key="lesson.tour.count.die">Tres puntos: tres pasos. ¡Toca el carrete de la 22!</text>
  <text key="lesson.tour.spools">Ahora juegan los carretes. ¡Mira!</text>
  <text key="lesson.tour.spools.success">¡Al agua! Quien cae en la 27 vuelve a la 15.</text>
  <text key="lesson.tour.turn">Te toca. ¡Lanza!</text>
  <text key="lesson.tour.six">¡Todos oscuros valen 6! Toca la 23, junto a tu otro cono.</text>
  <text key="lesson.tour.six.die">¡Un 6! Toca la 23, junto a tu otro cono.</text>
  <text key="lesson.tour.again">Con 1, 4 o 6, repites. ¡Lanza!</text>
  <text key="lesson.tour.land">Cuatro pasos. ¡Toca la casilla 26!</text>
  <text key="lesson.tour.last-row">La puerta se abre con todos tus conos en la última fila, como ahora. ¡Lanza!</text>
  <text key="lesson.tour.any-row">Un cono al final de la última fila puede cruzar la puerta. ¡Lanza!</text>
  <text key="lesson.tour.exact">Desde la 30 hace falta justo un 1. ¡Toca la puerta!</text>
  <text key="lesson.tour.meaning">Algunos expertos creen que, para los egipcios, cruzar la puerta era renacer junto a Ra, el dios del sol.</text>
  <text key="lesson.tour.last-cone">Queda un cono. ¡Lanza!</text>
  <text key="lesson.tour.dots">Dos puntos en la 29: necesitas justo un 2. ¡Lanza!</text>
  <text key="lesson.tour.won">¡Has ganado! El juego es del antiguo Egipto. Sus reglas se perdieron: estas son modernas.</text>
  <text key="lesson.tour.retry">¡Ese cono también podía moverse! Prueba otra vez y sigue la mano.</text>

  <!-- Lesson: setup -->
  <text key="lesson.setup.title">Empieza la partida</text>
  <text key="lesson.setup.short">El inicio</text>
  <text key="lesson.setup.1">En la partida completa compiten dos bandos de cinco fichas. Las tuyas son los conos de marfil. ¡Toca uno!</text>
  <text key="lesson.setup.1.success">Los conos empiezan en las casillas pares y los carretes en las impares. Los conos lanzan primero.</text>
  <text key="lesson.setup.1.retry">Busca una ficha clara y puntiaguda.</text>
  <text key="lesson.setup.2">Tu primera tirada es un 3. Intenta mover el cono de la casilla 8.</text>
  <text key="lesson.setup.2.success">¡Todavía no! La primera tirada es para tu ficha más adelantada.</text>
  <text key="lesson.setup.3">Empieza, pues, con el cono de la casilla 10.</text>
  <text key="lesson.setup.4">Los carretes deben empezar por la casilla 9. Después, lanza y elige tú qué cono mover.</text>
  <text key="lesson.setup.4.free">Solo la primera tirada obliga a mover una ficha concreta. Desde ahora, eliges tú.</text>
  <text key="lesson.setup.5">¡Partida nueva! Toca la ficha que debe moverse primero.</text>
  <text key="lesson.setup.5.success">¡Sí! El cono más adelantado abre la partida.</text>
  <text key="lesson.setup.5.retry">Empiezan los conos. ¿Cuál va delante?</text>

  <!-- Lesson: path -->
  <text key="lesson.path.title">Un camino con curvas</text>
  <text key="lesson.path.short">El camino</text>
  <text key="lesson.path.1">El camino se curva como una serpiente. Lanza y dobla la esquina.</text>
  <text key="lesson.path.1.success">La fila del medio va en sentido contrario. Sigue los números.</text>
  <text key="lesson.path.2">Llega la segunda curva. Lanza y mueve.</text>
  <text key="lesson.path.2.success">La última fila lleva a la puerta. Nunca puedes mover hacia atrás.</text>
  <text key="lesson.path.3">Imagina que sacas un 4. Toca la casilla donde caería tu cono.</text>
  <text key="lesson.path.3.success">¡Sí! 10, 11, 12, 13. Ya conoces el camino.</text>
  <text key="lesson.path.3.retry">Cuenta cuatro casillas desde la 9 y gira en la esquina.</text>

  <!-- Lesson: sticks -->
  <text key="lesson.sticks.title">Lanzar los palos</text>
  <text key="lesson.sticks.short">Los palos</text>
  <text key="lesson.sticks.1">Cada palo tiene un lado claro y otro negro. Lanza, cuenta los lados claros y mueve.</text>
  <text key="lesson.sticks.1.success">Tres lados claros, tres casillas.</text>
  <text key="lesson.sticks.2">¿Y si no sale ningún lado claro? Lanza, mueve y descúbrelo.</text>
  <text key="lesson.sticks.2.success">¡Cuatro lados negros valen 6! Con los palos nunca sale un 5.</text>
  <text key="lesson.sticks.3">Los palos pueden caer de 16 maneras. El 2 es el que más sale. El 4 y el 6 son raros.</text>
  <text key="lesson.sticks.4">¿Dónde es más probable que caiga tu cono? Toca esa casilla.</text>
  <text key="lesson.sticks.4.success">¡Sí! El 2 sale unas 6 veces de cada 16.</text>
  <text key="lesson.sticks.4.retry">Lo que más sale es el 2. Cuenta dos casillas.</text>
  <text key="lesson.sticks.5">Imagina que salen los cuatro lados negros. Toca la casilla donde caería tu cono.</text>
  <text key="lesson.sticks.5.success">¡Seis casillas! Ya sabes leer los palos.</text>
  <text key="lesson.sticks.5.retry">Todo negro es la tirada más alta: 6. Vuelve a contar.</text>

  <!-- Lesson: die -->
  <text key="lesson.die.title">Jugar con un dado</text>
  <text key="lesson.die.short">El dado</text>
  <text key="lesson.die.1">Un dado puede sustituir a los palos. Lánzalo y mueve.</text>
  <text key="lesson.die.2">El 5 no vale. Lanza hasta que salga otro número y mueve.</text>
  <text key="lesson.die.2.success">Los palos no tienen 5, así que el dado tampoco lo usa.</text>
  <text key="lesson.die.3">Con 1, 4 o 6 vuelves a lanzar. Lleva tu cono a la casilla 17.</text>
  <text key="lesson.die.3.success">¡Dos tiradas en un turno!</text>
  <text key="lesson.die.4">Imagina que sacas un 5 y luego un 3. Toca la casilla donde caería tu cono.</text>
  <text key="lesson.die.4.success">¡Eso es! Solo cuenta el 3.</text>
  <text key="lesson.die.4.retry">Recuerda que el 5 no vale. Avanza solo 3.</text>

  <!-- Lesson: again -->
  <text key="lesson.again.title">Lanzar de nuevo</text>
  <text key="lesson.again.short">Otra tirada</text>
  <text key="lesson.again.1">Con 1, 4 o 6, mueve y lanza de nuevo. ¡Sigue hasta la casilla 13!</text>
  <text key="lesson.again.1.success">1, 4 y 6, ¡y todavía te toca a ti!</text>
  <text key="lesson.again.2">Con 2 o 3 acaba tu turno y juegan los carretes. Lleva tu cono a la casilla 9.</text>
  <text key="lesson.again.2.success">Has necesitado dos turnos.</text>
  <text key="lesson.again.3">Primero un 4, y después sacarás un 2. Lleva un cono a la casilla 13 en un solo turno.</text>
  <text key="lesson.again.3.success">¡Bien pensado! También puedes repartir las tiradas de un turno entre varios conos.</text>
  <text key="lesson.again.3.retry">4 y 2 son 6. Usa las dos tiradas con el cono que está a seis casillas de la 13.</text>

  <!-- Lesson: jumping -->
  <text key="lesson.jumping.title">Saltar fichas</text>
  <text key="lesson.jumping.short">Saltar</text>
  <text key="lesson.jumping.1">Hay un carrete en tu camino. ¡Lanza y sáltalo!</text>
  <text key="lesson.jumping.1.success">La casilla que saltas también cuenta.</text>
  <text key="lesson.jumping.2">También puedes saltar tus conos. Mueve el de la casilla 3.</text>
  <text key="lesson.jumping.2.success">¡Dos de un salto!</text>
  <text key="lesson.jumping.3">Con este 3, solo un cono salta una ficha. ¡Muévelo!</text>
  <text key="lesson.jumping.3.success">¡Saltas el carrete y doblas la esquina!</text>
  <text key="lesson.jumping.3.retry">Ese cono no tenía nada que saltar. Busca uno con un carrete justo delante.</text>

  <!-- Lesson: own-squares -->
  <text key="lesson.own-squares.title">Una ficha por casilla</text>
  <text key="lesson.own-squares.short">Casilla ocupada</text>
  <text key="lesson.own-squares.1">Has sacado un 4. Intenta mover el cono de la casilla 3.</text>
  <text key="lesson.own-squares.1.success">¡No hay sitio! No puedes caer sobre una ficha tuya.</text>
  <text key="lesson.own-squares.2">Aparta el cono de delante. Luego lanza otra vez y mueve el de atrás.</text>
  <text key="lesson.own-squares.2.success">Ahora sí hay sitio.</text>
  <text key="lesson.own-squares.3">Imagina que sacas un 2. Toca el cono que no podría moverse.</text>
  <text key="lesson.own-squares.3.success">¡Sí! Tu cono de la casilla 11 le quita el sitio.</text>
  <text key="lesson.own-squares.3.retry">Cuenta dos casillas desde cada cono. ¿Cuál cae sobre otro cono?</text>

  <!-- Lesson: lost-turn -->
  <text key="lesson.lost-turn.title">Cuando no puedes mover</text>
  <text key="lesson.lost-turn.short">Turno perdido</text>
  <text key="lesson.lost-turn.1">Tus conos están cerca de la puerta. Lanza y mira si alguno puede moverse.</text>
  <text key="lesson.lost-turn.1.success">Ningún cono puede avanzar 2, así que pierdes el turno.</text>
  <text key="lesson.lost-turn.2">Te toca de nuevo. ¿Servirá una tirada más alta?</text>
  <text key="lesson.lost-turn.2.success">¡Te pasas! Si no puedes mover, pierdes el turno incluso con 1, 4 o 6.</text>
  <text key="lesson.lost-turn.3">Si puedes mover, debes hacerlo. Haz tu única jugada.</text>
  <text key="lesson.lost-turn.3.success">¡Al agua! Si puedes mover, tienes que hacerlo, aunque la jugada sea mala.</text>
  <text key="lesson.lost-turn.4">Imagina que sacas un 2. Solo un cono podría moverse y salvar tu turno. Tócalo.</text>
  <text key="lesson.lost-turn.4.success">¡Sí! La casilla 25 está libre.</text>
  <text key="lesson.lost-turn.4.retry">Busca un cono que tenga una casilla vacía dos pasos más allá.</text>

  <!-- Lesson: capture -->
  <text key="lesson.capture.title">Capturar fichas</text>
  <text key="lesson.capture.short">Capturar</text>
  <text key="lesson.capture.1">Lanza y cae sobre el carrete para capturarlo.</text>
  <text key="lesson.capture.1.success">Las fichas cambian de sitio: el carrete retrocede adonde estaba tu cono.</text>
  <text key="lesson.capture.2">¡Los carretes también capturan! Mira, y luego lanza para recuperar tu casilla.</text>
  <text key="lesson.capture.2.success">¡Vuelves a ir delante!</text>
  <text key="lesson.capture.3">Con este 3, un cono puede capturar un carrete. ¡Encuéntralo!</text>
  <text key="lesson.capture.3.success">¡Atrapado a la vuelta de la esquina!</text>
  <text key="lesson.capture.3.retry">Esa casilla estaba vacía. Busca un carrete justo tres casillas por delante de un cono.</text>

  <!-- Lesson: protection -->
  <text key="lesson.protection.title">Dos juntas se protegen</text>
  <text key="lesson.protection.short">Protección</text>
  <text key="lesson.protection.1">Has sacado un 3. Intenta capturar un carrete con el cono de la casilla 4.</text>
  <text key="lesson.protection.1.success">¡No puedes! Dos carretes juntos se protegen.</text>
  <text key="lesson.protection.2">Los carretes te persiguen. Junta tus dos conos.</text>
  <text key="lesson.protection.2.success">¡A salvo! Ahora no pueden capturar a ninguno.</text>
  <text key="lesson.protection.3">¿Funciona también en la curva? Intenta capturar con el cono de la casilla 8.</text>
  <text key="lesson.protection.3.success">¡Protegidos! La 10 y la 11 van seguidas en el camino, igual que la 20 y la 21.</text>
  <text key="lesson.protection.4">Los carretes de la 2 y la 19 solo parecen estar juntos. ¡Captura el de la 19!</text>
  <text key="lesson.protection.4.success">Para protegerse, las fichas deben estar en números seguidos.</text>
  <text key="lesson.protection.5">Has sacado un 2. Captura el carrete que no está protegido.</text>
  <text key="lesson.protection.5.success">¡Lo tienes! No tenía un vecino que lo protegiera.</text>
  <text key="lesson.protection.5.retry">Busca el carrete que está solo. ¿Qué cono está dos casillas por detrás?</text>

  <!-- Lesson: barrier -->
  <text key="lesson.barrier.title">Tres forman una barrera</text>
  <text key="lesson.barrier.short">Barrera</text>
  <text key="lesson.barrier.1">Has sacado un 4. Intenta saltar los tres carretes con el cono de la casilla 5.</text>
  <text key="lesson.barrier.1.success">¡No se puede pasar! Tres fichas juntas forman una barrera. Cuatro o cinco, también.</text>
  <text key="lesson.barrier.2">Construye tu barrera. Junta tres conos seguidos.</text>
  <text key="lesson.barrier.2.success">Ahora ningún carrete puede pasar.</text>
  <text key="lesson.barrier.3">Tu barrera no te frena a ti. Sáltala con el cono de la casilla 4.</text>
  <text key="lesson.barrier.3.success">Tú pasas y los carretes esperan.</text>
  <text key="lesson.barrier.4">Has sacado un 6. Busca la jugada que forma una barrera.</text>
  <text key="lesson.barrier.4.success">Has tapado el hueco. ¡Tres carretes se quedan detrás!</text>
  <text key="lesson.barrier.4.retry">Una barrera necesita tres seguidos. ¿Qué cono puede tapar el hueco de la 12?</text>

  <!-- Lesson: rebirth -->
  <text key="lesson.rebirth.title">La Casa del Renacimiento</text>
  <text key="lesson.rebirth.short">Renacimiento</text>
  <text key="lesson.rebirth.1">Las casillas con signos se llaman casas. Toca la Casa del Renacimiento, en la fila del medio.</text>
  <text key="lesson.rebirth.1.retry">Busca la cruz con un lazo en la casilla 15.</text>
  <text key="lesson.rebirth.2">El cono que cae al agua renace aquí. Lanza y mueve para verlo.</text>
  <text key="lesson.rebirth.2.success">¡Ha renacido! Tu cono sigue desde la casilla 15.</text>
  <text key="lesson.rebirth.3">Por lo demás, la 15 es una casilla normal. Captura el carrete que hay en ella.</text>
  <text key="lesson.rebirth.3.success">Esta casa no protege a nadie.</text>
  <text key="lesson.rebirth.4">Con este 3, un cono acaba en la Casa del Renacimiento. ¡Muévelo!</text>
  <text key="lesson.rebirth.4.success">¡Sí, pasando por el agua!</text>
  <text key="lesson.rebirth.4.retry">Ese no. ¿Qué cono caería al agua en la casilla 27?</text>

  <!-- Lesson: happiness -->
  <text key="lesson.happiness.title">La Casa de la Felicidad</text>
  <text key="lesson.happiness.short">Felicidad</text>
  <text key="lesson.happiness.1">La casilla 26 es la Casa de la Felicidad. Lanza y cae en ella.</text>
  <text key="lesson.happiness.1.success">¡Qué suerte! Te lleva por encima del agua hasta la 30.</text>
  <text key="lesson.happiness.2">Desde la 30 cruzas la puerta con un 1. ¡Lanza y mueve!</text>
  <text key="lesson.happiness.2.success">¡Has cruzado sin mojarte!</text>
  <text key="lesson.happiness.3">Ahora ya hay un cono en la 30. Intenta caer en la 26 con el cono de la 24.</text>
  <text key="lesson.happiness.3.success">¡No hay sitio en la 30! Un carrete protegido allí también te lo impediría.</text>
  <text key="lesson.happiness.4">Un carrete espera solo en la 30. ¡Cae en la 26 y sorpréndelo!</text>
  <text key="lesson.happiness.4.success">¡Capturado! Retrocede hasta donde empezó tu cono.</text>
  <text key="lesson.happiness.5">Has sacado un 3. ¿Qué cono puede llegar a la 30? ¡Muévelo!</text>
  <text key="lesson.happiness.5.success">¡Qué felicidad! También puedes pasar de largo por la 26, pero entonces no te ayuda.</text>
  <text key="lesson.happiness.5.retry">La casa solo ayuda al cono que cae justo en la 26.</text>

  <!-- Lesson: water -->
  <text key="lesson.water.title">La Casa del Agua</text>
  <text key="lesson.water.short">Agua</text>
  <text key="lesson.water.1">La casilla 27 es la Casa del Agua. Lanza y cae en ella.</text>
  <text key="lesson.water.1.success">¡Al agua! Vuelves a la 15, la Casa del Renacimiento.</text>
  <text key="lesson.water.2">¿Y si la 15 está ocupada? Mueve el cono de la 25 y verás.</text>
  <text key="lesson.water.2.success">Vas a la casilla vacía más cercana antes de la 15. No capturas nada y las barreras no te frenan.</text>
  <text key="lesson.water.3">Saltar por encima del agua no tiene peligro. ¡Pruébalo!</text>
  <text key="lesson.water.3.success">¡Ni una gota!</text>
  <text key="lesson.water.4">Si tu cono de delante cayera ahora al agua, ¿adónde iría? Toca esa casilla.</text>
  <text key="lesson.water.4.success">¡Sí! La 15 y la 14 están ocupadas.</text>
  <text key="lesson.water.4.retry">Empieza en la 15 y cuenta hacia atrás hasta una casilla vacía.</text>
  <text key="lesson.water.5">Has sacado un 4. ¡Elige una jugada para no mojarte!</text>
  <text key="lesson.water.5.success">¡Has saltado el agua! Cuenta siempre antes de mover.</text>
  <text key="lesson.water.5.retry">¡Al agua! Ese cono estaba justo a cuatro casillas. Prueba con el otro.</text>

  <!-- Lesson: three-truths -->
  <text key="lesson.three-truths.title">La Casa de las tres verdades</text>
  <text key="lesson.three-truths.short">Tres verdades</text>
  <text key="lesson.three-truths.1">La casilla 28 es la Casa de las tres verdades. Lanza y cae en ella.</text>
  <text key="lesson.three-truths.2">Tres aves, tres pasos hasta la puerta. ¡Saca un 3 y crúzala!</text>
  <text key="lesson.three-truths.2.success">¡Has cruzado con un 3!</text>
  <text key="lesson.three-truths.3">Solo has sacado un 2, pero puedes avanzar. Mueve tu cono.</text>
  <text key="lesson.three-truths.3.success">Desde la 28, un 1 te lleva a la 29 y un 2, a la 30.</text>
  <text key="lesson.three-truths.4">Esta casa no protege. ¡Captura el carrete antes de que salga!</text>
  <text key="lesson.three-truths.4.success">¡Justo a tiempo! Cuidado: también te puede pasar a ti.</text>
  <text key="lesson.three-truths.5">Has sacado un 3. Cruza la puerta con un cono.</text>
  <text key="lesson.three-truths.5.success">¡Tres verdades, tres pasos y has cruzado!</text>
  <text key="lesson.three-truths.5.retry">Ese cono sigue en el tablero. Busca la casa de las tres aves.</text>

  <!-- Lesson: re-atoum -->
  <text key="lesson.re-atoum.title">La Casa de Re-Atoum</text>
  <text key="lesson.re-atoum.short">Re-Atoum</text>
  <text key="lesson.re-atoum.1">Hay un carrete en la 29, la Casa de Re-Atoum. Intenta capturarlo con el cono de la 25.</text>
  <text key="lesson.re-atoum.1.success">¡No puedes! En esta casa una ficha está a salvo, aunque esté sola.</text>
  <text key="lesson.re-atoum.2">Ahora está ahí tu cono, a dos pasos de la puerta. Lanza y crúzala.</text>
  <text key="lesson.re-atoum.2.success">Desde la 29 se sale con un 2.</text>
  <text key="lesson.re-atoum.3">Con un 1, tu cono avanza a la 30. Muévelo.</text>
  <text key="lesson.re-atoum.3.success">Estás más cerca de la puerta, pero la casa ya no te protege.</text>
  <text key="lesson.re-atoum.4">¡Los carretes se acercan! Usa este 1 para llevar un cono adonde nadie pueda capturarlo.</text>
  <text key="lesson.re-atoum.4.success">¡A salvo en la Casa de Re-Atoum!</text>
  <text key="lesson.re-atoum.4.retry">Aún podrían capturar ese cono. ¿Cuál puede llegar a la 29?</text>

  <!-- Lesson: bearing-off -->
  <text key="lesson.bearing-off.title">Cruzar la puerta</text>
  <text key="lesson.bearing-off.short">La puerta</text>
  <text key="lesson.bearing-off.too-soon">Tienes un 3. Intenta cruzar la puerta con el cono de la 28.</text>
  <text key="lesson.bearing-off.too-soon.success">¡Todavía no! Antes, todos tus conos deben estar en la última fila.</text>
  <text key="lesson.bearing-off.last-row">Lleva el cono de atrás a la última fila. Lanza otra vez y cruza la puerta con el otro.</text>
  <text key="lesson.bearing-off.last-row.success">¡Ha cruzado! Si un cono retrocede y deja la última fila, los demás deben volver a esperarlo.</text>
  <text key="lesson.bearing-off.any-row">Tienes un 3. Cruza la puerta con el cono de la 28.</text>
  <text key="lesson.bearing-off.any-row.success">¡Ha cruzado! No tiene que esperar a tus otros conos.</text>
  <text key="lesson.bearing-off.exact">Tienes un 3. Intenta cruzar la puerta con el cono de la 29.</text>
  <text key="lesson.bearing-off.exact.success">¡Te pasas! Solo se cruza con un 3 desde la 28, un 2 desde la 29 o un 1 desde la 30.</text>
  <text key="lesson.bearing-off.thirty">Ve directo a la 30 con este 6. Luego saca un 1 y cruza la puerta.</text>
  <text key="lesson.bearing-off.thirty.success">¡Uno más! Gana el primer bando que cruza la puerta con todas sus fichas.</text>
  <text key="lesson.bearing-off.win">¡Quedan dos conos! Sacarás 1, 1 y 3. Cruza la puerta con los dos y gana.</text>
  <text key="lesson.bearing-off.win.success">Han cruzado los cinco. ¡Has ganado!</text>
  <text key="lesson.bearing-off.win.retry">Guarda el cono de la 28 para el 3. La Casa de la Felicidad puede ayudar al otro.</text>

  <!-- Lesson: pairs -->
  <text key="lesson.pairs.title">Jugar en parejas</text>
  <text key="lesson.pairs.short">En parejas</text>
  <text key="lesson.pairs.1">¿Cuatro jugadores? Se juega en parejas. Compartes los conos con tu pareja. Empiezas tú: lanza y mueve.</text>
  <text key="lesson.pairs.1.success">Tu turno ha terminado. El próximo turno de los conos es de tu pareja.</text>
  <text key="lesson.pairs.2">Tras los carretes, tu pareja lleva un cono lo más lejos que pueda. ¿No hay nadie contigo? ¡Juega en su lugar!</text>
  <text key="lesson.pairs.2.success">Las tiradas extra las hace la misma persona. Después vuelve a tocarte a ti.</text>
  <text key="lesson.pairs.2.retry">Usa las dos tiradas con el mismo cono.</text>
  <text key="lesson.pairs.3">Tu pareja ha dejado un cono solo en la casilla 12. ¡Juega en equipo y protégelo!</text>
  <text key="lesson.pairs.3.success">¡Buen equipo! Las parejas ganan o pierden juntas.</text>
  <text key="lesson.pairs.3.retry">El cono sigue solo. Pon otro justo a su lado.</text>

  <!-- Lesson: time-limit -->
  <text key="lesson.time-limit.title">Cuando se acaba el tiempo</text>
  <text key="lesson.time-limit.title.no-time-limit">Jugar hasta el final</text>
  <text key="lesson.time-limit.short">El tiempo</text>
  <text key="lesson.time-limit.short.no-time-limit">Sin reloj</text>
  <text key="lesson.time-limit.clock"><one>Una partida dura como máximo {limit} minuto. ¡Lanza y mueve antes de que se acabe el tiempo!</one><other>Una partida dura como máximo {limit} minutos. ¡Lanza y mueve antes de que se acabe el tiempo!</other></text>
  <text key="lesson.time-limit.clock.success">Un aviso te dice que queda poco. Cuando el tiempo se acaba, quien juega completa su turno.</text>
  <text key="lesson.time-limit.more-home">¡Se acabó el tiempo! Gana el bando con más fichas al otro lado de la puerta. Crúzala en tu última jugada.</text>
  <text key="lesson.time-limit.more-home.success">Solo ha cruzado tu ficha. ¡Has ganado!</text>
  <text key="lesson.time-limit.totals">¿Han cruzado las mismas? Suma las casillas de cada bando: gana el total mayor. Toca una ficha del ganador.</text>
  <text key="lesson.time-limit.totals.success">Sí, 14 gana a 12. Con totales iguales habría empate.</text>
  <text key="lesson.time-limit.totals.retry">Los conos tienen 2 y 10. Los carretes, 6 y 8. ¿Quién suma más?</text>
  <text key="lesson.time-limit.last-move">¡Última jugada! Tus casillas suman 14 y las de los carretes, 19. Busca la jugada ganadora.</text>
  <text key="lesson.time-limit.last-move.success">17 contra 16. ¡Tu captura gana la partida!</text>
  <text key="lesson.time-limit.last-move.retry">17 contra 19 no basta. ¿Puedes hacer que retroceda un carrete?</text>
  <text key="lesson.time-limit.no-clock">Aquí no hay reloj: piensa con calma. Lanza y mueve.</text>
  <text key="lesson.time-limit.no-clock.success">La partida sigue hasta que un bando cruza la puerta con todas sus fichas.</text>
  <text key="lesson.time-limit.catch-up">El último carrete está a un paso de ganar. Aún estás a tiempo: ¡cae en la 26 y captúralo!</text>
  <text key="lesson.time-limit.catch-up.success">¡Vuelves a la carrera!</text>
  <text key="lesson.time-limit.finish">¡Termina la partida! Sacarás 1, 1 y 2. Cruza la puerta con los dos conos.</text>
  <text key="lesson.time-limit.finish.success">Han cruzado todos. ¡Has ganado!</text>
  <text key="lesson.time-limit.finish.retry">Guarda el cono de la 29 para el 2. Empieza con el otro.</text>
  <text key="lesson.chapter.setting-out">Primeros pasos</text>
  <text key="lesson.chapter.rivals">Los rivales</text>
  <text key="lesson.chapter.houses">Las casas</text>
  <text key="lesson.chapter.gate">La puerta</text>
  <text key="lesson.chapter.other-ways">Otras formas de jugar</text>
  <text key="lesson.way.title">¿Qué cambia?</text>
  <text key="lesson.way.back">Ningún cono puede avanzar, así que uno debe retroceder. ¡Muévelo!</text>
  <text key="lesson.kendall.five">Con estas reglas, todos oscuros valen 5. ¡Lanza!</text>
  <text key="lesson.kendall.five.die">Con estas reglas el 5 vale, y el 6 se repite. ¡Lanza!</text>
  <text key="lesson.kendall.five.success">Aquí no hay salto: tu cono se queda en la 26.</text>
  <text key="lesson.kendall.stop">Has sacado un 4. Intenta pasar la 26 con el cono de la 24.</text>
  <text key="lesson.kendall.stop.success">¡No se puede! Toda ficha debe parar antes en la 26.</text>
  <text key="lesson.kendall.gate">Desde la 26, un 5 cruza la puerta. ¡Crúzala con tu cono!</text>
  <text key="lesson.kendall.gate.success">¡Ha cruzado! No tiene que esperar a tus otros conos.</text>
  <text key="lesson.kendall.back.success">¡Atrás! Una ficha en la 28, 29 o 30 solo espera su tirada exacta.</text>
  <text key="lesson.kendall.unsafe">Aquí ninguna casa es segura. ¡Captura un carrete con este 3!</text>
  <text key="lesson.kendall.unsafe.success">¡Capturado, incluso en la 29! Prueba ahora estas reglas en una partida corta.</text>
  <text key="lesson.kendall.unsafe.retry">Esa casilla estaba vacía. ¿Qué cono está tres casillas detrás de un carrete?</text>
  <text key="lesson.jequier.capture">Has sacado un 3. Captura el carrete y mira adónde va.</text>
  <text key="lesson.jequier.capture.success">¡Aquí no cambian de sitio! Vuelve a la primera casilla vacía.</text>
  <text key="lesson.jequier.water">Cae en el agua de la 27 y mira adónde te lleva.</text>
  <text key="lesson.jequier.water.success">¡Al agua! Vuelves hasta la primera casilla vacía.</text>
  <text key="lesson.jequier.safe">Aquí nadie salta desde la 26. Intenta capturar ese carrete con el cono de la 23.</text>
  <text key="lesson.jequier.safe.success">¡No se puede! Las fichas de la 26, 28, 29 y 30 están a salvo.</text>
  <text key="lesson.jequier.back.success">¡Atrás! Y siempre a una casilla vacía.</text>
  <text key="lesson.jequier.gate">Todos tus conos están en la última fila. ¡Cruza la puerta con este 4!</text>
  <text key="lesson.jequier.gate.success">¡Vale cualquier tirada que pase de la 30! Prueba ahora estas reglas en una partida corta.</text>
  <text key="lesson.jequier.gate.retry">Aquí no hace falta la tirada exacta. Prueba con el cono más cercano a la puerta.</text>

  <!-- Card: age -->
  <text key="card.age.title">Un juego muy antiguo</text>
  <text key="card.age.text" spoken="Unos trozos de tablero de hace unos 5000 años eran, probablemente, de Senet. La primera imagen segura del juego está en la tumba egipcia de Hesy-Ra, de hacia el 2600 antes de Cristo. Se siguió jugando durante al menos 2000 años.">Unos trozos de tablero de hace unos 5000 años eran, probablemente, de Senet. La primera imagen segura del juego está en la tumba egipcia de Hesy-Ra, de hacia el 2600 a. C. Se siguió jugando durante al menos 2000 años.</text>
  <text key="card.age.picture">Trozos de tableros enterrados muy hondo, bajo las pirámides.</text>
  <text key="card.age.fragments.title">Tableros rotos</text>
  <text key="card.age.fragments.text">Quedan trozos de tableros de la primera dinastía de reyes de Egipto. Probablemente eran de Senet.</text>
  <text key="card.age.signs.title">Un tablero posterior</text>
  <text key="card.age.signs.text">Los signos de las casillas cambiaron con el tiempo. En los de tableros posteriores, los expertos ven un sentido religioso.</text>

  <!-- Card: name -->
  <text key="card.name.title">Un nombre en jeroglíficos</text>
  <text key="card.name.text">Senet significa «paso», la acción de pasar. Esta es una de las formas en que los egipcios escribían el nombre, con cuatro jeroglíficos. Fíjate en el último signo, a la derecha: es un dibujo del propio tablero.</text>
  <text key="card.name.picture">Cuatro jeroglíficos: un cerrojo, agua, un pan y un tablero.</text>
  <text key="card.name.sounds.title">Tres sonidos</text>
  <text key="card.name.sounds.text">El cerrojo es la Z, el agua es la N y el pan es la T. Los jeroglíficos no escriben las vocales.</text>
  <text key="card.name.board.title">El tablero</text>
  <text key="card.name.board.text">Este signo es un dibujo del juego. Los egipcios no siempre escribían el nombre igual.</text>

  <!-- Card: tutankhamun -->
  <text key="card.tutankhamun.title">Los tableros de Tutankamón</text>
  <text key="card.tutankhamun.text" spoken="El rey Tutankamón fue enterrado con cuatro tableros de Senet, o más si se cuentan los fragmentos. Uno es de marfil y mide solo 13,5 centímetros, más o menos como un bolígrafo. Cuando lo encontraron, aún guardaba diez fichas y dos tabas.">El rey Tutankamón fue enterrado con cuatro tableros de Senet, o más si se cuentan los fragmentos. Uno es de marfil y mide solo 13,5 cm, más o menos como un bolígrafo. Cuando lo encontraron, aún guardaba diez fichas y dos tabas.</text>
  <text key="card.tutankhamun.picture">Un tablero de marfil tan largo como un bolígrafo, con diez fichas y dos tabas. Detrás, una máscara dorada y tres tableros más.</text>
  <text key="card.tutankhamun.board.title">Un tablero diminuto</text>
  <text key="card.tutankhamun.board.text">El de verdad mide unos 4 centímetros de ancho y menos de 3 de alto. Podrías sujetarlo con una mano.</text>
  <text key="card.tutankhamun.others.title">No solo para reyes</text>
  <text key="card.tutankhamun.others.text">En su tumba había tres tableros más. Pero el Senet no era solo para reyes: parece que jugaban ricos y pobres.</text>

  <!-- Card: nefertari -->
  <text key="card.nefertari.title">Juega la reina Nefertari</text>
  <text key="card.nefertari.text" spoken="Nefertari fue la esposa del rey Ramsés segundo, hace más de 3200 años. Una pintura de su tumba la muestra jugando al Senet, pero no se ve a nadie al otro lado del tablero. ¿Quién es su rival? Solo podemos imaginarlo. ¿Tú qué crees?">Nefertari fue la esposa del rey Ramsés II, hace más de 3200 años. Una pintura de su tumba la muestra jugando al Senet, pero no se ve a nadie al otro lado del tablero. ¿Quién es su rival? Solo podemos imaginarlo. ¿Tú qué crees?</text>
  <text key="card.nefertari.picture">Una reina sentada ante un tablero. Enfrente no hay nadie.</text>
  <text key="card.nefertari.queen.title">En su tumba</text>
  <text key="card.nefertari.queen.text">Junto a la pintura real está el capítulo 17 del Libro de los Muertos. Permite a los muertos tomar cualquier forma y jugar al Senet.</text>
  <text key="card.nefertari.rival.title">No hay nadie</text>
  <text key="card.nefertari.rival.text">La pintura no muestra a ningún rival. El título del capítulo que tiene al lado tampoco lo nombra.</text>

  <!-- Card: afterlife -->
  <text key="card.afterlife.title">Un viaje al más allá</text>
  <text key="card.afterlife.text">Al principio, el Senet era un pasatiempo. Después pasó a representar el viaje del alma por el más allá, quizá hace ya 3500 años: los expertos aún discuten cuándo. En el capítulo 17 del Libro de los Muertos, el difunto juega al Senet.</text>
  <text key="card.afterlife.picture">Un camino de casillas serpentea en la noche, con una barca y un ave de cabeza humana.</text>
  <text key="card.afterlife.ba.title">El ba</text>
  <text key="card.afterlife.ba.text">Los egipcios creían que esta parte del alma podía salir de la tumba y volver. La dibujaban como un ave con cabeza humana.</text>
  <text key="card.afterlife.sun.title">Ra, el dios del sol</text>
  <text key="card.afterlife.sun.text">Algunos expertos creen que acabar el juego era cruzar a salvo el inframundo y unirse a Ra, el dios del sol.</text>

  <!-- Card: sticks -->
  <text key="card.sticks.title">Palos y tabas</text>
  <text key="card.sticks.text">Para saber cuánto avanzar, se lanzaban palos o unos huesecillos llamados tabas. En la tumba de Tutankamón había cuatro palos de lanzar, de ébano oscuro por un lado y de marfil claro por el otro. Nuestros palos también tienen un lado oscuro y otro claro.</text>
  <text key="card.sticks.picture">Cuatro palos, claros u oscuros, y dos tabas.</text>
  <text key="card.sticks.count.title">¿Cuánto se avanza?</text>
  <text key="card.sticks.count.text">Nadie sabe cómo contaban una tirada los egipcios, porque sus reglas se perdieron. Nuestra forma de contar es una suposición moderna.</text>
  <text key="card.sticks.bones.title">Tabas</text>
  <text key="card.sticks.bones.text">Se podían lanzar estos huesecillos en vez de palos. Un juego antiguo tiene dos hechos de marfil.</text>

  <!-- Card: pieces -->
  <text key="card.pieces.title">Conos y carretes</text>
  <text key="card.pieces.text">Dos jugadores competían sobre tres filas de diez casillas. Lo habitual era que uno tuviera fichas con forma de cono y el otro, de carrete, cinco o siete cada uno. Se dice que los egipcios las llamaban «ibau», que significa «bailarines».</text>
  <text key="card.pieces.picture">Conos puntiagudos y carretes de cabeza plana.</text>
  <text key="card.pieces.cone.title">Fichas diminutas</text>
  <text key="card.pieces.cone.text">En un juego antiguo de marfil, los conos miden menos de 3 centímetros, y los carretes, menos de 2.</text>
  <text key="card.pieces.board.title">El tablero</text>
  <text key="card.pieces.board.text">Los tableros eran de madera, marfil o fayenza. Una caja de juego de madera mide 47 centímetros de largo.</text>

  <!-- Card: animals -->
  <text key="card.animals.title">El león y la gacela</text>
  <text key="card.animals.text">En un papiro de hace unos 3000 años, un león juega con una gacela, o quizá un antílope. ¿Juegan al Senet? Puede ser, pero el Museo Británico, que guarda el papiro, solo dice que es un juego de mesa. ¿Te atreverías a ganarle a un león?</text>
  <text key="card.animals.picture">Un león y una gacela, frente a frente ante un tablero.</text>
  <text key="card.animals.boast.title">Presumían al jugar</text>
  <text key="card.animals.boast.text">En una tumba está escrito lo que dicen dos personas que juegan. Una presume de su suerte. ¡La otra responde que habla demasiado pronto!</text>
  <text key="card.animals.hurry.title">¡Te toca!</text>
  <text key="card.animals.hurry.text">En una tumba de Guiza de hace unos 4400 años, un jugador le dice al otro que mueva de una vez.</text>

  <!-- Card: houses -->
  <text key="card.houses.title">Casillas con signos</text>
  <text key="card.houses.text">Las últimas casillas tenían signos, que cambiaron con el tiempo. La 26 decía «bueno». La 27 llevaba una X y, más tarde, agua. Seguían tres marcas y dos: rayas, o aves, hombres o dioses. Los nombres que usamos son modernos, pero algunos recuerdan a los antiguos.</text>
  <text key="card.houses.picture">Las casillas 26 a 30 de dos tableros. El más antiguo tiene marcas sencillas, y el posterior, dibujos.</text>
  <text key="card.houses.good.title">Bueno</text>
  <text key="card.houses.good.text">Este signo se lee «nefer» y significa «bueno». Muestra un corazón y una tráquea.</text>
  <text key="card.houses.water.title">El agua</text>
  <text key="card.houses.water.text">Primero una X y, más tarde, olas. Quizá sean el agua que el alma encontraba en su viaje.</text>
  <text key="card.houses.falcon.title">Horus</text>
  <text key="card.houses.falcon.text">Al principio, la 30 estaba en blanco. Después llegó Horus, el dios halcón del cielo. El sol y la luna eran sus ojos.</text>

  <!-- Card: lost-rules -->
  <text key="card.lost-rules.title">Las reglas se perdieron</text>
  <text key="card.lost-rules.text">Nadie sabe cómo jugaban de verdad al Senet los antiguos egipcios: sus reglas se han perdido. Varios investigadores han intentado reconstruirlas, y cada uno dio una respuesta distinta. Aquí juegas a una adaptación moderna de las reglas que propuso Timothy Kendall a finales de los años setenta.</text>
  <text key="card.lost-rules.picture">Un tablero de senet y un gran signo de interrogación.</text>
  <text key="card.lost-rules.known.title">Lo que sabemos</text>
  <text key="card.lost-rules.known.text">Dos jugadores echaban una carrera por tres filas de diez casillas, lanzando palos o tabas.</text>
  <text key="card.lost-rules.guessed.title">Lo que suponemos</text>
  <text key="card.lost-rules.guessed.text">Las reglas de un investigador dan cinco fichas a cada jugador. Las de otro, siete; y las de otro, diez.</text>

  <!-- The lengths of match -->
  <text key="format.sprint">Exprés</text>
  <text key="format.quick">Rápida</text>
  <text key="format.full">Completa</text>

  <!-- The opponents -->
  <text key="rival.apprentice.name">El Aprendiz</text>
  <text key="rival.apprentice.face">Un joven alumno que aprende a escribir.</text>
  <text key="rival.apprentice.greeting">Yo también estoy aprendiendo. ¡Juguemos!</text>
  <text key="rival.apprentice.captures">¡Anda! ¡He atrapado uno!</text>
  <text key="rival.apprentice.captures-again">¡Otro! Ya verás cuando se lo cuente al maestro.</text>
  <text key="rival.apprentice.captured">¡Uy! No lo he visto venir.</text>
  <text key="rival.apprentice.captured-again">¡Otra captura! ¡Ay, no!</text>
  <text key="rival.apprentice.sinks">¡Chof! Se me han mojado las sandalias.</text>
  <text key="rival.apprentice.sees-sink">¡Al agua! Es muy traicionera.</text>
  <text key="rival.apprentice.leaps">¡Yupi! ¡Por encima del agua!</text>
  <text key="rival.apprentice.sees-leap">¡Hala, qué salto!</text>
  <text key="rival.apprentice.builds">¡Mira, he hecho un muro!</text>
  <text key="rival.apprentice.sees-wall">¡Un muro! ¿Y ahora cómo paso?</text>
  <text key="rival.apprentice.passes">¡Lo logré! ¡Encontré la puerta!</text>
  <text key="rival.apprentice.sees-pass">¿Ya has cruzado la puerta? ¡Espérame!</text>
  <text key="rival.apprentice.stuck">He contado dos veces. ¡No puedo mover!</text>
  <text key="rival.apprentice.sees-stuck">No pasa nada. ¡Quizá en la próxima!</text>
  <text key="rival.apprentice.wins">¿He ganado? ¡Qué divertido! ¿Otra?</text>
  <text key="rival.apprentice.loses">¡Has ganado! Qué divertido.</text>
  <text key="rival.apprentice.draws">¡Empate! ¿Jugamos otra vez?</text>
  <text key="rival.scribe.name">El Escriba</text>
  <text key="rival.scribe.face">Un escriba, con un pincel de junco en la oreja.</text>
  <text key="rival.scribe.greeting">Tengo la tinta lista. ¿Empezamos?</text>
  <text key="rival.scribe.captures">¡Con permiso! Necesito esa casilla.</text>
  <text key="rival.scribe.captures-again">Uno más para mis notas.</text>
  <text key="rival.scribe.captured">¡Me has capturado! Tomo nota.</text>
  <text key="rival.scribe.captured-again">Vaya. Lo corregiré en rojo.</text>
  <text key="rival.scribe.sinks">¡Ay, se me ha empapado el papiro!</text>
  <text key="rival.scribe.sees-sink">Página nueva. La historia no ha terminado.</text>
  <text key="rival.scribe.leaps">Veintiséis, exacto. ¡Qué limpio!</text>
  <text key="rival.scribe.sees-leap">¡De la 26 a la 30! Lo apunto.</text>
  <text key="rival.scribe.builds">Tres en fila, rectos como mi letra.</text>
  <text key="rival.scribe.sees-wall">Un muro. Tengo que pensar.</text>
  <text key="rival.scribe.passes">Uno ha cruzado la puerta. Anotado.</text>
  <text key="rival.scribe.sees-pass">¡Has cruzado la puerta! Lo apunto en rojo.</text>
  <text key="rival.scribe.stuck">Sin jugada. Dejo la línea en blanco.</text>
  <text key="rival.scribe.sees-stuck">Paciencia. Toda historia tiene pausas.</text>
  <text key="rival.scribe.wins">Una partida digna de escribirse. ¿Otra?</text>
  <text key="rival.scribe.loses">Tú ganas. ¡Buen viaje!</text>
  <text key="rival.scribe.draws">Lo he sumado dos veces. ¡Empate!</text>
  <text key="rival.pharaoh.name">El Faraón</text>
  <text key="rival.pharaoh.face">Un rey con un tocado de rayas.</text>
  <text key="rival.pharaoh.greeting">Te doy la bienvenida a mi palacio. Empieza.</text>
  <text key="rival.pharaoh.captures">Paso al rey, por favor.</text>
  <text key="rival.pharaoh.captures-again">Esta casilla también me agrada.</text>
  <text key="rival.pharaoh.captured">¡Capturas una ficha del rey!</text>
  <text key="rival.pharaoh.captured-again">¡Otra vez! ¿Duermen mis guardias?</text>
  <text key="rival.pharaoh.sinks">El río no se inclina ni ante mí.</text>
  <text key="rival.pharaoh.sees-sink">Ánimo. El sol siempre vuelve a salir.</text>
  <text key="rival.pharaoh.leaps">¡Vuelo como el halcón!</text>
  <text key="rival.pharaoh.sees-leap">¡Vuelas como el halcón!</text>
  <text key="rival.pharaoh.builds">Contempla mi gran muralla.</text>
  <text key="rival.pharaoh.sees-wall">¡Un muro en mi propio palacio!</text>
  <text key="rival.pharaoh.passes">La puerta se abre a su rey.</text>
  <text key="rival.pharaoh.sees-pass">Pasa. La puerta está abierta.</text>
  <text key="rival.pharaoh.stuck">Hasta un rey debe esperar.</text>
  <text key="rival.pharaoh.sees-stuck">Descansa un poco. Llegará tu momento.</text>
  <text key="rival.pharaoh.wins">Conservo mi corona. Vuelve cuando quieras.</text>
  <text key="rival.pharaoh.loses">Me inclino ante ti. ¡La corona es tuya!</text>
  <text key="rival.pharaoh.draws">Hoy compartimos el trono.</text>

  <!-- The headings of the rules -->
  <text key="rules.goal">Cómo se gana</text>
  <text key="rules.throwing">Lanzar</text>
  <text key="rules.moving">Mover</text>
  <text key="rules.rivals">Los rivales</text>
  <text key="rules.houses">Las casas</text>
  <text key="rules.gate">La puerta</text>
  <text key="rules.time">El tiempo</text>

  <!-- Puzzles -->
  <text key="puzzles.title">Retos</text>
  <text key="puzzles.line">Busca la mejor jugada. El dorado es el siguiente.</text>
  <text key="puzzle.number">Reto {number}</text>
  <text key="puzzle.title">{number}. {theme}</text>
  <text key="puzzle.task">Has sacado un {count}. ¿Qué cono conviene mover?</text>
  <text key="puzzle.own-rules">Los retos usan las reglas normales.</text>
  <text key="puzzle.theme.water">Sin mojarse</text>
  <text key="puzzle.theme.happiness">El salto</text>
  <text key="puzzle.theme.capture">Captura</text>
  <text key="puzzle.theme.pair">Juntos y a salvo</text>
  <text key="puzzle.theme.barrier">La barrera</text>
  <text key="puzzle.theme.gate">La puerta</text>
  <text key="puzzle.tip.water">Eso te acerca demasiado al agua. Prueba otro cono.</text>
  <text key="puzzle.tip.happiness">Así pierdes el salto de la 26. ¡Prueba otra vez!</text>
  <text key="puzzle.tip.capture">Así se escapa un carrete que está solo. ¡Prueba otra vez!</text>
  <text key="puzzle.tip.pair">Los conos están más seguros juntos. ¡Prueba otra vez!</text>
  <text key="puzzle.tip.barrier">Tres seguidos frenarían a los carretes. ¡Prueba otra vez!</text>
  <text key="puzzle.tip.gate">Otra jugada te ayuda más a cruzar la puerta. ¡Prueba otra vez!</text>
  <text key="puzzle.wrong.water">¡Al agua! Ese cono retrocede mucho. ¡Prueba otra vez!</text>
  <text key="puzzle.wrong.exposed">Ahora un carrete podría capturar tu cono de la {to}. ¡Prueba otra vez!</text>
  <text key="puzzle.retry.title">Un intento más</text>
  <text key="puzzle.retry.task">Aquí se movió el cono de la {from}. Prueba ahora el de la {to}.</text>
  <text key="menu.home">Inicio</text>
  <text key="sticks.pale.0">Ningún lado claro</text>
  <text key="sticks.pale.1">Un lado claro</text>
  <text key="sticks.pale.2">Dos lados claros</text>
  <text key="sticks.pale.3">Tres lados claros</text>
  <text key="sticks.pale.4">Cuatro lados claros</text>
</language>
