// What a field edits. It is plain data, so that a change which is not saved yet outlives a reload.
import { Step } from "./api";
import { childrenOf, idOfPlace, locate, Place, sheetsOf, valueAt } from "./content";
import { addStep, changeSteps, setStep, stepOn } from "./steps";
import { now } from "./store";

export type Target =
  | { kind: "text"; language: string; key: string; owner?: TextOwner }
  | { kind: "spoken"; language: string; key: string }
  | { kind: "attributes"; place: Place; names: string[] }
  | { kind: "words"; place: Place }
  | { kind: "colour"; theme: string; name: string };

/** The attribute that names a text, or will once it has words. */
export interface TextOwner {
  place: Place;
  attribute: string;
  optional: boolean;
}

/** A text's forms, attributes by name, or else one `value`. */
export type Values = Record<string, string>;

export function textId(language: string, key: string): string {
  return `text ${language} ${key}`;
}

export function attributeId(place: Place, name: string): string {
  return `${idOfPlace(place)} ${name}`;
}

export function idOfTarget(target: Target): string {
  switch (target.kind) {
    case "text":
      return textId(target.language, target.key);
    case "spoken":
      return `spoken ${target.language} ${target.key}`;
    case "attributes":
      return attributeId(target.place, target.names.join(" "));
    case "words":
      return idOfPlace(target.place);
    case "colour":
      return `colour ${target.theme} ${target.name}`;
  }
}

export function themeFile(theme: string): string | undefined {
  return sheetsOf("theme").find((sheet) => sheet.file.toLowerCase().endsWith(`/${theme}.xml`))?.file;
}

function colourPlace(theme: string, name: string): Place | undefined {
  return childrenOf({ file: themeFile(theme) ?? "", trail: [] }, "colour").find(
    (each) => valueAt(each, "name") === name,
  );
}

export function savedValues(target: Target): Values {
  switch (target.kind) {
    case "text":
      return now().rows.get(target.key)?.texts[target.language]?.forms ?? {};
    case "spoken":
      return { value: now().rows.get(target.key)?.texts[target.language]?.spoken ?? "" };
    case "attributes":
      return Object.fromEntries(target.names.map((name) => [name, valueAt(target.place, name)]));
    case "words":
      return { value: locate(target.place)?.tree.text ?? "" };
    case "colour": {
      const place = colourPlace(target.theme, target.name);
      return { value: place ? valueAt(place, "value") : "" };
    }
  }
}

function textSteps({ language, key, owner }: Target & { kind: "text" }, forms: Values, was: Values): Step[] {
  const write = { op: "text", language, key, forms, was };
  if (!owner) return [write];
  const { place, attribute, optional } = owner;
  const isNamed = valueAt(place, attribute) === key;
  if (Object.values(forms).some(Boolean)) return isNamed ? [write] : [write, setStep(place, attribute, key, "")];
  // Emptying an optional text hides it in every language, and its translations wait for new words.
  return optional && isNamed && now().rows.get(key)?.original === language
    ? [write, setStep(place, attribute, "")]
    : [write];
}

function colourSteps(theme: string, name: string, value: string, was: string): Step[] {
  const file = themeFile(theme);
  const place = colourPlace(theme, name);
  if (place) return [setStep(place, "value", value, was)];
  const element = { name: "colour", attributes: Object.entries({ name, value }) };
  const root = { name: "theme", attributes: [["version", "1"]], children: [element] };
  return [file ? addStep({ file, trail: [] }, element) : { op: "create", file: `themes/${theme}.xml`, element: root }];
}

/** The server refuses them if it no longer has `was`. */
export function stepsFor(target: Target, values: Values, was: Values): Step[] {
  switch (target.kind) {
    case "text":
      return textSteps(target, values, was);
    case "spoken": {
      const { language, key } = target;
      const forms = savedValues({ kind: "text", language, key });
      return [{ op: "text", language, key, forms, was: forms, spoken: values.value, wasSpoken: was.value }];
    }
    case "attributes":
      return target.names.flatMap((name) => changeSteps(target.place, name, values[name] ?? "", was[name]));
    case "words":
      return [stepOn(target.place, "words", { value: values.value, was: was.value })];
    case "colour":
      return colourSteps(target.theme, target.name, values.value ?? "", was.value ?? "");
  }
}
