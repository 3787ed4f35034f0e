// Measures how long a frame takes in each kind of battle.
import { pathToFileURL } from "node:url";
import { Game } from "../../tests/browser/harness.mjs";
import { withScale } from "./comparison.mjs";
import { PAGE, TRIES, bossArrival, mean, median, ms, native, percentile, play, processorTimes, withGame } from "./meters.mjs";

const WARM_UP_SECONDS = 10;
/** The horde is at its largest this long into Overtime. */
const FULL_HORDE_SECONDS = 120;
/** Each kind of battle is timed this many times, from this seed on. */
const RUNS = Number(process.env.RUNS ?? 20);
const FIRST_SEED = Number(process.env.SEED ?? Math.floor(Math.random() * 1e6));
const SWARM_ROUNDS = 11;
const FLASHY_BUILD = "fire,lightning,water,missile-pod";
const BOSS_BUILDS = ["cannon,fire", "missile-pod,water", "laser-beam,ricochet-disk", "cannon&fusions=ice-age"];
const COSTLY_RELICS = [["domino", "popcorn"], ["lasso", "wrecking-ball", "live-wire"]];
/** A person's battle is saved once in so many frames. A demo's never is. */
const AUTOSAVE_PERIOD = 240;
/** Each pair is a ship and its partner in co-op. */
const PAIRS = [["ace", "jack"], ["king", "diamond"], ["pair", "king-of-clubs"]];

const lastLevel = () => JSON.parse(native("content")).levels.length - 1;

/**
 * Returns the 99th percentile, with each frame that would hold an autosave counted as slower than any other.
 * @param {number[]} times
 */
const slowFrame = (times) => percentile(times.map((time, frame) => ((frame + 1) % AUTOSAVE_PERIOD ? time : Infinity)), 0.99);

/**
 * Times `RUNS` demos, and prints the worst.
 * @param {import("playwright-core").Browser} browser
 * @param {string} name
 * @param {(run: number) => {query: string, from: number, seconds: number}} stretch Gives a demo, and what to time of it.
 */
async function worstOfRuns(browser, name, stretch) {
  const runs = [];
  await withScale(browser, async (factorNow) => {
    let before = await factorNow();
    while (runs.length < RUNS) {
      const { query, from, seconds } = stretch(runs.length);
      const address = `demo&${query}&at=${Math.floor(from) - WARM_UP_SECONDS}`;
      const run = await timeFrames(browser, address, Math.floor(seconds * 60));
      const after = await factorNow();
      const factor = (before + after) / 2;
      runs.push({ ...run, address, factor, slow: slowFrame(run.times) * factor });
      before = after;
    }
  });
  const { address, slow, factor, times, inView, calls } = runs.reduce((worst, run) => (run.slow > worst.slow ? run : worst));
  console.log(`${name}: scaled, the 99th percentile is ${ms(slow)} at worst, and ${ms(median(runs.map((run) => run.slow)))} in the median run`);
  console.log(`  ${address}: factor ${factor.toFixed(2)}, median ${ms(median(times) * factor)}, at most ${percentile(inView, 1)} in view and ${calls} draw calls`);
}

/**
 * Returns a function that finds the skilled bot's next win. The page's demo flies the same battle.
 * @returns {(words: string, isWanted?: (run: {rout_ticks: number}) => boolean) => {seed: number, ticks: number, rout_ticks: number}}
 */
function winFinder() {
  let seed = FIRST_SEED;
  return (words, isWanted = () => true) => {
    for (;;) {
      const run = JSON.parse(native("sim", "--seed", seed++, ...words.split(" ")));
      if (run.won && isWanted(run)) return run;
    }
  };
}

/** The first seconds are not timed: in them the music is synthesised and the code compiled. */
function timeFrames(browser, query, frames) {
  return withGame(browser, query, async (game) => {
    await play(game, (WARM_UP_SECONDS - 1) * 60);
    let seen;
    const times = await processorTimes(game, async () => {
      // The start of a trace slows the next few frames.
      await play(game, 60);
      seen = await play(game, frames, true);
    });
    return { times, ...seen };
  });
}

/** The machine's speed drifts, so the sizes take turns, and are compared within each round. */
export async function swarm(browser) {
  const counts = [2000, 5000, 20000];
  const rounds = [];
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

/** Flocks spawn whole and the ship kills some, so each time is scaled to the number that was asked for. */
export function flock() {
  const time = (count) => {
    const { enemies, sim_us_per_tick: tick, frame_us: view } = JSON.parse(native("bench", "--flock", count));
    return ((tick + view) * count) / enemies / 1000;
  };
  const rounds = Array.from({ length: SWARM_ROUNDS }, () => [200, 2000].map(time));
  const [small, large] = [0, 1].map((size) => ms(median(rounds.map((round) => round[size]))));
  const growth = median(rounds.map((round) => round[1] / round[0])).toFixed(1);
  console.log(`200 in flocks take ${small} natively, and 2000 ${large}: ${growth} times as long`);
}

/** The runs go through all the evolutions, in fours. */
export function lastMinute(browser) {
  const { levels, weapons } = JSON.parse(native("content"));
  return worstOfRuns(browser, "the last minute of the last level", (run) => {
    const stride = 1 + (run % 3);
    const build = [0, 1, 2, 3].map((place) => weapons[(FIRST_SEED + run + place * stride) % weapons.length].id);
    return { query: `level=${lastLevel()}&seed=${FIRST_SEED + run}&build=${build}`, from: levels.at(-1).seconds - 60, seconds: 60 };
  });
}

/** Times each boss from its entrance on, against small builds, so that it lives long enough. */
export function bosses(browser) {
  const { levels } = JSON.parse(native("content"));
  return worstOfRuns(browser, "bosses", (run) => {
    const level = run % levels.length;
    const query = `level=${level}&seed=${FIRST_SEED + run}&build=${BOSS_BUILDS[run % BOSS_BUILDS.length]}`;
    const from = bossArrival(level);
    return { query, from, seconds: Math.min(55, levels[level].seconds - from) };
  });
}

/** Times routs of five seconds or more, on the last two levels. */
export function rout(browser) {
  const nextWin = winFinder();
  return worstOfRuns(browser, "the rout", (run) => {
    const level = lastLevel() - (run % 2);
    const { seed, ticks, rout_ticks: length } = nextWin(`--level ${level}`, (win) => win.rout_ticks >= 300);
    return { query: `level=${level}&seed=${seed}`, from: (ticks - length) / 60, seconds: length / 60 };
  });
}

/** Times the last minute of level 4 with the relics that kill in chains or by touch, each at its third tier. */
export function relics(browser) {
  const { levels } = JSON.parse(native("content"));
  return worstOfRuns(browser, "costly relics", (run) => {
    const held = COSTLY_RELICS[run % COSTLY_RELICS.length].flatMap((id) => [id, id, id]);
    const query = `level=${lastLevel()}&seed=${FIRST_SEED + run}&build=cannon,fire&relics=${held}`;
    return { query, from: levels.at(-1).seconds - 60, seconds: 60 };
  });
}

/** Times the last minute of a win, with the relics that the bot found. */
export function expedition(browser) {
  const nextWin = winFinder();
  return worstOfRuns(browser, "the end of an expedition", (run) => {
    const [ship] = PAIRS[run % PAIRS.length];
    const { seed, ticks } = nextWin(`--mode expedition --ship ${ship}`);
    return { query: `mode=expedition&ship=${ship}&seed=${seed}`, from: ticks / 60 - 60, seconds: 60 };
  });
}

/** Times the last minute of a win of the last level. */
export function coop(browser) {
  const nextWin = winFinder();
  return worstOfRuns(browser, "co-op", (run) => {
    const [ship, partner] = PAIRS[run % PAIRS.length];
    const { seed, ticks } = nextWin(`--level ${lastLevel()} --ship ${ship} --partner ${partner}`);
    return { query: `level=${lastLevel()}&ship=${ship}&partner=${partner}&seed=${seed}`, from: ticks / 60 - 60, seconds: 60 };
  });
}

/** Times Overtime of the first and the last level, from the second at which the horde is full. */
export function overtime(browser) {
  const { levels } = JSON.parse(native("content"));
  const builds = [FLASHY_BUILD, ...BOSS_BUILDS];
  return worstOfRuns(browser, "Overtime", (run) => {
    const level = (run % 2) * lastLevel();
    const query = `level=${level}&overtime&seed=${FIRST_SEED + run}&build=${builds[run % builds.length]}`;
    return { query, from: levels[level].seconds + FULL_HORDE_SECONDS + WARM_UP_SECONDS, seconds: 20 };
  });
}

/** Times the same frames of a late battle in each zone, with scenery and without, in turns. */
export async function scenery(browser) {
  const { levels } = JSON.parse(native("content"));
  for (const [level, { seconds }] of levels.entries()) {
    const demo = `demo&level=${level}&at=${seconds - 30 - WARM_UP_SECONDS}&build=${FLASHY_BUILD}`;
    const meanOf = async (share) => mean((await timeFrames(browser, `${demo}&scenery=${share}`, 600)).times);
    const costs = [];
    while (costs.length < TRIES) costs.push((await meanOf(100)) - (await meanOf(0)));
    console.log(`scenery and light add ${ms(median(costs))} to a frame of level ${level}`);
  }
}

/** Times painting by the wall clock, as it runs in other processes. OTHER_PAGE may name a page to compare with. */
export async function painting(browser) {
  const pages = [PAGE, ...(process.env.OTHER_PAGE ? [pathToFileURL(process.env.OTHER_PAGE).href] : [])];
  const { levels } = JSON.parse(native("content"));
  const late = levels.map(({ seconds }, level) => `demo&level=${level}&at=${seconds - 40}&build=${FLASHY_BUILD}`);
  // Reading a pixel waits for the picture.
  const paint = "advance(1, 1 / 60, true), gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))";
  for (const query of ["bench=5000", ...late]) {
    const runs = [];
    for (const page of pages) {
      const game = await Game.create(browser, { pixelRatio: 2 });
      await game.open(query, page);
      runs.push({ game, times: [] });
    }
    for (let round = 0; round < 4 * SWARM_ROUNDS; round++) {
      for (const { game, times } of runs) {
        await game.wait(0.7);
        // The first paint has the unpainted frames' uploads to wait for, so it isn't timed.
        await game.page.evaluate(paint);
        const start = performance.now();
        await game.page.evaluate(paint);
        times.push(performance.now() - start);
      }
    }
    console.log(`a painted frame of ${query}: ${runs.map(({ times }) => ms(median(times))).join(" against ")}`);
    for (const { game } of runs) await game.page.context().close();
  }
}

export function bot() {
  const speeds = Array.from({ length: TRIES }, () => {
    const start = performance.now();
    const lines = native(..."sim --level 2 --ship ace --bot skilled --seed 1 --runs 10".split(" "));
    const seconds = (performance.now() - start) / 1000;
    return lines.trim().split("\n").reduce((ticks, line) => ticks + JSON.parse(line).ticks, 0) / 60 / seconds;
  });
  console.log(`the skilled bot plays level 2 at ${Math.round(median(speeds))} times real time`);
}
