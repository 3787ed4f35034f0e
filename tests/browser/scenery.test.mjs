// The scenery as it is painted, with all that is drawn over it left out.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { gameTest } from "./fixture.mjs";
import { native } from "./native.mjs";

/** This must equal `BRIGHTEST_SCENERY` in tests/game/legibility.rs, whose checks assume it. */
const BRIGHTEST_GREY = 0.34;
/** A patch is three glyphs by two, which is a little more than one member of a flock covers. */
const PATCH = { width: 15, height: 18 };
/** Each zone has two variants, and these seeds choose the first and the second. */
const SEEDS = [3, 1];
const LEVEL_SECONDS = native("content").levels.map(({ seconds }) => seconds);

/** Runs in the page before its own scripts. Only the scenery is drawn without blending. */
function paintOnlyScenery() {
  const { blendFunc } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.blendFunc = function () {
    blendFunc.call(this, this.ZERO, this.ONE);
  };
}

/** Returns the mean red, green and blue of each patch, from zero to one. */
async function patches(game) {
  const { data, width, height } = PNG.sync.read(await game.screenshot());
  const columns = Math.floor(width / PATCH.width);
  return Array.from({ length: columns * Math.floor(height / PATCH.height) }, (_, patch) => {
    const [left, top] = [(patch % columns) * PATCH.width, Math.floor(patch / columns) * PATCH.height];
    const sum = [0, 0, 0];
    for (let y = top; y < top + PATCH.height; y++)
      for (let x = left; x < left + PATCH.width; x++) for (const part of [0, 1, 2]) sum[part] += data[(y * width + x) * 4 + part];
    return sum.map((part) => part / (255 * PATCH.width * PATCH.height));
  });
}

async function look(game, query, seconds = 1) {
  await game.open(`demo&${query}`);
  await game.wait(seconds);
  return patches(game);
}

const grey = ([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;
const share = (values, holds) => values.filter(holds).length / values.length;
const changed = (one, other, by) => share(one, (patch, at) => patch.some((part, n) => Math.abs(part - other[at][n]) > by));

gameTest("all scenery fills the window, differs, and stays dim under the brightest fight in both palettes", async (game, context) => {
  await game.page.addInitScript(paintOnlyScenery);
  const places = [];
  for (const [level, seconds] of LEVEL_SECONDS.entries()) {
    for (const [variant, seed] of SEEDS.entries()) {
      const query = `level=${level}&seed=${seed}&build=fire,laser-beam,lightning,water`;
      const [start, end] = [await look(game, query), await look(game, `${query}&at=${seconds - 15}`)];
      const colourBlind = await look(game, `${query}&at=40&colour-blind=100`);
      const name = `level ${level}, variant ${variant}`;
      const brightest = Math.max(...[start, end, colourBlind].flat().map(grey));
      context.diagnostic(`${name}: at most ${brightest.toFixed(2)}`);
      assert.ok(brightest <= BRIGHTEST_GREY, `${name} reaches ${brightest}`);
      assert.ok(share(start, (patch) => grey(patch) > 0.05) > 0.25, `${name} is bare`);
      assert.ok(changed(start, end, 0.04) > 0.25, `${name} doesn't change`);
      for (const other of places) assert.ok(changed(start, other, 0.04) > 0.25, `${name} is like another`);
      places.push(start);
    }
  }
});

gameTest("the colour-blind palette takes the orange out of the star, and the options dim and remove it", async (game) => {
  await game.page.addInitScript(paintOnlyScenery);
  const looks = [];
  for (const option of ["", "colour-blind=100", "scenery=50", "scenery=0"]) looks.push(await look(game, `level=4&${option}`));
  const [warmth, cooled] = looks.map((seen) => Math.max(...seen.map(([red, , blue]) => red - blue)));
  assert.ok(warmth > 0.3 && cooled < 0.15, `${warmth}, ${cooled}`);
  const [full, , dim, off] = looks.map((seen) => Math.max(...seen.map(grey)));
  assert.ok(dim < full * 0.6 && dim > off * 3 && off < 0.03, `${full}, ${dim}, ${off}`);
});

gameTest("no scenery shimmers from one frame to the next", async (game) => {
  await game.page.addInitScript(paintOnlyScenery);
  for (const level of LEVEL_SECONDS.keys()) {
    for (const seed of SEEDS) {
      const before = await look(game, `level=${level}&seed=${seed}`);
      await game.frames(1);
      const jumped = changed(before, await patches(game), 0.06);
      assert.ok(jumped < 0.01, `level ${level}, seed ${seed}: ${jumped}`);
    }
  }
});

for (const [name, uniformName, failure] of [
  ["every zone's scenery shader", "lit_area", "compile"],
  ["the shader that paints the scenery's glyphs", "near_shift", "compile"],
  ["to link a zone's scenery shader", "lit_area", "link"],
]) {
  gameTest(`if the driver refuses ${name}, the game plays with no scenery`, async (game) => {
    await game.page.addInitScript(paintOnlyScenery);
    await game.page.addInitScript(([uniformName, failure]) => {
      const { shaderSource } = WebGLRenderingContext.prototype;
      window.refusals = 0;
      WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
        const unlinkable = "varying lowp vec4 unmatched; void main() { gl_FragColor = unmatched; }";
        if (source.includes(uniformName)) window.refusals++;
        shaderSource.call(this, shader, source.includes(uniformName) ? { compile: "broken", link: unlinkable }[failure] : source);
      };
    }, [uniformName, failure]);
    await game.open();
    await game.tap("campaign");
    await game.wait(1);
    assert.ok((await game.state()).battle.tick > 30);
    assert.ok(Math.max(...(await patches(game)).map(grey)) < 0.03);
    assert.equal(await game.page.evaluate("refusals"), 1, "a refused shader is not tried again");
  });
}
