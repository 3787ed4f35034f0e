// Reduced motion, the size of text, vibration and full screen. See `Host` and `Request` in src/scene/host.rs.
"use strict";

{
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  // Desktop browsers have `vibrate` too, but no motor, so a touch screen is taken as the sign of one.
  const touchScreen = matchMedia("(pointer: coarse)");
  const canFullScreen = !androidApp && Boolean(document.fullscreenEnabled);

  const USUAL_TEXT_PIXELS = 16;
  const textPixels = parseFloat(getComputedStyle(element("system-text")).fontSize);
  const textPercent = androidApp?.textPercent?.() ?? (100 * textPixels) / USUAL_TEXT_PIXELS;

  let isFullScreenWanted = false;
  /** Whether the next press enters full screen. Entering clears it, so a player who leaves by Escape stays out. */
  let isFullScreenDue = false;

  // The whole document goes full screen, as the dialog and the messages lie outside the canvas.
  const enterIfDue = () => {
    if (isFullScreenDue) document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => {});
  };
  window.addEventListener("pointerup", enterIfDue, true);
  window.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") enterIfDue();
  }, true);

  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement) isFullScreenDue = false;
    // The page never gets the Escape that leaves full screen, but the player expects it to pause.
    else if (isFullScreenWanted) game.interrupt();
  });

  Object.assign(importObject.env, {
    page_prefers_reduced_motion: () => reducedMotion.matches,
    page_text_percent: () => textPercent,
    page_is_touched: () => Boolean(androidApp) || touchScreen.matches,
    page_can_vibrate: () => Boolean(androidApp) || ("vibrate" in navigator && touchScreen.matches),
    page_can_full_screen: () => canFullScreen,
    /** @param {number} milliseconds */
    page_vibrate: (milliseconds) => (androidApp ?? navigator).vibrate(milliseconds),
    /** @param {number} wanted @param {number} justPressed */
    page_set_full_screen(wanted, justPressed) {
      isFullScreenWanted = canFullScreen && Boolean(wanted);
      isFullScreenDue = isFullScreenWanted && !document.fullscreenElement;
      if (justPressed) enterIfDue();
      if (!wanted && document.fullscreenElement) document.exitFullscreen().catch(() => {});
    },
  });
}
