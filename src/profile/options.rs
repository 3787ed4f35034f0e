//! The player's settings. Each is a choice among a few named values.

use crate::base::Text;
use crate::content::Table;
use crate::sim::Assists;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionId {
    /// This option and the next four are volumes.
    Music,
    Interface,
    Weapons,
    Enemies,
    Evolutions,
    /// Whether a finger steers by a joystick, rather than by dragging the ship.
    Joystick,
    Sensitivity,
    Vibration,
    GameSpeed,
    /// Whether campaign battles use what the base, the awards and the unlocks give.
    Bonuses,
    Shake,
    Flashes,
    DamageNumbers,
    EffectOpacity,
    ColourBlind,
    FullScreen,
    FrameRate,
    Scenery,
    SceneryMotion,
    JoystickShown,
    /// Whether a deal always shows its cards' figures, and what their evolutions need.
    CardDetails,
    /// Whether both ears get the same sound.
    Mono,
    TextSize,
    /// Whether a battle has no scenery, bolder danger and a larger ship.
    HighVisibility,
    DamageTaken,
    /// How long warnings last.
    Warnings,
    /// Whether one press starts, and the next ends, what would otherwise need a button to be held.
    Toggles,
    /// How far a gamepad's stick must tilt before it does anything.
    DeadZone,
    /// Whether a phone paints more than 60 frames a second, where its screen can show them.
    FastFrames,
}

/// An option's values, each with its label. A value is stored as a percentage, so that a later release can
/// offer other steps. The first is the default, and a press moves to the next.
type Values = &'static [(u8, Text)];

/// A label without letters is the same in every language.
const fn figure(label: &'static str) -> Text {
    Text::new(label)
}

const VOLUME: Values = &[
    (100, figure("100%")),
    (75, figure("75%")),
    (50, figure("50%")),
    (25, figure("25%")),
    (0, t!(in "option's value", "off")),
];
const ON: Values = &[(100, t!(in "option's value", "on")), (0, t!(in "option's value", "off"))];
const OFF: Values = &[(0, t!(in "option's value", "off")), (100, t!(in "option's value", "on"))];

/// Each option, with its stored id, its name and its values, in the order of `OptionId`.
const ROWS: [(OptionId, &str, Text, Values); 29] = [
    (OptionId::Music, "music", t!("Music"), VOLUME),
    (OptionId::Interface, "interface", t!(in "volume of sounds", "Interface"), VOLUME),
    (OptionId::Weapons, "weapons", t!(in "volume of sounds", "Weapons"), VOLUME),
    (OptionId::Enemies, "enemies", t!(in "volume of sounds", "Enemies"), VOLUME),
    (OptionId::Evolutions, "evolutions", t!(in "volume of sounds", "Evolutions"), VOLUME),
    (
        OptionId::Joystick,
        "joystick",
        t!("Touch style"),
        &[(0, t!(in "touch style", "drag")), (100, t!(in "touch style", "joystick"))],
    ),
    (
        OptionId::Sensitivity,
        "sensitivity",
        t!("Touch sensitivity"),
        &[
            (100, figure("100%")),
            (130, figure("130%")),
            (160, figure("160%")),
            (200, figure("200%")),
            (75, figure("75%")),
        ],
    ),
    (OptionId::Vibration, "vibration", t!("Vibration"), ON),
    (
        OptionId::GameSpeed,
        "game-speed",
        t!("Game speed"),
        &[(100, figure("100%")), (75, figure("75%")), (50, figure("50%"))],
    ),
    (OptionId::Bonuses, "bonuses", t!("Bonuses from the base"), ON),
    (
        OptionId::Shake,
        "shake",
        t!("Screen shake"),
        &[
            (100, t!(in "option's value", "full")),
            (50, t!(in "option's value", "half")),
            (0, t!(in "option's value", "off")),
        ],
    ),
    (OptionId::Flashes, "flashes", t!("Screen flashes"), ON),
    (OptionId::DamageNumbers, "damage-numbers", t!("Damage numbers"), OFF),
    (
        OptionId::EffectOpacity,
        "effect-opacity",
        t!("Your own effects"),
        &[(100, figure("100%")), (65, figure("65%")), (35, figure("35%"))],
    ),
    (
        OptionId::ColourBlind,
        "colour-blind",
        t!("Colour-blind palette"),
        &[
            (0, t!(in "option's value", "off")),
            (100, t!(in "colour blindness", "deutan")),
            (66, t!(in "colour blindness", "protan")),
            (33, t!(in "colour blindness", "tritan")),
        ],
    ),
    (OptionId::FullScreen, "full-screen", t!("Full screen"), OFF),
    (OptionId::FrameRate, "frame-rate", t!("Frame-rate readout"), OFF),
    (
        OptionId::Scenery,
        "scenery",
        t!("Scenery"),
        &[
            (100, t!(in "option's value", "full")),
            (50, t!(in "option's value", "dim")),
            (0, t!(in "option's value", "off")),
        ],
    ),
    (OptionId::SceneryMotion, "scenery-motion", t!("Scenery moves"), ON),
    (OptionId::JoystickShown, "joystick-shown", t!("Show the joystick"), ON),
    (OptionId::CardDetails, "card-details", t!("Figures on cards"), OFF),
    (OptionId::Mono, "mono", t!("Mono sound"), OFF),
    (
        OptionId::TextSize,
        "text-size",
        t!("Text size"),
        &[(100, figure("100%")), (125, figure("125%")), (150, figure("150%"))],
    ),
    (OptionId::HighVisibility, "high-visibility", t!("High visibility"), OFF),
    (
        OptionId::DamageTaken,
        "damage-taken",
        t!("Damage taken"),
        &[(100, figure("100%")), (75, figure("75%")), (50, figure("50%")), (25, figure("25%"))],
    ),
    (
        OptionId::Warnings,
        "warnings",
        t!("Warning time"),
        &[(100, figure("100%")), (150, figure("150%")), (200, figure("200%"))],
    ),
    (
        OptionId::Toggles,
        "toggles",
        t!("Held buttons"),
        &[(0, t!(in "held buttons", "hold")), (100, t!(in "held buttons", "toggle"))],
    ),
    (
        OptionId::DeadZone,
        "dead-zone",
        t!("Dead zone"),
        &[(15, figure("15%")), (25, figure("25%")), (40, figure("40%")), (5, figure("5%"))],
    ),
    (OptionId::FastFrames, "fast-frames", t!("Over 60 frames a second"), OFF),
];

impl Table for OptionId {
    const ALL: &'static [OptionId] = &{
        let mut all = [OptionId::Music; ROWS.len()];
        let mut index = 0;
        while index < ROWS.len() {
            assert!(ROWS[index].0 as usize == index);
            all[index] = ROWS[index].0;
            index += 1;
        }
        all
    };

    fn id(self) -> &'static str {
        ROWS[self as usize].1
    }
}

impl OptionId {
    pub fn name(self) -> Text {
        ROWS[self as usize].2
    }

    /// Whether it is simply on or off.
    pub fn is_a_switch(self) -> bool {
        [ON, OFF].contains(&self.values())
    }

    fn values(self) -> Values {
        ROWS[self as usize].3
    }

    fn percents(self) -> impl Iterator<Item = u8> {
        self.values().iter().map(|&(percent, _)| percent)
    }
}

/// Each option's percentage, or `None` if the player has never set it. Its default can then depend on the device:
/// see `with_reduced_motion` and `with_text_size`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options([Option<u8>; ROWS.len()]);

impl Options {
    /// Returns each option that the player has set, with its percentage.
    pub(super) fn chosen(&self) -> impl Iterator<Item = (OptionId, u8)> {
        OptionId::all().filter_map(|option| Some((option, self.0[option as usize]?)))
    }

    /// Sets the option to the nearest value that it offers.
    pub fn set(&mut self, option: OptionId, percent: u8) {
        self.0[option as usize] = option.percents().min_by_key(|value| value.abs_diff(percent));
    }

    /// Returns these options with the defaults for a system that asks for reduced motion.
    pub fn with_reduced_motion(mut self) -> Options {
        for option in [OptionId::Shake, OptionId::Flashes, OptionId::SceneryMotion] {
            self.0[option as usize].get_or_insert(0);
        }
        self
    }

    /// Returns these options with the default for a system whose text is this percentage of the usual size.
    pub fn with_text_size(mut self, percent: u8) -> Options {
        if self.0[OptionId::TextSize as usize].is_none() {
            self.set(OptionId::TextSize, percent);
        }
        self
    }

    pub fn assists(&self) -> Assists {
        let percents = [OptionId::DamageTaken, OptionId::Warnings].map(|option| self.percent(option));
        Assists::from_percents(percents).expect("the options offer only assists that a battle takes")
    }

    /// Returns the scenery's share of its full brightness.
    pub fn scenery_brightness(&self) -> f32 {
        if self.is_on(OptionId::HighVisibility) { 0.0 } else { self.share(OptionId::Scenery) }
    }

    /// Returns the index of the option's present value.
    fn position(&self, option: OptionId) -> usize {
        option.percents().position(|percent| Some(percent) == self.0[option as usize]).unwrap_or(0)
    }

    pub fn percent(&self, option: OptionId) -> u8 {
        let (percent, _) = option.values()[self.position(option)];
        percent
    }

    /// Returns the value as a factor, where 100% is 1.
    pub fn share(&self, option: OptionId) -> f32 {
        f32::from(self.percent(option)) / 100.0
    }

    pub fn is_on(&self, option: OptionId) -> bool {
        self.share(option) > 0.0
    }

    pub fn label(&self, option: OptionId) -> Text {
        let (_, label) = option.values()[self.position(option)];
        label
    }

    /// Returns the value that a press moves the option to.
    pub fn next(&self, option: OptionId) -> u8 {
        let values = option.values();
        let (percent, _) = values[(self.position(option) + 1) % values.len()];
        percent
    }

    /// Returns the next value above or below the present one, if there is one.
    pub fn stepped(&self, option: OptionId, is_up: bool) -> Option<u8> {
        let now = self.percent(option);
        if is_up {
            option.percents().filter(|&percent| percent > now).min()
        } else {
            option.percents().filter(|&percent| percent < now).max()
        }
    }

    /// Returns how full the option's gauge is, from 0 to 1. Only an amount with several steps has one.
    pub fn gauge_fill(&self, option: OptionId) -> Option<f32> {
        if option.values().len() <= 2 || option == OptionId::ColourBlind {
            return None;
        }
        let most = option.percents().max()?;
        Some(self.share(option) * 100.0 / f32::from(most))
    }

    /// Moves the option to its next value. After the last comes the first again.
    pub fn cycle(&mut self, option: OptionId) {
        self.set(option, self.next(option));
    }
}
