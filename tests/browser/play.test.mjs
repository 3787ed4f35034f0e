// The game as a player meets it, through real keys, touches and a mouse.
import assert from "node:assert/strict";
import { gameTest, startBattle } from "./fixture.mjs";

/** This is longer than cards and results ignore input for, and than slow motion lasts. */
const SETTLE_SECONDS = 2;
/** These are the heights in the arena where XP settles, and where enemies come in. */
const AMONG_SHARDS = 480;
const AMONG_ENEMIES = 200;

const battle = async (game) => (await game.state()).battle;

/** Sweeps to and fro at a height, turning every upgrade down, until a scene is on top. */
async function sweepUntil(game, height, wanted) {
  for (let sweep = 0; sweep < 600; sweep++) {
    const { scene, battle, buttons } = await game.state();
    if (scene === wanted) return;
    if (scene === "battle") {
      await game.hold([battle.x > 270 ? "ArrowLeft" : "ArrowRight", ...(battle.y > height ? ["ArrowUp"] : [])], 0.6);
    } else {
      assert.ok(["level-up", "chest"].includes(scene), `met '${scene}' on the way to '${wanted}'`);
      await game.wait(SETTLE_SECONDS);
      await game.press(buttons.some(({ id }) => id === "skip") ? "KeyX" : "Enter");
    }
  }
  assert.fail(`never reached '${wanted}'`);
}

gameTest("a player flies, picks a card, dies, retries, and finds the record after a reload", async (game) => {
  await startBattle(game);
  const start = await battle(game);
  await game.hold(["KeyA"], 0.3);
  const afterKey = await battle(game);
  assert.ok(afterKey.x < start.x, "A moves the ship left");
  await game.drag([150, 600], [250, 500], 0.5);
  const afterDrag = await battle(game);
  assert.ok(afterDrag.x > afterKey.x && afterDrag.y < afterKey.y, "the ship follows a finger");

  await sweepUntil(game, AMONG_SHARDS, "level-up");
  await game.wait(SETTLE_SECONDS);
  await game.tap("card-0");
  await game.until("battle", SETTLE_SECONDS);

  await sweepUntil(game, AMONG_ENEMIES, "defeat");
  await game.wait(SETTLE_SECONDS);
  const lost = await battle(game);
  await game.tap("retry");
  const retried = await game.until("battle", SETTLE_SECONDS);
  assert.ok(retried.battle.tick < lost.tick && retried.battle.hull === start.hull);
  assert.equal(retried.runs, 1);

  // The retried battle is left unfinished, so it isn't counted.
  await game.open();
  const { scene, runs } = await game.state();
  assert.deepEqual({ scene, runs }, { scene: "menu", runs: 1 });
});

gameTest("a mouse button released outside the window lets go of the ship", async (game) => {
  await game.open();
  const { mouse } = game.page;
  await mouse.click(...(await game.centreOf("campaign")));
  const start = (await game.until("battle", 1)).battle;
  await mouse.move(60, 600);
  await mouse.down();
  await game.frames(1);
  await mouse.move(-20, 600);
  await game.wait(0.5);
  await mouse.up();
  await game.wait(0.5);
  const dragged = await battle(game);
  assert.ok(dragged.x < start.x);

  await mouse.move(300, 600);
  await game.wait(0.5);
  assert.equal(Math.round((await battle(game)).x), Math.round(dragged.x));
});

gameTest("losing focus pauses, lets go of the keys, and resumes only when asked", async (game) => {
  // A headless tab always has the focus, so the page is told otherwise.
  const setFocus = (hasFocus) =>
    game.page.evaluate((hasFocus) => {
      document.hasFocus = () => hasFocus;
      window.dispatchEvent(new Event(hasFocus ? "focus" : "blur"));
    }, hasFocus);
  await startBattle(game);
  await game.page.keyboard.down("ArrowLeft");
  await game.frames(2);
  await setFocus(false);
  const paused = await game.until("pause", 1 / 60);
  await game.wait(5);
  await setFocus(true);
  await game.wait(1);
  assert.deepEqual(await game.until("pause", 0), paused);

  await game.tap("resume");
  await game.wait(1);
  const resumed = await battle(game);
  await game.wait(0.5);
  const later = await battle(game);
  assert.ok(later.tick > resumed.tick);
  assert.ok(later.x === resumed.x && later.x > paused.battle.x / 2, "the ship stands still");
});

for (const hertz of [30, 60, 120, 144]) {
  gameTest(`a second holds 60 ticks at ${hertz} Hz`, async (game) => {
    await startBattle(game);
    await game.wait(0.5);
    const before = (await battle(game)).tick;
    await game.wait(1, hertz);
    const ticks = (await battle(game)).tick - before;
    assert.ok(Math.abs(ticks - 60) <= 1, `${ticks} ticks`);
  });
}

gameTest("buttons keep clear of a notch, and work after the window and its pixel ratio change", async (game) => {
  await startBattle(game);
  const width = 700;
  const height = 500;
  const top = 120;
  await game.devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 2, mobile: false });
  await game.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top } });
  await game.eventually(({ buttons }) => buttons.every(({ y, h }) => y >= top && y + h <= height));
  await game.tap("resume");
  await game.until("battle", 3);
  const [{ y }] = (await game.state()).buttons;
  assert.ok(y >= top);
  await game.tap("pause");
  assert.equal((await game.state()).scene, "pause");
});

gameTest("a rebound key flies the ship after a reload, and the old one doesn't", async (game) => {
  await game.open();
  await game.tap("options", "page-control", "keys", "bind-left");
  await game.press("KeyJ");
  await startBattle(game);
  const start = await battle(game);
  await game.hold(["KeyA"], 0.3);
  assert.equal((await battle(game)).x, start.x);
  await game.hold(["KeyJ"], 0.3);
  assert.ok((await battle(game)).x < start.x);
});

gameTest("on a French keyboard the keys in the places of W and A fly up and left", async (game) => {
  const holdLetter = async (key, code) => {
    const event = { key, code, windowsVirtualKeyCode: key.toUpperCase().charCodeAt(0) };
    await game.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", text: key, ...event });
    await game.wait(0.3);
    await game.devtools.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
    await game.frames(1);
    return battle(game);
  };
  await startBattle(game);
  const start = await battle(game);
  const afterA = await holdLetter("a", "KeyQ");
  assert.deepEqual([afterA.x, afterA.y], [start.x, start.y]);
  assert.ok((await holdLetter("z", "KeyW")).y < start.y);
  assert.ok((await holdLetter("q", "KeyA")).x < start.x);
});
