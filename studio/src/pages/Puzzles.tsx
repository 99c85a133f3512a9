// The puzzles: a position, a throw and the best move.
import { useEffect } from "react";
import { Sheet } from "../api";
import { formOf, freeId, idOf, sheetsOf, wordsOf } from "../content";
import { Heading } from "../controls";
import { Fields } from "../Fields";
import { create, OpenSheet, Shelf, Verdict } from "../Shelf";
import { aimAt } from "../store";
import { t } from "../words";

function titleOf(sheet: Sheet, index: number): string {
  return `${index + 1}. ${wordsOf(`puzzle.theme.${sheet.root.attributes.theme ?? ""}`)}`;
}

/** A new puzzle starts as a simple one that is known to be sound. */
function addPuzzle(): Promise<void> {
  const attributes: [string, string][] = [
    ["theme", "water"],
    ["position", "........../S........./CCS....... C -"],
    ["throw", "6"],
    ["answer", "22"],
  ];
  return create(freeId("puzzle", t("element.puzzle")), { name: "puzzle", attributes }, []);
}

export function Puzzles({ open }: { open?: string }): JSX.Element {
  const index = sheetsOf("puzzle").findIndex((each) => idOf(each) === open);
  const sheet = sheetsOf("puzzle")[index];
  const scene = sheet ? `puzzle:${idOf(sheet)}` : "puzzles";
  useEffect(() => aimAt({ scene }), [scene]);
  if (sheet) {
    const place = { file: sheet.file, path: [] };
    return (
      <OpenSheet sheet={sheet} title={titleOf(sheet, index)}>
        <Fields place={place} form={formOf("puzzle")} only={["position", "throw", "theme", "answer"]} />
        <Verdict sheet={sheet} good={t("proved")} />
      </OpenSheet>
    );
  }
  return (
    <>
      <Heading title={t("page.puzzles")} line={t("puzzles-help")}>
        <button className="gold" onClick={() => void addPuzzle()}>
          {t("add.puzzle")}
        </button>
      </Heading>
      <Shelf kind="puzzle" titleOf={titleOf} />
    </>
  );
}
