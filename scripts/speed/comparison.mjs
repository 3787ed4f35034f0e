// Times the swarm benchmark of docs/speed.md in the game and in the Phaser engine, in turns in one browser.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Game, ROOT } from "../../tests/browser/harness.mjs";
import { PAGE, median, ms, processorTimes } from "./meters.mjs";

/** Phaser is installed apart from the project's packages, as no build or test needs it. */
const FOLDER = join(ROOT, "target/phaser");
const PACKAGES = ["phaser3@npm:phaser@3.90.0", "phaser4@npm:phaser@4.3.0"];
const ARENA = { width: 540, height: 960 };
const COUNT = 5000;
const WARM_UP_FRAMES = 120;
const ROUNDS = 11;
const SCALING_ROUNDS = 5;
const FRAMES = 10;
/** docs/speed.md scales its times to a machine on which the quicker "tuned" Phaser scene takes this long a frame. */
const REFERENCE_MS = 1.2;

/** @typedef {{name: string, game: Game, times: number[], ticks: number, kills: number}} Runner */

/** @type {(browser: import("playwright-core").Browser, name: string, load: (game: Game) => Promise<void>) => Promise<Runner>} */
async function start(browser, name, load) {
  const game = await Game.create(browser, ARENA);
  await load(game);
  // Phaser loads asynchronously, and then needs some frames.
  while (!((await game.state())?.battle.tick > 0)) await game.frames(1);
  await game.frames(WARM_UP_FRAMES);
  return { name, game, times: [], ticks: 0, kills: 0 };
}

/** @type {(browser: import("playwright-core").Browser, version: number, style: string) => Promise<Runner>} */
const startPhaser = (browser, version, style) =>
  start(browser, `Phaser ${version}, ${style}`, async ({ page }) => {
    await page.goto("about:blank");
    await page.addScriptTag({ path: join(FOLDER, `node_modules/phaser${version}/dist/phaser.min.js`) });
    await page.addScriptTag({ path: join(ROOT, "scripts/speed/phaser-swarm.js") });
    await page.evaluate(`startSwarm("${style}", ${COUNT})`);
  });

/** @param {Runner} runner */
async function timeRound(runner) {
  const { game, name } = runner;
  const before = (await game.state()).battle;
  const play = `console.timeStamp("start"); advance(${FRAMES}, 1 / 60); console.timeStamp("end")`;
  const [time] = await processorTimes(game, () => game.page.evaluate(play));
  const after = (await game.state()).battle;
  if (Math.min(after.enemies, after.shots) < 0.95 * COUNT) throw new Error(`${name} is short of enemies or shots`);
  runner.times.push(time / FRAMES);
  runner.ticks += after.tick - before.tick;
  runner.kills += after.kills - before.kills;
}

const install = () =>
  execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--prefix", FOLDER, ...PACKAGES], { stdio: "inherit" });

/**
 * Gives `measure` a function that times tuned Phaser, and returns the factor by which to scale this machine's times
 * just now. A shared machine's speed drifts from one minute to the next.
 * @param {import("playwright-core").Browser} browser
 * @param {(factorNow: () => Promise<number>) => Promise<void>} measure
 */
export async function withScale(browser, measure) {
  install();
  const runners = [await startPhaser(browser, 3, "tuned"), await startPhaser(browser, 4, "tuned")];
  await measure(async () => {
    for (let round = 0; round < SCALING_ROUNDS; round++) for (const runner of runners) await timeRound(runner);
    return REFERENCE_MS / Math.min(...runners.map(({ times }) => median(times.splice(0))));
  });
  for (const { game } of runners) await game.page.context().close();
}

/** @param {import("playwright-core").Browser} browser */
export async function phaser(browser) {
  install();
  const runners = [
    await startPhaser(browser, 3, "arcade"),
    await startPhaser(browser, 3, "tuned"),
    await startPhaser(browser, 4, "tuned"),
    await start(browser, "Roguecraft", (game) => game.open(`bench=${COUNT}`, PAGE)),
  ];
  for (let round = 0; round < ROUNDS; round++) for (const runner of runners) await timeRound(runner);
  for (const { name, game, times, ticks, kills } of runners) {
    console.log(`${name}: ${ms(median(times))} a frame, ${(kills / ticks).toFixed(1)} kills a tick`);
    await game.page.context().close();
  }

  const [, peer, , own] = runners;
  if (Math.abs(own.ticks / peer.ticks - 1) > 0.05 || Math.abs(own.kills / peer.kills - 1) > 0.15) {
    throw new Error(`not the same scene: ${own.kills} kills in ${own.ticks} ticks, against ${peer.kills} in ${peer.ticks}`);
  }
  const [arcade, tuned3, tuned4, game] = runners.map(({ times }) => median(times));
  const tuned = Math.min(tuned3, tuned4);
  console.log(`ahead of Arcade by ${(arcade / game).toFixed(1)} times, and of tuned Phaser by ${(tuned / game).toFixed(2)}`);
  console.log(`to scale this machine's times, multiply by ${(REFERENCE_MS / tuned).toFixed(2)}`);
}
