// Tab, the modifier keys and wheels that don't count pixels.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { RETURNING, gameTest, startBattle, temporaryFolder } from "./fixture.mjs";
import { ROOT } from "./harness.mjs";

/** Sends a key's event with just the flags that a system would give it. */
async function send(game, type, key) {
  await game.page.evaluate(
    ([type, key]) => document.activeElement.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true })),
    [type, key],
  );
  await game.frames(1);
}

/** Returns the sideways speed in units a tick. Full speed is 6. */
async function speed(game) {
  await game.wait(0.15);
  const from = (await game.state()).battle;
  await game.wait(0.1);
  const to = (await game.state()).battle;
  return Math.round((to.x - from.x) / (to.tick - from.tick)) || 0;
}

gameTest("Tab goes through the buttons, out of the game's iframe at either end, and back in", async (game, context) => {
  const portal = join(temporaryFolder(context), "portal.html");
  const address = pathToFileURL(join(ROOT, "index.html"));
  writeFileSync(portal, `<input id="before"><iframe src="${address}" width="360" height="640"></iframe><input id="after">`);
  await game.page.goto(pathToFileURL(portal).href);
  const frame = game.page.frames()[1];
  await frame.waitForFunction(() => window.roguecraft?.state(), null, { polling: 20 });
  await frame.evaluate(() => window.advance(1, 1 / 60));
  const visits = async (key, count) => {
    const visited = [];
    while (visited.length < count) {
      await game.page.keyboard.press(key, { delay: 30 });
      const inside = await frame.evaluate(() => {
        window.advance(1, 1 / 60);
        return window.roguecraft.state().focus;
      });
      visited.push((await game.page.evaluate(() => document.activeElement.id)) || inside);
    }
    return visited;
  };
  assert.deepEqual(await visits("Tab", 3), ["partner", "options", "after"]);
  assert.deepEqual(await visits("Shift+Tab", 6), ["options", "partner", "campaign", "language", "seed", "before"]);
  await game.page.focus("#after");
  assert.deepEqual(await visits("Shift+Tab", 1), ["options"]);
  await game.page.focus("#before");
  assert.deepEqual(await visits("Tab", 3), ["seed", "language", "campaign"]);
});

gameTest("a wheel that counts lines or pages scrolls by lines or pages", async (game) => {
  await game.open();
  await game.tap("stats", "tab-codex", "chapter-rules");
  const turn = async (deltaY, deltaMode) => {
    const before = (await game.state()).scroll;
    await game.page.evaluate((turn) => document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", turn)), { deltaY, deltaMode });
    await game.frames(1);
    return Math.round((await game.state()).scroll - before);
  };
  assert.equal(await turn(3, 1), 100);
  const page = await turn(1, 2);
  assert.ok(page > 400 && page < 700, `${page} pixels`);
}, RETURNING);

gameTest("full speed returns when both Shifts are let go and, as on Windows, only one sends keyup", async (game) => {
  await startBattle(game);
  await send(game, "keydown", { code: "ShiftLeft", shiftKey: true });
  await send(game, "keydown", { code: "ShiftRight", shiftKey: true });
  await send(game, "keyup", { code: "ShiftRight" });
  await send(game, "keydown", { code: "KeyA" });
  assert.equal(await speed(game), -6);
});

gameTest("a ship flies while Ctrl, Alt or Command is held, and Command leaves no key stuck", async (game) => {
  await startBattle(game);
  for (const [flag, code, expected] of [["ctrlKey", "KeyA", -6], ["altKey", "KeyD", 6], ["metaKey", "KeyA", -6]]) {
    await send(game, "keydown", { code, [flag]: true });
    assert.equal(await speed(game), expected, flag);
    await send(game, "keyup", flag === "metaKey" ? { code: "MetaLeft", key: "Meta" } : { code });
    assert.equal(await speed(game), 0, flag);
  }
});
