// Puts a change into words, for Undo, Redo and the Publish page, and finds its field.
import { Change, Detail, Summary } from "./api";
import {
  childOf,
  childrenOf,
  elementAt,
  fieldOf,
  formOf,
  ownerOf,
  Place,
  rootOf,
  setupPlace,
  sheetAt,
  valueAt,
  wordsOf,
} from "./content";
import { named, nameOfFile, nameOfLanguage, nameOfText, shortFieldName, titleOf, valueName } from "./names";
import { go, goToField, goToText } from "./route";
import { plain } from "./wording";
import { find, optionName, t } from "./words";

const listed = ["step", "hotspot", "source", "format", "key", "open"];

/** A whole step, detail or other member of a list has come, gone or moved. */
function isOfMember({ attribute }: Detail): boolean {
  return ["added", "removed", "moved"].includes(attribute);
}

function memberLine({ element, number, attribute, before }: Detail, within = ""): string {
  const what = `${within}${t(`element.${element}`)} ${attribute === "moved" ? before : number}`;
  return t(`how.${attribute}`, { what, number });
}

export function nameOfDetail(change: Change, detail: Detail): string {
  const { element, number, attribute, key, language } = detail;
  if (isOfMember(detail)) return memberLine(detail);
  if (element === "colour") return colourOf(change, number) ?? t("element.colour");
  const fieldIn = (name: string, index: number, field: string): string =>
    [listed.includes(name) && `${t(`element.${name}`)} ${index}`, field && shortFieldName(name, field)]
      .filter(Boolean)
      .join(", ");
  if (!key)
    return (
      fieldIn(element === "goal" ? "step" : element, number, element === "goal" ? "kind" : attribute) ||
      t(`element.${element}`)
    );
  const owner = ownerOf(key);
  const isOwn = owner?.place.file === change.file;
  const text = isOwn
    ? fieldIn(elementAt(owner.place), (owner.place.trail.at(-1)?.index ?? 0) + 1, owner.attribute)
    : change.what === "card" || change.what === "lesson"
      ? t("field.text")
      : nameOfText(key);
  const part = attribute && `, ${shortFieldName(element, attribute)}`;
  return text + part + (change.what === "translation" ? "" : ` (${nameOfLanguage(language)})`);
}

function colourOf({ file }: Change, number: number): string | undefined {
  const place = childrenOf({ file, trail: [] }, "colour")[number - 1];
  return place && find(`colour.${valueAt(place, "name")}`);
}

/** What it was and what it is. Both are empty where words cannot show it. */
export function valuesOfDetail({ element, attribute, key, before, after }: Detail): [string, string] {
  const shown = (value: string): string =>
    ["recording", "moved"].includes(attribute)
      ? ""
      : key || !attribute
        ? plain(value)
        : valueName(element, attribute, value);
  return [shown(before), shown(after)];
}

/** Without those that only the files have, such as the key that comes with a new text. */
export function detailsOf({ how, what, details }: Change): Detail[] {
  const isBookkeeping = ({ element, attribute, key, before, after }: Detail): boolean =>
    !key &&
    (["version", "id"].includes(attribute) ||
      (element === "colour" && attribute === "name") ||
      (fieldOf(element, attribute)?.type === "text-key" &&
        details.some((each) => each.key && [before, after].includes(each.key))));
  return how === "changed" && what !== "order" ? details.filter((detail) => !isBookkeeping(detail)) : [];
}

function subjectOf({ what, id, title, file, language, details }: Change): string {
  const sheet = sheetAt(file);
  switch (what) {
    case "card":
    case "lesson":
    case "language":
      return named(what, sheet ? titleOf(sheet) : title || t("untitled"));
    case "puzzle":
      if (sheet) return named(what, titleOf(sheet));
      return details[0]?.number
        ? named(what, `${details[0].number}. ${optionName("puzzle-theme", details[0].before)}`)
        : t("element.puzzle");
    case "translation":
      return t("change.translation", { language: title || nameOfLanguage(language) });
    case "text":
      return `${named(what, title || wordsOf(id))} (${nameOfLanguage(language)})`;
    case "order":
      return t(`change.order.${id}`);
    case "settings":
      return t(details.every(({ element }) => element === "museum") ? "page.museum" : "page.settings");
    case "theme":
      return t("colours");
    default:
      return nameOfFile(file);
  }
}

/** The museum's name, logo and type share a file with the settings, but have a page of their own. */
export function byPage(changes: Change[]): Change[] {
  return changes.flatMap((change) => {
    const own = change.details.filter(({ element }) => element === "museum");
    const others = change.details.filter((detail) => !own.includes(detail));
    return own.length > 0 && others.length > 0
      ? [
          { ...change, id: "museum", details: own },
          { ...change, details: others },
        ]
      : change;
  });
}

/** One line, such as: Changed: Card “The amulet” (Title, Picture). */
export function lineOf(change: Change): string {
  const [first, second] = detailsOf(change);
  if (first && !second && isOfMember(first)) return memberLine(first, `${subjectOf(change)} – `);
  const hasFields =
    change.how === "changed" && ["card", "lesson", "puzzle", "language", "settings"].includes(change.what);
  const fields = hasFields ? [...new Set(detailsOf(change).map((detail) => nameOfDetail(change, detail)))] : [];
  const which = [...fields.slice(0, 3), ...(fields.length > 3 ? ["…"] : [])].join("; ");
  return t(`how.${change.how}`, { what: subjectOf(change) + (which && ` – ${which}`) });
}

export function summaryOf({ changes, count }: Summary): string {
  const more = count > changes.length ? [t("more-changes", { count: count - changes.length })] : [];
  return [...byPage(changes).map(lineOf), ...more].join(" · ") || t("last-change");
}

function placeOfDetail({ what, file }: Change, { element, number, attribute }: Detail): Place | undefined {
  const sheet = sheetAt(file);
  if (!sheet || attribute === "removed") return undefined;
  const member = (parent: Place, name: string) => childrenOf(parent, name)[Math.max(number - 1, 0)];
  if (what === "settings") {
    const list = formOf("exhibit").children.find((form) => form.children.some(({ name }) => name === element));
    return list ? member(setupPlace(list.name), element) : setupPlace(element);
  }
  const step = element === "goal" ? member(rootOf(sheet), "step") : undefined;
  return step ? childOf(step, "goal") : (member(rootOf(sheet), element) ?? rootOf(sheet));
}

export function goToChange(change: Change, detail = detailsOf(change)[0]): void {
  const { what, id, file, language } = change;
  const sheet = sheetAt(file);
  const place = detail && placeOfDetail(change, detail);
  if (what === "order") go(`${id}s`);
  else if (what === "theme") go("museum");
  else if (detail?.key && detail.language) goToText(detail.key, detail.language);
  else if (what === "text") goToText(id, language);
  else if (place) goToField(place, isOfMember(detail) ? "" : detail.attribute);
  else if (sheet) goToField(rootOf(sheet));
  else go("files");
}
