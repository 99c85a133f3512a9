// The check writes in English, for someone who edits XML. These are its usual findings as they read beside a field, in
// English and in model-translated Spanish. Any other is shown as the check wrote it.
export const findingWords: [RegExp, string, string][] = [
  [
    /^(\d+) texts are missing/,
    "Texts not translated yet: $1. Visitors see them in another language.",
    "Textos sin traducir: $1. El público los ve en otro idioma.",
  ],
  [/^the text "(.*?)" is missing, so/, "One text is not translated yet: $1.", "Falta traducir un texto: $1."],
  [/^the text "(.*?)" is missing from/, "The text $1 needs some words.", "Al texto $1 le faltan las palabras."],
  [
    /^the translation of "(.*?)" is stale/,
    "The original of $1 has changed since it was translated.",
    "El original de $1 ha cambiado desde que se tradujo.",
  ],
  [
    / has (\d+) words; shorten it to (\d+), or/,
    "This has $1 words. Shorten it to $2, or press Enter to start a new paragraph.",
    "Tiene $1 palabras. Déjalo en $2, o pulsa Intro para empezar otro párrafo.",
  ],
  [/ has (\d+) words; shorten it to (\d+)/, "This has $1 words. Shorten it to $2.", "Tiene $1 palabras. Déjalo en $2."],
  [
    /does not fit its box.*from (\d+) characters to about (\d+)/,
    "This does not fit on the screen. Shorten it from $1 characters to about $2.",
    "No cabe en la pantalla. Acórtalo de $1 caracteres a unos $2.",
  ],
  [/lacks the placeholder (\{.*?\})/, "Put $1 back, where its value belongs.", "Vuelve a poner $1 donde va su valor."],
  [
    /has the unknown placeholder (\{.*?\})/,
    "The exhibit cannot fill in $1. Spell it as the original does.",
    "El módulo no sabe rellenar $1. Escríbelo como en el original.",
  ],
  [
    /lacks a plural form/,
    "One of this text’s plural forms is empty.",
    "Una de las formas de plural de este texto está vacía.",
  ],
  [
    /has the character (U\+\w+)/,
    "No font has the character $1. Replace it, or add a font that has it.",
    "Ninguna fuente tiene el carácter $1. Cámbialo o añade una fuente que lo tenga.",
  ],
  [
    /is out of range; use a number from (\d+) to (\d+)/,
    "That is out of range. Use a number from $1 to $2.",
    "Está fuera de rango. Usa un número de $1 a $2.",
  ],
  [
    /is not a number; write only a number from (\d+) to (\d+)/,
    "Write only a number, from $1 to $2.",
    "Escribe solo un número, de $1 a $2.",
  ],
  [/is not a whole number/, "Write a whole number.", "Escribe un número entero."],
  [
    /is not a web address/,
    "Write a web address that starts with https:// and has no spaces.",
    "Escribe una dirección web que empiece por https:// y no tenga espacios.",
  ],
  [
    /^<[\w-]+> needs [\w-]+=/,
    "A field here is empty, and must be filled in.",
    "Aquí hay un campo vacío que hay que rellenar.",
  ],
  [
    /^the goal .* cannot be reached with the throws "(.*?)" if staff/,
    "With these throws ($1) the goal cannot be reached if staff change the rules.",
    "Con estas tiradas ($1) no se alcanza el objetivo si el personal cambia las reglas.",
  ],
  [
    /^the goal .* cannot be reached with the throws "(.*?)"/,
    "The goal cannot be reached with these throws ($1). Change the pieces, the throws or the goal.",
    "El objetivo no se alcanza con estas tiradas ($1). Cambia las fichas, las tiradas o el objetivo.",
  ],
  [/^this step needs its throws/, "Give this step its throws.", "Indica las tiradas de este paso."],
  [/needs the right answers/, "Choose the right squares.", "Elige las casillas correctas."],
  [
    /holds a 5, which the sticks/,
    "The sticks never give a 5. Use 1, 2, 3, 4 or 6, or throw with a die.",
    "Los palos nunca dan 5. Usa 1, 2, 3, 4 o 6, o lanza con un dado.",
  ],
  [
    /is already over|is a game already won/,
    "Give each side at least one piece.",
    "Pon al menos una ficha de cada bando.",
  ],
  [
    /gives one side more pieces/,
    "Give both sides the same number of pieces.",
    "Pon las mismas fichas en los dos bandos.",
  ],
  [
    /must have one to three pieces a side/,
    "Give each side one to three pieces.",
    "Pon de una a tres fichas por bando.",
  ],
  [
    /leaves no choice/,
    "With this throw, at least two cones must be able to move.",
    "Con esta tirada deben poder moverse al menos dos conos.",
  ],
  [
    /is not the square of a cone that can move/,
    "Choose a cone that can move with this throw.",
    "Elige un cono que pueda moverse con esta tirada.",
  ],
  [
    /^the best move is from square (\d+), not (\d+)/,
    "The best move is from square $1, not $2.",
    "El mejor movimiento sale de la casilla $1, no de la $2.",
  ],
  [
    /^the answer beats the next move by only/,
    "That move is best, but not clearly enough. Change the pieces or the throw.",
    "Ese movimiento es el mejor, pero por poco. Cambia las fichas o la tirada.",
  ],
  [
    /is half of a region/,
    "Give the frame both a width and a height, or neither.",
    "Da al marco ancho y alto, o ninguno de los dos.",
  ],
  [
    /^with these colours (.*) has a contrast of ([\d.]+) to 1/,
    "With these colours $1 is hard to read: its contrast is $2, and needs to be 7.",
    "Con estos colores $1 se lee mal: su contraste es $2 y debe ser 7.",
  ],
  [
    /^this font is left out/,
    "This font is damaged, or is not a font, so it is not used.",
    "Esta fuente está dañada o no es una fuente, así que no se usa.",
  ],
  [
    /^the font "(.*?)" is not installed/,
    "The font $1 is not here. Add its files, or choose another.",
    "La fuente $1 no está. Añade sus archivos o elige otra.",
  ],
  [
    /^the picture "(.*?)" is missing/,
    "The picture $1 is not here. Choose another.",
    "La imagen $1 no está. Elige otra.",
  ],
  [
    /^this is not a picture|the file is damaged or cut short/,
    "This picture cannot be read. Save it again as JPEG or PNG.",
    "No se puede leer esta imagen. Guárdala otra vez como JPEG o PNG.",
  ],
  [
    /^this recording cannot be played/,
    "This recording cannot be played. Save it again as WAV or MP3.",
    "No se puede reproducir esta grabación. Guárdala otra vez como WAV o MP3.",
  ],
  [
    /^espeak-ng has no voice/,
    "The kiosk has no voice for this language, so only recordings are read aloud.",
    "El quiosco no tiene voz para este idioma, así que solo se oyen las grabaciones.",
  ],
  [
    /^lesson="(.*?)" is no lesson/,
    "This card is tied to a lesson that is not there: $1.",
    "Esta tarjeta está ligada a una lección que no existe: $1.",
  ],
  [
    /^on a screen of ([\d.]+) inches there is not room/,
    "On a screen of $1 inches there is not room for everything. Shorten the longest texts, or check the display’s size.",
    "En una pantalla de $1 pulgadas no cabe todo. Acorta los textos más largos o revisa el tamaño del monitor.",
  ],
];
