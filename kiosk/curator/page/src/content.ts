// Finds things in the content.
import { FieldForm, Form, Language, Problem, query, Sheet, Tree } from "./api";
import { now, state } from "./store";
import { plain } from "./wording";

/** One element on the way down a file. With no `index` it is the only one of its name, and may not be written yet. */
interface Link {
  name: string;
  index?: number;
  /** Its text's key or its id, by which it is found again once its neighbours have moved. */
  anchor?: string;
}

/** An element of a file. */
export interface Place {
  file: string;
  trail: Link[];
}

export function rootOf(sheet: Sheet): Place {
  return { file: sheet.file, trail: [] };
}

export function parentOf(place: Place): Place {
  return { file: place.file, trail: place.trail.slice(0, -1) };
}

/** Stays the same while the element moves among its neighbours, and once it is written. */
export function idOfPlace({ file, trail }: Place): string {
  return [file, ...trail.map(({ name, index, anchor }) => `${name}:${anchor ?? index ?? ""}`)].join(" ");
}

/** Works a thing out once for each state of the files. */
function perDocuments<Value>(make: (documents: Sheet[]) => Value): () => Value {
  let last: { documents: Sheet[]; value: Value } | undefined;
  return () => {
    const { documents } = state();
    if (last?.documents !== documents) last = { documents, value: make(documents) };
    return last.value;
  };
}

export function idOf(sheet: Sheet): string {
  return sheet.root.attributes.id ?? sheet.root.attributes.tag ?? "";
}

const sheetsInOrder = perDocuments((documents) => {
  const order = (sheet: Sheet): number => Number(sheet.root.attributes.order ?? Number.MAX_SAFE_INTEGER);
  return [...documents].sort((a, b) => order(a) - order(b) || (idOf(a) < idOf(b) ? -1 : 1));
});
const sheetsByFile = perDocuments((documents) => new Map(documents.map((sheet) => [sheet.file, sheet])));

export function sheetsOf(kind: string): Sheet[] {
  return sheetsInOrder().filter((sheet) => sheet.root.name === kind);
}

export function sheetNamed(kind: string, id: string | undefined): Sheet | undefined {
  return sheetsOf(kind).find((sheet) => idOf(sheet) === id);
}

export function sheetAt(file: string): Sheet | undefined {
  return sheetsByFile().get(file);
}

function linksTo(siblings: Tree[]): Link[] {
  const anchors = siblings.map(({ attributes }) => attributes.text ?? attributes.id);
  return siblings.map(({ name }, index) => {
    const anchor = anchors[index];
    return { name, index, anchor: anchors.filter((each) => each === anchor).length === 1 ? anchor : undefined };
  });
}

/** The element and the indexes that lead to it, if it is there. */
export function locate(place: Place): { tree: Tree; path: number[] } | undefined {
  let tree = sheetAt(place.file)?.root;
  const path: number[] = [];
  for (const { name, index = 0, anchor } of place.trail) {
    const siblings: Tree[] = tree?.children.filter((child) => child.name === name) ?? [];
    const child = anchor
      ? siblings.find(({ attributes }) => (attributes.text ?? attributes.id) === anchor)
      : siblings[index];
    if (!tree || !child) return undefined;
    path.push(tree.children.indexOf(child));
    tree = child;
  }
  return tree && { tree, path };
}

export function childrenOf(place: Place, name: string): Place[] {
  const siblings = locate(place)?.tree.children.filter((child) => child.name === name) ?? [];
  return linksTo(siblings).map((link) => ({ file: place.file, trail: [...place.trail, link] }));
}

/** The one child of that name, whether or not it has been written yet. */
export function childOf(place: Place, name: string): Place {
  return { file: place.file, trail: [...place.trail, { name }] };
}

export function setupPlace(name: string): Place {
  return childOf({ file: sheetsOf("exhibit")[0]?.file ?? "exhibit.xml", trail: [] }, name);
}

export function elementAt(place: Place): string {
  return place.trail.at(-1)?.name ?? sheetAt(place.file)?.root.name ?? "";
}

export function valueAt(place: Place, name: string): string {
  return locate(place)?.tree.attributes[name] ?? "";
}

export function formOf(kind: string, ...children: string[]): Form {
  const form = children.reduce<Form | undefined>(
    (outer, name) => outer?.children.find((child) => child.name === name),
    state().forms[kind],
  );
  if (!form) throw new Error(`the schema has no ${[kind, ...children].join("/")}`);
  return form;
}

/** The field of that attribute, on an element of that name in any kind of file. */
export function fieldOf(element: string, attribute: string): FieldForm | undefined {
  const within = (form: Form): FieldForm[] => [
    ...(form.name === element ? form.fields : []),
    ...form.children.flatMap(within),
  ];
  return Object.values(state().forms)
    .flatMap(within)
    .find((field) => field.name === attribute);
}

/** An element with its description in the format. */
function elementsFrom(place: Place, form: Form | undefined): { place: Place; form: Form }[] {
  if (!form || !locate(place)) return [];
  const below = form.children.flatMap((child) =>
    (child.many ? childrenOf(place, child.name) : [childOf(place, child.name)]).flatMap((each) =>
      elementsFrom(each, child),
    ),
  );
  return [{ place, form }, ...below];
}

/** The element that a problem's path leads to. */
export function placeOfProblem({ file, path }: Problem): Place | undefined {
  const sheet = sheetAt(file);
  const elements = sheet ? elementsFrom(rootOf(sheet), state().forms[sheet.root.name]) : [];
  return elements.find(({ place }) => String(locate(place)?.path) === String(path))?.place;
}

/** An attribute that names a text, a picture or a font. */
export interface Use {
  place: Place;
  attribute: string;
  type: string;
  value: string;
}

export const uses = perDocuments((): Use[] =>
  sheetsInOrder()
    .flatMap((sheet) => elementsFrom(rootOf(sheet), state().forms[sheet.root.name]))
    .flatMap(({ place, form }) => [
      ...form.fields
        .filter(({ type }) => ["text-key", "picture", "font"].includes(type))
        .map(({ name, type }) => ({ place, attribute: name, type, value: valueAt(place, name) })),
      ...(form.name === "format"
        ? [{ place, attribute: "name", type: "text-key", value: `format.${valueAt(place, "id")}` }]
        : []),
    ])
    .filter(({ value }) => value !== ""),
);

const usesByKey = perDocuments(
  () =>
    new Map(
      uses()
        .filter(({ type }) => type === "text-key")
        .reverse()
        .map((use) => [use.value, use]),
    ),
);

/** The first place that names the text. The exhibit's own texts have none. */
export function ownerOf(key: string): Use | undefined {
  return usesByKey().get(key);
}

export function defaultLanguage(): Language {
  return state().languages[0] ?? { tag: "en", name: "English", file: "", rightToLeft: false, plurals: [] };
}

export function languageTagged(tag: string | undefined): Language | undefined {
  return state().languages.find((language) => language.tag === tag);
}

/** Until one is chosen, a curator who reads the studio in Spanish writes Spanish. */
export function chosenLanguage(): Language {
  const own = now().spanish ? state().languages.find(({ tag }) => /^es\b/.test(tag)) : undefined;
  return languageTagged(now().language) ?? own ?? defaultLanguage();
}

/** In the chosen language if it can be. Empty if it has no words in any. */
export function wordsOf(key: string | undefined): string {
  const row = now().rows.get(key ?? "");
  const text = row && (row.texts[chosenLanguage().tag] ?? row.texts[row.original] ?? Object.values(row.texts)[0]);
  return plain(text?.forms.other ?? Object.values(text?.forms ?? {})[0] ?? "");
}

export function problemsAt(place: Place, attribute: string): Problem[] {
  const path = locate(place)?.path;
  return state().problems.filter(
    (each) =>
      path &&
      each.file === place.file &&
      !each.key &&
      each.attribute === attribute &&
      String(each.path) === String(path),
  );
}

export function hasErrors(): boolean {
  return state().problems.some((problem) => problem.error);
}

/** A picture's or a font's name within its folder. */
export function fileName(file: string): string {
  return file.replace(/^[^/]*\//, "");
}

/** The museum's own file that a picture attribute means. It may leave out the folder or the extension. */
export function photoNamed(value: string): string | undefined {
  const spelling = (name: string): string => name.normalize().toLowerCase().replaceAll("\\", "/");
  const stem = (name: string): string => spelling(name).replace(/^pictures\/|\.\w{3,4}$/g, "");
  const { photos } = state();
  return (
    photos.find((file) => spelling(fileName(file)) === spelling(value)) ??
    photos.find((file) => stem(file) === stem(value) || stem(file) === spelling(value))
  );
}

export function pictureAddress(name: string, large = false): string {
  const file = photoNamed(name);
  const which: Record<string, string> = file ? { file, version: state().facts.pictures } : { name };
  return `/api/picture${query({ ...which, ...(large ? { large: "yes" } : {}) })}`;
}

export function isOn(value: string): boolean {
  return !["", "no", "false", "0", "off", "n", "f", "falso", "non", "faux"].includes(value.toLowerCase());
}
