// The page around the game: how it loads, and what it says when it can't.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { gameTest } from "./fixture.mjs";
import { ROOT } from "./harness.mjs";

/** The address of a copy of the file with nothing beside it. */
function alone(file, context) {
  const folder = mkdtempSync(join(tmpdir(), "roguecraft-"));
  context.after(() => rmSync(folder, { recursive: true }));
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
  await game.open("", alone("dist/roguecraft.html", context));
  assert.equal((await game.state()).scene, "menu");
});

test("the one-file game is under 700 KB gzipped", { skip: process.env.ROGUECRAFT_PROFILE === "dev" }, () => {
  const bytes = gzipSync(readFileSync(join(ROOT, "dist/roguecraft.html"))).length;
  assert.ok(bytes < 700_000, `${bytes} bytes`);
});

gameTest("before a build the page names the command", async (game, context) => {
  await game.load("", alone("index.html", context));
  assert.match(await game.message(), /\.\/build\.sh/);
  game.errors = game.errors.filter((error) => !error.includes("ERR_FILE_NOT_FOUND"));
});

gameTest("a browser without WebGL is told so", async (game) => {
  await game.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.load();
  assert.match(await game.message(), /needs WebGL/);
  assert.equal(await game.state(), null);
});

gameTest("a crash is shown once, with its cause", async (game) => {
  await game.open();
  await game.page.evaluate(() => {
    WebGLRenderingContext.prototype.clear = () => {
      throw new Error("broken driver");
    };
  });
  await game.frames(3);
  assert.match(await game.message(), /crashed.*broken driver/);
  assert.equal(await game.state(), null);
  assert.equal(game.errors.splice(0).length, 1);
});
