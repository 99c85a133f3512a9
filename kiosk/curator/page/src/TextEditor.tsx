// One text in one language: its words, what has outlived them, and its sound.
import { ReactNode, useState } from "react";
import { act, tellOf, upload } from "./actions";
import { Derived, Language, query } from "./api";
import { hasNamesake } from "./chapters";
import { ownerOf } from "./content";
import { FileButton, LineInput, Problems } from "./controls";
import { nameOfText, nameOfUse } from "./names";
import { isStaleMark } from "./problems";
import { RichText } from "./RichText";
import { flush, useField } from "./saving";
import { now, state, update } from "./store";
import { TextOwner, Values } from "./targets";
import { t } from "./words";

export function needsTranslating(key: string, language: Language): boolean {
  const texts = now().rows.get(key)?.texts ?? {};
  // The staff screen is in English and Spanish only.
  return (
    Object.keys(texts).length > 0 &&
    !texts[language.tag] &&
    (!key.startsWith("staff.") || /^(en|es)\b/.test(language.tag))
  );
}

export function needsReview(key: string, language: Language): boolean {
  return Object.values(now().rows.get(key)?.texts[language.tag]?.stale ?? {}).includes(true);
}

/** Titles, buttons and the lines of a label are laid out as one run of words. */
function takesParagraphs(key: string, attribute = ownerOf(key)?.attribute): boolean {
  return attribute
    ? ["text", "caption", "description", "after-throw", "success", "retry"].includes(attribute)
    : /^(house|rule|print|school)\./.test(key) && !/\.(name|title)$/.test(key);
}

interface Props {
  label: string;
  textKey: string;
  language: Language;
  owner?: TextOwner;
  prompt?: string;
  /** It must have words, and has none in any language. */
  needed?: boolean;
}

function SpokenForm({ textKey: key, language }: Props): JSX.Element {
  const { values, change, typing } = useField(
    { kind: "spoken", language: language.tag, key },
    `${nameOfText(key)} (${language.name})`,
  );
  return (
    <label className="field">
      <span className="quiet">{t("spoken")}</span>
      <LineInput
        label={t("spoken")}
        value={values.value ?? ""}
        typing={typing}
        onChange={(value, delay) => change({ value }, delay)}
      />
    </label>
  );
}

function Sound(props: Props & { recording: string }): JSX.Element {
  const { textKey: key, language, recording } = props;
  const listen = async (): Promise<void> => {
    await flush();
    // The address differs with the words, since a browser plays again what it has played before.
    const sound = new Audio(`/api/speech${query({ language: language.tag, key, version: now().textsVersion })}`);
    await sound.play().catch(() => tellOf({ reason: "silent" }));
  };
  return (
    <>
      <div className="row">
        <button className="small" onClick={() => void listen()}>
          {t("listen")}
        </button>
        <FileButton
          kind="recording"
          look="small"
          label={t(recording ? "replace-recording" : "add-recording")}
          onFiles={([file]) => file && void upload("recording", file, { language: language.tag, key })}
        />
        {recording && (
          <button
            className="small"
            onClick={() => void act(`remove ${recording}`, () => [{ op: "delete", file: recording }])}
          >
            {t("remove-recording")}
          </button>
        )}
      </div>
      <SpokenForm {...props} />
    </>
  );
}

export function TextEditor(props: Props): JSX.Element {
  const { label, textKey: key, language, owner, prompt, needed = false } = props;
  const { tag } = language;
  const [showsSound, setShowsSound] = useState(false);
  const row = now().rows.get(key);
  const text = row?.texts[tag];
  const { id, values, change, typing } = useField(
    { kind: "text", language: tag, key, owner },
    `${owner ? nameOfUse(owner) : nameOfText(key)} (${language.name})`,
  );
  const isPlural = row?.plural || Object.keys(values).some((category) => category !== "other");
  const categories = isPlural ? [...new Set([...language.plurals, ...Object.keys(values)])] : ["other"];
  const problems = state().problems.filter(
    (each) =>
      !isStaleMark(each) &&
      ((each.key === key && each.language === tag) || (each.file !== "" && each.file === text?.recording)),
  );
  // Emptying a text takes its sound with it, so that waits until the curator has left it empty.
  const write = (forms: Values): void => change(forms, Object.values(forms).some(Boolean) ? 0 : Infinity);
  const mark = (what: Derived): ReactNode =>
    text?.stale[what] && (
      <div className="row stale" data-stale={what}>
        <span className="problem">{t(`stale.${what}`)}</span>
        <button
          className="small"
          onClick={() => void act(`confirm ${id} ${what}`, () => [{ op: "confirm", language: tag, key, what }])}
        >
          {t("still-right")}
        </button>
        {(what === "spoken" || what === "recording") && !showsSound && (
          <button className="small" onClick={() => setShowsSound(true)}>
            {t("replace")}
          </button>
        )}
      </div>
    );
  return (
    // Typing settles which language is being edited, so that a new default cannot change it.
    <div className="field text" data-text={`${tag} ${key}`} data-id={id} onFocus={() => update({ language: tag })}>
      <div className="field" {...typing}>
        {categories.map((category) => (
          <div key={category}>
            {categories.length > 1 && <span className="quiet">{t(`plural.${category}`)}</span>}
            <RichText
              label={`${label} (${language.name})${categories.length > 1 ? `, ${t(`plural.${category}`)}` : ""}`}
              value={values[category] ?? ""}
              language={language}
              invalid={needed || problems.some((problem) => problem.error)}
              prompt={prompt}
              paragraphs={takesParagraphs(key, owner?.attribute)}
              onChange={(wording) => write({ ...values, [category]: wording })}
            />
          </div>
        ))}
      </div>
      <div className="row tools">
        {needed && <span className="badge missing">{t("words-needed")}</span>}
        {needsTranslating(key, language) && <span className="badge missing">{t("missing")}</span>}
        {text?.recording && <span className="badge">{t("recorded")}</span>}
        <button
          className="small"
          tabIndex={-1}
          aria-label={t("italics")}
          title={t("italics")}
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ currentTarget }) =>
            currentTarget.closest(".text")?.contains(document.activeElement) && document.execCommand("italic")
          }
        >
          <i>I</i>
        </button>
        {text && (
          <button className="small" aria-expanded={showsSound} onClick={() => setShowsSound(!showsSound)}>
            {t("sound")}
          </button>
        )}
      </div>
      {mark("translation")}
      {mark("description")}
      {mark("spoken")}
      {mark("recording")}
      {text && showsSound && <Sound {...props} recording={text.recording} />}
      {hasNamesake(key, tag) && <p className="problem">{t("chapter-namesake")}</p>}
      <Problems problems={problems} />
    </div>
  );
}
