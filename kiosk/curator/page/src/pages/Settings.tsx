// Everything in exhibit.xml but the museum's own look.
import { useEffect } from "react";
import { act } from "../actions";
import { Form, NewTree } from "../api";
import { Children } from "../Children";
import { childrenOf, chosenLanguage, formOf, Place, problemsAt, setupPlace, valueAt, wordsOf } from "../content";
import { Heading, Problems } from "../controls";
import { Fields } from "../Fields";
import { follow, goToField } from "../route";
import { addStep, freeKey } from "../steps";
import { aimAt } from "../store";
import { attributeId } from "../targets";
import { TextEditor } from "../TextEditor";
import { fieldName, t } from "../words";

function newMember(list: Place, name: string): NewTree {
  const members = childrenOf(list, name);
  const made = (attributes: Record<string, string>): NewTree => ({ name, attributes: Object.entries(attributes) });
  if (name === "key") return made({ name: `F${members.length + 1}`, role: "select" });
  if (name === "open") return made({ days: "tue-sun", from: "10:00", to: "18:00" });
  const copied = (field: string): string => (members[0] ? valueAt(members[0], field) : "");
  const id = freeKey("format.own").replace("format.", "");
  return made({ id, start: copied("start"), minutes: copied("minutes"), picture: copied("picture") });
}

function add(list: Place, name: string): Promise<void> {
  return follow(
    act(`add ${name}`, () => [addStep(list, newMember(list, name))]),
    () => goToField(childrenOf(list, name).at(-1) ?? list),
  );
}

function Format({ place, form }: { place: Place; form: Form }): JSX.Element {
  const key = `format.${valueAt(place, "id")}`;
  const language = chosenLanguage();
  const label = fieldName("format", "name");
  return (
    <>
      <div className="field" data-field="format.name" data-id={attributeId(place, "id")}>
        <span className="name">
          {label} <span className="quiet">({language.name})</span>
        </span>
        <TextEditor key={language.tag} label={label} textKey={key} language={language} needed={!wordsOf(key)} />
      </div>
      <Fields place={place} form={form} except={["id"]} />
    </>
  );
}

export function Settings(): JSX.Element {
  useEffect(() => aimAt({ scene: "setup" }), []);
  return (
    <>
      <Heading title={t("page.settings")} line={t("settings-help")} />
      {formOf("exhibit")
        .children.filter((form) => form.name !== "museum")
        .map((form) => {
          const place = setupPlace(form.name);
          return (
            <fieldset
              key={form.name}
              className="stack"
              data-id={attributeId(place, "")}
              onFocus={() =>
                aimAt({ scene: form.name === "take-home" ? "result" : form.name === "language" ? "home" : "setup" })
              }
            >
              <legend>{t(`element.${form.name}`)}</legend>
              {form.children.length > 0 ? (
                <p className="quiet">{t(`help.${form.name}`)}</p>
              ) : (
                <Fields place={place} form={form} />
              )}
              {form.children.map((child) => (
                <Children
                  key={child.name}
                  parent={place}
                  form={child}
                  onAdd={() => void add(place, child.name)}
                  show={child.name === "format" ? (each) => <Format place={each} form={child} /> : undefined}
                />
              ))}
              <Problems problems={problemsAt(place, "")} />
            </fieldset>
          );
        })}
    </>
  );
}
