// Saves each change as it is made, and keeps trying those that fail.
import { ask, asRefusal, Refusal, Row, send, Step, UploadKind } from "./api";
import { inTurn, now, refresh, state, Unsaved, update } from "./store";
import { explain, t } from "./words";

interface Save extends Unsaved {
  /** What the server had when typing began. It refuses the save if that has changed. */
  base: unknown;
  saved: () => unknown;
  steps: (base: unknown) => Step[];
  due: number;
}

let queue: Save[] = [];
let sending = false;

function publish(saves: Save[]): void {
  queue = saves;
  update({ unsaved: queue });
}

async function edit(steps: Step[], subject: string): Promise<void> {
  const answer = await ask<{ versionBefore: string; version: string; rows: Row[]; onlyRewords: boolean }>("edit", {
    steps,
    subject,
  });
  const inStep =
    answer.versionBefore === now().textsVersion &&
    !steps.some((step) => step.op === "language" || step.op === "delete");
  if (inStep) {
    const rows = new Map(now().rows);
    answer.rows.forEach((row) => (Object.keys(row.texts).length > 0 ? rows.set(row.key, row) : rows.delete(row.key)));
    update({ rows, textsVersion: answer.version, state: { ...state(), canUndo: true } });
  }
  if (!inStep || !answer.onlyRewords) await refresh();
}

function willRetry(refusal?: Refusal): boolean {
  return refusal === undefined || ["offline", "failed", "closed"].includes(refusal.reason);
}

async function sendNext(): Promise<void> {
  const next = queue.find((save) => willRetry(save.refusal) && save.due <= Date.now());
  if (sending || !next) return;
  sending = true;
  await inTurn(async () => {
    try {
      await edit(next.steps(next.base), next.id);
      publish(
        queue
          .filter((save) => save !== next)
          .map((save) => (save.id === next.id ? { ...save, base: save.saved(), refusal: undefined } : save)),
      );
    } catch (thrown) {
      const refusal = asRefusal(thrown);
      if (!willRetry(refusal)) await refresh();
      publish(queue.map((save) => (save.id === next.id ? { ...save, refusal, due: Date.now() + 2000 } : save)));
    }
  });
  sending = false;
  void sendNext();
}

setInterval(() => void sendNext(), 100);
addEventListener("beforeunload", (event) => queue.length > 0 && event.preventDefault());

/** A newer value for the same `id` takes the place of one that still waits. */
export function save<Value>(
  field: { id: string; label: string; saved: () => Value },
  value: Value,
  steps: (base: Value) => Step[],
  delay = 0,
): void {
  const earlier = queue.find((each) => each.id === field.id);
  const base = earlier ? earlier.base : field.saved();
  const refusal = earlier?.refusal?.reason === "invalid" ? undefined : earlier?.refusal;
  publish([
    ...queue.filter((each) => each !== earlier),
    { ...field, value, base, refusal, steps: (was) => steps(was as Value), due: Date.now() + delay },
  ]);
  void sendNext();
}

/** Ends the wait of every save that is held back. */
export function hurry(): void {
  queue.forEach((each) => (each.due = 0));
}

export function unsavedValue<Value>(id: string): Value | undefined {
  return queue.find((each) => each.id === id)?.value as Value | undefined;
}

/** Ends a conflict: the curator's value is saved over the other one, or dropped. */
export function settle(id: string, keepOwn: boolean): void {
  publish(
    queue.flatMap((each) =>
      each.id !== id ? [each] : keepOwn ? [{ ...each, base: each.saved(), refusal: undefined, due: 0 }] : [],
    ),
  );
}

export function tellOf(thrown: unknown): void {
  const refusal = asRefusal(thrown);
  update({ notice: { good: false, text: explain(refusal), lines: refusal.lines } });
}

/** Runs after whatever has been typed is saved. Gives nothing, and says why, if it fails. */
export async function perform<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  update({ notice: undefined });
  hurry();
  while (queue.some((each) => each.refusal === undefined))
    await Promise.all([sendNext(), inTurn(() => new Promise((resolve) => setTimeout(resolve, 10)))]);
  return inTurn(async () => {
    try {
      if (queue.some((each) => each.refusal)) throw new Refusal("unsaved");
      return await work();
    } catch (thrown) {
      tellOf(thrown);
      return undefined;
    } finally {
      await refresh();
      update({ work: undefined });
    }
  });
}

/** For adding, moving and removing. The steps are made at the last moment, from the newest versions. */
export async function act(steps: () => Step[]): Promise<boolean> {
  return (await perform(() => edit(steps(), "").then(() => true))) ?? false;
}

export function undo(): void {
  void perform(() => ask("undo", {}));
}

interface Uploaded {
  name: string;
  changed: number;
  missing: number;
  lines: string[];
}

export function upload(kind: UploadKind, file: File, more: Record<string, string> = {}): Promise<Uploaded | undefined> {
  return perform(() => {
    const limit = state().uploads[kind].bytes;
    if (file.size > limit) throw new Refusal("size", String(limit >> 20));
    const label = t("sending", { name: file.name });
    return send<Uploaded>({ kind, name: file.name, ...more }, file, (part) =>
      update({ work: { label, part: part < 1 ? part : undefined } }),
    );
  });
}
