// Which keys the game gets, and which the browser keeps.
"use strict";

{
  // gl.js would cancel these. And a Mac sends no release for a key pressed along with Command.
  /** @param {KeyboardEvent} event */
  const isTheBrowsers = (event) => event.metaKey || event.altKey || event.code === "F5";
  window.addEventListener("keydown", (event) => isTheBrowsers(event) && event.stopPropagation(), true);

  // The game tells Num Lock by the digit that a key types, so the two must come in one frame.
  canvas.addEventListener("keydown", (event) => {
    if (!game.isRunning || !/^Numpad\d$/.test(event.code)) return;
    event.preventDefault();
    if (/^\d$/.test(event.key)) wasm_exports.key_press(event.key.charCodeAt(0));
  });
}
