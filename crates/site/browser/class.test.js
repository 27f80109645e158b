// The site of a class. `.ci/web` builds it in two runs: Bo hands in late, and Cy's game is broken.

import assert from "node:assert/strict";
import * as runner from "node:test";

import { PHONE, setUp } from "./support.js";

const { test } = runner;
const { address, newPlayer, play } = await setUp(runner);

test("each game has a card with its author's name as text, and the page fits a phone", async () => {
  const { page } = await newPlayer({ width: PHONE.width, height: PHONE.height });
  await page.goto(`${address}class/`);
  const cards = await page.$$eval("main a", (all) =>
    all.map((card) => [card.querySelector(".author")?.textContent, card.getAttribute("href")]),
  );
  assert.deepEqual(cards, [["Ann", "ann-own/index.html"], ["Bo", "bo-frogger/index.html"], ["<i>Zoë", "i-zoe-frogger/index.html"]]);
  assert.ok(await page.$$eval("img", (all) => all.every((image) => image.naturalWidth > 0)));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("two students' games of one name each play by their own rules", async () => {
  for (const [folder, author, isSolved] of [["bo", "Bo", true], ["i-zoe", "<i>Zoë", false]]) {
    const player = await play(`class/${folder}-frogger/?mode=classic`);
    assert.equal(await player.page.title(), `frogger by ${author}`);
    await player.press("ArrowUp");
    assert.equal((await player.state())["frog-row"] !== "Bottom", isSolved);
  }
});
