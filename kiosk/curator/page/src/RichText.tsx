// An editor for a text with paragraphs and italics. It builds and reads its own nodes, so no text is ever taken for HTML.
import { ClipboardEvent, KeyboardEvent, useLayoutEffect, useRef } from "react";
import { Language } from "./api";
import { pastedWording, runsOf, tidy, wordingOf } from "./wording";

function fill(editor: HTMLElement, wording: string): void {
  const paragraphs = runsOf(wording).map((runs) => {
    const paragraph = document.createElement("p");
    runs.forEach((run, index) => {
      if (run)
        paragraph.append(index % 2 === 0 ? run : Object.assign(document.createElement("i"), { textContent: run }));
    });
    return paragraph;
  });
  editor.replaceChildren(...paragraphs);
}

/** As if it were typed, so that Ctrl+Z takes it back. */
function insert(wording: string): void {
  const slant = (italic: boolean): void => {
    if (document.queryCommandState("italic") !== italic) document.execCommand("italic");
  };
  runsOf(wording).forEach((runs, number) => {
    if (number > 0) document.execCommand("insertParagraph");
    runs.forEach((run, index) => {
      if (!run) return;
      slant(index % 2 === 1);
      document.execCommand("insertText", false, run);
    });
  });
  slant(false);
}

interface Props {
  label: string;
  value: string;
  language: Language;
  invalid: boolean;
  /** Shown while it is empty, and never saved. */
  prompt?: string;
  /** Without them, Enter does nothing and a paste is joined. */
  paragraphs: boolean;
  onChange: (value: string) => void;
}

export function RichText({ label, value, language, invalid, prompt, paragraphs, onChange }: Props): JSX.Element {
  const editor = useRef<HTMLDivElement>(null);
  const pasting = useRef(false);
  // While it has the focus, its value is what was typed: see useField.
  useLayoutEffect(() => {
    if (editor.current && wordingOf(editor.current) !== tidy(value)) fill(editor.current, value);
  }, [value]);
  const report = (): void => {
    const wording = editor.current ? wordingOf(editor.current) : value;
    if (!pasting.current && wording !== value) onChange(wording);
  };
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    pasting.current = true;
    const wording = pastedWording(event.clipboardData);
    insert(paragraphs ? wording : wording.replace(/\n+/g, " "));
    pasting.current = false;
    report();
  };
  const press = (event: KeyboardEvent): void => {
    const isStyle = (event.ctrlKey || event.metaKey) && ["b", "u"].includes(event.key);
    if (isStyle || (event.key === "Enter" && !paragraphs && !event.nativeEvent.isComposing)) event.preventDefault();
  };
  return (
    <div
      ref={editor}
      className="rich"
      contentEditable
      role="textbox"
      aria-multiline={paragraphs}
      aria-label={label}
      aria-invalid={invalid}
      aria-placeholder={value ? undefined : prompt}
      lang={language.tag}
      dir={language.rightToLeft ? "rtl" : "ltr"}
      onInput={report}
      onPaste={paste}
      onDrop={(event) => event.preventDefault()}
      onKeyDown={press}
    />
  );
}
