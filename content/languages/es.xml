<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-translated from the English. It wants a native speaker's reading. -->
<language version="1" tag="es" name="Español" direction="ltr" order="2">
  <!-- Shared by several lessons -->
  <text key="lesson.try-blocked">Ese cono sí podía moverse. Prueba ahora con el que señala la mano.</text>

  <!-- Lesson: tour -->
  <text key="lesson.tour.title">El Senet en un minuto</text>
  <text key="lesson.tour.short">Empieza aquí</text>
  <text key="lesson.tour.1">Tu ficha es el cono de marfil. ¡Lanza los palos y mueve!</text>
  <text key="lesson.tour.2">Lanza otra vez y cae sobre el carrete oscuro.</text>
  <text key="lesson.tour.2.success">¡Capturado! Las fichas cambian de sitio.</text>
  <text key="lesson.tour.3">Lanza y mueve. ¡Agua a la vista!</text>
  <text key="lesson.tour.3.success">¡Al agua! Vuelves a la casilla 15.</text>
  <text key="lesson.tour.4">¡Ya casi está! Lanza y saca un cono del tablero.</text>
  <text key="lesson.tour.4.success">¡Fuera! Necesitas la tirada exacta y todos tus conos en la última fila.</text>
  <text key="lesson.tour.4.success.any-time">¡Fuera! Necesitas la tirada exacta.</text>
  <text key="lesson.tour.5">Saca los dos conos para ganar. ¿Cuál puede salir con este 1?</text>
  <text key="lesson.tour.5.success">¡Has ganado! Ya sabes jugar.</text>
  <text key="lesson.tour.5.retry">¡Casi! Al cono de la casilla 30 solo le falta un paso.</text>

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
  <text key="lesson.setup.4.success">Si el carrete de la 9 es capturado o bloqueado antes de empezar, puede empezar otro.</text>
  <text key="lesson.setup.5">¡Partida nueva! Toca la ficha que debe moverse primero.</text>
  <text key="lesson.setup.5.success">¡Sí! El cono más adelantado abre la partida.</text>
  <text key="lesson.setup.5.retry">Empiezan los conos. ¿Cuál va delante?</text>

  <!-- Lesson: path -->
  <text key="lesson.path.title">Un camino con curvas</text>
  <text key="lesson.path.short">El camino</text>
  <text key="lesson.path.1">El camino se curva como una serpiente. Lanza y dobla la esquina.</text>
  <text key="lesson.path.1.success">La fila del medio va en sentido contrario. Sigue los números.</text>
  <text key="lesson.path.2">Llega la segunda curva. Lanza y mueve.</text>
  <text key="lesson.path.2.success">La última fila lleva a la meta. Nunca puedes mover hacia atrás.</text>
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
  <text key="lesson.lost-turn.1">Tus conos están a punto de salir. Lanza y mira si alguno puede moverse.</text>
  <text key="lesson.lost-turn.1.success">Ningún cono puede avanzar 2, así que pierdes el turno.</text>
  <text key="lesson.lost-turn.2">Te toca de nuevo. ¿Servirá una tirada más alta?</text>
  <text key="lesson.lost-turn.2.success">¡Te pasas! Si no puedes mover, pierdes el turno incluso con 1, 4 o 6.</text>
  <text key="lesson.lost-turn.3">Si puedes mover, debes hacerlo. Haz tu única jugada.</text>
  <text key="lesson.lost-turn.3.success">¡Al agua! No puedes pasar, aunque la jugada sea mala.</text>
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
  <text key="lesson.happiness.2">Desde la 30 se sale con un 1. ¡Lanza y mueve!</text>
  <text key="lesson.happiness.2.success">¡Fuera, y sin mojarte!</text>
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
  <text key="lesson.water.5.success">¡Has cruzado! Cuenta siempre antes de mover.</text>
  <text key="lesson.water.5.retry">¡Al agua! Ese cono estaba justo a cuatro casillas. Prueba con el otro.</text>

  <!-- Lesson: three-truths -->
  <text key="lesson.three-truths.title">La Casa de las tres verdades</text>
  <text key="lesson.three-truths.short">Tres verdades</text>
  <text key="lesson.three-truths.1">La casilla 28 es la Casa de las tres verdades. Lanza y cae en ella.</text>
  <text key="lesson.three-truths.2">Tres aves, tres pasos para salir. ¡Saca un 3 y sal del tablero!</text>
  <text key="lesson.three-truths.2.success">¡Fuera con un 3!</text>
  <text key="lesson.three-truths.3">Solo has sacado un 2, pero puedes avanzar. Mueve tu cono.</text>
  <text key="lesson.three-truths.3.success">Desde la 28, un 1 te lleva a la 29 y un 2, a la 30.</text>
  <text key="lesson.three-truths.4">Esta casa no protege. ¡Captura el carrete antes de que salga!</text>
  <text key="lesson.three-truths.4.success">¡Justo a tiempo! Cuidado: también te puede pasar a ti.</text>
  <text key="lesson.three-truths.5">Has sacado un 3. Lleva un cono fuera del tablero.</text>
  <text key="lesson.three-truths.5.success">¡Tres verdades, tres pasos y fuera!</text>
  <text key="lesson.three-truths.5.retry">Ese cono sigue en el tablero. Busca la casa de las tres aves.</text>

  <!-- Lesson: re-atoum -->
  <text key="lesson.re-atoum.title">La Casa de Re-Atoum</text>
  <text key="lesson.re-atoum.short">Re-Atoum</text>
  <text key="lesson.re-atoum.1">Hay un carrete en la 29, la Casa de Re-Atoum. Intenta capturarlo con el cono de la 25.</text>
  <text key="lesson.re-atoum.1.success">¡No puedes! En esta casa una ficha está a salvo, aunque esté sola.</text>
  <text key="lesson.re-atoum.2">Ahora está ahí tu cono, a dos pasos de salir. Lanza y sácalo del tablero.</text>
  <text key="lesson.re-atoum.2.success">Desde la 29 se sale con un 2.</text>
  <text key="lesson.re-atoum.3">Con un 1, tu cono avanza a la 30. Muévelo.</text>
  <text key="lesson.re-atoum.3.success">Estás más cerca, pero la casa ya no te protege.</text>
  <text key="lesson.re-atoum.4">¡Los carretes se acercan! Usa este 1 para llevar un cono adonde nadie pueda capturarlo.</text>
  <text key="lesson.re-atoum.4.success">¡A salvo en la Casa de Re-Atoum!</text>
  <text key="lesson.re-atoum.4.retry">Aún podrían capturar ese cono. ¿Cuál puede llegar a la 29?</text>

  <!-- Lesson: bearing-off -->
  <text key="lesson.bearing-off.title">Sacar las fichas y ganar</text>
  <text key="lesson.bearing-off.short">Salir y ganar</text>
  <text key="lesson.bearing-off.too-soon">Tienes un 3. Intenta sacar del tablero el cono de la casilla 28.</text>
  <text key="lesson.bearing-off.too-soon.success">¡Todavía no! Antes, todos tus conos deben estar en la última fila.</text>
  <text key="lesson.bearing-off.last-row">Lleva el cono de atrás a la última fila. Luego lanza otra vez y saca el otro.</text>
  <text key="lesson.bearing-off.last-row.success">¡Fuera! Si un cono retrocede y deja la última fila, los demás deben volver a esperarlo.</text>
  <text key="lesson.bearing-off.any-row">Tienes un 3. Saca del tablero el cono de la casilla 28.</text>
  <text key="lesson.bearing-off.any-row.success">¡Fuera! No tiene que esperar a tus otros conos.</text>
  <text key="lesson.bearing-off.exact">Intenta sacar el cono de la casilla 29 con este 3.</text>
  <text key="lesson.bearing-off.exact.success">¡Te pasas! Solo se sale con un 3 desde la 28, un 2 desde la 29 o un 1 desde la 30.</text>
  <text key="lesson.bearing-off.thirty">Ve directo a la 30 con este 6. Luego lanza y saca ese cono con un 1.</text>
  <text key="lesson.bearing-off.thirty.success">¡Uno más! Gana el primer bando que saca todas sus fichas.</text>
  <text key="lesson.bearing-off.win">¡Quedan dos conos! Tus tiradas serán 1, 1 y 3. Saca los dos para ganar.</text>
  <text key="lesson.bearing-off.win.success">Has sacado los cinco. ¡Has ganado!</text>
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
  <text key="lesson.pairs.3.retry">Sigue solo. Pon otro cono justo a su lado.</text>

  <!-- Lesson: time-limit -->
  <text key="lesson.time-limit.title">Cuando se acaba el tiempo</text>
  <text key="lesson.time-limit.title.no-time-limit">Jugar hasta el final</text>
  <text key="lesson.time-limit.short">El tiempo</text>
  <text key="lesson.time-limit.short.no-time-limit">Sin reloj</text>
  <text key="lesson.time-limit.clock"><one>Una partida dura como máximo {limit} minuto. ¡Lanza y mueve antes de que se acabe el tiempo!</one><other>Una partida dura como máximo {limit} minutos. ¡Lanza y mueve antes de que se acabe el tiempo!</other></text>
  <text key="lesson.time-limit.clock.success">Un aviso te dice que queda poco. Cuando el tiempo se acaba, se termina el turno en juego.</text>
  <text key="lesson.time-limit.more-home">¡Se acabó el tiempo! Gana el bando con más fichas fuera. Saca una en tu última jugada.</text>
  <text key="lesson.time-limit.more-home.success">Una ficha fuera contra ninguna. ¡Has ganado!</text>
  <text key="lesson.time-limit.totals">¿Empate a fichas fuera? Suma las casillas de cada bando: gana el total mayor. Toca una ficha del ganador.</text>
  <text key="lesson.time-limit.totals.success">Sí, 14 gana a 12. Con totales iguales habría empate.</text>
  <text key="lesson.time-limit.totals.retry">Los conos tienen 2 y 10. Los carretes, 6 y 8. ¿Quién suma más?</text>
  <text key="lesson.time-limit.last-move">¡Última jugada! Tus casillas suman 14 y las de los carretes, 19. Busca la jugada ganadora.</text>
  <text key="lesson.time-limit.last-move.success">17 contra 16. ¡Tu captura gana la partida!</text>
  <text key="lesson.time-limit.last-move.retry">17 contra 19 no basta. ¿Puedes hacer que retroceda un carrete?</text>
  <text key="lesson.time-limit.no-clock">Aquí no hay reloj: piensa con calma. Lanza y mueve.</text>
  <text key="lesson.time-limit.no-clock.success">La partida sigue hasta que un bando saca todas sus fichas.</text>
  <text key="lesson.time-limit.catch-up">El último carrete está a un paso de ganar. Aún estás a tiempo: ¡cae en la 26 y captúralo!</text>
  <text key="lesson.time-limit.catch-up.success">¡Vuelves a la carrera!</text>
  <text key="lesson.time-limit.finish">¡Termina la partida! Tus tiradas serán 1, 1 y 2. Saca los dos conos.</text>
  <text key="lesson.time-limit.finish.success">Todos fuera. ¡Has ganado!</text>
  <text key="lesson.time-limit.finish.retry">Guarda el cono de la 29 para el 2. Empieza con el otro.</text>

  <!-- Card: age -->
  <text key="card.age.title">Un juego muy antiguo</text>
  <text key="card.age.text" spoken="Unos trozos de tablero de hace unos 5000 años eran, probablemente, de Senet. La primera imagen segura del juego está en la tumba egipcia de Hesy-Ra, de hacia el 2600 antes de Cristo. Se siguió jugando durante al menos 2000 años.">Unos trozos de tablero de hace unos 5000 años eran, probablemente, de Senet. La primera imagen segura del juego está en la tumba egipcia de Hesy-Ra, de hacia el 2600 a. C. Se siguió jugando durante al menos 2000 años.</text>

  <!-- Card: name -->
  <text key="card.name.title">Un nombre en jeroglíficos</text>
  <text key="card.name.text">Senet significa «paso», la acción de pasar. Esta es una de las formas en que los egipcios escribían el nombre, con cuatro jeroglíficos. Fíjate en el último signo, a la derecha: es un dibujo del propio tablero.</text>

  <!-- Card: tutankhamun -->
  <text key="card.tutankhamun.title">Los tableros de Tutankamón</text>
  <text key="card.tutankhamun.text" spoken="El rey Tutankamón fue enterrado con cuatro tableros de Senet, o más si se cuentan los fragmentos. Uno es de marfil y mide solo 13,5 centímetros, más o menos como un bolígrafo. Cuando lo encontraron, aún guardaba diez fichas y dos tabas.">El rey Tutankamón fue enterrado con cuatro tableros de Senet, o más si se cuentan los fragmentos. Uno es de marfil y mide solo 13,5 cm, más o menos como un bolígrafo. Cuando lo encontraron, aún guardaba diez fichas y dos tabas.</text>

  <!-- Card: nefertari -->
  <text key="card.nefertari.title">Juega la reina Nefertari</text>
  <text key="card.nefertari.text" spoken="Nefertari fue la esposa del rey Ramsés segundo, hace más de 3200 años. Una pintura de su tumba la muestra jugando al Senet, pero no se ve a nadie al otro lado del tablero. ¿Quién es su rival? Solo podemos imaginarlo. ¿Tú qué crees?">Nefertari fue la esposa del rey Ramsés II, hace más de 3200 años. Una pintura de su tumba la muestra jugando al Senet, pero no se ve a nadie al otro lado del tablero. ¿Quién es su rival? Solo podemos imaginarlo. ¿Tú qué crees?</text>

  <!-- Card: afterlife -->
  <text key="card.afterlife.title">Un viaje al más allá</text>
  <text key="card.afterlife.text">Al principio, el Senet era un pasatiempo. Después pasó a representar el viaje del alma por el más allá, quizá hace ya 3500 años: los expertos aún discuten cuándo. En el capítulo 17 del Libro de los Muertos, el difunto juega al Senet.</text>

  <!-- Card: sticks -->
  <text key="card.sticks.title">Palos y tabas</text>
  <text key="card.sticks.text">Para saber cuánto avanzar, se lanzaban palos o unos huesecillos llamados tabas. En la tumba de Tutankamón había cuatro palos de lanzar, de ébano oscuro por un lado y de marfil claro por el otro. Nuestros palos también tienen un lado oscuro y otro claro.</text>

  <!-- Card: pieces -->
  <text key="card.pieces.title">Conos y carretes</text>
  <text key="card.pieces.text">Dos jugadores competían sobre tres filas de diez casillas. Lo habitual era que uno tuviera fichas con forma de cono y el otro, de carrete, cinco o siete cada uno. Se dice que los egipcios las llamaban «ibau», que significa «bailarines».</text>

  <!-- Card: animals -->
  <text key="card.animals.title">El león y la gacela</text>
  <text key="card.animals.text">En un papiro de hace unos 3000 años, un león juega con una gacela, o quizá un antílope. ¿Juegan al Senet? Puede ser, pero el Museo Británico, que guarda el papiro, solo dice que es un juego de mesa. ¿Te atreverías a ganarle a un león?</text>

  <!-- Card: houses -->
  <text key="card.houses.title">Casillas con signos</text>
  <text key="card.houses.text">Los tableros antiguos tenían signos en las últimas casillas. La 26 decía «bueno». La 27 llevaba una X y, más tarde, agua. Seguían tres marcas y dos: rayas, o figuras como aves, hombres o dioses. La 15 solía estar en blanco. Los nombres de las casas que usamos aquí son modernos.</text>

  <!-- Card: lost-rules -->
  <text key="card.lost-rules.title">Las reglas se perdieron</text>
  <text key="card.lost-rules.text">Nadie sabe cómo jugaban de verdad al Senet los antiguos egipcios: sus reglas se han perdido. Varios investigadores han intentado reconstruirlas, y cada uno dio una respuesta distinta. Aquí juegas a una adaptación moderna de las reglas que propuso Timothy Kendall a finales de los años setenta.</text>

  <!-- The lengths of match -->
  <text key="format.sprint">Exprés</text>
  <text key="format.quick">Rápida</text>
  <text key="format.full">Completa</text>
</language>
