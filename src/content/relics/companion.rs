//! Relics that fly with the ship.
//!
//! `relic!` takes a name, a card's few words, the rows of a picture, a text and perks.
//! `Perk::describe` fills in the text's `{0}` keys.

use super::{Rarity, Relic, relic};
use crate::content::Stat::*;
use crate::content::{Perk, Sprite};

const RARITY: Rarity = Rarity::Companion;

pub const DEPUTY: Relic = relic!(
    t!("Deputy"),
    t!("A gunner flies beside you"),
    ["|", "[=]"],
    t!("Adds {0} gunner{0:s} to fly beside you and pick off enemies."),
    Perk::boost(Gunners, 1.0)
);

pub const MAGPIE: Relic = relic!(
    t!("Magpie"),
    t!("A drone fetches your XP"),
    [r"\u/", "$"],
    t!("Adds {0} fetcher{0:s} to bring you XP and credits."),
    Perk::boost(Fetchers, 1.0)
);

pub const URCHIN: Relic = relic!(
    t!("Urchin"),
    t!("A spiked ball rolls through enemies"),
    [r"\|/", "-@-", r"/|\"],
    t!("Adds {0} spiked ball{0:s} to roll through enemies and grow."),
    Perk::boost(Rollers, 1.0)
);
