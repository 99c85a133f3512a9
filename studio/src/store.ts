// All that the page knows, in one value that React watches.
import { useSyncExternalStore } from "react";
import { ask, asRefusal, query, Refusal, Row, State } from "./api";

/** What the preview is to show: a scene by name, a lesson's step, or wherever a text appears. */
export type Aim = { scene: string } | { lesson: string; step: number } | { key: string };

export interface Unsaved {
  id: string;
  label: string;
  value: unknown;
  /** Why the last try failed. */
  refusal?: Refusal;
}

interface Snapshot {
  state?: State;
  rows: ReadonlyMap<string, Row>;
  textsVersion: string;
  /** Why the server cannot be asked. */
  outage?: Refusal;
  unsaved: Unsaved[];
  notice?: { good: boolean; text: string; lines: string[] };
  work?: { label: string; part?: number };
  /** The language of the preview and of the texts in forms. Empty for the default. */
  language: string;
  aim: Aim;
  /** A text whose field is to get the focus. */
  wanted?: string;
  spanish: boolean;
}

let snapshot: Snapshot = {
  rows: new Map(),
  textsVersion: "",
  unsaved: [],
  language: "",
  aim: { scene: "home" },
  spanish: (localStorage.getItem("language") ?? navigator.language).startsWith("es"),
};
const listeners = new Set<() => void>();

export function now(): Snapshot {
  return snapshot;
}

export function update(change: Partial<Snapshot>): void {
  snapshot = { ...snapshot, ...change };
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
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

let turn: Promise<unknown> = Promise.resolve();

/** Requests that read or change the content take turns, so that an old answer never replaces a newer one. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = turn.then(work);
  turn = result.catch(() => undefined);
  return result;
}

/** Call it in turn. */
export async function refresh(): Promise<void> {
  try {
    const answer = await ask<State | { revision: string }>(`state${query({ known: snapshot.state?.revision ?? "" })}`);
    const change: Partial<Snapshot> = "documents" in answer ? { state: answer } : {};
    if (change.state && change.state.textsVersion !== snapshot.textsVersion) {
      const texts = await ask<{ version: string; rows: Row[] }>("texts");
      change.rows = new Map(texts.rows.map((row) => [row.key, row]));
      change.textsVersion = texts.version;
    }
    if (change.state || snapshot.outage) update({ ...change, outage: undefined });
  } catch (thrown) {
    update({ outage: asRefusal(thrown) });
  }
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Asks for news for as long as the page is open, and more often while the check runs. */
export async function watch(): Promise<never> {
  for (let waited = Infinity; ; waited += 100) {
    if (waited >= (snapshot.state?.loaded === false ? 100 : 1500)) {
      await inTurn(refresh);
      waited = 0;
    }
    await pause(100);
  }
}
