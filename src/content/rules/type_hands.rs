//! The hands of `Quirk::TypeHands`. Before there were poker cards, the damage types of a build's weapons made hands,
//! each of which gave a bonus.

use crate::base::Text;
use crate::content::{Modifier, Stat};

/// This many weapons of one type make a flush, unless the game has fewer of that type.
pub const FLUSH_SIZE: u8 = 3;
/// This many types of weapon make a straight.
pub const STRAIGHT_SIZE: u8 = 3;

pub struct TypeHandRow {
    pub name: Text,
    /// A flush gives its bonus only to the weapons that make the flush.
    pub bonus: Modifier,
}

table!(TypeHand => TypeHandRow {
    Flush "flush" => TypeHandRow { name: t!(in "poker hand", "Flush"), bonus: Modifier::new(Stat::Damage, 0.5) },
    TwoPair "two-pair" => TypeHandRow { name: t!(in "poker hand", "Two Pair"), bonus: Modifier::new(Stat::StatusTime, 1.0) },
    Straight "straight" => TypeHandRow { name: t!(in "poker hand", "Straight"), bonus: Modifier::new(Stat::ReactionDamage, 1.0) },
});
