/* global game */
// The built game in headless Chromium, opened from a file, with real input and a clock stepped by hand.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { installClock } from "./clock.mjs";

const ROOT_URL = new URL("../../", import.meta.url);
export const ROOT = fileURLToPath(ROOT_URL);
const PROFILE_KEY = "roguecraft.profile";
const RUN_KEY = "roguecraft.run";
/** The game takes a press for a double tap if it comes within this time, by the same key or within this distance. */
const DOUBLE_TAP_SECONDS = 0.36;
const DOUBLE_TAP_PIXELS = 70;

function launchOptions() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("no Chromium on PATH: install it, or name one in CHROMIUM");
  return { executablePath, args: ["--disable-quic"] };
}

export const launchBrowser = () => chromium.launch(launchOptions());

function contextOptions({ width = 390, height = 844, pixelRatio = 1, hasTouch = true }) {
  return { viewport: { width, height }, deviceScaleFactor: pixelRatio, hasTouch };
}

/** One player's tab. Positions are in CSS pixels and times in seconds. */
export class Game {
  /** Console errors and uncaught exceptions so far. */
  errors = [];
  /** These are the seconds played so far. */
  #seconds = 0;
  /** Each entry is a place or a key that was pressed, and when. */
  #presses = [];

  static async create(browser, settings = {}) {
    return Game.#within(await browser.newContext(contextOptions(settings)), settings);
  }

  /** Creates a game in a browser of its own, which keeps its storage on disk in `folder`. */
  static async onDisk(folder, settings = {}) {
    const options = { ...launchOptions(), ...contextOptions(settings) };
    return Game.#within(await chromium.launchPersistentContext(folder, options), settings);
  }

  static async #within(context, { seed = 1, save, run }) {
    await context.addInitScript(installClock, seed);
    const preload = ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text);
    if (save !== undefined) await context.addInitScript(preload, [PROFILE_KEY, save]);
    if (run !== undefined) await context.addInitScript(preload, [RUN_KEY, run]);
    return new Game().#attach(context);
  }

  async #attach(context) {
    this.page = await context.newPage();
    this.devtools = await context.newCDPSession(this.page);
    this.page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    this.page.on("pageerror", (error) => this.errors.push(String(error)));
    return this;
  }

  /** Ends every process of its browser at once, as a crash or a phone short of memory does. */
  async kill() {
    const session = await this.page.context().browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const closed = new Promise((resolve) => this.page.context().once("close", resolve));
    for (const { id } of processInfo) {
      try {
        process.kill(id, "SIGKILL");
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
    }
    await closed;
  }

  /** Opens another tab of the same player. Its errors join this one's. */
  newTab() {
    return Object.assign(new Game(), { errors: this.errors }).#attach(this.page.context());
  }

  /** Loads the page and waits until the game is up, or the page has said why it isn't. */
  async load(query = "", file = "index.html") {
    await this.page.goto(new URL(file, ROOT_URL).href + (query && `?${query.replace(/^\?/, "")}`));
    const isLoading = () => ["message", "stuck"].every((id) => !document.getElementById(id).hidden);
    for (let tries = 0; await this.page.evaluate(isLoading); tries++) {
      if (tries > 3000) throw new Error("the page never finished loading");
      await sleep(20);
    }
    await this.frames(1);
  }

  /** Like `load`, but the game must start. */
  async open(query, file) {
    await this.load(query, file);
    if (!(await this.state())) throw new Error(`the game didn't start: ${await this.message()}`);
  }

  /** Returns the text that covers the game, or null. */
  message() {
    return this.page.evaluate(() => {
      const [message, advice, detail] = ["message", "advice", "detail"].map((id) => document.getElementById(id));
      return message.hidden ? null : `${advice.textContent} ${detail.textContent}`.trim();
    });
  }

  state() {
    return this.page.evaluate(() => window.roguecraft.state());
  }

  savedProfile() {
    return this.page.evaluate((key) => localStorage.getItem(key), PROFILE_KEY);
  }

  frames(count, hertz = 60) {
    this.#seconds += count / hertz;
    return this.page.evaluate(([count, hertz]) => window.advance(count, 1 / hertz), [count, hertz]);
  }

  wait(seconds, hertz = 60) {
    return this.frames(Math.round(seconds * hertz), hertz);
  }

  /** Plays until a scene is on top, and returns the state then. */
  async until(scene, limit = 600) {
    const state = await this.page.evaluate(
      ([scene, frames]) => {
        while (frames-- > 0 && window.roguecraft.state()?.scene !== scene) window.advance(1, 1 / 60);
        return window.roguecraft.state();
      },
      [scene, limit * 60],
    );
    if (state?.scene !== scene) throw new Error(`no '${scene}' in ${limit} s: the scene is '${state?.scene}'`);
    return state;
  }

  /** Waits for something that the browser does asynchronously, with the game's clock standing still. */
  async eventually(holds) {
    for (let tries = 0; !holds(await this.state()); tries++) {
      if (tries > 1000) throw new Error(`never became true: ${holds}`);
      await sleep(20);
      await this.page.evaluate(() => {
        game.wake?.();
        window.advance(1, 0);
      });
    }
  }

  /** Waits until an expression or function holds in the page. Playwright's own polling needs real frames. */
  pageBecomes(holds) {
    return this.page.waitForFunction(holds, null, { polling: 20 });
  }

  async touch(type, ...touchPoints) {
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Waits, if need be, so that pressing the same key or place again doesn't count as a double tap. */
  async #pauseBefore(stroke) {
    const isSame = (last) => stroke === last || Math.hypot(stroke.x - last.x, stroke.y - last.y) < DOUBLE_TAP_PIXELS;
    const [, pressedAt = -Infinity] = this.#presses.findLast(([last]) => isSame(last)) ?? [];
    const age = this.#seconds - pressedAt;
    if (age < DOUBLE_TAP_SECONDS) await this.wait(DOUBLE_TAP_SECONDS - age + 1 / 60);
  }

  async tapAt(x, y) {
    await this.#pauseBefore({ x, y });
    await this.touch("touchStart", { x, y });
    await this.frames(1);
    await this.touch("touchEnd");
    await this.frames(1);
    this.#presses.push([{ x, y }, this.#seconds]);
  }

  /** Returns the middle of a button, after scrolling down to it if need be. */
  async centreOf(id) {
    let { scene, buttons, scroll } = await this.state();
    for (let before = null; scroll !== before && buttons.every((button) => button.id !== id); ) {
      await this.page.evaluate(() => document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", { deltaY: 150 })));
      await this.frames(1);
      before = scroll;
      ({ scene, buttons, scroll } = await this.state());
    }
    const button = buttons.find((candidate) => candidate.id === id);
    if (!button) throw new Error(`'${scene}' has no button '${id}', only: ${buttons.map((b) => b.id).join(", ")}`);
    return [button.x + button.w / 2, button.y + button.h / 2];
  }

  /** Taps each button in turn. */
  async tap(...ids) {
    for (const id of ids) await this.tapAt(...(await this.centreOf(id)));
  }

  /** Taps SHARE, and paints the frame in which the card's picture is taken. Returns the text to send. */
  async share() {
    const [x, y] = await this.centreOf("share");
    await this.touch("touchStart", { x, y });
    await this.frames(1);
    await this.touch("touchEnd");
    await this.page.evaluate(() => window.advance(1, 1 / 60, true));
    return this.page.inputValue("#transfer-text");
  }

  /** Taps an HTML element. Playwright's `tap` waits for frames, which never come. */
  async tapElement(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    await this.tapAt(x + width / 2, y + height / 2);
  }

  /** Returns undefined if the screen has no such button. */
  async label(id) {
    return (await this.state()).buttons.find((button) => button.id === id)?.label;
  }

  async drag([fromX, fromY], [toX, toY], seconds) {
    const steps = 6;
    await this.touch("touchStart", { x: fromX, y: fromY });
    await this.frames(1);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      await this.touch("touchMove", { x: fromX + (toX - fromX) * share, y: fromY + (toY - fromY) * share });
      await this.wait(seconds / steps);
    }
    await this.touch("touchEnd");
    await this.frames(1);
  }

  /** Keys have the names of `KeyboardEvent.code`. */
  async hold(keys, seconds) {
    for (const key of keys) await this.page.keyboard.down(key);
    await this.wait(seconds);
    for (const key of keys) await this.page.keyboard.up(key);
    await this.frames(1);
  }

  async press(key) {
    if (!key.startsWith("Arrow")) await this.#pauseBefore(key);
    await this.hold([key], 1 / 60);
    this.#presses.push([key, this.#seconds]);
  }

  /** Paints the present moment and returns it as a PNG, also written to `path` if there is one. */
  async screenshot(path) {
    await this.page.evaluate(() => {
      game.wake?.();
      window.advance(1, 0, true);
    });
    return this.page.screenshot({ path });
  }
}
