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

export type UploadKind = "picture" | "font" | "recording" | "xliff" | "zip";

export interface State {
  revision: string;
  documents: Sheet[];
  /** The default language first. */
  languages: Language[];
  problems: Problem[];
  textsVersion: string;
  loaded: boolean;
  checked: boolean;
  workingOn: string;
  canUndo: boolean;
  facts: {
    colours: Record<string, Record<string, string>>;
    families: Record<string, string[]>;
    art: string[];
    pictures: string;
  };
  photos: string[];
  fonts: string[];
  forms: Record<string, Form>;
  board: { rows: number[][]; houses: number[] };
  uploads: Record<UploadKind, { bytes: number; extensions: string[] }>;
}

/** A text's wording by plural category. */
export type Forms = Record<string, string>;

export interface Row {
  key: string;
  place: number;
  plural: boolean;
  texts: Record<string, { forms: Forms; spoken: string; recording: string; stale: boolean } | undefined>;
}

export interface NewTree {
  name: string;
  attributes?: [string, string][];
  text?: string;
  children?: NewTree[];
}

export type Step = { op: string } & Record<string, unknown>;

export class Refusal extends Error {
  constructor(
    readonly reason: string,
    readonly particulars = "",
    readonly lines: string[] = [],
  ) {
    super(reason);
  }
}

export function asRefusal(thrown: unknown): Refusal {
  return thrown instanceof Refusal ? thrown : new Refusal("offline");
}

function answerOf<Answer>(status: number, body: string): Answer {
  const answer: unknown = JSON.parse(body);
  if (status === 200) return answer as Answer;
  const { reason, particulars, lines } = answer as Refusal;
  throw new Refusal(reason, particulars, lines);
}

/** With a body it is a POST. */
export async function ask<Answer>(path: string, body?: unknown): Promise<Answer> {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, body === undefined ? {} : post);
  return answerOf<Answer>(response.status, await response.text());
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
