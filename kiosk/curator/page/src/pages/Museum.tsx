// The museum's name, logo, type and colours.
import { useEffect, useState } from "react";
import { act, upload } from "../actions";
import { formOf, setupPlace, valueAt } from "../content";
import { Choice, DropZone, Heading, Problems } from "../controls";
import { Fields } from "../Fields";
import { useField } from "../saving";
import { setStep } from "../steps";
import { aimAt, state } from "../store";
import { themeFile } from "../targets";
import { t } from "../words";
import { Fonts } from "./Files";

function Colour({ theme, name, loaded }: { theme: string; name: string; loaded: string }): JSX.Element {
  const label = t(`colour.${name}`);
  const { values, change } = useField({ kind: "colour", theme, name }, label);
  const own = values.value ?? "";
  return (
    <label className="tick">
      <input
        type="color"
        data-colour={name}
        value={/^#[0-9a-f]{6}$/i.test(own) ? own.toLowerCase() : loaded}
        onChange={({ target }) => change({ value: target.value.toUpperCase() }, 200)}
      />
      {label}
    </label>
  );
}

const mainColours = ["sky", "night", "lapis", "gold", "ivory", "text", "heading", "name", "ebony"];

function Colours(): JSX.Element {
  const [theme, setTheme] = useState("standard");
  const colours = state().facts.colours[theme] ?? {};
  const file = themeFile(theme);
  const swatches = (names: string[]): JSX.Element => (
    <div className="fields colours">
      {names.map((name) => (
        <Colour key={name} theme={theme} name={name} loaded={colours[name] ?? "#000000"} />
      ))}
    </div>
  );
  return (
    <fieldset className="stack">
      <legend>{t("colours")}</legend>
      <div className="row">
        <Choice
          label={t("colours")}
          value={theme}
          options={[
            ["standard", t("theme.standard")],
            ["high-contrast", t("aid.contrast")],
          ]}
          onChange={setTheme}
        />
        <button disabled={!file} onClick={() => void act("shipped theme", () => [{ op: "delete", file }])}>
          {t("theme.shipped")}
        </button>
        {theme === "standard" && (
          <button
            onClick={() => void act("light theme", () => [{ op: "light-theme", file: file ?? "themes/standard.xml" }])}
          >
            {t("theme.light")}
          </button>
        )}
      </div>
      <Problems problems={state().problems.filter((each) => each.file === file)} />
      {swatches(mainColours)}
      <details>
        <summary>{t("more")}</summary>
        {swatches(Object.keys(colours).filter((name) => !mainColours.includes(name)))}
      </details>
    </fieldset>
  );
}

/** A museum's first font is put to use. */
async function addFonts(files: File[]): Promise<void> {
  const families: string[] = [];
  for (const file of files) families.push(...((await upload("font", file))?.families ?? []));
  const [family] = families;
  if (family && !valueAt(setupPlace("museum"), "font"))
    await act("use font", () => [setStep(setupPlace("museum"), "font", family)]);
}

export function Museum(): JSX.Element {
  useEffect(() => aimAt({ scene: "home" }), []);
  const form = formOf("exhibit", "museum");
  return (
    <>
      <Heading title={t("page.museum")} line={t("museum-help")} />
      <section className="panel" aria-label={t("page.museum")}>
        <Fields place={setupPlace("museum")} form={form} except={["font"]} />
      </section>
      <fieldset className="stack">
        <legend>{t("type")}</legend>
        <DropZone kind="font" label={t("choose-fonts")} onFiles={(files) => void addFonts(files)}>
          {t("drop-fonts")}
        </DropZone>
        <Fonts />
        <Fields place={setupPlace("museum")} form={form} only={["font"]} />
      </fieldset>
      <Colours />
    </>
  );
}
