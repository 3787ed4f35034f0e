// What people expect of any page: its keys, its Back button, its date.
import assert from "node:assert/strict";
import { RETURNING, fixture, gameTest, startBattle } from "./fixture.mjs";

const save = fixture("format-1.save");

gameTest("Back pauses a battle and goes up a screen, and leaves only from the menu", async (game) => {
  const backTo = async (scene) => {
    await game.pageBecomes(() => history.state !== null);
    await game.page.evaluate(() => history.back());
    await game.eventually((state) => state.scene === scene);
  };
  await startBattle(game);
  await backTo("pause");
  await game.tap("options");
  await backTo("pause");
  await game.tap("quit", "quit");
  await game.until("defeat");
  await game.wait(1);
  await backTo("menu");
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});

gameTest("F5 and Alt+Left are left to the browser, and an arrow alone is not", async (game) => {
  await startBattle(game);
  const isLeftAlone = (key) =>
    game.page.evaluate((key) => {
      const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
      return document.activeElement.dispatchEvent(event);
    }, key);
  const keys = [{ code: "F5" }, { code: "ArrowLeft", altKey: true }, { code: "ArrowLeft" }];
  assert.deepEqual(await Promise.all(keys.map(isLeftAlone)), [true, true, false]);
});

gameTest("with Num Lock off the keypad flies and picks no card, and with it on it picks one", async (game) => {
  const keypadTwo = async (key, seconds) => {
    await game.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Numpad2", key });
    await game.wait(seconds);
    await game.devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code: "Numpad2", key });
    await game.frames(1);
    return game.state();
  };
  await startBattle(game);
  const { y } = (await game.state()).battle;
  assert.ok((await keypadTwo("ArrowDown", 0.2)).battle.y > y + 20);
  await game.hold(["ArrowUp"], 0.8);
  await game.until("level-up", 60);
  await game.wait(1);
  assert.equal((await keypadTwo("ArrowDown", 0.1)).scene, "level-up");
  assert.equal((await keypadTwo("2", 0.1)).scene, "battle");
});

gameTest("the wheel, Page Up and a finger scroll a list", async (game) => {
  await game.open();
  await game.tap("stats", "tab-codex", "chapter-rules");
  await game.page.mouse.move(195, 400);
  await game.page.mouse.wheel(0, 100);
  await game.eventually(({ scroll }) => Math.round(scroll) === 100);
  await game.press("PageUp");
  assert.equal((await game.state()).scroll, 0);
  await game.drag([195, 600], [195, 300], 0.5);
  assert.ok((await game.state()).scroll > 280);
}, RETURNING);

gameTest(
  "after the device has slept through midnight the daily run is the new day's",
  async (game) => {
    const dailyRun = async (secondsAsleep) => {
      await game.open();
      await game.page.evaluate((seconds) => (window.secondsAsleep = seconds), secondsAsleep);
      await game.tap("daily", "start", "pause");
      const [seed] = await game.page.evaluate(() => localStorage["roguecraft.run"].match(/seed=\d+/));
      await game.tap("quit", "quit");
      await game.until("defeat");
      return seed;
    };
    const today = await dailyRun(0);
    assert.equal(await dailyRun(3600), today);
    assert.notEqual(await dailyRun(86_400), today);
  },
  { save },
);

gameTest(
  "Safari is warned that it will lose the save, and offered the export",
  async (game) => {
    await game.open();
    assert.equal((await game.state()).notice, null);
    await game.page.addInitScript(() =>
      Object.defineProperties(navigator, { vendor: { value: "Apple Computer, Inc." }, userAgent: { value: "iPhone" } }),
    );
    await game.open();
    assert.match((await game.state()).notice, /Safari/);
    assert.ok(await game.label("export"));
  },
  { save },
);

gameTest("the picture follows a layout that comes with no resize event", async (game) => {
  await game.open();
  await game.page.evaluate(() => void (document.querySelector("canvas").style.height = "600px"));
  await game.pageBecomes(() => document.querySelector("canvas").height === 600);
  await game.eventually(({ buttons }) => buttons.every(({ y, h }) => y + h <= 600));
});
