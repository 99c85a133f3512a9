// Makes the steps that change the content, and names for new things.
import { NewTree, Refusal, Sheet, Step } from "./api";
import {
  childrenOf,
  elementAt,
  idOf,
  locate,
  ownerOf,
  parentOf,
  Place,
  rootOf,
  sheetAt,
  sheetsOf,
  valueAt,
} from "./content";
import { now } from "./store";

export function stepOn(place: Place, op: string, more: Record<string, unknown> = {}): Step {
  const path = locate(place)?.path;
  if (!path) throw new Refusal({ reason: "missing" });
  return { op, file: place.file, path, version: sheetAt(place.file)?.version, ...more };
}

/** Such as `<volume>` in a file that has left it out. */
function isUnwritten(place: Place): boolean {
  const last = place.trail.at(-1);
  return last !== undefined && last.index === undefined && !locate(place);
}

export function addStep(parent: Place, element: NewTree): Step {
  return isUnwritten(parent)
    ? addStep(parentOf(parent), { name: elementAt(parent), children: [element] })
    : stepOn(parent, "add", { element });
}

export function setStep(place: Place, name: string, value: string, was = valueAt(place, name)): Step {
  return isUnwritten(place)
    ? addStep(parentOf(place), { name: elementAt(place), attributes: [[name, value]] })
    : stepOn(place, "set", { name, value, was });
}

/** The attributes that bear on a goal of that kind. */
export function goalFields(kind: string): string[] {
  if (kind === "touch") return ["squares"];
  if (kind === "refused") return ["from", "reason"];
  return ["read", "throw", "lose-turn", "watch"].includes(kind) ? [] : ["from", "squares"];
}

/** Sets an attribute, and clears what then no longer applies. */
export function changeSteps(place: Place, name: string, value: string, was = valueAt(place, name)): Step[] {
  const steps = [setStep(place, name, value, was)];
  const field = `${elementAt(place)}.${name}`;
  // The squares were the answer to the old goal, even where the new one could have some.
  if (field === "goal.kind" && value !== was)
    for (const other of ["from", "squares", "reason"])
      if (valueAt(place, other) && (other === "squares" || !goalFields(value).includes(other)))
        steps.push(setStep(place, other, ""));
  if (field === "card.picture" && !value)
    for (const hotspot of childrenOf(place, "hotspot").reverse()) steps.push(stepOn(hotspot, "remove"));
  return steps;
}

/** Puts the files in this order. They trade the numbers that they have, unless some have none of their own. */
export function orderSteps(sheets: Sheet[]): Step[] {
  const own = sheets.map((sheet) => Number(sheet.root.attributes.order));
  const areDistinct = own.every(Number.isInteger) && new Set(own).size === own.length;
  const orders = areDistinct ? [...own].sort((a, b) => a - b) : own.map((_, index) => 10 * (index + 1));
  return sheets.flatMap((sheet, index) =>
    orders[index] === own[index] ? [] : [setStep(rootOf(sheet), "order", String(orders[index]))],
  );
}

export function swapped<Item>(items: Item[], first: number, second: number): Item[] {
  return items.map((item, index) => items[index === first ? second : index === second ? first : index] ?? item);
}

/** A new file that comes after the others of its kind. */
export function createStep(id: string, element: NewTree): Step {
  const last = Math.max(0, ...sheetsOf(element.name).map((sheet) => Number(sheet.root.attributes.order) || 0));
  const attributes = [["version", "1"], ["id", id], ["order", String(last + 10)], ...(element.attributes ?? [])];
  return { op: "create", file: `${element.name}s/${id}.xml`, element: { ...element, attributes } };
}

export function newTextStep(language: string, key: string, wording: string): Step {
  return { op: "text", language, key, forms: { other: wording }, was: {} };
}

function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; isTaken(name); ++number) name = `${wanted}-${number}`;
  return name;
}

export function freeKey(start: string): string {
  return freeName(start, (key) => now().rows.has(key) || ownerOf(key) !== undefined);
}

/** The start of the keys of a file's own texts. */
export function keyStart(file: string): string {
  const sheet = sheetAt(file);
  return sheet ? `${sheet.root.name}.${idOf(sheet)}` : "";
}

export function slugOf(title: string): string {
  return title
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 30)
    .replace(/^-|-$/g, "");
}

export function freeId(kind: string, title: string): string {
  // The loader takes "board-copy" for a backup as soon as there is a "board", but never "board-copy-1".
  const wanted = slugOf(title).replace(/-(copy|copia|copie|kopie|bak|backup|original|orig|respaldo|old)$/, "$&-1");
  const stems = sheetsOf(kind).map(({ file }) => file.toLowerCase().replace(/^.*\/|\.xml$/g, ""));
  return freeName(
    wanted || kind,
    (id) =>
      sheetsOf(kind).some((sheet) => idOf(sheet) === id) ||
      stems.some((stem) => stem === id || new RegExp(`^${id}[ _.-]+(\\p{L}+|\\(.*\\))$`, "u").test(stem)),
  );
}
