// Opens the exhibit, or says plainly why it cannot.
import { restartSoon } from "./gallery";
import { stopWith } from "./message";
import { readOptions } from "./options";
import { openPage } from "./page";

const options = readOptions();

function stop(error: unknown): void {
  console.error(error);
  const unable =
    typeof WebAssembly !== "object" || !("DecompressionStream" in window) || error instanceof WebAssembly.CompileError;
  stopWith(unable ? "web.cannot-run" : "web.load-failed");
  if (options.kiosk && !unable) restartSoon();
}

document.documentElement.classList.add("started");
openPage(options, stop).catch(stop);
