// What a curator knows things by: their titles, and never a key or a path.
import { Sheet } from "./api";
import { numbersIn } from "./Board";
import {
  elementAt,
  fieldOf,
  fileName,
  isOn,
  languageTagged,
  ownerOf,
  photoNamed,
  Place,
  sheetAt,
  sheetNamed,
  sheetsOf,
  Use,
  wordsOf,
} from "./content";
import { plain } from "./wording";
import { fieldName, find, optionName, t } from "./words";

export function shortened(words: string, most = 60): string {
  const letters = [...plain(words).replace(/\s+/g, " ")];
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`
    : letters.join("");
}

export function titleOf(sheet: Sheet): string {
  const { name, attributes } = sheet.root;
  if (name === "puzzle")
    return `${sheetsOf(name).indexOf(sheet) + 1}. ${optionName("puzzle-theme", attributes.theme ?? "")}`;
  return attributes.name ?? (wordsOf(attributes.title) || t("untitled"));
}

/** Such as: Card “The amulet”. */
export function named(kind: string, title: string): string {
  return t("named", { kind: t(`element.${kind}`), title: shortened(title) });
}

export function nameOfLanguage(tag: string): string {
  return languageTagged(tag)?.name ?? tag;
}

/** The language and key of the text that a file in `recordings` speaks. */
function textOfRecording(file: string): { language: string; key: string } {
  const [language = "", name = ""] = file.split("/").slice(-2);
  return { language, key: name.replace(/\.\w+$/, "") };
}

export function nameOfFile(file: string): string {
  const sheet = sheetAt(file);
  const kind = sheet?.root.name ?? file.replace(/s\/.*/, "");
  if (kind === "exhibit") return t("page.settings");
  if (kind === "theme") return t("colours");
  if (kind === "rule-book") return t("texts.rule");
  if (sheet) return named(kind, titleOf(sheet));
  if (kind === "recording") {
    const { language, key } = textOfRecording(file);
    return `${named(kind, wordsOf(key) || fileName(fileName(file)))} (${nameOfLanguage(language)})`;
  }
  // A file that cannot be read has no title.
  return find(`element.${kind}`) ? named(kind, fileName(file)) : file;
}

/** Such as: Lesson “Capture”, Step 2. */
export function nameOfPlace({ file, trail }: Place): string {
  if (sheetAt(file)?.root.name === "rule-book") return nameOfFile(file);
  if (trail[0]?.name === "museum") return t("page.museum");
  const parts = trail
    .filter(({ name }) => name !== "goal")
    .map(({ name, index }) => `${t(`element.${name}`)}${index === undefined ? "" : ` ${index + 1}`}`);
  return [nameOfFile(file), ...parts].join(", ");
}

export function nameOfUse({ place, attribute }: Pick<Use, "place" | "attribute">): string {
  return `${nameOfPlace(place)}: ${shortFieldName(elementAt(place), attribute)}`;
}

/** Without the advice that its label goes on to give. */
export function shortFieldName(element: string, attribute: string): string {
  return fieldName(element, attribute).replace(/(,| \(|:).*/, "");
}

/** Where a text belongs. */
export function nameOfText(key: string): string {
  const owner = ownerOf(key);
  if (owner?.attribute === "chapter") return t("element.chapter");
  return owner ? nameOfUse(owner) : (find(`texts.${key.split(".")[0] ?? ""}`) ?? t("texts.other"));
}

/** An attribute's value as its field shows it. Empty for one that only a board can show. */
export function valueName(element: string, attribute: string, value: string): string {
  const field = fieldOf(element, attribute);
  if (!value || field?.type === "position") return "";
  switch (field?.type) {
    case "flag":
      return t(isOn(value) ? "yes" : "no");
    case "text-key":
      return wordsOf(value);
    case "picture":
      return photoNamed(value) || /\.\w+$/.test(value) ? value : t("a-drawing");
    case "xs:language":
      return nameOfLanguage(value);
    case "houses":
      return numbersIn(value)
        .map((house) => wordsOf(`house.${house}.name`) || house)
        .join(", ");
    case "lessons":
      return value
        .split(/[ ,;]+/)
        .map((id) => wordsOf(sheetNamed("lesson", id)?.root.attributes.title) || t("lesson-gone"))
        .join(", ");
    default:
      return attribute === "days"
        ? value.replace(/[a-z]+/g, (day) => optionName("day", day))
        : optionName(field?.type ?? "", value);
  }
}
