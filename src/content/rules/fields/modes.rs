//! The rules that only one mode has.

use super::{Limits, Ramp, Tiring};
use crate::content::{LevelId, Marking, Perk, PickupId, SectorId, SectorRuleId, ZONES_IN_A_ROUTE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CampaignRules {
    /// The share of its listed damage that an enemy does at the start.
    pub first_damage: f32,
    /// The share that starts at `first_damage` grows steadily, by one in this many seconds.
    pub damage_growth_seconds: f32,
    /// The share that is added to the surges' budget toward the end of a level.
    pub finale_swell: f32,
    pub boss_chest_prizes: u8,
    pub boss_tiring: Option<Tiring>,
    pub has_easter_eggs: bool,
    /// This and `rank_damage` are the shares that each rank adds to the enemies' hull and damage.
    pub rank_hull: f32,
    pub rank_damage: f32,
    /// For each rank, how many more times the enemies' hull has doubled by a level's end. The extra hull comes
    /// gradually, so that a level's opening stays quick.
    pub rank_doublings: &'static [f32],
    /// The entry of `rank_doublings` for this battle's rank.
    pub extra_doublings: f32,
    /// A ship has these perks stacked once for each rank above the lowest.
    pub rank_rewards: &'static [Perk],
    /// Elite Mode multiplies the enemies' hull by this, or its many chests would make it the easier mode.
    pub elite_mode_hull: f32,
    /// Elite Mode multiplies the rate of elites by this.
    pub elite_mode_elites: f32,
    pub lingering: Lingering,
    /// If this is set, the battle is only the part of its level between these two times, in seconds.
    pub excerpt: Option<(u32, u32)>,
    /// If this is set, the battle has its own level's zone, but this level's clock, crowd and toughness.
    pub paced_as: Option<LevelId>,
    /// A Daily Deal's `paced_as`.
    pub daily_pacing: LevelId,
    /// A Daily Deal multiplies the enemies' damage by this, as the level in `daily_pacing` is too gentle for a contest.
    pub daily_damage: f32,
    /// With `None`, as in a trial, a win ends the battle.
    pub overtime: Option<OvertimeRules>,
}

/// The battle against the Dealer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DuelRules {
    pub phases: [DuelPhase; 3],
    /// This multiplies the rate at which repair kits, magnets and shields drift in.
    pub supplies: f32,
    pub rout_ticks: u16,
}

/// Each phase starts tougher than the last, to match the hand that has just been dealt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DuelPhase {
    /// This multiplies the listed hull of each enemy that arrives.
    pub enemy_hull: f32,
    /// This multiplies the listed damage of the Dealer and its flocks.
    pub enemy_damage: f32,
    /// How many enemies the director keeps in view.
    pub crowd: f32,
    pub tiring: Tiring,
}

/// Overtime, in which the player flies on after a win, until the ship is destroyed.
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

/// An asteroid falls on a ship that keeps within `radius` of one spot for `patience_ticks`, and another every
/// `period_ticks` after that.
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
    /// A loop is a return to the first zone, by `Boon::Loop`. Each multiplies the enemies' hull by this, and their
    /// damage by `loop_damage`.
    pub loop_hull: f32,
    pub loop_damage: f32,
    /// The credits that an enemy drops for each point of its XP.
    pub bounty: f32,
    /// How long a credit lies before it fades.
    pub credit_ticks: u16,
    /// How many prizes a boss's chest holds. It is fewer than in the campaign, whose chests would complete the build by
    /// the third zone.
    pub boss_chest_prizes: u8,
    /// What a gate can lead to, each with its weight.
    pub fights: &'static [(SectorId, f32)],
    /// The kinds of sector that never come twice in a row.
    pub unrepeated: &'static [SectorId],
    /// One gate to a boss adds one of these rules to the fight, and gives a relic in return.
    pub boss_rules: &'static [SectorRuleId],
    /// One choice of gates is sure to offer a shrine. These are the odds that each later choice offers one.
    pub shrine_odds: f32,
    /// The odds that a choice with no shrine has a third gate.
    pub third_gate_odds: f32,
    /// How long the flight from a gate into its sector takes.
    pub warp_ticks: u32,
    /// How long a gate must be touched: enough that crossing one by accident does nothing.
    pub gate_ticks: u16,
    pub altars: AltarRules,
    /// How many hull plates `Boon::GoldenPlate` is worth.
    pub golden_plates: f32,
    pub shop_relics: usize,
    /// The supplies that every shop sells, each with its price.
    pub shop_supplies: [(PickupId, u32); 3],
    /// The share that each zone cleared adds to prices, since larger crowds drop more credits.
    pub inflation: f32,
    /// A win pays at most this many of the credits that are left unspent.
    pub most_banked: u32,
    /// When a new ally has no room, the weakest gains this share of its damage. It replaces `AllyRules::inheritance`,
    /// which would make allies too strong over half an hour.
    pub inheritance: f32,
}

/// An altar is the spot in a shrine where a ship holds still to take what the shrine offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AltarRules {
    /// How long a ship must stay on an altar to use it.
    pub ticks: u16,
    /// How long a ship must stay on a guarded altar.
    pub guarded_ticks: u16,
    /// The wait begins again if the ship moves this far, so that flying across an altar never sets it off.
    pub drift: f32,
    /// How many times an altar with a price can be used. What it gives could otherwise pay for the next use, without
    /// end.
    pub most_uses: u8,
    /// A strike round a guarded altar takes at most this share of a ship's hull.
    pub most_strike_share: f32,
    /// A second in an altar's lava takes at most this share of a ship's hull.
    pub most_lava_share: f32,
}

/// The fights of an expedition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FightRules {
    /// The first fight has this share of the usual crowd. The share rises to one over four sectors.
    pub first_crowd: f32,
    /// What the surges' budget is multiplied by at the start of a wave, and at its end.
    pub swell: Ramp,
    /// The budget of each wave in `Goal::Floods`, as a number of surges, before the sector's `crowd` multiplies it.
    pub flood_surges: f32,
    /// How often supplies drop, as a share of the campaign's pace. Gates and shops bring the rest.
    pub supply_pace: f32,
    /// The radius of the ring that a ship must stay in during a defence.
    pub hold_radius: f32,
    /// How far a defence's ring strays from where it began.
    pub ring_wander: f32,
    /// A defence is fiercest for this long before its end.
    pub last_stretch_ticks: u32,
    /// How long a wave's remaining enemies stay, once no more are coming.
    pub straggler_ticks: u32,
    /// After this much fighting without a card or a relic, a relic drops.
    pub most_dry_ticks: u32,
    /// How long an elite stays before it gets away.
    pub elite_ticks: u32,
    /// This and `boss_hull` are multiples of the hull that the campaign gives.
    pub elite_hull: f32,
    pub boss_hull: f32,
    /// The pause between the end of a fight and its reward.
    pub lull_ticks: u32,
    /// A fight that lasts longer than this is overlong. It drops nothing more, and the hull of new enemies doubles
    /// every `doubling_seconds`.
    pub overlong_seconds: f32,
    pub doubling_seconds: f32,
    /// In an overlong fight a boss loses this share of its hull a second, so that any ship that survives wins in the
    /// end.
    pub boss_burnout: f32,
}
