// Puts the opponent's questions to a second copy of the program in a worker, so that no search holds up a frame.
import { instantiate } from "./instantiate";
import type { Exports } from "./program";

/** The worker's whole script. A page opened from a file can start a worker only from text that it holds. */
function work(start: typeof instantiate): void {
  self.onmessage = ({ data: program }: MessageEvent<Uint8Array>) => {
    const started = WebAssembly.compile(program).then((module) => start(module, {})) as unknown as Promise<Exports>;
    self.onmessage = ({ data: question }: MessageEvent<Uint8Array>) =>
      started
        .then((calls) => {
          const given = calls.buffer(question.length);
          new Uint8Array(calls.memory.buffer, given, question.length).set(question);
          const reply = calls.answer();
          const [from, size] = new Uint32Array(calls.memory.buffer, reply, 2);
          self.postMessage(new Uint8Array(calls.memory.buffer, from, size).slice());
        })
        .catch(reportError);
  };
}

export class Thinker {
  private worker: Worker | undefined;
  private readonly waiting: Uint8Array[] = [];

  /** `answerHere` serves if the browser refuses or loses the worker. */
  constructor(
    program: Uint8Array,
    private readonly answerHere: (question: Uint8Array) => Uint8Array,
    private readonly hear: (answer: Uint8Array) => void,
  ) {
    const script = new Blob([`(${work})(${instantiate})`], { type: "text/javascript" });
    this.worker = new Worker(URL.createObjectURL(script));
    this.worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => {
      this.waiting.shift();
      hear(data);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.worker = undefined;
      for (const question of this.waiting.splice(0)) this.ask(question);
    };
    this.worker.postMessage(program);
  }

  get thinking(): boolean {
    return this.waiting.length > 0;
  }

  ask(question: Uint8Array): void {
    if (!this.worker) return this.hear(this.answerHere(question));
    this.waiting.push(question);
    this.worker.postMessage(question);
  }
}
