/**
 * The service worker. It keeps one whole version of the site: a new one is stored only if every
 * file has its hash, and is used only once the tabs of the old have closed or been told to reload.
 */

declare const self: ServiceWorkerGlobalScope;
/** Written before this script when the site is built. */
declare const SITE: { version: string; hashes: Record<string, string> };

// One origin may hold the site at several paths, and other sites too.
const PREFIX = `goren ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async ([file, integrity]: [string, string]) => {
    // An asset's name holds its hash, so one that an earlier version has is the same.
    const known = file.startsWith("assets/") ? await caches.match(file) : undefined;
    const response = known ?? (await fetch(file, { integrity, cache: "no-cache" }));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    await cache.put(file, response);
  };
  await Promise.all(Object.entries(SITE.hashes).map(keep));
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function serve(request: Request): Promise<Response> {
  const file = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(file, options)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(serve(event.request));
});

export {};
