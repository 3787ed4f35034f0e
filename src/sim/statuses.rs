//! Statuses on enemies, and their reactions.

use nanoserde::{DeBin, SerBin};

use super::{Event, Reaction, Shot, Source, World};
use crate::content::{ShotId, Stat, Status, Table, Trait, UNLIMITED, seconds};

const PULSE_TICKS: u16 = seconds(0.25);
const SOLID_TICKS: u16 = seconds(1.5);
const PLAGUE_RADIUS: f32 = 55.0;
const STEAM_RADIUS: f32 = 70.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
struct Affliction {
    ticks: u16,
    damage_per_pulse: f32,
    source: Source,
}

impl Affliction {
    /// What it would deal over the whole length of a burn.
    fn whole_burn(self) -> f32 {
        self.damage_per_pulse * f32::from(Status::Burn.ticks / PULSE_TICKS)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct Statuses {
    afflictions: [Affliction; Status::COUNT],
    pub solid_ticks: u16,
}

impl Statuses {
    pub fn has(&self, status: Status) -> bool {
        self.afflictions[status as usize].ticks > 0
    }

    pub fn is_clear(&self) -> bool {
        self.afflictions.iter().fold(self.solid_ticks, |any, affliction| any | affliction.ticks) == 0
    }

    pub fn ticks_left(&self, status: Status) -> u16 {
        self.afflictions[status as usize].ticks
    }

    /// Speed, as a share of the usual.
    pub(super) fn pace(&self) -> f32 {
        match (self.solid_ticks, self.has(Status::Freeze)) {
            (0, false) => 1.0,
            (0, true) => 0.5,
            _ => 0.0,
        }
    }

    fn end(&mut self, status: Status) {
        self.afflictions[status as usize] = Affliction::default();
    }

    /// The longer time and the stronger damage both count; statuses don't stack.
    fn add(&mut self, status: Status, new: Affliction) {
        let old = &mut self.afflictions[status as usize];
        let stronger = if old.ticks > 0 && old.damage_per_pulse > new.damage_per_pulse { *old } else { new };
        *old = Affliction { ticks: old.ticks.max(new.ticks), ..stronger };
    }
}

impl World {
    fn resists(&self, enemy: usize, status: Status) -> bool {
        self.enemies.has(enemy, Trait::Immune(status.tags))
    }

    /// Leaves the status that goes with a hit of this much damage.
    pub(super) fn afflict(&mut self, enemy: usize, status: Status, damage: f32, source: Source) {
        if self.resists(enemy, status) {
            return;
        }
        let at = self.enemies.pos[enemy];
        let stretch =
            |ticks: u16| (f32::from(ticks) * self.build.stats(source).factor(Stat::StatusTime)) as u16;
        let statuses = &mut self.enemies.statuses[enemy];
        let soaked = statuses.has(Status::Soak);
        if (status == Status::Burn && soaked) || (status == Status::Soak && statuses.has(Status::Burn)) {
            let burn = statuses.afflictions[Status::Burn as usize];
            statuses.end(Status::Burn);
            statuses.end(Status::Soak);
            return match source {
                // Mist does no damage of its own, so the fire that it puts out makes the steam.
                Source::Hazard => self.boil(enemy, burn.whole_burn(), burn.source),
                _ => self.boil(enemy, damage, source),
            };
        }
        let damage_per_pulse =
            damage * status.damage_share * f32::from(PULSE_TICKS) / f32::from(status.ticks);
        statuses.add(status, Affliction { ticks: stretch(status.ticks), damage_per_pulse, source });
        if status == Status::Freeze && soaked && !self.enemies.kind[enemy].is_boss() {
            statuses.end(Status::Soak);
            statuses.solid_ticks = stretch(SOLID_TICKS);
            self.emit(Event::Reacted { reaction: Reaction::FrozenSolid, at });
        }
    }

    fn boil(&mut self, enemy: usize, damage: f32, source: Source) {
        let pos = self.enemies.pos[enemy];
        let stats = self.build.stats(source);
        // The burst is a hit of its own, to which the damage bonus applies again.
        let damage = damage / stats.factor(Stat::Damage) * stats.factor(Stat::ReactionDamage);
        self.emit(Event::Reacted { reaction: Reaction::Steam, at: pos });
        let steam =
            Shot { kind: ShotId::Steam, source, pos, radius: STEAM_RADIUS, damage, ..Shot::default() };
        self.launch(Shot { pierce: UNLIMITED, generation: 1, ..steam });
    }

    pub(super) fn run_statuses(&mut self) {
        if self.tick.is_multiple_of(PULSE_TICKS.into()) {
            (0..self.enemies.len()).for_each(|enemy| self.pulse(enemy));
        }
    }

    fn pulse(&mut self, enemy: usize) {
        let before = self.enemies.statuses[enemy];
        if before.is_clear() || !self.enemies.is_alive(enemy) {
            return;
        }
        let statuses = &mut self.enemies.statuses[enemy];
        statuses.solid_ticks = statuses.solid_ticks.saturating_sub(PULSE_TICKS);
        for status in Status::all() {
            match before.ticks_left(status) {
                ..=PULSE_TICKS => statuses.end(status),
                ticks => statuses.afflictions[status as usize].ticks = ticks - PULSE_TICKS,
            }
        }
        let plagued = before.has(Status::Burn) && before.has(Status::Poison);
        if plagued {
            self.spread_plague(enemy);
        }
        for affliction in
            before.afflictions.into_iter().filter(|affliction| affliction.damage_per_pulse > 0.0)
        {
            let factor =
                if plagued { self.build.stats(affliction.source).factor(Stat::ReactionDamage) } else { 1.0 };
            self.wound(enemy, affliction.damage_per_pulse * factor, affliction.source);
        }
    }

    /// Neighbours catch only the time that is left, so every plague burns out.
    fn spread_plague(&mut self, carrier: usize) {
        let carried = self.enemies.statuses[carrier];
        if !(carried.has(Status::Burn) && carried.has(Status::Poison)) {
            return;
        }
        let reach = PLAGUE_RADIUS + self.enemies.radius[carrier];
        self.for_enemies_near(self.enemies.pos[carrier], reach, |world, enemy| {
            let mut caught = false;
            for status in [Status::Burn, Status::Poison] {
                if world.enemies.statuses[enemy].has(status) || world.resists(enemy, status) {
                    continue;
                }
                let affliction = carried.afflictions[status as usize];
                if status == Status::Burn && world.enemies.statuses[enemy].has(Status::Soak) {
                    world.enemies.statuses[enemy].end(Status::Soak);
                    world.boil(enemy, affliction.whole_burn(), affliction.source);
                } else {
                    world.enemies.statuses[enemy].add(status, affliction);
                    caught = true;
                }
            }
            if caught {
                world.emit(Event::Reacted { reaction: Reaction::Plague, at: world.enemies.pos[enemy] });
            }
        });
    }
}
