// What the game takes from the device: reduced motion, vibration and full screen.
import assert from "node:assert/strict";
import { gameTest } from "./fixture.mjs";

gameTest("reduced motion turns shake and flashes off at once, and a player's choice overrides it", async (game) => {
  const labels = async () => `${await game.label("option-shake")}; ${await game.label("option-flashes")}`;
  await game.open();
  await game.tap("options", "page-picture");
  assert.doesNotMatch(await labels(), /off/);
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  await game.frames(1);
  assert.match(await labels(), /: off; .*: off$/);
  await game.tap("option-flashes");
  assert.match(await labels(), /: off; .*: on$/);
});

gameTest("a phone vibrates only while the option is on", async (game) => {
  await game.page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (milliseconds) => window.buzzes.push(milliseconds);
  });
  const buzzes = () => game.page.evaluate(() => window.buzzes);
  await game.open();
  await game.tap("options", "page-control", "option-vibration");
  assert.deepEqual(await buzzes(), []);
  await game.tap("option-vibration");
  const [milliseconds, ...more] = await buzzes();
  assert.ok(milliseconds > 0 && more.length === 0);
});

gameTest(
  "a desktop is offered no vibration",
  async (game) => {
    await game.open();
    for (const id of ["options", "page-control"]) {
      await game.page.mouse.click(...(await game.centreOf(id)));
      await game.frames(2);
    }
    assert.ok(await game.label("option-joystick"));
    assert.equal(await game.label("option-vibration"), undefined);
  },
  { hasTouch: false },
);

gameTest("full screen follows its option, returns at the first tap, and lets the player leave", async (game) => {
  await game.page.addInitScript(() => {
    const request = Element.prototype.requestFullscreen;
    Object.assign(window, { asked: 0, changes: 0 });
    Element.prototype.requestFullscreen = function (options) {
      window.asked++;
      return request.call(this, options);
    };
    document.addEventListener("fullscreenchange", () => window.changes++);
  });
  const isFull = "document.fullscreenElement === document.documentElement";
  await game.open();
  await game.tap("options", "page-picture", "option-full-screen");
  await game.pageBecomes(`changes === 1 && ${isFull}`);
  await game.tap("option-full-screen");
  await game.pageBecomes("changes === 2 && !document.fullscreenElement");
  await game.tap("option-full-screen");
  await game.pageBecomes("changes === 3");

  await game.open();
  assert.equal(await game.page.evaluate("asked"), 0);
  await game.tap("campaign");
  await game.pageBecomes(`changes === 1 && ${isFull}`);
  // Escape does this in the browser's own interface, which a headless one lacks.
  await game.page.evaluate(() => document.exitFullscreen());
  await game.eventually(({ scene }) => scene === "pause");
  await game.tapAt(1, 1);
  assert.equal(await game.page.evaluate("asked"), 1);
});
