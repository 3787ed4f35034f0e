// Nothing is lost: to a reload, a kill, a second tab or a storage that fails.
import assert from "node:assert/strict";
import { continueBattle, gameTest, startBattle } from "./fixture.mjs";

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

gameTest("a kill at any moment loses at most five seconds", async (game) => {
  await startBattle(game);
  // A kill leaves storage as it stood, so the worst moment is the one longest after a write.
  const { tick, stored } = await game.page.evaluate(() => {
    let [worst, previous, age] = [{ age: -1 }, "", 0];
    for (let frame = 0; frame < 9 * 60; frame++) {
      window.advance(1, 1 / 60);
      const stored = JSON.stringify({ ...localStorage });
      age = stored === previous ? age + 1 : 0;
      previous = stored;
      const { scene, battle } = window.roguecraft.state();
      if (scene === "battle" && age > worst.age) worst = { age, stored, tick: battle.tick };
    }
    return worst;
  });
  await game.page.addInitScript((stored) => {
    localStorage.clear();
    Object.assign(localStorage, JSON.parse(stored));
  }, stored);
  await game.open();
  await game.eventually(sceneIs("menu"));
  const lost = tick - (await continueBattle(game)).tick;
  assert.ok(lost > 0 && lost <= 5 * 60, `${lost} ticks lost`);
});

gameTest("a second tab waits, and taking over passes the save to and fro", async (first) => {
  const toggle = async (game, option) => {
    await game.tap("options", "page-picture", option);
    return game.label(option);
  };
  const takeOver = async (taker, loser) => {
    await taker.tap("take-over");
    await taker.eventually(sceneIs("menu"));
    await loser.eventually(sceneIs("elsewhere"));
  };
  await first.open();
  const second = await first.newTab();
  await second.open();
  assert.equal((await second.state()).scene, "elsewhere");

  const shake = await toggle(first, "option-shake");
  await takeOver(second, first);
  const frameRate = await toggle(second, "option-frame-rate");
  await takeOver(first, second);
  await first.tap("options", "page-picture");
  assert.deepEqual([await first.label("option-shake"), await first.label("option-frame-rate")], [shake, frameRate]);

  await first.page.close();
  await second.page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await second.eventually(sceneIs("menu"));
});

gameTest("a demo doesn't keep the game out", async (demo) => {
  await demo.open("demo");
  const game = await demo.newTab();
  await game.open();
  assert.equal((await game.state()).scene, "menu");
});

gameTest("without Web Locks the game still plays and saves", async (game) => {
  await game.page.addInitScript(() => delete Navigator.prototype.locks);
  await startBattle(game);
  await game.open();
  await continueBattle(game);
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

function blockStorage() {
  const refusal = () => new DOMException("Access is denied", "SecurityError");
  LockManager.prototype.request = () => Promise.reject(refusal());
  Object.defineProperty(window, "localStorage", {
    get() {
      throw refusal();
    },
  });
}

function fillStorage() {
  for (let size = 2 ** 23, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(key, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

for (const [trouble, breakStorage, cause] of [
  ["blocked", blockStorage, /blocks storage/],
  ["full", fillStorage, /storage is full/],
]) {
  gameTest(`with storage ${trouble} the game warns, offers an export and goes on`, async (game) => {
    await game.page.addInitScript(breakStorage);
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
