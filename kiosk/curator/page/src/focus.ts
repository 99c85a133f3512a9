// Looks after the field that has the focus: nothing moves it on the page, and nothing takes the focus from it.
import { now, update } from "./store";

const typedIn = '.rich, input:is([type="text"], [type="search"])';

export function isTyping(): boolean {
  return document.activeElement?.matches(typedIn) ?? false;
}

/** Gives the focus to the field that is wanted, if that is on the page by now. */
export function focusWanted(main: HTMLElement): void {
  const { wanted } = now();
  const field = wanted && main.querySelector<HTMLElement>(`[data-id="${CSS.escape(wanted.id)}"]`);
  if (!field) return;
  for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  const control = field.querySelector<HTMLElement>(
    '.rich, input, select, summary, button:not([tabindex="-1"], :disabled)',
  );
  update({ wanted: undefined });
  control?.focus({ preventScroll: true });
  field.scrollIntoView({ block: "nearest" });
  if (!control?.matches(".rich")) return;
  getSelection()?.selectAllChildren(control.lastElementChild ?? control);
  if (!wanted.replace) getSelection()?.collapseToEnd();
}

/**
 * Findings and pictures come and go above a field while it is being used. The page is scrolled by as much, before that
 * is painted. Where it cannot scroll so far up, `sheet`, which is all that `main` holds, gets a margin.
 */
export function holdStill(main: HTMLElement, sheet: HTMLElement): void {
  let anchor: { field: Element; offset: number } | undefined;
  const offsetOf = (field: Element): number => field.getBoundingClientRect().top - sheet.getBoundingClientRect().top;
  const keepRoomBelow = (scrolled: number): void => void (sheet.style.minHeight = `${scrolled + main.clientHeight}px`);
  const steady = (): void => {
    if (!anchor || anchor.field !== document.activeElement) return;
    const moved = offsetOf(anchor.field) - anchor.offset;
    if (Math.abs(moved) < 0.1) return;
    anchor.offset += moved;
    const wanted = main.scrollTop - (parseFloat(sheet.style.marginTop) || 0) + moved;
    const scrolled = Math.max(0, Math.ceil(wanted));
    sheet.style.marginTop = `${scrolled - wanted}px`;
    keepRoomBelow(scrolled);
    main.scrollTop = scrolled;
  };
  main.addEventListener("focusin", ({ target }) => {
    // A button that moves its row is meant to travel with it.
    const isField = target instanceof Element && target.matches(".rich, input, select, .board button");
    anchor = isField ? { field: target, offset: offsetOf(target) } : undefined;
    if (isField) keepRoomBelow(main.scrollTop);
  });
  new MutationObserver(steady).observe(sheet, { subtree: true, childList: true, characterData: true });
  new ResizeObserver(steady).observe(sheet);
  main.addEventListener("load", steady, true);
}

/** A field that has not appeared by the time that the curator does something else is no longer wanted. */
export function forgetWantedOnInput(): void {
  for (const type of ["mousedown", "keydown"])
    addEventListener(type, (event) => !event.defaultPrevented && now().wanted && update({ wanted: undefined }), true);
}

/** The second click of a double click is dropped, wherever it lands, except where clicks are meant to be repeated. */
export function dropSecondClicks(): void {
  const drop = (event: MouseEvent): void => {
    if (event.detail < 2 || (event.target instanceof Element && event.target.closest("[data-repeats]"))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", drop, true);
  // Nor does it take the focus from the field that the first click has opened, though the page has moved meanwhile.
  let beganOnButton = false;
  const press = (event: MouseEvent): void => {
    if (event.detail < 2)
      beganOnButton = event.target instanceof Element && event.target.closest("button, a, img") !== null;
    if (beganOnButton) drop(event);
  };
  addEventListener("mousedown", press, true);
}
