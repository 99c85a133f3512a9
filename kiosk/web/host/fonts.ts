// Loads the edition's fonts, and says which of them a run of text is set in.
import { edition, load } from "./edition";
import type { Run } from "./typesetter";

export class Fonts {
  private readonly asked = new Map<number, Promise<void>>();

  private async load(wanted: (index: number) => boolean): Promise<void> {
    for (const [index, { family, weight, style, file }] of edition.fonts.entries())
      if (wanted(index) && !this.asked.has(index))
        this.asked.set(
          index,
          load(file).then(async (bytes) => {
            document.fonts.add(await new FontFace(family, bytes, { weight, style }).load());
          }),
        );
    await Promise.all(this.asked.values());
  }

  /** Those that the menu needs in that language. */
  loadFirst(tag: string): Promise<void> {
    return this.load((index) => edition.languages[tag]?.firstFonts.includes(index) ?? false);
  }

  loadAll(): Promise<void> {
    return this.load(() => true);
  }

  /** As CSS lists families. */
  stackFor({ language, families, weight }: Run, italic: boolean): string {
    const key = `${families}|${weight}|${Number(italic)}`;
    const stackIn = (tag: string) => edition.languages[tag]?.stacks[key];
    return stackIn(language) ?? Object.keys(edition.languages).map(stackIn).find(Boolean) ?? "serif";
  }
}
