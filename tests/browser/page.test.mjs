// The page around the game: how it loads, and what it says when it can't.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { continueBattle, gameTest, startBattle, temporaryFolder } from "./fixture.mjs";
import { ROOT } from "./harness.mjs";

/** Copies the file into an empty folder, and returns the copy's address. */
function copyAlone(file, context) {
  const folder = temporaryFolder(context);
  copyFileSync(join(ROOT, file), join(folder, "copy.html"));
  return pathToFileURL(join(folder, "copy.html")).href;
}

for (const file of ["index.html", "dist/web/index.html"]) {
  gameTest(`${file} opens on the menu`, async (game) => {
    await game.open("", file);
    assert.equal((await game.state()).scene, "menu");
  });
}

gameTest("the one-file game needs nothing beside it", async (game, context) => {
  await game.open("", copyAlone("dist/roguecraft.html", context));
  assert.equal((await game.state()).scene, "menu");
});

test("the one-file game is under 1,300 KB gzipped", { skip: process.env.ROGUECRAFT_PROFILE === "dev" }, () => {
  const bytes = gzipSync(readFileSync(join(ROOT, "dist/roguecraft.html"))).length;
  assert.ok(bytes < 1_300_000, `${bytes} bytes`);
});

gameTest("before a build the page names the command", async (game, context) => {
  await game.load("", copyAlone("index.html", context));
  assert.match(await game.message(), /\.\/build\.sh/);
  game.errors = game.errors.filter((error) => !error.includes("ERR_FILE_NOT_FOUND"));
});

gameTest("a browser without WebGL is told so", async (game) => {
  await game.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.load();
  assert.match(await game.message(), /needs WebGL/);
  assert.equal(await game.state(), null);
});

gameTest("a crash is shown once, with its cause, the version, the seed and a button to reload", async (game) => {
  await game.open("demo&seed=4000000123");
  await game.page.evaluate(() => {
    WebGLRenderingContext.prototype.clear = () => {
      throw new Error("broken driver");
    };
  });
  await game.frames(3);
  assert.match(await game.message(), /crashed.*broken driver\s+Roguecraft \d+\.\d+\.\d+, seed 4000000123$/);
  assert.equal(await game.state(), null);
  assert.equal(game.errors.splice(0).length, 1);

  // This taps through Playwright, as the harness's tap would then play a frame in a page that is reloading.
  const { x, y } = await game.page.locator("#reload").boundingBox();
  await Promise.all([game.page.waitForEvent("load"), game.page.touchscreen.tap(x + 20, y + 20)]);
  await game.eventually((state) => state?.scene === "battle");
});

gameTest("lost graphics are announced, and the battle comes back with them", async (game) => {
  await startBattle(game);
  await game.wait(1);
  const { battle } = await game.state();
  await game.page.evaluate(() => {
    window.graphics = document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context");
    window.graphics.loseContext();
  });
  await game.eventually((state) => state === null);
  assert.match(await game.message(), /graphics/);
  assert.ok(await game.page.isVisible("#reload"));
  await Promise.all([game.page.waitForEvent("load"), game.page.evaluate(() => window.graphics.restoreContext())]);
  await game.eventually((state) => state?.scene === "menu" && state.buttons.length > 0);
  assert.deepEqual(await continueBattle(game), battle);
});

gameTest("sound stops in a hidden tab, and a tap brings it back after an interruption", async (game) => {
  const soundBecomes = (state) => game.pageBecomes(`audio_context.state === "${state}"`);
  const setHidden = (value) =>
    game.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await game.open();
  await game.tapAt(1, 1);
  await soundBecomes("running");
  await setHidden(true);
  await soundBecomes("suspended");
  await setHidden(false);
  await soundBecomes("running");

  await game.page.evaluate("audio_context.suspend()");
  await game.tapAt(1, 1);
  await soundBecomes("running");
});
