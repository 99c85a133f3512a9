// The exhibit itself, compiled from C++. entry.cpp and host.hpp are the other side.
import type { Outline } from "./elements";
import { instantiate } from "./instantiate";
import type { Look } from "./rasteriser";
import type { Screen } from "./screen";
import type { Utterance } from "./speech";
import type { Run, Shaped, Typesetter } from "./typesetter";

export interface Options {
  kiosk: boolean;
  /** In decimal, since it may not fit a number. */
  seed: string;
  /** Language tags: the address's, and the browser's. */
  asked: string[];
  preferred: readonly string[];
  /** The device asks for less motion. */
  calm: boolean;
  reloaded: boolean;
  saved: string;
}

export type Effect =
  { kind: "sound"; name: string; volume: number } | ({ kind: "speak" } & Utterance) | { kind: "hush" };

/** In the order of Contact::Phase. */
const phases = ["down", "move", "up", "cancel"] as const;
export type Phase = (typeof phases)[number];

/** Each gives the address of its reply, a truth or nothing. */
type Call =
  | "buffer"
  | "load"
  | "open"
  | "resize"
  | "measure_again"
  | "advance"
  | "contact"
  | "key"
  | "uses_key"
  | "choose"
  | "focus_on"
  | "go_back"
  | "busy"
  | "attracting"
  | "demonstrating"
  | "at_start"
  | "effects"
  | "question"
  | "take_weights"
  | "answer"
  | "hear"
  | "frame"
  | "look"
  | "outline"
  | "view"
  | "saved";
export type Exports = Record<Call, (...numbers: number[]) => number> & { memory: WebAssembly.Memory };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Program {
  private constructor(private readonly calls: Exports) {}

  /** Throws if the content is damaged. */
  static async load(module: WebAssembly.Module, content: Uint8Array, typesetter: Typesetter): Promise<Program> {
    let shaped: Shaped;
    const put = (places: number[], address: number) => {
      new Uint32Array(calls.memory.buffer, address, places.length).set(places);
      return places.length;
    };
    const calls = (await instantiate(module, {
      shape(start: number, size: number, heights: number) {
        shaped = typesetter.shape(JSON.parse(decoder.decode(new Uint8Array(calls.memory.buffer, start, size))) as Run);
        new Float32Array(calls.memory.buffer, heights, 4).set(shaped.heights);
        return shaped.rightToLeft;
      },
      line_ends: (ends: number) => put(shaped.lineEnds(), ends),
      letter_ends: (from: number, to: number, ends: number) => put(shaped.letterEnds(from, to), ends),
      width_of: (from: number, to: number) => shaped.widthOf(from, to),
    })) as unknown as Exports;
    const program = new Program(calls);
    if (!program.give(content).load()) throw new Error("the content is damaged");
    return program;
  }

  private give(data: string | Uint8Array): Exports {
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    const start = this.calls.buffer(bytes.length);
    new Uint8Array(this.calls.memory.buffer, start, bytes.length).set(bytes);
    return this.calls;
  }

  /** They hold until the next call. */
  private bytes(reply: number): Uint8Array {
    const [start, size] = new Uint32Array(this.calls.memory.buffer, reply, 2);
    return new Uint8Array(this.calls.memory.buffer, start, size);
  }

  private text(reply: number): string {
    return decoder.decode(this.bytes(reply));
  }

  /** Gives the language that it opens in. */
  open(options: Options, screen: Screen): string {
    return this.text(this.give(JSON.stringify({ options, screen })).open());
  }
  resize(screen: Screen): void {
    this.give(JSON.stringify(screen)).resize();
  }
  measureAgain(): void {
    this.calls.measure_again();
  }
  advance(seconds: number, now: Date, speaking: boolean): void {
    this.calls.advance(seconds, (now.getDay() + 6) % 7, now.getHours() * 60 + now.getMinutes(), Number(speaking));
  }

  /** In the canvas's pixels. */
  contact(phase: Phase, id: number, x: number, y: number): void {
    this.calls.contact(phases.indexOf(phase), id, x, y);
  }
  key(name: string): void {
    this.give(name).key();
  }
  usesKey(name: string): boolean {
    return this.give(name).uses_key() !== 0;
  }
  choose(id: string): void {
    this.give(id).choose();
  }
  focusOn(id: string): void {
    this.give(id).focus_on();
  }
  goBack(): void {
    this.calls.go_back();
  }

  is(state: "busy" | "attracting" | "demonstrating" | "at_start"): boolean {
    return this.calls[state]() !== 0;
  }
  takeEffects(): Effect[] {
    return JSON.parse(this.text(this.calls.effects())) as Effect[];
  }
  /** Empty if there is none. */
  takeQuestion(): Uint8Array {
    return this.bytes(this.calls.question()).slice();
  }
  takeWeights(weights: Uint8Array): void {
    this.give(weights).take_weights();
  }
  answer(question: Uint8Array): Uint8Array {
    return this.bytes(this.give(question).answer()).slice();
  }
  hear(answer: Uint8Array): void {
    this.give(answer).hear();
  }

  frame(): Float64Array {
    return new Float64Array(this.bytes(this.calls.frame()).slice().buffer);
  }
  /** This and the outline are of the last frame. */
  look(index: number): Look {
    return JSON.parse(this.text(this.calls.look(index))) as Look;
  }
  outline(): Outline {
    return JSON.parse(this.text(this.calls.outline())) as Outline;
  }
  view(): object {
    return JSON.parse(this.text(this.calls.view())) as object;
  }
  saved(): string {
    return this.text(this.calls.saved());
  }
}
