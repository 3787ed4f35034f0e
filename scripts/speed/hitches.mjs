// Finds the longest frames on a processor that is slowed four times, by the real clock.
import { setTimeout as sleep } from "node:timers/promises";
import { SAVE, bossArrival, ms, native } from "./meters.mjs";
import { ADDRESS, PHONE, paintNothing, slowDown, timeFrames } from "./waits.mjs";

const SLOWING = 4;
const RESULTS = ["victory", "defeat"];

/** @typedef {import("playwright-core").Page} Page */

/** @type {(browser: import("playwright-core").Browser, query: string, save?: string) => Promise<Page>} */
async function open(browser, query, save) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(paintNothing);
  await page.addInitScript(timeFrames);
  if (save) await page.addInitScript((save) => (localStorage["roguecraft.profile"] = save), save);
  await slowDown(page, SLOWING);
  await page.goto(ADDRESS + query);
  await page.waitForFunction(() => window.roguecraft?.state()?.buttons.length);
  await page.evaluate(() => window.frameTimes.splice(0));
  return page;
}

/**
 * Lets a second pass, and notes its longest frame under the scenes that began and ended it. Returns the state then.
 * @param {Page} page
 * @param {Map<string, number>} longest
 * @param {() => Promise<unknown>} [act] This is done at the start of the second.
 */
async function watch(page, longest, act) {
  const before = await page.evaluate(() => window.roguecraft.state().scene);
  await act?.();
  await sleep(1000);
  const [time, state] = await page.evaluate(() => [Math.max(0, ...window.frameTimes.splice(0)), window.roguecraft.state()]);
  const part = before === state.scene ? before : `${before} to ${state.scene}`;
  longest.set(part, Math.max(time, longest.get(part) ?? 0));
  return state;
}

/** @type {(name: string, longest: Map<string, number>) => void} */
const report = (name, longest) => console.log(`${name}: ${[...longest].map(([part, time]) => `${part} ${ms(time)}`).join(", ")}`);

/** Goes from the menu through a battle of that level to its result, with a ship that stands still. */
async function idleThrough(browser, level, save) {
  const page = await open(browser, "", save);
  const longest = new Map();
  let state = await watch(page, longest);
  while (!RESULTS.includes(state.scene)) {
    const wanted = state.buttons.find(({ id }) => ["campaign", `level-${level}`].includes(id));
    const press = { battle: () => {}, "level-up": () => page.keyboard.press("Digit1") }[state.scene];
    const click = () => page.mouse.click(wanted.x + wanted.w / 2, wanted.y + wanted.h / 2);
    state = await watch(page, longest, press ?? (wanted ? click : () => page.keyboard.press("Enter")));
  }
  await watch(page, longest);
  report(`${save ? "an old" : "a new"} player on level ${level}`, longest);
  await page.context().close();
}

/** Watches a demo for some seconds. Its first second is left out, as no person's battle begins part of the way in. */
async function watchDemo(browser, name, query, seconds) {
  const page = await open(browser, `?demo&${query}`);
  await watch(page, new Map(), () => page.keyboard.press("KeyX"));
  const longest = new Map();
  for (let second = 0; second < seconds; second++) await watch(page, longest);
  report(name, longest);
  await page.context().close();
}

/** @param {import("playwright-core").Browser} browser */
export async function hitches(browser) {
  await idleThrough(browser, 0);
  await idleThrough(browser, 3, SAVE);
  const { levels } = JSON.parse(native("content"));
  for (const level of levels.keys()) {
    await watchDemo(browser, `the entrance of level ${level}'s boss`, `level=${level}&at=${bossArrival(level) - 6}&build=cannon,fire`, 12);
  }
  const last = levels.length - 1;
  await watchDemo(browser, "the end of the last level", `level=${last}&at=${levels[last].seconds - 25}&build=fire,lightning,water,missile-pod`, 35);
}
