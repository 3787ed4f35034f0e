// Measures the memory held after each of twenty battles, and how long an autosave takes.
import { soundsHeld } from "../../tests/browser/memory.mjs";
import { SAVE, median, ms, play, processorTimes, withGame } from "./meters.mjs";

/** A decoded sound is made of floats. */
const BYTES_A_SAMPLE = 4;

/** Leaves the ship where it is and takes the first card. It times a save every ten seconds, and returns their sizes. */
async function idleThroughBattle(game) {
  // `roguecraft_close` saves a battle just as an autosave does.
  const save = "timed(wasm_exports.roguecraft_close), localStorage['roguecraft.run'].length";
  const sizes = [];
  for (;;) {
    const { scene } = await game.state();
    if (scene === "victory" || scene === "defeat") return sizes;
    if (scene !== "battle") await game.hold([scene === "level-up" ? "Digit1" : "Enter"], 0.5);
    else sizes.push(await game.page.evaluate(save));
    await play(game, scene === "battle" ? 600 : 30);
  }
}

async function bytesHeld(game) {
  const samples = (await soundsHeld(game)).reduce((sum, sound) => sum + sound.length * sound.numberOfChannels, 0);
  return samples * BYTES_A_SAMPLE + (await game.page.evaluate("wasm_memory.buffer.byteLength"));
}

export function battles(browser) {
  const measure = async (game) => {
    const megabytes = [];
    const sizes = [];
    const times = await processorTimes(game, async () => {
      for (let battle = 0; battle < 20; battle++) {
        // Changing the level changes the tune.
        await game.tap("campaign", `level-${battle % 4}`);
        sizes.push(...(await idleThroughBattle(game)));
        await game.wait(5);
        megabytes.push(((await bytesHeld(game)) / 1e6).toFixed(1));
        await game.tap("menu");
      }
    });
    console.log(`wasm memory and decoded sound after each battle, in MB: ${megabytes.join(" ")}`);
    console.log(`the median autosave takes ${ms(median(times))} for ${Math.round(median(sizes) / 1000)} KB`);
  };
  return withGame(browser, "", measure, { save: SAVE });
}
