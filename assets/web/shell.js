// What the Android app asks of the page: its life cycle and the Back button.
"use strict";

{
  window.roguecraftShell = Object.freeze({
    // This may be the page's last chance to run, so the game gets a frame now to pause and save.
    pause() {
      if (!game.isRunning) return;
      wasm_exports.focus(0);
      wasm_exports.frame();
      wasm_exports.roguecraft_close();
      sound.suspend();
    },

    resume() {
      if (!game.isRunning) return;
      wasm_exports.focus(1);
      sound.resume();
      game.wake();
    },

    back: () => (game.isRunning ? game.goBack() : androidApp?.leave()),
  });

  importObject.env.page_leave = () => androidApp?.leave();
}
