// Keeps the app's files for use offline. A new version takes over as soon as it has all of its own, but only the
// next load sees it: a tab that is open goes on with the files that it began with, which are kept until it has gone.

/** Filled in by the build. The page is here and not fetched, so it cannot be from another version than its files. */
declare const BUILD: { version: string; page: string; files: Record<string, string> };

interface WorkerEvent extends Event {
  request: Request;
  resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Response | Promise<Response>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ id: string; url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
// Other sites may share this origin, and its caches.
const PREFIX = `convalesce ${scope} `;
const CACHE = PREFIX + BUILD.version;

const fetchFile = (path: string): Promise<Response> =>
  // A host that is halfway through an update may answer with anything. Only hashed files must be byte for byte.
  fetch(path, path.startsWith("assets/") ? { integrity: BUILD.files[path] } : { cache: "no-cache" });

async function fetchFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const path of Object.keys(BUILD.files)) {
    if (await cache.match(path, { ignoreVary: true })) continue;
    const response = (path.startsWith("assets/") && (await caches.match(path))) || (await fetchFile(path));
    if (!response.ok) throw new Error(`${path} could not be fetched.`);
    await cache.put(path, response);
  }
}

/** Drops other versions' files, unless a tab may be using them or a newer version is fetching its own. */
async function tidy(opening: string): Promise<void> {
  const names = await caches.keys();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.some(({ id, url }) => id !== opening && url.startsWith(scope))) return;
  for (const name of names) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

async function fileFor(request: Request): Promise<Response> {
  const own = await caches.match(request.url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  return own ?? (await caches.match(request.url, { ignoreVary: true }).catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchFiles().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(new Response(BUILD.page, { headers: { "content-type": "text/html; charset=utf-8" } }));
    // Another site of this origin may have cleared every cache.
    event.waitUntil(tidy(event.resultingClientId).then(fetchFiles));
  } else if (path.startsWith("assets/") || Object.hasOwn(BUILD.files, path)) event.respondWith(fileFor(request));
});
