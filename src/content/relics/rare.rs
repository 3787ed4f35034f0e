//! Rare relics: most reward a way of fighting.

use super::{Rarity, Relic, relic};
use crate::content::Effect::*;
use crate::content::Stat::*;
use crate::content::Trigger::*;
use crate::content::{Gauge, Modifier, Perk, Sprite, seconds};

const RARITY: Rarity = Rarity::Rare;

pub const SCRAP_HOOK: Relic = relic!(
    "Scrap Hook",
    [" |", r"\_J"],
    "Every {0:nth} close kills add {0} maximum hull, up to {0:most}.",
    Perk::every(8, CloseKill, Grow(Modifier::new(Hull, 1.0), 50))
);

pub const TROPHY_RACK: Relic = relic!(
    "Trophy Rack",
    ["Y Y", "=#="],
    "Every {0:nth} one-hit kills add {0} maximum hull, up to {0:most}.",
    Perk::every(60, OneHitKill, Grow(Modifier::new(Hull, 1.0), 30))
);

pub const RECYCLER: Relic = relic!(
    "Recycler",
    [".->.", "'+-'"],
    "Every {0:nth} kills mend {0} hull.",
    Perk::every(60, Kill, Mend(1.0))
);

pub const SANDBAGS: Relic =
    relic!("Sandbags", ["(__)", "(_)(_)"], "You take {0} less damage.", Perk::boost(Toughness, 0.15));

pub const INSURANCE: Relic = relic!(
    "Insurance",
    [".-^-.", "+|$"],
    "Whenever you are repaired, pays ${0}.",
    Perk::on(Repaired, Pay(2.0))
);

pub const HIGH_GROUND: Relic = relic!(
    "High Ground",
    [r"/\", r"/  \_"],
    "In the top {@high-ground} of the arena, {0} more damage.",
    Perk::Per(Gauge::UpperHalf, Modifier::new(Damage, 0.5))
);

pub const TALLY_MARKS: Relic = relic!(
    "Tally Marks",
    ["||||", "-++-"],
    "Every {0:nth} kills add {0} damage, up to {0:most}.",
    Perk::every(200, Kill, Grow(Modifier::new(Damage, 0.01), 50))
);

pub const WHETSTONE: Relic = relic!(
    "Whetstone",
    ["--->", "[##]"],
    "Every {0:nth} one-hit kills add {0} damage, up to {0:most}.",
    Perk::every(40, OneHitKill, Grow(Modifier::new(Damage, 0.01), 50))
);

pub const GOLD_RUSH: Relic = relic!(
    "Gold Rush",
    ["$ $", "^^^"],
    "For {0:lasts} after you collect a credit, {0} more damage.",
    Perk::on(CreditCollected, Burst(Modifier::new(Damage, 0.5), seconds(3.0)))
);

pub const WAR_CHEST: Relic = relic!(
    "War Chest",
    [r"\$/", "[=X=]"],
    "{0} more damage for each ${@credits-a-step} that you carry.",
    Perk::Per(Gauge::HundredsCarried, Modifier::new(Damage, 0.1))
);

pub const CRESCENDO: Relic = relic!(
    "Crescendo",
    ["  |", " :|", ".:|"],
    "{0} more damage for each {@kills-a-step} kills of this sector.",
    Perk::Per(Gauge::SectorKills, Modifier::new(Damage, 0.01))
);

pub const TAILWIND: Relic =
    relic!("Tailwind", ["~~ ^", r"~~/A\"], "Your ship flies {0} faster.", Perk::boost(Speed, 0.15));

pub const SPEED_LOADER: Relic = relic!(
    "Speed Loader",
    ["o o", "o+o"],
    "{0} of kills recharge your slowest weapon.",
    Perk::chance(Kill, 0.05, Recharge)
);

pub const MULLIGAN: Relic = relic!(
    "Mulligan",
    ["[?]", "<-'"],
    "You can reroll each choice of relics {0:times}.",
    Perk::boost(RewardRerolls, 1.0)
);

pub const GIANT_KILLER: Relic = relic!(
    "Giant Killer",
    ["vVv", "-x-"],
    "Elites and bosses take {0} more damage.",
    Perk::boost(Frailty, 0.5)
);
