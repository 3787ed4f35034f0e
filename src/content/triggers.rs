//! What a perk can wait for, on what condition, and what it then does.

use std::fmt::{self, Display};

use nanoserde::{DeBin, SerBin};

use super::{EnemyId, Modifier, PickupId, Reward, ShotId, whole_seconds};

/// A figure of the battle by which a `Perk::Per` multiplies its modifier. A gauge that is only true or false reads one
/// or zero.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Gauge {
    FullHull,
    /// The hull is at or below `LOW_HULL_SHARE`.
    HalfHull,
    /// The ship is in the top `HIGH_GROUND_SHARE` of the arena.
    UpperHalf,
    Relics,
    /// The credits carried, in steps of `CREDITS_A_STEP`.
    HundredsCarried,
    /// The kills in this sector, in steps of `KILLS_A_STEP`.
    SectorKills,
    ZonesCleared,
    Keys,
    /// The credits carried, in steps of `CREDITS_A_SMALL_STEP`.
    TensCarried,
    /// The combo, in steps of `COMBO_A_STEP`.
    Combo,
    /// The ship's recent speed, where half of its full speed reads one and full speed reads two.
    Pace,
    /// How many spades the player has taken for poker hands.
    Spades,
}

impl Gauge {
    /// Returns the gauge's highest reading.
    pub fn most(self) -> u16 {
        match self {
            Gauge::Keys => 3,
            Gauge::Pace => 4,
            Gauge::Combo => 10,
            Gauge::TensCarried => 25,
            Gauge::SectorKills => 100,
            _ => u16::MAX,
        }
    }
}

/// The moments at which a perk can fire.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Trigger {
    /// It fires each time that this many ticks have passed.
    Every(u16),
    /// It fires each time that the ship has held still for this many ticks in all.
    Still(u16),
    /// It fires several times a second while the ship flies.
    Flying,
    /// It fires when the ship reverses sharply at speed.
    Swerve,
    Fired,
    EnemyArrives,
    /// It fires when an enemy is killed. For this and the next two, `FlockRules::to_a_kill` members of a flock count as
    /// one kill.
    Kill,
    CloseKill,
    OneHitKill,
    FlockKill,
    /// It fires when an enemy that belongs to no flock is killed.
    LargeKill,
    PartDestroyed,
    NearMiss,
    ComboStep,
    ComboBroken,
    /// It fires before a hit is taken, so a perk can waive the hit.
    Hit,
    /// It fires after a hit has cost hull.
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
    /// It fires when a greed relic is taken, so a perk can waive the relic's curse.
    CurseTaken,
    /// It fires when the relic that has this perk is taken, and with each further tier.
    Gained,
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Condition {
    Always,
    Chance(f32),
    /// The perk works once in this many times.
    Nth(u16),
    /// The perk works at most once in this many ticks.
    Rested(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Effect {
    /// The modifier holds for this many ticks.
    Burst(Modifier, u16),
    /// The modifier is added for good, up to this many times.
    Grow(Modifier, u16),
    /// What the trigger would cost is waived: a cooldown, a hit, a price, a key, a curse or the combo. After a reward,
    /// the cards that were not chosen are kept.
    Waive,
    /// The pickup that set off the trigger comes twice.
    Repeat,
    /// The ship gains a shield, unless it has this many.
    Shield(u8),
    /// The ship regains this much hull.
    Mend(f32),
    /// A ship with no hull left gets this share back, one point at least, and this many ticks of safety.
    Rescue(f32, u16),
    /// The player gains this many credits, or loses them if the number is negative.
    Pay(f32),
    DropCredits(u8),
    DropSupplies(u8),
    DropRelic,
    SupplyAsteroids(u8),
    /// This many weapons each get a weapon modifier, if possible a copy of one that is already held.
    CopyMods(u8),
    /// The slowest weapon is ready to fire.
    Recharge,
    /// A blast of this kind, radius and damage goes off at the slain enemy, or else at the ship.
    Blast(ShotId, f32, f32),
    /// The enemies within this radius are shoved away, and frozen for this many ticks.
    Chill(f32, u16),
    /// The hostile shots within this radius are thrown back, each for this much damage.
    Reflect(f32, f32),
    /// A strike of this radius and damage is marked on the slain enemy, or else on the ship.
    Strike(f32, f32),
    /// The slain enemy rises as an ally for this many ticks.
    Raise(u16),
    /// An enemy of this kind flies across the upper arena.
    Send(EnemyId),
    /// The enemy that is arriving will flee.
    Scare,
    /// The next this many enemies die in one hit.
    Weaken(u16),
    /// The ship collects this many of the pickup at once.
    Give(PickupId, u8),
    Offer(Reward),
    /// The ship throws this many homing darts of this damage.
    Darts(u8, f32),
    /// The ship throws a dart of this damage for each relic that it holds.
    Curios(f32),
    /// Lightning leaps from the ship, and strikes this many enemies for this damage.
    Lightning(u8, f32),
    /// The ship sends out the same ring as when its combo reaches one of `ComboRules::steps`.
    Ring,
    /// Pickups fly to the ship, as they do for a magnet.
    DrawIn,
    /// Each of the ship's weapons but a beam fires a salvo from the slain enemy's place.
    Salvo,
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

/// An effect is shown as the figure that stacking changes.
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
            Effect::Chill(_, ticks) => whole_seconds(ticks).fmt(out),
            _ => Err(fmt::Error),
        }
    }
}
