// All of the check's findings, each leading to its field, and what a new release has to offer.
import { post } from "./actions";
import { nameOfLanguage } from "./names";
import { asksForTranslation, hasGainedWords, sayProblem, subjectOf } from "./problems";
import { goToProblem } from "./route";
import { announce, state } from "./store";
import { t } from "./words";

const mostListed = 60;

function Waiting(): JSX.Element | null {
  const { waiting } = state();
  if (waiting.length === 0) return null;
  const take = async (): Promise<void> => {
    if (await post("upgrade", "upgrade")) announce({ good: true, text: t("upgraded") });
  };
  return (
    <section className="waiting" aria-label={t("waiting")}>
      <strong>{t("waiting")}</strong>
      <ul>
        {[...new Set(waiting.map(({ what }) => what))].map((kind) => {
          const titles = waiting.filter(({ what }) => what === kind).map(({ title }) => title);
          return (
            <li key={kind}>
              {t(`page.${kind}s`)}: {kind === "puzzle" ? titles.length : titles.join(" · ")}
            </li>
          );
        })}
      </ul>
      <button className="gold" onClick={() => void take()}>
        {t("upgrade")}
      </button>
    </section>
  );
}

export function Findings(): JSX.Element {
  const { checked, workingOn } = state();
  // Every new text is missing from every other language. That is one job, and must not bury the real problems.
  const untranslated = state().problems.filter(asksForTranslation);
  const problems = state().problems.filter((problem) => !asksForTranslation(problem) && !hasGainedWords(problem));
  return (
    <>
      <h2 role="status">
        {problems.length > 0
          ? t("problems", { count: problems.length })
          : checked
            ? `✓ ${t("no-problems")}`
            : t("checking")}{" "}
        {workingOn && <span className="quiet">{t("preparing", { name: workingOn.replace(/.*\//, "") })}</span>}
      </h2>
      <ul className="findings">
        {problems.slice(0, mostListed).map((problem, index) => (
          <li key={index}>
            <button className={problem.error ? "error" : ""} onClick={() => goToProblem(problem)}>
              {subjectOf(problem) && <strong>{subjectOf(problem)}.</strong>} {sayProblem(problem)}
            </button>
            <details className="quiet">
              <summary>{t("problem-details")}</summary>
              <code lang="en">{[problem.file, problem.line, ` ${problem.message}`].filter(Boolean).join(":")}</code>
            </details>
          </li>
        ))}
      </ul>
      {problems.length > mostListed && <p>{t("more-changes", { count: problems.length - mostListed })}</p>}
      {untranslated.length > 0 && (
        <p className="row">
          {t("to-translate")}
          {untranslated.map((problem, index) => (
            <button key={index} className="small" onClick={() => goToProblem(problem)}>
              {nameOfLanguage(problem.language)}
            </button>
          ))}
        </p>
      )}
      <Waiting />
    </>
  );
}
