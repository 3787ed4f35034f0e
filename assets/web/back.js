// The browser's Back pauses or goes up a screen. Only on the first screen does it leave.
"use strict";

{
  /** An extra history entry has this state. It follows the page's own, so that Back leaves it rather than the page. */
  const EXTRA_ENTRY = "roguecraft.step";

  let isOnExtraEntry = history.state === EXTRA_ENTRY;
  let hasExtraEntry = isOnExtraEntry;
  /** Whether the game wants Back for itself, which it does on every screen but the first. */
  let doesGameWantBack = false;

  window.addEventListener("popstate", (event) => {
    isOnExtraEntry = event.state === EXTRA_ENTRY;
    if (isOnExtraEntry) return;
    if (doesGameWantBack || transferDialog.open) game.goBack();
    else history.back();
  });

  /** @param {number} wanted */
  importObject.env.page_hold_back = (wanted) => {
    doesGameWantBack = Boolean(wanted);
    if (!doesGameWantBack || isOnExtraEntry || androidApp) return;
    // Browsers skip an entry that was added without a user gesture, so the existing one is used again.
    if (hasExtraEntry) history.forward();
    else history.pushState(EXTRA_ENTRY, "");
    isOnExtraEntry = true;
    hasExtraEntry = true;
  };
}
