//! Beams: they heat while they burn, and then must cool.

use super::damage::{Hit, Manner};
use super::{Event, Source, World};
use crate::base::{Vec2, lerp, sin};
use crate::content::{Beam, Stat};

const GLANCE_REACH: f32 = 190.0;

impl World {
    pub(super) fn run_beam(&mut self, slot: usize, beam: Beam) {
        let mut held = self.build.weapons[slot];
        let (attack, source) = (held.attack(), Source::Weapon(held.id));
        let stats = *self.build.stats(source);
        let overheated =
            1.0 + f32::from(beam.full_ticks) * stats.factor(Stat::FullHeatTime) / f32::from(beam.heat_ticks);
        if held.cooling {
            held.heat = held.heat.min(1.0) - self.fire_rate(source) / f32::from(beam.cool_ticks);
            held.cooling = held.heat > 0.0;
        } else {
            held.heat += 1.0 / f32::from(beam.heat_ticks);
            held.cooling = held.heat >= overheated;
        }
        let heat = held.heat.clamp(0.0, 1.0);
        let width = attack.size * stats.factor(Stat::Size) * lerp(1.0, beam.hot_width, heat * heat * heat);
        held.beam_width = if held.cooling { 0.0 } else { width };
        let pulses = !held.cooling && held.charge >= 1.0;
        let (from, reach) = (self.ship.pos, self.beam_reach(slot));
        if pulses {
            held.charge -= 1.0;
            let aside = |enemy: usize| (self.enemies.pos[enemy].x - from.x).abs() > attack.size;
            let second = (stats[Stat::Twin] > 0.0).then(|| self.nearest(from, reach, aside));
            held.twin_direction =
                second.map(|found| found.map_or(Vec2::UP, |enemy| from.toward(self.enemies.pos[enemy])));
        }
        self.build.weapons[slot] = held;
        if !pulses {
            return;
        }
        let full_heat = if heat >= 1.0 { stats.factor(Stat::FullHeatDamage) } else { 1.0 };
        let hit =
            Hit::new(source, attack.damage * lerp(1.0, beam.hot_damage, heat) * full_heat, Manner::Area);
        self.emit(Event::Fired { voice: attack.voice, at: from, source });
        for direction in [Some(self.beam_direction()), held.twin_direction].into_iter().flatten() {
            self.burn_along(hit, direction, reach, width, stats[Stat::Bounces] as usize);
        }
    }

    /// Straight up, unless the aim is scrambled.
    pub fn beam_direction(&self) -> Vec2 {
        match self.ship.scrambled_ticks {
            0 => Vec2::UP,
            ticks => Vec2::heading(sin(f32::from(ticks) * 0.15)),
        }
    }

    pub fn beam_reach(&self, slot: usize) -> f32 {
        let held = &self.build.weapons[slot];
        held.attack().reach * self.build.stats(Source::Weapon(held.id)).factor(Stat::Reach)
    }

    /// A bounce glances off the first enemy in the beam, to one outside it.
    fn burn_along(&mut self, hit: Hit, direction: Vec2, reach: f32, width: f32, bounces: usize) {
        let from = self.ship.pos;
        let outside = |world: &World, enemy: usize| {
            let offset = world.enemies.pos[enemy] - from;
            let along = offset.dot(direction);
            along < 0.0
                || along > reach
                || offset.dot(direction.across()).abs() > width + world.enemies.radius[enemy]
        };
        let mut first: Option<Vec2> = None;
        self.for_enemies_along(from, from + direction * reach, width, |world, enemy| {
            let pos = world.enemies.pos[enemy];
            if !outside(world, enemy) {
                world.strike(enemy, hit);
                first = first.filter(|other| other.distance(from) < pos.distance(from)).or(Some(pos));
            }
        });
        if let Some(at) = first.filter(|_| bounces > 0)
            && let Some(next) = self.nearest(at, GLANCE_REACH, |enemy| outside(self, enemy))
        {
            self.chain(hit, at, next, bounces, GLANCE_REACH);
        }
    }
}
