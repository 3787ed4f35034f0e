//! The relics that rules 3 changed.

use std::fmt::Display;

use super::Tables;
use crate::content::Effect::*;
use crate::content::Stat::*;
use crate::content::Trigger::*;
use crate::content::relics::Wording::{self, Counted, Template};
use crate::content::{Gauge, Modifier, Perk, RelicId, ShotId, seconds};

/// Each relic is listed with its sentence and its one perk.
#[rustfmt::skip]
static RELICS: &[(RelicId, Wording, Perk)] = &[
    (RelicId::Barnacles, Template(t!("After each [sector], {0} more maximum [hull].")),
        Perk::on(SectorCleared, Grow(Modifier::new(Hull, 3.0), 100))),
    (RelicId::HazardPay, Template(t!("After each [sector], pays ${0}.")),
        Perk::on(SectorCleared, Pay(10.0))),
    (RelicId::FieldManual, Template(t!("Repair kits mend {0} more.")),
        Perk::boost(RepairKits, 0.5)),
    (RelicId::CurioShelf, Template(t!("{0} more damage for each [relic] that you hold.")),
        Perk::Per(Gauge::Relics, Modifier::new(Damage, 0.02))),
    (RelicId::LooseSpring, Template(t!("{0} of salvos skip their cooldown.")),
        Perk::chance(Fired, 0.15, Waive)),
    (RelicId::HotStreak, Template(t!("For a second after a kill, weapons fire {0} faster.")),
        Perk::on(Kill, Burst(Modifier::new(FireRate, 0.2), seconds(1.0)))),
    (RelicId::WaxMould, Template(t!("{0} of the keys that you spend come back.")),
        Perk::chance(KeySpent, 0.3, Waive)),
    (RelicId::LeakyTap, Template(t!("Pays ${0:gives} every {0} of fighting.")),
        Perk::on(Every(seconds(6.0)), Pay(1.0))),
    (RelicId::Amber, Template(t!("Dropped credits last {0} longer.")),
        Perk::boost(CreditTime, 1.0)),
    (RelicId::Scarecrow, Template(t!("{0} of arriving enemies turn and flee.")),
        Perk::chance(EnemyArrives, 0.1, Scare)),
    (RelicId::ColdOpen, Template(t!("In {0} of fights, the first wave dies in one hit.")),
        Perk::chance(FightStarted, 0.33, Weaken(80))),
    (RelicId::TrophyRack, Template(t!("Every {0:nth} one-hit kills add {0} maximum [hull], up to {0:most}.")),
        Perk::every(60, OneHitKill, Grow(Modifier::new(Hull, 1.0), 30))),
    (RelicId::Recycler, Template(t!("Every {0:nth} kills mend {0} [hull].")),
        Perk::every(60, Kill, Mend(1.0))),
    (RelicId::Insurance, Template(t!("Whenever you are repaired, pays ${0}.")),
        Perk::on(Repaired, Pay(2.0))),
    (RelicId::TallyMarks, Template(t!("Every {0:nth} kills add {0} damage, up to {0:most}.")),
        Perk::every(200, Kill, Grow(Modifier::new(Damage, 0.01), 50))),
    (RelicId::Whetstone, Template(t!("Every {0:nth} one-hit kills add {0} damage, up to {0:most}.")),
        Perk::every(40, OneHitKill, Grow(Modifier::new(Damage, 0.01), 50))),
    (RelicId::WarChest, Template(t!("{0} more damage for each ${@credits-a-step} that you carry.")),
        Perk::Per(Gauge::HundredsCarried, Modifier::new(Damage, 0.1))),
    (RelicId::RivetGun, Template(t!("[Hull] plates give {0} more, those you have too.")),
        Perk::boost(Plates, 0.5)),
    (RelicId::Buckler, Template(t!("Blocks {0} of hits.")),
        Perk::chance(Hit, 0.15, Waive)),
    (RelicId::ServiceStripes, Template(t!("After each [sector], {0} more damage for good.")),
        Perk::on(SectorCleared, Grow(Modifier::new(Damage, 0.03), 100))),
    (RelicId::LoadedDice, Template(t!("{0} more luck, which makes rare and better [relics] likelier.")),
        Perk::boost(Luck, 1.0)),
    (RelicId::CrossedFingers, Template(t!("{0} of greed [relics] come without their curse.")),
        Perk::chance(CurseTaken, 0.34, Waive)),
    (RelicId::CarbonPaper,
        Counted(|n, out| t!("After each boss, {n} more weapon will get a copy of a [modifier]." | "After each boss, {n} more weapons will get a copy of a [modifier].", n = n).fmt(out)),
        Perk::on(BossSlain, CopyMods(1))),
    (RelicId::ScorchedEarth, Template(t!("Your ship leaves a [burning] wake of {0} damage.")),
        Perk::on(Flying, Blast(ShotId::Ember, 62.0, 16.0))),
];

pub fn restore(rows: &mut Tables) {
    for (id, text, perk) in RELICS {
        rows[*id].text = *text;
        rows[*id].perks = std::slice::from_ref(perk);
    }
}
