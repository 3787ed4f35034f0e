// Gives each test a tab of its own in one shared browser.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Game, launchBrowser } from "./harness.mjs";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** A test that also fails on any console error that it leaves in `game.errors`. */
export function gameTest(name, body, settings) {
  test(name, async (context) => {
    const game = await Game.create(browser, settings);
    context.after(() => game.page.context().close());
    await body(game, context);
    assert.deepEqual(game.errors, []);
  });
}
