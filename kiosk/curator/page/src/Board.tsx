// The board as a field: to set pieces on, or to pick squares from.
import { KeyboardEvent, ReactNode, useState } from "react";
import { pictureAddress } from "./content";
import { Choice, Tick } from "./controls";
import { state } from "./store";
import { t } from "./words";

interface GridProps {
  flat?: boolean;
  describe: (square: number) => { label: string; pressed?: boolean; contents?: ReactNode };
  onPress: (square: number) => void;
}

/** One stop for the Tab key. The arrows move within it. */
function Grid({ flat, describe, onPress }: GridProps): JSX.Element {
  const { rows, houses } = state().board;
  const squares = rows.flat();
  const [focus, setFocus] = useState(0);
  const move = (event: KeyboardEvent<HTMLDivElement>): void => {
    const width = squares.length / rows.length;
    const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (stride === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[focus + stride]?.focus();
  };
  return (
    <div className={flat ? "board flat" : "board"} data-repeats={flat ? undefined : ""} onKeyDown={move}>
      {squares.map((square, index) => {
        const { label, pressed, contents } = describe(square);
        return (
          <button
            key={square}
            className={houses.includes(square) ? "house" : ""}
            data-square={square}
            tabIndex={index === focus ? 0 : -1}
            aria-label={label}
            aria-pressed={pressed}
            onFocus={() => setFocus(index)}
            onClick={() => onPress(square)}
          >
            <span>{square}</span>
            {contents}
          </button>
        );
      })}
    </div>
  );
}

interface Props {
  value: string;
  onChange: (value: string) => void;
}

const pieces: Record<string, { name: string; next: string } | undefined> = {
  C: { name: "cone", next: "S" },
  S: { name: "spool", next: "." },
};

/** A press puts a cone on a square, then a spool, then nothing. The check says whether the result can be played. */
export function PositionField({ value, onChange, turns }: Props & { turns: boolean }): JSX.Element {
  const [rows = "", turn = "C", opening = "-"] = value.toUpperCase().replaceAll("…", "...").split(" ");
  const cells = [...rows.replaceAll("/", "").padEnd(state().board.rows.flat().length, ".")];
  const write = (newCells: string[], newTurn: string, newOpening: string): void =>
    onChange(`${newCells.join("").replace(/(.{10})(?=.)/g, "$1/")} ${newTurn} ${newOpening}`);
  const describe = (square: number) => {
    const name = pieces[cells[square - 1] ?? ""]?.name;
    return {
      label: `${square}: ${t(name ?? "empty")}`,
      contents: name && <img alt="" src={pictureAddress(`pieces/${name}`)} />,
    };
  };
  return (
    <>
      <Grid
        describe={describe}
        onPress={(square) =>
          write(
            cells.map((cell, index) => (index === square - 1 ? (pieces[cell]?.next ?? "C") : cell)),
            turn,
            opening,
          )
        }
      />
      <div className="row">
        <span className="quiet">{t("board-help")}</span>
        {turns && (
          <Choice
            label={t("turn")}
            value={turn}
            options={[
              ["C", t("cones-first")],
              ["S", t("spools-first")],
            ]}
            onChange={(side) => write(cells, side, opening)}
          />
        )}
        {turns && (
          <Tick
            label={t("first-move")}
            checked={opening !== "-"}
            onChange={(bound) => write(cells, turn, bound ? "CS" : "-")}
          />
        )}
      </div>
    </>
  );
}

/** The numbers of a list such as "3 25-27". */
export function numbersIn(list: string): number[] {
  return [...list.matchAll(/(\d{1,2})(?:\s*-\s*(\d{1,2}))?/g)].flatMap(([, from, to = from]) => {
    const first = Math.min(Number(from), Number(to));
    return Array.from({ length: Math.abs(Number(to) - Number(from)) + 1 }, (_, index) => first + index);
  });
}

export function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

export function SquaresField({ value, onChange, single }: Props & { single: boolean }): JSX.Element {
  const chosen = numbersIn(value);
  const press = (square: number): void =>
    onChange((single ? [square] : toggled(chosen, square).sort((a, b) => a - b)).join(" "));
  return (
    <Grid flat describe={(square) => ({ label: String(square), pressed: chosen.includes(square) })} onPress={press} />
  );
}
