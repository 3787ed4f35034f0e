//! Turns the state of the gamepads into gestures, the same way natively and on the web.

#[cfg_attr(target_arch = "wasm32", path = "gamepad/web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "gamepad/native.rs")]
mod device;
mod duplicates;
#[cfg(test)]
mod tests;

use crate::base::{Vec2, vec2};
use crate::content::Table;
use crate::profile::{PAD_BUTTON_NAMES, PadAction, PadBindings, PadButtons};
use crate::ui::{Gesture, Key, Origin, PAD_SLOTS};
use duplicates::Duplicates;

/// A worn stick rests up to this far from its centre.
const USUAL_DEAD_ZONE: f32 = 0.15;
/// A tilt of this much counts as full, as few sticks reach one in every direction.
const FULL_TILT: f32 = 0.95;
/// A flick is a push of the stick that moves a menu's focus one step. It begins when the tilt passes the first of
/// these, and ends only below the second, so a trembling thumb moves the focus once.
const FLICK_BEGINS: f32 = 0.6;
const FLICK_ENDS: f32 = 0.3;

/// These are the D-pad's buttons, which can't be bound.
const PAD_UP: PadButtons = 1 << 12;
const PAD_DOWN: PadButtons = 1 << 13;
const PAD_LEFT: PadButtons = 1 << 14;
const PAD_RIGHT: PadButtons = 1 << 15;

/// Each direction of a flick, with the D-pad button and the key that point the same way.
const FLICKS: [(Vec2, PadButtons, Key); 4] = [
    (Vec2::UP, PAD_UP, Key::Up),
    (Vec2::DOWN, PAD_DOWN, Key::Down),
    (vec2(-1.0, 0.0), PAD_LEFT, Key::Left),
    (vec2(1.0, 0.0), PAD_RIGHT, Key::Right),
];

/// A pad's buttons that are down, and its left stick. The default is a pad at rest.
#[derive(Clone, Copy, Default)]
struct Reading {
    buttons: PadButtons,
    stick: Vec2,
    /// Whether the pad's layout is known, so that its stick rests at the centre. Pedals and the like may rest anywhere.
    has_known_layout: bool,
}

type Readings = [Option<Reading>; PAD_SLOTS];

/// How the player has set the pads up.
#[derive(Clone, Copy)]
pub struct PadSettings {
    pub bindings: PadBindings,
    pub dead_zone: f32,
    /// Whether the game waits for a button to bind. That button then does nothing else.
    pub is_binding: bool,
}

impl Default for PadSettings {
    fn default() -> PadSettings {
        PadSettings { bindings: PadBindings::default(), dead_zone: USUAL_DEAD_ZONE, is_binding: false }
    }
}

pub struct Gamepad {
    pads: device::Pads,
    slots: Slots,
}

impl Gamepad {
    pub fn new() -> Gamepad {
        Gamepad { pads: device::Pads::open(), slots: Slots::default() }
    }

    /// Call once a frame with the time in seconds, and the window's gestures, which tell whether it has the focus.
    pub fn add_gestures(&mut self, now: f64, settings: PadSettings, gestures: &mut Vec<Gesture>) {
        for translator in &mut self.slots.translators {
            translator.settings = settings;
        }
        self.slots.translate(self.pads.read(), now, gestures);
    }
}

/// What is remembered of the pads. Each pad has a numbered slot.
#[derive(Default)]
struct Slots {
    translators: [Translator; PAD_SLOTS],
    /// For each pad of unknown layout, this holds where its stick was first seen, and whether it has moved since.
    first_tilts: [Option<(Vec2, bool)>; PAD_SLOTS],
    duplicates: Duplicates,
    /// This has a bit for each slot that holds a pad.
    plugged: u8,
}

impl Slots {
    /// The stick of an unknown layout counts as centred until it has moved.
    fn centre_unmoved_sticks(&mut self, readings: &mut Readings) {
        for (first_tilt, reading) in self.first_tilts.iter_mut().zip(readings) {
            let Some(Reading { stick, has_known_layout: false, .. }) = reading else {
                *first_tilt = None;
                continue;
            };
            let (first_seen, has_moved) = first_tilt.get_or_insert((*stick, false));
            *has_moved |= stick.distance(*first_seen) > USUAL_DEAD_ZONE;
            if !*has_moved {
                *stick = Vec2::ZERO;
            }
        }
    }

    fn translate(&mut self, mut readings: Readings, now: f64, gestures: &mut Vec<Gesture>) {
        self.centre_unmoved_sticks(&mut readings);
        self.duplicates.remove_copies(&mut readings, now);
        let plugged = (0..).zip(readings).map(|(slot, reading)| u8::from(reading.is_some()) << slot).sum();
        if std::mem::replace(&mut self.plugged, plugged) != plugged {
            gestures.push(Gesture::Pads(plugged));
        }
        for (slot, reading) in readings.into_iter().enumerate() {
            let reading = reading.unwrap_or_default();
            let first = gestures.len();
            self.translators[slot].translate(reading, gestures);
            if gestures.len() > first {
                gestures.insert(first, Gesture::From(Origin::Pad(slot as u8)));
            }
        }
    }
}

/// Turns one pad's readings into gestures.
#[derive(Default)]
struct Translator {
    settings: PadSettings,
    /// This is the reading that was last reported to the game.
    reported: Reading,
    /// These buttons went down to be bound, or while another window had the focus, and mean nothing until they have been let go.
    ignored: PadButtons,
    /// The way that the stick last moved the focus, while it is still held there.
    flick: Option<Vec2>,
    lacks_focus: bool,
}

fn without_dead_zone(stick: Vec2, dead_zone: f32) -> Vec2 {
    let tilt = (stick.length() - dead_zone) / (FULL_TILT - dead_zone);
    if tilt > 0.0 && tilt.is_finite() { stick.unit() * tilt.min(1.0) } else { Vec2::ZERO }
}

impl Translator {
    fn translate(&mut self, reading: Reading, gestures: &mut Vec<Gesture>) {
        let mut was_away = self.lacks_focus;
        for gesture in gestures.iter() {
            match gesture {
                // The game lets go of everything by itself when it loses the focus.
                Gesture::FocusLost => {
                    self.lacks_focus = true;
                    self.reported = Reading::default();
                    was_away = true;
                }
                Gesture::FocusGained => self.lacks_focus = false,
                _ => {}
            }
        }
        let stick = without_dead_zone(reading.stick, self.settings.dead_zone);
        let flick = self.new_flick(stick);
        if was_away {
            self.ignored = reading.buttons;
            return;
        }
        self.ignored &= reading.buttons;
        let pressed = reading.buttons & !self.ignored & !self.reported.buttons;
        let first_pressed = pressed.trailing_zeros() as u8;
        if self.settings.is_binding && usize::from(first_pressed) < PAD_BUTTON_NAMES.len() {
            self.ignored |= pressed;
            gestures.push(Gesture::PadButton(first_pressed));
        }
        let now = Reading { buttons: reading.buttons & !self.ignored, stick, ..reading };
        let before = std::mem::replace(&mut self.reported, now);
        // A flick is sent as a tap of an arrow, which moves a menu's focus and is over before it can move the ship.
        if let Some((_, key)) = flick.filter(|(arrow, _)| now.buttons & arrow == 0) {
            gestures.extend([Gesture::KeyDown(key), Gesture::KeyUp(key)]);
        }
        // The stick is sent after that tap, because whatever moved last steers.
        if now.stick != before.stick {
            gestures.push(Gesture::Stick(now.stick));
        }
        let bound = PadAction::all().map(|action| (self.settings.bindings.buttons(action), action.into()));
        for (buttons, key) in FLICKS.into_iter().map(|(_, button, key)| (button, key)).chain(bound) {
            match (before.buttons & buttons != 0, now.buttons & buttons != 0) {
                (false, true) => gestures.push(Gesture::KeyDown(key)),
                (true, false) => gestures.push(Gesture::KeyUp(key)),
                _ => {}
            }
        }
    }

    fn new_flick(&mut self, stick: Vec2) -> Option<(PadButtons, Key)> {
        self.flick = self.flick.filter(|&way| stick.dot(way) > FLICK_ENDS);
        let (way, arrow, key) =
            FLICKS.into_iter().max_by(|a, b| stick.dot(a.0).total_cmp(&stick.dot(b.0)))?;
        if self.flick.is_some() || stick.dot(way) <= FLICK_BEGINS {
            return None;
        }
        self.flick = Some(way);
        Some((arrow, key))
    }
}
