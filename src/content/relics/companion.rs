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
    |n| t!(
        "Adds {n} gunner to fly beside you and pick off enemies."
            | "Adds {n} gunners to fly beside you and pick off enemies.",
        n = n
    ),
    Perk::boost(Gunners, 1.0)
);

pub const MAGPIE: Relic = relic!(
    t!("Magpie"),
    t!("A drone fetches your [XP]"),
    [r"\u/", "$"],
    |n| t!(
        "Adds {n} fetcher to bring you [XP] and credits."
            | "Adds {n} fetchers to bring you [XP] and credits.",
        n = n
    ),
    Perk::boost(Fetchers, 1.0)
);

pub const URCHIN: Relic = relic!(
    t!("Urchin"),
    t!("A spiked ball rolls through enemies"),
    [r"\|/", "-@-", r"/|\"],
    |n| t!(
        "Adds {n} spiked ball to roll through enemies and grow."
            | "Adds {n} spiked balls to roll through enemies and grow.",
        n = n
    ),
    Perk::boost(Rollers, 1.0)
);
