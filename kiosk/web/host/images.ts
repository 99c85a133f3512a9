// Keeps the images that were used last, and fetches one when it is first wanted. A browser runs no script in an image
// and lets it fetch nothing.

export class Images {
  /** Least recently used first. */
  private readonly kept = new Map<string, { image: HTMLImageElement; state: "loading" | "ready" | "failed" }>();
  private loading = 0;

  constructor(
    private readonly most: number,
    private readonly onArrival: () => void,
    private readonly onFailure: () => void,
  ) {}

  get waiting(): boolean {
    return this.loading > 0;
  }

  /** It if it is there, without asking for it. */
  peek(key: string): HTMLImageElement | undefined {
    const entry = this.kept.get(key);
    return entry?.state === "ready" ? entry.image : undefined;
  }

  hasFailed(key: string): boolean {
    return this.kept.get(key)?.state === "failed";
  }

  get(key: string, address: () => string = () => key): HTMLImageElement | undefined {
    const entry = this.kept.get(key) ?? this.fetch(key, address());
    this.kept.delete(key);
    this.kept.set(key, entry);
    for (const oldest of this.kept.keys()) {
      if (this.kept.size <= this.most) break;
      this.kept.delete(oldest);
    }
    return this.peek(key);
  }

  private fetch(key: string, address: string) {
    const entry = { image: new Image(), state: "loading" as "loading" | "ready" | "failed" };
    const settle = (state: "ready" | "failed") => {
      entry.state = state;
      --this.loading;
      this.onArrival();
    };
    entry.image.onload = () => settle("ready");
    entry.image.onerror = () => {
      settle("failed");
      this.onFailure();
      // The network may come back.
      const retryMs = 30_000;
      setTimeout(() => this.kept.delete(key), retryMs);
    };
    entry.image.src = address;
    ++this.loading;
    return entry;
  }
}
