// The page in other languages than English.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { shellWords } from "../../scripts/shell-words.mjs";
import { gameTest } from "./fixture.mjs";
import { ROOT } from "./harness.mjs";

const language = (game) => game.page.evaluate(() => document.documentElement.lang);

gameTest("the page starts in the first of the browser's languages that it has, unless its address names one", async (game) => {
  await game.page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["de", "pt-PT", "ru"] }));
  await game.open();
  assert.deepEqual([await language(game), await game.label("options")], ["pt-BR", "OPÇÕES"]);
  await game.open("lang=es");
  assert.deepEqual([await language(game), await game.label("options")], ["es", "OPCIONES"]);
});

gameTest("the dialog follows the chosen language, and has words for all that it shows", async (game) => {
  await game.open();
  await game.tap("options", "language", "language-ru", "back", "page-save", "export");
  const words = await game.page.evaluate(() =>
    Array.from(document.querySelectorAll("#transfer :is(h2, p, button, a)"), (node) => node.textContent),
  );
  assert.deepEqual(words.filter((text) => !/[а-я]/i.test(text) || /[a-z]{3}/i.test(text.replace(/roguecraft/gi, ""))), []);
});

gameTest("letters beyond ASCII are painted, and each in its own shape", async (game) => {
  await game.open();
  await game.tap("options", "language");
  await game.wait(0.5);
  const { data, width } = PNG.sync.read(await game.screenshot());
  const buttons = (await game.state()).buttons.filter(({ id }) => ["language-zh-Hans", "language-ru"].includes(id));
  for (const { id, x, y, w, h } of buttons) {
    // A count of bright pixels for each column of the button. Question marks would repeat a few counts.
    const isBright = (column, row) => data[4 * (Math.round(y + row) * width + Math.round(x + column))] > 150;
    const counts = Array.from({ length: w }, (_, column) => Array.from({ length: h }, (_, row) => isBright(column, row)).filter(Boolean).length);
    assert.ok(counts.filter(Boolean).length > 50 && new Set(counts).size > 8, `${id}: ${counts}`);
  }
  assert.equal(buttons.length, 2);
});

gameTest("a game that can't start says why in the player's language", async (game) => {
  await game.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.load("lang=ru");
  assert.match(await game.message(), /Игре нужен WebGL/);
  await game.page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["de", "zh-TW"] }));
  await game.load();
  assert.match(await game.message(), /游戏需要 WebGL/);
});

test("without scripts, the page says so in every language", () => {
  const [notice] = readFileSync(join(ROOT, "dist/roguecraft.html"), "utf8").match(/<noscript.*<\/noscript>/);
  assert.deepEqual(notice.match(/(?<=lang=")[\w-]+/g), ["en", "es", "pt-BR", "ru", "zh-Hans"]);
  assert.match(notice, /Игре нужен JavaScript/);
});

test("the page has exactly the words that it asks for, and its scripts have no sentences of their own", () => {
  const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
  const scripts = readdirSync(join(ROOT, "assets/web")).filter((name) => name.endsWith(".js"));
  const code = scripts.map((name) => read("assets/web", name)).join("\n");
  const keys = Object.keys(shellWords("page").en);
  const asked = (code + read("index.html")).match(/(?<=words\("|halt\("|data-words=")[a-z-]+/g);
  assert.deepEqual(asked.filter((key) => !keys.includes(key)), []);
  assert.deepEqual(keys.filter((key) => !asked.includes(key) && !code.includes(`"${key}"`)), []);
  assert.deepEqual(code.match(/["`][A-Z][a-z]+ [a-z']+ [^"`\n]*["`]/g), null);
});
