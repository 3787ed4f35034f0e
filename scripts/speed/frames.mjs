// Measures how long a frame takes in each kind of battle.
import { pathToFileURL } from "node:url";
import { Game } from "../../tests/browser/harness.mjs";
import { PAGE, TRIES, mean, median, ms, native, percentile, play, processorTimes, withGame } from "./meters.mjs";

const WARM_UP_SECONDS = 10;
/** A frame with this many enemies in view counts as crowded. */
const CROWD = 500;
/** The horde is at its largest this long into Overtime. */
const FULL_HORDE_SECONDS = 120;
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
const slowFrame = (times) => percentile(times.map((time, frame) => (frame % AUTOSAVE_PERIOD ? time : Infinity)), 0.99);

/** @param {{times: number[], inView: number[], calls: number}} run */
const describe = ({ times, inView, calls }) =>
  `median ${ms(median(times))}, 99th percentile ${ms(slowFrame(times))}; ` +
  `in view: median ${median(inView)}, most ${percentile(inView, 1)}; draw calls: ${calls}`;

/** @type {<Run extends {times: number[]}>(runs: Run[]) => Run} */
const worstOf = (runs) => runs.reduce((worst, run) => (slowFrame(run.times) > slowFrame(worst.times) ? run : worst));

/**
 * Finds the first battle that the skilled bot wins. The page's demo flies the same one.
 * @param {string} words The arguments of `sim`.
 * @returns {{seed: number, ticks: number}}
 */
function firstWin(words) {
  for (let seed = 1; ; seed++) {
    const run = JSON.parse(native("sim", "--seed", seed, ...words.split(" ")));
    if (run.won) return run;
  }
}

/** The first seconds are not timed: in them the music is synthesised and the code compiled. */
function timeFrames(browser, query, frames) {
  return withGame(browser, query, async (game) => {
    await play(game, WARM_UP_SECONDS * 60);
    let seen;
    const times = await processorTimes(game, async () => {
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

export async function lastMinute(browser) {
  const { levels, weapons } = JSON.parse(native("content"));
  const demo = `demo&level=${lastLevel()}&at=${levels[lastLevel()].seconds - 60 - WARM_UP_SECONDS}`;
  const timeBuild = (build, seed) => timeFrames(browser, `${demo}&seed=${seed}&build=${build}`, 60 * 60);

  const costs = [];
  const crowded = [];
  const keepCrowded = (run) => {
    crowded.push(...run.times.filter((_, frame) => run.inView[frame] >= CROWD));
    return run;
  };
  for (const { id } of weapons) costs.push({ id, cost: slowFrame(keepCrowded(await timeBuild(id, 1)).times) });
  costs.sort((a, b) => b.cost - a.cost);
  console.log(`99th percentile with one evolution: ${costs.map(({ id, cost }) => `${id} ${ms(cost)}`).join(", ")}`);

  // A strong build leaves fewer enemies, so it can cost less than its weapons do singly. All are played, in fours.
  for (let first = 0; first < costs.length; first += 4) {
    const build = costs.slice(first, first + 4).map(({ id }) => id).join(",");
    const runs = [];
    for (let seed = 1; seed <= TRIES; seed++) runs.push(keepCrowded(await timeBuild(build, seed)));
    console.log(`${build}: ${describe(worstOf(runs))}`);
  }
  console.log(`${crowded.length} frames with ${CROWD} or more in view: 99th percentile ${ms(slowFrame(crowded))}`);
}

/** Times each boss from its entrance on, against small builds, so that it lives long enough. */
export async function bosses(browser) {
  const { levels } = JSON.parse(native("content"));
  for (const [level, { seconds }] of levels.entries()) {
    // The first level's boss comes with 60 s left, and the others with 90.
    const demo = `demo&level=${level}&at=${seconds - (level ? 90 : 60) - WARM_UP_SECONDS}`;
    const runs = [];
    for (const build of BOSS_BUILDS) runs.push(await timeFrames(browser, `${demo}&build=${build}`, 60 * 55));
    console.log(`the boss of level ${level}: ${describe(worstOf(runs))}`);
  }
}

/** Times the last minute of level 4 with the relics that kill in chains or by touch, each at its third tier. */
export async function relics(browser) {
  const { levels } = JSON.parse(native("content"));
  const demo = `demo&level=${lastLevel()}&at=${levels[lastLevel()].seconds - 60 - WARM_UP_SECONDS}&build=cannon,fire`;
  for (const set of COSTLY_RELICS) {
    const held = set.flatMap((id) => [id, id, id]).join(",");
    const runs = [];
    for (let seed = 1; seed <= TRIES; seed++) runs.push(await timeFrames(browser, `${demo}&seed=${seed}&relics=${held}`, 60 * 60));
    console.log(`${set.join(" and ")}: ${describe(worstOf(runs))}`);
  }
}

/** Times the last three minutes of a win, with the relics that the bot found. */
export async function expedition(browser) {
  for (const [ship] of PAIRS) {
    const { seed, ticks } = firstWin(`--mode expedition --ship ${ship}`);
    const at = Math.floor(ticks / 60) - 180 - WARM_UP_SECONDS;
    const run = await timeFrames(browser, `demo&mode=expedition&ship=${ship}&seed=${seed}&at=${at}`, 60 * 180);
    console.log(`the end of ${ship}'s expedition: ${describe(run)}`);
  }
}

/** Times the last minute of a win of the last level. */
export async function coop(browser) {
  for (const [ship, partner] of PAIRS) {
    const { seed, ticks } = firstWin(`--level ${lastLevel()} --ship ${ship} --partner ${partner}`);
    const demo = `demo&level=${lastLevel()}&ship=${ship}&partner=${partner}&seed=${seed}`;
    const run = await timeFrames(browser, `${demo}&at=${ticks / 60 - 60 - WARM_UP_SECONDS}`, 60 * 60);
    console.log(`the last minute of ${ship} and ${partner}: ${describe(run)}`);
  }
}

/** Times Overtime from the second at which the horde is full. */
export async function overtime(browser) {
  const { levels } = JSON.parse(native("content"));
  for (const level of [0, lastLevel()]) {
    const demo = `demo&level=${level}&overtime&at=${levels[level].seconds + FULL_HORDE_SECONDS}`;
    for (const build of [FLASHY_BUILD, ...BOSS_BUILDS]) {
      const run = await timeFrames(browser, `${demo}&build=${build}`, 60 * 20);
      console.log(`Overtime of level ${level}, ${build}: ${describe(run)}`);
    }
  }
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
