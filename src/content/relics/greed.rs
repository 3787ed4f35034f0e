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
    t!("Glass Heart"),
    t!("Far more damage"),
    ["n n", r"\/ /", "V"],
    t!("{0} more damage."),
    Perk::boost(Damage, 1.0)
)
.cursed(t!("Half your [hull]"), t!("{0} less maximum [hull]."), &[Perk::boost(MaxHull, -0.5)]);

pub const SPLIT_PURSE: Relic = relic!(
    t!("Split Purse"),
    t!("Far more credits"),
    [")-(", "($/$)"],
    t!("Enemies drop {0} more credits."),
    Perk::boost(CreditDrops, 1.5)
)
.cursed(t!("Hits cost credits"), t!("Each hit costs you ${0}."), &[Perk::on(Hurt, Pay(-15.0))]);

pub const HAIR_TRIGGER: Relic = relic!(
    t!("Hair Trigger"),
    t!("Fire much faster"),
    ["=====", "  (|"],
    t!("Weapons fire {0} faster."),
    Perk::boost(FireRate, 0.75)
)
.cursed(t!("Shorter reach"), t!("They reach {0} less far."), &[Perk::boost(Reach, -0.4)]);

pub const LEAD_COAT: Relic = relic!(
    t!("Lead Coat"),
    t!("Much tougher [hull]"),
    [r"/[#]\", "|###|"],
    t!("You take {0} less damage, and have {1} more [hull]."),
    Perk::boost(Toughness, 0.25),
    Perk::boost(Hull, 50.0)
)
.cursed(t!("You fly slower"), t!("You fly {0} slower."), &[Perk::boost(Speed, -0.25)]);

pub const RED_THIRST: Relic = relic!(
    t!("Red Thirst"),
    t!("Kills mend you"),
    ["VwwV", ": :"],
    t!("Every {0:nth} kills mend {0} [hull]."),
    Perk::every(15, Kill, Mend(1.0))
)
.cursed(t!("No repair kits"), t!("Repair kits mend {0} less."), &[Perk::boost(RepairKits, -1.0)]);

pub const SHORT_FUSE: Relic = relic!(
    t!("Short Fuse"),
    t!("More [XP] and luck"),
    ["  ,*", "(@)"],
    t!("{0} more [XP], and {1} more luck."),
    Perk::boost(Xp, 0.5),
    Perk::boost(Luck, 1.5)
)
.cursed(t!("Enemies fly faster"), t!("Enemies fly {0} faster."), &[Perk::boost(EnemySpeed, 0.25)]);

pub const SHARK_FIN: Relic = relic!(
    t!("Shark Fin"),
    t!("Fly fast, fire fast"),
    [r" |\ ", "~~~~"],
    t!("Weapons fire {0} faster at half speed, and up to {0:most} flat out."),
    Perk::Per(Gauge::Pace, Modifier::new(FireRate, 0.4))
)
.cursed(t!("Slower at rest"), t!("At rest they fire {0} slower."), &[Perk::boost(FireRate, -0.3)]);

pub const USURPER: Relic = relic!(
    t!("Usurper"),
    t!("Newest weapon runs wild"),
    ["vVv", "-|->"],
    t!("Your newest weapon gains {0} damage and fire rate."),
    Perk::boost(NewestWeapon, 2.0)
)
.cursed(t!("Weaker first weapon"), t!("Your first weapon does {0} less."), &[Perk::boost(FirstWeapon, -0.5)]);
