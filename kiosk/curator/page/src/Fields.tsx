// A form's fields, built from the server's description of the format.
import { useId, useState } from "react";
import { FieldForm, Form } from "./api";
import { chosenLanguage, idOfPlace, isOn, languageTagged, ownerOf, Place, problemsAt, valueAt } from "./content";
import { Problems, Tick } from "./controls";
import { Input, isWide } from "./inputs";
import { nameOfUse } from "./names";
import { lacksWords } from "./problems";
import { aimFor } from "./route";
import { useField } from "./saving";
import { freeKey, keyStart } from "./steps";
import { aimAt, now } from "./store";
import { attributeId } from "./targets";
import { TextEditor } from "./TextEditor";
import { plain } from "./wording";
import { fieldName, find } from "./words";

interface FieldProps {
  place: Place;
  form: Form;
  field: FieldForm;
  /** Shown while the field has no value of its own. */
  inherited?: string;
}

/** The same for a field however often the page is loaded, and never another field's. */
function newKey({ place, field }: FieldProps): string {
  const [link] = place.trail;
  const start = link
    ? (link.anchor ?? `${keyStart(place.file)}.${link.name}-${(link.index ?? 0) + 1}`)
    : keyStart(place.file);
  const key = `${start}.${field.name}`;
  // An emptied text has left its translations under its key.
  return ownerOf(key) || now().rows.get(key)?.texts[chosenLanguage().tag] ? freeKey(key) : key;
}

/** An attribute that names a text. The curator sees the words, and a key is made up for them if there is none. */
function TextField(props: FieldProps): JSX.Element {
  const { place, form, field } = props;
  const named = valueAt(place, field.name);
  // The key outlasts an emptying, since typing may have begun again by the time that is saved.
  const [lastKey, setLastKey] = useState(() => named || newKey(props));
  const key = named || (ownerOf(lastKey) ? newKey(props) : lastKey);
  if (key !== lastKey) setLastKey(key);
  const label = fieldName(form.name, field.name);
  const language = chosenLanguage();
  const row = now().rows.get(key);
  const original = row?.original === language.tag ? undefined : languageTagged(row?.original);
  const source = original && row?.texts[original.tag]?.forms.other;
  const hasWords = Object.keys(row?.texts ?? {}).length > 0;
  const owner = { place, attribute: field.name, optional: !field.required };
  return (
    <div
      className="field wide"
      data-field={`${form.name}.${field.name}`}
      data-id={attributeId(place, field.name)}
      onFocus={() => aimAt(aimFor(key, owner))}
    >
      <span className="name">
        {label} <span className="quiet">({language.name})</span>
      </span>
      {source && (
        <span className="quiet">
          {original.name}: <bdi lang={original.tag}>{plain(source)}</bdi>
        </span>
      )}
      <TextEditor
        key={language.tag}
        label={label}
        textKey={key}
        language={language}
        owner={owner}
        prompt={find(`prompt.${form.name}.${field.name}`)}
        needed={named !== "" && !hasWords}
      />
      <Problems problems={problemsAt(place, field.name).filter((problem) => !lacksWords(problem))} />
    </div>
  );
}

function Field({ place, form, field, inherited = "" }: FieldProps): JSX.Element {
  const inputId = useId();
  const { name } = field;
  const label = fieldName(form.name, name);
  const { id, values, change, typing } = useField(
    { kind: "attributes", place, names: [name] },
    nameOfUse({ place, attribute: name }),
  );
  const value = values[name] || inherited;
  const problems = problemsAt(place, name);
  return (
    <div
      className={isWide(form, field) ? "field wide" : "field"}
      role="group"
      aria-label={label}
      data-field={`${form.name}.${name}`}
      data-id={id}
    >
      {field.type === "flag" ? (
        <Tick
          label={label}
          checked={isOn(value || field.usual)}
          onChange={(on) => change({ [name]: on ? "yes" : "no" })}
        />
      ) : (
        <>
          <label htmlFor={inputId}>{label}</label>
          <Input
            form={form}
            field={field}
            id={inputId}
            label={label}
            value={value}
            invalid={problems.length > 0}
            typing={typing}
            onChange={(changed, delay) => change({ [name]: changed }, delay)}
          />
        </>
      )}
      <Problems problems={problems} />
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
            key={`${idOfPlace(place)} ${field.name} ${Kind === TextField ? chosenLanguage().tag : ""}`}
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
