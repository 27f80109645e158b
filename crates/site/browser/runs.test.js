// Replays, links, best runs and files, and what happens when something is wrong.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as runner from "node:test";

import { desktop, host, Player, scratch, setUp, until } from "./support.js";

const { test } = runner;
const { address, newPlayer, play } = await setUp(runner);
const CRATES = join(import.meta.dirname, "../..");
const kept = (game, name) => join(CRATES, game, "tests/replays", name);

async function linkOf(player) {
  await player.click("share");
  const link = await player.page.$eval("#link", (field) => field.value);
  await player.press("Escape");
  return link;
}

/** One hop in arcade scores 10. */
async function scoreTen(player) {
  await player.visit(`${address}frogger/?mode=arcade&seed=1`);
  await player.press("r", "ArrowUp");
  await player.frames(12);
}

async function bestScore(player) {
  await player.visit(`${address}frogger/`);
  await player.press("ArrowUp", "ArrowRight");
  return (await player.finish()).match(/^score: (.*)$/m)[1];
}

for (const game of ["frogger", "asteroids", "tictactoe", "balls"]) {
  test(`${game}'s kept replays end as on the desktop, and so do their links there`, async () => {
    const names = readdirSync(kept(game, "")).filter((name) => name.endsWith(".replay"));
    assert.ok(names.length > 0);
    for (const name of names) {
      const player = await play(`${game}/`);
      await player.open(kept(game, name));
      const report = await player.finish();
      for (const line of readFileSync(kept(game, name.replace(".replay", ".state")), "utf8").split("\n")) {
        assert.ok(report.split("\n").includes(line), `${name}: ${line}`);
      }
      assert.equal(desktop(game, "--replay", await linkOf(player)), report);
      await player.page.close();
    }
  });
}

test("a link made in one profile plays in another, which is offered the same seed", async () => {
  const sender = await play("frogger/?mode=classic&interval-ms=800");
  await sender.press("ArrowUp", "ArrowUp");
  await sender.hears(/You win/);
  const [link, played] = [await linkOf(sender), await sender.report()];

  const friend = await (await newPlayer()).visit(link);
  await friend.hears(/You win/);
  assert.equal(await friend.report(), played);
  await friend.click("beat");
  await friend.press("ArrowLeft");
  await friend.frames(60);
  const { seed, status, "frog-x": x } = await friend.state();
  assert.deepEqual([seed, status, x], [played.match(/seed: (.*)/)[1], "playing", "180"]);

  for (const [wrong, cause] of [
    [link.slice(0, -20), /cut short/],
    [link.replace("frogger/", "balls/"), /a replay of the game "frogger", not of balls/],
    [link.replace("run1", "run9"), /later release/],
    [link.replace(".end", `${"A".repeat(100_000)}.end`), /over 100000 characters/],
    [`${address}frogger/?mode=<img src=x>`, /unknown mode "<img src=x>"/],
  ]) {
    await friend.visit(wrong);
    assert.match(await friend.text("dialog[open] p"), cause);
    assert.equal(await friend.page.$("img"), null);
    await friend.press("Escape");
  }
});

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
  for (const old of ["# score 20\nreplay 1\ngame frogger\nmode arcade\nseed 1\n9 end", "replay 2\n"]) {
    const player = await play("frogger/");
    const key = `${address}frogger/best-arcade.replay`;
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

test("a replay, a screenshot and a GIF are saved just as the desktop saves them", async () => {
  const player = await play("tictactoe/?seed=3");
  await player.press("1", "5", "Escape");
  const saved = async (button, name) => {
    await player.click("more");
    await player.click(button);
    const path = join(scratch, name);
    await until(name, () => existsSync(path) && readFileSync(path).length > 0);
    await player.page.evaluate(() => document.querySelector("dialog[open]")?.close());
    return path;
  };
  const replay = await saved("save-replay", "tictactoe-two-player-3.replay");
  const [png, gif] = [join(scratch, "desktop.png"), join(scratch, "desktop.gif")];
  assert.match(desktop("tictactoe", "--replay", replay, "--screenshot", png, "--gif", gif), /board: X...O..../);
  assert.deepEqual(readFileSync(await saved("save-picture", "tictactoe.png")), readFileSync(png));
  assert.deepEqual(readFileSync(await saved("save-gif", "tictactoe-two-player-3.gif")), readFileSync(gif));
});

test("a replay can be dropped on the page, and a wrong file gets its cause, as text", async () => {
  const player = await play("frogger/");
  const text = `\ufeff${readFileSync(kept("frogger", "classic.replay"), "utf8").replaceAll("\n", "\r\n")}`;
  await player.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "run.replay"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
  assert.match(await player.finish(), /status: won/);

  for (const [content, cause] of [
    ["replay 1\ngame <img src=x>\n", /wrong\.replay.*line 2: a replay of the game "<img src=x>"/],
    [Buffer.alloc(33 << 20), /over 32 MiB/],
  ]) {
    writeFileSync(join(scratch, "wrong.replay"), content);
    await player.open(join(scratch, "wrong.replay"));
    await until(String(cause), async () => cause.test(await player.text("#message-text")));
    assert.equal(await player.page.$("img"), null);
  }
});

test("a panic, or a file that does not load, gives a message", async () => {
  const player = await play("others/faulty/?mode=classic");
  await player.press("x");
  assert.match(await player.text("dialog[open]"), /panicked at .*\s+a fault in the step/);
  await player.visit(`${address}others/faulty/?mode=unfinished`);
  assert.match(await player.text("dialog[open]"), /not yet implemented: the start/);

  for (const missing of ["game.wasm", "game.js"]) {
    const broken = await host((name, bytes) => (name.endsWith(missing) ? null : bytes));
    await player.visit(`${broken.address}balls/`).finally(broken.stop);
    assert.match(await player.text("dialog[open]"), /did not load/);
  }
});

test("once visited a game loads offline, and a new build replaces it", async (context) => {
  let build = "first";
  const site = await host((name, bytes) => {
    const isVersioned = /(index\.html|worker\.js)$/.test(name);
    return isVersioned ? `${bytes}`.replace(/(\?v=|\{page\} )[0-9a-f]+/g, `$1${build}`).replace("<title>", `<title>${build} `) : bytes;
  });
  context.after(site.stop);
  const player = await newPlayer();
  for (build of ["first", "second"]) {
    await player.visit(`${site.address}balls/`);
    assert.match(await player.page.title(), new RegExp(build));
    const caches = () => player.page.evaluate(async () => (await navigator.serviceWorker.ready) && window.caches.keys());
    await until("the cache", async () => `${await caches()}` === `${site.address}balls/ ${build}`);
  }
  site.stop();
  await player.visit(`${site.address}balls/?seed=2`);
  await player.press(" ");
  assert.deepEqual([(await player.state()).balls, (await player.page.title()).split(" ")[0]], ["1", "second"]);
});
