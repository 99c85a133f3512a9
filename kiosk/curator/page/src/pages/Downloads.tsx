// The PDFs, and the browser edition and the whole content as ZIPs.
import { ReactNode, useState } from "react";
import { upload } from "../actions";
import { chosenLanguage } from "../content";
import { Choice, FileButton, Heading } from "../controls";
import { download, startJob } from "../jobs";
import { announce, now, state, update } from "../store";
import { t } from "../words";

export function Downloads(): JSX.Element {
  const [paper, setPaper] = useState("a4");
  const [period, setPeriod] = useState({ from: "", to: "" });
  const { job } = now();
  const isBackwards = period.to !== "" && period.from > period.to;
  const offer = (kind: string, more?: ReactNode): JSX.Element => (
    <section className="panel stack" aria-label={t(`file.${kind}`)}>
      <div className="row spread">
        <div>
          <h3>{t(`file.${kind}`)}</h3>
          <p className="quiet">{t(`file.${kind}-help`)}</p>
        </div>
        <button
          disabled={job?.running || (kind === "report" && isBackwards)}
          aria-label={`${t("download")}: ${t(`file.${kind}`)}`}
          onClick={() => startJob({ kind, language: chosenLanguage().tag, paper, ...period })}
        >
          {t("download")}
        </button>
      </div>
      {more && <div className="row">{more}</div>}
      {kind === "report" && isBackwards && <p className="problem error">{t("refusal.period")}</p>}
      {job?.kind === kind && job.download && (
        <div>
          <button className="link" onClick={() => void download(job.download)}>
            {t("download-again", { name: job.download })}
          </button>
        </div>
      )}
    </section>
  );
  const takeZip = async (file: File): Promise<void> => {
    const taken = await upload("zip", file);
    if (taken) announce({ good: true, text: t("zip-taken") });
  };
  const day = (end: "from" | "to"): JSX.Element => (
    <label key={end} className="tick">
      {t(end)}{" "}
      <input
        type="date"
        value={period[end]}
        onChange={(event) => setPeriod({ ...period, [end]: event.target.value })}
      />
    </label>
  );
  return (
    <>
      <Heading title={t("page.downloads")}>
        <span className="row">
          <Choice
            label={t("element.language")}
            value={chosenLanguage().tag}
            options={state().languages.map((each) => [each.tag, each.name])}
            onChange={(language) => update({ language })}
          />
          <Choice
            label={t("paper")}
            value={paper}
            options={[
              ["a4", "A4"],
              ["letter", t("letter")],
            ]}
            onChange={setPaper}
          />
        </span>
      </Heading>
      {offer("proof")}
      {offer("visitor")}
      {offer("school")}
      {offer("report", [day("from"), day("to")])}
      {offer("web", <p className="problem warning">{t("file.web-public")}</p>)}
      {offer("zip", <FileButton kind="zip" label={t("take-zip")} onFiles={([file]) => file && void takeZip(file)} />)}
    </>
  );
}
