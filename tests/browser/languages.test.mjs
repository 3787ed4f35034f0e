// The page in other languages than English.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { gameTest } from "./fixture.mjs";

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
