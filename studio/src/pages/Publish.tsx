// What has changed, publishing it, and going back.
import { useEffect, useState } from "react";
import { ask } from "../api";
import { plain } from "../content";
import { Heading } from "../controls";
import { nameOfFile } from "../Findings";
import { runJob } from "../jobs";
import { perform } from "../saving";
import { now, state, update } from "../store";
import { fieldName, t } from "../words";

interface Detail {
  element: string;
  number: number;
  name: string;
  before: string;
  after: string;
}

interface Changes {
  files: { file: string; how: string; details: Detail[] }[];
  canTakeBack: boolean;
  canDiscard: boolean;
  overtaken: boolean;
}

function nameOf({ element, number, name }: Detail): string {
  if (element === "text") return name;
  return [
    number > 0 ? `${t(`element.${element}`)}${number > 1 ? ` ${number}` : ""}` : "",
    name && fieldName(element, name),
  ]
    .filter(Boolean)
    .join(": ");
}

export function Publish(): JSX.Element {
  const [changes, setChanges] = useState<Changes>();
  const [turn, setTurn] = useState(0);
  const { revision } = state();
  useEffect(() => {
    let wanted = true;
    // If the server cannot be reached, the banner says so.
    ask<Changes>("changes").then(
      (answer) => wanted && setChanges(answer),
      () => undefined,
    );
    return () => void (wanted = false);
  }, [revision, turn]);
  const finish = (done: unknown, text: string): void => {
    if (done) update({ notice: { good: true, text, lines: [] } });
    setTurn((before) => before + 1);
  };
  const errors = state().problems.filter((problem) => problem.error).length;
  const busy = now().work !== undefined || !changes;
  const none = changes?.files.length === 0;
  return (
    <>
      <Heading title={t("page.publish")} line={t("publish-help")} />
      {changes?.overtaken && <p className="problem">{t("refusal.overtaken")}</p>}
      {errors > 0 && <p className="problem error">{t("refusal.errors")}</p>}
      <div className="row">
        <button
          className="gold"
          disabled={busy || none || errors > 0}
          onClick={() =>
            void runJob(t("publishing"), { kind: "publish", anyway: changes?.overtaken }).then((done) =>
              finish(done, t("published")),
            )
          }
        >
          {t(changes?.overtaken ? "publish-anyway" : "publish")}
        </button>
        <button
          disabled={busy || !changes.canTakeBack}
          onClick={() => void runJob(t("working"), { kind: "take-back" }).then((done) => finish(done, t("taken-back")))}
        >
          {t("take-back")}
        </button>
        <button
          disabled={busy || none || !changes.canDiscard}
          onClick={() =>
            confirm(t("discard-question")) &&
            void perform(() => ask("discard", {})).then((done) => finish(done, t("discarded")))
          }
        >
          {t("discard")}
        </button>
      </div>
      <h3>{t(none ? "no-changes" : "changes")}</h3>
      {changes?.files.map(({ file, how, details }) => (
        <section key={file} className="panel" data-change={file}>
          <div className="row">
            <strong>{nameOfFile(file)}</strong>
            <span className="badge">{t(`how.${how}`)}</span>
          </div>
          <table>
            <tbody>
              {details.map((detail, index) => (
                <tr key={index}>
                  <td className="quiet">{nameOf(detail)}</td>
                  <td dir="auto">
                    <del>{plain(detail.before)}</del>
                  </td>
                  <td dir="auto">
                    <ins>{plain(detail.after)}</ins>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      ))}
    </>
  );
}
