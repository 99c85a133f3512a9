// Small things that all drawing needs.

export type Pen = CanvasRenderingContext2D;

export interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

export function newPen(width: number, height: number): Pen {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as Pen;
}

/** Gives its memory back at once. Safari counts a canvas against a small limit until it is collected. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

export const cssColour = (rgb: number): string => `#${rgb.toString(16).padStart(6, "0")}`;

export function clipTo(pen: Pen, { x, y, w, h }: Rect): void {
  pen.beginPath();
  pen.rect(x, y, w, h);
  pen.clip();
}

export const areaOf = ({ w, h }: Rect): number => (w > 0 && h > 0 ? w * h : 0);

export function intersection(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return { x, y, w: Math.min(a.x + a.w, b.x + b.w) - x, h: Math.min(a.y + a.h, b.y + b.h) - y };
}

/** The smallest rectangle that holds both. */
export function bounds(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}
