// The lessons in their chapters, as the exhibit's map groups them.
import { Sheet, Step } from "./api";
import { chosenLanguage, formOf, rootOf, sheetsOf, wordsOf } from "./content";
import { folded } from "./search";
import { freeKey, newTextStep, orderSteps, setStep, slugOf, swapped } from "./steps";
import { now } from "./store";

export interface Chapter {
  /** The key of its name. Empty for lessons that are in none, which the map takes five at a time. */
  key: string;
  lessons: Sheet[];
}

const unnamedLength = 5;

function keyOf(lesson: Sheet): string {
  return lesson.root.attributes.chapter ?? "";
}

/** A lesson under another rule set is opened from the screen that compares them, and is on no map. */
export function isOnMap(lesson: Sheet): boolean {
  const ruleSet = lesson.root.attributes["rule-set"];
  return !ruleSet || ruleSet === formOf("lesson").fields.find(({ name }) => name === "rule-set")?.usual;
}

export function chapters(): Chapter[] {
  const all: Chapter[] = [];
  for (const lesson of sheetsOf("lesson").filter(isOnMap)) {
    const key = keyOf(lesson);
    const chapter = all.find((each) => each.key === key && (key !== "" || each.lessons.length < unnamedLength));
    if (chapter) chapter.lessons.push(lesson);
    else all.push({ key, lessons: [lesson] });
  }
  return all;
}

export function nameOfChapter({ key }: Chapter, index: number): string {
  return key ? wordsOf(key) : wordsOf("lessons.chapter").replace("{number}", String(index + 1));
}

/** Whether the text is a chapter's name, and another chapter has the same in that language. */
export function hasNamesake(key: string, tag: string): boolean {
  const nameIn = (each: string): string => folded(now().rows.get(each)?.texts[tag]?.forms.other ?? "");
  const keys = new Set(sheetsOf("lesson").map(keyOf));
  return keys.delete(key) && nameIn(key) !== "" && [...keys].some((other) => nameIn(other) === nameIn(key));
}

function lessonsOf(all: Chapter[]): Sheet[] {
  return all.flatMap(({ lessons }) => lessons);
}

/** One place up or down the list. At the edge of its chapter, that is into the next. */
export function moveLessonSteps(file: string, by: number): Step[] {
  const lessons = lessonsOf(chapters());
  const index = lessons.findIndex((lesson) => lesson.file === file);
  const [moved, neighbour] = [lessons[index], lessons[index + by]];
  if (!moved || !neighbour) return [];
  return keyOf(moved) === keyOf(neighbour)
    ? orderSteps(swapped(lessons, index, index + by))
    : [setStep(rootOf(moved), "chapter", keyOf(neighbour)), ...orderSteps(lessons)];
}

export function moveChapterSteps(index: number, other: number): Step[] {
  return orderSteps(lessonsOf(swapped(chapters(), index, other)));
}

/** Puts the lesson at the end of that chapter, or of the map if the chapter is new. */
export function joinSteps(file: string, key: string): Step[] {
  const lessons = lessonsOf(chapters());
  const moved = lessons.find((lesson) => lesson.file === file);
  if (!moved || keyOf(moved) === key) return [];
  const others = lessons.filter((lesson) => lesson !== moved);
  const after = others.map(keyOf).lastIndexOf(key) + 1 || others.length;
  return [
    setStep(rootOf(moved), "chapter", key),
    ...orderSteps([...others.slice(0, after), moved, ...others.slice(after)]),
  ];
}

/** A name that a chapter has already, in any language, means that chapter. */
export function joinNamedSteps(file: string, name: string): Step[] {
  const hasName = ({ key }: Chapter): boolean =>
    Object.values(now().rows.get(key)?.texts ?? {}).some((text) => folded(text?.forms.other ?? "") === folded(name));
  const known = chapters().find(hasName);
  if (known) return joinSteps(file, known.key);
  const key = freeKey(`lesson.chapter.${slugOf(name) || "own"}`);
  return [newTextStep(chosenLanguage().tag, key, name), ...joinSteps(file, key)];
}
