// Measures how long a player waits, by the real clock.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../tests/browser/harness.mjs";
import { watchSounds } from "../../tests/browser/memory.mjs";
import { Desk } from "../../tests/desktop/desk.mjs";
import { Speakers } from "../../tests/desktop/speakers.mjs";
import { BINARY, PAGE, TRIES, median, ms, native } from "./meters.mjs";

export const ADDRESS = pathToFileURL(join(ROOT, PAGE)).href;
export const PHONE = { viewport: { width: 390, height: 844 } };
const KEY_PRESSES = 21;

/** @type {(page: import("playwright-core").Page, rate: number) => Promise<unknown>} */
export const slowDown = async (page, rate) =>
  (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });

export async function startUp(browser) {
  for (const rate of [1, 4]) console.log(`slowed ${rate} times, the menu is up after ${await timeStarts(browser, rate)} ms`);
}

async function timeStarts(browser, rate) {
  const times = [];
  while (times.length < TRIES) {
    const page = await browser.newPage(PHONE);
    await slowDown(page, rate);
    await page.goto(ADDRESS, { waitUntil: "commit" });
    const shown = await page.waitForFunction(() => window.roguecraft?.state()?.buttons.length && performance.now());
    times.push(await shown.jsonValue());
    await page.context().close();
  }
  return times.map(Math.round).join(", ");
}

/** Runs in the page before its own scripts. Painting is left out, as on a phone the graphics chip does it. */
export function paintNothing() {
  const gl = WebGLRenderingContext.prototype;
  const { getExtension } = gl;
  gl.clear = () => {};
  gl.drawElements = () => {};
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === "ANGLE_instanced_arrays") extension.drawElementsInstancedANGLE = () => {};
    return extension;
  };
}

/** Returns the replay of a bot's won expedition. */
function wonExpedition() {
  const folder = mkdtempSync(join(tmpdir(), "roguecraft-"));
  const file = join(folder, "run.replay");
  let seed = 1;
  while (!JSON.parse(native("sim", "--mode", "expedition", "--seed", seed, "--record", file)).won) seed++;
  const replay = readFileSync(file, "utf8");
  rmSync(folder, { recursive: true });
  return replay;
}

/** Returns that expedition as a saved battle that has no world, so that its recording must be played. */
const expeditionWithoutWorld = () => resealed(wonExpedition().replace("-replay:", "-snapshot:"));

/** Gives a document that has been changed its new checksum. */
function resealed(text) {
  const body = text.replace(/\s/g, "").replace(/check=\w+\.$/, "");
  // The last eight bytes of a gzip stream are the text's CRC-32 and its length.
  const packed = gzipSync(body);
  return `${body}check=${packed.readUInt32LE(packed.length - 8).toString(16).padStart(8, "0")}.`;
}

/** Runs in the page before its own scripts. */
export function timeFrames() {
  const request = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      const start = performance.now();
      frame(time);
      // What the frame has put off to a microtask counts too.
      queueMicrotask(() => window.frameTimes.push(performance.now() - start));
    });
}

export async function restore(browser) {
  const run = expeditionWithoutWorld();
  for (const rate of [1, 4]) {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(paintNothing);
    await page.addInitScript(timeFrames);
    await page.addInitScript((run) => localStorage.setItem("roguecraft.run", run), run);
    await page.goto(ADDRESS);
    await page.waitForFunction(() => window.roguecraft?.state()?.buttons.length);
    await slowDown(page, rate);
    await page.evaluate(() => window.frameTimes.splice(0));
    const start = performance.now();
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => window.roguecraft.state().battle, null, { polling: 100, timeout: 0 });
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const [times, { battle }] = await page.evaluate(() => [window.frameTimes, window.roguecraft.state()]);
    const length = `${Math.round(battle.tick / 3600)} minutes`;
    console.log(`slowed ${rate} times, ${length} come back in ${seconds} s; the longest frame is ${ms(Math.max(...times))}`);
    await page.context().close();
  }
}

/** Times jumps along the bar of a long replay, from the press until the battle shows that part. */
export async function scrub(browser) {
  const replay = wonExpedition();
  const ticks = Number(replay.match(/ticks=(\d+)/)?.[1]);
  const save = resealed(readFileSync(join(ROOT, "tests/fixtures/format-1.save"), "utf8").replace("replays=0", "replays=1"));
  for (const rate of [1, 4]) {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(paintNothing);
    await page.addInitScript(timeFrames);
    const stored = { "roguecraft.profile": save, "roguecraft.replay-0": replay };
    await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
    await page.goto(ADDRESS);
    const press = async (id, share = 0.5) => {
      const found = await page.waitForFunction((id) => window.roguecraft?.state()?.buttons.find((button) => button.id === id), id);
      const { x, y, w, h } = await found.jsonValue();
      await page.mouse.click(x + w * share, y + h / 2);
    };
    for (const id of ["stats", "tab-runs", "replay-0"]) await sleep(500).then(() => press(id));
    await slowDown(page, rate);
    await page.evaluate(() => window.frameTimes.splice(0));
    const waits = [];
    for (const share of [0.92, 0.3, 0.8]) {
      const start = performance.now();
      await press("bar", share);
      const isThere = ([wanted, slack]) => Math.abs(window.roguecraft.state().battle.tick - wanted) < slack;
      await page.waitForFunction(isThere, [(ticks * (share - 0.05)) / 0.9, ticks * 0.03], { timeout: 120_000 });
      waits.push(Math.round(performance.now() - start));
    }
    const longest = ms(Math.max(...(await page.evaluate(() => window.frameTimes))));
    const memory = Math.round((await page.evaluate("wasm_memory.buffer.byteLength")) / 1e6);
    const jumps = `a first jump near the end of ${Math.round(ticks / 3600)} minutes takes ${waits[0]} ms, and later ones ${waits.slice(1).join(" and ")}`;
    console.log(`slowed ${rate} times, ${jumps}; the longest frame is ${longest}, and wasm memory ${memory} MB`);
    await page.context().close();
  }
}

export async function music(browser) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(paintNothing);
  await page.addInitScript(watchSounds);
  await slowDown(page, 4);
  await page.goto(ADDRESS);
  await page.waitForFunction(() => window.roguecraft?.state()?.buttons.length);
  const start = performance.now();
  await page.keyboard.press("KeyX");
  await page.waitForFunction("barsStarted > 0");
  console.log(`on a processor four times slower, music starts after ${Math.round(performance.now() - start)} ms`);
  await page.context().close();
}

/** Times from the X server having a key to the first sample of the menu's click in a recording of the device. */
export async function keyToSound() {
  const desk = await Desk.open();
  try {
    const speakers = new Speakers(desk);
    await speakers.plugIn();
    const game = await desk.play(BINARY, "--save-dir", join(desk.home, "save"));
    await silenceMusic(desk, game);
    const delays = [];
    while (delays.length < KEY_PRESSES) {
      // The random part spreads the presses over one frame, which is 17 ms.
      await sleep(500 + 17 * Math.random());
      const heard = new Promise((resolve) => (speakers.onSound = resolve));
      const typist = desk.start("xdotool", ["key", "--delay", 0, delays.length % 2 ? "Up" : "Down", "getwindowfocus"]);
      const typed = new Promise((resolve) => typist.stdout.once("data", () => resolve(performance.now())));
      delays.push((await heard) - (await typed));
    }
    console.log(`native sound follows its key by ${ms(median(delays))}, at worst ${ms(Math.max(...delays))}`);
  } finally {
    await desk.close();
  }
}

async function silenceMusic(desk, game) {
  const button = (id) => game.state().buttons.find((button) => button.id === id);
  const click = async (id) => {
    const { x, y, w, h } = button(id);
    const place = [x + w / 2, y + h / 2].map(Math.round);
    desk.run("xdotool", "getwindowfocus", "mousemove", "--window", "%1", ...place, "click", 1);
    await sleep(500);
  };
  await click("options");
  while (!/off|\b0%/i.test(button("option-music").label)) await click("option-music");
  await sleep(2000);
}
