// Two people at one page: on one keyboard, with a finger each, and with a pad each.
import assert from "node:assert/strict";
import { fixture, gameTest } from "./fixture.mjs";

const save = fixture("format-1.save");
/** The number of a gamepad's lower face button in the standard layout. */
const LOWER_BUTTON = 0;
/** This is longer than cards ignore input for, and than a ship takes to stop. */
const SETTLE_SECONDS = 0.6;

const ships = async (game) => (await game.state()).battle.players;

async function startTogether(game, seat) {
  await game.tap("campaign", "partner", `seat-${seat}`, "ready", "level-0");
  assert.equal((await ships(game)).length, 2);
}

/** Returns the sign of each ship's sideways movement during `act`. */
async function moves(game, act) {
  const before = await ships(game);
  await act();
  await game.wait(SETTLE_SECONDS);
  return (await ships(game)).map(({ x }, place) => Math.sign(Math.round(x - before[place].x)) || 0);
}

/** Plays to the first cards, which each player takes in turn. Presses out of turn must do nothing. */
async function levelUp(game, picks, pressesOutOfTurn) {
  await game.until("level-up", 60);
  for (const turn of [0, 1]) {
    await game.wait(SETTLE_SECONDS);
    const { buttons } = await game.state();
    await pressesOutOfTurn?.[1 - turn]();
    await game.wait(SETTLE_SECONDS);
    assert.deepEqual((await game.state()).buttons, buttons);
    await picks[turn]();
    assert.equal((await game.state()).scene, ["level-up", "battle"][turn]);
  }
}

gameTest(
  "two sets of keys each fly their own ship, and take cards in turns",
  async (game) => {
    await game.open();
    await startTogether(game, "arrows");
    assert.deepEqual(await moves(game, () => game.hold(["KeyA"], 0.15)), [-1, 0]);
    assert.deepEqual(await moves(game, () => game.hold(["ArrowRight"], 0.15)), [0, 1]);
    assert.deepEqual(await moves(game, () => game.hold(["KeyD", "ArrowLeft"], 0.15)), [1, -1]);
    const presses = ["Space", "Enter"].map((key) => () => game.press(key));
    await levelUp(game, presses, presses);
  },
  { save },
);

gameTest(
  "two fingers keep their ships when their paths cross",
  async (game) => {
    await game.open();
    await startTogether(game, "finger");
    const slide = async (from, to) => {
      for (let step = 1; step <= 8; step++) {
        const at = (id) => ({ id, x: from[id] + ((to[id] - from[id]) * step) / 8, y: 600 + 40 * id });
        await game.touch("touchMove", at(0), at(1));
        await game.frames(2);
      }
    };
    await game.touch("touchStart", { id: 0, x: 130, y: 600 }, { id: 1, x: 260, y: 640 });
    await game.frames(1);
    assert.deepEqual(await moves(game, () => slide([130, 260], [260, 130])), [1, -1]);
    const [first, second] = await ships(game);
    assert.ok(first.x > second.x, "the ships have crossed too");
    assert.deepEqual(await moves(game, () => slide([260, 130], [220, 130])), [-1, 0]);
    assert.deepEqual(await moves(game, () => slide([220, 130], [220, 170])), [0, 1]);
    await game.touch("touchEnd");
    const pick = () => game.tap("card-0");
    await levelUp(game, [pick, pick]);
  },
  { save },
);

gameTest(
  "two pads each fly their own ship and take cards in turns, and unplugging one pauses",
  async (game) => {
    const hold = async (states, seconds = 1 / 60) => {
      const pads = states.map(({ x = 0, button }) => ({
        connected: true,
        mapping: "standard",
        axes: [x, 0, 0, 0],
        buttons: Array.from({ length: 17 }, (_, number) => ({ pressed: number === button })),
      }));
      await game.page.evaluate((pads) => void (navigator.getGamepads = () => pads), pads);
      await game.wait(seconds);
    };
    const use = (states, seconds) => async () => {
      await hold(states, seconds);
      await hold([{}, {}]);
    };
    await game.open();
    await hold([{}, {}]);
    await startTogether(game, "pad");
    assert.deepEqual(await moves(game, use([{ x: -1 }, {}], 0.15)), [-1, 0]);
    assert.deepEqual(await moves(game, use([{}, { x: 1 }], 0.15)), [0, 1]);
    assert.deepEqual(await moves(game, use([{ x: 1 }, { x: -1 }], 0.15)), [1, -1]);
    const presses = [use([{ button: LOWER_BUTTON }, {}]), use([{}, { button: LOWER_BUTTON }])];
    await levelUp(game, presses, presses);
    await hold([{}]);
    assert.equal((await game.state()).scene, "pause");
  },
  { save },
);

gameTest(
  "two pads keep their ships when the browser lists them the other way round",
  async (game) => {
    const list = async (ids, tilted) => {
      const pads = ids.map((id) => ({ id, connected: true, mapping: "standard", axes: [id === tilted ? -1 : 0, 0], buttons: [] }));
      await game.page.evaluate((pads) => void (navigator.getGamepads = () => pads), pads);
      await game.wait(0.15);
    };
    await game.open();
    await list(["blue", "green"]);
    await startTogether(game, "pad");
    await list([]);
    await list(["green", "blue"]);
    await game.wait(SETTLE_SECONDS);
    await game.tap("resume");
    const flyGreen = () => list(["green", "blue"], "green").then(() => list(["green", "blue"]));
    assert.deepEqual(await moves(game, flyGreen), [0, -1]);
  },
  { save },
);
