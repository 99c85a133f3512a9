// Draws the exhibit's pictures by name: the shipped SVG art at the size wanted, and the museum's own pictures.
import { clipTo, newPen, release, type Pen, type Rect } from "./canvas";
import { edition, load } from "./edition";
import { Images } from "./images";
import { drawPhoto, preparePhoto } from "./photos";

export type Fit = "contain" | "cover" | "stretch" | "repeat";

/** Where a picture of that size lies in `box`. */
function placed(width: number, height: number, box: Rect, fit: Fit): Rect {
  if (fit !== "contain" && fit !== "cover") return box;
  const scale = (fit === "cover" ? Math.max : Math.min)(box.w / width, box.h / height);
  const [w, h] = [width * scale, height * scale];
  return { x: box.x + (box.w - w) / 2, y: box.y + (box.h - h) / 2, w, h };
}

export class Pictures {
  private readonly sources = new Map<string, string>();
  private readonly drawings: Images;
  private readonly photos: Images;
  /** More art is on its way, so a name that is not known yet may be. */
  private expectsArt = true;
  /** The drawing that fingers last moved, as pixels, which are much quicker to scale. */
  private moved: { name: string; canvas: HTMLCanvasElement } | undefined;

  constructor(
    private readonly onArrival: () => void,
    onFailure: () => void,
  ) {
    const mostPhotoFiles = 120;
    this.drawings = new Images(Infinity, onArrival, onFailure);
    this.photos = new Images(mostPhotoFiles, onArrival, onFailure);
  }

  private async loadArt(file: string): Promise<void> {
    const art = JSON.parse(new TextDecoder().decode(await load(file))) as Record<string, string>;
    for (const [name, source] of Object.entries(art)) this.sources.set(name, source);
  }

  loadFirst(): Promise<void> {
    return this.loadArt(edition.art);
  }

  loadRest(): Promise<void> {
    return this.loadArt(edition.laterArt).finally(() => {
      this.expectsArt = false;
      this.onArrival();
    });
  }

  /** Reads the drawings one at a time, so that nothing has to wait for one. A large one would hold up a frame. */
  async readAhead(isStill: () => boolean): Promise<void> {
    const largeBytes = 12_000;
    const pause = (ms: number) => new Promise((go) => setTimeout(go, ms));
    for (const [name, source] of [...this.sources].sort(([, a], [, b]) => a.length - b.length)) {
      while (source.length > largeBytes && !isStill()) await pause(250);
      if (!this.drawing(name)) await pause(15 + source.length / 1000);
    }
  }

  private drawing(name: string): HTMLImageElement | undefined {
    const source = this.sources.get(name);
    if (source === undefined) return undefined;
    // Firefox would otherwise keep its shape where it is meant to be stretched.
    const elastic = () => source.replace("<svg ", '<svg preserveAspectRatio="none" ');
    return this.drawings.get(name, () => `data:image/svg+xml,${encodeURIComponent(elastic())}`);
  }

  get fetching(): boolean {
    return this.photos.waiting;
  }

  /** Asks for a picture that many pixels wide. Gives false while it is worth waiting for. */
  prepare(name: string, pixels: number): boolean {
    const sizes = edition.photos[name];
    if (sizes) return preparePhoto(this.photos, sizes, pixels);
    if (!this.sources.has(name)) return !this.expectsArt;
    return this.drawing(name) !== undefined || this.drawings.hasFailed(name);
  }

  private asPixels(name: string, image: HTMLImageElement): HTMLCanvasElement {
    if (this.moved?.name !== name) {
      if (this.moved) release(this.moved.canvas);
      const side = 1400;
      const { w, h } = placed(image.width, image.height, { x: 0, y: 0, w: side, h: side }, "contain");
      const pen = newPen(w, h);
      pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
      this.moved = { name, canvas: pen.canvas };
    }
    return this.moved.canvas;
  }

  /** Draws what lies within `seen`. Gives false if there may be a better picture once more has arrived. */
  draw(pen: Pen, name: string, box: Rect, fit: Fit, seen = box, rough = false): boolean {
    const sizes = edition.photos[name];
    const image = sizes ? undefined : this.drawing(name);
    const size = image ?? sizes?.[sizes.length - 1];
    if (!size) return false;
    const whole = placed(size.width, size.height, box, fit);
    pen.save();
    if (fit === "cover" || seen !== box) clipTo(pen, seen);
    pen.imageSmoothingQuality = rough ? "low" : "high";
    const pixels = whole.w * pen.getTransform().a * (rough ? 0.5 : 1);
    if (image) pen.drawImage(rough ? this.asPixels(name, image) : image, whole.x, whole.y, whole.w, whole.h);
    const final = !sizes || drawPhoto(pen, this.photos, sizes, whole, seen, pixels);
    pen.restore();
    return final;
  }
}
