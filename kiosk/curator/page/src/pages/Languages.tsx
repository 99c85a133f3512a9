// The languages, and the exchange of files with translators.
import { useEffect, useState } from "react";
import { act, linesOf, upload } from "../actions";
import { Language, Sheet } from "../api";
import { defaultLanguage, formOf, idOf, rootOf, sheetNamed, sheetsOf } from "../content";
import { Choice, FileButton, Heading } from "../controls";
import { Fields } from "../Fields";
import { startJob } from "../jobs";
import { address, follow, go } from "../route";
import { OpenSheet, Shelf } from "../Shelf";
import { aimAt, announce, now, state, update } from "../store";
import { needsReview, needsTranslating } from "../TextEditor";
import { t } from "../words";

const commonTags =
  "ar bg bn ca cs cy da de el en es et eu fa fi fr ga gl he hi hr hu id it ja ko lt lv ms nb nl pl pt ro ru sk sl sr sv sw ta th tr uk ur vi zh-Hans zh-Hant".split(
    " ",
  );

function counts(language: Language): { missing: number; stale: number } {
  const rows = [...now().rows.values()];
  return {
    missing: rows.filter((row) => needsTranslating(row.key, language)).length,
    stale: rows.filter((row) => needsReview(row.key, language)).length,
  };
}

function TakeTranslation(): JSX.Element {
  const take = async (file: File): Promise<void> => {
    const taken = await upload("xliff", file);
    if (taken)
      announce({
        good: true,
        text: t("translation-taken", { name: file.name, changed: taken.changed, missing: taken.missing }),
        lines: linesOf(taken),
        stays: true,
      });
  };
  return <FileButton kind="xliff" label={t("take-xliff")} onFiles={([file]) => file && void take(file)} />;
}

function OneLanguage({ sheet, language }: { sheet: Sheet; language: Language }): JSX.Element {
  const { tag } = language;
  // The preview shows this language for as long as the page is open. Only a way that leads on to its texts keeps it.
  useEffect(() => {
    const before = now().language;
    update({ language: tag, aim: { scene: "home" } });
    return () => {
      const leadsOn = now().wanted !== undefined || location.hash.startsWith(address("texts", "", ""));
      if (!leadsOn && now().language === tag) update({ language: before });
    };
  }, [tag]);
  const hasTranslations = [...now().rows.values()].some(({ original }) => original !== "" && original !== tag);
  const { missing, stale } = counts(language);
  return (
    <OpenSheet sheet={sheet}>
      <Fields place={rootOf(sheet)} form={formOf("language")} except={["tag", "order"]} />
      <fieldset className="stack">
        <legend>{t("translate-here")}</legend>
        <div className="row">
          <button
            className={missing > 0 ? "gold" : ""}
            disabled={missing === 0}
            onClick={() => go("texts", "", "missing")}
          >
            {t("count-missing", { count: missing })}
          </button>
          <button disabled={stale === 0} onClick={() => go("texts", "", "stale")}>
            {t("count-stale", { count: stale })}
          </button>
        </div>
      </fieldset>
      {(tag !== defaultLanguage().tag || hasTranslations) && (
        <fieldset className="stack">
          <legend>{t("translator")}</legend>
          <p className="quiet">{t("translator-help")}</p>
          <div className="row">
            <button onClick={() => startJob({ kind: "xliff", language: tag })}>{t("get-xliff")}</button>
            <TakeTranslation />
          </div>
        </fieldset>
      )}
    </OpenSheet>
  );
}

function AddLanguage(): JSX.Element {
  const [chosen, setChosen] = useState("");
  const [typed, setTyped] = useState("");
  const names = new Intl.DisplayNames(now().spanish ? "es" : "en", { type: "language" });
  const offered = commonTags
    .filter((tag) => !state().languages.some((language) => language.tag === tag))
    .map((tag): [string, string] => [tag, names.of(tag) ?? tag]);
  const tag = chosen === "other" ? typed.trim() : chosen;
  const add = (): Promise<void> =>
    follow(
      act(`add language ${tag}`, () => [{ op: "language", tag }]),
      () =>
        go(
          "languages",
          sheetsOf("language")
            .map(idOf)
            .find((each) => each.toLowerCase() === tag.toLowerCase()) ?? "",
        ),
    );
  return (
    <div className="row">
      <Choice
        label={t("new-language")}
        value={chosen}
        options={[
          ["", t("new-language")],
          ...offered.sort((a, b) => a[1].localeCompare(b[1])),
          ["other", t("other-language")],
        ]}
        onChange={setChosen}
      />
      {chosen === "other" && (
        <input
          type="text"
          aria-label={t("tag")}
          placeholder={t("tag")}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      <button className="gold" disabled={!tag} onClick={() => void add()}>
        {t("add.language")}
      </button>
      <TakeTranslation />
    </div>
  );
}

export function Languages({ open }: { open?: string }): JSX.Element {
  const languageOf = (sheet: Sheet): Language | undefined => state().languages.find((each) => each.file === sheet.file);
  const sheet = sheetNamed("language", open);
  const language = sheet && languageOf(sheet);
  const listing = !language;
  useEffect(() => void (listing && aimAt({ scene: "language" })), [listing]);
  if (sheet && language) return <OneLanguage key={sheet.file} sheet={sheet} language={language} />;
  return (
    <>
      <Heading title={t("page.languages")} line={t("languages-help")} />
      <AddLanguage />
      <Shelf kind="language" canRemove={(each) => each.file !== defaultLanguage().file} />
    </>
  );
}
