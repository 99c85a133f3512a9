// Turns frames into pixels: keeps each look's sprite, and makes those that a frame lacks.
import { release } from "./canvas";
import { Compositor } from "./compositor";
import type { Frame } from "./frame";
import type { Look, Rasteriser, Sprite } from "./rasteriser";

/** A new scene's sprites are made in stints of this length, so that input is not kept waiting. */
const stintMs = 8;
/** A frame waits this long for a picture, and then goes without it until it comes. */
const patienceMs = 1000;

/** `working` and `waiting` leave the last picture as it was: there are sprites to make, or pictures to come. */
export type Painted = "changed" | "same" | "working" | "waiting";

const bytesOf = ({ width, height }: HTMLCanvasElement) => 4 * width * height;

export class Painter {
  private readonly compositor: Compositor;
  private readonly sprites = new Map<number, { sprite: Sprite; used: number }>();
  private bytes = 0;
  private frames = 0;
  private waitingSince: number | undefined;
  /** Whether the picture lacks something that is on its way. */
  provisional = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly rasteriser: Rasteriser,
  ) {
    this.compositor = new Compositor(canvas);
    // A browser may take the pixels of a page that is out of sight.
    canvas.addEventListener("contextrestored", () => this.reset());
  }

  private drop(unwanted: (sprite: Sprite, used: number) => boolean): void {
    for (const [key, { sprite, used }] of this.sprites)
      if (unwanted(sprite, used)) {
        this.bytes -= bytesOf(sprite.canvas);
        release(sprite.canvas);
        this.sprites.delete(key);
      }
  }

  /** For a new size. */
  reset(): void {
    this.drop(() => true);
    this.compositor.reset();
  }

  fontArrived(): void {
    this.drop((sprite) => sprite.lettered);
  }

  pictureArrived(): void {
    this.drop((sprite) => !sprite.final);
  }

  /** Drops the older half of what the last frame did not use, once there is too much. */
  private trim(): void {
    const mostSprites = 1500;
    if (this.bytes <= 24e6 + 4 * bytesOf(this.canvas) && this.sprites.size <= mostSprites) return;
    const idle = Array.from(this.sprites.values(), ({ used }) => used).filter((used) => used < this.frames);
    const middle = idle.sort((a, b) => a - b)[idle.length >> 1] ?? 0;
    this.drop((_, used) => used <= middle);
  }

  paint(frame: Frame, lookOf: (index: number) => Look): Painted {
    const start = performance.now();
    const patient = start - (this.waitingSince ?? start) < patienceMs;
    const inStints = this.compositor.scene !== undefined && frame.scene !== this.compositor.scene;
    ++this.frames;

    const missing = [];
    for (const item of frame.items) {
      const kept = this.sprites.get(item.key);
      if (kept) kept.used = this.frames;
      if (!kept && item.flat < 0) missing.push(item);
    }
    let waiting = false;
    for (const { key, index, margin } of missing) {
      if (this.sprites.has(key)) continue;
      if (inStints && performance.now() - start > stintMs) return "working";
      const look = lookOf(index);
      if (!this.rasteriser.prepare(look) && patient) {
        waiting = true;
        continue;
      }
      const sprite = this.rasteriser.rasterise(look, margin);
      this.sprites.set(key, { sprite, used: this.frames });
      this.bytes += bytesOf(sprite.canvas);
    }
    if (waiting) {
      this.waitingSince ??= start;
      return "waiting";
    }

    for (const item of frame.items) item.sprite = this.sprites.get(item.key)?.sprite;
    this.provisional = frame.items.some(({ sprite }) => sprite?.final === false);
    if (!this.provisional) this.waitingSince = undefined;
    const changed = this.compositor.draw(frame);
    this.trim();
    return changed ? "changed" : "same";
  }
}
