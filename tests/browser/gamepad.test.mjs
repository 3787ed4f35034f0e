// The game played with nothing but a gamepad, faked at navigator.getGamepads.
import assert from "node:assert/strict";
import { RETURNING, gameTest } from "./fixture.mjs";

/** These are the buttons' numbers in the standard layout. LOWER and RIGHT are face buttons. */
const [LOWER, RIGHT, SHOULDER, START, PAD_UP, PAD_DOWN, PAD_LEFT] = [0, 1, 5, 9, 12, 13, 14];
/** This is longer than cards ignore input for, and than the ship takes to stop. */
const SETTLE_SECONDS = 1;
/** The height in the arena where XP settles. */
const AMONG_SHARDS = 480;

/** Keeps the pad like this for a while. As in a real browser, empty slots are null. */
async function hold(game, { buttons = [], stick = [0, 0], mapping = "standard" }, seconds = 1 / 60) {
  const states = Array.from({ length: 17 }, (_, button) => ({ pressed: buttons.includes(button) }));
  const pad = { id: "pad", connected: true, mapping, axes: [...stick, 0, 0], buttons: states };
  await game.page.evaluate((pad) => void (navigator.getGamepads = () => [null, pad, null, null]), pad);
  await game.wait(seconds);
}

/** Presses and releases, and returns the scene that this leads to. */
async function tap(game, pad) {
  await hold(game, pad);
  await hold(game, {});
  return (await game.state()).scene;
}

const press = (game, button) => tap(game, { buttons: [button] });
const shipX = async (game) => (await game.state()).battle.x;

/** Returns the sideways speed in units a tick, as a stretch of frames may hold one tick more or less. */
async function speed(game, pad) {
  await hold(game, pad, 0.2);
  const from = (await game.state()).battle;
  await game.wait(0.1);
  const to = (await game.state()).battle;
  await hold(game, {}, 0.1);
  return (to.x - from.x) / (to.tick - from.tick);
}

async function startBattle(game) {
  await game.open();
  assert.equal(await press(game, LOWER), "battle");
}

gameTest("a gamepad alone plays the menu, a battle and a card", async (game) => {
  await game.open();
  await tap(game, { stick: [0, 1] });
  assert.equal(await press(game, LOWER), "options");
  assert.equal(await press(game, RIGHT), "menu");
  await press(game, PAD_UP);
  assert.equal(await press(game, LOWER), "battle");
  assert.equal(await press(game, START), "pause");
  assert.equal(await press(game, START), "pause", "a double press is one");
  await game.wait(SETTLE_SECONDS);
  assert.equal(await press(game, START), "battle");

  for (let sweep = 0; sweep < 300; sweep++) {
    const { scene, battle } = await game.state();
    if (scene !== "battle") break;
    await hold(game, { stick: [battle.x > 270 ? -1 : 1, battle.y > AMONG_SHARDS ? -1 : 0] }, 0.6);
  }
  await hold(game, {}, SETTLE_SECONDS);
  assert.equal(await tap(game, { stick: [1, 0] }), "level-up");
  await press(game, LOWER);
  await game.until("battle", SETTLE_SECONDS);
});

gameTest("the stick's tilt sets the speed, the D-pad gives full speed, and a shoulder slows", async (game) => {
  await startBattle(game);
  assert.equal(await speed(game, { stick: [0.1, 0.1] }), 0);
  assert.equal(await speed(game, { stick: [-1, -1], mapping: "" }), 0, "pedals at rest are no stick");
  const full = await speed(game, { stick: [1, 0] });
  const shareOfFull = async (pad) => Math.round((10 * (await speed(game, pad))) / full) / 10;
  assert.ok(full > 0);
  assert.equal(await shareOfFull({ buttons: [PAD_LEFT] }), -1);
  assert.equal(await shareOfFull({ stick: [0.55, 0] }), 0.5);
  assert.equal(await shareOfFull({ stick: [-1, 0], buttons: [SHOULDER] }), -0.4);
});

for (const [loss, lose] of [
  ["is unplugged", () => void (navigator.getGamepads = () => [null])],
  ["is forbidden", () => void (navigator.getGamepads = undefined)],
]) {
  gameTest(`the ship stops when the pad ${loss}`, async (game) => {
    await startBattle(game);
    const start = await shipX(game);
    await hold(game, { stick: [-1, 0], buttons: [PAD_LEFT] }, 0.1);
    await game.page.evaluate(lose);
    await game.wait(SETTLE_SECONDS);
    const stopped = await shipX(game);
    assert.ok(stopped < start && stopped > start / 2, `it flew from ${start} to ${stopped}`);
  });
}

gameTest("the pad does nothing while the page lacks the focus", async (game) => {
  const setFocus = (hasFocus) =>
    game.page.evaluate((hasFocus) => {
      document.hasFocus = () => hasFocus;
      window.dispatchEvent(new Event(hasFocus ? "focus" : "blur"));
    }, hasFocus);
  await startBattle(game);
  await setFocus(false);
  assert.equal(await press(game, LOWER), "pause");
  await hold(game, { buttons: [LOWER] });
  await setFocus(true);
  await game.wait(SETTLE_SECONDS);
  assert.equal(await tap(game, {}), "pause");
  assert.equal(await press(game, LOWER), "battle");
});

gameTest("over a dialog the pad leaves the game alone, and its right button closes the dialog", async (game) => {
  await startBattle(game);
  await game.page.evaluate("transferDialog.show()");
  assert.equal(await speed(game, { stick: [1, 0], buttons: [START] }), 0);
  await hold(game, { buttons: [RIGHT] });
  assert.equal(await press(game, RIGHT), "battle", "the press that closed it goes no further");
  assert.equal(await press(game, RIGHT), "pause");
});

gameTest("pedals that rest at full tilt steer nothing, even after a press, and the pad beside them does", async (game) => {
  await startBattle(game);
  const start = await shipX(game);
  await hold(game, { mapping: "", stick: [-1, 0], buttons: [SHOULDER] }, 0.2);
  await hold(game, { mapping: "", stick: [-1, 0] }, 0.3);
  assert.equal(await shipX(game), start);
  await game.page.evaluate(() => {
    const [, pedals] = navigator.getGamepads();
    navigator.getGamepads = () => [null, pedals, { ...pedals, mapping: "standard", axes: [1, 0, 0, 0] }];
  });
  await game.wait(0.3);
  assert.ok((await shipX(game)) > start + 50);
});

/** Lists these pads for a sixth of a second. */
async function list(game, ...pads) {
  const listed = pads.map(({ id = "pad", mapping = "", axes = [0, 0, 0, 0], count = 17, down }) => {
    const buttons = Array.from({ length: count }, (_, button) => ({ pressed: button === down }));
    return { id, connected: true, mapping, axes, buttons };
  });
  await game.page.evaluate((pads) => void (navigator.getGamepads = () => pads), listed);
  await game.wait(1 / 6);
  return game.state();
}

gameTest("a pad that is listed twice moves the focus by one", async (game) => {
  const twice = (down) => list(game, { id: "real", mapping: "standard", down }, { id: "virtual", mapping: "standard", down });
  await game.open();
  for (const expected of ["build", "hangar"]) {
    await twice();
    assert.equal((await twice(PAD_DOWN)).focus, expected);
  }
}, RETURNING);

/** Returns axes whose tenth is a D-pad: -1 is up, 1/7 is down, and anything above 1 is at rest. */
const hat = (value) => [0, 0, 0, 0, 0, 0, 0, 0, 0, value];
for (const [name, rest, dpadDown, dpadUp, lower, start] of [
  ["an Xbox pad on Linux", { count: 11, axes: [0, 0, -1, 0, 0, -1, 0, 0] }, [0, 0, -1, 0, 0, -1, 0, 1], [0, 0, -1, 0, 0, -1, 0, -1], 0, 7],
  ["a plain pad on Linux", { count: 12, axes: [0, 0, 0, 0, 0, 0] }, [0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, -1], 0, 9],
  ["a plain pad on Windows", { count: 12, axes: hat(23 / 7) }, hat(1 / 7), hat(-1), 0, 9],
  ["a Sony pad on a Mac", { id: "054c-05c4-Wireless Controller", count: 14, axes: hat(9 / 7) }, hat(1 / 7), hat(-1), 1, 9],
]) {
  gameTest(`with no mapping, ${name} has its D-pad, its lower button and Start`, async (game) => {
    const after = async (change) => {
      await list(game, rest);
      return list(game, { ...rest, ...change });
    };
    await game.open();
    assert.equal((await after({ axes: dpadDown })).focus, "options");
    assert.equal((await after({ axes: dpadUp })).focus, "campaign");
    assert.equal((await after({ down: lower })).scene, "battle");
    assert.equal((await after({ down: start })).scene, "pause");
  });
}

gameTest("triggers and pedals on the last axes are not taken for a D-pad", async (game) => {
  await game.open();
  for (const pedal of [-1, -0.4, 0, 1]) {
    assert.equal((await list(game, { axes: [0, 0, 0, 0, 0, pedal] })).focus, "campaign");
  }
});

gameTest("a rebound button and a wider dead zone work at once, and are kept", async (game) => {
  const UPPER = 3;
  await game.open();
  await game.tap("options", "page-control", "pad", "more-dead-zone", "more-dead-zone", "bind-pause");
  await press(game, UPPER);
  assert.equal(await game.label("bind-pause"), "Pause: Upper button");
  await startBattle(game);
  assert.equal(await speed(game, { stick: [0.38, 0] }), 0);
  assert.deepEqual([await press(game, START), await press(game, UPPER)], ["battle", "pause"]);
});
