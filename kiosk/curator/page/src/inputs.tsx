// The control for each type of attribute.
import { useState } from "react";
import { upload } from "./actions";
import { FieldForm, Form } from "./api";
import { numbersIn, PositionField, SquaresField, toggled } from "./Board";
import { fileName, idOf, photoNamed, sheetsOf, wordsOf } from "./content";
import { Choice, FileButton, InputProps, LineInput, Problems, Thumb, Tick } from "./controls";
import { titleOf, valueName } from "./names";
import { state } from "./store";
import { optionName, t } from "./words";

function PictureInput({ label, value, onChange }: InputProps): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const drawings = state().facts.art.filter((name) => /^(cards|lessons|choices|pieces\/house)[/-]/.test(name));
  const pictures = [
    ...state().photos.map((file) => [fileName(file), fileName(file)] as const),
    ...drawings.map((name, index) => [name, t("drawing", { number: index + 1 })] as const),
  ];
  const choose = (picture: string): void => {
    setChoosing(false);
    onChange(picture);
  };
  const take = async (file: File): Promise<void> => {
    const uploaded = await upload("picture", file);
    if (uploaded) choose(uploaded.name);
  };
  return (
    <>
      <div className="row" onDrop={({ dataTransfer: { files } }) => files[0] && void take(files[0])}>
        {value ? <Thumb picture={value} /> : <span className="thumb" />}
        <FileButton kind="picture" label={t("choose-picture")} onFiles={([file]) => file && void take(file)} />
        <button aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
          {t("pick-picture")}
        </button>
        <button disabled={!value} onClick={() => choose("")}>
          {t("no-picture")}
        </button>
        <bdi className="quiet">{valueName("card", "picture", value)}</bdi>
      </div>
      {choosing && (
        <div className="row gallery" role="group" aria-label={label}>
          {pictures.map(([picture, name]) => (
            <button
              key={picture}
              title={name}
              aria-label={name}
              aria-pressed={picture === value}
              onClick={() => choose(picture)}
            >
              <Thumb picture={picture} />
            </button>
          ))}
        </div>
      )}
      <Problems problems={state().problems.filter((each) => each.file === photoNamed(value))} />
    </>
  );
}

interface TicksProps<Item> {
  items: [Item, string][];
  chosen: Item[];
  onChange: (list: string) => void;
  look?: string;
}

function Ticks<Item>({ items, chosen, onChange, look = "fields" }: TicksProps<Item>): JSX.Element {
  return (
    <div className={look}>
      {items.map(([item, name]) => (
        <Tick
          key={String(item)}
          label={name}
          checked={chosen.includes(item)}
          onChange={() => onChange(toggled(chosen, item).join(" "))}
        />
      ))}
    </div>
  );
}

/** A tie to a lesson that has gone is listed too, so that it can be undone. */
function LessonTicks({ value, onChange }: InputProps): JSX.Element {
  const chosen = value.split(/[ ,;]+/).filter(Boolean);
  const names = new Map(sheetsOf("lesson").map((sheet) => [idOf(sheet), titleOf(sheet)]));
  return (
    <Ticks
      items={[...new Set([...names.keys(), ...chosen])].map((id) => [id, names.get(id) ?? t("lesson-gone")])}
      chosen={chosen}
      onChange={onChange}
    />
  );
}

const week = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** Days that a file spells in some looser way are shown as they are written. */
function DayTicks(input: InputProps): JSX.Element {
  const spans = (input.value || "mon-sun")
    .split(/[ ,]+/)
    .map((span) => span.split("-").map((day) => week.indexOf(day)));
  const [isLoose] = useState(spans.flat().includes(-1));
  if (isLoose) return <LineInput {...input} />;
  const isOpen = (day: number): boolean =>
    spans.some(([from = 0, to = from]) => (day - from + 7) % 7 <= (to - from + 7) % 7);
  return (
    <Ticks
      look="row"
      items={week.map((day) => [day, optionName("day", day)])}
      chosen={week.filter((_, day) => isOpen(day))}
      onChange={(days) => days && input.onChange(week.filter((day) => days.includes(day)).join(" "))}
    />
  );
}

export function isWide(form: Form, { type, name }: FieldForm): boolean {
  return (
    ["picture", "position", "square", "squares", "houses", "lessons"].includes(type) ||
    ["link", "days"].includes(name) ||
    (form.name === "museum" && name === "name")
  );
}

export function Input({ form, field, ...input }: InputProps & { form: Form; field: FieldForm }): JSX.Element {
  const { id, label, value, onChange } = input;
  const choice = (options: [string, string][]): JSX.Element => (
    <Choice id={id} label={label} value={value || field.usual} options={options} onChange={onChange} />
  );
  switch (field.type) {
    case "picture":
      return <PictureInput {...input} />;
    case "font":
      return choice([
        ["", t("usual-font")],
        ...[...new Set(Object.values(state().facts.families).flat())].map((family): [string, string] => [
          family,
          family,
        ]),
      ]);
    case "xs:language":
      return choice(state().languages.map((language) => [language.tag, language.name]));
    case "position":
      return <PositionField value={value} onChange={onChange} turns={form.name !== "puzzle"} />;
    case "square":
    case "squares":
      return <SquaresField value={value} onChange={onChange} single={field.type === "square"} />;
    case "houses":
      return (
        <Ticks
          items={state().board.houses.map((house) => [house, wordsOf(`house.${house}.name`)])}
          chosen={numbersIn(value)}
          onChange={onChange}
        />
      );
    case "lessons":
      return <LessonTicks {...input} />;
    default:
      if (field.name === "days") return <DayTicks {...input} />;
      if (field.options.length === 0) return <LineInput {...input} />;
      return choice(
        [...(field.required || field.usual ? [] : [""]), ...field.options].map((option) => [
          option,
          option ? optionName(field.type, option) : t("any"),
        ]),
      );
  }
}
