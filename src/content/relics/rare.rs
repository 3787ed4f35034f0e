//! Rare relics: most reward a way of fighting.
//!
//! `relic!` takes a name, a card's few words, the rows of a picture, a text and perks.
//! `Perk::describe` fills in the text's `{0}` keys.

use super::{Rarity, Relic, relic};
use crate::content::Effect::*;
use crate::content::Stat::*;
use crate::content::Trigger::*;
use crate::content::{Gauge, Modifier, Perk, ShotId, Sprite, seconds};

const RARITY: Rarity = Rarity::Rare;

pub const SCRAP_HOOK: Relic = relic!(
    t!("Scrap Hook"),
    t!("Close kills add [hull]"),
    [" |", r"\_J"],
    t!("Every {0:nth} close kills add {0} maximum [hull], up to {0:most}."),
    Perk::every(8, CloseKill, Grow(Modifier::new(Hull, 1.0), 50))
);

pub const TROPHY_RACK: Relic = relic!(
    t!("Trophy Rack"),
    t!("Big enemies rise as [allies]"),
    ["Y Y", "=#="],
    t!("{0} of the larger enemies that you kill rise, and fight for you."),
    Perk::chance(LargeKill, 0.15, Raise(seconds(8.0)))
);

pub const RECYCLER: Relic = relic!(
    t!("Recycler"),
    t!("Killing [flocks] mends your [hull]"),
    [".->.", "'+-'"],
    t!("Mends {0} [hull] for every {0:nth} [flock] kills."),
    Perk::every(150, FlockKill, Mend(1.0))
);

pub const SANDBAGS: Relic = relic!(
    t!("Sandbags"),
    t!("You take less damage"),
    ["(__)", "(_)(_)"],
    t!("You take {0} less damage."),
    Perk::boost(Toughness, 0.15)
);

pub const INSURANCE: Relic = relic!(
    t!("Insurance"),
    t!("Being hit sets off a shockwave"),
    [".-^-.", "+|$"],
    t!("A hit on your [hull] sets off a shockwave of {0} damage."),
    Perk::on(Hurt, Blast(ShotId::Thunderclap, 260.0, 150.0))
);

pub const HIGH_GROUND: Relic = relic!(
    t!("High Ground"),
    t!("More damage in the top half"),
    [r"/\", r"/  \_"],
    t!("In the top {@high-ground} of the arena, {0} more damage."),
    Perk::Per(Gauge::UpperHalf, Modifier::new(Damage, 0.5))
);

pub const TALLY_MARKS: Relic = relic!(
    t!("Tally Marks"),
    t!("Killing [flocks] adds damage"),
    ["||||", "-++-"],
    t!("{0} more damage for every {0:nth} [flock] kills, up to {0:most}."),
    Perk::every(400, FlockKill, Grow(Modifier::new(Damage, 0.03), 16))
);

pub const WHETSTONE: Relic = relic!(
    t!("Whetstone"),
    t!("Near misses add damage"),
    ["--->", "[##]"],
    t!("For {0:lasts} after a near miss, {0} more damage."),
    Perk::on(NearMiss, Burst(Modifier::new(Damage, 0.6), seconds(3.0)))
);

pub const GOLD_RUSH: Relic = relic!(
    t!("Gold Rush"),
    t!("Collecting credits adds damage"),
    ["$ $", "^^^"],
    t!("For {0:lasts} after you collect a credit, {0} more damage."),
    Perk::on(CreditCollected, Burst(Modifier::new(Damage, 0.5), seconds(3.0)))
);

pub const WAR_CHEST: Relic = relic!(
    t!("War Chest"),
    t!("More damage while you're rich"),
    [r"\$/", "[=X=]"],
    t!("{0} more damage for each ${@coins-a-step} that you carry, up to {0:most}."),
    Perk::Per(Gauge::TensCarried, Modifier::new(Damage, 0.03))
);

pub const CRESCENDO: Relic = relic!(
    t!("Crescendo"),
    t!("Damage grows through each [sector]"),
    ["  |", " :|", ".:|"],
    t!("{0} more damage for each {@kills-a-step} kills of this [sector]."),
    Perk::Per(Gauge::SectorKills, Modifier::new(Damage, 0.01))
);

pub const TAILWIND: Relic = relic!(
    t!("Tailwind"),
    t!("Your ship flies faster"),
    ["~~ ^", r"~~/A\"],
    t!("Your ship flies {0} faster."),
    Perk::boost(Speed, 0.15)
);

pub const SPEED_LOADER: Relic = relic!(
    t!("Speed Loader"),
    t!("Kills reload your slowest weapon"),
    ["o o", "o+o"],
    t!("{0} of kills recharge your slowest weapon."),
    Perk::chance(Kill, 0.05, Recharge)
);

pub const MULLIGAN: Relic = relic!(
    t!("Mulligan"),
    t!("[Reroll] each choice of [relics]"),
    ["[?]", "<-'"],
    t!("You can [reroll] each choice of [relics] {0:times}."),
    Perk::boost(RewardRerolls, 1.0)
);

pub const GIANT_KILLER: Relic = relic!(
    t!("Giant Killer"),
    t!("Hurts [elites] and bosses more"),
    ["vVv", "-x-"],
    t!("[Elites] and bosses take {0} more damage."),
    Perk::boost(Frailty, 0.5)
);

pub const STATIC_CLING: Relic = relic!(
    t!("Static Cling"),
    t!("Killing [flocks] throws lightning"),
    ["_/", "/_", " /"],
    t!("After every {0:nth} [flock] kills, lightning leaps from you for {0} damage."),
    Perk::every(40, FlockKill, Lightning(5, 16.0))
);

pub const CLOSE_SHAVE: Relic = relic!(
    t!("Close Shave"),
    t!("Near misses throw darts"),
    ["o|", "/|>"],
    t!("A near miss throws {0:count} darts of {0} damage."),
    Perk::on(NearMiss, Darts(10, 45.0))
);

pub const HOT_HAND: Relic = relic!(
    t!("Hot Hand"),
    t!("Your [combo] adds damage"),
    [")()", r"\m/"],
    t!("{0} more damage for each {@combo-a-step} of your [combo], up to {0:most}."),
    Perk::Per(Gauge::Combo, Modifier::new(Damage, 0.06))
);

pub const SALVAGE_RIGHTS: Relic = relic!(
    t!("Salvage Rights"),
    t!("Breaking boss parts mends you"),
    ["[V]", "/+\\"],
    t!("Each part that you shoot off a boss mends {0} [hull]."),
    Perk::on(PartDestroyed, Mend(10.0))
);

pub const CAN_OPENER: Relic = relic!(
    t!("Can Opener"),
    t!("Tears through a boss's armour"),
    ["_/>", "[_]"],
    t!("A boss's armour and parts take {0} more damage."),
    Perk::boost(Digging, 1.0)
);
