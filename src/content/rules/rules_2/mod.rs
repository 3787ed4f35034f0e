//! Rules 2, of release 0.2.0: how they differ from rules 3.

pub mod bosses;
mod relics;
mod weapons;

use super::releases::was;
use super::{Quirk, Release, Rules, Tables, XpCurve, ramp, rules_3};
use crate::content::buildings::{Tier, tier_with_perks};
use crate::content::*;

const QUIRKS: &[Quirk] = &[
    Quirk::NoFlocks,
    Quirk::OneShip,
    Quirk::SpriteBosses,
    Quirk::StreamFromTheTop,
    Quirk::UnannouncedAtTheTop,
    Quirk::TargetingWithoutTheGrid,
    Quirk::StuckBetweenRocks,
    Quirk::DriftingShards,
    Quirk::NoAffinity,
    Quirk::ComboStepsEnd,
    Quirk::NoForgedLevelReturned,
    Quirk::NoOpeningRelics,
    Quirk::MopUpEachWave,
    Quirk::PlateAtTheBossGate,
    Quirk::UnlimitedAltars,
    Quirk::LooseAltarPickups,
    Quirk::CrucibleTakesTheCommonest,
    Quirk::UselessFreeWares,
    Quirk::NoRestockOnPurchase,
    Quirk::UncappedBank,
];

/// The side of a cell of the enemies' grid. It must stay exactly this, since it decides the order in which enemies are
/// found.
const GRID_CELL: f32 = 31.574_09;
/// No battle lasts this many ticks.
const NEVER: u32 = u32::MAX;

pub const RULES: Rules = {
    let mut rules = rules_3::RULES;
    rules.id = 2;
    rules.release = Some(Release::Rules2);
    rules.quirks.add(QUIRKS);
    was!(rules.roster => forms: &[], fusions: &[], ranks: &[], trials: &[]);
    // Release 0.3.0 added its flocks and its relics to the ends of these lists.
    rules.roster.enemies = rules.roster.enemies.split_at(29).0;
    rules.roster.relics = rules.roster.relics.split_at(72).0;
    was!(rules.limits => enemies: 520, flock_enemies: 0, flocks: 0, arrivals: 48);
    was!(rules.limits => grid_cell: GRID_CELL, coarse_cell: GRID_CELL);
    was!(rules.ship => most_stopped_by_armor: 1.0);
    was!(rules.xp =>
        campaign: XpCurve { first: 4.0, step: 21.0, bend: 1.7 },
        bend_per_minute: 0.4,
        crest_share: 0.0,
        expedition: XpCurve { first: 5.0, step: 8.0, bend: 27.0 },
    );
    was!(rules.combo => steps: &[(10, 0.25), (25, 0.5), (100, 1.0)], kept_by_a_shield: 1.0);
    was!(rules.combo => ring_radius: 0.0, ring_speed: 0.0, ring_rest_ticks: NEVER);
    was!(rules.combo => near_miss_radius: 0.0, near_miss: 0);
    was!(rules.cards => lean_odds: 0.6, own_lean: 1.0, forged: FORGED_PERKS, forged_odds: 0.6);
    was!(rules.rewards => most_money_relics: u8::MAX as usize);
    was!(rules.companions => speed: 330.0, roll_damage: 3.0);
    was!(rules.combat => bounce_sight: 300.0, chain_tether: f32::INFINITY);
    was!(rules.enemies => hatch_ticks: 0, hatch_clearance: 0.0, lead_odds: 0.0, lead_seconds: 0.0);
    was!(rules.steering => stalking_gap: f32::MAX);
    was!(rules.bosses => lull_ticks: 0, escort_hull: 1.0);
    was!(rules.director => elite_seconds: 110.0, repair_seconds: 80.0);
    was!(rules.surges => opening_budget: 6.0, budget_per_minute: 6.0);
    was!(rules.pickups => crowded: 110);
    was!(rules.campaign => first_damage: 0.42, damage_growth_seconds: 380.0, finale_swell: 4.0);
    was!(rules.campaign => overtime: None);
    was!(rules.campaign.lingering => patience_ticks: NEVER);
    // Under these rules a rank was called threat. It raised the enemies' hull and damage and the rewards, and changed
    // no other rule.
    was!(rules.campaign => rank_hull: 0.25, rank_damage: 0.1, rank_doublings: &[], rank_rewards: THREAT_PERKS);
    was!(rules.expedition => hull_doublings: [0.0, 3.7, 6.55, 8.95, 12.3], damage: ramp(0.45, 3.8));
    was!(rules.expedition => unrepeated: &[], inheritance: 0.1);
    was!(rules.expedition.altars => drift: f32::INFINITY);
    was!(rules.fights => first_crowd: 0.35, swell: ramp(1.6, 4.5), flood_surges: 26.0, boss_hull: 0.2);
    was!(rules.fights => straggler_ticks: seconds(12.0) as u32, elite_ticks: seconds(60.0) as u32);
    was!(rules.fights => ring_wander: 0.0, most_dry_ticks: NEVER);
    rules
};

const FORGED_PERKS: &[Perk] = &[Perk::boost(Stat::Damage, 0.25), Perk::boost(Stat::Size, 0.1)];
const THREAT_PERKS: &[Perk] = &[Perk::boost(Stat::Xp, 0.1), Perk::boost(Stat::Credits, 0.5)];

pub fn rows() -> Tables {
    let mut rows = rules_3::rows();
    restore_ships(&mut rows);
    restore_levels(&mut rows);
    restore_sectors(&mut rows);
    restore_buildings(&mut rows);
    weapons::restore(&mut rows);
    relics::restore(&mut rows);
    bosses::restore(&mut rows);
    rows
}

fn restore_ships(rows: &mut Tables) {
    use ShipId::*;
    was!(rows[King] => hull: 110.0);
    was!(rows[Jack] => hull: 70.0);
    was!(rows[Ten] => hull: 90.0);
    was!(rows[Joker] => hull: 130.0, speed: 310.0);
    was!(rows[Spade] => hull: 80.0);
    was!(rows[Heart] => hull: 130.0);
    was!(rows[Diamond] => hull: 70.0);
    was!(rows[Club] => hull: 140.0, speed: 310.0);
    was!(rows[Pair] => hull: 80.0, speed: 340.0);
    was!(rows[KingOfClubs] => hull: 120.0);
}

fn restore_levels(rows: &mut Tables) {
    use LevelId::*;
    was!(rows[FirstContact] => doubling_seconds: 64.0, last_minute_doublings: 0.2, boss_seconds: 45);
    was!(rows[RisingStorm] => doubling_seconds: 66.0, last_minute_doublings: 1.1, supplies: 1.0);
    was!(rows[OverwhelmingForce] => doubling_seconds: 78.0, last_minute_doublings: 1.5);
    was!(rows[EndlessSwarm] => doubling_seconds: 72.0, last_minute_doublings: 1.0);
    was!(rows[Inferno] => doubling_seconds: 73.0, last_minute_doublings: 1.5);
}

fn restore_sectors(rows: &mut Tables) {
    use SectorId::*;
    was!(rows[Wave] => task: t!("Destroy a mixed force"), goal: Goal::Waves(1, seconds(75.0)));
    was!(rows[Horde] => task: t!("Destroy the huge swarms"), goal: Goal::Floods(2, seconds(34.0)));
    was!(rows[Defence] => task: t!("Stay in a ring for {seconds} s"));
    was!(rows[Challenge] => goal: Goal::Waves(3, seconds(23.0)));
    was!(rows[Elite] => task: t!("Destroy an [elite]"), goal: Goal::Elite(seconds(52.0)));
    was!(rows[Boss] => goal: Goal::Boss(seconds(40.0)));
}

/// Restores only the perks of each tier, since prices and grants don't affect a battle.
fn restore_buildings(rows: &mut Tables) {
    const fn tier(perks: &'static [Perk]) -> Tier {
        tier_with_perks(0, t!(""), perks)
    }
    const HULL: Perk = Perk::boost(Stat::Hull, 10.0);
    const SPEED: Perk = Perk::boost(Stat::Speed, 0.03);
    const XP: Perk = Perk::boost(Stat::Xp, 0.05);
    const PLATING: Tier = tier(&[HULL, SPEED]);
    const WEAPON_SLOT: Tier = tier(&[HULL, SPEED, Perk::boost(Stat::WeaponSlots, 1.0)]);
    const PASSIVE_SLOT: Tier = tier(&[HULL, SPEED, Perk::boost(Stat::PassiveSlots, 1.0)]);
    const REROLL: Tier = tier(&[XP, Perk::boost(Stat::Rerolls, 1.0)]);
    const BANISH: Tier = tier(&[XP, Perk::boost(Stat::Banishes, 1.0)]);
    const MAGNET: Tier = tier(&[Perk::boost(Stat::PickupRadius, 0.15), Perk::boost(Stat::PickupValue, 0.1)]);
    was!(rows[BuildingId::Hangar] => tiers: &[PLATING, PLATING, WEAPON_SLOT, PLATING, PASSIVE_SLOT]);
    was!(rows[BuildingId::CommandCenter] => tiers: &[REROLL, BANISH, REROLL, BANISH]);
    was!(rows[BuildingId::PowerReactor] => tiers: &[MAGNET; 4]);
}
