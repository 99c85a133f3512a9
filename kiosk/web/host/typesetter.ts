// Shapes text with the browser: measures it for the layout, and draws the lines that the layout has chosen.
import { newPen, type Pen } from "./canvas";
import type { Fonts } from "./fonts";
import { lettersOf, lineEndsOf, placeWords, startsFromRight, type Piece } from "./probe";

/** A TextRun. Its places are offsets in UTF-8. */
export interface Run {
  letters: string;
  language: string;
  rightToLeft: boolean;
  ownDirection?: boolean;
  families: string;
  weight: number;
  scale: number;
  spacing: number;
  italic: boolean;
  emphasised: [number, number][];
}

/** A ShapedText: lengths in ems, and places in UTF-8. */
export interface Shaped {
  rightToLeft: boolean;
  heights: [capital: number, line: number, above: number, below: number];
  lineEnds(): number[];
  letterEnds(from: number, to: number): number[];
  widthOf(from: number, to: number): number;
}

/** Every size is this one scaled, so that a line has exactly the width that was measured. */
const shapingSize = 64;
/** Chromium keeps every text that a canvas has measured, so the rulers are replaced after this many. */
const mostMeasurements = 2000;

/** Between a text's indices and its offsets in UTF-8. */
function placesIn(text: string): { offsetOf(index: number): number; indexOf(offset: number): number } {
  const offsets: number[] = [];
  const indices: number[] = [];
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    const [offset, index] = [indices.length, offsets.length];
    while (offsets.length < index + character.length) offsets.push(offset);
    for (let bytes = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4; bytes > 0; --bytes)
      indices.push(index);
  }
  return {
    offsetOf: (index) => offsets[index] ?? indices.length,
    indexOf: (offset) => indices[offset] ?? offsets.length,
  };
}

function prepare(pen: Pen, language: string): void {
  Object.assign(pen, { lang: language, textRendering: "geometricPrecision", fontKerning: "normal", textAlign: "left" });
}

export class Typesetter {
  /** One for each font, because changing a canvas's font takes longer than measuring a word. */
  private readonly rulers = new Map<string, { pen: Pen; capital: number; widths: Map<string, number> }>();
  private measurements = 0;

  constructor(private readonly fonts: Fonts) {}

  /** For when a font has arrived. */
  forget(): void {
    this.rulers.clear();
    this.measurements = 0;
  }

  private fontOf(run: Run, italic: boolean): string {
    return `${italic ? "italic " : ""}${run.weight} ${shapingSize}px ${this.fonts.stackFor(run, italic)}`;
  }

  private ruler(font: string, language: string) {
    let ruler = this.rulers.get(font + language);
    if (!ruler) {
      const pen = newPen(1, 1);
      prepare(pen, language);
      pen.font = font;
      ruler = { pen, capital: pen.measureText("I").actualBoundingBoxAscent, widths: new Map() };
      this.rulers.set(font + language, ruler);
    }
    return ruler;
  }

  private measure(pen: Pen, text: string): TextMetrics {
    if (++this.measurements > mostMeasurements) this.forget();
    return pen.measureText(text);
  }

  private width({ text, font }: Piece, language: string): number {
    const { pen, widths } = this.ruler(font, language);
    const width = widths.get(text) ?? this.measure(pen, text).width;
    widths.set(text, width);
    return width;
  }

  /** Gives a function that cuts a part of the run where its slant changes. */
  private cutter(run: Run): (from: number, to: number) => Piece[] {
    const font = this.fontOf(run, run.italic);
    if (run.emphasised.length === 0) return (from, to) => [{ text: run.letters.slice(from, to), font }];
    const fonts = [font, this.fontOf(run, !run.italic)] as const;
    const cuts = [0, ...run.emphasised.flat().map(placesIn(run.letters).indexOf)];
    return (from, to) =>
      cuts
        .map((start, index) => ({
          text: run.letters.slice(Math.max(from, start), Math.min(to, cuts[index + 1] ?? to)),
          font: fonts[index % 2 === 0 ? 0 : 1],
        }))
        .filter(({ text }) => text !== "");
  }

  /** At the shaping size. There is spacing after each letter, but for the run's `last`. */
  private widthOf(pieces: Piece[], run: Run, last: boolean): number {
    let width = 0;
    for (const piece of pieces) width += this.width(piece, run.language);
    if (run.spacing === 0 || width === 0) return width;
    return width + (pieces.flatMap(({ text }) => lettersOf(text)).length - Number(last)) * run.spacing * shapingSize;
  }

  shape(run: Run): Shaped {
    const text = run.letters;
    const { offsetOf, indexOf } = placesIn(text);
    const cut = this.cutter(run);
    const ems = (length: number) => (length * run.scale) / shapingSize;
    const { pen, capital } = this.ruler(this.fontOf(run, run.italic), run.language);
    const whole = this.measure(pen, text);
    return {
      rightToLeft: run.ownDirection ? startsFromRight(text) : run.rightToLeft,
      heights: [
        ems(capital),
        ems(whole.fontBoundingBoxAscent + whole.fontBoundingBoxDescent),
        ems(whole.actualBoundingBoxAscent),
        ems(whole.actualBoundingBoxDescent),
      ],
      lineEnds: () => lineEndsOf(text, run.language).map(offsetOf),
      letterEnds: (from, to) => {
        let end = indexOf(from);
        return lettersOf(text.slice(end, indexOf(to))).map((letter) => offsetOf((end += letter.length)));
      },
      widthOf: (from, to) => ems(this.widthOf(cut(indexOf(from), indexOf(to)), run, indexOf(to) === text.length)),
    };
  }

  /** A canvas sets a text in one font and, in some browsers, with no spacing. Any other line is set in parts. */
  private partsOf(run: Run): (Piece & { left: number })[] {
    const cut = this.cutter(run);
    const pieces = cut(0, run.letters.length);
    if (run.spacing === 0)
      return pieces.length > 1 ? placeWords(pieces, run.rightToLeft) : pieces.map((piece) => ({ ...piece, left: 0 }));
    let end = 0;
    return lettersOf(run.letters).flatMap((letter) =>
      cut(end, (end += letter.length)).map((piece) => ({
        ...piece,
        left: this.widthOf(cut(0, end), run, true) - this.width(piece, run.language),
      })),
    );
  }

  /** Draws one line in a strip `width` wide, from 0 for its left end to 1 for its right as `along` says. */
  draw(pen: Pen, run: Run, size: number, baseline: number, width: number, along: number): void {
    const scale = (size * run.scale) / shapingSize;
    const natural = this.widthOf(this.cutter(run)(0, run.letters.length), run, true);
    pen.save();
    pen.translate((width - natural * scale) * along, baseline);
    pen.scale(scale, scale);
    prepare(pen, run.language);
    pen.direction = run.rightToLeft ? "rtl" : "ltr";
    for (const { text, font, left } of this.partsOf(run)) {
      pen.font = font;
      pen.fillText(text, left, 0);
    }
    pen.restore();
  }
}
