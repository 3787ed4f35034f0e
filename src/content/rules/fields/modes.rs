//! The rules that only one mode has.

use super::{Limits, Ramp};
use crate::content::{Marking, Perk, PickupId, SectorId, SectorRuleId, ZONES_IN_A_ROUTE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CampaignRules {
    /// The share of its listed damage that an enemy does at the start.
    pub first_damage: f32,
    /// That share grows by one in this long.
    pub damage_growth_seconds: f32,
    /// How much the surges' budget swells over the last minute.
    pub finale_swell: f32,
    pub boss_chest_prizes: u8,
    /// This, `rank_damage` and `rank_rewards` are what each rank adds besides its rule.
    pub rank_hull: f32,
    pub rank_damage: f32,
    /// At each rank, how many more times the enemies' hull has doubled by a level's end. Growing it late keeps the
    /// opening brisk.
    pub rank_doublings: &'static [f32],
    /// The entry of `rank_doublings` for this battle's rank.
    pub extra_doublings: f32,
    pub rank_rewards: &'static [Perk],
    /// Elite Mode multiplies the enemies' hull by this, or its many chests would make it the easier mode.
    pub elite_mode_hull: f32,
    pub elite_mode_elites: f32,
    pub lingering: Lingering,
    /// The battle is only this part of its level, in seconds.
    pub excerpt: Option<(u32, u32)>,
    /// A trial has none, so its win is the end.
    pub overtime: Option<OvertimeRules>,
}

/// Flying on after a win, until death.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OvertimeRules {
    /// The least number of enemies in view rises to this over `swelling_seconds`.
    pub horde: f32,
    pub swelling_seconds: f32,
    /// The enemies' hull and damage double in these times, so that overtime ends.
    pub hull_doubling_seconds: f32,
    pub damage_doubling_seconds: f32,
    /// This and the next two take the place of the battle's own figures.
    pub limits: Limits,
    pub flock_size: Ramp,
    pub plague_carriers: usize,
}

/// A ship that keeps within `radius` of one spot for `patience_ticks` is struck, and then once in each period.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lingering {
    pub radius: f32,
    pub patience_ticks: u32,
    pub period_ticks: u32,
    pub strike: Marking,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExpeditionRules {
    /// How many times the enemies' hull has doubled where each zone begins, and where the last one ends.
    pub hull_doublings: [f32; ZONES_IN_A_ROUTE as usize + 1],
    /// How many doublings each sector that is flown again, in a loop, adds.
    pub repeat_doublings: f32,
    /// The share of their listed damage that enemies do in the first sector, and in the last.
    pub damage: Ramp,
    /// Each loop multiplies the enemies' hull by this, and their damage by `loop_damage`.
    pub loop_hull: f32,
    pub loop_damage: f32,
    /// The credits that an enemy drops for each point of its XP.
    pub bounty: f32,
    /// How long a credit lies before it fades.
    pub credit_ticks: u16,
    /// A boss's chest is smaller than in the campaign, as four of those would fill the build by the third zone.
    pub boss_chest_prizes: u8,
    /// What a gate can lead to, each with its weight.
    pub fights: &'static [(SectorId, f32)],
    /// No gate out of one of these leads to another of its kind.
    pub unrepeated: &'static [SectorId],
    /// One gate to a boss has one of these, and a relic for daring it.
    pub boss_rules: &'static [SectorRuleId],
    pub shrine_odds: f32,
    pub third_gate_odds: f32,
    pub warp_ticks: u32,
    /// How long a gate must be touched: enough that crossing one by accident does nothing.
    pub gate_ticks: u16,
    pub altars: AltarRules,
    pub golden_plates: f32,
    pub shop_relics: usize,
    /// The supplies that every shop sells, each with its price.
    pub shop_supplies: [(PickupId, u32); 3],
    /// What each zone cleared adds to prices, since larger crowds drop more.
    pub inflation: f32,
    /// A win pays at most this many of the credits that are left unspent.
    pub most_banked: u32,
    /// This replaces `AllyRules::inheritance`, which adds up too far over half an hour.
    pub inheritance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AltarRules {
    /// How long a ship must stay on an altar.
    pub ticks: u16,
    /// How long a ship must stay on a guarded altar.
    pub guarded_ticks: u16,
    /// The wait begins again if the ship moves this far, so that flying across an altar never sets it off.
    pub drift: f32,
    /// How often an altar with a price can be used. What it gives could otherwise pay for the next use, without
    /// end.
    pub most_uses: u8,
    /// A guard's strike takes at most this share of a ship's hull.
    pub most_strike_share: f32,
    /// A second in an altar's lava takes at most this share of a ship's hull.
    pub most_lava_share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FightRules {
    /// The first fight has this share of the usual crowd, which the next few make up.
    pub first_crowd: f32,
    /// What the surges' budget is multiplied by at the start of a wave, and at its end.
    pub swell: Ramp,
    /// A flood is worth this many surges, for each share of a wave's crowd.
    pub flood_surges: f32,
    /// How often supplies drop, as a share of the campaign's pace. Gates and shops bring the rest.
    pub supply_pace: f32,
    pub hold_radius: f32,
    /// How far a defence's ring strays from where it began.
    pub ring_wander: f32,
    /// A defence is fiercest for this long before its end.
    pub last_stretch_ticks: u32,
    /// How long the last of a force stay, once no more are coming.
    pub straggler_ticks: u32,
    /// After this much fighting without a card or a relic, a relic drops.
    pub most_dry_ticks: u32,
    /// How long an elite stays.
    pub elite_ticks: u32,
    /// This and `boss_hull` are multiples of the hull that the campaign gives.
    pub elite_hull: f32,
    pub boss_hull: f32,
    pub lull_ticks: u32,
    /// A fight that lasts longer drops nothing more, and its newcomers double every `doubling_seconds`.
    pub overlong_seconds: f32,
    pub doubling_seconds: f32,
    /// In an overlong fight a boss loses this share of its hull a second, so that any build that lives gets past.
    pub boss_burnout: f32,
}
