// The list of all the cards, lessons, puzzles or languages, and the frame round the one that is open.
import { ReactNode } from "react";
import { act, tellOfRemoval } from "./actions";
import { Sheet, Step } from "./api";
import { idOf, locate, ownerOf, Place, problemsAt, rootOf, sheetAt, sheetsOf, valueAt } from "./content";
import { Heading, OrderButtons, Problems, Thumb } from "./controls";
import { nameOfText, shortened, titleOf } from "./names";
import { asksForTranslation, lacksWords } from "./problems";
import { address } from "./route";
import { unsaved } from "./saving";
import { orderSteps, setStep, swapped } from "./steps";
import { now, state } from "./store";
import { t } from "./words";

/** Cards are no longer offered at a lesson that has gone. */
function untieSteps(lesson: string): Step[] {
  return sheetsOf("card").flatMap((card) => {
    const ties = valueAt(rootOf(card), "lesson").split(/[ ,;]+/);
    return ties.includes(lesson) ? [setStep(rootOf(card), "lesson", ties.filter((id) => id !== lesson).join(" "))] : [];
  });
}

/** The texts of cards, lessons and games that no other language has. */
function textsOnlyIn(tag: string): string[] {
  return [...now().rows.values()].flatMap(({ key, texts }) => {
    const own = texts[tag];
    return own && Object.keys(texts).length === 1 && ownerOf(key)
      ? t("named", { kind: nameOfText(key), title: shortened(own.forms.other ?? "") })
      : [];
  });
}

async function remove(sheet: Sheet): Promise<void> {
  const { file } = sheet;
  const name = titleOf(sheet);
  const steps = (): Step[] => [
    { op: "delete", file, version: sheetAt(file)?.version },
    ...(sheet.root.name === "lesson" ? untieSteps(idOf(sheet)) : []),
  ];
  const lost = textsOnlyIn(state().languages.find((language) => language.file === file)?.tag ?? "");
  if (await act(`remove ${file}`, steps)) tellOfRemoval(name, lost);
}

interface RowProps {
  sheet: Sheet;
  /** Among all of its kind. */
  index: number;
  count: number;
  canRemove: boolean;
  moveSteps: (by: number) => Step[];
}

export function ShelfRow({ sheet, index, count, canRemove, moveSteps }: RowProps): JSX.Element {
  const name = titleOf(sheet);
  const picture = sheet.root.attributes.picture;
  return (
    <li>
      <a href={address(`${sheet.root.name}s`, idOf(sheet))}>
        {picture ? (
          <Thumb picture={picture} />
        ) : (
          ["card", "lesson"].includes(sheet.root.name) && <span className="thumb" />
        )}
        <bdi>{name}</bdi>
        {state().problems.some((problem) => problem.file === sheet.file && !asksForTranslation(problem)) && (
          <span className="badge">{t("has-problems")}</span>
        )}
      </a>
      <OrderButtons
        name={name}
        index={index}
        count={count}
        onSwap={(other) => void act(`move ${sheet.file}`, () => moveSteps(other - index))}
        onRemove={canRemove ? () => void remove(sheet) : undefined}
      />
    </li>
  );
}

export function Shelf({
  kind,
  canRemove = () => true,
}: {
  kind: string;
  canRemove?: (sheet: Sheet) => boolean;
}): JSX.Element {
  const sheets = sheetsOf(kind);
  const moveSteps = (file: string, by: number): Step[] => {
    const index = sheetsOf(kind).findIndex((sheet) => sheet.file === file);
    return orderSteps(swapped(sheetsOf(kind), index, index + by));
  };
  return (
    <ul className="shelf">
      {sheets.map((sheet, index) => (
        <ShelfRow
          key={sheet.file}
          sheet={sheet}
          index={index}
          count={sheets.length}
          canRemove={canRemove(sheet)}
          moveSteps={(by) => moveSteps(sheet.file, by)}
        />
      ))}
    </ul>
  );
}

/** Over the list, when the address names something that is not in it. */
export function Gone({ open }: { open?: string }): JSX.Element | null {
  return open ? <p className="problem">{t("gone")}</p> : null;
}

export function OpenSheet({ sheet, children }: { sheet: Sheet; children: ReactNode }): JSX.Element {
  const page = `${sheet.root.name}s`;
  return (
    <>
      <Heading title={titleOf(sheet)}>
        <a href={address(page)}>← {t(`all.${page}`)}</a>
      </Heading>
      <Problems problems={problemsAt(rootOf(sheet), "")} />
      {children}
    </>
  );
}

/** Says so once the check has found nothing wrong with a puzzle, or with a lesson's step. */
export function Verdict({ place, good }: { place: Place; good: string }): JSX.Element {
  const [child] = locate(place)?.path ?? [];
  const faulty = state().problems.some(
    (each) => each.file === place.file && !lacksWords(each) && (child === undefined || each.path[0] === child),
  );
  const isPending = !state().loaded || unsaved().some(({ target }) => target.kind === "attributes");
  // Puzzles are proved only in content that loads.
  const isGood = !faulty && !isPending && (child !== undefined || !state().stalled);
  return (
    <p role="status" className={isGood ? "good" : "quiet"}>
      {isPending ? t("checking") : isGood ? `✓ ${good}` : faulty ? "\u00A0" : t("not-proved-yet")}
    </p>
  );
}
