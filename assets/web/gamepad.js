// Reads all gamepads as one. What the buttons mean is decided in src/platform/gamepad.rs.
"use strict";

{
  const STANDARD_BUTTONS = 16;
  const stick = [0, 0];
  /** Pedals and the like rest at full tilt, so a device of unknown layout counts only after a press. */
  const usedDevices = new Set();
  let heldBefore = 0;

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
    // Some browsers accept a button as the gesture that allows sound.
    if (held & ~heldBefore && audio_context?.state === "suspended") audio_context.resume().catch(() => {});
    heldBefore = held;
    return held;
  };

  Object.assign(importObject.env, {
    gamepad_poll: poll,
    /** @param {number} axis */
    gamepad_axis: (axis) => stick[axis],
  });
}
