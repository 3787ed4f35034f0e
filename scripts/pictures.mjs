// Makes the manual's pictures from the last web build. Usage: node scripts/pictures.mjs [NAME...]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { Game, ROOT, launchBrowser } from "../tests/browser/harness.mjs";

const FOLDER = join(ROOT, "docs/pictures");
const EVOLUTIONS = [
  ["Railstorm Gatling", "cannon"],
  ["Auto Scatter", "shotgun"],
  ["Drone Swarm", "gun-buddy"],
  ["Storm Nexus", "lightning"],
  ["Cryo Lancer", "ice"],
  ["Combustion Core", "fire"],
  ["Tidal Surge", "water"],
  ["Tectonic Bloom", "earth"],
  ["Shadow Legion", "dark"],
  ["Solar Lance", "laser-beam"],
  ["Pinball Vortex", "ricochet-disk"],
  ["Nova Barrage", "missile-pod"],
];
const LEVEL_SECONDS = [180, 240, 300, 360, 420];

/**
 * @typedef {{ shots: number, kills: number, enemies: number }} Battle
 * @typedef {(game: Game) => Promise<Buffer>} Take
 * @typedef {{ columns: number, width: number, tiles: [string, Take][] }} Sheet
 */

/**
 * The busiest moment of the next few seconds of a demo. A demo repeats exactly, so it is played once to find that moment.
 * @param {string} query
 * @param {(now: Battle, before: Battle) => number} busyness
 * @returns {Take}
 */
const demo = (query, busyness) => async (game) => {
  await game.open(`demo&${query}`);
  /** @type {Battle[]} */
  const moments = await game.page.evaluate(() =>
    Array.from({ length: 130 }, () => (window.advance(4, 1 / 60), window.roguecraft.state().battle)),
  );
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

/** @type {(now: Battle, before: Battle) => number} */
const fireworks = (now, before) => now.shots * 2 + now.kills - before.kills + now.enemies / 10;
/** @type {(now: Battle) => number} */
const horde = (now) => now.enemies;

/**
 * @param {(game: Game) => Promise<unknown>} steps
 * @returns {Take}
 */
const played = (steps) => async (game) => {
  await game.open();
  await steps(game);
  await game.wait(1);
  return game.screenshot();
};

/** @param {Game} game */
async function reachCards(game) {
  await game.tap("campaign");
  await game.wait(2);
  await game.hold(["ArrowUp"], 0.9);
  await game.until("level-up");
}

/** Circles, and takes each first card. @param {Game} game */
async function reachResult(game) {
  await game.tap("campaign");
  for (let step = 0, scene = ""; !["victory", "defeat"].includes(scene); step++) {
    await game.hold([["KeyA", "KeyW", "KeyD", "KeyS"][step % 4]], 0.7);
    ({ scene } = await game.state());
    if (scene === "level-up" || scene === "chest") await game.press("Enter");
  }
}

/** @type {Record<string, Sheet>} */
const SHEETS = {
  game: {
    columns: 4,
    width: 400,
    tiles: [
      ["", played(async () => {})],
      ["", still("level=0&seed=1&at=90")],
      ["", played(reachCards)],
      ["", played((game) => game.tap("hangar"))],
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
    tiles: EVOLUTIONS.map(([name, id]) => [name, demo(`level=0&seed=3&at=${id === "cannon" ? 100 : 106}&build=${id}`, fireworks)]),
  },
  zones: {
    columns: 5,
    width: 360,
    tiles: [
      ...LEVEL_SECONDS.map((_, level) => [`Level ${level}, first minute`, demo(`level=${level}&seed=4&at=48`, horde)]),
      ...LEVEL_SECONDS.map((length, level) => [
        `Level ${level}, last minute`,
        demo(`level=${level}&seed=4&at=${length - 28}&build=${["shotgun", "shotgun,cannon", "cannon,ice", "cannon,fire", "ice,fire"][level]}`, horde),
      ]),
    ],
  },
  expedition: {
    columns: 4,
    width: 400,
    tiles: [329, 341, 760, 1248].map((at) => ["", still(`mode=expedition&ship=king&seed=4&at=${at}`)]),
  },
  "co-op": {
    columns: 4,
    width: 400,
    tiles: ["level=0&at=60", "level=1&at=120", "level=2&at=225", "mode=expedition&at=200"].map((battle) => [
      "",
      still(`${battle}&ship=ace&partner=queen&seed=4`),
    ]),
  },
  bosses: {
    columns: 5,
    width: 360,
    tiles: [4, 16].flatMap((age) =>
      LEVEL_SECONDS.map((length, level) => [
        `Level ${level}`,
        demo(`level=${level}&seed=4&at=${length - (level ? 90 - age : 60 - Math.min(age, 6))}&build=cannon`, (now) => -now.enemies),
      ]),
    ),
  },
};

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} name
 */
async function makeSheet(browser, name) {
  const { columns, width, tiles } = SHEETS[name];
  const game = await Game.create(browser, { width: 540, height: 960 });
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
 * The skilled bot among the flocks and then at the boss, in one run, at fifteen frames a second.
 * @param {import("playwright-core").Browser} browser
 */
async function makeAnimation(browser) {
  const [game, gif] = [await Game.create(browser, { width: 324, height: 576 }), gifenc.GIFEncoder()];
  for (const at of [88, 122]) {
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
