// What the page sends to its speakers, against what the native game writes for the same battle.
// ROGUECRAFT_SOUND_SECONDS=195 compares the whole of it, up to its closing silence.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gameTest, temporaryFolder } from "./fixture.mjs";
import { native } from "./native.mjs";

const SECONDS = Number(process.env.ROGUECRAFT_SOUND_SECONDS ?? 30);
/** Loudness is compared over the whole, and over each stretch of this many seconds. */
const STRETCH_SECONDS = 5;
/** The page is given a phone's rate, which is not the game's. */
const PAGE_RATE = 48_000;

/** Runs in the page before its own scripts. It swaps the speakers for a recording, and `capture` plays the game into that. */
function installCapture([seconds, rate]) {
  const context = new OfflineAudioContext(2, seconds * rate, rate);
  Object.defineProperty(context, "state", { value: "running" });
  window.AudioContext = function () {
    return context;
  };
  const decoding = [];
  context.decodeAudioData = (...values) => decoding.push(BaseAudioContext.prototype.decodeAudioData.apply(context, values));
  window.capture = () => {
    for (let frame = 1; frame < seconds * 60; frame++) {
      context.suspend(frame / 60).then(async () => {
        await Promise.all(decoding.splice(0));
        window.advance(1, 1 / 60);
        context.resume();
      });
    }
    return context.startRendering();
  };
}

/** Runs in the page. Returns the K-weighted power of each side in each stretch, with the filters of ITU-R BS.1770. */
async function powers([wav, seconds, stretchSeconds, rate]) {
  const context = new OfflineAudioContext(2, seconds * rate, rate);
  const buffer = wav ? await context.decodeAudioData(Uint8Array.fromBase64(wav).buffer) : await window.capture();
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(context.createIIRFilter([1.53512485958697, -2.69169618940638, 1.19839281085285], [1, -1.69065929318241, 0.73248077421585]))
    .connect(context.createIIRFilter([1, -2, 1], [1, -1.99004745483398, 0.99007225036621]))
    .connect(context.destination);
  source.start();
  const weighted = await context.startRendering();
  const length = stretchSeconds * rate;
  return [0, 1].flatMap((side) =>
    Array.from({ length: seconds / stretchSeconds }, (_, stretch) =>
      weighted
        .getChannelData(side)
        .subarray(stretch * length, (stretch + 1) * length)
        .reduce((sum, sample) => sum + sample * sample, 1),
    ),
  );
}

const sum = (values) => values.reduce((sum, value) => sum + value);
const decibels = (ratio) => 10 * Math.log10(ratio);

gameTest("the page's sound is as loud as the command's file, on each side and at each time", async (game, context) => {
  const [replay, wav] = ["run.replay", "run.wav"].map((name) => join(temporaryFolder(context), name));
  native(..."sim --level 0 --ship ace --bot skilled --seed 12 --record".split(" "), replay);
  native("sound", replay, "--out", wav);
  const start = readFileSync(wav).subarray(0, SECONDS * 44_100 * 4);
  await game.page.addInitScript(installCapture, [SECONDS, PAGE_RATE]);
  // The demo is the same bot on the same seed, and so flies the replay's battle.
  await game.open("demo&level=0&ship=ace&seed=12");
  const page = await game.page.evaluate(powers, [null, SECONDS, STRETCH_SECONDS, PAGE_RATE]);
  const file = await game.page.evaluate(powers, [start.toString("base64"), SECONDS, STRETCH_SECONDS, PAGE_RATE]);
  const whole = decibels(sum(page) / sum(file));
  const worst = Math.max(...page.map((power, index) => Math.abs(decibels(power / file[index]))));
  context.diagnostic(`the page is ${whole.toFixed(2)} LU louder, and at worst ${worst.toFixed(2)} LU off`);
  assert.ok(sum(file) > 1000 && Math.abs(whole) < 0.5 && worst < 1.5, `${whole}, ${worst}`);
});
