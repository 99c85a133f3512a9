// A text's wording as the server holds it: paragraphs, with a mark at each end of a run of italics.

const italicOn = "\uFDD0";
const italicOff = "\uFDD1";

export function plain(wording: string): string {
  return wording.replaceAll(italicOn, "").replaceAll(italicOff, "");
}

/** Each paragraph as runs that are upright and italic by turns. */
export function runsOf(wording: string): string[][] {
  return wording
    .split(/\n+/)
    .filter(Boolean)
    .map((paragraph) => paragraph.split(new RegExp(`[${italicOn}${italicOff}]`)));
}

/** As the server stores it. */
export function tidy(wording: string): string {
  return wording
    .replace(new RegExp(`${italicOff}( *)${italicOn}`, "g"), "$1")
    .replace(new RegExp(`${italicOn}( +)`, "g"), `$1${italicOn}`)
    .replace(new RegExp(`( +)${italicOff}`, "g"), `${italicOff}$1`)
    .split("\n")
    .map((line) =>
      line
        .normalize()
        .replace(/[ \t]+/g, " ")
        .trim(),
    )
    .filter(Boolean)
    .join("\n\n");
}

const blocks = "p, div, br, li, tr, h1, h2, h3, h4, h5, h6, blockquote, pre, dt, dd";
/** Word puts a list's bullets and its comments among the words. */
const notWords = 'style, script, title, svg, [hidden], [style*="mso-list:Ignore" i], [style*="mso-element:comment" i]';

/** Its own style has the last word, then the style sheet of the document that it came from, then its tag. */
function isItalic(element: Element, rules: CSSStyleRule[], inherited: boolean): boolean {
  // The page's security policy keeps a pasted style from being applied, so it is read here.
  const { style } = document.createElement("span");
  style.cssText = element.getAttribute("style") ?? "";
  const slant = style.fontStyle || rules.filter((rule) => element.matches(rule.selectorText)).at(-1)?.style.fontStyle;
  return slant && slant !== "inherit" ? /italic|oblique/.test(slant) : inherited || element.matches("i, em, cite");
}

function wordsIn(node: Node, rules: CSSStyleRule[], italic: boolean): string {
  if (node instanceof Text) {
    const words = plain(node.data).replace(/[\r\n]/g, node.parentElement?.closest("pre, .rich") ? "\n" : " ");
    return italic ? words.replace(/.*\S.*/g, `${italicOn}$&${italicOff}`) : words;
  }
  if (!(node instanceof Element) || node.matches(notWords)) return "";
  const slanted = isItalic(node, rules, italic);
  const inner = [...node.childNodes].map((child) => wordsIn(child, rules, slanted)).join("");
  return node.matches(blocks) ? `\n${inner}\n` : node.matches("td, th") ? `${inner} ` : inner;
}

export function wordingOf(editor: HTMLElement): string {
  return tidy(wordsIn(editor, [], false));
}

/** The paragraphs and italics of what was copied, and nothing else. A space at either end is kept. */
export function pastedWording(clipboard: DataTransfer): string {
  const text = plain(clipboard.getData("text/plain")).replaceAll("\r", "\n");
  // A parsed document is inert: it runs nothing and fetches nothing.
  const copied = new DOMParser().parseFromString(clipboard.getData("text/html"), "text/html");
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([...copied.querySelectorAll("style")].map((style) => style.textContent).join("\n"));
  const rules = [...sheet.cssRules].flatMap((rule) =>
    rule instanceof CSSStyleRule && rule.style.fontStyle ? rule : [],
  );
  const wording = tidy(wordsIn(copied.body, rules, false)) || tidy(text);
  return (/^ +\S/.test(text) ? " " : "") + wording + (text.endsWith(" ") ? " " : "");
}
