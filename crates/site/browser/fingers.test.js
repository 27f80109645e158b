// A phone: real touch events, with one finger and with two.

import assert from "node:assert/strict";
import { join } from "node:path";
import * as runner from "node:test";

import { PHONE, SETTLING_MS, setUp, SIDEWAYS, sleep, TOUCH } from "./support.js";

const { play } = await setUp(runner);
const test = (name, body) => runner.test(name, TOUCH, body);
const ARCADE = "asteroids/?mode=arcade&seed=1";
const pad = (keys) => `[data-keys="${keys}"]`;

async function land(player, selector) {
  return player.page.touchscreen.touchStart(...(await player.middle(selector)));
}

async function held(player) {
  await player.frames(3);
  return player.page.$$eval("button.down", (all) => all.map((button) => button.dataset.keys).join());
}

test("taps work frogger's menus, and swipes and taps hop", async () => {
  const player = await play("frogger/?interval-ms=800", PHONE);
  await player.touch("classic", "Play");
  await sleep(SETTLING_MS);
  const finger = await player.page.touchscreen.touchStart(100, 600);
  await finger.move(160, 605);
  await finger.end();
  await player.tap(300, 110);
  await player.tap(300, 300);
  await player.sees(/You win/);
  assert.equal((await player.state())["frog-x"], "360");
  assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test("two thumbs turn, thrust and fire at once, and Menu works meanwhile", async () => {
  for (const screen of [PHONE, SIDEWAYS]) {
    const player = await play(ARCADE, screen);
    const left = await land(player, pad("Right"));
    await left.move(...(await player.middle(pad("Up Left"))));
    const right = await land(player, pad("Space"));
    assert.equal(await held(player), "Up Left,Space");
    await left.end();
    await (await land(player, "#menu")).end();
    await player.sees(/^Paused/);
    await right.end();
    const keys = "down Right, up Right, down Up, down Left, down Space, up Up, up Left";
    assert.equal(await player.keysLogged("asteroids"), keys);
  }
});

test("a thumb that lands near fire, slides to it or drifts from it has fire, and never hyperspace", async () => {
  const player = await play(ARCADE, { ...PHONE, width: 360, height: 640 });
  const fire = await (await player.page.$(pad("Space"))).boundingBox();
  const x = fire.x + fire.width / 2;
  for (const path of [[[fire.x - 6, fire.y + 20]], [[180, 300], [x, fire.y + 20]], [[x, fire.y + 2], [x, fire.y - 12], [x, fire.y - 25]]]) {
    const thumb = await player.page.touchscreen.touchStart(...path[0]);
    for (const place of path.slice(1)) {
      await thumb.move(...place);
    }
    assert.equal(await held(player), "Space", String(path));
    await thumb.end();
    assert.equal(await held(player), "");
  }
  assert.doesNotMatch(await player.keysLogged("asteroids"), /Down/);
});

test("thumbs that are put back in a pause work no menu, and count when the game goes on", async () => {
  const player = await play(ARCADE, SIDEWAYS);
  await player.touch("Menu");
  await sleep(SETTLING_MS);
  const paused = await player.sheet();
  for (const keys of ["Up", "Space", "Down", "Space"]) {
    await (await land(player, pad(keys))).end();
    await player.frames(2);
  }
  assert.equal(await player.sheet(), paused);
  const thumb = await land(player, pad("Left"));
  await player.touch("Go on");
  await thumb.end();
  await player.frames(3);
  assert.equal(await player.keysLogged("asteroids"), "down Left, up Left");
});

test("a button acts when the finger lifts, and not if the finger has left it", async () => {
  const player = await play(ARCADE, PHONE);
  const leaving = await land(player, "#menu");
  await leaving.move(200, 200);
  await leaving.end();
  const staying = await land(player, "#menu");
  await player.frames(3);
  assert.equal(await player.sheet(), "");
  await staying.end();
  await player.sees(/^Paused/);
});

test("the second tap of a double tap does nothing on the next screen", async () => {
  const player = await play("frogger/", PHONE);
  for (const [label, shown] of [["Top ten", /^Top ten/], ["Back", /^frogger/], ["More", /^More/]]) {
    await sleep(SETTLING_MS);
    const box = await (await player.button(label)).boundingBox();
    // The second lands on whatever button is there now.
    await player.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await player.frames(2);
    await player.page.touchscreen.tap(...(await player.middle("#sheet-choices > :last-child")));
    await player.frames(3);
    assert.match(await player.sheet(), shown);
  }
});

test("a thumb that goes on tapping after the end presses no button", async () => {
  const player = await play("frogger/?mode=classic&interval-ms=800", PHONE);
  while (!(await player.sheet())) {
    await player.page.touchscreen.tap(320, 600);
    await player.frames(6);
  }
  for (let tap = 0; tap < 12; tap++) {
    await player.page.touchscreen.tap(...(await player.middle("#sheet-choices > :last-child")));
    await player.frames(6);
  }
  assert.match(await player.sheet(), /You win/);
});

test("turning the phone pauses", async () => {
  const player = await play(ARCADE, PHONE);
  await player.page.setViewport(SIDEWAYS);
  await player.sees(/^Paused/);
});

test("a tap plays tictactoe once, another opponent needs a yes, and that opponent is remembered", async () => {
  const player = await play("tictactoe/", PHONE);
  await player.tap(300, 246);
  // This is where a laptop has the button "Perfect".
  await player.tap(520, 540);
  await player.touch("Hint", "Easy");
  await player.sees(/^Start a new series\?/);
  await player.touch("Not now");
  const { board, opponent } = await player.state();
  assert.deepEqual([board, opponent], ["....X....", "person"]);
  await player.touch("Go on", "Easy", "Yes");
  await sleep(SETTLING_MS);
  await player.visit(player.page.url());
  assert.equal((await player.state()).opponent, "easy");
});

test("a tap adds one ball, and a button clears them", async () => {
  const player = await play("balls/", PHONE);
  await player.tap(300, 246);
  assert.equal((await player.state()).balls, "1");
  await player.touch("Go on", "Clear");
  assert.equal((await player.state()).balls, "0");
});

test("initials are typed in a field", async () => {
  const player = await play("frogger/?mode=arcade&seed=1", PHONE);
  await player.choose("Menu", "Restart");
  await player.tap(300, 300);
  await player.frames(12);
  await player.touch("Menu", "End the game", "End it");
  await player.sees(/Whose is it/);
  await sleep(SETTLING_MS);
  await player.page.tap("input.initials");
  await player.page.keyboard.sendCharacter("jo");
  await player.touch("Done");
  await player.sees(/A new best, by JO,/);
});

test("a finger drags a replay's bar, and steps it", async () => {
  const player = await play("frogger/", PHONE);
  await player.open(join(import.meta.dirname, "../../frogger/tests/replays/arcade-2.replay"));
  await player.touch("Pause");
  const [x, y] = await player.middle("#bar input");
  const finger = await player.page.touchscreen.touchStart(x, y);
  await finger.move(x - 40, y);
  await finger.move(0, y);
  await finger.end();
  await player.hears(/^Paused\. Replay 0:00 /);
  await player.touch("Menu", "More", "One step", "Step →");
  assert.equal((await player.state()).tick, "2");
});
