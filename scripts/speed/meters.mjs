// The helpers that the speed measures share.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Game, ROOT } from "../../tests/browser/harness.mjs";
import { watchSounds } from "../../tests/browser/memory.mjs";

export const PAGE = "dist/roguecraft.html";
export const BINARY = join(ROOT, "dist/roguecraft");
export const TRIES = 5;
/** This profile has every level open. */
export const SAVE = readFileSync(join(ROOT, "tests/fixtures/format-1.save"), "utf8");

export const native = (...words) => execFileSync(BINARY, words.map(String), { encoding: "utf8", stdio: "pipe" });
export const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);
export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
export const ms = (value) => `${value.toFixed(2)} ms`;

/**
 * Returns the second at which a level's boss arrives, from the first bot's run that lives to see it.
 * @param {number} level
 */
export function bossArrival(level) {
  for (let seed = 1; ; seed++) {
    const { boss } = JSON.parse(native("sim", "--level", level, "--seed", seed));
    if (boss) return boss.arrived / 60;
  }
}

/** Runs in the page before its own scripts. */
function installMeters() {
  window.timed = (action) => {
    console.timeStamp("start");
    action();
    console.timeStamp("end");
  };
  window.drawCalls = 0;
  const counted = (draw) =>
    function (...values) {
      window.drawCalls++;
      draw.apply(this, values);
    };
  const gl = WebGLRenderingContext.prototype;
  const { getExtension } = gl;
  for (const name of ["drawArrays", "drawElements"]) gl[name] = counted(gl[name]);
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name !== "ANGLE_instanced_arrays") return extension;
    for (const draw of ["drawArraysInstancedANGLE", "drawElementsInstancedANGLE"]) {
      extension[draw] = counted(extension[draw]);
    }
    return extension;
  };
  // Sound is decoded at the device's rate, and a phone's is higher than this browser's.
  window.AudioContext = AudioContext.bind(null, { sampleRate: 48_000 });
}

/**
 * Returns the processor time of each call of `timed` during `action`, in milliseconds.
 * Unlike the page's clock, a trace leaves out the time in which the machine ran something else.
 */
export async function processorTimes(game, action) {
  const browser = game.page.context().browser();
  await browser.startTracing(game.page, { categories: ["devtools.timeline"] });
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const stamps = (label) =>
    traceEvents.filter(({ name, args }) => name === "TimeStamp" && args.data.message === label);
  const starts = stamps("start");
  return stamps("end").map((end, index) => (end.tts - starts[index].tts) / 1000);
}

/** Gives `measure` a game of its own, with sound allowed. */
export async function withGame(browser, query, measure, options) {
  const game = await Game.create(browser, options);
  await game.page.addInitScript(installMeters);
  await game.page.addInitScript(watchSounds);
  await game.open(query, PAGE);
  // A browser allows sound only after a key or a tap.
  await game.press("KeyX");
  const result = await measure(game);
  if (game.errors.length > 0) throw new Error(game.errors.join("\n"));
  await game.page.context().close();
  return result;
}

/**
 * Returns the most draw calls in one frame, and the enemies in view in each timed one.
 * It yields often, so that the browser's other threads keep up.
 */
export function play(game, frames, isTimed = false) {
  const inPage = async ([frames, isTimed]) => {
    const advance = () => window.advance(1, 1 / 60);
    const inView = [];
    let calls = 0;
    for (let frame = 1; frame <= frames; frame++) {
      window.drawCalls = 0;
      if (isTimed) window.timed(advance);
      else advance();
      if (isTimed) inView.push(window.roguecraft.state().battle?.in_view ?? 0);
      calls = Math.max(calls, window.drawCalls);
      if (frame % 20 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    return { calls, inView };
  };
  return game.page.evaluate(inPage, [frames, isTimed]);
}
