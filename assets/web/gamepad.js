// Reads the gamepads. What their buttons mean, and whose ship they fly, is decided in the game.
/* exported gamepads */
"use strict";

const gamepads = (() => {
  const STANDARD_BUTTONS = 16;
  const RIGHT_BUTTON = 1 << 1;
  /** An axis must move by about this much to wake the game. */
  const WAKING_STEP = 0.25;

  /** @type {(Gamepad | null)[]} */
  let polled = [];
  let isBehindDialog = false;
  let heldBefore = 0;
  /** Buttons that went down over a dialog, and are kept from the game until they are let go. */
  let withheld = 0;

  const connected = () => {
    try {
      return document.hasFocus() ? Array.from(navigator.getGamepads(), (pad) => (pad?.connected ? pad : null)) : [];
    } catch {
      return []; // An insecure page lacks the function, and a frame may be forbidden it.
    }
  };

  /** @param {(Gamepad | null)[]} pads */
  const heldOn = (pads) => {
    let held = 0;
    for (const pad of pads) {
      for (let button = 0; button < STANDARD_BUTTONS; button++) if (pad?.buttons[button]?.pressed) held |= 1 << button;
    }
    return held;
  };

  const poll = () => {
    polled = connected();
    const held = heldOn(polled);
    const pressed = held & ~heldBefore;
    heldBefore = held;
    // Some browsers accept a button as the gesture that allows sound.
    if (pressed) sound.resume();

    isBehindDialog = transferDialog.open;
    withheld = isBehindDialog ? held : withheld & held;
    // Not at once: this runs inside a frame, and closing moves the focus, which calls into the game.
    if (isBehindDialog && pressed & RIGHT_BUTTON) queueMicrotask(() => transferDialog.close());
    // There a stick reads as centred, which for pedals would be a press.
    if (isBehindDialog) polled = polled.map((pad) => (pad?.mapping === "standard" ? pad : null));
  };

  Object.assign(importObject.env, {
    gamepad_poll: poll,
    /** @param {number} slot */
    gamepad_buttons: (slot) => heldOn([polled[slot] ?? null]) & ~withheld,
    /** @param {number} slot @param {number} axis */
    gamepad_axis: (slot, axis) => (polled[slot]?.axes[axis] ?? NaN) * (isBehindDialog ? 0 : 1),
    /** @param {number} slot */
    gamepad_is_standard: (slot) => polled[slot]?.mapping === "standard",
  });

  let lastLook = "";
  return {
    /** Since this was last asked. A pad sends no events. */
    haveMoved() {
      const pads = connected();
      const tilts = pads.map((pad) => pad?.axes.slice(0, 2).map((axis) => Math.round(axis / WAKING_STEP)));
      const before = lastLook;
      lastLook = `${heldOn(pads)} ${tilts}`;
      return lastLook !== before;
    },
  };
})();
