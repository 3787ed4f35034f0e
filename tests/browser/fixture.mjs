// Gives each test a tab of its own in one shared browser.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Game, launchBrowser } from "./harness.mjs";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** A test that also fails on any console error that it leaves in `game.errors`. */
export function gameTest(name, body) {
  test(name, async (context) => {
    const game = await Game.create(browser);
    context.after(() => game.page.context().close());
    await body(game, context);
    assert.deepEqual(game.errors, []);
  });
}

export function temporaryFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "roguecraft-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
