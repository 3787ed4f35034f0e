// Flashing, measured from painted frames.
//
// It follows WCAG's general flash threshold: a flash is a pair of opposing changes of at least a tenth of full
// luminance, from or to below 0.8. It is large when it covers a quarter of an area half as wide and high as the
// screen, which on a phone is about WCAG's ten degrees of view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gameTest } from "./fixture.mjs";

const HERTZ = 30;
const SECONDS = 4;
const [WIDTH, HEIGHT] = [144, 256];
/** Light is averaged over squares of this many pixels, about a ship's length, as fine detail doesn't count. */
const CELL = 8;
const [COLUMNS, ROWS] = [WIDTH / CELL, HEIGHT / CELL];
/** The least change of luminance that counts towards a flash. */
const SWING = 0.1;

/** Runs in the page. Returns the relative luminance of each cell in each frame. */
function film([frames, hertz, cell]) {
  const canvas = document.querySelector("canvas");
  const gl = canvas.getContext("webgl");
  const { width, height } = canvas;
  // These figures are sRGB's conversion to linear light, and those below are its weights for luminance.
  const linear = Array.from({ length: 256 }, (_, byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const pixels = new Uint8Array(width * height * 4);
  return Array.from({ length: frames }, () => {
    // The game runs at its full frame rate, as slow frames would make it cut back the scenery.
    window.advance(60 / hertz - 1, 1 / 60);
    window.advance(1, 1 / 60, true);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const cells = new Array((width * height) / cell ** 2).fill(0);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const [red, green, blue] = [0, 1, 2].map((channel) => linear[pixels[pixel * 4 + channel]]);
      const index = Math.floor(pixel / width / cell) * (width / cell) + Math.floor((pixel % width) / cell);
      cells[index] += (0.2126 * red + 0.7152 * green + 0.0722 * blue) / cell ** 2;
    }
    return cells;
  });
}

/** Returns, for each frame, 1 if a cell's light completes a rise there, -1 if it completes a fall, and otherwise 0. */
function swings(lights) {
  let low = lights[0];
  let high = lights[0];
  let direction = 0;
  return lights.map((light) => {
    low = Math.min(low, light);
    high = Math.max(high, light);
    const rises = direction <= 0 && light - low >= SWING && low < 0.8;
    const falls = direction >= 0 && high - light >= SWING && light < 0.8;
    if (!rises && !falls) return 0;
    low = light;
    high = light;
    direction = rises ? 1 : -1;
    return direction;
  });
}

/** The cells of nine overlapping parts of the screen, each half as wide and half as high. */
const PARTS = [0, 1, 2].flatMap((across) =>
  [0, 1, 2].map((down) => {
    const [left, top] = [Math.floor((across * COLUMNS) / 4), Math.floor((down * ROWS) / 4)];
    const length = (COLUMNS * ROWS) / 4;
    return Array.from({ length }, (_, n) => (top + Math.floor(n / (COLUMNS / 2))) * COLUMNS + left + (n % (COLUMNS / 2)));
  }),
);

/**
 * Returns the most large flashes that one place sees within a second, and the greatest share of a part that ever
 * brightened together. Counting by place keeps one wave that crosses the screen from counting as several.
 */
function measure(frames) {
  const cells = frames[0].map((_, cell) => swings(frames.map((frame) => frame[cell])));
  const largeRises = cells.map(() => new Set());
  let share = 0;
  for (const part of PARTS) {
    for (const first of frames.keys()) {
      // One brightening may reach its cells a frame or two apart.
      const rises = part.map((cell) => [cell, cells[cell].indexOf(1, first)]);
      const together = rises.filter(([, frame]) => frame >= first && frame < first + 3);
      share = Math.max(share, together.length / part.length);
      if (together.length < part.length / 4) continue;
      for (const [cell, frame] of together) largeRises[cell].add(frame);
    }
  }
  const inEachSecond = (times) => times.map((first) => times.filter((at) => at >= first && at < first + HERTZ).length);
  return { flashes: Math.max(0, ...largeRises.flatMap((times) => inEachSecond([...times]))), share };
}

test("the measure counts a strobe, and ignores a small or a faint one", () => {
  const strobe = (light, litCells) =>
    Array.from({ length: 2 * HERTZ }, (_, frame) =>
      Array.from({ length: COLUMNS * ROWS }, (_, cell) => (frame % (HERTZ / 5) === 3 && cell < litCells ? light : 0)),
    );
  const counts = [strobe(0.3, Infinity), strobe(0.3, COLUMNS), strobe(0.05, Infinity)].map((s) => measure(s).flashes);
  assert.deepEqual(counts, [5, 0, 0]);
});

const BATTLES = {
  "Combustion Core in the storm": "level=1&at=200&build=fire",
  "a flashy full build in the storm": "level=1&at=200&build=fire,lightning,laser-beam,missile-pod,earth,water",
  "the other six evolutions in the star's zone": "level=4&at=400&build=cannon,shotgun,gun-buddy,ice,dark,ricochet-disk",
};

for (const [name, battle] of Object.entries(BATTLES)) {
  // A demo never reads the save, so flashes are switched off by asking for reduced motion, which sets their default.
  for (const [reducedMotion, most] of [["no-preference", 3], ["reduce", 0]]) {
    gameTest(
      most ? `${name}: at most ${most} large flashes a second` : `${name}: no large flash with flashes off`,
      async (game, context) => {
        await game.page.emulateMedia({ reducedMotion });
        await game.open(`demo&seed=1&${battle}`);
        await game.wait(0.5);
        const { scene, notice } = await game.state();
        assert.deepEqual({ scene, notice }, { scene: "battle", notice: null });
        const frames = await game.page.evaluate(film, [SECONDS * HERTZ, HERTZ, CELL]);
        assert.notDeepEqual(frames[0], frames.at(-1), "the frames were painted");
        const { flashes, share } = measure(frames);
        context.diagnostic(`${flashes} a second; at most ${Math.round(share * 100)}% of a part brightened together`);
        assert.ok(flashes <= most, `${flashes} large flashes in one second`);
      },
      { width: WIDTH, height: HEIGHT },
    );
  }
}
