// How a frame reaches the graphics chip: its batches, buffers, passes and pixels.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { gameTest, startBattle } from "./fixture.mjs";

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
    await game.open("bench=2000");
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

/** Runs in the page before its own scripts, and lists what each frame does in `calls`. */
function listCalls() {
  window.calls = [];
  const gl = WebGLRenderingContext.prototype;
  const note = (owner, name, describe) => {
    const call = owner[name];
    owner[name] = function (...values) {
      window.calls.push(describe(...values));
      call.apply(this, values);
    };
  };
  const context = () => document.querySelector("canvas").getContext("webgl");
  const target = () => (context().getParameter(gl.FRAMEBUFFER_BINDING) ? "texture" : "window");
  note(gl, "bufferSubData", () => "rewrite");
  note(gl, "bufferData", () => "upload");
  note(gl, "clear", () => `clear ${target()}`);
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === "ANGLE_instanced_arrays") note(extension, "drawElementsInstancedANGLE", () => `draw ${target()}`);
    return extension;
  };
}

gameTest("no buffer is partly rewritten, and a frame enters the window once, after its texture", async (game) => {
  await game.page.addInitScript(listCalls);
  for (const [query, windowDraws] of [["", 2], ["demo&level=2&at=70", 2], ["bench=5000", 4]]) {
    await game.open(query);
    await game.wait(0.5);
    const calls = await game.page.evaluate("calls = [], advance(1, 1 / 60), calls");
    assert.ok(calls.filter((call) => call === "upload").length > windowDraws);
    const expected = ["draw texture", "clear window", ...Array(windowDraws).fill("draw window")];
    assert.deepEqual(calls.filter((call) => call !== "upload"), expected);
  }
});

const canvasSize = (game) => game.page.evaluate("[canvas.width, canvas.height]");

gameTest(
  "the canvas has the screen's own pixels, though those are no whole number of CSS pixels",
  async (game) => {
    await game.open();
    await game.page.evaluate("Object.assign(canvas.style, { width: `${1080 / 2.625}px`, height: `${2400 / 2.625}px` })");
    await game.pageBecomes("canvas.width === 1080");
    assert.deepEqual(await canvasSize(game), [1080, 2400]);
  },
  { width: 400, height: 900, pixelRatio: 2.625 },
);

gameTest(
  "the finest screens are painted with 2.7 million pixels, and buttons stay under the finger",
  async (game) => {
    await game.open();
    assert.deepEqual(await canvasSize(game), [1102, 2449]);
    await game.tap("options");
    assert.equal((await game.state()).scene, "options");
  },
  { width: 360, height: 800, pixelRatio: 4 },
);

gameTest(
  "a slow phone gets fewer pixels, and a finger that is steering meanwhile doesn't throw the ship",
  async (game) => {
    await startBattle(game);
    const shipX = async () => (await game.state()).battle.x;
    await game.touch("touchStart", { x: 300, y: 600 });
    await game.frames(1);
    const start = await shipX();
    for (let frame = 0; frame < 200 && (await canvasSize(game))[0] > 780; frame++) {
      await game.touch("touchMove", { x: 300 + (frame % 2), y: 600 });
      await game.frames(1, 20);
    }
    assert.deepEqual(await canvasSize(game), [780, 1688]);
    for (const x of [302, 300]) await game.touch("touchMove", { x, y: 600 }).then(() => game.wait(0.2));
    assert.ok(Math.abs((await shipX()) - start) < 6, `${start} became ${await shipX()}`);
  },
  { pixelRatio: 2.625 },
);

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
