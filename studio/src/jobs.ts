// Long work on the server: publishing, and making files to download.
import { ask, Refusal } from "./api";
import { perform, tellOf } from "./saving";
import { pause, update } from "./store";

interface JobStatus {
  running: boolean;
  done: number;
  total: number;
  download: string;
  refusal: Pick<Refusal, "reason" | "particulars" | "lines"> | null;
}

/** Shows its progress, and then hands the browser any file that it made. Editing can go on meanwhile. */
export async function runJob(label: string, request: Record<string, unknown>): Promise<boolean> {
  let status = await perform(() => ask<JobStatus>("job", request));
  if (!status) return false;
  try {
    for (; status.running; status = await ask<JobStatus>("job")) {
      update({ work: { label, part: status.total > 0 ? status.done / status.total : undefined } });
      await pause(200);
    }
    if (status.refusal) throw new Refusal(status.refusal.reason, status.refusal.particulars, status.refusal.lines);
    if (status.download)
      Object.assign(document.createElement("a"), { href: "/api/download", download: status.download }).click();
    return true;
  } catch (thrown) {
    tellOf(thrown);
    return false;
  } finally {
    update({ work: undefined });
  }
}
