//! What a battle counts for its result, over all its players.

use nanoserde::{DeBin, SerBin, SerJson};

use super::{Carving, Cause, Event, PlayedHand, Pressure};
use crate::base::Vec2;
use crate::content::{EasterEggId, EnemyId, Rarity, Rules, Table};

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin, SerJson)]
#[nserde(serialize_none_as_null)]
pub struct BossRecord {
    /// The ticks in which the boss arrived and died.
    pub arrived: u32,
    pub died: Option<u32>,
    /// How many glyphs its whole body has.
    pub glyphs: u32,
    /// The glyphs that were shot off or cut loose while it lived, each counted once.
    pub glyphs_destroyed: u32,
}

impl BossRecord {
    pub(super) fn new(arrived: u32, glyphs: usize) -> BossRecord {
        BossRecord { arrived, died: None, glyphs: glyphs as u32, glyphs_destroyed: 0 }
    }
}

/// The counts that a profile adds up over its battles. A battle that goes into Overtime is added twice, so the
/// second time adds only what came `since` the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Sums {
    pub kills: u32,
    /// The enemies that were made allies.
    pub converts: u32,
    pub revivals: u32,
    pub hands: u32,
}

impl Sums {
    pub fn since(self, earlier: Sums) -> Sums {
        Sums {
            kills: self.kills.saturating_sub(earlier.kills),
            converts: self.converts.saturating_sub(earlier.converts),
            revivals: self.revivals.saturating_sub(earlier.revivals),
            hands: self.hands.saturating_sub(earlier.hands),
        }
    }
}

#[derive(Debug, SerBin, DeBin)]
pub struct Tally {
    pub score: u32,
    /// The score at the end of each second.
    pub score_by_second: Vec<u32>,
    pub kills: u32,
    /// The kills of flocks' members.
    flock_kills: u32,
    /// One in every `FlockRules::to_a_kill` kills of a flock's member counts as a whole kill. This counts the others.
    partial_kills: u32,
    pub best_combo: u32,
    /// The credits picked up in this battle. They are kept only on a win.
    pub credits: u32,
    /// The part of a credit that bonuses have left over.
    credit_fraction: f32,
    pub boss_slain: bool,
    /// The record of the latest boss.
    pub boss: Option<BossRecord>,
    /// Which glyphs the latest boss was missing when it last lost one.
    pub carving: Carving,
    /// How long the rout has lasted, once it has begun.
    pub rout_ticks: Option<u32>,
    pub easter_egg: Option<EasterEggId>,
    pub hits_taken: u32,
    /// The hull that each cause has taken.
    pub harm: Vec<(Cause, f32)>,
    pub reactions: u32,
    pub converts: u32,
    pub chests: u32,
    /// How often each rarity was drawn at its listed odds, with no help from luck, depth or a run of commons.
    pub unbiased_draws: [u32; Rarity::COUNT],
    pub hands: Vec<PlayedHand>,
    /// How often the battle has waited for a player. Prompts with no tick between them count as one.
    pub stops: u32,
    /// This and the next two list the tick of each level-up, each evolution, and each relic or tier gained.
    pub level_up_ticks: Vec<u32>,
    pub evolution_ticks: Vec<u32>,
    pub relic_ticks: Vec<u32>,
    /// The tick in which each sector was cleared.
    pub sector_ticks: Vec<u32>,
    /// How many enemies the stream has brought, as opposed to surges.
    pub streamed: u32,
    pub pressure: Pressure,
    /// The `Sums` at the moment when Overtime began. They are zero until then.
    pub before_overtime: Sums,
    /// The first ship's share of its hull as the battle was won, before the last pickups could mend it.
    pub(super) hull_share_at_win: Option<f32>,
    /// What the latest ship to be wrecked flew into, if it was wrecked that way.
    pub fatal_collision: Option<EnemyId>,
    met: [bool; EnemyId::COUNT],
}

impl Tally {
    pub(super) fn new() -> Tally {
        Tally {
            score: 0,
            score_by_second: Vec::with_capacity(3600),
            kills: 0,
            flock_kills: 0,
            partial_kills: 0,
            best_combo: 0,
            credits: 0,
            credit_fraction: 0.0,
            boss_slain: false,
            boss: None,
            carving: Carving::default(),
            rout_ticks: None,
            easter_egg: None,
            hits_taken: 0,
            harm: Vec::with_capacity(96),
            reactions: 0,
            converts: 0,
            chests: 0,
            unbiased_draws: [0; Rarity::COUNT],
            hands: Vec::with_capacity(32),
            stops: 0,
            level_up_ticks: Vec::with_capacity(128),
            evolution_ticks: Vec::with_capacity(8),
            relic_ticks: Vec::with_capacity(64),
            sector_ticks: Vec::with_capacity(64),
            streamed: 0,
            pressure: Pressure::new(),
            before_overtime: Sums::default(),
            hull_share_at_win: None,
            fatal_collision: None,
            met: [false; EnemyId::COUNT],
        }
    }

    /// Returns how many enemies' XP the kill is worth. A flock's members are worth none until enough have
    /// died to make a whole kill, which is then worth them all.
    pub(super) fn count_kill(&mut self, kind: EnemyId, at: Vec2, rules: &Rules) -> u32 {
        self.kills += 1;
        self.pressure.count_kill(at, kind.is_flock());
        if !kind.is_flock() {
            return 1;
        }
        self.flock_kills += 1;
        let is_whole = self.flock_kills.is_multiple_of(rules.flocks.to_a_kill);
        self.partial_kills += u32::from(!is_whole);
        if is_whole { rules.flocks.to_a_kill } else { 0 }
    }

    /// The kills as abilities and relics count them, where several members of a flock make one.
    pub(super) fn whole_kills(&self) -> u32 {
        self.kills - self.partial_kills
    }

    /// Adds the lost hull to its cause's total. Causes with the same `Cause::id` share one total.
    pub(super) fn count_harm(&mut self, by: Cause, hull: f32) {
        match self.harm.iter_mut().find(|(cause, _)| cause.id() == by.id()) {
            Some((_, sum)) => *sum += hull,
            None => self.harm.push((by, hull)),
        }
    }

    pub(super) fn earn(&mut self, credits: f32) {
        let sum = self.credit_fraction + credits;
        self.credits = self.credits.saturating_add(sum as u32);
        self.credit_fraction = sum.fract();
    }

    pub(super) fn count(&mut self, event: &Event, tick: u32) {
        match event {
            Event::Hurt { .. } => {
                self.hits_taken += 1;
                self.pressure.hit_ticks.push(tick);
            }
            Event::ShieldSpent { .. } => self.pressure.hit_ticks.push(tick),
            Event::Reacted { .. } => self.reactions += 1,
            Event::Converted { .. } => self.converts += 1,
            _ => {}
        }
    }

    /// Whether the latest boss was killed. A level can also be won with its boss alive, when the clock runs out.
    pub fn has_boss_died(&self) -> bool {
        self.boss.is_some_and(|record| record.died.is_some())
    }

    pub fn best_hand(&self) -> Option<&PlayedHand> {
        self.hands.iter().max_by_key(|hand| hand.kind.strength())
    }

    pub fn has_met(&self, kind: EnemyId) -> bool {
        self.met[kind.index()]
    }

    /// Notes that the kind has been met, and returns whether this was the first time.
    pub(super) fn meet(&mut self, kind: EnemyId) -> bool {
        !std::mem::replace(&mut self.met[kind.known_as().index()], true)
    }

    pub fn enemies_met(&self) -> impl Iterator<Item = EnemyId> {
        EnemyId::all().filter(|&kind| self.has_met(kind))
    }
}
