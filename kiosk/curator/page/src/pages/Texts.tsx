// Every text, with the languages side by side.
import { useEffect, useMemo, useState } from "react";
import { Language, Row } from "../api";
import { toggled } from "../Board";
import { chosenLanguage, defaultLanguage } from "../content";
import { Choice, Heading, Tick } from "../controls";
import { nameOfText } from "../names";
import { address, aimFor } from "../route";
import { search } from "../search";
import { aimAt, now, state } from "../store";
import { needsReview, needsTranslating, TextEditor } from "../TextEditor";
import { t } from "../words";

const pageLength = 25;

function matching(sought: string, filter: string, tags: string[]): string[] {
  const languages = state().languages.filter((language) => tags.includes(language.tag));
  const passes = ({ key }: Row): boolean =>
    filter === "all" ||
    languages.some((language) => (filter === "stale" ? needsReview : needsTranslating)(key, language));
  const rows = [...now().rows.values()].filter(passes).sort((a, b) => a.place - b.place);
  return (sought.trim() ? search(rows, sought) : rows).map((row) => row.key);
}

function OneText({
  textKey: key,
  tags,
  showsKey,
}: {
  textKey: string;
  tags: string[];
  showsKey: boolean;
}): JSX.Element {
  // The language that it was written in is always there to translate from.
  const [original] = useState(now().rows.get(key)?.original);
  const isShown = ({ tag }: Language): boolean => tags.includes(tag) || tag === original;
  const name = nameOfText(key);
  return (
    <section className="one-text" aria-label={name} onFocus={() => aimAt(aimFor(key))}>
      <h3>
        {name} {showsKey && <code>{key}</code>}
      </h3>
      <div className="side-by-side">
        {state()
          .languages.filter(isShown)
          .map((language) => (
            <div key={language.tag}>
              <span className="quiet">{language.name}</span>
              <TextEditor label={name} textKey={key} language={language} />
            </div>
          ))}
      </div>
    </section>
  );
}

/** `open` is the key of one text to show by itself, until something is sought. */
export function Texts({ open = "", only = "all" }: { open?: string; only?: string }): JSX.Element {
  const [sought, setSought] = useState("");
  const [filter, setFilter] = useState(only);
  const [shown, setShown] = useState(pageLength);
  const [showsKeys, setShowsKeys] = useState(false);
  const chosen = chosenLanguage().tag;
  const first = defaultLanguage().tag;
  const [tags, setTags] = useState([first, chosen !== first ? chosen : (state().languages[1]?.tag ?? first)]);
  const [lastChosen, setLastChosen] = useState(chosen);
  if (chosen !== lastChosen) {
    setLastChosen(chosen);
    if (now().wanted && !tags.includes(chosen)) setTags([...tags, chosen]);
  }
  useEffect(() => aimAt(open ? aimFor(open) : { scene: "home" }), [open]);
  const isAlone = open !== "" && sought === "" && filter === "all";
  // A row stays while it is being edited, even once it no longer matches.
  const keys = useMemo(
    () => (isAlone ? [open] : matching(sought, filter, tags)),
    [isAlone, open, sought, filter, tags],
  );
  return (
    <>
      <Heading title={t("page.texts")} line={t("texts-help")}>
        {open && <a href={address("texts")}>← {t("filter.all")}</a>}
      </Heading>
      <div className="row">
        <input
          type="search"
          size={30}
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
        <Tick label={t("show-keys")} checked={showsKeys} onChange={setShowsKeys} />
        <span className="quiet" role="status">
          {t("found", { count: keys.length })}
        </span>
      </div>
      <div className="row" role="group" aria-label={t("page.languages")}>
        {state().languages.map(({ tag, name }) => (
          <Tick
            key={tag}
            label={name}
            checked={tags.includes(tag)}
            onChange={() => setTags(toggled([...new Set(tags)], tag))}
          />
        ))}
      </div>
      {keys.slice(0, shown).map((key) => (
        <OneText key={key} textKey={key} tags={tags} showsKey={showsKeys} />
      ))}
      {keys.length > shown && (
        <div>
          <button onClick={() => setShown(shown + pageLength)}>{t("show-more")}</button>
        </div>
      )}
    </>
  );
}
