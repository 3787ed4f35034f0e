// Measures the figures of docs/speed.md on the last `./build.sh web` and `./build.sh native`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, launchBrowser } from "../tests/browser/harness.mjs";
import { phaser } from "./speed/comparison.mjs";
import { bosses, bot, coop, expedition, flock, lastMinute, overtime, painting, relics, rout, scenery, swarm } from "./speed/frames.mjs";
import { hitches } from "./speed/hitches.mjs";
import { battles } from "./speed/memory.mjs";
import { BINARY, PAGE } from "./speed/meters.mjs";
import { keyToSound, music, restore, scrub, startUp } from "./speed/waits.mjs";

const MEASURES = {
  phaser,
  swarm,
  flock,
  "last-minute": lastMinute,
  bosses,
  rout,
  relics,
  expedition,
  "co-op": coop,
  overtime,
  scenery,
  painting,
  bot,
  battles,
  "start-up": startUp,
  hitches,
  restore,
  scrub,
  music,
  "key-to-sound": keyToSound,
};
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
