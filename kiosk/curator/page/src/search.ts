// Finds a text by its words as a curator sees them on the screen, or would type them.
import { Row } from "./api";
import { plain } from "./wording";

const placeholder = /\{[^{}]*\}/g;

/** Without case, accents, or punctuation, of which a keyboard and a typesetter have different kinds. */
export function folded(text: string): string {
  return plain(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\u0640]/gu, "")
    .replace(/[ßœæ]/g, (letter) => ({ ß: "ss", œ: "oe", æ: "ae" })[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** The pieces of a wording between its placeholders. */
function piecesOf(wording: string): string[] {
  return wording.split(placeholder).map(folded);
}

const foldedRows = new WeakMap<Row, { whole: string; pieces: string[] }[]>();

function wordingsOf(row: Row): { whole: string; pieces: string[] }[] {
  const known =
    foldedRows.get(row) ??
    Object.values(row.texts)
      .flatMap((text) => (text ? [...Object.values(text.forms), text.spoken] : []))
      .filter(Boolean)
      .map((wording) => ({ whole: folded(wording), pieces: piecesOf(wording) }));
  foldedRows.set(row, known);
  return known;
}

/** The closest first. A key is found too, by those who know it. */
export function search(rows: Row[], sought: string): Row[] {
  const words = folded(sought);
  const typed = sought.trim();
  if (!words)
    return rows.filter((row) =>
      Object.values(row.texts).some((text) =>
        Object.values(text?.forms ?? {})
          .join()
          .includes(typed),
      ),
    );
  // A number may be one that the exhibit has filled in.
  const numbered = new RegExp(words.replace(/ ?(\p{Nd}+) ?/gu, " ?(?:$1|#) ?"), "u");
  const hasLetters = /\p{L}/u.test(words);
  const tests: ((row: Row) => boolean)[] = [
    (row) => row.key === typed || wordingsOf(row).some(({ whole }) => whole === words),
    (row) =>
      wordingsOf(row).some(({ whole }) => whole.includes(words)) || (typed.includes(".") && row.key.includes(typed)),
    (row) => hasLetters && wordingsOf(row).some(({ pieces }) => numbered.test(pieces.join(" # "))),
  ];
  const found = [...new Set(tests.flatMap((test) => rows.filter(test)))];
  if (found.length > 0) return found;
  // What was seen may have a name filled in, or be several texts one after another.
  const standsIn = ({ pieces }: { pieces: string[] }): boolean => {
    let from = 0;
    const follows = (piece: string): boolean => {
      const at = words.indexOf(piece, from);
      from = at + piece.length;
      return at >= 0;
    };
    return (
      (pieces.length > 1 ? pieces.join("").length >= 4 : pieces.join("").length >= words.length / 3) &&
      pieces.every(follows)
    );
  };
  return rows.filter((row) => wordingsOf(row).some(standsIn));
}
