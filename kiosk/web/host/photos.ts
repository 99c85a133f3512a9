// Draws one of the museum's pictures from the smallest size that is sharp enough. Large sizes come in tiles.
import { areaOf, intersection, type Pen, type Rect } from "./canvas";
import type { Edition } from "./edition";
import type { Images } from "./images";

export type Sizes = Edition["photos"][string];
type Size = Sizes[number];

/** As in content/tiles.hpp. */
const tileSide = 510;
const tileOverlap = 1;

/** Each file of that size that shows within `seen`, and where it lies when the picture fills `whole`. */
function partsOf(size: Size, whole: Rect, seen: Rect): { address: string; place: Rect }[] {
  if (size.tiles === undefined) return [{ address: size.file ?? "", place: whole }];
  const across = whole.w / size.width;
  const down = whole.h / size.height;
  const parts = [];
  for (let row = 0; row * tileSide < size.height; ++row)
    for (let column = 0; column * tileSide < size.width; ++column) {
      const side = tileSide + 2 * tileOverlap;
      const { x, y, w, h } = intersection(
        { x: column * tileSide - tileOverlap, y: row * tileSide - tileOverlap, w: side, h: side },
        { x: 0, y: 0, w: size.width, h: size.height },
      );
      const place = { x: whole.x + x * across, y: whole.y + y * down, w: w * across, h: h * down };
      if (areaOf(intersection(place, seen)) > 0)
        parts.push({ address: size.tiles.replace("{column}", `${column}`).replace("{row}", `${row}`), place });
    }
  return parts;
}

/** Enlarging by a tenth does not show. */
const sharpEnough = (sizes: Sizes, pixels: number): Size =>
  sizes.find(({ width }) => width >= 0.9 * pixels) ?? (sizes[sizes.length - 1] as Size);

/** Asks for the size that fills a box that many pixels wide, short of tiles. Gives whether anything can be drawn. */
export function preparePhoto(images: Images, sizes: Sizes, pixels: number): boolean {
  const untiled = sizes.filter(({ file }) => file !== undefined);
  const file = sharpEnough(untiled, pixels).file ?? "";
  return (
    images.get(file) !== undefined || images.hasFailed(file) || untiled.some((size) => images.peek(size.file ?? ""))
  );
}

/**
 * `pixels` is the width that `whole` has on the screen. Gives false if it had to make do with a smaller size while
 * the right one is fetched.
 */
export function drawPhoto(pen: Pen, images: Images, sizes: Sizes, whole: Rect, seen: Rect, pixels: number): boolean {
  const wanted = sharpEnough(sizes, pixels);
  for (const { address } of partsOf(wanted, whole, seen)) images.get(address);
  const isThere = (size: Size) => partsOf(size, whole, seen).every(({ address }) => images.peek(address));
  const drawn = [wanted, ...[...sizes].reverse()].find(isThere);
  for (const { address, place } of drawn ? partsOf(drawn, whole, seen) : [])
    pen.drawImage(images.peek(address) as HTMLImageElement, place.x, place.y, place.w, place.h);
  return drawn === wanted;
}
