// What the Android app asks of the page: its life cycle and the Back button.
"use strict";

{
  /** As gl.js numbers it. */
  const ESCAPE = 256;

  window.roguecraftShell = Object.freeze({
    // No further frame may ever come, so the game gets one now to pause and save.
    pause() {
      if (!game.isRunning) return;
      wasm_exports.focus(0);
      wasm_exports.frame();
      wasm_exports.roguecraft_close();
      suspendAudio();
    },

    resume() {
      if (!game.isRunning) return;
      wasm_exports.focus(1);
      resumeAudio();
    },

    back() {
      if (transferDialog.open) return transferDialog.close();
      if (!game.isRunning) return shell?.leave();
      wasm_exports.key_down(ESCAPE, 0, 0);
      wasm_exports.key_up(ESCAPE, 0);
    },
  });

  importObject.env.page_leave = () => shell?.leave();
}
