//! The five bots, and what each can do.

use super::{Picks, thumb};
use crate::content::Table;
use crate::sim::Sight;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    /// The bot takes the first card and the first gate. In a fight it stays still, unless the sector asks it to be in a
    /// ring.
    Idle,
    /// The bot reacts in 400 ms, dodges only what is close, and picks cards by `Picks::Glow`.
    Novice,
    /// The bot reacts in 200 ms, reads warnings, collects pickups, and builds toward evolutions.
    Skilled,
    /// The bot decides as `Skilled` does, but plays by dragging: it reacts in 300 ms, overshoots a little, prefers the
    /// lower half of the arena, and can't see under its finger.
    Thumb,
    /// The bot chooses as `Idle` does, but in a fight it drags the ship round a wide circle, whatever is in the way.
    Circle,
}

impl Table for Skill {
    const ALL: &'static [Skill] = &[Skill::Idle, Skill::Novice, Skill::Skilled, Skill::Thumb, Skill::Circle];

    fn id(self) -> &'static str {
        ["idle", "novice", "skilled", "thumb", "circle"][self as usize]
    }
}

/// How a bot chooses among cards, gates and wares.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Judgement {
    TakesTheFirst,
    AtRandom,
    /// Such a bot also reads every warning, and looks further round the ship and ahead.
    Considered,
}

impl Judgement {
    /// Returns how such a bot picks cards, or `None` if it takes the first.
    pub fn picks(self) -> Option<Picks> {
        match self {
            Judgement::TakesTheFirst => None,
            Judgement::AtRandom => Some(Picks::Glow),
            Judgement::Considered => Some(Picks::Considered),
        }
    }
}

impl Skill {
    pub(super) fn judgement(self) -> Judgement {
        match self {
            Skill::Idle | Skill::Circle => Judgement::TakesTheFirst,
            Skill::Novice => Judgement::AtRandom,
            Skill::Skilled | Skill::Thumb => Judgement::Considered,
        }
    }

    /// Returns how fast the bot flies the ship.
    pub(super) fn speed(self, sight: Sight) -> f32 {
        sight.ship_speed() * if self == Skill::Thumb { thumb::PACE } else { 1.0 }
    }

    /// Returns the bot's reaction time in glances, which are a tenth of a second apart.
    pub(super) fn reaction_glances(self) -> usize {
        match self {
            Skill::Skilled => 2,
            Skill::Thumb => 3,
            Skill::Idle | Skill::Novice | Skill::Circle => 4,
        }
    }
}
