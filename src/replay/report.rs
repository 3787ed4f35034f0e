//! A run's result, as `sim` and `replay --verify` print it.

use std::collections::BTreeMap;

use nanoserde::SerJson;

use super::Challenge;
use super::summary::hash_text;
use crate::content::Table;
use crate::sim::{BossRecord, Outcome, Plan, PlayedHand, Player, Source, World};

#[derive(Debug, PartialEq, SerJson)]
#[nserde(serialize_none_as_null)]
pub struct Report {
    pub seed: u32,
    pub won: bool,
    /// Whether any of it was flown with assists, or at a lower game speed.
    assisted: bool,
    pub ticks: u32,
    pub kills: u32,
    score: u32,
    /// How often the battle waited for a player.
    stops: u32,
    hands: Vec<HandLine>,
    level_up_ticks: Vec<u32>,
    evolution_ticks: Vec<u32>,
    weapons: Vec<WeaponLine>,
    fusions: Vec<String>,
    passives: Vec<PassiveLine>,
    relics: Vec<RelicLine>,
    /// How many sectors an expedition survived.
    sectors: u32,
    relic_ticks: Vec<u32>,
    sector_ticks: Vec<u32>,
    enemies_met: Vec<String>,
    killed_by: Option<String>,
    /// On a win, the level's reward and what was picked up. Crowns and awards depend on a profile, so are left out.
    credits: u32,
    /// The enemies inside the arena at the end of each second.
    in_view: Vec<u16>,
    /// The kills in the top, middle and bottom thirds of the arena.
    kills_by_third: [u32; 3],
    /// The same, without the members of flocks.
    large_kills_by_third: [u32; 3],
    /// The share of the fighting in which no enemy or hostile shot was near a ship.
    calm_share: f64,
    longest_calm_ticks: u32,
    /// The tick of each hit on a ship's hull or shield.
    hit_ticks: Vec<u32>,
    /// The hull that was lost, by the id of its cause.
    harm: BTreeMap<String, f64>,
    boss: Option<BossRecord>,
    rout_ticks: Option<u32>,
    overtime_ticks: Option<u32>,
    /// The code with which a friend could fly this battle.
    challenge: Option<String>,
    partner: Option<PartnerLine>,
    pub hash: String,
}

#[derive(Debug, PartialEq, SerJson)]
#[nserde(serialize_none_as_null)]
struct WeaponLine {
    id: String,
    level: u8,
    evolved: bool,
    form: Option<String>,
    damage: u64,
}

#[derive(Debug, PartialEq, SerJson)]
struct PassiveLine {
    id: String,
    level: u8,
}

#[derive(Debug, PartialEq, SerJson)]
struct RelicLine {
    id: String,
    tier: u8,
    /// What its own attacks did. A relic that only strengthens weapons has none.
    damage: u64,
}

#[derive(Debug, PartialEq, SerJson)]
#[nserde(serialize_none_as_null)]
struct HandLine {
    tick: u32,
    kind: String,
    relic: Option<String>,
    tier: u8,
}

#[derive(Debug, PartialEq, SerJson)]
struct PartnerLine {
    ship: String,
    weapons: Vec<WeaponLine>,
    passives: Vec<PassiveLine>,
    /// How often either ship was revived by the other.
    revivals: u16,
}

fn weapons(player: &Player) -> Vec<WeaponLine> {
    let lines = player.build().weapons.iter().map(|held| WeaponLine {
        id: held.id.id().into(),
        level: held.level,
        evolved: held.evolved,
        form: held.form.map(|form| form.id().into()),
        damage: player.damage_by(Source::Weapon(held.id)) as u64,
    });
    lines.collect()
}

fn hand(played: &PlayedHand) -> HandLine {
    let relic = played.relic().map(|id| id.id().into());
    HandLine { tick: played.tick, kind: played.kind.id().into(), relic, tier: played.tiers }
}

fn passives(player: &Player) -> Vec<PassiveLine> {
    let held = player.build().passives.iter().filter(|held| held.1 > 0);
    held.map(|&(id, level)| PassiveLine { id: id.id().into(), level }).collect()
}

impl Report {
    pub fn of(plan: &Plan, world: &World) -> Report {
        let (won, tally) = (world.counts_as_won(), world.tally());
        Report {
            seed: plan.seed,
            assisted: plan.assisted,
            won,
            ticks: world.tick(),
            kills: tally.kills,
            score: tally.score,
            stops: tally.stops,
            hands: tally.hands.iter().map(hand).collect(),
            level_up_ticks: tally.level_up_ticks.clone(),
            evolution_ticks: tally.evolution_ticks.clone(),
            weapons: weapons(world.player()),
            fusions: world.player().build().fusions().map(|fusion| fusion.id().into()).collect(),
            passives: passives(world.player()),
            relics: world
                .player()
                .build()
                .relics
                .iter()
                .map(|held| RelicLine {
                    id: held.id.id().into(),
                    tier: held.tier,
                    damage: held.own_damage() as u64,
                })
                .collect(),
            sectors: world.expedition().map_or(0, |expedition| expedition.at().sectors),
            relic_ticks: tally.relic_ticks.clone(),
            sector_ticks: tally.sector_ticks.clone(),
            enemies_met: tally.enemies_met().map(|kind| kind.id().into()).collect(),
            killed_by: if let Some(Outcome::Lost(cause)) = world.outcome() {
                Some(cause.id().into())
            } else {
                None
            },
            credits: if won { plan.reward() + world.credits_to_bank() } else { 0 },
            in_view: tally.pressure.in_view.clone(),
            kills_by_third: tally.pressure.kills_by_third,
            large_kills_by_third: tally.pressure.large_kills_by_third,
            calm_share: (f64::from(tally.pressure.calm_share()) * 1000.0).round() / 1000.0,
            longest_calm_ticks: tally.pressure.longest_calm_ticks,
            hit_ticks: tally.pressure.hit_ticks.clone(),
            harm: tally
                .harm
                .iter()
                .map(|&(cause, hull)| (cause.id().into(), (f64::from(hull) * 10.0).round() / 10.0))
                .collect(),
            boss: tally.boss,
            rout_ticks: tally.rout_ticks,
            overtime_ticks: world.overtime_ticks(),
            challenge: Challenge::of(plan, world).map(|challenge| challenge.code()),
            partner: world.partner().map(|partner| PartnerLine {
                ship: partner.ship_id().id().into(),
                weapons: weapons(partner),
                passives: passives(partner),
                revivals: world.revivals(),
            }),
            hash: hash_text(world),
        }
    }
}
