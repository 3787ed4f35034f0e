// A crowd of sprites is drawn in one instanced batch, or through macroquad's meshes where OpenGL is too old.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { gameTest } from "./fixture.mjs";

/** Runs in the page before its own scripts. */
function countBatches() {
  window.batches = 0;
  const gl = WebGLRenderingContext.prototype;
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name !== "ANGLE_instanced_arrays") return extension;
    const draw = extension.drawElementsInstancedANGLE;
    extension.drawElementsInstancedANGLE = function (...values) {
      if (values.at(-1) > 1) window.batches++;
      draw.apply(this, values);
    };
    return extension;
  };
}

function claimOpenGl2() {
  const gl = WebGLRenderingContext.prototype;
  const { getParameter } = gl;
  gl.getParameter = function (name) {
    return name === this.VERSION ? "2.1" : getParameter.call(this, name);
  };
}

gameTest("a crowd looks the same in its one batch as through macroquad's meshes", async (game) => {
  const look = async (script) => {
    await game.page.addInitScript(script);
    await game.open("demo&level=2&seed=1&at=70");
    await game.wait(0.5);
    await game.page.evaluate("batches = 0");
    return { pixels: PNG.sync.read(await game.screenshot()).data, batches: await game.page.evaluate("batches") };
  };
  const batched = await look(countBatches);
  const meshed = await look(claimOpenGl2);
  assert.deepEqual([batched.batches, meshed.batches], [1, 0]);
  assert.ok((await game.state()).battle.in_view > 50);
  assert.equal(batched.pixels.filter((value, at) => Math.abs(value - meshed.pixels[at]) > 8).length, 0);
});

/** Counts the bright pixels that are red to magenta, and those of any other colour. */
async function countColours(game) {
  const { data } = PNG.sync.read(await game.screenshot());
  const counts = { hostile: 0, other: 0 };
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    if (Math.max(red, green, blue) < 100) continue;
    counts[green < 0.75 * red && green < blue + 20 && blue < red * 1.2 ? "hostile" : "other"]++;
  }
  return counts;
}

gameTest("a script can have only the danger painted, or only the rest, and the two differ in colour", async (game) => {
  await game.open("demo&level=4&seed=1&at=150&build=fire,laser-beam,dark");
  await game.wait(1);
  const counts = {};
  for (const part of ["danger", "harmless", "all"]) {
    await game.page.evaluate((part) => window.roguecraft.show(part), part);
    counts[part] = await countColours(game);
  }
  const { danger, harmless, all } = counts;
  assert.ok(danger.hostile > 20 * danger.other && harmless.other > 100 * harmless.hostile, JSON.stringify(counts));
  assert.ok(all.hostile > 0.8 * danger.hostile && all.other > 0.5 * harmless.other, JSON.stringify(counts));
  await assert.rejects(game.page.evaluate("roguecraft.show('enemies')"), /no part "enemies"; choose "danger"/);
});
