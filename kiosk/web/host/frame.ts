// A view in pixels: which sprite lies where. drawing.cpp writes the numbers.
import type { Rect } from "./canvas";
import type { Sprite } from "./rasteriser";

/** An item as it lies on the screen. The rectangle is its own, and its sprite reaches `margin` further. */
export interface Placed extends Rect {
  /** In the view. */
  index: number;
  key: number;
  /** The colour of a plain rectangle, which is quicker to fill than to keep. Otherwise -1. */
  flat: number;
  margin: number;
  opacity: number;
  angle: number;
  scaleX: number;
  scaleY: number;
  sprite: Sprite | undefined;
}

export interface Frame {
  scene: number;
  arrival: number;
  moving: boolean;
  /** Back to front. */
  items: Placed[];
}

export function readFrame(numbers: Float64Array): Frame {
  let at = 0;
  const next = () => numbers[at++] as number;
  const frame: Frame = { scene: next(), arrival: next(), moving: next() > 0, items: [] };
  while (at < numbers.length)
    frame.items.push({
      index: next(),
      key: next(),
      flat: next(),
      x: next(),
      y: next(),
      w: next(),
      h: next(),
      margin: next(),
      opacity: next(),
      angle: next(),
      scaleX: next(),
      scaleY: next(),
      sprite: undefined,
    });
  return frame;
}

export const isUpright = (item: Placed): boolean => item.angle === 0 && item.scaleX === 1 && item.scaleY === 1;

export const looksLike = (a: Placed, b: Placed): boolean =>
  a.key === b.key &&
  a.x === b.x &&
  a.y === b.y &&
  a.sprite === b.sprite &&
  a.opacity === b.opacity &&
  a.angle === b.angle &&
  a.scaleX === b.scaleX &&
  a.scaleY === b.scaleY;

/** Every pixel that it may touch. It is scaled and then turned about its centre, and smoothing spreads it a little. */
export function reachOf(item: Placed): Rect {
  const { x, y, w, h, margin } = item;
  if (isUpright(item)) return { x: x - margin, y: y - margin, w: w + 2 * margin + 1, h: h + 2 * margin + 1 };
  const halfWidth = (w / 2 + margin + 2) * Math.abs(item.scaleX);
  const halfHeight = (h / 2 + margin + 2) * Math.abs(item.scaleY);
  const [cosine, sine] = [Math.abs(Math.cos(item.angle)), Math.abs(Math.sin(item.angle))];
  const across = Math.ceil(halfWidth * cosine + halfHeight * sine) + 2;
  const down = Math.ceil(halfWidth * sine + halfHeight * cosine) + 2;
  return { x: Math.round(x + w / 2) - across, y: Math.round(y + h / 2) - down, w: 2 * across, h: 2 * down };
}
