// What a button asks of the server: adding, moving, removing, undoing and uploading. Each is done once.
import { ask, newRequestId, Problem, Refusal, RefusalFields, refusalOf, send, Step, UploadKind } from "./api";
import { summaryOf } from "./changes";
import { sayWithSubject } from "./problems";
import { flush, unsaved } from "./saving";
import { announce, inTurn, now, pause, refresh, state, update, withdraw } from "./store";
import { explain, t } from "./words";

/** By what they ask, so that a second click while the first is under way does nothing. */
const underWay = new Set<string>();

export function isWorking(): boolean {
  return underWay.size > 0;
}

addEventListener("beforeunload", (event) => (isWorking() || unsaved().length > 0) && event.preventDefault());

export function linesOf({ problems = [] }: { problems?: Problem[] }): string[] {
  return problems.map(sayWithSubject);
}

export function tellOf(refusal: RefusalFields, about = ""): void {
  const technical = ["failed", "invalid", "zip-damaged", "not-tried"].includes(refusal.reason)
    ? refusal.particulars
    : refusal.problems?.map(({ message }) => message).join("\n");
  announce({
    good: false,
    text: `${about} ${explain(refusal)}`.trim(),
    lines: linesOf(refusal),
    technical,
    topic: about || (refusal.reason === "unsaved" ? "unsaved" : undefined),
  });
}

/** `lost` names the curator's own words that went with it, which the removal did not show. */
export function tellOfRemoval(name: string, lost: string[] = []): void {
  const most = 12;
  const lines = [
    ...lost.slice(0, most),
    ...(lost.length > most ? [t("more-changes", { count: lost.length - most })] : []),
  ];
  const stays = lost.length > 0;
  announce({ good: true, text: t(stays ? "removed-with" : "removed", { name }), lines, stays, topic: "removal" });
}

/** With no answer, nobody knows whether it was done. So it is sent until one comes, and the server does it once. */
async function insist<Answer>(request: (once: string) => Promise<Answer>): Promise<Answer> {
  for (const once = newRequestId(); ; await pause(1500)) {
    try {
      return await request(once);
    } catch (thrown) {
      if (thrown instanceof Refusal) throw thrown;
      update({ outage: refusalOf(thrown) });
    }
  }
}

async function once<Result>(name: string, work: () => Promise<Result>, about = ""): Promise<Result | undefined> {
  if (underWay.has(name)) return undefined;
  underWay.add(name);
  if (about) withdraw(about);
  announce();
  try {
    if (!(await flush())) throw new Refusal({ reason: "unsaved" });
    return await work();
  } catch (thrown) {
    tellOf(refusalOf(thrown), about);
    return undefined;
  } finally {
    underWay.delete(name);
    update();
  }
}

async function catchUp(): Promise<void> {
  while (!(await refresh()) && now().outage?.reason === "offline") await pause(1500);
}

/** Sent once whatever has been typed is saved. Gives false, and says why, if it fails. */
export async function post(
  name: string,
  path: string,
  body: () => Record<string, unknown> = () => ({}),
): Promise<boolean> {
  const work = async (): Promise<boolean> => {
    try {
      const request = body();
      await insist((id) => ask(path, { ...request, once: id }));
      return true;
    } finally {
      await catchUp();
    }
  };
  return (await once(name, () => inTurn(work))) ?? false;
}

/** The steps are made at the last moment, from the newest versions. `name` tells this action from any other. */
export function act(name: string, steps: () => Step[]): Promise<boolean> {
  return post(name, "edit", () => ({ steps: steps() }));
}

export async function travel(way: "undo" | "redo"): Promise<void> {
  // It takes the step that the button named, unless the curator's own last change was still on its way.
  const isBehind = way === "undo" && (unsaved().some((each) => !each.refusal) || isWorking());
  const named = state()[way];
  let what = "";
  const request = () => {
    const step = isBehind ? state().undo : named;
    what = step ? summaryOf(step) : "";
    return { id: step?.id };
  };
  if (!(await post(way, way, request))) return;
  withdraw("removal");
  announce({ good: true, text: t(`${way}-done`, { what }) });
}

export interface Uploaded {
  name: string;
  changed: number;
  missing: number;
  problems?: Problem[];
  /** Of a font. */
  families?: string[];
}

/** Typing goes on being saved meanwhile. A refusal is told under the file's name. */
export function upload(kind: UploadKind, file: File, more: Record<string, string> = {}): Promise<Uploaded | undefined> {
  const { name } = file;
  const transfer: { label: string; part?: number } = { label: "" };
  const progress = (part: number): void => {
    Object.assign(transfer, { label: t(part < 1 ? "sending" : "trying", { name }), part: part < 1 ? part : undefined });
    update({ transfers: [...new Set([...now().transfers, transfer])] });
  };
  const work = async (): Promise<Uploaded> => {
    const { bytes: limit, extensions } = state().uploads[kind];
    if (extensions.length > 0 && !extensions.some((extension) => name.toLowerCase().endsWith(extension)))
      throw new Refusal({ reason: "type", values: { extensions: extensions.join(" ") } });
    if (file.size > limit) throw new Refusal({ reason: "size", particulars: String(limit >> 20) });
    const sendOnce = async (id: string): Promise<Uploaded> => {
      // A folder, or a file on a stick that has been pulled out, fails just as a lost connection does.
      await file
        .slice(0, 1)
        .arrayBuffer()
        .catch(() => Promise.reject(new Refusal({ reason: "unreadable" })));
      // So does a studio that has closed, since it refuses a file before reading it.
      await ask("job");
      return send<Uploaded>({ kind, name, once: id, ...more }, file, progress);
    };
    try {
      progress(0);
      return await insist(sendOnce);
    } finally {
      await inTurn(catchUp);
      update({ transfers: now().transfers.filter((each) => each !== transfer) });
    }
  };
  return once(`upload ${kind} ${name} ${JSON.stringify(more)}`, work, t("not-taken", { name }));
}
