//! The one language of passives, innate abilities and buildings: stat modifiers and triggers.

use std::fmt::{self, Display};

use nanoserde::{DeBin, SerBin};

use super::{EnemyId, TICKS_PER_SECOND, Tags, fill};

pub struct StatRow {
    pub label: &'static str,
    /// Whether its amounts are plain numbers rather than shares of a base value.
    pub is_count: bool,
}

const fn count(label: &'static str) -> StatRow {
    StatRow { label, is_count: true }
}

const fn share(label: &'static str) -> StatRow {
    StatRow { label, is_count: false }
}

table!(Stat => StatRow {
    Hull "hull" => count("Hull"),
    Speed "speed" => share("Speed"),
    Acceleration "acceleration" => share("Acceleration"),
    PickupRadius "pickup-radius" => share("Pickup radius"),
    PickupValue "pickup-value" => share("Pickup value"),
    Xp "xp" => share("XP"),
    Credits "credits" => share("Credits"),
    Armor "armor" => count("Armor"),
    Toughness "toughness" => share("Damage resisted"),
    Dodge "dodge" => share("Dodge chance"),
    WeaponSlots "weapon-slots" => count("Weapon slots"),
    PassiveSlots "passive-slots" => count("Passive slots"),
    ItemLevels "item-levels" => count("Item levels"),
    WeaponMods "weapon-mods" => count("Modifier at level 4"),
    Rerolls "rerolls" => count("Rerolls"),
    Banishes "banishes" => count("Banishes"),
    Fetchers "fetchers" => count("Fetching drones"),
    Gunners "gunners" => count("Gun companions"),
    Damage "damage" => share("Damage"),
    FireRate "fire-rate" => share("Fire rate"),
    Size "size" => share("Shot size"),
    Reach "reach" => share("Reach"),
    ShotSpeed "shot-speed" => share("Shot speed"),
    BlastSize "blast-size" => share("Blast size"),
    Crit "crit" => share("Critical chance"),
    Bounces "bounces" => count("Bounces"),
    Pierce "pierce" => count("Pierce"),
    Homing "homing" => share("Homing"),
    Shrapnel "shrapnel" => count("Shards from a kill"),
    Leech "leech" => share("Chance to mend on a kill"),
    Shots "shots" => count("Shots"),
    Twin "twin" => count("Second shot, both at half damage"),
    FullHeatDamage "full-heat-damage" => share("Damage at full heat"),
    FullHeatTime "full-heat-time" => share("Time at full heat"),
    StatusTime "status-time" => share("Status time"),
    ReactionDamage "reaction-damage" => share("Reaction damage"),
});

/// Modifiers of one stat add up.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct Modifier {
    pub stat: Stat,
    pub amount: f32,
    /// The weapons that it covers; with no tags, everything.
    pub only: Tags,
}

impl Modifier {
    pub const fn new(stat: Stat, amount: f32) -> Modifier {
        Modifier { stat, amount, only: Tags::NONE }
    }

    fn scaled(self, factor: f32) -> Modifier {
        Modifier { amount: self.amount * factor, ..self }
    }
}

impl Display for Modifier {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.stat.is_count {
            true => write!(out, "{}", self.amount.abs().round() as i32),
            false => write!(out, "{}%", (self.amount * 100.0).round() as i32),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Trigger {
    /// Each time that this many ticks have passed.
    Every(u16),
    /// Each time that the ship has held still for this many ticks in all.
    Still(u16),
    /// With this chance, for each enemy slain.
    Kill(f32),
    XpCollected,
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Effect {
    /// A modifier that lasts this many ticks.
    Burst(Modifier, u16),
    /// One more shield, unless the ship has this many.
    Shield(u8),
    /// The slain enemy rises as an ally for this many ticks.
    Raise(u16),
    Send(EnemyId),
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Perk {
    Boost(Modifier),
    On(Trigger, Effect),
}

impl Perk {
    pub const fn boost(stat: Stat, amount: f32) -> Perk {
        Perk::Boost(Modifier::new(stat, amount))
    }

    pub const fn boost_for(only: Tags, stat: Stat, amount: f32) -> Perk {
        Perk::Boost(Modifier { stat, amount, only })
    }

    /// The perk held `times` over: that much stronger, or that much more frequent.
    pub fn stacked(self, times: u8) -> Perk {
        match self {
            Perk::Boost(modifier) => Perk::Boost(modifier.scaled(times.into())),
            Perk::On(trigger, Effect::Burst(modifier, ticks)) => {
                Perk::On(trigger, Effect::Burst(modifier.scaled(times.into()), ticks))
            }
            Perk::On(Trigger::Every(ticks), effect) => {
                Perk::On(Trigger::Every(ticks / u16::from(times.max(1))), effect)
            }
            Perk::On(..) => self,
        }
    }

    /// The template with `{0}`, `{1}` and so on replaced by the figures of those perks.
    pub fn describe(template: &str, perks: &[Perk], times: u8) -> impl Display {
        fill(template, move |key, out| {
            let perk = key.parse().ok().and_then(|index: usize| perks.get(index)).ok_or(fmt::Error)?;
            perk.stacked(times).fmt(out)
        })
    }
}

/// The figure that matters most about the perk.
impl Display for Perk {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Perk::Boost(modifier) | Perk::On(_, Effect::Burst(modifier, _)) => modifier.fmt(out),
            Perk::On(Trigger::Every(ticks) | Trigger::Still(ticks), _) => {
                write!(out, "{} s", u32::from(ticks) / TICKS_PER_SECOND)
            }
            Perk::On(Trigger::Kill(chance), _) => write!(out, "{}%", (chance * 100.0).round() as i32),
            Perk::On(Trigger::XpCollected, _) => Ok(()),
        }
    }
}
