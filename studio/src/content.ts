// Finds things in the content, and makes the steps that change them.
import { Form, Language, NewTree, Problem, query, Sheet, Step, Tree } from "./api";
import { now, state } from "./store";

/** An element of a file, by the indexes that lead to it. If the last is not there yet, `absent` is added when it is set. */
export interface Place {
  file: string;
  path: number[];
  absent?: NewTree;
}

export const italicOn = "\uFDD0";
export const italicOff = "\uFDD1";

export function plain(wording: string): string {
  return wording.replaceAll(italicOn, "").replaceAll(italicOff, "");
}

export function sheetsOf(kind: string): Sheet[] {
  const order = (sheet: Sheet): number => Number(sheet.root.attributes.order ?? Number.MAX_SAFE_INTEGER);
  return state()
    .documents.filter((sheet) => sheet.root.name === kind)
    .sort((a, b) => order(a) - order(b) || (idOf(a) < idOf(b) ? -1 : 1));
}

export function idOf(sheet: Sheet): string {
  return sheet.root.attributes.id ?? sheet.root.attributes.tag ?? "";
}

export function sheetAt(file: string): Sheet | undefined {
  return state().documents.find((sheet) => sheet.file === file);
}

export function treeAt(place: Place): Tree | undefined {
  return place.absent
    ? undefined
    : place.path.reduce<Tree | undefined>((tree, index) => tree?.children[index], sheetAt(place.file)?.root);
}

export function childrenOf(place: Place, name: string): Place[] {
  return (treeAt(place)?.children ?? []).flatMap((child, index) =>
    child.name === name ? [{ file: place.file, path: [...place.path, index] }] : [],
  );
}

/** The one child of that name, whether or not it has been written yet. */
export function childOf(place: Place, name: string): Place {
  return childrenOf(place, name)[0] ?? { file: place.file, path: [...place.path, -1], absent: { name } };
}

export function setupPlace(name: string): Place {
  return childOf({ file: sheetsOf("exhibit")[0]?.file ?? "exhibit.xml", path: [] }, name);
}

export function childUsing(sheet: Sheet, key: string): number {
  return sheet.root.children.findIndex((child) => Object.values(child.attributes).includes(key));
}

export function formOf(kind: string, ...children: string[]): Form {
  const form = children.reduce<Form | undefined>(
    (outer, name) => outer?.children.find((child) => child.name === name),
    state().forms[kind],
  );
  if (!form) throw new Error(`the schema has no ${[kind, ...children].join("/")}`);
  return form;
}

export function valueAt(place: Place, name: string): string {
  return treeAt(found(place))?.attributes[name] ?? "";
}

/** The same place, once it has been written. */
function found(place: Place): Place {
  return place.absent ? childOf({ file: place.file, path: place.path.slice(0, -1) }, place.absent.name) : place;
}

export function stepOn(place: Place, op: string, more: Record<string, unknown> = {}): Step {
  return { op, file: place.file, path: place.path, version: sheetAt(place.file)?.version, ...more };
}

export function addStep(place: Place, element: NewTree): Step {
  const parent = found(place);
  return parent.absent
    ? stepOn({ file: parent.file, path: parent.path.slice(0, -1) }, "add", {
        element: { ...parent.absent, children: [element] },
      })
    : stepOn(parent, "add", { element });
}

export function setStep(at: Place, name: string, value: string, was = valueAt(at, name)): Step {
  const place = found(at);
  return place.absent
    ? addStep({ file: place.file, path: place.path.slice(0, -1) }, { ...place.absent, attributes: [[name, value]] })
    : stepOn(place, "set", { name, value, was });
}

export function defaultLanguage(): Language {
  return state().languages[0] ?? { tag: "en", name: "English", file: "", rightToLeft: false, plurals: [] };
}

export function chosenLanguage(): Language {
  return state().languages.find((language) => language.tag === now().language) ?? defaultLanguage();
}

/** In the chosen language if it can be. */
export function wordsOf(key: string | undefined): string {
  const texts = now().rows.get(key ?? "")?.texts;
  return plain((texts?.[chosenLanguage().tag] ?? texts?.[defaultLanguage().tag])?.forms.other ?? key ?? "");
}

export function newTextStep(key: string, wording: string): Step {
  return { op: "text", language: defaultLanguage().tag, key, forms: { other: wording }, was: {} };
}

function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; isTaken(name); ++number) name = `${wanted}-${number}`;
  return name;
}

export function freeKey(start: string): string {
  return freeName(start, (key) => now().rows.has(key) || sheetUsing(key) !== undefined);
}

/** The start of the keys of a file's own texts. */
export function keyStart(file: string): string {
  const sheet = sheetAt(file);
  return sheet ? `${sheet.root.name}.${idOf(sheet)}` : "";
}

export function freeId(kind: string, title: string): string {
  const slug = title
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 30)
    .replace(/^-|-$/g, "");
  // The loader would take "board-copy" for a backup of "board", but not "board-copy-1".
  const wanted = sheetsOf(kind).some((sheet) => slug.startsWith(`${idOf(sheet)}-`)) ? `${slug}-1` : slug || kind;
  return freeName(
    wanted,
    (id) => sheetsOf(kind).some((sheet) => idOf(sheet) === id) || sheetAt(`${kind}s/${id}.xml`) !== undefined,
  );
}

export function keysIn(tree: Tree, form: Form | undefined): string[] {
  const own = (form?.fields ?? []).flatMap((field) =>
    field.type === "text-key" ? (tree.attributes[field.name] ?? []) : [],
  );
  return [
    ...own,
    ...(tree.name === "format" ? [`format.${tree.attributes.id ?? ""}`] : []),
    ...tree.children.flatMap((child) =>
      keysIn(
        child,
        form?.children.find((each) => each.name === child.name),
      ),
    ),
  ];
}

export function sheetUsing(key: string): Sheet | undefined {
  return state().documents.find((sheet) => keysIn(sheet.root, state().forms[sheet.root.name]).includes(key));
}

/** Removes those of the `keys` that nothing else uses. */
export function forgetStep(keys: string[]): Step {
  const uses = state().documents.flatMap((sheet) => keysIn(sheet.root, state().forms[sheet.root.name]));
  const count = (list: string[], key: string): number => list.filter((each) => each === key).length;
  return {
    op: "forget",
    keys: keys.filter((key) => /^(lesson|card|format)\./.test(key) && count(uses, key) <= count(keys, key)),
  };
}

export function problemsAt(place: Place, attribute: string): Problem[] {
  return state().problems.filter(
    (each) =>
      each.file === place.file && !each.key && each.attribute === attribute && String(each.path) === String(place.path),
  );
}

export function pictureAddress(name: string, large = false): string {
  return `/api/picture${query({ name, version: state().facts.pictures, ...(large ? { large: "yes" } : {}) })}`;
}

export function isOn(value: string): boolean {
  return !["", "no", "false", "0", "off", "n", "f", "falso", "non", "faux"].includes(value.toLowerCase());
}
