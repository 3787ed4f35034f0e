// Reads the gamepads. What their buttons mean, and whose ship they fly, is decided in the game.
/* exported gamepads */
"use strict";

const gamepads = (() => {
  /** This must equal `PAD_SLOTS` in src/ui/input.rs. */
  const SLOTS = 8;
  /** These are the buttons' numbers in the standard layout. */
  const [RIGHT_BUTTON, START] = [1, 9];
  const FACE_BUTTONS = [0, 1, 2, 3];
  const OTHER_BUTTONS = [4, 5, 6, 7, 8, 9, 10, 11];
  const DPAD = [12, 13, 14, 15];
  const [UP, DOWN, LEFT, RIGHT] = DPAD;
  /** On Windows and a Mac the D-pad is this "hat" axis: eight steps clockwise from up (-1 to 1), above 1 at rest. */
  const HAT_AXIS = 9;
  const HAT_STEPS = [[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT], [DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]];
  /** An Xbox pad has at most this many buttons, and its Start has another number than the standard one. */
  const XBOX_BUTTONS = 11;
  const XBOX_START = 7;
  /** Sony's USB vendor number, which browsers put in a pad's id. */
  const SONY_VENDOR = "054c";
  /** An axis must move by about this much to wake the game. */
  const WAKING_STEP = 0.25;

  /**
   * @typedef {object} Slot A pad that has been seen. It gets this slot again, wherever the browser then lists it.
   * @property {string} id
   * @property {number} index Where the browser last listed it.
   * @property {boolean} hasHat Its `HAT_AXIS` has been seen above 1, so that axis is a D-pad.
   * @property {boolean} hasDpadAxes Its last two axes have both been seen at zero, so they may be a D-pad.
   * @property {boolean} hasAnalogueAxes They have been seen at a fraction, so they are triggers or pedals instead.
   *
   * @typedef {object} Reading
   * @property {number} held A bit for each button, numbered as in the standard layout.
   * @property {readonly number[]} axes
   * @property {boolean} isStandard
   */

  /** @type {Slot[]} */
  const slots = [];
  /** @type {(Reading | undefined)[]} */
  let polled = [];
  let isBehindDialog = false;
  let heldBefore = 0;
  /** Buttons that went down over a dialog, and are kept from the game until they are let go. */
  let withheld = 0;

  /** The browser's list of pads, which is taken as empty while the page lacks the focus. */
  const listed = () => {
    try {
      return document.hasFocus() ? Array.from(navigator.getGamepads(), (pad) => (pad?.connected ? pad : null)) : [];
    } catch {
      return []; // An insecure page lacks the function, and an iframe may be forbidden it.
    }
  };

  /**
   * Returns the directions that are held on a D-pad which comes as axes. On Linux those are the last two.
   * @param {Gamepad} pad
   * @param {Slot} slot
   * @returns {number[] | undefined} Undefined if it has no such D-pad.
   */
  const dpadOnAxes = ({ axes }, slot) => {
    slot.hasHat ||= axes[HAT_AXIS] > 1.1;
    // The seven gaps between the eight steps span 2, so there are 3.5 steps to a unit.
    if (slot.hasHat) return HAT_STEPS[Math.round((axes[HAT_AXIS] + 1) * 3.5)] ?? [];
    if (axes.length < 6) return undefined;
    const [x, y] = axes.slice(-2);
    slot.hasDpadAxes ||= x === 0 && y === 0;
    slot.hasAnalogueAxes ||= !Number.isInteger(x) || !Number.isInteger(y);
    if (!slot.hasDpadAxes || slot.hasAnalogueAxes) return undefined;
    return DPAD.filter((_, way) => [y < 0, y > 0, x < 0, x > 0][way]);
  };

  /**
   * The standard numbers of the buttons that are held. A pad with no mapping has them in its driver's order.
   * @param {Gamepad} pad
   * @param {Slot} slot
   */
  const buttonsHeld = (pad, slot) => {
    /** @param {number} button */
    const isDown = (button) => Boolean(pad.buttons[button]?.pressed);
    if (pad.mapping === "standard") return [...FACE_BUTTONS, ...OTHER_BUTTONS, ...DPAD].filter(isDown);
    const dpad = dpadOnAxes(pad, slot) ?? DPAD.filter(isDown);
    // A Sony pad that has a hat numbers its face buttons from the left one.
    const firstFace = slot.hasHat && pad.id.includes(SONY_VENDOR) ? 1 : 0;
    const faces = FACE_BUTTONS.filter((button) => isDown((button + firstFace) % FACE_BUTTONS.length));
    const isXbox = pad.buttons.length <= XBOX_BUTTONS;
    const others = OTHER_BUTTONS.filter(isDown).map((button) => (isXbox && button === XBOX_START ? START : button));
    return [...faces, ...others, ...dpad];
  };

  /** Returns a reading for each slot that holds a pad. */
  const read = () => {
    const pads = listed();
    /** @param {Slot} slot */
    const isVacant = ({ id, index }) => !pads[index] || pads[index].id !== id;
    /** @type {(Reading | undefined)[]} */
    const readings = [];
    for (const [index, pad] of pads.entries()) {
      if (!pad) continue;
      const known = slots.filter((slot) => slot.id === pad.id);
      let slot = known.find((slot) => slot.index === index) ?? known.find(isVacant);
      if (!slot) {
        slot = { id: pad.id, index, hasHat: false, hasDpadAxes: false, hasAnalogueAxes: false };
        slots[slots.length < SLOTS ? slots.length : slots.findIndex(isVacant)] = slot;
      }
      slot.index = index;
      const held = buttonsHeld(pad, slot).reduce((bits, button) => bits | (1 << button), 0);
      readings[slots.indexOf(slot)] = { held, axes: pad.axes, isStandard: pad.mapping === "standard" };
    }
    return readings;
  };

  /** @param {(Reading | undefined)[]} pads */
  const heldOn = (pads) => pads.reduce((held, pad) => held | (pad?.held ?? 0), 0);

  const poll = () => {
    polled = read();
    const held = heldOn(polled);
    const pressed = held & ~heldBefore;
    heldBefore = held;
    // Some browsers accept a button as the gesture that allows sound.
    if (pressed) sound.resume();

    isBehindDialog = transferDialog.open;
    withheld = isBehindDialog ? held : withheld & held;
    // This runs inside a frame, and closing moves the focus, which calls into the game. So it must wait.
    if (isBehindDialog && pressed & (1 << RIGHT_BUTTON)) queueMicrotask(() => transferDialog.close());
    // Behind the dialog every stick reads as centred.
    // For pedals that would be a press, so unknown layouts are left out.
    if (isBehindDialog) polled = polled.map((pad) => (pad?.isStandard ? pad : undefined));
  };

  Object.assign(importObject.env, {
    gamepad_poll: poll,
    /** @param {number} slot */
    gamepad_buttons: (slot) => (polled[slot]?.held ?? 0) & ~withheld,
    /** @param {number} slot @param {number} axis */
    gamepad_axis: (slot, axis) => (polled[slot]?.axes[axis] ?? NaN) * (isBehindDialog ? 0 : 1),
    /** @param {number} slot */
    gamepad_is_standard: (slot) => Boolean(polled[slot]?.isStandard),
  });

  let lastState = "";
  return {
    /** Whether any pad has changed since this was last asked. A pad sends no events. */
    haveMoved() {
      const pads = read();
      const tilts = pads.map((pad) => pad?.axes.slice(0, 2).map((axis) => Math.round(axis / WAKING_STEP)));
      const before = lastState;
      lastState = `${heldOn(pads)} ${tilts}`;
      return lastState !== before;
    },
  };
})();
