// Asks the browser's own layout where a text may break and where its words lie, which a canvas cannot tell.
// Places are indices into the text.

const probe = document.getElementById("probe") as HTMLElement;
const range = document.createRange();
/** As in senet.css. */
const lineHeight = 200;

const graphemes = new Intl.Segmenter(undefined, { granularity: "grapheme" });
export const lettersOf = (text: string): string[] => Array.from(graphemes.segment(text), ({ segment }) => segment);

/** Such a text can break only after its spaces. Most are like this, and laying one out takes far longer. */
const plainWords =
  /^(?:[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{M}\d’'¡¿\u00A0\u202F]+[.,:;!?،؟]*(?: |$))*$/u;

function rectOf(node: Node, from: number, to: number): DOMRect | undefined {
  range.setStart(node, from);
  range.setEnd(node, to);
  // After a soft hyphen, the first rectangle is the hyphen's.
  return [...range.getClientRects()].pop();
}

/** The place after each line break opportunity, the end of the text included. */
export function lineEndsOf(text: string, language: string): number[] {
  if (plainWords.test(text))
    return Array.from(text.matchAll(/[^ ]+ ?/g), ({ 0: word = "", index = 0 }) => index + word.length);
  // With no width to fill, every opportunity is taken.
  probe.className = /\p{sc=Hangul}/u.test(text) ? "narrow whole-words" : "narrow";
  probe.lang = language;
  probe.textContent = text;
  const node = probe.firstChild as Node;
  const ends = [];
  let top: number | undefined;
  for (const { 0: letter = "", index = 0 } of text.matchAll(/[^ \t\p{M}\p{Cf}]/gu)) {
    const rect = rectOf(node, index, index + letter.length);
    if (!rect) continue;
    if (top !== undefined && rect.top > top + lineHeight / 2) ends.push(index);
    top = rect.top;
  }
  return [...ends, text.length];
}

export function startsFromRight(text: string): boolean {
  probe.dir = "auto";
  probe.textContent = text;
  return getComputedStyle(probe).direction === "rtl";
}

export interface Piece {
  text: string;
  font: string;
}

/** Each word of a line in several fonts, with its distance from the line's left end. */
export function placeWords(pieces: Piece[], rightToLeft: boolean): (Piece & { left: number })[] {
  probe.className = "";
  probe.dir = rightToLeft ? "rtl" : "ltr";
  const spans = pieces.map((piece) => {
    const span = document.createElement("span");
    span.style.font = piece.font;
    span.textContent = piece.text;
    return { ...piece, span };
  });
  probe.replaceChildren(...spans.map(({ span }) => span));
  const origin = probe.getBoundingClientRect().left;
  return spans.flatMap(({ text, font, span }) =>
    Array.from(text.matchAll(/[^ ]+/g), ({ 0: word = "", index = 0 }) => {
      range.setStart(span.firstChild as Node, index);
      range.setEnd(span.firstChild as Node, index + word.length);
      return { text: word, font, left: range.getBoundingClientRect().left - origin };
    }),
  );
}
