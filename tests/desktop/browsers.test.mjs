// The page in Firefox and WebKit, in real time and with real input.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../browser/harness.mjs";
import { deskFor, until } from "./desk.mjs";
import { BROWSERS } from "./drivers.mjs";

const PAGE = pathToFileURL(join(ROOT, "dist/roguecraft.html")).href;
const REPLAY = join(ROOT, "tests/fixtures/release-0.3.0/level-0.replay");
const LEFT_ARROW = "\uE012";

function playing(browser) {
  const stateWhen = (what, holds) =>
    until(what, async () => {
      const state = await browser.evaluate("window.roguecraft.state()");
      return holds(state) && state;
    });
  return {
    stateWhen,
    key: (type, value) => browser.perform({ type: "key", id: "keys", actions: [{ type, value }] }),
    async click(id) {
      const named = (state) => state.buttons.find((button) => button.id === id);
      const { x, y, w, h } = named(await stateWhen(id, named));
      const move = { type: "pointerMove", x: Math.round(x + w / 2), y: Math.round(y + h / 2) };
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await browser.perform({ type: "pointer", id: "mouse", actions: [move, ...press] });
    },
  };
}

for (const { name, launch } of BROWSERS) {
  if (!launch) console.error(`\n*** ${name} IS NOT INSTALLED, SO THE GAME WAS NOT TESTED IN IT ***\n`);

  test(`${name} plays, saves, reloads and verifies a replay, with no alert`, { skip: !launch }, async (context) => {
    const browser = await launch(await deskFor(context, "520x600"));
    const { stateWhen, key, click } = playing(browser);
    await browser.goTo(PAGE);
    await click("campaign");
    const { battle: start } = await stateWhen("the battle", ({ scene }) => scene === "battle");
    await key("keyDown", LEFT_ARROW);
    await stateWhen("the ship to move", ({ battle }) => battle.x < start.x);
    await key("keyUp", LEFT_ARROW);
    await stateWhen("a kill", ({ battle }) => battle.kills > 0);
    await key("keyDown", "p");
    await key("keyUp", "p");
    const { battle } = await stateWhen("the pause", ({ scene }) => scene !== "battle");

    await browser.goTo(`${PAGE}?`);
    await click("continue");
    const continued = await stateWhen("the battle to continue", ({ scene }) => scene === "pause");
    assert.deepEqual([continued.battle, continued.notice], [battle, null]);

    const native = execFileSync(process.env.NATIVE_GAME, ["replay", REPLAY, "--verify"]);
    const text = JSON.stringify(readFileSync(REPLAY, "utf8"));
    assert.deepEqual(await browser.evaluate(`window.roguecraft.verify(${text})`), JSON.parse(native));
  });
}
