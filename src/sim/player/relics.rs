//! The relics that the ship holds.

use nanoserde::{DeBin, SerBin};

use super::perks::Timer;
use super::{Build, HeldWeapon, Player};
use crate::content::{Condition, Effect, Perk, RelicId, Stat, TICKS_PER_SECOND, TOP_TIER, Tags, Trigger};
use crate::sim::context::Context;
use crate::sim::{Event, Source};

/// However often a relic does something, its name is shown no more often than this.
const NAMING_GAP_TICKS: u32 = 45 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct HeldRelic {
    pub id: RelicId,
    pub tier: u8,
    pub cursed: bool,
    /// This counts what the relic has done in the run. `Relic::total_label` says in what unit.
    pub total: f64,
    /// The total as it was a tick ago. A relic whose total has risen lights up.
    pub(super) previous_total: f64,
    /// The tick in which the relic last lit up for doing something.
    pub worked_at: Option<u32>,
    /// The tick in which its name was last shown.
    pub(super) named_at: Option<u32>,
}

impl HeldRelic {
    pub fn new(id: RelicId, tier: u8) -> HeldRelic {
        HeldRelic {
            id,
            tier,
            cursed: !id.curse.is_empty(),
            total: 0.0,
            previous_total: 0.0,
            worked_at: None,
            named_at: None,
        }
    }

    /// The damage of the relic's own attacks.
    pub fn own_damage(&self) -> f64 {
        if self.id.attacks() { self.total } else { 0.0 }
    }

    pub(super) fn perks(&self) -> impl Iterator<Item = Perk> {
        let row = self.id.row();
        let tier = self.tier;
        let curse = if self.cursed { row.curse } else { &[] };
        row.perks.iter().map(move |perk| perk.stacked(tier)).chain(curse.iter().copied())
    }
}

impl Build {
    pub fn relic(&self, id: RelicId) -> Option<&HeldRelic> {
        self.relics.iter().find(|held| held.id == id)
    }

    /// Returns the relic's tier, or zero if it is not held.
    pub fn tier_of(&self, id: RelicId) -> u8 {
        self.relic(id).map_or(0, |held| held.tier)
    }

    /// Returns how many times the relic's `Effect::Grow` has added its bonus.
    pub fn growth_of(&self, id: RelicId) -> u16 {
        self.timers[self.timer_of(id)].growth
    }

    /// Returns whether the relic has a tier to gain, and something in the build to work on.
    pub(crate) fn can_use(&self, id: RelicId) -> bool {
        let only = id.needed_tags();
        self.tier_of(id) < TOP_TIER
            && (!id.needs_a_salvo() || self.weapons.iter().any(HeldWeapon::fires_salvos))
            && (only == Tags::NONE || self.weapons.iter().any(|held| held.id.tags.meets(only)))
    }

    /// Returns the relic that gives this stat, for a stat that only one relic gives.
    pub(crate) fn relic_giving(&self, stat: Stat) -> Source {
        let gives =
            |held: &&HeldRelic| held.id.main_perk().modifier().is_some_and(|given| given.stat == stat);
        Source::Relic(self.relics.iter().find(gives).map(|held| held.id).unwrap_or_default())
    }

    /// Returns the hull that the held relics are sure to mend on that trigger.
    pub(crate) fn mending_on(&self, moment: Trigger) -> f32 {
        let mending = |perk| match perk {
            Perk::On(trigger, Condition::Always, Effect::Mend(hull)) if trigger == moment => hull,
            _ => 0.0,
        };
        self.relics.iter().flat_map(HeldRelic::perks).map(mending).sum()
    }

    pub(super) fn lose_relic(&mut self, id: RelicId) {
        self.relics.retain(|held| held.id != id);
        let timer = self.timer_of(id);
        self.timers[timer] = Timer::default();
        self.refresh();
    }
}

impl Player {
    /// Adds the relic, or raises its tier if it is already held.
    pub(super) fn gain_relic(&mut self, id: RelicId, cx: &mut Context) {
        match self.build.relics.iter_mut().find(|held| held.id == id) {
            Some(held) => held.tier = (held.tier + 1).min(TOP_TIER),
            None => {
                let cursed = !id.curse.is_empty() && !self.trigger(Trigger::CurseTaken, cx);
                self.build.relics.push(HeldRelic { cursed, ..HeldRelic::new(id, 1) });
            }
        }
        self.build.refresh();
        self.show_relics(|relic| relic == id, cx);
        self.apply_gained_perk(id, cx);
    }

    /// Lights up each held relic for which `worked` returns true.
    pub(super) fn show_relics(&mut self, worked: impl Fn(RelicId) -> bool, cx: &mut Context) {
        for held in self.build.relics.iter_mut().filter(|held| worked(held.id)) {
            held.worked_at = Some(cx.tick);
            if held.named_at.is_none_or(|tick| cx.tick >= tick + NAMING_GAP_TICKS) {
                held.named_at = Some(cx.tick);
                cx.emit_for(self.id, Event::RelicWorked(held.id));
            }
        }
    }

    /// Returns the ship's stat, and lights up the relics that give it. Call it when the stat takes effect.
    pub(crate) fn use_stat(&mut self, stat: Stat, cx: &mut Context) -> f32 {
        let amount = self.build.ship_stats()[stat];
        if amount != 0.0 {
            let gives = |perk: &Perk| matches!(perk, Perk::Boost(modifier) if modifier.stat == stat);
            self.show_relics(|relic| relic.perks.iter().any(gives), cx);
        }
        amount
    }
}
