// Makes the manual's pictures from the last web build. Usage: node scripts/pictures.mjs [NAME...]
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { Game, ROOT, launchBrowser } from "../tests/browser/harness.mjs";
import { native } from "../tests/browser/native.mjs";

const FOLDER = join(ROOT, "docs/pictures");
const { levels, weapons } = native("content");
const LEVEL_SECONDS = levels.map(({ seconds }) => seconds);
/** The bot needs these builds to last until each level's last minute. */
const LATE_BUILDS = ["shotgun", "shotgun,cannon", "cannon,ice", "cannon,fire", "ice,fire"];
if (LATE_BUILDS.length !== levels.length) throw new Error("LATE_BUILDS needs one build for each level");

/**
 * @typedef {{ shots: number, kills: number, enemies: number }} Battle
 * @typedef {(game: Game) => Promise<Buffer>} Take
 * @typedef {{ columns: number, width: number, save?: string, tiles: [string, Take][] }} Sheet
 */

/**
 * Takes the busiest moment of a demo's next few seconds. A demo repeats exactly, so it is played once to find it.
 * @param {string} query
 * @param {(now: Battle, before: Battle) => number} busyness
 * @returns {Take}
 */
const demo = (query, busyness) => async (game) => {
  await game.open(`demo&${query}`);
  /** @type {Battle[]} */
  const moments = await game.page.evaluate(() =>
    Array.from({ length: 130 }, () => {
      window.advance(4, 1 / 60);
      return window.roguecraft.state().battle;
    }),
  );
  // The moments are four frames apart. The first twelve are skipped; the rest are compared with 0.2 s earlier.
  const scores = moments.map((now, index) => (index < 12 ? -1 : busyness(now, moments[index - 3])));
  await game.open(`demo&${query}`);
  await game.frames(4 * (scores.indexOf(Math.max(...scores)) + 1));
  return game.screenshot();
};

/** @type {(query: string) => Take} */
const still = (query) => async (game) => {
  await game.open(`demo&${query}`);
  await game.wait(1);
  if ((await game.state()).battle.hull <= 0) throw new Error(`the bot dies before ${query}; choose another seed`);
  return game.screenshot();
};

/** @type {(query: string) => Take} */
const ended = (query) => async (game) => {
  await game.open(`demo&${query}`);
  await game.until("victory");
  await game.wait(2);
  return game.screenshot();
};

/** @type {(now: Battle, before: Battle) => number} */
const byShotsAndKills = (now, before) => now.shots * 2 + now.kills - before.kills + now.enemies / 10;
/** @type {(now: Battle) => number} */
const byEnemies = (now) => now.enemies;

/**
 * @param {(game: Game) => Promise<unknown>} steps
 * @returns {Take}
 */
const played = (steps) => async (game) => {
  await game.open();
  return next(steps)(game);
};

/**
 * Goes on from the last picture.
 * @param {(game: Game) => Promise<unknown>} steps
 * @returns {Take}
 */
const next = (steps) => async (game) => {
  await steps(game);
  await game.wait(1);
  return game.screenshot();
};

/**
 * Flies in circles until the battle stops, and returns the scene that stopped it.
 * @param {Game} game
 * @returns {Promise<string>}
 */
async function flyToAStop(game) {
  for (let step = 0; ; step++) {
    const { scene } = await game.state();
    if (scene !== "battle") return scene;
    await game.hold([["KeyA", "KeyW", "KeyD", "KeyS"][step % 4]], 0.7);
  }
}

/** @param {Game} game */
async function reachCards(game) {
  await game.tap("campaign");
  await flyToAStop(game);
}

/**
 * Takes the first card of this many deals, or of all that come before the battle ends.
 * @param {Game} game
 * @param {number} count
 */
async function takeCards(game, count) {
  for (let taken = 0; taken < count && (await flyToAStop(game)) === "level-up"; taken++) {
    await game.wait(1);
    await game.press("Digit1");
  }
}

/** @param {Game} game */
async function reachResult(game) {
  await game.tap("campaign");
  await takeCards(game, Infinity);
}

/**
 * Gives up the first battle, and flies the second, which has hands, to its third deal.
 * @param {Game} game
 */
async function reachAHand(game) {
  await game.tap("card-0", "pause", "quit", "quit");
  await game.wait(2);
  await game.tap("retry");
  await takeCards(game, 2);
  await flyToAStop(game);
}

/**
 * Gives up the first battle, which brings the rest of the menu.
 * @param {Game} game
 */
async function visitHangar(game) {
  await game.tap("card-0", "pause", "quit", "quit");
  await game.wait(2);
  await game.open();
  await game.tap("hangar");
}

/** @type {(words: string) => Take} */
const ceremony = (words) => async (game) => {
  await game.open("demo&level=0&seed=12&at=30");
  for (let step = 0; !(await game.state()).texts.includes(words); step++) {
    if (step > 900) throw new Error(`the demo never says '${words}'; choose another seed`);
    await game.wait(0.2);
  }
  await game.wait(1.1);
  return game.screenshot();
};

/**
 * Takes the picture that a demo's result is shared as.
 * @type {(query: string) => Take}
 */
const sharedCard = (query) => async (game) => {
  await game.open(`demo&${query}&at=999`);
  await game.wait(4);
  await game.share();
  return Buffer.from(((await game.page.getAttribute("#share-preview", "src")) ?? "").split(",")[1], "base64");
};

/** @type {Record<string, Sheet>} */
const SHEETS = {
  game: {
    columns: 4,
    width: 400,
    tiles: [
      ["", played(async () => {})],
      ["", still("level=0&seed=1&at=90")],
      ["", played(reachCards)],
      ["", next(visitHangar)],
    ],
  },
  cards: {
    columns: 4,
    width: 400,
    tiles: [
      ["", played(reachCards)],
      ["", next(reachAHand)],
      ["", ceremony("You win")],
      ["", ceremony("EVOLUTION")],
    ],
  },
  screens: {
    columns: 4,
    width: 400,
    tiles: [
      ["", played(reachResult)],
      ["", played((game) => game.tap("campaign"))],
      ["", played((game) => game.tap("build"))],
      ["", played((game) => game.tap("stats", "tab-codex", "chapter-weapons"))],
    ],
  },
  evolutions: {
    columns: 6,
    width: 324,
    tiles: weapons.map(({ id, evolution }) => [
      evolution,
      demo(`level=0&seed=3&at=${id === "cannon" ? 100 : 106}&build=${id}`, byShotsAndKills),
    ]),
  },
  zones: {
    columns: levels.length,
    width: 360,
    tiles: [
      ...LEVEL_SECONDS.map((_, level) => [`Level ${level}, first minute`, demo(`level=${level}&seed=4&at=48`, byEnemies)]),
      ...LEVEL_SECONDS.map((length, level) => [
        `Level ${level}, late`,
        demo(`level=${level}&seed=4&at=${length - 78}&build=${LATE_BUILDS[level]}`, byEnemies),
      ]),
    ],
  },
  rules: {
    columns: 4,
    width: 400,
    // Each second is one at which that level's rule is in plain view.
    tiles: [20, 26, 24, 12].map((at, index) => [levels[index + 1].name, still(`level=${index + 1}&seed=4&at=${at}`)]),
  },
  victories: {
    columns: 4,
    width: 400,
    save: readFileSync(join(ROOT, "tests/fixtures/release-0.3.0/veteran.save"), "utf8"),
    tiles: [
      ["", demo("level=0&seed=12&at=168", byEnemies)],
      ["", played((game) => game.tap("ending").then(() => game.wait(31)))],
      ["", still("mode=dealer&seed=3&at=12")],
      ["", ended("level=0&seed=12&at=178")],
    ],
  },
  sharing: {
    columns: 4,
    width: 400,
    tiles: ["level=0&seed=12", "deal=255", "level=4&ship=queen&seed=3", "level=3&ship=heart&seed=2"].map((query) => ["", sharedCard(query)]),
  },
  expedition: {
    columns: 4,
    width: 400,
    // Each figure is a second of the bot's run, so a change to the rules changes what its picture shows.
    tiles: [181, 187, 760, 1248].map((at) => ["", still(`mode=expedition&ship=king&seed=5&at=${at}`)]),
  },
  "co-op": {
    columns: 4,
    width: 400,
    tiles: ["level=0&at=60", "level=1&at=120", "level=2&at=150", "mode=expedition&at=200"].map((battle) => [
      "",
      still(`${battle}&ship=ace&partner=queen&seed=4`),
    ]),
  },
  bosses: {
    columns: levels.length,
    width: 360,
    tiles: [4, 16].flatMap((age) =>
      LEVEL_SECONDS.map((length, level) => {
        // The first level's boss comes with 50 s left, and the others with 66.
        const secondsLeft = level === 0 ? 50 - Math.min(age, 6) : 66 - age;
        const query = `level=${level}&seed=4&at=${length - secondsLeft}&build=cannon`;
        return [`Level ${level}`, demo(query, (now) => -now.enemies)];
      }),
    ),
  },
};

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} name
 */
async function makeSheet(browser, name) {
  const { columns, width, save, tiles } = SHEETS[name];
  const game = await Game.create(browser, { width: 540, height: 960, save });
  let figures = "";
  for (const [caption, take] of tiles) {
    const source = `data:image/png;base64,${(await take(game)).toString("base64")}`;
    figures += `<div><img src="${source}" width="${width}" style="display:block">${caption}</div>`;
  }
  const page = await browser.newPage();
  const grid = `display:inline-grid;grid-template-columns:repeat(${columns},auto);gap:6px;background:#000`;
  await page.setContent(`<main style="${grid};color:#ffd454;font:bold 18px/2 monospace;text-align:center">${figures}</main>`);
  await page.locator("main").screenshot({ path: join(FOLDER, `${name}.jpg`), quality: 82 });
  console.log(`docs/pictures/${name}.jpg`);
}

/**
 * Films the skilled bot among the flocks and then at the boss, in one run, at fifteen frames a second.
 * @param {import("playwright-core").Browser} browser
 */
async function makeAnimation(browser) {
  const game = await Game.create(browser, { width: 324, height: 576 });
  const gif = gifenc.GIFEncoder();
  for (const at of [88, 132]) {
    await game.open(`demo&level=0&seed=8&at=${at}`);
    await game.wait(1);
    for (let frame = 0; frame < 48; frame++) {
      await game.frames(4);
      const { data, width, height } = PNG.sync.read(await game.screenshot());
      const palette = gifenc.quantize(data, 128);
      gif.writeFrame(gifenc.applyPalette(data, palette), width, height, { palette, delay: 67 });
    }
  }
  gif.finish();
  writeFileSync(join(FOLDER, "play.gif"), gif.bytes());
  console.log("docs/pictures/play.gif");
}

const ALL = ["play", ...Object.keys(SHEETS)];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = names.find((name) => !ALL.includes(name));
if (unknown) {
  console.error(`there is no picture '${unknown}'; choose from ${ALL.join(", ")}`);
  process.exit(1);
}
mkdirSync(FOLDER, { recursive: true });
const browser = await launchBrowser();
for (const name of names) await (name === "play" ? makeAnimation(browser) : makeSheet(browser, name));
await browser.close();
