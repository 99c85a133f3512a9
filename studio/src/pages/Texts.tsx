// Every text, with the languages side by side.
import { Fragment, useMemo, useState } from "react";
import { Language, Row } from "../api";
import { toggled } from "../Board";
import { childUsing, chosenLanguage, defaultLanguage, idOf, plain, sheetUsing } from "../content";
import { Choice, Heading, Tick } from "../controls";
import { Aim, aimAt, now, state, update } from "../store";
import { needsTranslating, TextEditor } from "../TextEditor";
import { t } from "../words";

const pageLength = 25;

/** Without case or accents. */
function folded(text: string): string {
  return plain(text)
    .normalize("NFD")
    .replace(/\p{M}|\u00AD/gu, "")
    .toLowerCase();
}

function aimFor(key: string): Aim {
  const sheet = sheetUsing(key);
  const child = sheet ? childUsing(sheet, key) : -1;
  if (sheet?.root.name === "lesson") return { lesson: idOf(sheet), step: Math.max(child, 0) };
  const hotspot = sheet?.root.children.slice(0, child + 1).filter((each) => each.name === "hotspot").length;
  return sheet?.root.name === "card"
    ? { scene: `card:${idOf(sheet)}${hotspot ? `:hotspot:${hotspot}` : ""}` }
    : { key };
}

function matching(sought: string, filter: string, languages: Language[]): string[] {
  const words = folded(sought.trim());
  const holds = (row: Row): boolean =>
    row.key.includes(words) ||
    Object.values(row.texts).some((text) =>
      Object.values(text?.forms ?? {}).some((form) => folded(form).includes(words)),
    );
  const passes = (row: Row): boolean =>
    filter === "all" ||
    languages.some((language) =>
      filter === "stale" ? row.texts[language.tag]?.stale : needsTranslating(row.key, language),
    );
  const rows = [...now().rows.values()].filter((row) => passes(row) && (words === "" || holds(row)));
  return rows
    .sort((a, b) => Number(b.key === sought) - Number(a.key === sought) || a.place - b.place)
    .map((row) => row.key);
}

export function Texts({ open = "", only = "all" }: { open?: string; only?: string }): JSX.Element {
  const [sought, setSought] = useState(open);
  const [filter, setFilter] = useState(only);
  const [shown, setShown] = useState(pageLength);
  const second = chosenLanguage().tag !== defaultLanguage().tag ? chosenLanguage().tag : state().languages[1]?.tag;
  const [tags, setTags] = useState([defaultLanguage().tag, second ?? ""]);
  const all = state().languages;
  const languages = all.filter((language) => tags.includes(language.tag));
  // A row stays while it is being edited, even once it no longer matches.
  const keys = useMemo(
    () =>
      matching(
        sought,
        filter,
        state().languages.filter((language) => tags.includes(language.tag)),
      ),
    [sought, filter, tags],
  );
  const focus = (key: string, language: string): void => {
    update({ language });
    aimAt(aimFor(key));
  };
  return (
    <>
      <Heading title={t("page.texts")} line={t("texts-help")} />
      <div className="row">
        <input
          type="search"
          size={34}
          aria-label={t("search")}
          placeholder={t("search")}
          value={sought}
          onChange={(event) => setSought(event.target.value)}
        />
        <Choice
          label={t("show")}
          value={filter}
          options={["all", "missing", "stale"].map((name) => [name, t(`filter.${name}`)])}
          onChange={setFilter}
        />
        <span className="quiet" role="status">
          {t("found", { count: keys.length })}
        </span>
      </div>
      <div className="row" role="group" aria-label={t("page.languages")}>
        {all.map(({ tag, name }) => (
          <Tick key={tag} label={name} checked={tags.includes(tag)} onChange={() => setTags(toggled(tags, tag))} />
        ))}
      </div>
      <table>
        <thead>
          <tr>
            {languages.map(({ tag, name }) => (
              <th key={tag} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {keys.slice(0, shown).map((key) => (
            <Fragment key={key}>
              <tr>
                <th colSpan={languages.length} className="quiet">
                  {key}
                </th>
              </tr>
              <tr>
                {languages.map((language) => (
                  <td key={language.tag} onFocus={() => focus(key, language.tag)}>
                    <TextEditor label={key} textKey={key} language={language} />
                  </td>
                ))}
              </tr>
            </Fragment>
          ))}
        </tbody>
      </table>
      {keys.length > shown && (
        <div>
          <button onClick={() => setShown(shown + pageLength)}>{t("show-more")}</button>
        </div>
      )}
    </>
  );
}
