// The puzzles: a position, a throw and the best move.
import { useEffect } from "react";
import { act } from "../actions";
import { Step } from "../api";
import { formOf, idOf, rootOf, sheetNamed } from "../content";
import { Heading } from "../controls";
import { Fields } from "../Fields";
import { follow, go } from "../route";
import { Gone, OpenSheet, Shelf, Verdict } from "../Shelf";
import { createStep, freeId } from "../steps";
import { aimAt } from "../store";
import { t } from "../words";

/** A new puzzle starts as a simple one that is known to be sound. */
function addPuzzle(): Promise<void> {
  const attributes = { theme: "water", position: "........../S........./CCS....... C -", throw: "6", answer: "22" };
  let id = "";
  const steps = (): Step[] => {
    id = freeId("puzzle", "");
    return [createStep(id, { name: "puzzle", attributes: Object.entries(attributes) })];
  };
  return follow(act("add puzzle", steps), () => go("puzzles", id));
}

export function Puzzles({ open }: { open?: string }): JSX.Element {
  const sheet = sheetNamed("puzzle", open);
  const scene = sheet ? `puzzle:${idOf(sheet)}` : "puzzles";
  useEffect(() => aimAt({ scene }), [scene]);
  if (sheet)
    return (
      <OpenSheet sheet={sheet}>
        <Fields place={rootOf(sheet)} form={formOf("puzzle")} only={["position", "throw", "theme", "answer"]} />
        <Verdict place={rootOf(sheet)} good={t("proved")} />
      </OpenSheet>
    );
  return (
    <>
      <Heading title={t("page.puzzles")} line={t("puzzles-help")}>
        <button className="gold" onClick={() => void addPuzzle()}>
          {t("add.puzzle")}
        </button>
      </Heading>
      <Gone open={open} />
      <Shelf kind="puzzle" />
    </>
  );
}
