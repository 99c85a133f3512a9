// All that the page knows, in one value that React watches.
import { useSyncExternalStore } from "react";
import { ask, Job, query, RefusalFields, refusalOf, Row, State } from "./api";

/** What the preview is to show: a scene by name or a lesson's step, and a text to bring into view. */
export interface Aim {
  scene?: string;
  lesson?: string;
  step?: number;
  key?: string;
}

export interface Notice {
  good: boolean;
  text: string;
  lines?: string[];
  /** The server's own words, for whoever asks. */
  technical?: string;
  /** Good news that stays until it is closed. */
  stays?: boolean;
  /** What it is true of, and is withdrawn with: "unsaved" changes, the last "removal", a "followed" edition or a file. */
  topic?: string;
}

interface Snapshot {
  state?: State;
  rows: ReadonlyMap<string, Row>;
  textsVersion: string;
  job?: Job;
  /** Why the server cannot be asked. */
  outage?: RefusalFields;
  /** A request has gone unanswered for some seconds. */
  late: boolean;
  notices: Notice[];
  /** Uploads under way. */
  transfers: { label: string; part?: number }[];
  /** The language of the preview and of the texts in forms. Empty until one is chosen. */
  language: string;
  aim: Aim;
  /** The field that is to get the focus once it is on the page, and whether typing replaces its words. */
  wanted?: { id: string; replace?: boolean };
  spanish: boolean;
}

let snapshot: Snapshot = {
  rows: new Map(),
  textsVersion: "",
  late: false,
  notices: [],
  transfers: [],
  language: sessionStorage.getItem("edited-language") ?? "",
  aim: { scene: "home" },
  spanish: (localStorage.getItem("language") ?? navigator.language).startsWith("es"),
};
const listeners = new Set<() => void>();

export function now(): Snapshot {
  return snapshot;
}

/** With no change, it only has the page drawn again. */
export function update(change: Partial<Snapshot> = {}): void {
  snapshot = { ...snapshot, ...change };
  if (change.language !== undefined) sessionStorage.setItem("edited-language", change.language);
  listeners.forEach((listener) => listener());
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSnapshot(): Snapshot {
  return useSyncExternalStore(subscribe, now);
}

/** No page is shown before the first state has come. */
export function state(): State {
  if (!snapshot.state) throw new Error("there is no state yet");
  return snapshot.state;
}

export function aimAt(aim: Aim): void {
  if (JSON.stringify(aim) !== JSON.stringify(snapshot.aim)) update({ aim });
}

/** Bad news stays until it is closed. Good news gives way to whatever is done next, unless it is a report. */
export function announce(notice?: Notice): void {
  const kept = snapshot.notices.filter((each) => (!each.good || each.stays) && each.text !== notice?.text);
  update({ notices: notice ? [...kept, notice] : kept });
}

export function withdraw(topic: string): void {
  update({ notices: snapshot.notices.filter((each) => each.topic !== topic) });
}

let turn: Promise<unknown> = Promise.resolve();

/** Requests that read or change the content take turns, so that an old answer never replaces a newer one. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = turn.then(async () => {
    const timer = setTimeout(() => update({ late: true }), 6000);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      if (snapshot.late) update({ late: false });
    }
  });
  turn = result.catch(() => undefined);
  return result;
}

/** Call it in turn. Gives false if the server could not be asked. */
export async function refresh(): Promise<boolean> {
  try {
    const known = snapshot.state?.revision ?? "";
    const { job, ...answer } = await ask<(State | { revision: string }) & { job: Job }>(`state${query({ known })}`);
    const change: Partial<Snapshot> = "documents" in answer ? { state: answer } : {};
    if (change.state && change.state.textsVersion !== snapshot.textsVersion) {
      const texts = await ask<{ version: string; rows: Row[] }>("texts");
      change.rows = new Map(texts.rows.map((row) => [row.key, row]));
      change.textsVersion = texts.version;
    }
    if (change.state || snapshot.outage || JSON.stringify(job) !== JSON.stringify(snapshot.job))
      update({ ...change, job, outage: undefined });
    return true;
  } catch (thrown) {
    update({ outage: refusalOf(thrown) });
    return false;
  }
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Asks for news for as long as the page is open, and more often while the content loads or a job runs. */
export async function watch(): Promise<never> {
  for (let waited = Infinity; ; waited += 100) {
    if (
      waited >= (snapshot.outage ? 1500 : snapshot.state?.loaded === false ? 100 : snapshot.job?.running ? 300 : 1500)
    ) {
      await inTurn(refresh);
      waited = 0;
    }
    await pause(100);
  }
}
