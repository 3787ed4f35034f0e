//! The rules that only one mode has.

use super::{Limits, Ramp};
use crate::content::{Marking, Perk, PickupId, SectorId, SectorRuleId, ZONES_IN_A_ROUTE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CampaignRules {
    /// The share of its listed damage that an enemy does at the start.
    pub first_damage: f32,
    /// It gains a whole share in this long.
    pub damage_growth_seconds: f32,
    /// How much the surges' budget swells over the last minute.
    pub finale_swell: f32,
    pub boss_chest_prizes: u8,
    /// With `rank_damage` and `rank_rewards`, what each rank adds besides its rule.
    pub rank_hull: f32,
    pub rank_damage: f32,
    /// At each rank, how many more times the enemies' hull has doubled by a level's end. So the opening stays brisk.
    pub rank_doublings: &'static [f32],
    /// Those of this battle's rank.
    pub extra_doublings: f32,
    pub rank_rewards: &'static [Perk],
    /// All those chests would otherwise make Elite Mode the easier one.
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
    /// The floor under the number in view rises to this, in so long.
    pub horde: f32,
    pub swelling_seconds: f32,
    /// The enemies' hull and damage double in so long, so that it ends.
    pub hull_doubling_seconds: f32,
    pub damage_doubling_seconds: f32,
    /// These take the place of the battle's own.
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
    /// What each sector that is flown again, in a loop, adds to that.
    pub repeat_doublings: f32,
    /// The share of their listed damage that enemies do in the first sector, and in the last.
    pub damage: Ramp,
    /// With `loop_damage`, what each loop multiplies the enemies by.
    pub loop_hull: f32,
    pub loop_damage: f32,
    /// The credits that an enemy drops for each point of its XP.
    pub bounty: f32,
    /// How long a credit lies before it fades.
    pub credit_ticks: u16,
    /// Four of the campaign's chests would fill the build by the third zone.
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
    /// Each with its price.
    pub shop_supplies: [(PickupId, u32); 3],
    /// What each zone cleared adds to prices, since larger crowds drop more.
    pub inflation: f32,
    /// A win pays at most this many of the credits that are left unspent.
    pub most_banked: u32,
    /// In place of the allies' own, which adds up too far over half an hour.
    pub inheritance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AltarRules {
    /// How long a ship must stay on one, and on one that is guarded.
    pub ticks: u16,
    pub guarded_ticks: u16,
    /// The wait begins again if the ship moves this far, so that no crossing sets one off.
    pub drift: f32,
    /// How often one that has a price answers. What it gives could otherwise pay for the next use, without end.
    pub most_uses: u8,
    /// A guard's strike takes at most this share of a ship's hull, and a second in its lava `most_lava_share`.
    pub most_strike_share: f32,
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
    /// Of the campaign's pace. Gates and shops bring the rest.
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
    /// With `boss_hull`, as a multiple of what the campaign gives.
    pub elite_hull: f32,
    pub boss_hull: f32,
    pub lull_ticks: u32,
    /// A fight that lasts longer drops nothing more, and its newcomers double every `doubling_seconds`.
    pub overlong_seconds: f32,
    pub doubling_seconds: f32,
    /// A boss then loses this share of its hull a second, so that any build that lives gets past.
    pub boss_burnout: f32,
}
