// The few things that several of the page's scripts need.
/* exported androidApp, element, game, transferDialog */
"use strict";

/** The Android app around the page, if there is one. */
const androidApp = window.roguecraftHost;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const transferDialog = /** @type {HTMLDialogElement} */ (element("transfer"));

const game = {
  /** This is false while loading, and after a crash. */
  isRunning: false,
  /** This is a time on the page's clock. It is later than now only while the game rests. */
  nextFrameAt: 0,

  wake() {
    game.nextFrameAt = 0;
  },

  /** Releases every key and finger, and pauses a battle. It calls into the game, so no wasm import may call it. */
  interrupt() {
    if (!game.isRunning) return;
    wasm_exports.focus(0);
    wasm_exports.focus(1);
    game.wake();
  },

  /** Closes the dialog, or else acts as Escape. */
  goBack() {
    if (transferDialog.open) return transferDialog.close();
    const escape = into_sapp_keycode("Escape");
    wasm_exports.key_down(escape, 0, 0);
    wasm_exports.key_up(escape, 0);
    game.wake();
  },
};
