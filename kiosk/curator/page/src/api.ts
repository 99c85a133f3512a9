// The server's requests and answers, which docs/studio.md describes.

export interface Tree {
  name: string;
  text: string;
  attributes: Record<string, string | undefined>;
  children: Tree[];
}

export interface Sheet {
  file: string;
  version: string;
  root: Tree;
}

export interface FieldForm {
  name: string;
  type: string;
  options: string[];
  required: boolean;
  usual: string;
}

export interface Form {
  name: string;
  many: boolean;
  words: boolean;
  fields: FieldForm[];
  children: Form[];
}

export interface Problem {
  error: boolean;
  file: string;
  line: number;
  /** One of those in kiosk/museum/load/problems.json. */
  kind: string;
  arguments: Record<string, string>;
  /** The terminal's sentence, for when the curator asks for details. */
  message: string;
  path: number[];
  attribute: string;
  language: string;
  key: string;
}

export interface Language {
  tag: string;
  name: string;
  file: string;
  rightToLeft: boolean;
  plurals: string[];
}

export interface Detail {
  element: string;
  number: number;
  attribute: string;
  key: string;
  language: string;
  before: string;
  after: string;
}

export interface Change {
  what: string;
  how: "added" | "changed" | "removed";
  id: string;
  title: string;
  file: string;
  language: string;
  details: Detail[];
}

/** The first few changes of a step or an edition, and how many there are. */
export interface Summary {
  changes: Change[];
  count: number;
}

export type HistoryStep = Summary & { id: number };

export interface Job {
  /** Chosen by the page that started it. */
  id: string;
  kind: string;
  running: boolean;
  done: number;
  total: number;
  download: string;
  refusal: RefusalFields | null;
}

export type UploadKind = "picture" | "font" | "recording" | "xliff" | "zip";

export interface State {
  revision: string;
  documents: Sheet[];
  /** The default language first. */
  languages: Language[];
  problems: Problem[];
  textsVersion: string;
  loaded: boolean;
  /** So little can be read that the preview is of an older state. */
  stalled: boolean;
  checked: boolean;
  workingOn: string;
  undo: HistoryStep | null;
  redo: HistoryStep | null;
  /** The step to undo is one in which the draft took in what someone else has put on the kiosk. */
  followed: boolean;
  /** New in this release, and not yet taken. */
  waiting: Pick<Change, "what" | "id" | "title">[];
  facts: {
    colours: Record<string, Record<string, string>>;
    families: Record<string, string[]>;
    art: string[];
    pictures: string;
  };
  photos: string[];
  fonts: string[];
  recordings: string[];
  forms: Record<string, Form>;
  board: { rows: number[][]; houses: number[] };
  uploads: Record<UploadKind, { bytes: number; extensions: string[] }>;
}

/** A text's wording by plural category. */
export type Forms = Record<string, string>;

/** What is made from a text or a picture, and may outlive it. */
export type Derived = "translation" | "spoken" | "recording" | "description";

export interface Row {
  key: string;
  /** The tag of the language that it was written in. */
  original: string;
  place: number;
  plural: boolean;
  texts: Record<
    string,
    { forms: Forms; spoken: string; recording: string; stale: Record<Derived, boolean> } | undefined
  >;
}

export interface NewTree {
  name: string;
  attributes?: [string, string][];
  text?: string;
  children?: NewTree[];
}

export type Step = { op: string } & Record<string, unknown>;

export interface RefusalFields {
  reason: string;
  particulars?: string;
  /** What its sentence fills in. */
  values?: Record<string, string>;
  problems?: Problem[];
}

export class Refusal extends Error {
  constructor(readonly fields: RefusalFields) {
    super(fields.reason);
  }
}

/** Whatever is not the server's own refusal means that no answer came. */
export function refusalOf(thrown: unknown): RefusalFields {
  return thrown instanceof Refusal ? thrown.fields : { reason: "offline" };
}

function answerOf<Answer>(status: number, body: string): Answer {
  const answer: unknown = JSON.parse(body);
  if (status === 200) return answer as Answer;
  throw new Refusal(answer as RefusalFields);
}

/** With a body it is a POST. */
export async function ask<Answer>(path: string, body?: unknown, longestWait = 20_000): Promise<Answer> {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), longestWait);
  try {
    const response = await fetch(`/api/${path}`, { ...(body === undefined ? {} : post), signal: waiting.signal });
    return answerOf<Answer>(response.status, await response.text());
  } finally {
    clearTimeout(timer);
  }
}

/** The file that the last job made. */
export async function madeFile(): Promise<Blob> {
  const response = await fetch("/api/download");
  return response.ok ? response.blob() : answerOf(response.status, await response.text());
}

/** The server carries out a request with this in its `once` only the first time that it comes. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function query(values: Record<string, string>): string {
  return `?${new URLSearchParams(values).toString()}`;
}

/** Unlike fetch, this tells how much has been sent. */
export async function send<Answer>(
  values: Record<string, string>,
  file: Blob,
  progress: (part: number) => void,
): Promise<Answer> {
  const request = new XMLHttpRequest();
  await new Promise((resolve, reject) => {
    request.open("POST", `/api/upload${query(values)}`);
    request.setRequestHeader("Content-Type", "application/octet-stream");
    request.upload.onprogress = (event) => progress(event.loaded / event.total);
    request.onload = resolve;
    request.onerror = reject;
    request.send(file);
  });
  return answerOf<Answer>(request.status, request.responseText);
}
