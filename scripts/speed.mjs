// Measures the figures of docs/speed.md on the last `./build.sh web` and `./build.sh native`.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Game, ROOT, launchBrowser } from "../tests/browser/harness.mjs";

const PAGE = "dist/roguecraft.html";
const BINARY = join(ROOT, "dist/roguecraft");
const LAST_LEVEL = 4;
const WARM_UP_SECONDS = 10;
const TRIES = 5;
/** So many enemies in view make a frame a crowded one. */
const CROWD = 500;
const SWARM_ROUNDS = 11;

const native = (...words) => execFileSync(BINARY, words.map(String), { encoding: "utf8", stdio: "pipe" });
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];
const median = (values) => percentile(values, 0.5);
const ms = (value) => `${value.toFixed(2)} ms`;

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
 * The processor time of each call of `timed` during `action`, in milliseconds.
 * Unlike the page's clock, a trace leaves out the time in which the machine ran something else.
 */
async function processorTimes(game, action) {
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
async function withGame(browser, query, measure, options) {
  const game = await Game.create(browser, options);
  await game.page.addInitScript(installMeters);
  await game.open(query, PAGE);
  await game.press("KeyX");
  const result = await measure(game);
  if (game.errors.length > 0) throw new Error(game.errors.join("\n"));
  await game.page.context().close();
  return result;
}

/**
 * Returns the most draw calls in one frame, and the enemies in view in each timed one.
 * It rests often, so that the browser's other threads keep up.
 */
function play(game, frames, isTimed = false) {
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

/** The first seconds are not timed: in them the music is synthesised and the code compiled. */
function timeFrames(browser, query, frames) {
  return withGame(browser, query, async (game) => {
    await play(game, WARM_UP_SECONDS * 60);
    let seen;
    const times = await processorTimes(game, async () => (seen = await play(game, frames, true)));
    return { times, ...seen };
  });
}

/** The machine's pace drifts, so the sizes take turns, and are compared within each round. */
async function swarm(browser) {
  const [counts, rounds] = [[2000, 5000, 20000], []];
  while (rounds.length < SWARM_ROUNDS) {
    const round = [];
    for (const count of counts) round.push({ page: median((await timeFrames(browser, `bench=${count}`, 200)).times) });
    for (const [index, count] of counts.entries()) {
      const { sim_us_per_tick: tick, frame_us: view } = JSON.parse(native("bench", "--count", count));
      Object.assign(round[index], { tick: tick / 1000, view: view / 1000, both: (tick + view) / 1000 });
    }
    rounds.push(round);
  }
  for (const [index, count] of counts.entries()) {
    const figure = (key) => ms(median(rounds.map((round) => round[index][key])));
    const [page, tick, view] = ["page", "tick", "view"].map(figure);
    console.log(`swarm of ${count}: page ${page} a frame; natively tick ${tick}, frame ${view}`);
  }
  const growth = (key) => median(rounds.map((round) => round.at(-1)[key] / round[0][key])).toFixed(1);
  console.log(`ten times the entities: ${growth("page")} times the time on the page, ${growth("both")} natively`);
}

async function lastMinute(browser) {
  const { levels, weapons } = JSON.parse(native("content"));
  const demo = `demo&level=${LAST_LEVEL}&at=${levels[LAST_LEVEL].seconds - 60 - WARM_UP_SECONDS}`;
  const timeBuild = (build, seed) => timeFrames(browser, `${demo}&seed=${seed}&build=${build}`, 60 * 60);

  const [costs, crowded] = [[], []];
  const keepCrowded = (run) => {
    crowded.push(...run.times.filter((_, frame) => run.inView[frame] >= CROWD));
    return run;
  };
  for (const { id } of weapons) costs.push({ id, cost: percentile(keepCrowded(await timeBuild(id, 1)).times, 0.99) });
  costs.sort((a, b) => b.cost - a.cost);
  console.log(`99th percentile with one evolution: ${costs.map(({ id, cost }) => `${id} ${ms(cost)}`).join(", ")}`);

  // A strong build thins the horde and so can cost less than its parts. The other fours are played too.
  for (let first = 0; first < costs.length; first += 4) {
    const build = costs.slice(first, first + 4).map(({ id }) => id).join(",");
    const runs = [];
    for (let seed = 1; seed <= TRIES; seed++) runs.push(keepCrowded(await timeBuild(build, seed)));
    const most = (figure) => Math.max(...runs.map(figure));
    const [middle, high, worst] = [0.5, 0.99, 1].map((share) => ms(most((run) => percentile(run.times, share))));
    const calls = most((run) => run.calls);
    console.log(`${build}: median ${middle}, 99th percentile ${high}, worst ${worst}; draw calls: ${calls}`);
    const frames = runs.flatMap((run) => run.inView);
    console.log(`  in view: median ${median(frames)}, most ${percentile(frames, 1)}`);
  }
  console.log(`${crowded.length} frames with ${CROWD} or more in view: 99th percentile ${ms(percentile(crowded, 0.99))}`);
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
  console.log(`the skilled bot plays level 2 at ${Math.round(median(speeds))} times real time`);
}

/** Leaves the ship where it is and takes the first card. It times a save every ten seconds, and returns their sizes. */
async function idleThroughBattle(game) {
  // Closing saves a battle just as the passing of time does.
  const save = "timed(wasm_exports.roguecraft_close), localStorage['roguecraft.run'].length";
  const sizes = [];
  for (;;) {
    const { scene } = await game.state();
    if (scene === "victory" || scene === "defeat") return sizes;
    if (scene !== "battle") await game.hold([scene === "level-up" ? "Digit1" : "Enter"], 0.5);
    else sizes.push(await game.page.evaluate(save));
    await play(game, scene === "battle" ? 600 : 30);
  }
}

function battles(browser) {
  const save = readFileSync(join(ROOT, "tests/fixtures/format-1.save"), "utf8");
  // `sounds` belongs to audio.js, and a decoded sample takes four bytes.
  const bytes = `[...sounds.values()].reduce(
    (bytes, sound) => bytes + 4 * sound.length * sound.numberOfChannels, wasm_memory.buffer.byteLength)`;
  const measure = async (game) => {
    const [megabytes, sizes] = [[], []];
    const times = await processorTimes(game, async () => {
      for (let battle = 0; battle < 20; battle++) {
        // Changing the level changes the tune.
        await game.tap("campaign", `level-${battle % 4}`);
        sizes.push(...(await idleThroughBattle(game)));
        megabytes.push(((await game.page.evaluate(bytes)) / 1e6).toFixed(1));
        await game.wait(5);
        await game.tap("menu");
      }
    });
    console.log(`wasm memory and decoded sound after each battle, in MB: ${megabytes.join(" ")}`);
    console.log(`the median autosave takes ${ms(median(times))} for ${Math.round(median(sizes) / 1000)} KB`);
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
