// The check's problems, in a curator's words.
import { Problem } from "./api";
import { ownerOf, placeOfProblem, sheetAt, wordsOf } from "./content";
import { named, nameOfFile, nameOfLanguage, nameOfPlace, nameOfText, nameOfUse } from "./names";
import { now } from "./store";
import { t } from "./words";
import { sentenceFor } from "./words/sentence";

export function sayProblem(problem: Problem): string {
  const values = { ...problem.arguments, language: nameOfLanguage(problem.arguments.language ?? "") };
  return sentenceFor(problem.kind, values, now().spanish) ?? problem.message;
}

/** What it is about, by its title. Empty for a whole upload. */
export function subjectOf(problem: Problem): string {
  const { file, line, key, language, attribute } = problem;
  if (key) {
    const text = ownerOf(key) || !wordsOf(key) ? nameOfText(key) : named("text", wordsOf(key));
    return language ? `${text} (${nameOfLanguage(language)})` : text;
  }
  if (problem.kind === "misfit" && language)
    return `${named("text", problem.arguments.words ?? "")} (${nameOfLanguage(language)})`;
  const place = placeOfProblem(problem);
  if (place) return attribute ? nameOfUse({ place, attribute }) : nameOfPlace(place);
  return file && nameOfFile(file) + (!sheetAt(file) && line > 0 ? `, ${t("line", { line })}` : "");
}

/** For where it does not stand beside its field. */
export function sayWithSubject(problem: Problem): string {
  return [subjectOf(problem), sayProblem(problem)].filter(Boolean).join(". ");
}

/** A language lacks some texts. */
export function asksForTranslation({ kind }: Problem): boolean {
  return kind === "untranslated" || kind === "one-untranslated";
}

/** A text's own field shows this as a mark, with the ways to settle it. */
export function isStaleMark({ kind }: Problem): boolean {
  return kind.startsWith("stale-");
}

/** The words have been typed since the check last ran. */
export function hasGainedWords(problem: Problem): boolean {
  return lacksWords(problem) && wordsOf(problem.arguments.value) !== "";
}

/** An attribute names a text that has no words. Its field knows that sooner than the check. */
export function lacksWords({ kind }: Problem): boolean {
  return kind === "text-missing";
}
