// Best runs, top tens and settings, in the browser's storage.

import assert from "node:assert/strict";
import * as runner from "node:test";

import { Player, setUp } from "./support.js";

const { test } = runner;
const { address, newPlayer, play } = await setUp(runner);

/** One hop in arcade scores 10. */
async function scoreTen(player) {
  await player.visit(`${address}frogger/?mode=arcade&seed=1`);
  await player.press("r", "ArrowUp");
  await player.frames(12);
}

/** By watching the first of the top ten. */
async function bestScore(player) {
  await player.visit(`${address}frogger/`);
  await player.press("ArrowLeft", "Enter", "Enter");
  return (await player.finish()).match(/^score: (.*)$/m)[1];
}

test("a best run survives a reload, and a tab that is closed in mid-game", async () => {
  const player = await newPlayer();
  await scoreTen(player);
  assert.equal(await bestScore(player), "10");

  const closer = await newPlayer();
  const later = new Player(await closer.page.browserContext().newPage());
  await closer.page.bringToFront();
  await scoreTen(closer);
  await closer.page.close();
  assert.equal(await bestScore(later), "10");
});

test("a better run, or one that needs a later release, stays in storage", async () => {
  for (const old of ["# score 20\nreplay 1\ngame frogger\nmode arcade\nrules 2\nseed 1\n9 end", "replay 3\n"]) {
    const player = await play("frogger/");
    const key = `${address}frogger/best-arcade-rules-2.replay`;
    await player.page.evaluate((key, old) => localStorage.setItem(key, old), key, old);
    await scoreTen(player);
    await player.visit(`${address}frogger/`);
    assert.equal(await player.page.evaluate((key) => localStorage.getItem(key), key), old);
  }
});

test("with storage blocked or full there is a notice, and play goes on", async () => {
  const block = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("no"); } });
  const fill = () => {
    for (let size = 1 << 22, number = 0; size > 0; number++) {
      try {
        localStorage.setItem(`${number}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  };
  for (const [spoil, notice] of [[block, /storage is blocked/], [fill, /storage is full/]]) {
    const player = await newPlayer();
    await player.page.evaluateOnNewDocument(spoil);
    await scoreTen(player);
    await player.hears(notice);
    assert.equal((await player.state()).status, "playing");
  }
});

test("a game is signed, and after a reload it is in the top ten and can be raced", async () => {
  const player = await newPlayer();
  await scoreTen(player);
  await player.press("Escape", "ArrowUp", "ArrowUp", "Enter");
  await player.hears(/A new best! Enter your initials/);
  await player.frames(45);
  await player.press("w", "m", "x", "Backspace", "r", "Enter");
  await player.visit(`${address}frogger/`);
  await player.press("ArrowLeft", "Enter");
  await player.hears(/^Top ten of arcade, rules 2\. 1: WMR, 10\. Watch/);
  await player.press("ArrowRight", "Enter", "Escape", "ArrowUp", "ArrowUp", "Enter");
  await player.hears(/The rival wins with 10\. Seed 1\./);
});

test("a game that is not the best ranks too if its page is left, with the initials", async () => {
  const player = await play("frogger/");
  await player.page.evaluate((folder) => {
    localStorage.setItem(`${folder}settings.txt`, "initials ABC");
    localStorage.setItem(`${folder}best-arcade-rules-2.replay`, "# score 20\nreplay 1\ngame frogger\nmode arcade\nrules 2\nseed 1\n9 end");
  }, `${address}frogger/`);
  await scoreTen(player);
  await player.visit(`${address}frogger/`);
  await player.press("ArrowLeft", "Enter", "ArrowUp");
  await player.hears(/ 2: ABC, 10\./);
});

test("a best run by rules 1 is in its own top ten, and stays as it is", async () => {
  const player = await play("frogger/");
  const key = `${address}frogger/best-arcade.replay`;
  const old = "# score 10\nreplay 1\ngame frogger\nmode arcade\nseed 1\n0 down Up\n20 end\n";
  await player.page.evaluate((key, old) => localStorage.setItem(key, old), key, old);
  await player.visit(`${address}frogger/`);
  await player.press("ArrowLeft", "Enter");
  await player.hears(/rules 2\. Your runs are under Rules 1/);
  await player.press("ArrowLeft", "ArrowLeft", "Enter");
  await player.hears(/rules 1\. 1: ---, 10/);
  assert.equal(await player.page.evaluate((key) => localStorage.getItem(key), key), old);
});

test("the mode, the volume and the music are remembered", async () => {
  const player = await play("frogger/");
  await player.press("ArrowUp", "Enter", "Escape", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowDown", "Enter");
  await player.visit(`${address}frogger/`);
  await player.hears(/^Mode extended/);
  await player.press("Enter", "Escape", "ArrowDown", "ArrowDown");
  await player.hears(/volume 7$/);
  await player.press("ArrowDown");
  await player.hears(/Music: off$/);
});

test("the daily game has the date in UTC as its seed", async () => {
  const today = () => new Date().toISOString().slice(0, 10).replaceAll("-", "");
  const before = today();
  const player = await play("asteroids/");
  await player.press("ArrowRight", "Enter");
  const { seed } = await player.state();
  assert.ok([before, today()].includes(seed), seed);
});
