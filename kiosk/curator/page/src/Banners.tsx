// What must not be missed: work under way, changes that are not saved, and how requests have ended.
import { useEffect } from "react";
import { elementAt } from "./content";
import { valueName } from "./names";
import { Save, settle, unsaved } from "./saving";
import { announce, Notice, now, update, useSnapshot, withdraw } from "./store";
import { savedValues, Values } from "./targets";
import { plain } from "./wording";
import { explain, t } from "./words";

function Failure({ save }: { save: Save }): JSX.Element | null {
  const { target, label, values, refusal } = save;
  if (!refusal) return null;
  const isConflict = refusal.reason === "conflict";
  const wording = (which: string, shown: Values): JSX.Element => {
    const words = Object.entries(shown).map(([name, value]) =>
      target.kind === "attributes" ? valueName(elementAt(target.place), name, value) : plain(value),
    );
    return (
      <p>
        {t(which)} <bdi className="wording">{words.filter(Boolean).join(" / ") || "—"}</bdi>
      </p>
    );
  };
  return (
    <div className="banner" role="alert">
      <strong>{t("not-saved", { name: label })}</strong>{" "}
      {refusal.reason === "missing" ? t("gone-unsaved") : explain(refusal)}
      {wording("yours", values)}
      {isConflict && wording("theirs", savedValues(target))}
      <div className="row">
        {isConflict && (
          <button className="small" onClick={() => settle(save, true)}>
            {t("keep-mine")}
          </button>
        )}
        <button className="small" onClick={() => settle(save, false)}>
          {t(isConflict ? "keep-theirs" : "drop")}
        </button>
      </div>
    </div>
  );
}

function Told({ notice }: { notice: Notice }): JSX.Element {
  const { good, text, lines = [], technical } = notice;
  return (
    <div className={good ? "banner news" : "banner"} role={good ? "status" : "alert"}>
      <button
        className="small close"
        onClick={() => update({ notices: now().notices.filter((each) => each !== notice) })}
      >
        {t("close")}
      </button>
      {text}
      {lines.length > 0 && (
        <ul>
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
      {technical && (
        <details>
          <summary>{t("technical")}</summary>
          <span lang="en">{technical}</span>
        </details>
      )}
    </div>
  );
}

export function Banners(): JSX.Element {
  const { state, outage, late, notices, transfers, job } = useSnapshot();
  const followed = state?.followed ? state.undo?.id : undefined;
  useEffect(() => {
    if (followed === undefined) withdraw("followed");
    else announce({ good: true, text: t("followed"), topic: "followed" });
  }, [followed]);
  const work = job?.running
    ? [
        ...transfers,
        {
          label: t({ publish: "publishing", "go-back": "going-back" }[job.kind] ?? "making"),
          part: job.total > 0 ? job.done / job.total : undefined,
        },
      ]
    : transfers;
  return (
    <div className="banners">
      {outage && !unsaved().some((each) => each.refusal?.reason === outage.reason) && (
        <div className="banner" role="alert">
          {explain(outage)}
        </div>
      )}
      {late && !outage && (
        <div className="banner news" role="status">
          {t("late")}
        </div>
      )}
      {state && unsaved().map((save) => <Failure key={save.id} save={save} />)}
      {work.map(({ label, part }, index) => (
        <div key={index} className="banner news row" role="status">
          {label} <progress aria-label={label} value={part} />
        </div>
      ))}
      {notices.map((notice) => <Told key={notice.text} notice={notice} />).reverse()}
    </div>
  );
}
