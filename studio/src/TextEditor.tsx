// One text in one language: its words, its marks of missing or stale, and its sound.
import { useState } from "react";
import { Forms, Language, query, Refusal, Step } from "./api";
import { defaultLanguage } from "./content";
import { FileButton, LineInput, Problems } from "./controls";
import { RichText } from "./RichText";
import { act, hurry, save, tellOf, unsavedValue, upload } from "./saving";
import { now, state, update } from "./store";
import { t } from "./words";

export function needsTranslating(key: string, language: Language): boolean {
  const texts = now().rows.get(key)?.texts;
  // The staff screen is in English and Spanish only.
  return texts !== undefined && !texts[language.tag] && (!key.startsWith("staff.") || /^(en|es)\b/.test(language.tag));
}

interface Props {
  label: string;
  textKey: string;
  language: Language;
  /** Steps that go with saving these words, such as naming a new text in its card. */
  alongWith?: () => Step[];
  /** For an optional text, the steps that do away with it. They wait until the curator has left it empty. */
  whenEmptied?: () => Step[];
}

function SpokenForm({ label, textKey: key, language }: Props): JSX.Element {
  const text = () => now().rows.get(key)?.texts[language.tag];
  const field = { id: `spoken ${language.tag} ${key}`, label, saved: () => text()?.spoken ?? "" };
  const change = (spoken: string, delay?: number): void =>
    save(
      field,
      spoken,
      (wasSpoken) => [
        { op: "text", language: language.tag, key, forms: text()?.forms, was: text()?.forms, spoken, wasSpoken },
      ],
      delay,
    );
  return (
    <LineInput
      id={field.id}
      label={t("spoken")}
      placeholder={t("spoken")}
      value={unsavedValue<string>(field.id) ?? field.saved()}
      invalid={false}
      onChange={change}
    />
  );
}

export function TextEditor(props: Props): JSX.Element {
  const { label, textKey: key, language, alongWith, whenEmptied } = props;
  const [showsSound, setShowsSound] = useState(false);
  const row = now().rows.get(key);
  const text = row?.texts[language.tag];
  const field = {
    id: `text ${language.tag} ${key}`,
    label: `${label} (${language.name})`,
    saved: () => now().rows.get(key)?.texts[language.tag]?.forms ?? {},
  };
  const forms = unsavedValue<Forms>(field.id) ?? field.saved();
  const categories =
    row?.plural || Object.keys(forms).length > 1
      ? [...new Set([...language.plurals, ...Object.keys(forms)])]
      : ["other"];
  const problems = state().problems.filter(
    (each) => each.key === key && each.language === language.tag && !each.message.includes(" is stale"),
  );
  const write = (changed: Forms): void =>
    whenEmptied && !Object.values(changed).some(Boolean)
      ? save(field, changed, whenEmptied, Infinity)
      : save(field, changed, (was) => [
          { op: "text", language: language.tag, key, forms: changed, was },
          ...(alongWith?.() ?? []),
        ]);
  const listen = (): void =>
    void new Audio(`/api/speech${query({ language: language.tag, key })}`)
      .play()
      .catch(() => tellOf(new Refusal("silent")));
  const wanted = now().wanted === key && language.tag === (now().language || defaultLanguage().tag);
  return (
    <div
      className="field text"
      data-text={`${language.tag} ${key}`}
      onFocus={() => update({ wanted: undefined })}
      onBlur={hurry}
    >
      {categories.map((category, index) => (
        <div key={category}>
          {categories.length > 1 && <span className="quiet">{t(`plural.${category}`)}</span>}
          <RichText
            label={categories.length > 1 ? `${field.label}, ${t(`plural.${category}`)}` : field.label}
            value={forms[category] ?? ""}
            language={language}
            invalid={problems.length > 0}
            autoFocus={wanted && index === 0}
            onChange={(wording) => write({ ...forms, [category]: wording })}
          />
        </div>
      ))}
      <div className="row tools">
        {needsTranslating(key, language) && <span className="badge missing">{t("missing")}</span>}
        {text?.stale && <span className="badge">{t("stale")}</span>}
        {text?.recording && <span className="badge">{t("recorded")}</span>}
        {text?.stale && (
          <button className="small" onClick={() => write(forms)}>
            {t("still-right")}
          </button>
        )}
        {text && (
          <>
            <button
              className="small"
              tabIndex={-1}
              aria-label={t("italics")}
              title={t("italics")}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => document.execCommand("italic")}
            >
              <i>I</i>
            </button>
            <button className="small" aria-expanded={showsSound} onClick={() => setShowsSound(!showsSound)}>
              {t("sound")}
            </button>
          </>
        )}
      </div>
      {text && showsSound && (
        <>
          <div className="row">
            <button className="small" onClick={listen}>
              {t("listen")}
            </button>
            <FileButton
              kind="recording"
              look="small"
              label={t("add-recording")}
              onFiles={([file]) => file && void upload("recording", file, { language: language.tag, key })}
            />
            {text.recording && (
              <button className="small" onClick={() => void act(() => [{ op: "delete", file: text.recording }])}>
                {t("remove-recording")}
              </button>
            )}
          </div>
          <SpokenForm {...props} />
        </>
      )}
      <Problems problems={[...problems, ...state().problems.filter((each) => each.file === text?.recording)]} />
    </div>
  );
}
