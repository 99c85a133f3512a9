// The list of all the cards, lessons, puzzles or languages, and the frame round the one that is open.
import { ReactNode } from "react";
import { NewTree, Sheet, Step } from "./api";
import { forgetStep, formOf, idOf, keysIn, problemsAt, setStep, sheetsOf } from "./content";
import { Heading, OrderButtons, Problems, Thumb } from "./controls";
import { address, go } from "./route";
import { act } from "./saving";
import { state, update } from "./store";
import { t } from "./words";

/** Two that have orders of their own trade them. Otherwise all are numbered afresh. */
function swapSteps(sheets: Sheet[], first: number, second: number): Step[] {
  const own = sheets.map((sheet) => sheet.root.attributes.order ?? "");
  const orders =
    own.every(Boolean) && new Set(own).size === own.length ? own : own.map((_, index) => String(10 * (index + 1)));
  return sheets.flatMap((sheet, index) => {
    const order = orders[index === first ? second : index === second ? first : index] ?? "";
    return order === own[index] ? [] : [setStep({ file: sheet.file, path: [] }, "order", order)];
  });
}

/** Makes a file that comes after the others of its kind, and opens it. */
export async function create(id: string, element: NewTree, texts: Step[]): Promise<void> {
  const last = Math.max(0, ...sheetsOf(element.name).map((sheet) => Number(sheet.root.attributes.order) || 0));
  const attributes = [["version", "1"], ["id", id], ["order", String(last + 10)], ...(element.attributes ?? [])];
  if (
    await act(() => [
      ...texts,
      { op: "create", file: `${element.name}s/${id}.xml`, element: { ...element, attributes } },
    ])
  )
    go(`${element.name}s`, id);
}

interface ShelfProps {
  kind: string;
  titleOf: (sheet: Sheet, index: number) => string;
  canRemove?: (sheet: Sheet) => boolean;
}

export function Shelf({ kind, titleOf, canRemove = () => true }: ShelfProps): JSX.Element {
  const sheets = sheetsOf(kind);
  const remove = async (sheet: Sheet, name: string): Promise<void> => {
    if (
      await act(() => [
        { op: "delete", file: sheet.file, version: sheet.version },
        forgetStep(keysIn(sheet.root, formOf(kind))),
      ])
    )
      update({ notice: { good: true, text: t("removed", { name }), lines: [] } });
  };
  return (
    <ul className="shelf">
      {sheets.map((sheet, index) => {
        const name = titleOf(sheet, index);
        const picture = sheet.root.attributes.picture;
        return (
          <li key={sheet.file}>
            <a href={address(`${kind}s`, idOf(sheet))}>
              {picture && <Thumb picture={picture} />}
              <bdi>{name}</bdi>
              {state().problems.some((problem) => problem.file === sheet.file) && (
                <span className="badge">{t("has-problems")}</span>
              )}
            </a>
            <OrderButtons
              name={name}
              index={index}
              count={sheets.length}
              onSwap={(other) => void act(() => swapSteps(sheetsOf(kind), index, other))}
              onRemove={canRemove(sheet) ? () => void remove(sheet, name) : undefined}
            />
          </li>
        );
      })}
    </ul>
  );
}

export function OpenSheet({
  sheet,
  title,
  children,
}: {
  sheet: Sheet;
  title: string;
  children: ReactNode;
}): JSX.Element {
  const page = `${sheet.root.name}s`;
  return (
    <>
      <Heading title={title}>
        <a href={address(page)}>← {t(`all.${page}`)}</a>
      </Heading>
      <Problems problems={problemsAt({ file: sheet.file, path: [] }, "")} element={sheet.root.name} />
      {children}
    </>
  );
}

/** Says so once the check has found nothing wrong with the file, or with that child of it. */
export function Verdict({ sheet, child, good }: { sheet: Sheet; child?: number; good: string }): JSX.Element {
  const faulty = state().problems.some(
    (each) => each.file === sheet.file && (child === undefined || each.path[0] === child),
  );
  // Puzzles are proved only in content that loads.
  const unknown = !state().loaded || (child === undefined && state().problems.some((each) => each.error));
  return (
    <p role="status" className={faulty || unknown ? "quiet" : "good"}>
      {!state().loaded ? t("checking") : faulty || unknown ? "\u00A0" : `✓ ${good}`}
    </p>
  );
}
