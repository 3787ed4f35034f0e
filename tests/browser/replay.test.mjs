// Battles that nobody steers: replays from the native game, and the demo.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { continueBattle, fixture, gameTest, temporaryFolder } from "./fixture.mjs";
import { ROOT } from "./harness.mjs";
import { native } from "./native.mjs";

const FIXTURES = join(ROOT, "tests/fixtures");

const verify = (game, text) => game.page.evaluate((text) => window.roguecraft.verify(text), text);
const readJson = (name) => JSON.parse(fixture(name));

/** Leaves out of today's report the keys that it has gained since a release wrote its own. */
function withKeysOf(then, now) {
  if (Array.isArray(then) && Array.isArray(now)) return now.map((item, index) => withKeysOf(then[index], item));
  if (!(then instanceof Object && now instanceof Object)) return now;
  return Object.fromEntries(Object.keys(then).map((key) => [key, withKeysOf(then[key], now[key])]));
}

for (const [what, words] of [
  ["a battle", "--level 1 --seed 7"],
  ["an expedition", "--mode expedition --seed 4"],
  ["a battle of two ships", "--level 3 --seed 2 --partner king"],
]) {
  gameTest(`${what} recorded natively ends the same in the browser`, async (game, context) => {
    const file = join(temporaryFolder(context), "run.replay");
    const result = native(...`sim ${words} --ship queen --bot skilled --record`.split(" "), file);
    await game.open();
    assert.ok(result.hash && result.kills > 0);
    assert.deepEqual(await verify(game, readFileSync(file, "utf8")), result);
  });
}

gameTest("every fixture ends in the browser as its release recorded, or else as it does natively", async (game) => {
  const names = readdirSync(FIXTURES, { recursive: true }).filter((name) => name.endsWith(".replay"));
  // A fixture that 0.3.0 didn't list is compared with the native game, as older hashes were of the game's memory.
  const released = { ...readJson("release-0.3.0/results.json"), ...readJson("release-0.3.0/replay-results.json") };
  assert.ok(names.length > 80);
  await game.open();
  for (const name of names) {
    const expected = released[name] ?? native("replay", join(FIXTURES, name), "--verify");
    assert.ok(expected.hash, name);
    assert.deepEqual(withKeysOf(expected, await verify(game, fixture(name))), expected, name);
  }
});

/** Opens the game over all that a release stored, and returns what that release showed on continuing. */
async function openStorageOf(game, release) {
  const { storage, expected } = readJson(`release-${release}/browser-storage.json`);
  await game.page.addInitScript((storage) => localStorage.length || Object.assign(localStorage, storage), storage);
  await game.open();
  return expected;
}

for (const release of ["0.2.0", "0.3.0"]) {
  gameTest(`the storage that release ${release} left continues as it was`, async (game) => {
    const expected = { ...(await openStorageOf(game, release)), notice: null };
    await continueBattle(game);
    assert.deepEqual(withKeysOf(expected, await game.state()), expected);
  });
}

gameTest("release 0.3.0's options, keys, replays and replaced profile are all there", async (game) => {
  const replays = async () => {
    await game.open();
    await game.tap("stats", "tab-runs");
    return (await game.state()).buttons.filter(({ id }) => id.startsWith("replay-")).map(({ label }) => label);
  };
  await openStorageOf(game, "0.3.0");
  await game.tap("options", "page-picture");
  assert.match(await game.label("option-flashes"), /off/i);
  await game.tap("page-control", "keys");
  assert.match(await game.label("bind-left"), /\bJ\b/);
  assert.deepEqual(await replays(), ["Rising Storm", "Overwhelming Force"]);

  await game.open();
  await game.tap("options", "page-save", "undo");
  await game.wait(1);
  await game.tap("confirm");
  assert.deepEqual(await replays(), ["First Contact", "First Contact"]);
});

gameTest("text that is not a replay gets an error, and the game goes on", async (game) => {
  await game.open();
  for (const text of ["", '{"a":1,"z":[[1,', "\u{1f680}", undefined]) {
    assert.equal(typeof (await verify(game, text)).error, "string");
  }
  assert.equal((await game.state()).scene, "menu");
});

gameTest("the demo skips ahead, plays itself and never touches the save", async (game) => {
  await game.page.addInitScript(() => {
    window.storageUses = 0;
    const storage = window.localStorage;
    const spy = () => {
      window.storageUses++;
      return storage;
    };
    Object.defineProperty(window, "localStorage", { get: spy });
  });
  const storageUses = () => game.page.evaluate(() => window.storageUses);

  await game.open("demo&level=0&ship=ace&seed=1&at=20");
  const start = (await game.state()).battle;
  assert.ok(start.tick >= 20 * 60);
  await game.wait(20);
  const later = (await game.state()).battle;
  assert.ok(later.tick > start.tick && later.kills > start.kills);
  await game.wait(200);
  assert.equal(await storageUses(), 0);

  await game.open();
  assert.ok((await storageUses()) > 0, "the spy sees a game that does use the save");
});

gameTest("a challenge that was made natively opens from a link, and its battle is the same in both", async (game, context) => {
  const { challenge, seed } = native(..."sim --level 2 --ship joker --bot idle --seed 41".split(" "));
  await game.open(`challenge=${challenge}`);
  await game.tap("start");
  await game.hold(["ArrowUp", "ArrowLeft"], 3);
  await game.tap("pause", "quit", "quit");
  const { battle } = await game.until("defeat");
  const file = join(temporaryFolder(context), "run.replay");
  const text = await game.page.evaluate(() => localStorage["roguecraft.replay-0"]);
  assert.match(text, /level=overwhelming-force;\s*ship=joker;/);
  writeFileSync(file, text);
  const report = native("replay", file, "--verify");
  assert.deepEqual([report.seed, report.ticks, report.kills], [seed, battle.tick, battle.kills]);

  await game.wait(1);
  const message = await game.share();
  assert.ok(message.includes(`challenge=${report.challenge}`), message);
  await game.tapElement("#transfer-close");
  await game.tap("menu", "options", "page-save", "import");
  await game.page.locator("#transfer-text").fill(message);
  await game.tapElement("#transfer-import");
  await game.eventually(({ scene }) => scene === "challenge");
});
