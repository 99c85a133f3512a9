// Which page is open, as the part of the address after #, and the way from a thing to where it is edited.
import { useSyncExternalStore } from "react";
import { Problem, Sheet } from "./api";
import { childUsing, idOf, sheetAt, sheetUsing } from "./content";
import { update } from "./store";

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

export function goToSheet(sheet: Sheet, child?: number): void {
  const pages: Record<string, string> = { exhibit: "settings", theme: "museum" };
  const page = pages[sheet.root.name];
  if (page) go(page);
  else go(`${sheet.root.name}s`, idOf(sheet), ...(child === undefined ? [] : [child]));
}

export function goToText(key: string): void {
  const sheet = sheetUsing(key);
  update({ wanted: key });
  if (!sheet) return go("texts", key);
  const step = childUsing(sheet, key);
  goToSheet(sheet, step < 0 ? undefined : step);
}

export function asksForTranslation(problem: Problem): boolean {
  return !problem.error && !problem.key && problem.language !== "" && problem.message.includes(" missing");
}

export function goToProblem(problem: Problem): void {
  const sheet = sheetAt(problem.file);
  if (problem.key) {
    update({ language: problem.language });
    goToText(problem.key);
  } else if (asksForTranslation(problem)) {
    update({ language: problem.language });
    go("texts", "", "missing");
  } else if (sheet && sheet.root.children[problem.path[0] ?? -1]?.name !== "museum") {
    goToSheet(sheet, problem.path[0]);
  } else {
    go("museum");
  }
}
