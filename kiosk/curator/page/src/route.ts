// Which page is open, as the part of the address after #, and the way from a thing to where it is edited.
import { useSyncExternalStore } from "react";
import { Problem } from "./api";
import {
  chosenLanguage,
  idOf,
  languageTagged,
  ownerOf,
  Place,
  placeOfProblem,
  rootOf,
  sheetAt,
  Use,
  valueAt,
} from "./content";
import { isTyping } from "./focus";
import { asksForTranslation } from "./problems";
import { Aim, update } from "./store";
import { attributeId, textId } from "./targets";

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** The page, and then what is open on it. */
export function useRoute(): string[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .split("/")
    .slice(1)
    .map(decodeURIComponent);
}

export function address(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function go(...parts: (string | number)[]): void {
  location.hash = address(...parts);
}

/** Leads on to what `work` has made, unless the curator has meanwhile gone elsewhere or begun to type. */
export async function follow(work: Promise<boolean>, lead: () => void): Promise<void> {
  const [from, focused] = [location.hash, document.activeElement];
  if ((await work) && location.hash === from && (!isTyping() || document.activeElement === focused)) lead();
}

function open({ file, trail: [first] }: Place): void {
  const sheet = sheetAt(file);
  if (!sheet) return go("files");
  const kind = sheet.root.name;
  if (kind === "theme" || first?.name === "museum") go("museum");
  else if (kind === "exhibit" || kind === "rule-book") go("settings");
  else go(`${kind}s`, idOf(sheet), ...(first?.name === "step" ? [first.index ?? 0] : []));
}

/** A chapter's name is shared, and a rule book has no form, so their texts are edited on the Texts page. */
function hasField({ place, attribute }: Use): boolean {
  return attribute !== "chapter" && sheetAt(place.file)?.root.name !== "rule-book";
}

export function goToField(place: Place, attribute = ""): void {
  const key = valueAt(place, attribute);
  if (ownerOf(key) && attribute !== "chapter") return goToText(key);
  open(place);
  update({ wanted: { id: attributeId(place, attribute) } });
}

export function goToText(key: string, tag = "", replace = false): void {
  const language = (languageTagged(tag) ?? chosenLanguage()).tag;
  const owner = ownerOf(key);
  if (owner && hasField(owner)) open(owner.place);
  else go("texts", key);
  update({ language, wanted: { id: textId(language, key), replace } });
}

export function goToProblem(problem: Problem): void {
  const sheet = sheetAt(problem.file);
  if (problem.key) {
    goToText(problem.key, problem.language);
  } else if (asksForTranslation(problem)) {
    update({ language: problem.language });
    go("texts", "", "missing");
  } else if (sheet) {
    goToField(placeOfProblem(problem) ?? rootOf(sheet), problem.attribute);
  } else {
    go("files");
    update({ wanted: { id: problem.file } });
  }
}

/** Where the exhibit shows a text. `place` and `attribute` are of the element that names it, or is about to. */
export function aimFor(key: string, owner: { place: Place; attribute: string } | undefined = ownerOf(key)): Aim {
  const sheet = owner && sheetAt(owner.place.file);
  if (!sheet || sheet.root.name === "rule-book") return { key };
  const [first] = owner.place.trail;
  if (sheet.root.name === "card")
    return { key, scene: `card:${idOf(sheet)}${first ? `:hotspot:${(first.index ?? 0) + 1}` : ""}` };
  if (sheet.root.name !== "lesson") return { key, scene: "setup" };
  const isOnMap = ["chapter", "short-title"].includes(owner.attribute);
  return isOnMap ? { key, scene: "lessons" } : { key, lesson: idOf(sheet), step: first?.index ?? 0 };
}
