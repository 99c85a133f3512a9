// The PDFs, and the whole content as a ZIP.
import { ReactNode, useState } from "react";
import { chosenLanguage } from "../content";
import { Choice, FileButton, Heading } from "../controls";
import { runJob } from "../jobs";
import { upload } from "../saving";
import { now, state, update } from "../store";
import { t } from "../words";

export function Downloads(): JSX.Element {
  const [paper, setPaper] = useState("a4");
  const [period, setPeriod] = useState({ from: "", to: "" });
  const offer = (kind: string, more?: ReactNode): JSX.Element => (
    <section className="panel stack" aria-label={t(`file.${kind}`)}>
      <div className="row spread">
        <div>
          <h3>{t(`file.${kind}`)}</h3>
          <p className="quiet">{t(`file.${kind}-help`)}</p>
        </div>
        <button
          disabled={now().work !== undefined}
          aria-label={`${t("download")}: ${t(`file.${kind}`)}`}
          onClick={() => void runJob(t("making"), { kind, language: chosenLanguage().tag, paper, ...period })}
        >
          {t("download")}
        </button>
      </div>
      {more && <div className="row">{more}</div>}
    </section>
  );
  const takeZip = async (file: File): Promise<void> => {
    if (await upload("zip", file)) update({ notice: { good: true, text: t("zip-taken"), lines: [] } });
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
      {offer("zip", <FileButton kind="zip" label={t("take-zip")} onFiles={([file]) => file && void takeZip(file)} />)}
    </>
  );
}
