// The few things that several of the page's scripts need.
/* exported shell, element, game, transferDialog, resumeAudio, suspendAudio */
"use strict";

/** The Android app around the page, if there is one. */
const shell = window.roguecraftHost;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const transferDialog = /** @type {HTMLDialogElement} */ (element("transfer"));

const game = {
  /** False while loading, and after a crash. */
  isRunning: false,

  /** Lets go of every key and finger, and pauses a battle. Not for use inside an import. */
  interrupt() {
    if (!game.isRunning) return;
    wasm_exports.focus(0);
    wasm_exports.focus(1);
  },
};

const resumeAudio = () => {
  if (audio_context && audio_context.state !== "running") audio_context.resume().catch(() => {});
};

const suspendAudio = () => audio_context?.suspend().catch(() => {});
