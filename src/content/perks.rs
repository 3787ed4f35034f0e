//! Perks: the stat modifiers and triggers that passives, innate abilities, buildings, relics and sector
//! rules are all made of.

use std::fmt::{self, Display};

use nanoserde::{DeBin, SerBin};

use super::{Condition, Effect, Gauge, Tags, Trigger, fill, percent, whole_seconds};
use crate::base::Text;

pub struct StatRow {
    pub label: Text,
    /// If this is set, the stat's amounts are plain numbers rather than shares of a base value.
    pub is_count: bool,
}

const fn count(label: Text) -> StatRow {
    StatRow { label, is_count: true }
}

const fn share(label: Text) -> StatRow {
    StatRow { label, is_count: false }
}

table!(Stat => StatRow {
    Hull "hull" => count(t!("Hull")),
    Speed "speed" => share(t!("Ship speed")),
    Acceleration "acceleration" => share(t!("Acceleration")),
    PickupRadius "pickup-radius" => share(t!("Pickup radius")),
    PickupValue "pickup-value" => share(t!("Pickup value")),
    Xp "xp" => share(t!("XP")),
    Credits "credits" => share(t!("Credits")),
    Armor "armor" => count(t!("Armor")),
    Toughness "toughness" => share(t!("Damage resisted")),
    Dodge "dodge" => share(t!("Dodge chance")),
    WeaponSlots "weapon-slots" => count(t!("Weapon slots")),
    PassiveSlots "passive-slots" => count(t!("[Passive] slots")),
    ItemLevels "item-levels" => count(t!("[Most stars]")),
    WeaponMods "weapon-mods" => count(t!("Weapon modifiers")),
    Rerolls "rerolls" => count(t!("Rerolls")),
    Banishes "banishes" => count(t!("Banishes")),
    Fetchers "fetchers" => count(t!("Fetching drones")),
    Gunners "gunners" => count(t!("Gun companions")),
    Damage "damage" => share(t!("Damage")),
    FireRate "fire-rate" => share(t!("Fire rate")),
    Size "size" => share(t!("Shot size")),
    Reach "reach" => share(t!(in "stat", "Reach")),
    ShotSpeed "shot-speed" => share(t!("Shot speed")),
    BlastSize "blast-size" => share(t!("Blast size")),
    Crit "crit" => share(t!("[Critical] chance")),
    Bounces "bounces" => count(t!(in "stat", "Bounces")),
    Pierce "pierce" => count(t!(in "stat", "Pierce")),
    Homing "homing" => share(t!(in "stat", "Homing")),
    Shrapnel "shrapnel" => count(t!("Shards from a kill")),
    Leech "leech" => share(t!("Chance to mend on a kill")),
    Shots "shots" => count(t!(in "stat", "Shots")),
    // Each salvo is followed by a second, and both do half the damage.
    Twin "twin" => count(t!("Second shot")),
    // A beam heats up as it fires. These two stats apply once it is fully hot.
    FullHeatDamage "full-heat-damage" => share(t!("Damage at full heat")),
    FullHeatTime "full-heat-time" => share(t!("Time at full heat")),
    StatusTime "status-time" => share(t!("[Status] time")),
    ReactionDamage "reaction-damage" => share(t!("[Reaction] damage")),
    MaxHull "max-hull" => share(t!("Maximum [hull]")),
    RepairKits "repair-kits" => share(t!("Repair kits")),
    Plates "plates" => share(t!("[Hull] plates")),
    Drones "drones" => count(t!("Drones")),
    Rollers "rollers" => count(t!("Rolling companions")),
    Frailty "frailty" => share(t!("Damage to [elites] and bosses")),
    // A hit that leaves an enemy below this share of its hull kills it.
    Execute "execute" => share(t!("[Hull] at which lightning finishes an enemy")),
    // Above zero, flying into an enemy costs no hull. The amount multiplies the damage that it does.
    Ram "ram" => count(t!("Harmless ramming")),
    LoneEvolutions "lone-evolutions" => count(t!("[Evolutions] without a partner")),
    // While the ship holds still, the enemies' speed is divided by one plus this.
    Calm "calm" => share(t!("Enemies slowed while still")),
    // Luck makes rarer relics likelier.
    Luck "luck" => share(t!("Luck")),
    CreditDrops "credit-drops" => share(t!("Credits dropped")),
    CreditTime "credit-time" => share(t!("Time before credits fade")),
    RewardRerolls "reward-rerolls" => count(t!("[Rerolls] of each reward")),
    Discount "discount" => share(t!("Discount")),
    ShopSize "shop-size" => count(t!("[Relics] in a shop")),
    Restocks "restocks" => count(t!("Restocks of each shop")),
    FreeWares "free-wares" => count(t!("Free wares in each shop")),
    EnemySpeed "enemy-speed" => share(t!("Enemy speed")),
    EnemySize "enemy-size" => share(t!("Enemy size")),
    EnemyHull "enemy-hull" => share(t!("Enemy [hull]")),
    // Above zero, the player sees only what is near the ship.
    Darkness "darkness" => count(t!("Darkness")),
    OwnWeapon "own-weapon" => share(t!("Damage of the ship's own weapon")),
    Digging "digging" => share(t!("Damage to a boss's body")),
    // Each of these three is the damage of something that is tied to the ship. Without it, the ship has no such thing.
    Lasso "lasso" => count(t!("Lasso")),
    WreckingBall "wrecking-ball" => count(t!("Wrecking ball")),
    LiveWire "live-wire" => count(t!("Live wire")),
    Mirror "mirror" => share(t!("Damage of the ship's mirror image")),
    NewestWeapon "newest-weapon" => share(t!("Damage and fire rate of the newest weapon")),
    // This multiplies the weapon's whole damage, whereas `OwnWeapon` is added to the ship's `affinity`.
    FirstWeapon "first-weapon" => share(t!("Damage of the first weapon")),
});

/// A change to one stat. Modifiers of the same stat add up.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct Modifier {
    pub stat: Stat,
    pub amount: f32,
    /// The modifier covers only weapons with one of these tags. With no tags, it covers everything.
    pub only: Tags,
}

impl Modifier {
    pub const fn new(stat: Stat, amount: f32) -> Modifier {
        Modifier { stat, amount, only: Tags::NONE }
    }

    pub fn scaled(self, factor: f32) -> Modifier {
        Modifier { amount: self.amount * factor, ..self }
    }
}

impl Display for Modifier {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.stat.is_count {
            true => write!(out, "{}", self.amount.abs().round() as i32),
            false => percent(self.amount.abs()).fmt(out),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Perk {
    Boost(Modifier),
    /// The modifier is multiplied by a figure of the battle, such as the combo, which the `Gauge` names.
    Per(Gauge, Modifier),
    On(Trigger, Condition, Effect),
}

impl Perk {
    pub const fn boost(stat: Stat, amount: f32) -> Perk {
        Perk::Boost(Modifier::new(stat, amount))
    }

    pub const fn boost_for(only: Tags, stat: Stat, amount: f32) -> Perk {
        Perk::Boost(Modifier { stat, amount, only })
    }

    pub const fn on(trigger: Trigger, effect: Effect) -> Perk {
        Perk::On(trigger, Condition::Always, effect)
    }

    pub const fn chance(trigger: Trigger, odds: f32, effect: Effect) -> Perk {
        Perk::On(trigger, Condition::Chance(odds), effect)
    }

    pub const fn every(nth: u16, trigger: Trigger, effect: Effect) -> Perk {
        Perk::On(trigger, Condition::Nth(nth), effect)
    }

    pub fn modifier(self) -> Option<Modifier> {
        match self {
            Perk::Boost(modifier)
            | Perk::Per(_, modifier)
            | Perk::On(_, _, Effect::Burst(modifier, _) | Effect::Grow(modifier, _)) => Some(modifier),
            Perk::On(..) => None,
        }
    }

    /// Returns the perk that `times` copies of this one add up to. A perk that depends on chance or on a timer
    /// fires more often, and most others get stronger.
    pub fn stacked(self, times: u8) -> Perk {
        let sooner = |wait: u16| wait / u16::from(times.max(1));
        match self {
            Perk::Boost(modifier) => Perk::Boost(modifier.scaled(times.into())),
            Perk::Per(gauge, modifier) => Perk::Per(gauge, modifier.scaled(times.into())),
            Perk::On(Trigger::Gained, ..) => self,
            Perk::On(trigger, Condition::Chance(odds), effect) => {
                Perk::chance(trigger, (odds * f32::from(times)).min(1.0), effect)
            }
            Perk::On(trigger, Condition::Rested(ticks), effect) => {
                Perk::On(trigger, Condition::Rested(sooner(ticks)), effect)
            }
            Perk::On(Trigger::Every(ticks), condition, effect) => {
                Perk::On(Trigger::Every(sooner(ticks)), condition, effect)
            }
            Perk::On(trigger, condition, effect) => Perk::On(trigger, condition, effect.stacked(times)),
        }
    }

    /// Returns how many things the perk adds, such as drones or pickups.
    pub(super) fn count(self) -> u32 {
        use Effect::{CopyMods, DropSupplies, SupplyAsteroids};
        match self {
            Perk::On(_, _, DropSupplies(count) | SupplyAsteroids(count) | CopyMods(count)) => count.into(),
            _ => self.modifier().map_or(0, |modifier| modifier.amount.round() as u32),
        }
    }

    /// Fills the figures of the perks into a template. The number in a key is the index of a perk.
    ///
    /// | Key | Gives |
    /// |---|---|
    /// | `{0}` | The perk's main figure |
    /// | `{0:nth}` | How many times its trigger must come |
    /// | `{0:lasts}`, `{0:gives}` | The length and the amount of its effect |
    /// | `{0:most}` | The limit of its growth |
    /// | `{0:count}` | The number of its darts |
    /// | `{0:each}` | Each shot's share of the damage, for a perk that adds shots |
    /// | `{0:times}` | "once" or "twice", for a figure that starts at one |
    pub fn describe(template: Text, perks: &[Perk], times: u8) -> impl Display {
        fill(template, move |key, out| {
            let (index, part) = key.split_once(':').unwrap_or((key, ""));
            let perk = index.parse().ok().and_then(|index: usize| perks.get(index)).ok_or(fmt::Error)?;
            match (part, perk.stacked(times)) {
                ("", perk) => perk.fmt(out),
                ("times", _) => match times {
                    ..=1 => t!(in "how many times", "once").fmt(out),
                    2 => t!(in "how many times", "twice").fmt(out),
                    _ => t!(in "how many times", "three times").fmt(out),
                },
                ("nth", Perk::On(_, Condition::Nth(nth), _)) => nth.fmt(out),
                ("lasts", Perk::On(_, _, Effect::Burst(_, ticks))) => whole_seconds(ticks).fmt(out),
                ("each", Perk::Boost(more)) => percent(1.0 / (1.0 + more.amount)).fmt(out),
                ("gives", Perk::On(_, _, effect)) => effect.fmt(out),
                ("most", Perk::On(_, _, Effect::Grow(step, most))) => step.scaled(most.into()).fmt(out),
                ("most", Perk::Per(gauge, step)) => step.scaled(gauge.most().into()).fmt(out),
                ("count", Perk::On(_, _, Effect::Darts(count, _))) => count.fmt(out),
                _ => Err(fmt::Error),
            }
        })
    }
}

/// A perk is shown as the figure that stacking changes.
impl Display for Perk {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Perk::Boost(modifier) | Perk::Per(_, modifier) => modifier.fmt(out),
            Perk::On(_, Condition::Chance(odds), _) => percent(odds).fmt(out),
            Perk::On(_, Condition::Rested(ticks), _)
            | Perk::On(Trigger::Every(ticks) | Trigger::Still(ticks), ..) => whole_seconds(ticks).fmt(out),
            Perk::On(_, _, effect) => effect.fmt(out),
        }
    }
}
