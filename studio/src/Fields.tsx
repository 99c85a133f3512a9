// A form's fields, built from the server's description of the format.
import { useId, useState } from "react";
import { FieldForm, Form } from "./api";
import { numbersIn, PositionField, SquaresField, toggled } from "./Board";
import {
  chosenLanguage,
  defaultLanguage,
  forgetStep,
  freeKey,
  idOf,
  isOn,
  keyStart,
  Place,
  plain,
  problemsAt,
  setStep,
  sheetsOf,
  sheetUsing,
  valueAt,
  wordsOf,
} from "./content";
import { Choice, FileButton, InputProps, LineInput, Problems, Thumb, Tick } from "./controls";
import { save, unsavedValue, upload } from "./saving";
import { now, state } from "./store";
import { TextEditor } from "./TextEditor";
import { fieldName, optionName, t } from "./words";

function PictureInput({ id, label, value, onChange }: InputProps): JSX.Element {
  const own = state().photos.map((file) => file.replace(/^[^/]*\//, ""));
  const drawings = state().facts.art.filter((name) => /^(cards|lessons|choices)\//.test(name));
  const options: [string, string][] = [
    ...own.map((name): [string, string] => [name, name]),
    ...drawings.map((name): [string, string] => [name, t("drawing", { name })]),
  ];
  const choose = async (file: File): Promise<void> => {
    const uploaded = await upload("picture", file);
    if (uploaded) onChange(uploaded.name);
  };
  return (
    <>
      <div className="row">
        {value && <Thumb picture={value} />}
        <Choice id={id} label={label} value={value} options={[["", t("none")], ...options]} onChange={onChange} />
        <FileButton kind="picture" label={t("choose-picture")} onFiles={([file]) => file && void choose(file)} />
      </div>
      <Problems problems={state().problems.filter((each) => value !== "" && each.file.endsWith(`/${value}`))} />
    </>
  );
}

function Ticks<Item>({
  items,
  chosen,
  onChange,
}: {
  items: [Item, string][];
  chosen: Item[];
  onChange: (list: string) => void;
}): JSX.Element {
  return (
    <div className="fields">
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

/** A tie to a lesson that has gone is listed by its id, so that it can be undone. */
function LessonTicks({ value, onChange }: InputProps): JSX.Element {
  const chosen = value.split(/[ ,;]+/).filter(Boolean);
  const names = new Map(sheetsOf("lesson").map((sheet) => [idOf(sheet), wordsOf(sheet.root.attributes.title)]));
  return (
    <Ticks
      items={[...new Set([...names.keys(), ...chosen])].map((id) => [id, names.get(id) ?? id])}
      chosen={chosen}
      onChange={onChange}
    />
  );
}

function Input({ form, field, ...input }: InputProps & { form: Form; field: FieldForm }): JSX.Element {
  const { value, onChange } = input;
  const choice = (options: [string, string][]): JSX.Element => (
    <Choice {...input} value={value || field.usual} options={options} />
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
      if (field.options.length === 0) return <LineInput {...input} />;
      return choice(
        [...(field.required || field.usual ? [] : [""]), ...field.options].map((option) => [
          option,
          option ? optionName(field.type, option) : t("any"),
        ]),
      );
  }
}

interface FieldProps {
  place: Place;
  form: Form;
  field: FieldForm;
  /** Shown while the field has no value of its own. */
  inherited?: string;
}

/** An attribute that names a text. The curator sees the words, and a key is made up for them if there is none. */
function TextField({ place, form, field }: FieldProps): JSX.Element {
  const newKey = (): string =>
    freeKey(
      `${keyStart(place.file)}.${place.path.length > 0 ? `${form.name}-${(place.path[0] ?? 0) + 1}.` : ""}${field.name}`,
    );
  const [spare, setSpare] = useState(newKey);
  const named = valueAt(place, field.name);
  // After a swap, another element has the key that this one made up.
  if (!named && sheetUsing(spare)) setSpare(newKey());
  const key = named || spare;
  const label = fieldName(form.name, field.name);
  const source = now().rows.get(key)?.texts[defaultLanguage().tag]?.forms.other;
  // A text begins in the default language, from which the others are translated.
  const language = source === undefined ? defaultLanguage() : chosenLanguage();
  const isSource = language.tag === defaultLanguage().tag;
  const alongWith = () => (key === valueAt(place, field.name) ? [] : [setStep(place, field.name, key)]);
  const drop = () => (valueAt(place, field.name) ? [setStep(place, field.name, ""), forgetStep([key])] : []);
  return (
    <div className="field wide" data-field={`${form.name}.${field.name}`}>
      <span className="name">
        {label} {language.tag !== chosenLanguage().tag && <span className="quiet">({language.name})</span>}
      </span>
      {!isSource && (
        <span className="quiet" dir="auto">
          {plain(source ?? "")}
        </span>
      )}
      <TextEditor
        label={label}
        textKey={key}
        language={language}
        alongWith={alongWith}
        whenEmptied={isSource && !field.required ? drop : undefined}
      />
      {named && source === undefined ? (
        <p className="problem error">{t("words-needed")}</p>
      ) : (
        <Problems problems={problemsAt(place, field.name)} element={form.name} />
      )}
    </div>
  );
}

const wide = ["picture", "position", "square", "squares", "houses", "lessons"];

function Field({ place, form, field, inherited = "" }: FieldProps): JSX.Element {
  const id = useId();
  const label = fieldName(form.name, field.name);
  const saving = {
    id: `${place.file} ${place.absent?.name ?? String(place.path)} ${field.name}`,
    label,
    saved: () => valueAt(place, field.name),
  };
  const value = (unsavedValue<string>(saving.id) ?? saving.saved()) || inherited;
  const change = (changed: string, delay = 0): void =>
    save(saving, changed, (was) => [setStep(place, field.name, changed, was)], delay);
  const problems = problemsAt(place, field.name);
  return (
    <div
      className={wide.includes(field.type) || field.name === "link" ? "field wide" : "field"}
      role="group"
      aria-label={label}
      data-field={`${form.name}.${field.name}`}
    >
      {field.type === "flag" ? (
        <Tick label={label} checked={isOn(value || field.usual)} onChange={(on) => change(on ? "yes" : "no")} />
      ) : (
        <>
          <label htmlFor={id}>{label}</label>
          <Input
            form={form}
            field={field}
            id={id}
            label={label}
            value={value}
            invalid={problems.length > 0}
            onChange={change}
          />
        </>
      )}
      <Problems problems={problems} element={form.name} />
    </div>
  );
}

interface FieldsProps {
  place: Place;
  form: Form;
  /** The fields to show, in this order; or else all but those in `except`. */
  only?: string[];
  except?: string[];
  inherited?: Record<string, string>;
}

export function Fields({ place, form, only, except = [], inherited = {} }: FieldsProps): JSX.Element {
  const fields = only
    ? only.flatMap((name) => form.fields.filter((field) => field.name === name))
    : form.fields.filter((field) => !except.includes(field.name));
  return (
    <div className="fields">
      {fields.map((field) => {
        const Kind = field.type === "text-key" ? TextField : Field;
        return (
          <Kind
            key={`${place.file} ${field.name}`}
            place={place}
            form={form}
            field={field}
            inherited={inherited[field.name]}
          />
        );
      })}
    </div>
  );
}
