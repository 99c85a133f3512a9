// Tells the visitor, in the content's words, when the exhibit cannot run or a file has not come.
import { edition, likelyLanguage } from "./edition";

const holder = document.getElementById("message") as HTMLElement;
let chosen = [new URLSearchParams(location.search).get("language") ?? "", ...navigator.languages];
let timer: number | undefined;

export function setLanguage(tag: string): void {
  chosen = [tag];
}

function show(key: string, kind: "lasting" | "passing"): void {
  const tag = likelyLanguage(chosen);
  const language = edition.languages[tag];
  clearTimeout(timer);
  Object.assign(holder, { hidden: false, className: kind, lang: tag, dir: language?.rightToLeft ? "rtl" : "ltr" });
  holder.textContent = language?.messages[key] ?? "";
}

/** In place of the exhibit. */
export function stopWith(key: "web.cannot-run" | "web.load-failed"): void {
  document.getElementById("stage")?.remove();
  show(key, "lasting");
}

/** Over the exhibit, which plays on. */
export function tellOfMissingFile(): void {
  if (holder.className === "lasting") return;
  const shownMs = 8000;
  show("web.load-failed", "passing");
  timer = setTimeout(() => (holder.hidden = true), shownMs);
}
