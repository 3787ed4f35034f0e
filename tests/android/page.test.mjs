// Runs the APK's page in Chromium at the app's address, with the app's own scripts and a fake `roguecraftHost`.
/* global window */
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Game, launchBrowser } from "../browser/harness.mjs";
import { unpacked } from "./built.mjs";

// A string in a dex file follows its length, which is one byte if it is short, and ends in a zero.
const strings = unpacked("classes.dex").toString("latin1").split("\0").map((entry) => entry.slice(1));
const fromApp = (pattern) => strings.find((text) => pattern.test(text)) ?? assert.fail(`the app has no ${pattern}`);
const [ADDRESS, PAUSE, RESUME, BACK] = [/^https:/, /\.pause\(\)/, /\.resume\(\)/, /\.back\(\)/].map(fromApp);
const PAGE = unpacked("assets/roguecraft.html");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Fakes the app's bridge to the page. It has no copying, sharing or pasting, which tests/browser/ covers. */
function installHost(mirror) {
  const phone = (window.phone = { mirror, hasLeft: false });
  const calls = {
    vibrate(milliseconds) {
      if (!Number.isInteger(milliseconds)) throw new Error(`vibrate(${milliseconds})`);
    },
    keepScreenOn: (wanted) => void (phone.keepsScreenOn = wanted),
    leave: () => void (phone.hasLeft = true),
    mirror(key, text) {
      phone.mirror[key] = text;
      return true;
    },
    mirrored: (key) => phone.mirror[key] ?? null,
  };
  const host = (window.roguecraftHost = {});
  for (const [name, call] of Object.entries(calls)) {
    host[name] = function (...values) {
      // The real bridge finds a method by its object, name and number of arguments.
      if (this !== host || values.length !== call.length) throw new Error(`Android has no such ${name}`);
      return call(...values);
    };
  }
}

/** Starts the app with empty local storage, as it may be after Android has killed the app. */
async function launch(context, mirror = {}) {
  const game = await Game.create(browser);
  context.after(async () => {
    await game.page.context().close();
    assert.deepEqual(game.errors, []);
  });
  await game.page.addInitScript(installHost, mirror);
  await game.page.context().route("**/*", (route) => {
    const address = route.request().url();
    if (address === ADDRESS) return route.fulfill({ contentType: "text/html", body: PAGE });
    game.errors.push(`the page asked for ${address}`);
    return route.abort();
  });
  await game.open("", ADDRESS);
  return game;
}

const phoneOf = (game) => game.page.evaluate(() => window.phone);

async function back(game) {
  assert.equal(await game.page.evaluate(BACK), true);
  await game.wait(0.5);
  return [(await game.state()).scene, (await phoneOf(game)).hasLeft];
}

test("Back pauses a battle and closes a screen, and leaves the app only from the menu", async (context) => {
  const game = await launch(context);
  await game.tap("options");
  assert.deepEqual(await back(game), ["menu", false]);
  assert.deepEqual(await back(game), ["menu", true]);
  await game.page.evaluate(() => (window.phone.hasLeft = false));
  await game.tap("campaign");
  await game.wait(1);
  assert.deepEqual(await back(game), ["pause", false]);
});

test("a battle flown by touch pauses in the background, and survives if the app is killed there", async (context) => {
  const game = await launch(context);
  await game.tap("campaign");
  const start = (await game.state()).battle;
  await game.drag([250, 600], [150, 600], 1);
  assert.ok((await game.state()).battle.x < start.x, "a drag moves the ship");

  await game.page.evaluate(PAUSE);
  // The mirror, the app's copy of the storage, is read before any further frame, as none may come.
  const { mirror } = await phoneOf(game);
  const paused = await game.state();
  await game.page.evaluate(RESUME);
  await game.wait(1);
  assert.equal(paused.scene, "pause");
  assert.equal((await game.state()).battle.tick, paused.battle.tick);
  await game.tap("resume");
  await game.wait(4);
  assert.ok((await game.state()).battle.tick > paused.battle.tick, "the battle goes on after a return");

  const revived = await launch(context, mirror);
  await revived.tap("continue");
  const { scene, battle } = await revived.state();
  assert.deepEqual([scene, battle], ["pause", paused.battle]);
});
