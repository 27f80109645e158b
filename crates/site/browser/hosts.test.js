// Hosts that fail or have no folder index, play with no connection, and browsers that hold sound back.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";

import { launch, SITE, until } from "./support.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {(name: string, bytes: Buffer, response: import("node:http").ServerResponse) => unknown} Answer */

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

const browser = await launch();
after(() => browser.close());

/** @type {Answer} */
const plainly = (_, bytes, response) => response.end(bytes);

/**
 * A tab, and a host that it has never seen. Like itch.io, the host has no page at a folder's address.
 * @param {import("node:test").TestContext} context
 */
async function setUp(context) {
  const host = { address: "", answer: plainly, hasIndex: false, stop: () => server.close().closeAllConnections() };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", host.address).pathname;
    const name = path.replace("/site/", "") + (host.hasIndex && path.endsWith("/") ? "index.html" : "");
    const bytes = await readFile(join(SITE, name)).catch(() => null);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "image/png");
    response.setHeader("Cache-Control", "no-store");
    if (bytes) {
      host.answer(name, bytes, response);
    } else {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/site/`;
  const page = await browser.newPage();
  context.after(async () => {
    await page.close();
    host.stop();
  });
  return { host, page };
}

/** Waits until the page's game runs, and fails if it cannot. @param {Page} page */
async function plays(page) {
  await page.waitForSelector("#loading[hidden], #failure[open]");
  assert.equal(await page.$eval("#failure-text", (text) => text.textContent), "");
}

/** @param {Page} page @param {string} address */
async function play(page, address) {
  await page.goto(address);
  await plays(page);
}

/** @param {Page} page @param {string} link */
function follow(page, link) {
  return Promise.all([page.waitForNavigation(), page.$eval(link, (anchor) => anchor.click())]);
}

/** Waits until a game and the front page each have their worker. @param {Page} page */
function bothAreKept(page) {
  return until("two workers", () =>
    page.evaluate(async () => {
      const all = await navigator.serviceWorker.getRegistrations();
      return all.filter((one) => one.active?.state === "activated").length === 2;
    }),
  );
}

test("cards and the way back need no folder index", async (context) => {
  const { host, page } = await setUp(context);
  await page.goto(`${host.address}index.html`);
  assert.match(await page.$eval("footer", (footer) => footer.innerText), /Safari does after seven days/);
  await follow(page, 'a[href^="balls/"]');
  await plays(page);
  await follow(page, "#home");
  assert.equal(await page.title(), "Classic games");
});

test("offline, a game opened by a link leads to the front page, and another game says why it cannot start", async (context) => {
  const { host, page } = await setUp(context);
  const asked = new Set();
  host.answer = (name, bytes, response) => asked.add(name) && response.end(bytes);
  await play(page, `${host.address}balls/index.html`);
  await bothAreKept(page);
  assert.deepEqual([...asked].filter((name) => name.endsWith(".wasm")), ["balls/game.wasm"]);
  host.stop();

  await follow(page, "#home");
  assert.ok(await page.$$eval("img", (all) => all.length > 4 && all.every((image) => image.naturalWidth > 0)));
  await follow(page, 'a[href^="frogger/"]');
  assert.equal(await page.title(), "This game needs a connection");
  await follow(page, "#home");
  await follow(page, 'a[href^="balls/"]');
  await plays(page);
});

test("the kept game plays until the host gives a whole new one", async (context) => {
  const { host, page } = await setUp(context);
  const game = `${host.address}balls/index.html`;
  await play(page, game);
  await bothAreKept(page);

  /** A new build, in which `send` spoils one file. @param {string} file @param {Answer} send @returns {Answer} */
  const update = (file, send) => (name, bytes, response) => {
    if (name === "balls/index.html") {
      bytes = Buffer.from(`${bytes}`.replaceAll(/\?v=\w+/g, "?v=new").replace("<title>", "<title>New "));
    }
    (name === `balls/${file}` ? send : plainly)(name, bytes, response);
  };
  /** @type {Answer} */
  const half = (_, bytes, response) => response.end(bytes.subarray(0, bytes.length / 2));
  /** @type {Record<string, Answer>} */
  const faults = {
    "503": (_, __, response) => response.writeHead(503).end("Busy"),
    "half a page": update("index.html", half),
    "half a module": update("game.wasm", half),
    "a missing script": update("loader.js", (_, __, response) => response.writeHead(404).end("Not found")),
    "a lost connection": update("game.js", (_, __, response) => response.write("//", () => response.destroy())),
  };
  for (const [fault, answer] of Object.entries(faults)) {
    host.answer = answer;
    await play(page, game);
    assert.match(await page.title(), /^balls/, fault);
  }
  host.answer = update("", plainly);
  await play(page, game);
  assert.match(await page.title(), /^New balls/);
});

test("a host that sends index.html on to its folder works, also offline", async (context) => {
  const { host, page } = await setUp(context);
  host.hasIndex = true;
  host.answer = (_, bytes, response) => {
    const [folder, query] = (response.req.url ?? "").split("index.html");
    return query === undefined ? response.end(bytes) : response.writeHead(308, { Location: folder + query }).end();
  };
  await play(page, `${host.address}balls/`);
  await bothAreKept(page);
  await follow(page, "#home");
  assert.equal(page.url(), host.address);
  host.stop();
  await follow(page, 'a[href^="balls/"]');
  await plays(page);
});

/**
 * Starts frogger with a stand-in for the browser's rules on sound, which a driven browser does not
 * apply. `heard` counts the sounds that were handed to a context whose clock runs, or will run.
 * @param {import("node:test").TestContext} context
 * @param {boolean} isAllowed
 */
async function playWithSound(context, isAllowed) {
  const { host, page } = await setUp(context);
  await page.evaluateOnNewDocument((isAllowed) => {
    const sound = (window.sound = { isAllowed, isStuck: false, state: "suspended", heard: 0, now: 0 });
    const change = async (/** @type {AudioContext} */ context, /** @type {string} */ state) => {
      await null;
      sound.state = state;
      context.dispatchEvent(new Event("statechange"));
    };
    Date.now = () => sound.now;
    Object.defineProperty(navigator, "userActivation", { get: () => ({ hasBeenActive: sound.isAllowed }) });
    Object.defineProperty(AudioContext.prototype, "state", { get: () => sound.state });
    AudioContext.prototype.resume = function () {
      return change(this, sound.isAllowed ? "running" : "suspended");
    };
    AudioContext.prototype.suspend = function () {
      sound.isStuck = false;
      return change(this, "suspended");
    };
    AudioBufferSourceNode.prototype.start = () => (sound.heard += sound.isStuck ? 0 : 1);
  }, isAllowed);
  await play(page, `${host.address}frogger/index.html?mode=classic&seed=1`);
  const sound = () => page.evaluate(() => window.sound);
  const hop = async () => {
    await page.keyboard.press("ArrowLeft");
    await page.evaluate(async () => {
      for (let frame = 0; frame < 12; frame++) {
        await new Promise(requestAnimationFrame);
      }
    });
  };
  return { page, sound, hop };
}

test("where arrows allow no sound, the page says so, and the missed sounds do not come later", async (context) => {
  const { page, sound, hop } = await playWithSound(context, false);
  await hop();
  await hop();
  assert.ok(await page.$("#sound-note"));
  await page.evaluate(() => Object.assign(window.sound, { isAllowed: true, now: 5000 }));
  await page.keyboard.press("Shift");
  await until("sound to start", async () => (await sound()).state === "running");
  assert.deepEqual([(await sound()).heard, await page.$("#sound-note")], [0, null]);
  await hop();
  await until("a hop", async () => (await sound()).heard > 0);
});

test("sound that stands still after a lock, as on iOS, is started again", async (context) => {
  const { page, sound, hop } = await playWithSound(context, true);
  await hop();
  await until("a hop", async () => (await sound()).heard > 0);
  await page.evaluate(() => {
    window.sound.isStuck = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const { isStuck, state } = await sound();
  assert.deepEqual({ isStuck, state }, { isStuck: false, state: "running" });
});
