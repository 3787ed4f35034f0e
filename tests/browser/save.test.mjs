// The save survives a reload, a second tab, and the failure of either store: local storage or IndexedDB.
import assert from "node:assert/strict";
import { continueBattle, fixture, gameTest, startBattle } from "./fixture.mjs";

const sceneIs = (scene) => (state) => state.scene === scene;

gameTest("a reload mid-battle offers to continue, paused at the same tick, and counts no run", async (game) => {
  await startBattle(game);
  await game.hold(["ArrowLeft"], 1.5);
  const { battle } = await game.state();
  await game.open();
  await game.eventually(sceneIs("menu"));
  assert.equal((await game.state()).runs, 0);
  assert.deepEqual(await continueBattle(game), battle);
});

async function toggle(game, option) {
  await game.tap("options", "page-picture", option);
  const label = await game.label(option);
  await game.tap("back");
  return label;
}

async function takeOver(taker, loser) {
  await taker.tap("take-over");
  await taker.eventually(sceneIs("menu"));
  await loser.eventually(sceneIs("elsewhere"));
}

const removeLocks = () => delete Navigator.prototype.locks;

const blockLocalStorage = () =>
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });

function blockDatabase() {
  IDBFactory.prototype.open = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
}

function fillLocalStorage() {
  for (let size = 2 ** 23, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(key, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

for (const [how, ...scripts] of [
  ["with Web Locks"],
  ["without Web Locks", removeLocks],
  ["without Web Locks or local storage", removeLocks, blockLocalStorage],
]) {
  gameTest(`${how}, a second tab waits, and taking over passes the save to and fro`, async (first) => {
    for (const script of scripts) await first.page.context().addInitScript(script);
    await first.open();
    const second = await first.newTab();
    await second.open();
    assert.equal((await second.state()).scene, "elsewhere");

    const shake = await toggle(first, "option-shake");
    await takeOver(second, first);
    const frameRate = await toggle(second, "option-frame-rate");
    await takeOver(first, second);
    await first.tap("options", "page-picture");
    assert.equal(await first.label("option-shake"), shake);
    await first.centreOf("option-frame-rate");
    assert.equal(await first.label("option-frame-rate"), frameRate);

    await first.page.close();
    await second.page.evaluate(() => window.dispatchEvent(new Event("focus")));
    await second.eventually(sceneIs("menu"));
  });
}

gameTest("without Web Locks, a tab that gets no messages still can't undo another's progress", async (deaf) => {
  await deaf.page.context().addInitScript(removeLocks);
  await deaf.page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await startBattle(deaf);
  const other = await deaf.newTab();
  await other.open();
  await other.tap("continue", "quit", "quit");
  await other.until("defeat", 5);
  await deaf.eventually(sceneIs("elsewhere"));
  await deaf.page.close();
  await other.open();
  assert.deepEqual([(await other.state()).runs, await other.label("continue")], [1, undefined]);
});

gameTest("a demo in one tab doesn't lock the save against another", async (demo) => {
  await demo.open("demo");
  const game = await demo.newTab();
  await game.open();
  assert.equal((await game.state()).scene, "menu");
});

gameTest("one failed write is tried again, and costs no saved battle", async (game) => {
  await startBattle(game);
  await game.open();
  await game.page.evaluate(() => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (key !== "roguecraft.profile") return setItem.call(this, key, text);
      Storage.prototype.setItem = setItem;
      throw new DOMException("", "UnknownError");
    };
  });
  await game.tap("options", "option-evolutions");
  assert.equal((await game.state()).notice, null);
  assert.match(await game.page.evaluate(() => localStorage.getItem("roguecraft.profile")), /evolutions:/);
  await game.open();
  await continueBattle(game);
});

const dumpLocalStorage = (game) => game.page.evaluate(() => ({ ...localStorage }));

/** Returns the texts that the database held, after putting these in their place. */
const swapDatabase = (game, texts) =>
  game.page.evaluate(async (texts) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("roguecraft"));
    const store = database.transaction("texts", "readwrite").objectStore("texts");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    if (texts) store.clear();
    for (const [key, text] of texts ?? []) store.put(text, key);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    database.close();
    return keys.map((key, index) => [key, values[index]]);
  }, texts);

const swapLocalStorage = (game, texts) =>
  game.page.evaluate((texts) => {
    localStorage.clear();
    Object.assign(localStorage, texts);
  }, texts);

gameTest("with either store stale or wiped, a win is neither lost nor paid twice", async (game) => {
  await game.open("demo");
  await swapLocalStorage(game, { "roguecraft.run": fixture("release-0.3.0/left/won.snapshot") });
  await game.open();
  const localBefore = await dumpLocalStorage(game);
  const databaseBefore = await swapDatabase(game);
  await continueBattle(game);
  await game.tap("resume");
  const { credits } = await game.until("victory", 5);
  assert.ok(credits >= 100);

  const deleteDatabase = () => new Promise((resolve) => (indexedDB.deleteDatabase("roguecraft").onsuccess = () => resolve()));
  for (const mishap of [
    () => swapLocalStorage(game, localBefore),
    () => swapDatabase(game, databaseBefore),
    () => swapLocalStorage(game, {}),
    () => game.page.evaluate(deleteDatabase),
    () => swapLocalStorage(game, {}),
  ]) {
    await mishap();
    await game.open();
    await game.eventually(sceneIs("menu"));
    assert.equal(await game.label("continue"), undefined);
    await game.tap("stats", "tab-runs");
    const state = await game.state();
    assert.deepEqual([state.credits, state.runs, state.notice], [credits, 1, null]);
    assert.ok(await game.label("replay-0"));
  }
});

for (const [trouble, script] of [
  ["local storage blocked", blockLocalStorage],
  ["local storage full", fillLocalStorage],
  ["the database blocked", blockDatabase],
]) {
  gameTest(`with ${trouble} the other store keeps everything`, async (game) => {
    await game.page.addInitScript(script);
    await startBattle(game);
    await game.wait(1);
    await game.tap("pause", "options", "option-music");
    const { battle, notice } = await game.state();
    const music = await game.label("option-music");
    await game.open();
    await game.eventually(sceneIs("menu"));
    assert.deepEqual([await continueBattle(game), notice], [battle, null]);
    await game.tap("options");
    assert.equal(await game.label("option-music"), music);
  });
}

gameTest("if the only store fails after a write has returned, the game warns until a retry succeeds", async (game) => {
  await game.page.addInitScript(blockLocalStorage);
  await game.open();
  await game.page.evaluate(() => {
    window.commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  });
  await game.tap("options", "option-music");
  const music = await game.label("option-music");
  await game.eventually(({ notice }) => /Not saved/.test(notice));
  await game.page.evaluate(() => void (IDBTransaction.prototype.commit = window.commit));
  for (let tries = 0; tries < 20 && (await game.state()).notice; tries++) await game.wait(2.1);
  assert.equal((await game.state()).notice, null);
  await game.open();
  await game.eventually(sceneIs("menu"));
  await game.tap("options");
  assert.equal(await game.label("option-music"), music);
});

for (const [trouble, breakStorage, cause] of [
  ["blocked", blockLocalStorage, /blocks storage/],
  ["full", fillLocalStorage, /storage is full/],
]) {
  gameTest(`with no database and local storage ${trouble}, the game warns, offers an export and goes on`, async (game) => {
    await game.page.addInitScript(breakStorage);
    await game.page.addInitScript(blockDatabase);
    await game.open();
    await game.tap("options", "option-evolutions");
    assert.match((await game.state()).notice, cause);
    await game.tap("export");
    assert.match(await game.page.inputValue("textarea"), /^roguecraft-save:.*evolutions/s);
    await game.press("Escape");
    await game.tap("dismiss", "back", "campaign");
    await game.wait(1);
    assert.ok((await game.until("battle", 0)).battle.tick > 0);
  });
}
