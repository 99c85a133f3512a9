// What a gallery's screen needs of the page: it stays lit, cannot be zoomed, and mends itself.

export function keepGalleryScreen(): void {
  addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  for (const type of ["dragover", "drop", "auxclick"]) addEventListener(type, (event) => event.preventDefault());
  const { wakeLock } = navigator as { wakeLock?: { request(kind: "screen"): Promise<unknown> } };
  const stayLit = () => void wakeLock?.request("screen").catch(() => undefined);
  stayLit();
  document.addEventListener("visibilitychange", stayLit);
}

/** Nobody is there to reload a page that has stopped. */
export function restartSoon(): void {
  const pauseMs = 20_000;
  setTimeout(() => location.reload(), pauseMs);
}
