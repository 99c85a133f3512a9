// The strip over every page: whether all is saved, and what Undo and Redo would do.
import { isWorking, travel } from "./actions";
import { summaryOf } from "./changes";
import { unsaved } from "./saving";
import { now } from "./store";
import { t } from "./words";

function savingNow(): string {
  const saves = unsaved();
  const isCutOff = now().late || now().outage !== undefined;
  if (saves.some((each) => each.refusal) || (isCutOff && (saves.length > 0 || isWorking()))) return "unsaved";
  if (isWorking() || saves.some((each) => each.due !== Infinity)) return "saving";
  return saves.length > 0 ? "emptied" : "saved";
}

export function History(): JSX.Element {
  const saving = savingNow();
  const button = (way: "undo" | "redo"): JSX.Element => {
    const step = now().state?.[way];
    const what = step ? summaryOf(step) : undefined;
    return (
      <>
        <button className="small" disabled={!step} title={what} aria-describedby={way} onClick={() => void travel(way)}>
          {t(way)}
        </button>
        <span id={way} className="quiet" title={what}>
          {what}
        </span>
      </>
    );
  };
  return (
    <div className="history">
      <strong data-saving={saving}>{t(saving)}</strong>
      {button("undo")}
      {button("redo")}
    </div>
  );
}
