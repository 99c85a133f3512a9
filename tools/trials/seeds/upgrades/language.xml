<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-translated from the English. It wants a native speaker's reading. -->
<language version="1" tag="es" name="Español" direction="ltr" order="2">
  <!-- Title and attract loop -->
  <text key="title.name" spoken="Senet">SENET</text>
  <text key="title.line">El juego del paso, del antiguo Egipto</text>
  <text key="attract.touch">Toca para jugar</text>
  <text key="attract.length"><one>Dura {count} minuto</one><other>Dura {count} minutos</other></text>
  <text key="attract.invite"><one>Juega en español: {count} minuto</one><other>Juega en español: {count} minutos</other></text>

  <!-- The bar of buttons: one short word each -->
  <text key="bar.home">Menú</text>
  <text key="bar.language">Idioma</text>
  <text key="bar.access">Acceso</text>
  <text key="bar.back">Volver</text>
  <text key="bar.next">Siguiente</text>
  <text key="bar.previous">Anterior</text>
  <text key="bar.page" spoken="Página {page} de {pages}">{page} / {pages}</text>
  <text key="bar.rules">Reglas</text>
  <text key="bar.lessons">Mapa</text>
  <text key="bar.hint">Pista</text>
  <text key="bar.show">Enséñame</text>
  <text key="bar.undo">Deshacer</text>
  <text key="bar.balance">Balanza</text>

  <!-- Menu -->
  <text key="home.learn">Aprende</text>
  <text key="home.learn.line">Empieza aquí</text>
  <text key="home.play">Juega</text>
  <text key="home.play.line">A solas o con amigos</text>
</language>
