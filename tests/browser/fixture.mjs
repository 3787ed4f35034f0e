// Gives each test a tab of its own in one shared browser.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { Game, ROOT, launchBrowser } from "./harness.mjs";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Returns a game with storage of its own, which is closed as the test ends. */
export async function newPlayer(context, settings) {
  const game = await Game.create(browser, settings);
  const browserContext = game.page.context();
  context.after(() => browserContext.close());
  return game;
}

/** A test that also fails on any console error that it leaves in `game.errors`. */
export function gameTest(name, body, settings) {
  test(name, async (context) => {
    const game = await newPlayer(context, settings);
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

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

/** Serves `files` from a subfolder, and redirects index.html to it as some hosts do. */
export async function host(context, headers = {}) {
  const folder = join(ROOT, "dist/web");
  const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  const server = createServer((request, response) => {
    const asked = request.url.replace(/^\/game\/|\?.*/g, "");
    const name = asked || "index.html";
    if (asked === "index.html") response.writeHead(308, { location: "./" }).end();
    else if (!files.has(name)) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": TYPES[extname(name)], ...headers }).end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  context.after(stop);
  const edit = (name, from, to) => files.set(name, String(files.get(name)).replace(from, to));
  const release = (title) => {
    edit("index.html", /<title>.*?</, `<title>${title}<`);
    edit("index.html", /<!-- Release .*? -->/, `<!-- Release ${title} -->`);
    edit("worker.js", /RELEASE = ".*?"/, `RELEASE = "${title}"`);
  };
  return { address: `http://127.0.0.1:${server.address().port}/game/`, files, release, stop };
}
