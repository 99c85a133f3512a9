// What `senet web` writes into index.html, and how the files that it names are loaded. docs/browser-files.md describes both.

/** The address of a script that carries some bytes. Scripts are all that a page opened from a disk may read. */
export type File = string;

/** One size of one of the museum's pictures: a whole image, or tiles whose address has `{column}` and `{row}`. */
export interface PhotoSize {
  width: number;
  height: number;
  file?: string;
  tiles?: string;
}

export interface Face {
  family: string;
  weight: string;
  style: string;
  file: File;
}

export interface Language {
  rightToLeft: boolean;
  /** The places in `fonts` of those that the menu needs. */
  firstFonts: number[];
  /** Lists of CSS families by `FAMILIES|WEIGHT|ITALIC` of a TextRun, where the last is 0 or 1. */
  stacks: Record<string, string>;
  /** The texts whose keys start with `web.`. */
  messages: Record<string, string>;
}

export interface Edition {
  version: 1;
  id: string;
  program: File;
  /** The opponent's, which the menu does not need. */
  weights: File;
  content: File;
  defaultLanguage: string;
  /** Each holds JSON: the shipped drawings' SVG by name. The menu needs only the first. */
  art: File;
  laterArt: File;
  /** Smallest first. */
  photos: Record<string, PhotoSize[]>;
  fonts: Face[];
  languages: Record<string, Language>;
  sounds: Record<string, File>;
}

export const edition = JSON.parse(document.getElementById("edition")?.textContent ?? "") as Edition;

/** Near enough for a message or a font, before the program has chosen. */
export function likelyLanguage(wanted: readonly string[]): string {
  const primary = (tag: string) => tag.toLowerCase().split("-")[0];
  const offered = Object.keys(edition.languages);
  const alike = (tag: string) => offered.filter((each) => primary(each) === primary(tag));
  return offered.find((each) => each === wanted[0]) ?? wanted.flatMap(alike)[0] ?? edition.defaultLanguage;
}

const carried = new Map<File, string>();
Object.assign(globalThis, { senetFile: (file: File, base64: string) => carried.set(file, base64) });

function run(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = file;
    script.onload = script.onerror = () => {
      const base64 = carried.get(file);
      carried.delete(file);
      script.remove();
      if (base64 === undefined) reject(new Error(`cannot load ${file}`));
      else resolve(base64);
    };
    document.head.append(script);
  });
}

/** Rejects if the file is missing or damaged. */
export async function load(file: File): Promise<Uint8Array> {
  const letters = atob(await run(file));
  const packed = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; ++at) packed[at] = letters.charCodeAt(at);
  const inflated = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

// TypeScript 4 does not know it.
declare const DecompressionStream: new (format: "gzip") => ReadableWritablePair<Uint8Array, Uint8Array>;
