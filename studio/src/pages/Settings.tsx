// Everything in exhibit.xml but the museum's own look.
import { useEffect } from "react";
import { Form, Step } from "../api";
import { Children } from "../Children";
import {
  addStep,
  childrenOf,
  chosenLanguage,
  formOf,
  freeKey,
  newTextStep,
  Place,
  problemsAt,
  valueAt,
  setupPlace,
} from "../content";
import { Heading, Problems } from "../controls";
import { Fields } from "../Fields";
import { aimAt } from "../store";
import { TextEditor } from "../TextEditor";
import { fieldName, t } from "../words";

function addSteps(list: Place, name: string): Step[] {
  if (name === "key")
    return [
      addStep(list, {
        name,
        attributes: [
          ["name", `F${childrenOf(list, name).length + 1}`],
          ["role", "select"],
        ],
      }),
    ];
  if (name === "open")
    return [
      addStep(list, {
        name,
        attributes: [
          ["days", "tue-sun"],
          ["from", "10:00"],
          ["to", "18:00"],
        ],
      }),
    ];
  const key = freeKey("format.own");
  const model = childrenOf(list, name)[0];
  const copied = ["start", "minutes", "picture"].map((field): [string, string] => [
    field,
    model ? valueAt(model, field) : "",
  ]);
  return [
    newTextStep(key, t("new.format")),
    addStep(list, { name, attributes: [["id", key.replace("format.", "")], ...copied] }),
  ];
}

function Format({ place, form }: { place: Place; form: Form }): JSX.Element {
  return (
    <>
      <TextEditor
        label={fieldName("format", "name")}
        textKey={`format.${valueAt(place, "id")}`}
        language={chosenLanguage()}
      />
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
                  add={() => addSteps(place, child.name)}
                  show={child.name === "format" ? (each) => <Format place={each} form={child} /> : undefined}
                />
              ))}
              <Problems problems={problemsAt(place, "")} element={form.name} />
            </fieldset>
          );
        })}
    </>
  );
}
