// Keeps a real element over each item that has an id, for keyboards and screen readers. None of them is seen.

/** As outline.cpp writes it, in CSS pixels. `label` is empty where the text says it all. */
type Item = [
  id: string,
  target: boolean,
  x: number,
  y: number,
  w: number,
  h: number,
  depth: number,
  text: string,
  label: string,
  language: string,
  direction: string,
];

export interface Outline {
  language: string;
  direction: string;
  /** The ids that the keys have reached, and that carries the visit on. Either may be empty. */
  focus: string;
  next: string;
  items: Item[];
}

function setAttribute(element: Element, name: string, value: string): void {
  if (value === "") element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function newElement(id: string, target: boolean): HTMLElement {
  const element = document.createElement(target ? "button" : "div");
  element.dataset.id = id;
  if (!target) element.tabIndex = -1;
  return element;
}

function describe(element: HTMLElement, item: Item): void {
  const [id, target, x, y, w, h, depth, text, label, language, direction] = item;
  // A target lies over whatever is only read, as it does for a finger.
  const zIndex = target ? `${depth + 1}` : "0";
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px`, zIndex });
  if (element.textContent !== text) element.textContent = text;
  setAttribute(element, "aria-label", label);
  setAttribute(element, "role", target ? "" : id === "title" ? "heading" : label !== "" ? "img" : "");
  setAttribute(element, "lang", language);
  setAttribute(element, "dir", direction);
}

export class Elements {
  private kept = new Map<string, { element: HTMLElement; item: Item }>();
  /** The focus is being moved from here, and not by the visitor. */
  moving = false;

  constructor(private readonly parent: HTMLElement) {}

  private target(id: string): HTMLElement | undefined {
    return [...this.kept.values()].find(({ item }) => item[0] === id && item[1])?.element;
  }

  update(outline: Outline): void {
    setAttribute(document.documentElement, "lang", outline.language);
    setAttribute(document.documentElement, "dir", outline.direction);
    const focused = this.parent.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
    this.moving = true;

    const last = this.kept;
    this.kept = new Map();
    for (const item of outline.items) {
      let key = `${item[0]} ${item[1]}`;
      while (this.kept.has(key)) key += "+";
      const old = last.get(key);
      last.delete(key);
      const element = old?.element ?? newElement(item[0], item[1]);
      if (!old || old.item.some((part, index) => part !== item[index])) describe(element, item);
      this.kept.set(key, { element, item });
    }
    for (const { element } of last.values()) element.remove();
    let place = this.parent.firstChild;
    for (const { element } of this.kept.values())
      if (element === place) place = place.nextSibling;
      else this.parent.insertBefore(element, place);

    // The focus follows the exhibit's. Otherwise it stays with its element, or moves on if that has gone.
    const stays = focused?.isConnected && focused !== this.parent;
    const kept = focused && (stays ? focused : (this.target(outline.next) ?? this.parent));
    const wanted = this.target(outline.focus) ?? kept;
    if (wanted && wanted !== document.activeElement && (focused || outline.focus !== this.followed))
      wanted.focus({ preventScroll: true });
    this.followed = outline.focus;
    this.moving = false;
  }

  /** The exhibit's focus when last seen. A visitor who has tabbed out of the page is not pulled back. */
  private followed = "";
}
