// Words a problem from kiosk/museum/load/problems.json, by the rules in docs/check.md. kiosk/museum/load/cause.cpp has the same.
import kinds from "../../../../museum/load/problems.json";

/** A kind's words for the studio are English and Spanish, or the name of the kind whose words it shares. */
const table: Record<string, { studio: string | string[] } | undefined> = kinds;
const placeholder = /\{(\??)([a-z]+)\}/g;

export function sentenceFor(kind: string, values: Record<string, string>, spanish: boolean): string | undefined {
  const words = table[kind]?.studio;
  if (typeof words === "string") return sentenceFor(words, values, spanish);
  const isComplete = (choice: string): boolean =>
    [...choice.matchAll(placeholder)].every((use) => values[use[2] ?? ""]);
  const listed = (value: string): string => {
    const items = value.split("\u001f");
    const last = items.pop() ?? "";
    return items.length > 0 ? `${items.join(", ")} ${spanish ? "o" : "or"} ${last}` : last;
  };
  return words?.[spanish ? 1 : 0]
    ?.replace(/\[([^[\]]*\|[^[\]]*)\]/g, (_, choices: string) => choices.split("|").find(isComplete) ?? "")
    .replace(placeholder, (_, silent: string, name: string) => (silent ? "" : listed(values[name] ?? "")));
}
