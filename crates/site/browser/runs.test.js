// Replays, links and files, and what happens when something is wrong.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as runner from "node:test";

import { desktop, host, IS_FIREFOX, PHONE, scratch, setUp, until } from "./support.js";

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

test("a replay is wound by keys and by the mouse, and then taken over", async () => {
  const player = await play("frogger/");
  await player.open(kept("frogger", "arcade-2.replay"));
  await player.page.waitForSelector("#beat:not([hidden])");
  const length = Number(readFileSync(kept("frogger", "arcade-2.replay"), "utf8").match(/(\d+) end/)[1]);
  const tick = async () => Number((await player.state()).tick);
  await player.press("Enter", "5", "ArrowLeft", "ArrowLeft", "ArrowRight");
  assert.equal(await tick(), Math.floor(length / 2) - 1);

  const { mouse } = player.page;
  await mouse.move(...(await player.place(500, 586)));
  await mouse.down();
  await mouse.move(...(await player.place(20, 400)));
  await mouse.up();
  await player.hears(/^Paused at 0:00 /);
  await player.press("2", "t");
  await player.page.waitForSelector("#beat[hidden]");
  assert.equal(await tick(), Math.floor(length / 5));
});

test("on a phone, a finger drags the bar and works the buttons", { skip: IS_FIREFOX }, async () => {
  const player = await play("frogger/", PHONE);
  await player.open(kept("frogger", "arcade-2.replay"));
  await player.page.waitForSelector("#beat:not([hidden])");
  await player.tap(300, 300);
  const finger = await player.page.touchscreen.touchStart(...(await player.place(450, 586)));
  await finger.move(...(await player.place(20, 586)));
  await finger.end();
  await player.hears(/^Paused at 0:00 /);
  // "Step →", which is at the top while the frog is at the bottom.
  await player.tap(225, 78);
  assert.equal((await player.state()).tick, "1");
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
