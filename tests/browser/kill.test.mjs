// A browser with its profile on disk is killed outright, and opened again.
import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { continueBattle, fixture, importText, temporaryFolder } from "./fixture.mjs";
import { Game } from "./harness.mjs";

/** What the player has been shown must be on the disk within this long. */
const GRACE_MILLISECONDS = 2000;
/** Chromium's first write of local storage comes within this long. A test waits it out, so as not to pass by luck. */
const FIRST_WRITE_MILLISECONDS = 6000;

/** `body` gets the game, and a function that kills its browser and returns the game in a new one. */
function killTest(name, settings, body) {
  test(name, async (context) => {
    let game;
    context.after(() => game.page.context().close());
    const folder = temporaryFolder(context);
    const open = async (settings) => {
      game = await Game.onDisk(folder, settings);
      await game.open();
      return game;
    };
    await body(await open(settings), async () => {
      await sleep(GRACE_MILLISECONDS);
      assert.deepEqual(game.errors, []);
      await game.kill();
      // A killed Chromium leaves its lock files behind.
      for (const file of readdirSync(folder)) if (file.startsWith("Singleton")) rmSync(join(folder, file));
      return open();
    });
  });
}

async function hasReplay(game) {
  await game.tap("stats", "tab-runs");
  const label = await game.label("replay-0");
  await game.tap("back");
  return Boolean(label);
}

killTest("an import and then a purchase each outlast a kill", {}, async (game, killAndReopen) => {
  await importText(game, fixture("format-1.save"));
  await game.tap("confirm");
  game = await killAndReopen();
  assert.equal((await game.state()).credits, 350);

  await game.tap("hangar", "ship-queen", "buy");
  const { credits } = await game.state();
  assert.ok(credits < 350);
  game = await killAndReopen();
  assert.deepEqual([(await game.state()).credits, (await game.state()).notice], [credits, null]);
});

killTest(
  "the win of a long battle outlasts a kill, with its replay, and is paid once",
  { run: fixture("release-0.3.0/left/level-4-after-an-update.snapshot") },
  async (game, killAndReopen) => {
    await continueBattle(game);
    await sleep(FIRST_WRITE_MILLISECONDS);
    await game.tap("resume");
    await game.until("ending", 20);
    const { credits, runs } = await game.state();
    assert.ok(credits > 0 && runs === 1);
    game = await killAndReopen();
    const state = await game.state();
    assert.deepEqual([state.credits, state.runs, await game.label("continue")], [credits, 1, undefined]);
    assert.ok(await hasReplay(game));
  },
);

killTest(
  "twenty minutes into a battle, a kill loses less than ten seconds",
  { run: fixture("release-0.3.0/left/long-co-op.snapshot") },
  async (game, killAndReopen) => {
    const { tick: start } = await continueBattle(game);
    await game.tap("dismiss", "resume");
    const tick = async () => (await game.state()).battle.tick;
    while ((await tick()) < start + 11 * 60) {
      await game.wait(0.5);
      const { scene } = await game.state();
      assert.match(scene, /battle|level-up|chest/);
      if (scene !== "battle") await game.press("Enter");
    }
    const shown = await tick();
    const lost = shown - (await continueBattle(await killAndReopen())).tick;
    assert.ok(lost >= 0 && lost < 10 * 60, `${lost} ticks lost`);
  },
);
