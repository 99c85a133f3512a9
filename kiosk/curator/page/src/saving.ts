// Saves each field as it is changed, and keeps trying those that fail, through a reload too.
import { FocusEvent, useEffect } from "react";
import { ask, HistoryStep, RefusalFields, refusalOf, Row, Step } from "./api";
import { announce, inTurn, now, refresh, state, update, withdraw } from "./store";
import { idOfTarget, savedValues, stepsFor, Target, Values } from "./targets";
import { plain } from "./wording";

export interface Save {
  id: string;
  target: Target;
  label: string;
  values: Values;
  /** What the curator saw before changing it. The server refuses the save if it has something else. */
  base: Values;
  /** Values that were sent, and may have been written although no answer came. */
  unanswered: Values[];
  due: number;
  /** Why the last try failed. */
  refusal?: RefusalFields;
}

const storageName = "unsaved-1";
const restored = JSON.parse(sessionStorage.getItem(storageName) ?? "[]") as Save[];
let queue: Save[] = restored.map((save) => ({ ...save, due: 0, refusal: undefined }));
let sending = false;
/** The field that is being typed in. It shows what was typed, whatever the server says meanwhile. */
let held: Pick<Save, "id" | "values" | "base"> | undefined;

export function unsaved(): readonly Save[] {
  return queue;
}

/** A save whose card or step has been removed waits for that to come back, and holds nothing up. */
function holdsUp({ refusal }: Save): boolean {
  return refusal !== undefined && refusal.reason !== "missing";
}

function setQueue(saves: Save[]): void {
  queue = saves;
  sessionStorage.setItem(storageName, JSON.stringify(queue));
  if (queue.some(holdsUp)) update();
  else withdraw("unsaved");
}

function amend(id: string, change: Partial<Save>): void {
  setQueue(queue.map((save) => (save.id === id ? { ...save, ...change } : save)));
}

export interface Edited {
  versionBefore: string;
  version: string;
  rows: Row[];
  onlyRewords: boolean;
  undo: HistoryStep | null;
}

/** Brings the page up to date with an edit, from its answer alone if that is enough. Call it in turn. */
async function takeIn(answer: Edited): Promise<boolean> {
  if (!answer.onlyRewords || answer.versionBefore !== now().textsVersion) return refresh();
  const rows = new Map(now().rows);
  answer.rows.forEach((row) => rows.set(row.key, row));
  update({ rows, textsVersion: answer.version, state: { ...state(), undo: answer.undo, redo: null, followed: false } });
  return true;
}

function willRetry(refusal?: RefusalFields): boolean {
  return refusal === undefined || ["offline", "failed", "disk-full", "closed", "missing"].includes(refusal.reason);
}

/** But for the spaces that the server tidies. */
function areAlike(first: Values, second: Values): boolean {
  const bare = (value = ""): string => plain(value).normalize().replace(/\s+/g, " ").trim();
  return Object.keys({ ...first, ...second }).every((name) => bare(first[name]) === bare(second[name]));
}

/** Gives why it failed, if it did. */
async function write(save: Save): Promise<RefusalFields | undefined> {
  const { id, target, values, base, unanswered } = save;
  const stepsNow = (): Step[] => {
    const saved = savedValues(target);
    return stepsFor(target, values, unanswered.some((each) => areAlike(each, saved)) ? saved : base);
  };
  let sent = "";
  // A conflict may be with an earlier try of this save, or with another part of the file. Then the steps come out anew.
  for (;;) {
    try {
      const steps = stepsNow();
      if (JSON.stringify(steps) === sent) return { reason: "conflict" };
      sent = JSON.stringify(steps);
      return (await takeIn(await ask<Edited>("edit", { steps, subject: id }))) ? undefined : now().outage;
    } catch (thrown) {
      const refusal = refusalOf(thrown);
      if (willRetry(refusal)) return refusal;
      if (!(await refresh())) return now().outage;
      if (refusal.reason !== "conflict") return refusal;
    }
  }
}

async function sendNext(): Promise<void> {
  const findNext = () => queue.find((save) => willRetry(save.refusal) && save.due <= Date.now());
  if (sending || !now().state || !findNext()) return;
  sending = true;
  await inTurn(async () => {
    const next = findNext();
    if (!next) return;
    const { id, target, values, unanswered } = next;
    amend(id, { unanswered: [...unanswered.filter((each) => each !== values), values] });
    const refusal = await write(next);
    if (refusal) return amend(id, { refusal, due: Date.now() + 2000, ...(willRetry(refusal) ? {} : { unanswered }) });
    const base = savedValues(target);
    if (held?.id === id) held.base = base;
    queue = queue.filter((save) => save.id !== id || save.values !== values);
    amend(id, { base, unanswered: [], refusal: undefined });
  });
  sending = false;
  void sendNext();
}

setInterval(() => void sendNext(), 100);

/** Newer values for the same target take the place of those that still wait. */
export function save(target: Target, label: string, values: Values, delay = 0): void {
  const id = idOfTarget(target);
  const change = { target, label, values, due: Date.now() + delay };
  const earlier = queue.find((each) => each.id === id);
  if (held?.id === id) held.values = values;
  announce();
  if (earlier) amend(id, { ...change, refusal: earlier.refusal?.reason === "invalid" ? undefined : earlier.refusal });
  else setQueue([...queue, { ...change, id, base: held?.id === id ? held.base : savedValues(target), unanswered: [] }]);
  void sendNext();
}

/** Ends the wait of every save that is held back. */
function hurry(): void {
  queue.forEach((each) => (each.due = each.refusal ? each.due : 0));
  void sendNext();
}

/** Waits until all that has been typed is saved, or has failed. Gives whether it is saved. */
export async function flush(): Promise<boolean> {
  hurry();
  const waiting = queue.map(({ id }) => id);
  const isWaiting = (each: Save): boolean => waiting.includes(each.id) && !each.refusal && each.due <= Date.now();
  while (queue.some(isWaiting)) await inTurn(() => new Promise((resolve) => setTimeout(resolve, 10)));
  return !queue.some(holdsUp);
}

/** Ends a conflict: the curator's values are saved over the others, or dropped. */
export function settle({ id, target }: Save, keepOwn: boolean): void {
  if (held?.id === id) held = undefined;
  if (keepOwn) amend(id, { base: savedValues(target), refusal: undefined, due: 0 });
  else setQueue(queue.filter((each) => each.id !== id));
}

function shownValues(target: Target): Values {
  const id = idOfTarget(target);
  return (held?.id === id ? held : queue.find((each) => each.id === id))?.values ?? savedValues(target);
}

function release(id: string): void {
  if (held?.id !== id) return;
  held = undefined;
  hurry();
  update();
}

export interface Editing {
  id: string;
  values: Values;
  change: (values: Values, delay?: number) => void;
  /** For the element that is typed in, or one round several. */
  typing: { onFocus: () => void; onBlur: (event: FocusEvent) => void };
}

export function useField(target: Target, label: string): Editing {
  const id = idOfTarget(target);
  useEffect(() => () => release(id), [id]);
  const onFocus = (): void => {
    const base = queue.find((each) => each.id === id)?.base ?? savedValues(target);
    if (held?.id !== id) held = { id, values: shownValues(target), base };
  };
  // A field keeps the focus while another window is in front.
  const onBlur = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!currentTarget.contains(relatedTarget ?? document.activeElement)) release(id);
  };
  return {
    id,
    values: shownValues(target),
    change: (values, delay) => save(target, label, values, delay),
    typing: { onFocus, onBlur },
  };
}
