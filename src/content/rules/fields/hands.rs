//! The rules of poker hands, and of the score.

use crate::content::{DAILY_STAKES, Hand, RelicId, Table};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandRules {
    /// The relics that a hand can win, each of which is called a stake. Only the first `open_stakes` are in play, and a
    /// profile opens the others in their order.
    pub stakes: &'static [RelicId],
    pub open_stakes: usize,
    /// A Daily Deal's hands are played for these instead.
    pub daily_stakes: Option<[RelicId; DAILY_STAKES]>,
    /// What each hand wins, in the order of `Hand`.
    pub payouts: [Payout; Hand::COUNT],
    /// This multiplies `Level::hand_doublings`, the extra hull that enemies gain to match the relics.
    pub toughening: f32,
    /// A boss is spared this share of a level's `hand_doublings`, since most relics are at their best against a crowd.
    pub boss_relief: f32,
    /// By a level's end a relic's damage has doubled this many more times, so that it keeps up with the enemies' hull.
    pub relic_doublings: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Payout {
    /// How many tiers of the staked relic the hand wins.
    pub tiers: u8,
    /// Whether the hand also wins a relic of `Rarity::Mythic`.
    pub adds_a_mythic: bool,
    pub score: u32,
}

impl HandRules {
    pub fn stakes_in_play(&self) -> &[RelicId] {
        self.daily_stakes.as_ref().map_or(&self.stakes[..self.open_stakes], |stakes| stakes)
    }

    pub fn payout_of(&self, hand: Hand) -> Payout {
        self.payouts[hand.index()]
    }
}

/// What each thing adds to the score, before the combo multiplies it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreRules {
    pub flock_member: u32,
    /// Any other enemy but a boss is worth this for each point of its XP.
    pub per_xp: f32,
    pub elite_factor: u32,
    pub boss: u32,
    pub boss_part: u32,
    pub near_miss: u32,
}
