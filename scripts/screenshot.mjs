// Plays the built web game by a list of steps and takes pictures of it.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Game, launchBrowser } from "../tests/browser/harness.mjs";

const USAGE = `Usage: node scripts/screenshot.mjs [OPTIONS] STEP...
  --size WxH[@RATIO]     the window in CSS pixels (390x844@2)
  --query TEXT           what follows the ? in the address
  --save FILE            start with this profile
  --run FILE             and with this saved battle to continue
  --seed N               the same seed and steps give the same battles (1)
  --page FILE            the page to open (index.html)
Steps run in order. Time passes only in them; it is in seconds, and positions are in CSS pixels.
  shot:FILE              write a PNG
  wait:TIME              let the game run
  until:SCENE[:TIME]     run until that scene is on top, for at most TIME (600)
  tap:ID or tap:X,Y      touch a button or a place
  hover:ID or hover:X,Y  move the mouse there
  key:CODE               press a key, such as Enter, KeyP or Digit1
  hold:CODE[+CODE]:TIME  hold keys down
  drag:X,Y,X,Y:TIME      move a finger from one place to another
  state                  print the game's state as JSON
  save:FILE              write the saved profile
  open:[QUERY]           load the page again, keeping the save`;

/** Reads exactly `count` numbers with commas between them. */
function numbers(text = "", count = 1) {
  const values = text.split(",").map((part) => (part === "" ? NaN : Number(part)));
  if (values.length !== count || !values.every(Number.isFinite)) {
    throw new Error(`expected ${count === 1 ? "a number" : `${count} numbers`}, not '${text}'`);
  }
  return values;
}

/** @param {string} text */
const number = (text) => numbers(text)[0];
/** @type {(game: Game, text: string) => number[] | Promise<number[]>} */
const place = (game, text) => (text.includes(",") ? numbers(text, 2) : game.centreOf(text));

const STEPS = {
  shot: (game, path) => game.screenshot(path),
  wait: (game, time) => game.wait(number(time)),
  until(game, text) {
    const [scene, limit] = text.split(":");
    return game.until(scene, limit && number(limit));
  },
  tap: async (game, text) => game.tapAt(...(await place(game, text))),
  async hover(game, text) {
    await game.page.mouse.move(...(await place(game, text)));
    await game.frames(1);
  },
  key: (game, code) => game.press(code),
  hold(game, text) {
    const [codes, time] = text.split(":");
    return game.hold(codes.split("+"), number(time));
  },
  drag(game, text) {
    const [places, time] = text.split(":");
    const [fromX, fromY, toX, toY] = numbers(places, 4);
    return game.drag([fromX, fromY], [toX, toY], number(time));
  },
  state: async (game) => console.log(JSON.stringify(await game.state())),
  async save(game, path) {
    const text = await game.savedProfile();
    if (text === null) throw new Error("nothing has been saved yet");
    writeFileSync(path, text);
  },
  open: (game, query, page) => game.open(query, page),
};

/** @param {string} word */
function parseStep(word) {
  const [name, ...rest] = word.split(":");
  if (!Object.hasOwn(STEPS, name)) throw new Error(`no step '${name}'; choose ${Object.keys(STEPS).join(", ")}`);
  return { word, perform: STEPS[name], argument: rest.join(":") };
}

/** @param {string} text */
function parseSize(text) {
  const match = /^(\d+)x(\d+)(?:@([\d.]+))?$/.exec(text);
  if (!match) throw new Error(`the size '${text}' should look like 390x844 or 390x844@2`);
  return { width: Number(match[1]), height: Number(match[2]), pixelRatio: Number(match[3] ?? 1) };
}

async function main() {
  const text = (fallback) => ({ type: "string", default: fallback });
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      size: text("390x844@2"),
      query: text(""),
      save: text(""),
      run: text(""),
      seed: text("1"),
      page: text("index.html"),
      help: { type: "boolean" },
    },
  });
  if (values.help || positionals.length === 0) return console.log(USAGE);
  const steps = positionals.map(parseStep);
  const [save, run] = [values.save, values.run].map((path) => (path ? readFileSync(path, "utf8") : undefined));
  const settings = { ...parseSize(values.size), seed: number(values.seed), save, run };

  const browser = await launchBrowser();
  let game;
  try {
    game = await Game.create(browser, settings);
    await game.open(values.query, values.page);
    for (const { word, perform, argument } of steps) {
      try {
        await perform(game, argument, values.page);
      } catch (cause) {
        throw new Error(`${word}: ${cause.message}`, { cause });
      }
    }
  } finally {
    for (const error of game?.errors ?? []) fail(`console error: ${error}`);
    await browser.close();
  }
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

await main().catch((error) => fail(error.message));
