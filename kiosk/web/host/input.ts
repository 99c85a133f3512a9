// Passes fingers, the mouse, keys and assistive technology's requests to the exhibit.
import type { Elements } from "./elements";
import type { Loop } from "./loop";
import type { Phase } from "./program";

const keyNames: Record<string, string> = {
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  " ": "Space",
  AudioVolumeDown: "VolumeDown",
  AudioVolumeUp: "VolumeUp",
};

/** As the exhibit and `<keys>` name it. */
function nameOf({ key, shiftKey }: KeyboardEvent): string {
  if (key === "Tab" && shiftKey) return "Left";
  return keyNames[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

const idOf = ({ target }: Event) => (target instanceof HTMLButtonElement ? target.dataset.id : undefined);

export function passPointers(stage: HTMLElement, canvas: HTMLCanvasElement, loop: Loop): void {
  const down = new Set<number>();
  let liftedAt = -Infinity;
  const pass = (phase: Phase, { pointerId, clientX, clientY }: PointerEvent) => {
    const scale = canvas.width / stage.clientWidth;
    loop.act((program) => program.contact(phase, pointerId, clientX * scale, clientY * scale), phase !== "move");
  };
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    down.add(event.pointerId);
    // The element under the finger may be gone before it lifts.
    if (event.isTrusted) stage.setPointerCapture(event.pointerId);
    pass("down", event);
  });
  addEventListener("pointermove", (event) => down.has(event.pointerId) && pass("move", event));
  for (const [type, phase] of [
    ["pointerup", "up"],
    ["pointercancel", "cancel"],
  ] as const)
    addEventListener(type, (event) => {
      if (!down.delete(event.pointerId)) return;
      pass(phase, event);
      liftedAt = event.timeStamp;
    });
  // A touch takes no focus, and a long one opens no menu.
  for (const type of ["mousedown", "contextmenu", "selectstart", "dragstart", "gesturestart"])
    stage.addEventListener(type, (event) => event.preventDefault());

  // A click that follows no touch comes from a screen reader, a switch or voice control.
  const sameTouchMs = 500;
  stage.addEventListener("click", (event) => {
    const id = idOf(event);
    if (id !== undefined && (!event.isTrusted || event.timeStamp - liftedAt > sameTouchMs))
      loop.act((program) => program.choose(id));
  });
}

/** On a visitor's own device the browser keeps Tab and its shortcuts, so that the page is no trap. */
export function passKeys(stage: HTMLElement, elements: Elements, loop: Loop, kiosk: boolean): void {
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!kiosk && (shortcut || event.key === "Tab" || !loop.program.usesKey(name))) return;
    event.preventDefault();
    if (!shortcut && !event.repeat) loop.act((program) => program.key(name));
  });
  // Firefox clicks a button when Space comes up, whatever became of its going down.
  addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  stage.addEventListener("focusin", (event) => {
    const id = idOf(event);
    if (id !== undefined && !elements.moving) loop.act((program) => program.focusOn(id), false);
  });
}
