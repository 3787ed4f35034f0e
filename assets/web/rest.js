// A game at rest gets few frames, and lets the screen sleep. See src/app/rest.rs.
"use strict";

{
  const WAKING_EVENTS = ["pointerdown", "pointermove", "pointerup", "keydown", "wheel", "resize", "focus", "blur"];

  let isResting = true;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let wakeLock;

  // A touch keeps the screen on by itself, but a gamepad doesn't.
  const followWithScreen = () => {
    wakeLock?.then((lock) => lock?.release());
    const isWanted = !isResting && !document.hidden;
    if (shell) shell.keepScreenOn?.(isWanted);
    else wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  };
  // The browser drops the lock of a hidden page.
  document.addEventListener("visibilitychange", followWithScreen);

  for (const type of WAKING_EVENTS) window.addEventListener(type, game.wake, true);

  // Takes the place of gl.js's loop, as macroquad paints every frame that it is given.
  const animation = () => {
    requestAnimationFrame(animation);
    if (performance.now() >= game.nextFrameAt || gamepads.haveMoved()) wasm_exports.frame();
  };
  Object.assign(window, { animation });

  /** @param {number} seconds */
  importObject.env.page_rest = (seconds) => {
    game.nextFrameAt = performance.now() + seconds * 1000;
    if (isResting === seconds > 0) return;
    isResting = !isResting;
    followWithScreen();
  };
}
