// What the page needs to know of the check's problems.
import { Problem } from "./api";
import { inPlainWords } from "./words";

export function sayProblem(problem: Problem): string {
  return inPlainWords(problem.message);
}

/** A language lacks some texts. */
export function asksForTranslation(problem: Problem): boolean {
  return !problem.error && !problem.key && problem.language !== "" && !problem.attribute;
}

/** A text's own field shows this as a mark, with the ways to settle it. */
export function isStaleMark(problem: Problem): boolean {
  return problem.line < 0;
}

/** An attribute names a text that has no words. Its field knows that sooner than the check. */
export function lacksWords(problem: Problem): boolean {
  return problem.error;
}
