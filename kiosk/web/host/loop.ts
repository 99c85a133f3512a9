// Keeps the exhibit's time, hands out its effects and has it painted. It asks for frames only while something moves.
import { readFrame } from "./frame";
import type { Painted, Painter } from "./painter";
import type { Effect, Program } from "./program";

/** While nothing moves: when the computer may be about to, and when only clocks and timers run. */
const busyMs = 20;
const stillMs = 250;

export interface Surroundings {
  /** Time passes only while the page can be seen. */
  pausesWhenHidden: boolean;
  speaking(): boolean;
  perform(effect: Effect): void;
  ask(question: Uint8Array): void;
  /** A picture is up that may differ from the last. */
  shown(): void;
  /** Input has been handled, or nothing moves. */
  settled(): void;
  failed(error: unknown): void;
}

export class Loop {
  private lastTime = performance.now();
  private painted: Painted = "waiting";
  /** Something has happened that the picture and the elements may not show yet. */
  private stale = true;
  private wasBusy = false;
  private state: "ready" | "running" | "failed" = "ready";
  private timer: number | undefined;
  private frameRequest: number | undefined;
  /** Runs a step after any input that waits, without a timer's least delay. */
  private readonly atOnce = new MessageChannel();

  constructor(
    readonly program: Program,
    private readonly painter: Painter,
    private readonly world: Surroundings,
  ) {
    this.atOnce.port1.onmessage = () => this.painted === "working" && this.step();
    document.addEventListener("visibilitychange", () => {
      if (world.pausesWhenHidden) this.lastTime = performance.now();
      this.wake();
    });
  }

  /** Whether the picture shows all that has happened. */
  get upToDate(): boolean {
    return !this.stale && !this.wasBusy;
  }

  get still(): boolean {
    return this.upToDate && this.frameRequest === undefined;
  }

  private get holding(): boolean {
    return this.painted === "working" || this.painted === "waiting";
  }

  start(): void {
    this.state = "running";
    this.step();
  }

  /** Brings the exhibit up to the present and does that to it. If `urgent`, it is painted before this returns. */
  act(deed: (program: Program) => void, urgent = true): void {
    this.guarded(() => {
      if (this.frameRequest === undefined) this.advance();
      deed(this.program);
      this.stale = true;
      this.carryOut();
      if (urgent) this.paint();
      else this.wake();
      if (urgent) this.world.settled();
    });
  }

  /** Something from outside has changed how the exhibit looks. */
  wake(): void {
    this.stale = true;
    if (this.painted === "waiting") this.later(0);
    else this.inNextFrame();
  }

  private guarded(work: () => void): void {
    if (this.state !== "running") return;
    try {
      work();
    } catch (error) {
      this.state = "failed";
      this.world.failed(error);
    }
  }

  private advance(): void {
    const now = performance.now();
    // Time stands still while sprites are awaited, or the start of a sweep or an animation would pass unseen.
    const paused = this.holding || (document.hidden && this.world.pausesWhenHidden);
    if (!paused) this.program.advance((now - this.lastTime) / 1000, new Date(), this.world.speaking());
    this.lastTime = now;
  }

  private carryOut(): void {
    for (const effect of this.program.takeEffects()) this.world.perform(effect);
    for (let question; (question = this.program.takeQuestion()).length > 0;) this.world.ask(question);
  }

  private step(): void {
    this.guarded(() => {
      this.advance();
      this.carryOut();
      if (!this.paint()) this.world.settled();
    });
  }

  /** Paints, and plans the next step. Gives whether anything is moving. */
  private paint(): boolean {
    const frame = readFrame(this.program.frame());
    const held = this.holding;
    this.painted = this.painter.paint(frame, (index) => this.program.look(index));
    if (held) this.lastTime = performance.now();
    if (this.holding) {
      this.stale = true;
      if (this.painted === "working") this.atOnce.port2.postMessage(null);
      this.later(stillMs);
      return true;
    }
    const busy = this.program.is("busy");
    if (this.painted === "changed" || this.stale || busy !== this.wasBusy) this.world.shown();
    this.stale = false;
    this.wasBusy = busy;
    if (frame.moving) this.inNextFrame();
    else this.later(busy || this.program.is("demonstrating") ? busyMs : stillMs);
    return frame.moving;
  }

  private later(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.step(), ms);
  }

  private inNextFrame(): void {
    // A page that is out of sight gets no frames.
    if (document.hidden) return this.later(stillMs);
    clearTimeout(this.timer);
    this.frameRequest ??= requestAnimationFrame(() => {
      this.frameRequest = undefined;
      this.step();
    });
  }
}
