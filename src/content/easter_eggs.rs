//! The secrets that no screen lists: harmless things that pass through a level once, and give a gift to a player who
//! finds out what to do with them.

use super::{LevelId, PickupId, Sprite, Tint};
use crate::base::Text;

pub struct EasterEgg {
    pub name: Text,
    /// The line that is shown when the player finds the egg.
    pub reply: Text,
    pub level: LevelId,
    /// The time in the level at which the egg comes into view.
    pub at_seconds: u32,
    pub sprite: Sprite,
    pub habit: Habit,
    pub gift: PickupId,
}

/// How an Easter egg moves, and what the player must do to find it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// It drifts down one side, and a ship must rest on it.
    Listens,
    /// It crosses the arena quickly, and must be touched.
    Streaks,
    /// It sinks, and must be pushed back up over the top edge.
    Sinks,
    /// It keeps away from a ship that moves, and comes to one that holds still.
    Shies,
}

table!(EasterEggId => EasterEgg {
    Beacon "beacon" => EasterEgg {
        name: t!("The beacon"),
        reply: t!("\"Still here. Is that the post?\""),
        level: LevelId::FirstContact,
        at_seconds: 34,
        sprite: Sprite::new(Tint::Sky, 15.0, "o", &[&["o", "|", "/_\\"], &["(o)", "|", "/_\\"], &[".", "|", "/_\\"]]),
        habit: Habit::Listens,
        gift: PickupId::Shield,
    },
    Comet "comet" => EasterEgg {
        name: t!("The comet"),
        reply: t!("It is labelled GALLEY. DO NOT TOUCH."),
        level: LevelId::RisingStorm,
        at_seconds: 75,
        sprite: Sprite::new(Tint::Cold, 17.0, "@", &[&[". - = @"], &["- . = @"]]),
        habit: Habit::Streaks,
        gift: PickupId::Magnet,
    },
    Lifepod "lifepod" => EasterEgg {
        name: t!("The lifepod"),
        reply: t!("Heart's count was never one too many."),
        level: LevelId::OverwhelmingForce,
        at_seconds: 85,
        sprite: Sprite::new(Tint::Amber, 15.0, "o", &[&["sos", "(o)"], &["   ", "(o)"]]),
        habit: Habit::Sinks,
        gift: PickupId::Repair,
    },
    Wednesday "wednesday" => EasterEgg {
        name: t!("A shy grub"),
        reply: t!("It has no name yet. You call it Wednesday."),
        level: LevelId::EndlessSwarm,
        at_seconds: 50,
        sprite: Sprite::new(Tint::Gold, 16.0, "o", &[&["o o", "\\_/"], &["o o", "\\_/"], &["- -", "\\_/"]]),
        habit: Habit::Shies,
        gift: PickupId::Shield,
    },
});
