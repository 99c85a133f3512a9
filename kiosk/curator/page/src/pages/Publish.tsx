// What has changed, publishing it, and going back to an earlier edition.
import { useEffect, useRef, useState } from "react";
import { isWorking, post } from "../actions";
import { ask, Change, Detail, Summary } from "../api";
import { byPage, detailsOf, goToChange, lineOf, nameOfDetail, summaryOf, valuesOfDetail } from "../changes";
import { hasErrors } from "../content";
import { Heading } from "../controls";
import { changesTheKiosk, startJob } from "../jobs";
import { announce, now, pause, state } from "../store";
import { t } from "../words";

interface Edition extends Summary {
  number: number;
  date: string;
  origin: string;
  /** For one that was gone back to, the date on which it was first shown. */
  restores: string;
  current: boolean;
}

interface Changes {
  changes: Change[];
  editions: Edition[];
  canDiscard: boolean;
  overtaken: boolean;
}

function BeforeAndAfter({ detail }: { detail: Detail }): JSX.Element {
  const [before, after] = valuesOfDetail(detail);
  return (
    <span className="values">
      <del dir="auto">{before}</del> {before && after && "→"} <ins dir="auto">{after}</ins>
    </span>
  );
}

function ChangeLine({ change }: { change: Change }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const details = detailsOf(change);
  return (
    <li data-change={change.what}>
      <div className="row">
        {change.how === "removed" ? (
          lineOf(change)
        ) : (
          <button className="link" onClick={() => goToChange(change)}>
            {lineOf(change)}
          </button>
        )}
        {details.length === 1 && details[0] && <BeforeAndAfter detail={details[0]} />}
        {details.length > 1 && (
          <button className="small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {t("details")}
          </button>
        )}
      </div>
      {isOpen &&
        details.map((detail, index) => (
          <p key={index} className="detail">
            <button className="link" onClick={() => goToChange(change, detail)}>
              {nameOfDetail(change, detail)}
            </button>{" "}
            <BeforeAndAfter detail={detail} />
          </p>
        ))}
    </li>
  );
}

function Editions({ editions, busy }: { editions: Edition[]; busy: boolean }): JSX.Element {
  const dates = new Intl.DateTimeFormat(now().spanish ? "es" : "en-GB", { dateStyle: "long", timeStyle: "short" });
  const inWords = (date: string): string => (Number.isNaN(Date.parse(date)) ? "" : dates.format(new Date(date)));
  return (
    <section className="panel" aria-label={t("editions")}>
      <h3>{t("editions")}</h3>
      <p className="quiet">{t("editions-help")}</p>
      <ul className="shelf">
        {editions.map((edition) => {
          const { number, date, origin, current, count } = edition;
          const name = [inWords(date), t(`origin.${origin}`, { date: inWords(edition.restores) })]
            .filter(Boolean)
            .join(" · ");
          return (
            <li key={number} data-edition={number}>
              <div className="growing">
                <strong>{name}</strong>
                {count > 0 && <div className="quiet">{summaryOf(edition)}</div>}
              </div>
              {current ? (
                <span className="badge">{t("on-show")}</span>
              ) : (
                <button
                  className="small"
                  disabled={busy}
                  aria-label={`${t("go-back")}: ${name}`}
                  onClick={() => startJob({ kind: "go-back", edition: number })}
                >
                  {t("go-back")}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Nothing, rather than what was true before the last edit or publication. */
function useChanges(): Changes | undefined {
  const { job, textsVersion } = now();
  const { revision, undo } = state();
  const publication = job && changesTheKiosk(job.kind) ? `${job.id} ${String(job.running)}` : "";
  const moment = `${publication} ${undo?.id ?? ""} ${textsVersion}`;
  const [fetched, setFetched] = useState<{ moment: string; changes: Changes }>();
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    // A busy kiosk gets one request at a time, and a long wait, or it would never finish an answer.
    const fetchChanges = async (): Promise<void> => {
      if (!wanted) return;
      try {
        setFetched({ moment, changes: await ask<Changes>("changes", undefined, 120_000) });
      } catch {
        // If the server cannot be reached, the banner says so.
        return pause(1500).then(fetchChanges);
      }
    };
    turn.current = turn.current.then(fetchChanges);
    return () => void (wanted = false);
  }, [revision, moment]);
  return fetched?.moment === moment ? fetched.changes : undefined;
}

export function Publish(): JSX.Element {
  const changes = useChanges();
  const { job } = now();
  const isPublishing = job?.running === true && job.kind === "publish";
  const busy = job?.running === true || isWorking() || !changes;
  const none = changes?.changes.length === 0;
  const discard = async (): Promise<void> => {
    if (confirm(t("discard-question")) && (await post("discard", "discard")))
      announce({ good: true, text: t("discarded") });
  };
  return (
    <>
      <Heading title={t("page.publish")} line={t("publish-help")} />
      <div className="row">
        <button
          className="gold"
          disabled={busy || none || hasErrors()}
          onClick={() => startJob({ kind: "publish", anyway: changes?.overtaken })}
        >
          {t(changes?.overtaken ? "publish-anyway" : "publish")}
        </button>
        <button disabled={busy || none || !changes.canDiscard} onClick={() => void discard()}>
          {t("discard")}
        </button>
      </div>
      {changes && !none && !changes.canDiscard && <p className="quiet">{t("nothing-to-go-back-to")}</p>}
      {changes?.overtaken && <p className="problem">{t("refusal.overtaken")}</p>}
      {hasErrors() && <p className="problem error">{t("refusal.errors")}</p>}
      <h3>{t(isPublishing ? "publishing" : !changes ? "working" : none ? "no-changes" : "changes")}</h3>
      <ul className="changes">
        {byPage(changes?.changes ?? []).map((change) => (
          <ChangeLine key={`${change.what} ${change.id} ${change.file} ${change.language}`} change={change} />
        ))}
      </ul>
      {changes && changes.editions.length > 0 && <Editions editions={changes.editions} busy={busy} />}
    </>
  );
}
