//! Mythic relics: each breaks a rule of the game.
//!
//! `relic!` takes a name, a card's few words, the rows of a picture, a text and perks.
//! `Perk::describe` fills in the text's `{0}` keys.

use super::{Rarity, Relic, relic};
use crate::content::Stat::*;
use crate::content::{Perk, Sprite};

const RARITY: Rarity = Rarity::Mythic;

pub const WILD_CARD: Relic = relic!(
    t!("Wild Card"),
    t!("Weapons [evolve] without partners"),
    [".-.", "|*|", "'-'"],
    t!("Weapons [evolve] without partners, and do {1} more damage."),
    Perk::boost(LoneEvolutions, 1.0),
    Perk::boost(Damage, 0.5)
);

pub const DEAD_CALM: Relic = relic!(
    t!("Dead Calm"),
    t!("Hold still to slow enemies"),
    [r"\=/", "X", r"/_\"],
    t!("While you hold still, enemies and their shots take {0} longer."),
    Perk::boost(Calm, 2.0)
);

pub const FIGUREHEAD: Relic = relic!(
    t!("Figurehead"),
    t!("Ram enemies, and take no harm"),
    [r"/^\", "@_@", r"\#/"],
    t!("Ramming costs you no [hull], and hits {0} times as hard."),
    Perk::boost(Ram, 5.0)
);
