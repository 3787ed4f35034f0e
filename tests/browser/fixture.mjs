// Gives each test a tab of its own in one shared browser.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Game, ROOT, launchBrowser } from "./harness.mjs";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** A test that also fails on any console error that it leaves in `game.errors`. */
export function gameTest(name, body, settings) {
  test(name, async (context) => {
    const game = await Game.create(browser, settings);
    const browserContext = game.page.context();
    context.after(() => browserContext.close());
    await body(game, context);
    assert.deepEqual(game.errors, []);
  });
}

export const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");

/** These settings give a game a profile that has played, so that its menu is whole. */
export const RETURNING = { save: fixture("format-1.save") };

export function temporaryFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "roguecraft-"));
  context.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** Starts a new player's first battle. */
export async function startBattle(game, file) {
  await game.open("", file);
  await game.tap("campaign");
  assert.equal((await game.state()).scene, "battle");
}

/** Continues the saved battle from the menu, and returns it as it comes back. */
export async function continueBattle(game) {
  await game.tap("continue");
  return (await game.until("pause", 30)).battle;
}

/** Imports a text from the menu, and stops at the question of whether to replace the save. */
export async function importText(game, text) {
  await game.tap("options", "page-save", "import");
  await game.page.evaluate((text) => (document.querySelector("textarea").value = text), text);
  await game.tapElement("#transfer-import");
  await game.until("replace", 1);
}

/** Runs in the page, before its own scripts. */
export function wipeBothStores() {
  localStorage.clear();
  indexedDB.deleteDatabase("roguecraft");
}
