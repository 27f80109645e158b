// The service worker of one page. The page comes from the network whenever that answers, so a new
// build replaces the old. Its files have the build's version in their addresses, and never change.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const page = worker.registration.scope;
const cacheName = `${page} {{version}}`;
const files = "{{files}}".split(" ").map((name) => `${name}?v={{version}}`);
/** After this long, a network that neither answers nor fails counts as down. */
const PATIENCE_MS = 4000;

async function keepFiles() {
  const cache = await caches.open(cacheName);
  await cache.addAll([new Request(page, { cache: "no-cache" }), ...files]);
  await worker.skipWaiting();
}

async function dropOldBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${page} `) && name !== cacheName) {
      await caches.delete(name);
    }
  }
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(cacheName);
  if (request.mode !== "navigate") {
    return (await cache.match(request)) ?? fetch(request);
  }
  try {
    return await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch {
    return (await cache.match(page)) ?? fetch(request);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener("fetch", (event) => {
  // Pages in folders below this one have workers of their own.
  if (new URL(".", event.request.url).href === page) {
    event.respondWith(answer(event.request));
  }
});
