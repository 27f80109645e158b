// A plain static host for a built site, a browser, and a player's view of a page.
//
// SITE is the folder of the site, NATIVE that of the desktop programs, and BROWSER is `chromium`
// (the default) or `firefox-esr`. `.ci/web` sets them.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

export { sleep };
export const SITE = process.env.SITE ?? "";
export const IS_FIREFOX = (process.env.BROWSER ?? "").includes("firefox");
export const PHONE = { width: 390, height: 664, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const LAPTOP = { width: 1366, height: 768 };
export const scratch = mkdtempSync(join(tmpdir(), "site-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** The site is served from a subfolder, and with no header but the type. */
const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

/** @typedef {(name: string, bytes: Buffer) => Buffer | string | null} Change */

/** @param {Change} change Alters a file on its way out, or hides it by giving null. */
export async function host(change = (_, bytes) => bytes) {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const name = path.slice(FOLDER.length) + (path.endsWith("/") ? "index.html" : "");
    let bytes = null;
    try {
      bytes = path.startsWith(FOLDER) ? change(name, readFileSync(join(SITE, name))) : null;
    } catch {
      // There is no such file.
    }
    response.writeHead(bytes === null ? 404 : 200, { "Content-Type": TYPES[extname(name)] ?? "image/png" });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${port}${FOLDER}`, stop };
}

export function launch() {
  const executablePath = execFileSync("which", [process.env.BROWSER ?? "chromium"]).toString().trim();
  if (IS_FIREFOX) {
    return puppeteer.launch({ browser: "firefox", executablePath });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Chromium's sandbox refuses to start as root.
  return puppeteer.launch({ executablePath, args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args });
}

/**
 * Runs a desktop program with no window, and returns what it prints.
 * @param {string} program
 * @param {string[]} flags
 */
export function desktop(program, ...flags) {
  return execFileSync(join(process.env.NATIVE ?? "", program), ["--headless", ...flags]).toString();
}

/**
 * Waits up to a minute for a result that is not empty or false.
 * @template T
 * @param {string} what
 * @param {() => Promise<T> | T} look
 */
export async function until(what, look) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  throw new Error(`waited in vain for ${what}`);
}

/** One tab. */
export class Player {
  /** @param {import("puppeteer-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} address */
  async visit(address) {
    if ((await this.page.goto(address))?.status() === 404) {
      throw new Error(`there is no ${address}`);
    }
    await this.page.waitForSelector("#loading[hidden], dialog[open]");
    await this.frames(3);
    return this;
  }

  /** @param {number} count */
  async frames(count) {
    await this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent ?? "");
  }

  /** Waits until a screen reader would be told this. @param {RegExp} words */
  async hears(words) {
    await until(String(words), async () => words.test(await this.text("#said")));
  }

  /** @param {import("puppeteer-core").KeyInput[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  /** @param {string} id */
  async click(id) {
    await this.page.locator(`#${id}`).click();
    await this.frames(2);
  }

  /** Where a pixel of the game's canvas is on the page. @param {number} x @param {number} y */
  async place(x, y) {
    const box = await (await this.page.$("#game"))?.boundingBox();
    const { x: left = 0, y: top = 0, width = 0 } = box ?? {};
    return /** @type {const} */ ([left + (x * width) / 600, top + (y * width) / 600]);
  }

  /** Touches a pixel of the game's canvas. @param {number} x @param {number} y */
  async tap(x, y) {
    await this.page.touchscreen.tap(...(await this.place(x, y)));
    await this.frames(3);
  }

  /** The printed state, from the More dialog. Opening that pauses the game. */
  async report() {
    await this.click("more");
    const text = await this.text("#state");
    await this.press("Escape");
    return text;
  }

  /** @returns {Promise<Record<string, string>>} */
  async state() {
    return Object.fromEntries((await this.report()).trim().split("\n").map((line) => line.split(": ")));
  }

  /** The keys that the game was told of, by way of its link. @param {string} program */
  async keysLogged(program) {
    await this.click("more");
    await this.click("share-any");
    const link = await this.page.$eval("input#link", (field) => field.value);
    await this.press("Escape");
    const replay = desktop(program, "--replay", link, "--record", "/dev/stdout");
    return replay.match(/(?<=^\d+ )(down|up) .*/gm)?.join(", ");
  }

  /** Chooses a file, as the Open button has the player do. @param {string} path */
  async open(path) {
    await (await this.page.$("input#file"))?.uploadFile(path);
  }

  /** Skips a replay to its end, and gives the printed state. */
  async finish() {
    await this.page.waitForSelector("#beat:not([hidden])");
    await this.page.$eval("button#skip", (button) => button.click());
    await this.page.waitForSelector("#share:not([hidden])");
    return this.report();
  }
}

/**
 * Gives a test file its host and browser. Each player has a profile of their own.
 * @param {typeof import("node:test")} test
 */
export async function setUp({ after, afterEach }) {
  const [site, browser] = [await host(), await launch()];
  /** @type {import("puppeteer-core").BrowserContext[]} */
  const profiles = [];
  afterEach(() => Promise.all(profiles.splice(0).map((profile) => profile.close())));
  after(async () => {
    site.stop();
    await browser.close();
  });
  /** @param {import("puppeteer-core").Viewport} screen */
  async function newPlayer(screen = LAPTOP) {
    const downloadBehavior = /** @type {const} */ ({ policy: "allow", downloadPath: scratch });
    const profile = await browser.createBrowserContext({ downloadBehavior });
    profiles.push(profile);
    const page = await profile.newPage();
    await page.setViewport(screen);
    return new Player(page);
  }
  /** @param {string} path @param {import("puppeteer-core").Viewport} [screen] */
  const play = async (path, screen) => (await newPlayer(screen)).visit(site.address + path);
  return { address: site.address, newPlayer, play };
}
