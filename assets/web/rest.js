// An idle ("resting") game gets few frames, and lets the screen sleep. See src/app/rest.rs.
"use strict";

{
  const WAKING_EVENTS = ["pointerdown", "pointermove", "pointerup", "keydown", "wheel", "resize", "focus", "blur"];

  let isResting = true;
  /** @type {WakeLockSentinel | undefined} */
  let wakeLock;
  let isRequestingLock = false;

  const wantsScreenOn = () => !isResting && !document.hidden;

  const updateWakeLock = async () => {
    if (isRequestingLock) return;
    if (wantsScreenOn() && (!wakeLock || wakeLock.released)) {
      isRequestingLock = true;
      wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      isRequestingLock = false;
    }
    if (!wantsScreenOn()) {
      wakeLock?.release();
      wakeLock = undefined;
    }
  };
  // Safari refuses a lock until the page has been pressed, and any browser may take one back.
  if (!androidApp) for (const type of ["pointerup", "touchend", "keydown"]) window.addEventListener(type, updateWakeLock, true);

  // A touch keeps the screen on by itself, but a gamepad doesn't.
  const updateScreen = () => (androidApp ? androidApp.keepScreenOn?.(wantsScreenOn()) : updateWakeLock());
  // The browser drops the lock of a hidden page.
  document.addEventListener("visibilitychange", updateScreen);

  for (const type of WAKING_EVENTS) window.addEventListener(type, game.wake, true);

  // This replaces gl.js's loop, as macroquad paints every frame that it is given.
  const animation = (/** @type {number} */ now) => {
    requestAnimationFrame(animation);
    if (performance.now() >= game.nextFrameAt || gamepads.haveMoved()) painting.offerFrame(now);
  };
  Object.assign(window, { animation });

  /** @param {number} seconds */
  importObject.env.page_rest = (seconds) => {
    game.nextFrameAt = performance.now() + seconds * 1000;
    const wasResting = isResting;
    isResting = seconds > 0;
    if (isResting !== wasResting) updateScreen();
  };
}
