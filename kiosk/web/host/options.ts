// What the address and the device say about how to open.
import type { Options } from "./program";
import { readVisit } from "./storage";

export function readOptions(): Options {
  const query = new URLSearchParams(location.search);
  const kiosk = query.has("kiosk");
  const seed = query.get("seed") ?? "";
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return {
    kiosk,
    seed: /^\d+$/.test(seed) ? seed : `${crypto.getRandomValues(new BigUint64Array(1))[0]}`,
    asked: query.getAll("language"),
    preferred: navigator.languages,
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
    reloaded: navigation !== undefined && navigation.type !== "navigate",
    saved: kiosk ? "" : readVisit(),
  };
}
