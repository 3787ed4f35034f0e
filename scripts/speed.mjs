// Measures the figures of docs/speed.md on the last `./build.sh web` and `./build.sh native`.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Game, ROOT, launchBrowser } from "../tests/browser/harness.mjs";

const PAGE = "dist/roguecraft.html";
const BINARY = join(ROOT, "dist/roguecraft");
const LAST_LEVEL = 4;
/** Other work on the machine only ever adds time, so each figure is the least of this many tries. */
const TRIES = 5;

const native = (...words) => execFileSync(BINARY, words.map(String), { encoding: "utf8", stdio: "pipe" });
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const ms = (value) => `${value.toFixed(2)} ms`;

/** Runs in the page. Adds a real clock, as the harness has stopped the usual one, and counts draw calls. */
function installMeters() {
  window.timed = (action) => {
    const now = () => Performance.prototype.now.call(performance);
    const start = now();
    action();
    return now() - start;
  };
  window.drawCalls = 0;
  const gl = document.querySelector("canvas").getContext("webgl");
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = (...values) => {
      window.drawCalls++;
      draw.apply(gl, values);
    };
  }
}

/** Gives `measure` a game of its own, with sound allowed. */
async function withGame(browser, query, measure, options) {
  const game = await Game.create(browser, options);
  await game.open(query, PAGE);
  await game.page.evaluate(installMeters);
  await game.press("KeyX");
  const result = await measure(game);
  if (game.errors.length > 0) throw new Error(game.errors.join("\n"));
  await game.page.context().close();
  return result;
}

/** Each frame's time and draw calls. It rests often, so that the browser's other threads keep up. */
function timeFrames(game, count) {
  return game.page.evaluate(async (count) => {
    const frames = [];
    while (frames.length < count) {
      window.drawCalls = 0;
      frames.push({ time: window.timed(() => window.advance(1, 1 / 60)), calls: window.drawCalls });
      if (frames.length % 20 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    return frames;
  }, count);
}

const timesOf = (frames) => frames.map((frame) => frame.time);

async function swarm(browser) {
  const results = [];
  for (const count of [2000, 5000, 20000]) {
    const page = await withGame(browser, `bench=${count}`, async (game) => {
      await timeFrames(game, 300);
      const means = [];
      while (means.length < TRIES * 8) means.push(mean(timesOf(await timeFrames(game, 20))));
      return Math.min(...means);
    });
    const benches = Array.from({ length: TRIES }, () => JSON.parse(native("bench", "--count", count)));
    const [tick, view] = ["sim_us_per_tick", "frame_us"].map((key) => Math.min(...benches.map((b) => b[key])) / 1000);
    console.log(`swarm of ${count}: page ${ms(page)} a frame; natively tick ${ms(tick)}, frame ${ms(view)}`);
    results.push([page, tick + view]);
  }
  const [page, binary] = results[2].map((time, index) => (time / results[0][index]).toFixed(1));
  console.log(`ten times the entities: ${page} times the time on the page, ${binary} natively`);
}

async function lastMinute(browser) {
  const { levels, weapons } = JSON.parse(native("content"));
  // It starts early, so that the music is synthesised and the code compiled, as they would be by then.
  const [early, at] = [10, levels[LAST_LEVEL].seconds - 60];
  const play = (build) =>
    withGame(browser, `demo&level=${LAST_LEVEL}&seed=1&at=${at - early}&build=${build}`, async (game) => {
      await timeFrames(game, early * 60);
      return timeFrames(game, 60 * 60);
    });

  const costs = [];
  for (const { id } of weapons) costs.push({ id, cost: percentile(timesOf(await play(id)), 0.5) });
  costs.sort((a, b) => b.cost - a.cost);
  console.log(`median frame with one evolution: ${costs.map(({ id, cost }) => `${id} ${ms(cost)}`).join(", ")}`);

  const build = costs.slice(0, 4).map(({ id }) => id).join(",");
  const runs = [];
  while (runs.length < TRIES) runs.push(await play(build));
  // The demo is the same each time, so each frame has its own least time.
  const times = runs[0].map((_, frame) => Math.min(...runs.map((run) => run[frame].time)));
  const [median, high, worst] = [0.5, 0.99, 1].map((share) => ms(percentile(times, share)));
  const calls = Math.max(...runs[0].map((frame) => frame.calls));
  console.log(`${build}: median ${median}, 99th percentile ${high}, worst ${worst}; draw calls: ${calls}`);
  console.log(`99th percentile of each try alone: ${runs.map((run) => ms(percentile(timesOf(run), 0.99))).join(", ")}`);
}

/** With the real clock, and real painting. */
async function startUp(browser) {
  const times = [];
  while (times.length < TRIES) {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await page.goto(pathToFileURL(join(ROOT, PAGE)).href, { waitUntil: "commit" });
    const shown = await page.waitForFunction(() => window.roguecraft?.state()?.buttons.length && performance.now());
    times.push(await shown.jsonValue());
    await page.context().close();
  }
  console.log(`the menu is up after ${times.map(Math.round).join(", ")} ms`);
}

function bot() {
  const speeds = Array.from({ length: TRIES }, () => {
    const start = performance.now();
    const lines = native(..."sim --level 2 --ship ace --bot skilled --seed 1 --runs 10".split(" "));
    const seconds = (performance.now() - start) / 1000;
    return lines.trim().split("\n").reduce((ticks, line) => ticks + JSON.parse(line).ticks, 0) / 60 / seconds;
  });
  console.log(`the skilled bot plays level 2 at ${Math.round(Math.max(...speeds))} times real time`);
}

/** Leaves the ship where it is and takes the first card, and returns the cost of a save every ten seconds. */
async function idleThroughBattle(game) {
  const saves = [];
  for (;;) {
    const { scene } = await game.state();
    if (scene === "victory" || scene === "defeat") return saves;
    if (scene !== "battle") await game.hold([scene === "level-up" ? "Digit1" : "Enter"], 0.5);
    // Closing saves a battle just as the passing of time does.
    else saves.push(await game.page.evaluate("[timed(wasm_exports.roguecraft_close), localStorage['roguecraft.run'].length]"));
    await timeFrames(game, scene === "battle" ? 600 : 30);
  }
}

function battles(browser) {
  const save = readFileSync(join(ROOT, "tests/fixtures/format-1.save"), "utf8");
  // `sounds` belongs to audio.js, and a decoded sample takes four bytes.
  const bytes = `[...sounds.values()].reduce(
    (bytes, sound) => bytes + 4 * sound.length * sound.numberOfChannels, wasm_memory.buffer.byteLength)`;
  const measure = async (game) => {
    const [megabytes, saves] = [[], []];
    for (let battle = 0; battle < 20; battle++) {
      // Changing the level changes the tune.
      await game.tap("campaign", `level-${battle % 4}`);
      saves.push(...(await idleThroughBattle(game)));
      megabytes.push(((await game.page.evaluate(bytes)) / 1e6).toFixed(1));
      await game.wait(5);
      await game.tap("menu");
    }
    console.log(`wasm memory and decoded sound after each battle, in MB: ${megabytes.join(" ")}`);
    const [time, length] = [0, 1].map((part) => percentile(saves.map((save) => save[part]), 0.5));
    console.log(`the median autosave takes ${ms(time)} for ${Math.round(length / 1000)} KB`);
  };
  return withGame(browser, "", measure, { save });
}

const MEASURES = { swarm, "last-minute": lastMinute, "start-up": startUp, bot, battles };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
if (!names.every((name) => Object.hasOwn(MEASURES, name)) || ![BINARY, join(ROOT, PAGE)].every(existsSync)) {
  console.error("Usage, after ./build.sh web and ./build.sh native:");
  console.error(`  node scripts/speed.mjs ${Object.keys(MEASURES).map((name) => `[${name}]`).join(" ")}`);
  process.exit(1);
}
const browser = await launchBrowser();
try {
  for (const name of names) await MEASURES[name](browser);
} finally {
  await browser.close();
}
