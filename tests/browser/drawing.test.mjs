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
