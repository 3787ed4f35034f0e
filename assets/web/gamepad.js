// Reads all gamepads as one. What the buttons mean is decided in src/platform/gamepad.rs.
"use strict";

{
  const STANDARD_BUTTONS = 16;
  const RIGHT_BUTTON = 1 << 1;
  const stick = [0, 0];
  /** Pedals and the like rest at full tilt, so a device of unknown layout counts only after a press. */
  const usedDevices = new Set();
  let heldBefore = 0;
  /** Buttons that went down over a dialog, and are kept from the game until they are let go. */
  let withheld = 0;

  const connectedPads = () => {
    try {
      return document.hasFocus() ? navigator.getGamepads() : [];
    } catch {
      return []; // An insecure page lacks the function, and a frame may be forbidden it.
    }
  };

  const poll = () => {
    let held = 0;
    stick.fill(0);
    for (const pad of connectedPads()) {
      if (!pad?.connected) continue;
      for (let button = 0; button < STANDARD_BUTTONS; button++) {
        if (!pad.buttons[button]?.pressed) continue;
        held |= 1 << button;
        usedDevices.add(pad.id);
      }
      const [x = 0, y = 0] = pad.axes;
      const counts = pad.mapping === "standard" || usedDevices.has(pad.id);
      if (counts && Math.hypot(x, y) > Math.hypot(stick[0], stick[1])) [stick[0], stick[1]] = [x, y];
    }
    const pressed = held & ~heldBefore;
    heldBefore = held;
    // Some browsers accept a button as the gesture that allows sound.
    if (pressed && audio_context?.state === "suspended") audio_context.resume().catch(() => {});

    const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
    withheld = dialog ? held : withheld & held;
    if (dialog) stick.fill(0);
    // Not at once: this runs inside a frame, and closing moves the focus, which calls into the game.
    if (dialog && pressed & RIGHT_BUTTON) queueMicrotask(() => dialog.close());
    return held & ~withheld;
  };

  Object.assign(importObject.env, {
    gamepad_poll: poll,
    /** @param {number} axis */
    gamepad_axis: (axis) => stick[axis],
  });
}
