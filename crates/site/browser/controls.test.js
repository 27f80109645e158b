// Each game, played with real key, mouse and touch events.

import assert from "node:assert/strict";
import * as runner from "node:test";

import { IS_FIREFOX, LAPTOP, PHONE, setUp, sleep, until } from "./support.js";

const { test } = runner;
const { address, newPlayer, play } = await setUp(runner);
const emulated = { skip: IS_FIREFOX && "only Chromium can stand in for a phone" };
const SIDEWAYS = { ...PHONE, width: 844, height: 340 };

test("the front page leads to each game, and nothing is asked of any other site", async () => {
  const player = await newPlayer();
  const asked = [];
  player.page.on("request", (request) => asked.push(request.url()));
  for (const name of ["frogger", "asteroids", "tictactoe", "balls"]) {
    await player.page.goto(address);
    assert.ok(await player.page.$$eval("img", (all) => all.every((image) => image.naturalWidth > 0)));
    await Promise.all([player.page.waitForNavigation(), player.page.click(`a[href="${name}/"]`)]);
    await player.page.waitForSelector("#loading[hidden]");
    assert.match(await player.page.title(), new RegExp(name));
  }
  assert.ok(asked.length > 20);
  assert.deepEqual(asked.filter((url) => !url.startsWith(address)), []);
});

test("frogger is won by keys, through its menu", async () => {
  const player = await play("frogger/?interval-ms=800&seed=4");
  await player.hears(/^Mode arcade/);
  await player.press("s", "s", "ArrowUp", "Enter", "ArrowUp", "w");
  await player.hears(/You win/);
  const { mode, seed, status } = await player.state();
  assert.deepEqual([mode, seed, status], ["classic", "4", "won"]);
});

test("asteroids turns and fires, and the browser keeps its own keys", async () => {
  const player = await play("asteroids/?mode=classic");
  await player.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  await player.page.keyboard.down("Control");
  await player.press("ArrowLeft", "c");
  await player.page.keyboard.up("Control");
  await player.press("F4", "ArrowLeft", "Numpad4", " ", "p");
  assert.ok((await player.state()).heading >= 100);
  assert.equal(await player.keysLogged("asteroids"), "down Left, up Left, down Left, up Left, down Space, up Space");
  assert.deepEqual(await player.page.evaluate(() => window.taken), ["ArrowLeft", "Numpad4", "Space", "KeyP"]);
});

test("tictactoe takes clicks, and a screen reader gets its message and board", async () => {
  const player = await play("tictactoe/");
  await player.hears(/^X's turn\. empty, empty, empty\./);
  for (const [x, y] of [[176, 122], [176, 246], [300, 122], [300, 246], [424, 122]]) {
    await player.page.mouse.click(...(await player.place(x, y)));
  }
  await player.hears(/^X wins\. X, X, X\. O, O, empty\./);
});

test("balls takes clicks, and the pause menu clears them and leaves for the front page", async () => {
  const player = await play("balls/");
  await player.page.mouse.click(...(await player.place(100, 100)));
  await player.press(" ", "Escape", "ArrowDown", "Enter", " ");
  assert.equal((await player.state()).balls, "1");
  await player.press("Escape", "ArrowUp");
  await Promise.all([player.page.waitForNavigation(), player.page.keyboard.press("Enter")]);
  assert.equal(player.page.url(), address);
});

test("the seventh game is a page with no change to its source, and has a demo", async () => {
  const player = await play("others/catch/?demo&seed=1");
  await player.frames(200);
  assert.ok(Number((await player.state()).score) >= 1);
});

test("so is a game from outside the workspace, and it gets thumb buttons for its keys", async () => {
  const player = await play("class/ann-own/?mode=classic");
  await player.frames(10);
  assert.ok((await player.state()).tick > 0);
  assert.ok((await player.page.$$("[data-key]")).length >= 2);
});

test("sound starts with the first gesture, and M stops it", async () => {
  const player = await newPlayer();
  await player.page.evaluateOnNewDocument(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(Math.max(...this.buffer.getChannelData(0)));
      start.call(this);
    };
  });
  await player.visit(`${address}tictactoe/`);
  await player.press("1", "m", "2");
  const peaks = await player.page.evaluate(() => window.peaks);
  assert.ok(peaks.length === 1 && peaks[0] > 0.1 && peaks[0] < 1, String(peaks));
});

test("the game keeps its speed on a display of 30, 60, 144 or 240 Hz", async () => {
  for (const rate of [30, 60, 144, 240]) {
    const player = await newPlayer();
    await player.page.evaluateOnNewDocument(() => {
      window.requestAnimationFrame = (frame) => (window.nextFrame = frame);
    });
    await player.page.goto(`${address}asteroids/?mode=classic`);
    await until("the game", () => player.page.evaluate(() => Boolean(window.nextFrame)));
    const state = await player.page.evaluate((rate) => {
      for (let frame = 0; frame <= 2 * rate; frame++) {
        window.nextFrame(5000 + (1000 * frame) / rate);
      }
      document.getElementById("more").click();
      return document.getElementById("state").textContent;
    }, rate);
    assert.match(state, /^tick: 121$/m, `at ${rate} Hz`);
  }
});

test("a hidden tab pauses, and lets go of the keys", async () => {
  const player = await play("asteroids/?mode=classic");
  await player.page.keyboard.down("ArrowLeft");
  await player.frames(3);
  const other = await player.page.browserContext().newPage();
  await other.bringToFront();
  await sleep(500);
  await player.page.bringToFront();
  await player.hears(/^Paused/);
  const { heading } = await player.state();
  await player.press("Enter");
  await player.frames(20);
  assert.equal((await player.state()).heading, heading);
});

test("a gamepad that is plugged in later works the menus and the game", async () => {
  const player = await play("asteroids/");
  const hold = async (button, axes = [0, 0]) => {
    await player.page.evaluate((button, axes) => {
      const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === button }));
      navigator.getGamepads = () => [null, { mapping: "standard", buttons, axes }];
    }, button, axes);
    await player.frames(3);
  };
  await hold(-1, [0.1, 0.9]);
  await player.hears(/^Mode classic/);
  for (const button of [0, -1, 14, 0, 9, 13]) {
    await hold(button);
  }
  await player.hears(/^Paused\. Restart/);
  assert.equal((await player.state()).mode, "classic");
  assert.equal(await player.keysLogged("asteroids"), "down Left, up Left, down Space");
});

test("the canvas fills any screen, and no button is off it or over the game", emulated, async () => {
  const tablet = { ...PHONE, width: 820, height: 1106, deviceScaleFactor: 2 };
  for (const [screen, side] of [[PHONE, 390], [SIDEWAYS, 340], [tablet, 820], [LAPTOP, 768]]) {
    const player = await play("asteroids/?mode=arcade", screen);
    const game = await (await player.page.$("#game")).boundingBox();
    assert.deepEqual([game.width, game.height], [side, side]);
    for (const button of await player.page.$$("button")) {
      const box = await button.boundingBox();
      const isInside = !box || (box.x + box.width <= screen.width && box.y + box.height <= screen.height);
      const isClear = !box || box.x + box.width <= game.x || box.x >= game.x + side || box.y + box.height <= game.y || box.y >= game.y + side;
      assert.ok(isInside && isClear, JSON.stringify({ screen, box }));
    }
  }
});

test("the full-screen button works", async () => {
  const player = await play("balls/");
  await player.click("full-screen");
  await until("full screen", () => player.page.evaluate(() => Boolean(document.fullscreenElement)));
});

test("on a phone, taps work frogger's menus, and swipes and taps hop", emulated, async () => {
  const player = await play("frogger/?interval-ms=800", PHONE);
  const { touchscreen } = player.page;
  await player.tap(150, 165);
  await player.tap(150, 165);
  const finger = await touchscreen.touchStart(100, 600);
  await finger.move(160, 605);
  await finger.end();
  await sleep(900);
  await player.page.tap("#menu");
  await player.hears(/^Paused\. Go on/);
  for (const y of [110, 300, 300]) {
    await player.tap(300, y);
  }
  await player.hears(/You win/);
  assert.equal((await player.state())["frog-x"], "360");
  assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test("on a phone, thumb buttons work together, and a thumb can slide between them", emulated, async () => {
  const player = await play("asteroids/?mode=arcade&seed=1", SIDEWAYS);
  const middle = async (key) => {
    const box = await (await player.page.$(`[data-key="${key}"]`)).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const held = async () => {
    await player.frames(3);
    return player.page.$$eval("button.down", (all) => all.map((button) => button.dataset.key).join());
  };
  const left = await player.page.touchscreen.touchStart(...(await middle("Right")));
  await left.move(...(await middle("Left")));
  const right = await player.page.touchscreen.touchStart(...(await middle("Space")));
  assert.equal(await held(), "Left,Space");
  await right.end();
  assert.equal(await held(), "Left");
  await left.end();
  assert.equal(await held(), "");
  assert.equal(await player.keysLogged("asteroids"), "down Right, up Right, down Left, down Space, up Space, up Left");
});

test("on a phone, a tap plays tictactoe once, and adds one ball", emulated, async () => {
  for (const [game, name, value] of [["tictactoe/", "board", "....X...."], ["balls/", "balls", "1"]]) {
    const player = await play(game, PHONE);
    await player.tap(300, 246);
    assert.equal((await player.state())[name], value);
  }
});
