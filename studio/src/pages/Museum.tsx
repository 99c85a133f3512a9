// The museum's name, logo, type and colours.
import { useEffect, useState } from "react";
import { Step } from "../api";
import { addStep, childrenOf, formOf, Place, setStep, setupPlace, sheetsOf, valueAt } from "../content";
import { Choice, DropZone, Heading, Problems } from "../controls";
import { Fields } from "../Fields";
import { act, save, unsavedValue, upload } from "../saving";
import { aimAt, state } from "../store";
import { t } from "../words";

function themeFile(theme: string): string | undefined {
  return sheetsOf("theme").find((sheet) => sheet.file.toLowerCase().endsWith(`/${theme}.xml`))?.file;
}

function Colour({ theme, name, loaded }: { theme: string; name: string; loaded: string }): JSX.Element {
  const written = (): Place | undefined =>
    childrenOf({ file: themeFile(theme) ?? "", path: [] }, "colour").find((place) => valueAt(place, "name") === name);
  const field = {
    id: `colour ${theme} ${name}`,
    label: t(`colour.${name}`),
    saved: () => {
      const place = written();
      return place ? valueAt(place, "value") : "";
    },
  };
  const steps = (value: string, was: string): Step[] => {
    const file = themeFile(theme);
    const place = written();
    const element = {
      name: "colour",
      attributes: [
        ["name", name],
        ["value", value],
      ] as [string, string][],
    };
    if (place) return [setStep(place, "value", value, was)];
    return [
      file
        ? addStep({ file, path: [] }, element)
        : {
            op: "create",
            file: `themes/${theme}.xml`,
            element: { name: "theme", attributes: [["version", "1"]], children: [element] },
          },
    ];
  };
  const own = unsavedValue<string>(field.id) ?? field.saved();
  return (
    <label className="tick">
      <input
        type="color"
        data-colour={name}
        value={/^#[0-9a-f]{6}$/i.test(own) ? own.toLowerCase() : loaded}
        onChange={({ target: { value } }) => save(field, value, (was) => steps(value.toUpperCase(), was), 200)}
      />
      {field.label}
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
        <button disabled={!file} onClick={() => void act(() => [{ op: "delete", file }])}>
          {t("theme.shipped")}
        </button>
        {theme === "standard" && (
          <button onClick={() => void act(() => [{ op: "light-theme", file: file ?? "themes/standard.xml" }])}>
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

/** A museum's first font is put to use once the check has read its family's name. */
function useFirstFont(): () => void {
  const [awaited, setAwaited] = useState(false);
  const family = Object.values(state().facts.families).flat()[0];
  useEffect(() => {
    if (!awaited || !family) return;
    setAwaited(false);
    if (!valueAt(setupPlace("museum"), "font")) void act(() => [setStep(setupPlace("museum"), "font", family)]);
  }, [awaited, family]);
  return () => setAwaited(true);
}

export function Museum(): JSX.Element {
  useEffect(() => aimAt({ scene: "home" }), []);
  const awaitFont = useFirstFont();
  const form = formOf("exhibit", "museum");
  const addFonts = async (files: File[]): Promise<void> => {
    for (const file of files) await upload("font", file);
    awaitFont();
  };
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
        {state().fonts.map((file) => (
          <div key={file}>
            <div className="row spread">
              <span>{file.replace(/^[^/]*\//, "")}</span>
              <button
                className="small"
                aria-label={`${t("remove")}: ${file}`}
                onClick={() => void act(() => [{ op: "delete", file }])}
              >
                {t("remove")}
              </button>
            </div>
            <Problems problems={state().problems.filter((each) => each.file === file)} />
          </div>
        ))}
        <Fields place={setupPlace("museum")} form={form} only={["font"]} />
      </fieldset>
      <Colours />
    </>
  );
}
