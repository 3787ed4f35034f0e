//! Mythic relics: each breaks a rule of the game.
//!
//! `relic!` takes a name, a card's few words, the rows of a picture, a text and perks.
//! `Perk::describe` fills in the text's `{0}` keys.

use super::{Rarity, Relic, relic};
use crate::content::Stat::*;
use crate::content::{Perk, Sprite};

const RARITY: Rarity = Rarity::Mythic;

pub const WILD_CARD: Relic = relic!(
    "Wild Card",
    "Weapons evolve without partners",
    [".-.", "|*|", "'-'"],
    "Weapons evolve without partners, and do {1} more damage.",
    Perk::boost(LoneEvolutions, 1.0),
    Perk::boost(Damage, 0.5)
);

pub const DEAD_CALM: Relic = relic!(
    "Dead Calm",
    "Hold still to slow enemies",
    [r"\=/", "X", r"/_\"],
    "While you hold still, enemies and their shots take {0} longer.",
    Perk::boost(Calm, 2.0)
);

pub const FIGUREHEAD: Relic = relic!(
    "Figurehead",
    "Ram enemies, and take no harm",
    [r"/^\", "@_@", r"\#/"],
    "Ramming costs you no hull, and hits {0} times as hard.",
    Perk::boost(Ram, 5.0)
);
