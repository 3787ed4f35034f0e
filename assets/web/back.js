// The browser's Back pauses or goes up a screen. Only on the first screen does it leave.
"use strict";

{
  /** The state of an entry in the history, added after the page's own, for Back to step off. */
  const STEP = "roguecraft.step";

  let isOnStep = history.state === STEP;
  let hasStep = isOnStep;
  let isHeld = false;

  window.addEventListener("popstate", (event) => {
    isOnStep = event.state === STEP;
    if (isOnStep) return;
    if (isHeld || transferDialog.open) game.goBack();
    else history.back();
  });

  /** @param {number} wanted */
  importObject.env.page_hold_back = (wanted) => {
    isHeld = Boolean(wanted);
    if (!isHeld || isOnStep || shell) return;
    // Browsers skip an entry that was added without a press, so the one that there is gets used again.
    if (hasStep) history.forward();
    else history.pushState(STEP, "");
    isOnStep = hasStep = true;
  };
}
