// The site's figures, each beside its target. `.ci/web bench` builds what this needs and runs it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { desktop, host, LAPTOP, launch, PHONE, Player, scratch, SITE, sleep } from "./support.js";

const GAMES = ["frogger", "asteroids", "tictactoe", "balls"];
const [site, browser] = [await host(), await launch()];

/** @param {string} what @param {number} figure @param {string} target @param {boolean} isMet */
function report(what, figure, target, isMet) {
  console.log(`${what.padEnd(64)} ${figure.toFixed(1).padStart(7)}   target ${target} ${isMet ? "met" : "MISSED"}`);
}

/**
 * Runs `measure` in a new tab, in which `performance.measure` has the time of every frame's work.
 * @template T
 * @param {string} path
 * @param {import("puppeteer-core").Viewport} screen
 * @param {(player: Player) => Promise<T>} measure
 */
async function inTab(path, screen, measure) {
  const page = await browser.newPage();
  await page.setViewport(screen);
  await page.evaluateOnNewDocument(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) =>
      request((ms) => {
        const start = performance.now();
        frame(ms);
        performance.measure("frame", { start });
      });
  });
  const result = await measure(await new Player(page).visit(site.address + path));
  await page.close();
  return result;
}

/** @param {Player} player */
function frameTimes(player) {
  return player.page.evaluate(() => performance.getEntriesByName("frame").map((frame) => frame.duration));
}

for (const game of GAMES) {
  let bytes = 0;
  for (const name of readdirSync(join(SITE, game))) {
    bytes += gzipSync(readFileSync(join(SITE, game, name))).length;
  }
  report(`${game}: KB of all its page's files, gzipped`, bytes / 1000, "300", bytes <= 300_000);
}

for (const game of GAMES) {
  let [native, web] = [Infinity, Infinity];
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    desktop("examples/speed", "--mode", game);
    native = Math.min(native, performance.now() - start);
    const times = await inTab(`others/speed/?mode=${game}`, LAPTOP, async (player) => {
      await player.sees(/Done/);
      return frameTimes(player);
    });
    web = Math.min(web, times.reduce((sum, time) => sum + time));
  }
  report(`${game}: step and draw (${(web / 6).toFixed(0)} µs), times native`, web / native, "3", web <= 3 * native);
}

for (const [name, screen] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  for (const path of ["frogger/?mode=arcade&demo", "asteroids/?mode=arcade&demo", "balls/?demo"]) {
    const rate = await inTab(path, screen, async (player) => {
      await player.page.emulateCPUThrottling(4);
      await sleep(1000);
      const [before, start] = [(await frameTimes(player)).length, performance.now()];
      await sleep(5000);
      return ((await frameTimes(player)).length - before) / ((performance.now() - start) / 1000);
    });
    report(`${path.split("/")[0]}, ${name}: frames a second, slowed 4 times`, rate, "60", rate >= 59.5);
  }
}

// From the key's event to the end of the frame that drew the mark. Showing that takes one more.
const delays = await inTab("tictactoe/", PHONE, async (player) => {
  const all = [];
  for (let press = 0; press < 40; press++) {
    await sleep(150 + press);
    const pending = await player.page.evaluateHandle(() => {
      const said = /** @type {Element} */ (document.getElementById("said"));
      let start = 0;
      addEventListener("keydown", (event) => (start = event.timeStamp), { once: true });
      /** @type {Promise<number>} */
      const delay = new Promise((done) => new MutationObserver(() => done(performance.now() - start)).observe(said, { childList: true }));
      return { delay };
    });
    await player.page.keyboard.press(press % 2 === 0 ? "5" : "u");
    all.push((await pending.evaluate(({ delay }) => delay)) * 0.06);
  }
  return all.sort((a, b) => a - b);
});
report("Frames from key to picture, median of 40", delays[20], "2", delays[20] <= 2);
report("Frames from key to picture, worst of 40", delays[39], "2", delays[39] <= 2);

const replay = join(scratch, "run");
desktop("frogger", "--demo", "--mode", "arcade", "--seed", "1", "--ticks", "10800", "--record", replay);
const events = readFileSync(replay, "utf8").match(/^\d+ (down|up) /gm)?.length ?? 0;
const link = await inTab("frogger/", LAPTOP, async (player) => {
  await player.open(replay);
  return player.link();
});
report(`Characters in a link of three minutes and ${events} key events`, link.length, "2000", link.length <= 2000);

site.stop();
await browser.close();
