// Has the browser keep the edition for use with no network, and moves to a new one when no visitor will notice.
import { edition } from "./edition";

const hourMs = 3_600_000;
const pollMs = 2000;

/** Lets it be added to a home screen, from which it then opens in the same way. */
export function linkManifest(kiosk: boolean): void {
  if (location.protocol === "file:") return;
  const href = kiosk ? "kiosk.webmanifest" : "manifest.webmanifest";
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href }));
}

export async function keepOffline(isUnwatched: () => boolean): Promise<void> {
  if (location.protocol === "file:" || !("serviceWorker" in navigator)) return;
  try {
    // Each edition's worker gives its id when it takes over.
    navigator.serviceWorker.onmessage = ({ data: id }: MessageEvent<string>) => {
      if (id === edition.id) return;
      const poll = setInterval(() => {
        if (!isUnwatched()) return;
        clearInterval(poll);
        location.reload();
      }, pollMs);
    };
    const registration = await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    const update = () => void registration.update().catch(() => undefined);
    update();
    setInterval(update, hourMs);
  } catch {
    // A private window may refuse it. The exhibit then needs the network.
  }
}
