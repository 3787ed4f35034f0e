//! The relics that have changed since.

use crate::content::Effect::*;
use crate::content::Stat::*;
use crate::content::Trigger::*;
use crate::content::relics::{Relic, common, epic, legendary, rare};
use crate::content::{Gauge, Modifier, Perk, ShotId, seconds};

pub const BARNACLES: Relic = common::BARNACLES.formerly(
    "After each sector, {0} more maximum hull.",
    &[Perk::on(SectorCleared, Grow(Modifier::new(Hull, 3.0), 100))],
);
pub const HAZARD_PAY: Relic =
    common::HAZARD_PAY.formerly("After each sector, pays ${0}.", &[Perk::on(SectorCleared, Pay(10.0))]);
pub const FIELD_MANUAL: Relic =
    common::FIELD_MANUAL.formerly("Repair kits mend {0} more.", &[Perk::boost(RepairKits, 0.5)]);
pub const CURIO_SHELF: Relic = common::CURIO_SHELF.formerly(
    "{0} more damage for each relic that you hold.",
    &[Perk::Per(Gauge::Relics, Modifier::new(Damage, 0.02))],
);
pub const LOOSE_SPRING: Relic =
    common::LOOSE_SPRING.formerly("{0} of salvos skip their cooldown.", &[Perk::chance(Fired, 0.15, Waive)]);
pub const HOT_STREAK: Relic = common::HOT_STREAK.formerly(
    "For a second after a kill, weapons fire {0} faster.",
    &[Perk::on(Kill, Burst(Modifier::new(FireRate, 0.2), seconds(1.0)))],
);
pub const WAX_MOULD: Relic = common::WAX_MOULD
    .formerly("{0} of the keys that you spend come back.", &[Perk::chance(KeySpent, 0.3, Waive)]);
pub const LEAKY_TAP: Relic = common::LEAKY_TAP
    .formerly("Pays ${0:gives} every {0} of fighting.", &[Perk::on(Every(seconds(6.0)), Pay(1.0))]);
pub const AMBER: Relic =
    common::AMBER.formerly("Dropped credits last {0} longer.", &[Perk::boost(CreditTime, 1.0)]);
pub const SCARECROW: Relic = common::SCARECROW
    .formerly("{0} of arriving enemies turn and flee.", &[Perk::chance(EnemyArrives, 0.1, Scare)]);
pub const COLD_OPEN: Relic = common::COLD_OPEN.formerly(
    "In {0} of fights, the first wave dies in one hit.",
    &[Perk::chance(FightStarted, 0.33, Weaken(80))],
);
pub const TROPHY_RACK: Relic = rare::TROPHY_RACK.formerly(
    "Every {0:nth} one-hit kills add {0} maximum hull, up to {0:most}.",
    &[Perk::every(60, OneHitKill, Grow(Modifier::new(Hull, 1.0), 30))],
);
pub const RECYCLER: Relic =
    rare::RECYCLER.formerly("Every {0:nth} kills mend {0} hull.", &[Perk::every(60, Kill, Mend(1.0))]);
pub const INSURANCE: Relic =
    rare::INSURANCE.formerly("Whenever you are repaired, pays ${0}.", &[Perk::on(Repaired, Pay(2.0))]);
pub const TALLY_MARKS: Relic = rare::TALLY_MARKS.formerly(
    "Every {0:nth} kills add {0} damage, up to {0:most}.",
    &[Perk::every(200, Kill, Grow(Modifier::new(Damage, 0.01), 50))],
);
pub const WHETSTONE: Relic = rare::WHETSTONE.formerly(
    "Every {0:nth} one-hit kills add {0} damage, up to {0:most}.",
    &[Perk::every(40, OneHitKill, Grow(Modifier::new(Damage, 0.01), 50))],
);
pub const WAR_CHEST: Relic = rare::WAR_CHEST.formerly(
    "{0} more damage for each ${@credits-a-step} that you carry.",
    &[Perk::Per(Gauge::HundredsCarried, Modifier::new(Damage, 0.1))],
);
pub const RIVET_GUN: Relic =
    epic::RIVET_GUN.formerly("Hull plates give {0} more, those you have too.", &[Perk::boost(Plates, 0.5)]);
pub const BUCKLER: Relic = epic::BUCKLER.formerly("Blocks {0} of hits.", &[Perk::chance(Hit, 0.15, Waive)]);
pub const SERVICE_STRIPES: Relic = epic::SERVICE_STRIPES.formerly(
    "After each sector, {0} more damage for good.",
    &[Perk::on(SectorCleared, Grow(Modifier::new(Damage, 0.03), 100))],
);
pub const LOADED_DICE: Relic = epic::LOADED_DICE
    .formerly("{0} more luck, which makes rare and better relics likelier.", &[Perk::boost(Luck, 1.0)]);
pub const CROSSED_FINGERS: Relic = epic::CROSSED_FINGERS
    .formerly("{0} of greed relics come without their curse.", &[Perk::chance(CurseTaken, 0.34, Waive)]);
pub const CARBON_PAPER: Relic = legendary::CARBON_PAPER.formerly(
    "After each boss, {0} more weapon{0:s} will get a copy of a modifier.",
    &[Perk::on(BossSlain, CopyMods(1))],
);
pub const SCORCHED_EARTH: Relic = legendary::SCORCHED_EARTH.formerly(
    "Your ship leaves a burning wake of {0} damage.",
    &[Perk::on(Flying, Blast(ShotId::Ember, 62.0, 16.0))],
);
