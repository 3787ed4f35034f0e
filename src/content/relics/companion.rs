//! Relics that fly with the ship.

use super::{Rarity, Relic, relic};
use crate::content::Stat::*;
use crate::content::{Perk, Sprite};

const RARITY: Rarity = Rarity::Companion;

pub const DEPUTY: Relic = relic!(
    "Deputy",
    ["|", "[=]"],
    "Gunners that fly beside you and pick off enemies: {0}.",
    Perk::boost(Gunners, 1.0)
);

pub const MAGPIE: Relic = relic!(
    "Magpie",
    [r"\u/", "$"],
    "Fetchers that bring you XP and credits: {0}.",
    Perk::boost(Fetchers, 1.0)
);

pub const URCHIN: Relic = relic!(
    "Urchin",
    [r"\|/", "-@-", r"/|\"],
    "Spiked balls that roll through enemies and grow: {0}.",
    Perk::boost(Rollers, 1.0)
);
