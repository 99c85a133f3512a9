// All of the check's findings, each leading to its field.
import { sheetAt, wordsOf } from "./content";
import { asksForTranslation, goToProblem } from "./route";
import { state } from "./store";
import { inPlainWords, t } from "./words";

const kinds = ["card", "lesson", "puzzle", "language", "theme", "font", "picture", "recording"];

/** What a curator knows a file by. */
export function nameOfFile(file: string): string {
  const root = sheetAt(file)?.root;
  if (!root)
    return file.replace(/^(\w+?)s\/(.*?)(\.xml)?$/, (whole, kind: string, name: string) =>
      kinds.includes(kind) ? `${t(`element.${kind}`)}: ${name}` : whole,
    );
  if (root.name === "exhibit") return t("page.settings");
  return `${t(`element.${root.name}`)}: ${root.attributes.name ?? (wordsOf(root.attributes.title) || root.attributes.id || file)}`;
}

export function Findings(): JSX.Element {
  const { checked, workingOn } = state();
  // Every new text is missing from every other language. That is one job, and must not bury the real problems.
  const untranslated = state().problems.filter(asksForTranslation);
  const problems = state().problems.filter((problem) => !asksForTranslation(problem));
  return (
    <>
      <h2 role="status">
        {problems.length > 0
          ? t("problems", { count: problems.length })
          : checked
            ? `✓ ${t("no-problems")}`
            : t("checking")}{" "}
        {workingOn && <span className="quiet">{t("preparing", { name: workingOn })}</span>}
      </h2>
      {problems.some((problem) => problem.error) && <p className="quiet">{t("preview-waits")}</p>}
      <ul className="findings">
        {problems.slice(0, 60).map((problem, index) => (
          <li key={index}>
            <button className={problem.error ? "error" : ""} onClick={() => goToProblem(problem)}>
              <strong>
                {nameOfFile(problem.file)}
                {!sheetAt(problem.file) && problem.line > 0 && `:${problem.line}`}.
              </strong>{" "}
              {inPlainWords(problem.message)}
            </button>
          </li>
        ))}
      </ul>
      {untranslated.length > 0 && (
        <p className="row">
          {t("to-translate")}
          {untranslated.map((problem) => (
            <button key={problem.language} className="small" onClick={() => goToProblem(problem)}>
              {sheetAt(problem.file)?.root.attributes.name ?? problem.language}
            </button>
          ))}
        </p>
      )}
    </>
  );
}
