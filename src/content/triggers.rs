//! What a perk can wait for, on what condition, and what it then does.

use std::fmt::{self, Display};

use nanoserde::{DeBin, SerBin};

use super::{EnemyId, Modifier, PickupId, Reward, ShotId, TICKS_PER_SECOND};

/// Something that rises and falls during a run. What is only true or false reads one or zero.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Gauge {
    FullHull,
    HalfHull,
    UpperHalf,
    Relics,
    HundredsCarried,
    /// In tens.
    SectorKills,
    ZonesCleared,
    Keys,
    TensCarried,
    /// In hundreds.
    Combo,
}

impl Gauge {
    /// It never reads more.
    pub fn most(self) -> u16 {
        match self {
            Gauge::Keys => 3,
            Gauge::Combo => 10,
            Gauge::TensCarried => 25,
            Gauge::SectorKills => 100,
            _ => u16::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Trigger {
    /// Each time that this many ticks have passed.
    Every(u16),
    /// Each time that the ship has held still for this many ticks in all.
    Still(u16),
    /// Several times a second, while the ship flies.
    Flying,
    /// A sharp reversal at speed.
    Swerve,
    Fired,
    EnemyArrives,
    /// Of a flock's kills, only one in several counts for this, a close kill or a one-hit kill.
    Kill,
    CloseKill,
    OneHitKill,
    FlockKill,
    LargeKill,
    PartDestroyed,
    NearMiss,
    ComboStep,
    ComboBroken,
    /// Before the hit is taken, and after.
    Hit,
    Hurt,
    HullGone,
    Repaired,
    PickupDropped,
    XpCollected,
    CreditCollected,
    FightStarted,
    SectorCleared,
    BossSlain,
    ShopEntered,
    Purchase,
    KeySpent,
    RewardTaken,
    CurseTaken,
    /// The relic that has this perk is taken, or a tier of it.
    Gained,
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Condition {
    Always,
    Chance(f32),
    /// Once in this many times.
    Nth(u16),
    /// At most once in this many ticks.
    Rested(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Effect {
    /// A modifier that lasts this many ticks.
    Burst(Modifier, u16),
    /// A modifier for good, up to this many times.
    Grow(Modifier, u16),
    /// What set off the trigger costs nothing: the cooldown, hit, price, key, curse, combo, or the other rewards.
    Waive,
    /// The pickup that set off the trigger comes twice.
    Repeat,
    /// One more shield, unless the ship has this many.
    Shield(u8),
    Mend(f32),
    /// A ship with no hull left gets this share back, one point at least, and this many ticks of safety.
    Rescue(f32, u16),
    /// Credits gained, or lost.
    Pay(f32),
    DropCredits(u8),
    DropSupplies(u8),
    DropRelic,
    SupplyAsteroids(u8),
    CopyMods(u8),
    /// The slowest weapon is ready to fire.
    Recharge,
    /// A blast of this kind, radius and damage where the ship is.
    Blast(ShotId, f32, f32),
    /// Shoves the enemies within this radius, and freezes them for this many ticks.
    Chill(f32, u16),
    /// Throws back the hostile shots within this radius, each for this much damage.
    Reflect(f32, f32),
    /// A strike of this radius and damage is marked on the slain enemy, or else on the ship.
    Strike(f32, f32),
    /// The slain enemy rises as an ally for this many ticks.
    Raise(u16),
    Send(EnemyId),
    /// The enemy that is arriving will flee.
    Scare,
    /// The next this many enemies die in one hit.
    Weaken(u16),
    /// So many of these, straight into the ship.
    Give(PickupId, u8),
    Offer(Reward),
    /// So many homing darts of this damage; and one for each relic held.
    Darts(u8, f32),
    Curios(f32),
    /// From the ship, with so many links and this damage.
    Lightning(u8, f32),
    /// As a combo's step sends.
    Ring,
    /// As a magnet does.
    DrawIn,
}

impl Effect {
    pub fn does_damage(self) -> bool {
        use Effect::{Blast, Curios, Darts, Lightning, Reflect};
        matches!(self, Blast(..) | Reflect(..) | Darts(..) | Curios(_) | Lightning(..))
    }

    pub(super) fn stacked(self, times: u8) -> Effect {
        let factor = f32::from(times);
        match self {
            Effect::Burst(modifier, ticks) => Effect::Burst(modifier.scaled(factor), ticks),
            Effect::Grow(modifier, most) => Effect::Grow(modifier.scaled(factor), most),
            Effect::Mend(hull) => Effect::Mend(hull * factor),
            Effect::Pay(credits) => Effect::Pay(credits * factor),
            Effect::DropSupplies(count) => Effect::DropSupplies(count * times),
            Effect::SupplyAsteroids(count) => Effect::SupplyAsteroids(count * times),
            Effect::CopyMods(count) => Effect::CopyMods(count * times),
            Effect::Blast(kind, radius, damage) => Effect::Blast(kind, radius, damage * factor),
            Effect::Chill(radius, ticks) => Effect::Chill(radius, ticks * u16::from(times)),
            Effect::Reflect(radius, damage) => Effect::Reflect(radius, damage * factor),
            Effect::Darts(count, damage) => Effect::Darts(count, damage * factor),
            Effect::Lightning(links, damage) => Effect::Lightning(links, damage * factor),
            fixed => fixed,
        }
    }
}

/// The figure that stacking changes.
impl Display for Effect {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Effect::Burst(modifier, _) | Effect::Grow(modifier, _) => modifier.fmt(out),
            Effect::Mend(amount)
            | Effect::Pay(amount)
            | Effect::Blast(.., amount)
            | Effect::Darts(_, amount)
            | Effect::Curios(amount)
            | Effect::Lightning(_, amount)
            | Effect::Reflect(_, amount) => (amount.abs().round() as u32).fmt(out),
            Effect::DropCredits(count)
            | Effect::DropSupplies(count)
            | Effect::SupplyAsteroids(count)
            | Effect::CopyMods(count) => count.fmt(out),
            Effect::Chill(_, ticks) => write!(out, "{} s", u32::from(ticks) / TICKS_PER_SECOND),
            _ => Err(fmt::Error),
        }
    }
}
