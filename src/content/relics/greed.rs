//! Greed relics: each has a large bonus, and a drawback that is called its curse.
//!
//! `relic!` takes a name, a card's few words, the rows of a picture, a text and perks.
//! `Perk::describe` fills in the text's `{0}` keys.

use super::{Rarity, Relic, relic};
use crate::content::Effect::*;
use crate::content::Stat::*;
use crate::content::Trigger::*;
use crate::content::{Gauge, Modifier, Perk, Sprite};

const RARITY: Rarity = Rarity::Greed;

pub const GLASS_HEART: Relic = relic!(
    "Glass Heart",
    "Far more damage",
    ["n n", r"\/ /", "V"],
    "{0} more damage.",
    Perk::boost(Damage, 1.0)
)
.cursed("Half your hull", "{0} less maximum hull.", &[Perk::boost(MaxHull, -0.5)]);

pub const SPLIT_PURSE: Relic = relic!(
    "Split Purse",
    "Far more credits",
    [")-(", "($/$)"],
    "Enemies drop {0} more credits.",
    Perk::boost(CreditDrops, 1.5)
)
.cursed("Hits cost credits", "Each hit costs you ${0}.", &[Perk::on(Hurt, Pay(-15.0))]);

pub const HAIR_TRIGGER: Relic = relic!(
    "Hair Trigger",
    "Fire much faster",
    ["=====", "  (|"],
    "Weapons fire {0} faster.",
    Perk::boost(FireRate, 0.75)
)
.cursed("Shorter reach", "They reach {0} less far.", &[Perk::boost(Reach, -0.4)]);

pub const LEAD_COAT: Relic = relic!(
    "Lead Coat",
    "Much tougher hull",
    [r"/[#]\", "|###|"],
    "You take {0} less damage, and have {1} more hull.",
    Perk::boost(Toughness, 0.25),
    Perk::boost(Hull, 50.0)
)
.cursed("You fly slower", "You fly {0} slower.", &[Perk::boost(Speed, -0.25)]);

pub const RED_THIRST: Relic = relic!(
    "Red Thirst",
    "Kills mend you",
    ["VwwV", ": :"],
    "Every {0:nth} kills mend {0} hull.",
    Perk::every(15, Kill, Mend(1.0))
)
.cursed("No repair kits", "Repair kits mend {0} less.", &[Perk::boost(RepairKits, -1.0)]);

pub const SHORT_FUSE: Relic = relic!(
    "Short Fuse",
    "More XP and luck",
    ["  ,*", "(@)"],
    "{0} more XP, and {1} more luck.",
    Perk::boost(Xp, 0.5),
    Perk::boost(Luck, 1.5)
)
.cursed("Enemies fly faster", "Enemies fly {0} faster.", &[Perk::boost(EnemySpeed, 0.25)]);

pub const SHARK_FIN: Relic = relic!(
    "Shark Fin",
    "Fly fast, fire fast",
    [r" |\ ", "~~~~"],
    "Weapons fire {0} faster at half speed, and up to {0:most} flat out.",
    Perk::Per(Gauge::Pace, Modifier::new(FireRate, 0.4))
)
.cursed("Slower at rest", "At rest they fire {0} slower.", &[Perk::boost(FireRate, -0.3)]);

pub const USURPER: Relic = relic!(
    "Usurper",
    "Newest weapon runs wild",
    ["vVv", "-|->"],
    "Your newest weapon gains {0} damage and fire rate.",
    Perk::boost(NewestWeapon, 2.0)
)
.cursed("Weaker first weapon", "Your first weapon does {0} less.", &[Perk::boost(FirstWeapon, -0.5)]);
