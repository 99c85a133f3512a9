// Puts the opponent's questions to a second copy of the program in a worker, so that no search holds up a frame.
import { instantiate } from "./instantiate";
import type { Exports, Program } from "./program";

/** The worker's whole script. A page opened from a file can start a worker only from text that it holds. */
function work(start: typeof instantiate): void {
  const give = (calls: Exports, bytes: Uint8Array) => {
    const given = calls.buffer(bytes.length);
    new Uint8Array(calls.memory.buffer, given, bytes.length).set(bytes);
    return calls;
  };
  self.onmessage = ({ data: [code, weights] }: MessageEvent<[Uint8Array, Uint8Array]>) => {
    const started = WebAssembly.compile(code).then(async (module) => {
      const calls = (await start(module, {})) as unknown as Exports;
      give(calls, weights).take_weights();
      return calls;
    });
    self.onmessage = ({ data: question }: MessageEvent<Uint8Array>) =>
      started
        .then((calls) => {
          const reply = give(calls, question).answer();
          const [from, size] = new Uint32Array(calls.memory.buffer, reply, 2);
          self.postMessage(new Uint8Array(calls.memory.buffer, from, size).slice());
        })
        .catch(reportError);
  };
}

export class Thinker {
  private readonly waiting: Uint8Array[] = [];
  private put: ((question: Uint8Array) => void) | undefined;

  /** `act` does something to the page's own copy, which also searches if the browser refuses or loses the worker. */
  constructor(private readonly act: (deed: (program: Program) => void) => void) {}

  get thinking(): boolean {
    return this.waiting.length > 0;
  }

  /** It waits until `start`. */
  ask(question: Uint8Array): void {
    this.waiting.push(question);
    this.put?.(question);
  }

  start(code: Uint8Array, weights: Uint8Array): void {
    const searchHere = () => {
      this.act((program) => program.takeWeights(weights));
      this.putTo((question) => setTimeout(() => this.hear((program) => program.answer(question))));
    };
    let worker: Worker;
    try {
      worker = new Worker(URL.createObjectURL(new Blob([`(${work})(${instantiate})`], { type: "text/javascript" })));
    } catch {
      return searchHere();
    }
    worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => this.hear(() => data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      searchHere();
    };
    worker.postMessage([code, weights]);
    this.putTo((question) => worker.postMessage(question));
  }

  private putTo(put: (question: Uint8Array) => void): void {
    this.put = put;
    for (const question of this.waiting) put(question);
  }

  private hear(answer: (program: Program) => Uint8Array): void {
    this.waiting.shift();
    this.act((program) => program.hear(answer(program)));
  }
}
