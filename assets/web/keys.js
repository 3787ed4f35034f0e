// Which keys the game gets and which the browser keeps, and how far a wheel turns.
"use strict";

{
  /** These are the modifiers' bits in gl.js. */
  const [SHIFT, CTRL, ALT, LOGO] = [1, 2, 4, 8];
  /** A notch of three lines then scrolls as far as it does in a browser that counts pixels. */
  const LINE_PIXELS = 100 / 3;
  /** A wheel that reports pages scrolls this share of the game's height, which leaves a few lines in view. */
  const PAGE_SHARE = 0.6;

  /**
   * Passes a key to the game. Unlike gl.js, this cancels nothing and reports Command.
   * @param {"key_down" | "key_up"} change
   * @param {string} code
   * @param {KeyboardEvent} event
   */
  const tellGame = (change, code, { shiftKey, ctrlKey, altKey, metaKey }) => {
    const modifiers = (shiftKey ? SHIFT : 0) | (ctrlKey ? CTRL : 0) | (altKey ? ALT : 0) | (metaKey ? LOGO : 0);
    if (game.isRunning) wasm_exports[change](into_sapp_keycode(code), modifiers, 0);
    game.wake();
  };

  // These listeners come before those of gl.js, which would cancel what the browser should do.
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.metaKey || event.altKey || event.code === "F5";
    if (isShortcut) event.stopImmediatePropagation();
    // The game acts on no shortcut, but a ship must fly whatever else is held.
    if (event.metaKey || event.altKey) tellGame("key_down", event.code, event);
  });

  canvas.addEventListener("keyup", (event) => {
    // gl.js knows Command only by a name that browsers have dropped.
    if (event.key === "Meta") tellGame("key_up", "OSLeft", event);
  });

  // The game knows that Num Lock is on when a keypad key types a digit, so key and digit must come in one frame.
  canvas.addEventListener("keydown", (event) => {
    if (!game.isRunning || !/^Numpad\d$/.test(event.code)) return;
    event.preventDefault();
    if (/^\d$/.test(event.key)) wasm_exports.key_press(event.key.charCodeAt(0));
  });

  // gl.js assumes that a wheel reports pixels, but some report lines or pages.
  canvas.addEventListener("wheel", (event) => {
    if (!game.isRunning || event.deltaMode === WheelEvent.DOM_DELTA_PIXEL) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_LINE ? LINE_PIXELS : canvas.clientHeight * PAGE_SHARE;
    wasm_exports.mouse_wheel(-event.deltaX * pixels, -event.deltaY * pixels);
  });
}
