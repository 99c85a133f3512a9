// An editor for a text with paragraphs and italics. It builds and reads its own nodes, so no text is ever taken for HTML.
import { ClipboardEvent, useLayoutEffect, useRef } from "react";
import { Language } from "./api";
import { italicOff, italicOn, plain } from "./content";

function fill(editor: HTMLElement, wording: string): void {
  const paragraphs = wording
    .split("\n\n")
    .filter(Boolean)
    .map((words) => {
      const paragraph = document.createElement("p");
      words.split(new RegExp(`[${italicOn}${italicOff}]`)).forEach((run, index) => {
        if (run)
          paragraph.append(index % 2 === 0 ? run : Object.assign(document.createElement("i"), { textContent: run }));
      });
      return paragraph;
    });
  editor.replaceChildren(...paragraphs);
}

function wordsIn(node: Node, italic: boolean): string {
  if (!(node instanceof HTMLElement)) {
    const words = plain(node.textContent ?? "");
    return italic && words.trim() ? italicOn + words + italicOff : words;
  }
  const inner = [...node.childNodes].map((child) => wordsIn(child, italic || node.matches("i, em"))).join("");
  return node.matches("p, div, br") ? `\n${inner}\n` : inner;
}

/** As the server stores it. */
function tidy(wording: string): string {
  const lines = wording.replaceAll(italicOff + italicOn, "").split("\n");
  return lines
    .map((line) =>
      line
        .normalize()
        .replace(/[ \t]+/g, " ")
        .trim(),
    )
    .filter(Boolean)
    .join("\n\n");
}

interface Props {
  label: string;
  value: string;
  language: Language;
  invalid: boolean;
  autoFocus: boolean;
  onChange: (value: string) => void;
}

export function RichText({ label, value, language, invalid, autoFocus, onChange }: Props): JSX.Element {
  const editor = useRef<HTMLDivElement>(null);
  const read = (): string => (editor.current ? tidy(wordsIn(editor.current, false)) : "");
  // What is being typed is left alone, with its caret, for as long as it says the same.
  useLayoutEffect(() => {
    if (editor.current && read() !== tidy(value)) fill(editor.current, value);
  }, [value, language.tag]);
  useLayoutEffect(() => {
    if (!autoFocus || !editor.current) return;
    editor.current.focus();
    // Typing then replaces the words that a new card or step begins with.
    getSelection()?.selectAllChildren(editor.current);
  }, [autoFocus]);
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    document.execCommand("insertText", false, event.clipboardData.getData("text/plain"));
  };
  return (
    <div
      ref={editor}
      className="rich"
      contentEditable
      role="textbox"
      aria-multiline
      aria-label={label}
      aria-invalid={invalid}
      lang={language.tag}
      dir={language.rightToLeft ? "rtl" : "ltr"}
      onInput={() => onChange(read())}
      onPaste={paste}
      onDrop={(event) => event.preventDefault()}
      onKeyDown={(event) =>
        (event.ctrlKey || event.metaKey) && ["b", "u"].includes(event.key) && event.preventDefault()
      }
    />
  );
}
