//! The player's settings. Each is a choice among a few named values.

use crate::content::Table;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionId {
    Music,
    Effects,
    Shake,
    Flashes,
    DamageNumbers,
    Bonuses,
}

const VOLUMES: &[&str] = &["off", "25%", "50%", "75%", "100%"];
const SWITCH: &[&str] = &["off", "on"];

impl Table for OptionId {
    const ALL: &'static [OptionId] = &[
        OptionId::Music,
        OptionId::Effects,
        OptionId::Shake,
        OptionId::Flashes,
        OptionId::DamageNumbers,
        OptionId::Bonuses,
    ];

    fn id(self) -> &'static str {
        ["music", "effects", "shake", "flashes", "damage-numbers", "bonuses"][self as usize]
    }
}

impl OptionId {
    pub fn name(self) -> &'static str {
        [
            "Music",
            "Sound effects",
            "Screen shake",
            "Screen flashes",
            "Damage numbers",
            "Bonuses from the base",
        ][self as usize]
    }

    /// From least to most.
    pub fn values(self) -> &'static [&'static str] {
        if matches!(self, OptionId::Music | OptionId::Effects) { VOLUMES } else { SWITCH }
    }
}

/// Each is kept as a percentage, so that a later release can offer other steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options([u8; OptionId::ALL.len()]);

impl Default for Options {
    fn default() -> Options {
        Options([100; OptionId::ALL.len()])
    }
}

impl Options {
    pub fn percent(&self, option: OptionId) -> u8 {
        self.0[option as usize]
    }

    pub(super) fn set_percent(&mut self, option: OptionId, percent: u8) {
        self.0[option as usize] = percent.min(100);
    }

    pub fn share(&self, option: OptionId) -> f32 {
        f32::from(self.percent(option)) / 100.0
    }

    pub fn is_on(&self, option: OptionId) -> bool {
        self.percent(option) > 0
    }

    /// The index of its value.
    pub fn step(&self, option: OptionId) -> usize {
        (self.share(option) * (option.values().len() - 1) as f32).round() as usize
    }

    /// One step down, and from the lowest round to the highest.
    pub fn cycle(&mut self, option: OptionId) {
        let top = option.values().len() - 1;
        self.set_percent(option, (self.step(option).checked_sub(1).unwrap_or(top) * 100 / top) as u8);
    }
}
