// Lays a frame's sprites on the page's canvas, repainting only what differs from the last frame.
import { areaOf, bounds, clipTo, cssColour, intersection, newPen, release, type Pen, type Rect } from "./canvas";
import { isUpright, looksLike, reachOf, type Frame, type Placed } from "./frame";

/** The soft edge of a sweep is this many flat steps, which are much quicker than a gradient. */
const edgeColumns = 20;

/** Adds an area to the damage, joining it with any that costs about as much to paint together. */
function addDamage(damage: Rect[], area: Rect): void {
  if (areaOf(area) === 0) return;
  const costOfARectangle = 6000;
  const near = damage.findIndex(
    (other) => areaOf(bounds(area, other)) <= areaOf(area) + areaOf(other) + costOfARectangle,
  );
  if (near < 0) damage.push(area);
  else addDamage(damage, bounds(area, damage.splice(near, 1)[0] as Rect));
}

/** Items that both frames have, in the same order, need no painting. Every other does, where it was and where it is. */
function damageBetween(last: Placed[], next: Placed[]): Rect[] {
  const damage: Rect[] = [];
  let unmatched = 0;
  const passTo = (end: number) => {
    for (; unmatched < end; ++unmatched) addDamage(damage, reachOf(last[unmatched] as Placed));
  };
  for (const item of next) {
    let match = unmatched;
    while (match < last.length && !looksLike(last[match] as Placed, item)) ++match;
    if (match === last.length) {
      addDamage(damage, reachOf(item));
    } else {
      passTo(match);
      ++unmatched;
    }
  }
  passTo(last.length);
  return damage;
}

function drawItem(pen: Pen, item: Placed): void {
  const { x, y, w, h, margin, sprite } = item;
  const upright = isUpright(item);
  pen.globalAlpha = Math.min(item.opacity, 1);
  if (!upright) {
    pen.translate(x + w / 2, y + h / 2);
    pen.rotate(item.angle);
    pen.scale(item.scaleX, item.scaleY);
    pen.translate(-x - w / 2, -y - h / 2);
  }
  if (sprite) {
    pen.drawImage(sprite.canvas, x - margin, y - margin);
  } else {
    pen.fillStyle = cssColour(item.flat);
    pen.fillRect(x, y, w, h);
  }
  if (!upright) pen.resetTransform();
}

export class Compositor {
  private readonly pen: Pen;
  private shown: Frame | undefined;
  /** While a scene arrives: the picture that it replaces, and how many columns the front of the edge has crossed. */
  private sweep: { leaving: HTMLCanvasElement; swept: number } | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d", { alpha: false }) as Pen;
  }

  get scene(): number | undefined {
    return this.shown?.scene;
  }

  /** The next frame is drawn whole. */
  reset(): void {
    this.shown = undefined;
    this.endSweep();
  }

  private endSweep(): void {
    if (this.sweep) release(this.sweep.leaving);
    this.sweep = undefined;
  }

  private compose(items: Placed[], area: Rect): void {
    if (areaOf(area) === 0) return;
    this.pen.save();
    clipTo(this.pen, area);
    for (const item of items)
      if (item.opacity > 0 && areaOf(intersection(reachOf(item), area)) > 0) drawItem(this.pen, item);
    this.pen.restore();
  }

  /** A soft edge crosses the screen. Unlike a cross-fade, it changes only a strip in each frame. */
  private sweepOn(sweep: { leaving: HTMLCanvasElement; swept: number }, frame: Frame, damage: Rect[]): void {
    const { width, height } = this.canvas;
    const columnWidth = Math.max(1, Math.floor(width / 12 / edgeColumns));
    const columns = Math.ceil(width / columnWidth) + edgeColumns;
    const front = Math.max(sweep.swept, Math.floor(Math.min(frame.arrival + 0.04, 1) * columns));
    const strip = (first: number, count: number) => ({
      x: first * columnWidth,
      y: 0,
      w: count * columnWidth,
      h: height,
    });
    const settled = Math.max(0, sweep.swept - edgeColumns);
    for (const area of damage) this.compose(frame.items, intersection(area, strip(0, settled)));
    this.compose(frame.items, strip(settled, front - settled));
    for (let column = Math.max(0, front - edgeColumns); column < front; ++column) {
      const { x, w } = strip(column, 1);
      this.pen.globalAlpha = 1 - (front - column - 0.5) / edgeColumns;
      if (x < width) this.pen.drawImage(sweep.leaving, x, 0, w, height, x, 0, w, height);
    }
    this.pen.globalAlpha = 1;
    sweep.swept = front;
    if (front >= columns) this.endSweep();
  }

  /** Every item has its sprite. Gives whether anything was painted. */
  draw(frame: Frame): boolean {
    const { width, height } = this.canvas;
    const last = this.shown;
    this.shown = frame;
    if (last && frame.scene !== last.scene && frame.arrival < 1) {
      this.endSweep();
      const leaving = newPen(width, height);
      leaving.drawImage(this.canvas, 0, 0);
      this.sweep = { leaving: leaving.canvas, swept: 0 };
    }
    const damage = last ? damageBetween(last.items, frame.items) : [{ x: 0, y: 0, w: width, h: height }];
    const changed = damage.length > 0 || this.sweep !== undefined;
    if (this.sweep) this.sweepOn(this.sweep, frame, damage);
    else for (const area of damage) this.compose(frame.items, area);
    return changed;
  }
}
