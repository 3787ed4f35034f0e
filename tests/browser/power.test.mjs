// The page's use of frames, the wake lock, memory and its audio context.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { fixture, gameTest, startBattle } from "./fixture.mjs";
import { soundsHeld, watchSounds } from "./memory.mjs";

const save = fixture("format-1.save");

function watchScreen() {
  Object.assign(window, { painted: 0, locks: 0 });
  WebGLRenderingContext.prototype.clear = () => window.painted++;
  navigator.wakeLock.request = async () => {
    window.locks++;
    return { release: () => window.locks-- };
  };
}

/** Plays until this many more bars of music have started. */
async function playBars(game, count) {
  const wanted = (await game.page.evaluate("barsStarted")) + count;
  while ((await game.page.evaluate("barsStarted")) < wanted) await game.wait(0.2);
}

const barsHeld = async (game) => (await soundsHeld(game)).filter((sound) => sound.numberOfChannels === 2).length;

gameTest("a pause left alone paints three frames a second and lets the screen sleep, until a touch", async (game) => {
  const second = async () => {
    await game.page.evaluate("painted = 0");
    await game.wait(1, 120);
    return game.page.evaluate("({ painted, locks })");
  };
  await game.page.addInitScript(watchScreen);
  await startBattle(game);
  assert.deepEqual(await second(), { painted: 60, locks: 1 });
  await game.tap("pause");
  await game.wait(10);
  assert.deepEqual(await second(), { painted: 3, locks: 0 });
  await game.tap("resume");
  assert.deepEqual(await second(), { painted: 60, locks: 1 });
});

/** Returns the frames that are painted in two seconds, on a screen of each rate. */
async function framesPainted(game, rates) {
  const counts = [];
  for (const hertz of rates) {
    await game.page.evaluate("painted = 0");
    await game.wait(2, hertz);
    counts.push(await game.page.evaluate("painted"));
  }
  return counts;
}

gameTest("a phone paints about 60 frames a second on any quicker screen, unless its player asks for more", async (game) => {
  await game.page.addInitScript(watchScreen);
  await game.open("demo");
  // Every other frame of 144 is an even 72.
  assert.deepEqual(await framesPainted(game, [60, 61, 120, 90, 144]), [120, 122, 120, 120, 144]);
  await game.open("demo&fast-frames=100");
  assert.deepEqual(await framesPainted(game, [90, 120]), [180, 240]);
});

gameTest(
  "a desktop paints every frame of its screen",
  async (game) => {
    await game.page.addInitScript(watchScreen);
    await game.open("demo");
    assert.deepEqual(await framesPainted(game, [144]), [288]);
  },
  { hasTouch: false },
);

gameTest("the canvas has no multisampling and no depth buffer", async (game) => {
  await game.open();
  const { antialias, depth } = await game.page.evaluate("gl.getContextAttributes()");
  assert.deepEqual({ antialias, depth }, { antialias: false, depth: false });
});

gameTest(
  "bars that have been played, or cut short by a new tune, leave memory",
  async (game) => {
    await game.page.addInitScript(watchSounds);
    await game.open();
    await game.press("KeyX");
    await playBars(game, 6);
    await game.tap("campaign", "level-0", "pause");
    await playBars(game, 6);
    // The bars play out by the real clock, and the sound's own thread lets go of each a moment later.
    for (let tries = 0; tries < 100 && (await barsHeld(game)) > 1; tries++) await sleep(200);
    assert.ok((await barsHeld(game)) <= 1);
  },
  { save },
);

gameTest("a bar that is dropped while the browser is still decoding it leaves memory too", async (game) => {
  await game.page.addInitScript(watchSounds);
  await game.page.addInitScript(() => {
    const { decodeAudioData } = AudioContext.prototype;
    window.held = [];
    AudioContext.prototype.decodeAudioData = function (bytes, done, ...rest) {
      const hold = (sound) => (sound.numberOfChannels === 2 ? window.held.push(() => done(sound)) : done(sound));
      return decodeAudioData.call(this, bytes, hold, ...rest);
    };
  });
  await game.open();
  while ((await game.page.evaluate("window.held.length")) < 6) await game.wait(0.2);
  await game.page.evaluate(() => {
    for (const finish of window.held.splice(0)) finish();
  });
  assert.ok((await barsHeld(game)) <= 2);
});

gameTest("an audio context that stays interrupted is replaced, and the music goes on", async (game) => {
  await game.page.addInitScript(watchSounds);
  await game.open();
  await game.tapAt(1, 1);
  await playBars(game, 1);
  await game.page.evaluate('void Object.defineProperty((window.old = audio_context), "state", { value: "interrupted" })');
  await game.tapAt(1, 1);
  await game.pageBecomes('audio_context !== old && audio_context.state === "running"');
  await playBars(game, 1);
});

gameTest("a running audio context whose clock stands still is replaced, and a working one is kept", async (game) => {
  await game.open();
  await game.tapAt(1, 1);
  await game.pageBecomes("(window.old = audio_context).currentTime > 0.6");
  await game.tapAt(1, 1);
  await sleep(700);
  assert.ok(await game.page.evaluate("audio_context === old"));
  await game.page.evaluate('void Object.defineProperty(old, "currentTime", { value: 1 })');
  await game.tapAt(1, 1);
  await game.pageBecomes('audio_context !== old && audio_context.state === "running"');
});

gameTest("a wake lock that is refused before the first tap, or taken back, is asked for again at the next", async (game) => {
  await game.page.addInitScript(() => {
    window.granted = [];
    window.addEventListener("pointerup", () => (window.wasTapped = true), true);
    navigator.wakeLock.request = async () => {
      if (!window.wasTapped) throw new DOMException("Permission was denied", "NotAllowedError");
      window.granted.push({ released: false, release() {} });
      return window.granted.at(-1);
    };
  });
  const locksAfterATap = () => game.tapAt(1, 1).then(() => game.page.evaluate("granted.length"));
  await game.open();
  assert.deepEqual([await locksAfterATap(), await locksAfterATap()], [1, 1]);
  await game.page.evaluate("granted[0].released = true");
  assert.equal(await locksAfterATap(), 2);
});
