// Draws one item's paths, picture and text into a sprite, at the screen's real size, as paint/rasteriser.cpp does.
import { cssColour, newPen, release, type Pen, type Rect } from "./canvas";
import type { Fit, Pictures } from "./pictures";
import type { Run, Typesetter } from "./typesetter";

interface Brush {
  colour: number | null;
  opacity: number;
  width: number;
  dots: number;
}

type Point = [x: number, y: number];

interface Path {
  kind: "box" | "line" | "polygon" | "curve";
  points: Point[];
  rect: Rect;
  radius: number;
  fill: Brush;
  border: Brush;
}

interface Picture {
  name: string;
  fit: Fit;
  frame: Rect | null;
  rough: boolean;
  repeat: Rect;
  tint: number | null;
  flipped: boolean;
  onItsSide: boolean;
}

/** All that decides an item's pixels, in layout units. `scale` is pixels to a unit. */
export interface Look {
  scale: number;
  w: number;
  h: number;
  paths: Path[];
  picture: Picture | null;
  text: { lines: Run[]; size: number; pitch: number; baseline: number; colour: number; along: number } | null;
}

export interface Sprite {
  canvas: HTMLCanvasElement;
  /** False if its picture had not arrived, or only a smaller size of it. */
  final: boolean;
  lettered: boolean;
}

function trace(pen: Pen, { kind, points, rect, radius }: Path): void {
  pen.beginPath();
  if (kind === "box") {
    const [left, top] = [rect.x + radius, rect.y + radius];
    const [right, bottom] = [rect.x + rect.w - radius, rect.y + rect.h - radius];
    const corners: Point[] = [
      [right, bottom],
      [left, bottom],
      [left, top],
      [right, top],
    ];
    for (const [turn, corner] of corners.entries())
      pen.arc(...corner, Math.max(radius, 0), (turn * Math.PI) / 2, ((turn + 1) * Math.PI) / 2);
  } else if (kind === "curve") {
    const [start, control, end] = points as [Point, Point, Point];
    pen.moveTo(...start);
    pen.quadraticCurveTo(...control, ...end);
  } else {
    for (const point of points) pen.lineTo(...point);
  }
  if (kind === "box" || kind === "polygon") pen.closePath();
}

function drawPath(pen: Pen, path: Path): void {
  const { fill, border } = path;
  pen.save();
  trace(pen, path);
  if (fill.colour !== null) {
    pen.globalAlpha = fill.opacity;
    pen.fillStyle = cssColour(fill.colour);
    pen.fill();
  }
  if (border.colour !== null && border.width > 0) {
    pen.globalAlpha = border.opacity;
    pen.strokeStyle = cssColour(border.colour);
    pen.lineWidth = border.width;
    pen.lineCap = pen.lineJoin = "round";
    pen.setLineDash(border.dots > 0 ? [0, border.dots] : []);
    pen.stroke();
  }
  pen.restore();
}

export class Rasteriser {
  /** A browser only notes what is drawn until the pixels are wanted. Copying one here makes it do the work. */
  private readonly scrap = newPen(1, 1);

  constructor(
    private readonly pictures: Pictures,
    private readonly typesetter: Typesetter,
  ) {}

  /** Gives false while its picture is on its way. */
  prepare({ picture, w, scale }: Look): boolean {
    return !picture || this.pictures.prepare(picture.name, (picture.frame?.w ?? w) * scale);
  }

  private drawPicture(pen: Pen, { w, h, scale }: Look, picture: Picture): boolean {
    const { name, fit, frame, tint, flipped, onItsSide } = picture;
    if (frame) {
      const seen = { x: 0, y: 0, w: Math.round(w * scale) / scale, h: Math.round(h * scale) / scale };
      return this.pictures.draw(pen, name, frame, "contain", seen, picture.rough);
    }
    const repeats = fit === "repeat";
    if (!repeats && tint === null && !flipped && !onItsSide)
      return this.pictures.draw(pen, name, { x: 0, y: 0, w, h }, fit);

    // One upright copy, a whole number of pixels wide so that the joins of a repeat do not show.
    const drawn = repeats ? picture.repeat : onItsSide ? { w: h, h: w } : { w, h };
    const copy = { x: 0, y: 0, w: Math.ceil(drawn.w * scale), h: Math.ceil(drawn.h * scale) };
    if (copy.w <= 0 || copy.h <= 0) return true;
    const tile = newPen(copy.w, copy.h);
    const final = this.pictures.draw(tile, name, copy, fit);
    if (tint !== null) {
      tile.globalCompositeOperation = "source-in";
      tile.fillStyle = cssColour(tint);
      tile.fillRect(0, 0, copy.w, copy.h);
    }
    pen.save();
    pen.scale(1 / scale, 1 / scale);
    if (onItsSide) pen.transform(0, -1, 1, 0, 0, copy.w);
    if (flipped) pen.transform(-1, 0, 0, 1, copy.w, 0);
    pen.imageSmoothingEnabled = false;
    const reach = repeats ? Math.max(pen.canvas.width, pen.canvas.height) : 0;
    pen.fillStyle = pen.createPattern(tile.canvas, "repeat") as CanvasPattern;
    pen.fillRect(-reach, -reach, copy.w + 2 * reach, copy.h + 2 * reach);
    pen.restore();
    release(tile.canvas);
    return final;
  }

  /** `margin` is in pixels, on every side. */
  rasterise(look: Look, margin: number): Sprite {
    const pixels = (length: number) => Math.max(1, Math.ceil(length * look.scale - 0.01)) + 2 * margin;
    const pen = newPen(pixels(look.w), pixels(look.h));
    pen.setTransform(look.scale, 0, 0, look.scale, margin, margin);
    for (const path of look.paths) drawPath(pen, path);
    const final = !look.picture || this.drawPicture(pen, look, look.picture);
    if (look.text) {
      const { lines, size, pitch, baseline, colour, along } = look.text;
      pen.fillStyle = cssColour(colour);
      for (const [index, line] of lines.entries())
        this.typesetter.draw(pen, line, size, baseline + index * pitch, look.w, along);
    }
    this.scrap.drawImage(pen.canvas, 0, 0);
    this.scrap.clearRect(0, 0, 1, 1);
    return { canvas: pen.canvas, final, lettered: look.text !== null };
  }
}
