// The studio's own words, in the language that the curator has chosen.
import { RefusalFields } from "./api";
import { formatWords } from "./words/format";
import { pageWords } from "./words/pages";
import { sentenceFor } from "./words/sentence";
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

export function explain({ reason, particulars = "", values = {} }: RefusalFields): string {
  // An upload that fails its trial reads as the same file would among the problems.
  const fault = find(`refusal.${reason}`) ? undefined : sentenceFor(`file-${reason}`, values, now().spanish);
  return fault ?? t(`refusal.${reason}`, { particulars: particulars.trim(), ...values });
}
