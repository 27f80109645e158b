// The service worker of one page. It keeps the last build that arrived whole, and shows that one
// whenever the host cannot give a whole one. A build's files have its version in their addresses,
// and never change.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const page = worker.registration.scope;
/** How the address of each file of this build ends. */
const OUR_VERSION = "?v={{version}}";
/** The files beside the page. */
const files = ["{{files}}"];
/** The folders of the site's games, if this is the front page. */
const games = ["{{games}}"].map((name) => new URL(`${name}/`, page).href);
/** After this long, a host that neither answers nor fails counts as down. */
const PATIENCE_MS = 4000;
/** The same, for all the files of a new build. */
const UPDATE_PATIENCE_MS = 15_000;

const NOT_HERE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>This game needs a connection</title>
<style>
  body { max-width: 30em; margin: auto; padding: 20px; background: #14122b; color: #f6f1e4; font: 16px/1.4 monospace; }
  h1, a { color: #ffc94a; }
  a { display: inline-block; margin: 0 8px 8px 0; padding: 12px; border: 3px solid; text-decoration: none; }
</style>
<h1>This game needs a connection</h1>
<p>The site cannot be reached just now, and this game is not on this device yet.
The games that you have opened before still work.</p>
<a id="home" href="../index.html">← Games</a><a id="again" href="">Try again</a>
<script>
  // An empty link would drop the run after the #.
  document.getElementById("again").onclick = () => (location.reload(), false);
</script>
</html>`;

/** @param {string} version */
function cacheName(version) {
  return `${page} ${version.replace("?v=", "")}`;
}

/**
 * Fetches a file to its end. It fails if the file is missing or cut short.
 * @param {string} name
 * @param {string} version
 * @param {AbortSignal} [signal]
 */
async function download(name, version, signal) {
  const response = await fetch(name + version, { cache: "no-cache", signal });
  const bytes = await response.arrayBuffer();
  // An upload that was cut off leaves a file that the host takes for whole.
  const isBroken = name.endsWith(".wasm") && !WebAssembly.validate(bytes);
  if (!response.ok || bytes.byteLength === 0 || isBroken) {
    throw new Error(`${name} did not arrive`);
  }
  // A browser refuses to open a page from a response that was redirected, but takes this copy.
  return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** The build that a page asks for, or undefined if it is not a page of ours. @param {string} html */
function versionOf(html) {
  return /"loader\.js(\?v=\w+)"/.exec(html)?.[1];
}

/**
 * Keeps a build, or nothing of it if a file that it needs is missing.
 * @param {string} version
 * @param {AbortSignal} [signal]
 */
async function keepBuild(version, signal) {
  const names = ["index.html", ...files.filter((name) => !name.endsWith(".png"))];
  const responses = await Promise.all(names.map((name) => download(name, version, signal)));
  const html = await responses[0].clone().text();
  if (versionOf(html) !== version || !html.includes("</html>")) {
    throw new Error("the page is not that of this build");
  }
  const cache = await caches.open(cacheName(version));
  await Promise.all(names.map((name, index) => cache.put(name + version, responses[index])));
}

async function install() {
  await keepBuild(OUR_VERSION);
  // The page works without its pictures.
  const cache = await caches.open(cacheName(OUR_VERSION));
  const pictures = files.filter((name) => name.endsWith(".png"));
  await Promise.allSettled(pictures.map((name) => cache.add(name + OUR_VERSION)));
  await worker.skipWaiting();
}

async function dropOldBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${page} `) && name !== cacheName(OUR_VERSION)) {
      await caches.delete(name);
    }
  }
}

/**
 * Fails if the host is down or too busy. "Not found" and "sign in" are answers.
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
async function askHost(request, signal) {
  const response = await fetch(request, { cache: "no-cache", signal });
  if (response.status >= 500 || response.status === 429) {
    throw new Error(`the host answers ${response.status}`);
  }
  return response;
}

/** @param {Request} request */
async function openPage(request) {
  const kept = await caches.match(`index.html${OUR_VERSION}`);
  if (!kept) {
    return fetch(request);
  }
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await askHost(request, patience.signal);
    const html = await response.clone().text();
    clearTimeout(timer);
    if (!response.ok) {
      return response;
    }
    const version = versionOf(html);
    if (html === "" || (version && !html.includes("</html>"))) {
      return kept;
    }
    if (version && version !== OUR_VERSION) {
      await keepBuild(version, AbortSignal.timeout(UPDATE_PATIENCE_MS));
    }
    return response;
  } catch {
    return kept;
  }
}

/** A game that was visited has a worker of its own, so this one was not. @param {Request} request */
async function openNewGame(request) {
  try {
    return await askHost(request);
  } catch {
    return new Response(NOT_HERE, { status: 503, headers: { "Content-Type": "text/html" } });
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const folder = new URL(".", request.url).href;
  const isPage = request.mode === "navigate" && /\/(index\.html)?$/.test(new URL(request.url).pathname);
  if (isPage && folder === page) {
    event.respondWith(openPage(request));
  } else if (isPage && games.includes(folder)) {
    event.respondWith(openNewGame(request));
  } else if (folder === page) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  }
});
