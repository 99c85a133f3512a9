// Long work on the server: publishing, and making files to download. A reload does not lose track of it.
import { post, tellOf } from "./actions";
import { newRequestId } from "./api";
import { announce, now, subscribe } from "./store";
import { t } from "./words";

/** Holds the id of the job that this tab has started, until it has told how that ended. */
const storageName = "job-1";

export function startJob(request: Record<string, unknown>): void {
  void post("job", "job", () => {
    const id = newRequestId();
    sessionStorage.setItem(storageName, id);
    return { ...request, id };
  });
}

export function changesTheKiosk(kind: string): boolean {
  return kind === "publish" || kind === "go-back";
}

subscribe(() => {
  const { job } = now();
  if (!job || job.running || job.id !== sessionStorage.getItem(storageName)) return;
  sessionStorage.removeItem(storageName);
  if (job.refusal) tellOf(job.refusal);
  else if (changesTheKiosk(job.kind)) announce({ good: true, text: t(`job.${job.kind}.done`) });
  else Object.assign(document.createElement("a"), { href: "/api/download", download: job.download }).click();
});
