// The service worker: keeps one whole edition, and serves it when the server cannot. Every file but the page is named
// by its contents, so a page can never be given another edition's.

/** The export writes this above the script. */
declare const edition: { id: string; files: string[] };

// The compiler is set up for a page, so what is used of a worker's own world is described here.
interface Client {
  id: string;
  url: string;
  postMessage(message: string): void;
  navigate(address: string): Promise<unknown>;
}
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
  request: Request;
  clientId: string;
  resultingClientId: string;
}
const worker = self as unknown as {
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; matchAll(): Promise<Client[]>; get(id: string): Promise<Client | undefined> };
};

const { scope } = worker.registration;
const family = `senet ${scope} `;
const cacheName = family + edition.id;
const page = "index.html";
/** On a poor network the kept edition is better than a wait. */
const patienceMs = 2500;

/** Pages that were given a newer edition than the kept one, and whether one of them has found it incomplete. */
const onTrial = new Set<string>();
let trialFailed = false;

const isThisEdition = async (response: Response) => (await response.clone().text()).includes(edition.id);

/** A response that was redirected may not answer a navigation, and some servers redirect index.html to its folder. */
const unredirected = (response: Response) => new Response(response.body, response);

async function store(cache: Cache, file: string): Promise<void> {
  const named = file.startsWith("files/");
  const response =
    (named && (await caches.match(file))) || (await fetch(file, { cache: named ? "default" : "no-cache" }));
  if (!response.ok || (file === page && !(await isThisEdition(response)))) throw new Error(`${file} is not there`);
  await cache.put(file, unredirected(response));
}

/** All or nothing: until it succeeds, the last edition's worker stays in charge. */
async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const left = [...edition.files];
  const atOnce = 4;
  const lanes = Array.from({ length: atOnce }, async () => {
    for (let file; (file = left.pop());) await store(cache, file);
  });
  if ((await Promise.allSettled(lanes)).some(({ status }) => status === "rejected")) {
    await caches.delete(cacheName);
    throw new Error("the edition is incomplete");
  }
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(edition.id);
}

async function servePage({ request, resultingClientId }: WorkerEvent): Promise<Response> {
  const kept = await caches.match(page, { cacheName });
  if (!kept) return fetch(request);
  if (trialFailed) {
    trialFailed = false;
    return kept;
  }
  try {
    const signal = (AbortSignal as unknown as { timeout(ms: number): AbortSignal }).timeout(patienceMs);
    const fresh = await fetch(page, { cache: "no-cache", signal });
    if (!fresh.ok || (await isThisEdition(fresh))) return kept;
    onTrial.add(resultingClientId);
    return unredirected(fresh);
  } catch {
    return kept;
  }
}

async function serveFile({ request, clientId }: WorkerEvent): Promise<Response> {
  const response = (await caches.match(request, { cacheName })) ?? (await fetch(request).catch(() => Response.error()));
  // The new edition is only half there, so the page goes back to the kept one.
  if (!response.ok && onTrial.delete(clientId)) {
    trialFailed = true;
    const client = await worker.clients.get(clientId);
    void client?.navigate(client.url);
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  // The museum's own pages may lie under the same folder.
  const file = address.slice(scope.length);
  if (file === "" || file === page) event.respondWith(servePage(event));
  else if (file.startsWith("files/") || edition.files.includes(file)) event.respondWith(serveFile(event));
});

export {};
