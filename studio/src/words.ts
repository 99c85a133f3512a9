// The studio's own words, in the language that the curator has chosen.
import { RefusalFields } from "./api";
import { findingWords } from "./words/findings";
import { formatWords } from "./words/format";
import { pageWords } from "./words/pages";
import { now } from "./store";

export function find(key: string): string | undefined {
  return (pageWords[key] ?? formatWords[key])?.[now().spanish ? 1 : 0];
}

export function t(key: string, values: Record<string, string | number> = {}): string {
  return (find(key) ?? key).replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** A field that the format has gained, and these words have not, goes by its attribute's name. */
export function fieldName(element: string, attribute: string): string {
  return find(`field.${element}.${attribute}`) ?? find(`field.${attribute}`) ?? attribute;
}

export function optionName(type: string, option: string): string {
  return find(`option.${type}.${option}`) ?? option;
}

export function inPlainWords(finding: string, element = ""): string {
  for (const [pattern, english, spanish] of findingWords) {
    const match = pattern.exec(finding);
    if (match)
      return (now().spanish ? spanish : english).replace(/\$(\d)/g, (_, group: string) => match[Number(group)] ?? "");
  }
  const named = finding.replace(
    /^([a-z-]+)=(".*?")/,
    (_, name: string, value: string) => `${fieldName(element, name)} ${value}`,
  );
  return `${named.charAt(0).toUpperCase()}${named.slice(1)}.`;
}

export function explain(refusal: RefusalFields): string {
  return t(`refusal.${refusal.reason}`, { particulars: refusal.particulars?.trim() ?? "", ...refusal.values });
}
