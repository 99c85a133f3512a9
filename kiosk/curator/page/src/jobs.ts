// Long work on the server: publishing, and making files to download. A reload does not lose track of it.
import { post, tellOf } from "./actions";
import { madeFile, newRequestId, refusalOf } from "./api";
import { announce, now, subscribe, update } from "./store";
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

/** The page fetches it, because Chrome's own download forgets that the curator has accepted the certificate. */
export async function download(name: string): Promise<void> {
  const transfer = { label: t("making") };
  update({ transfers: [...now().transfers, transfer] });
  try {
    const href = URL.createObjectURL(await madeFile());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // The browser may first ask where to save it.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  } catch (thrown) {
    tellOf(refusalOf(thrown));
  } finally {
    update({ transfers: now().transfers.filter((each) => each !== transfer) });
  }
}

subscribe(() => {
  const { job } = now();
  if (!job || job.running || job.id !== sessionStorage.getItem(storageName)) return;
  sessionStorage.removeItem(storageName);
  if (job.refusal) tellOf(job.refusal);
  else if (changesTheKiosk(job.kind)) announce({ good: true, text: t(`job.${job.kind}.done`) });
  else void download(job.download);
});
