// How many pixels and frames are painted, and how they reach a phone's graphics chip. See docs/speed.md.
/* exported painting */
"use strict";

const painting = (() => {
  /** A screen with more pixels is painted with this many, but at no coarser a ratio than the next constant. */
  const MOST_PIXELS = 2_700_000;
  const COARSEST_CAPPED_RATIO = 2;
  const SIXTIETH_MILLISECONDS = 1000 / 60;
  /** A frame that comes this near to its time sets the beat, so that a screen of 60 or 120 Hz keeps an even one. */
  const SLACK_MILLISECONDS = 3;

  let finestRatio = 1;
  let mostRatio = Infinity;
  let isHeldToSixty = false;
  const ratio = () => Math.min(finestRatio, mostRatio);

  /**
   * This replaces gl.js's, which takes the canvas for a whole number of CSS pixels and so blurs it by a pixel or two.
   * @param {HTMLCanvasElement} _
   * @param {(width: number, height: number) => void} [tellTheGame]
   */
  const resize = (_, tellTheGame) => {
    const box = canvas.getBoundingClientRect();
    const cappedRatio = Math.max(COARSEST_CAPPED_RATIO, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    finestRatio = Math.min(devicePixelRatio, cappedRatio);
    const [width, height] = [box.width, box.height].map((side) => Math.round(side * ratio()));
    if (canvas.width === width && canvas.height === height) return;
    Object.assign(canvas, { width, height });
    tellTheGame?.(width, height);
  };
  Object.assign(window, { resize, dpi_scale: ratio });

  let wantedRatio = Infinity;
  let isClearingToBlack = false;
  Object.assign(importObject.env, {
    page_pixel_ratio: ratio,
    page_finest_pixel_ratio: () => finestRatio,
    /** @param {number} pixelRatio @param {number} toSixty */
    page_limit_painting(pixelRatio, toSixty) {
      wantedRatio = pixelRatio;
      isHeldToSixty = Boolean(toSixty);
    },
    /**
     * miniquad writes a buffer from its start, so each upload can have a fresh store. To rewrite one that a draw has
     * used, a phone would copy it or wait for the draw.
     * @type {(target: number, offset: number, size: number, start: number) => void}
     */
    glBufferSubData: (target, _, size, start) =>
      gl.bufferData(target, new Uint8Array(wasm_memory.buffer, start, size), gl.STREAM_DRAW),
    /** @type {(red: number, green: number, blue: number, alpha: number) => void} */
    glClearColor(red, green, blue, alpha) {
      isClearingToBlack = red + green + blue === 0;
      if (!isClearingToBlack) gl.clearColor(red, green, blue, alpha);
    },
    /**
     * macroquad begins each frame by clearing the window to black. That is skipped, as the game clears it again after
     * drawing into a texture, and a phone would store and reload the window in between.
     * @param {number} mask
     */
    glClear: (mask) => isClearingToBlack || gl.clear(mask),
  });

  /** The time of the latest frame on the page's clock, and that at which the next is due if they are held to 60. */
  let playedAt = 0;
  let dueAt = 0;

  return {
    /**
     * Plays a frame, unless it is too early for one.
     * @param {number} now
     */
    offerFrame(now) {
      const late = now - dueAt;
      // A script that has stopped the clock still gets its frames.
      if (isHeldToSixty && late < -SLACK_MILLISECONDS && now !== playedAt) return;
      playedAt = now;
      const keepsTheBeat = late > SLACK_MILLISECONDS && late < SIXTIETH_MILLISECONDS;
      dueAt = (keepsTheBeat ? dueAt : now) + SIXTIETH_MILLISECONDS;
      wasm_exports.frame();
      if (mostRatio === wantedRatio) return;
      // Only now is no touch waiting that was measured in the old pixels. A resized canvas is blank, so it is painted again.
      mostRatio = wantedRatio;
      resize(canvas, wasm_exports.resize);
      wasm_exports.frame();
    },
  };
})();
