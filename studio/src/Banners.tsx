// What must not be missed: work under way, changes that are not saved, and how the last request ended.
import { settle } from "./saving";
import { update, useSnapshot } from "./store";
import { explain, t } from "./words";

export function Banners(): JSX.Element {
  const { outage, unsaved, notice, work } = useSnapshot();
  const failed = unsaved.flatMap(({ id, label, refusal }) => (refusal ? [{ id, label, refusal }] : []));
  return (
    <div className="banners">
      {outage && failed.length === 0 && (
        <div className="banner" role="alert">
          {explain(outage)}
        </div>
      )}
      {failed.map(({ id, label, refusal }) => (
        <div key={id} className="banner row" role="alert">
          <strong>{t("not-saved", { name: label })}</strong> {explain(refusal)}
          {refusal.reason === "conflict" && (
            <button className="small" onClick={() => settle(id, true)}>
              {t("keep-mine")}
            </button>
          )}
          <button className="small" onClick={() => settle(id, false)}>
            {t(refusal.reason === "conflict" ? "keep-theirs" : "drop")}
          </button>
        </div>
      ))}
      {work && (
        <div className="banner news row" role="status">
          {work.label} <progress aria-label={work.label} value={work.part} />
        </div>
      )}
      {notice && (
        <div className={notice.good ? "banner news" : "banner"} role={notice.good ? "status" : "alert"}>
          <div className="row spread">
            {notice.text}
            <button className="small" onClick={() => update({ notice: undefined })}>
              {t("close")}
            </button>
          </div>
          {notice.lines.length > 0 && (
            <ul lang="en">
              {notice.lines.map((line, index) => (
                <li key={index}>{line}</li>
              ))}
            </ul>
          )}
        </div>
      )}
    </div>
  );
}
