//! Held weapons charge, aim and fire.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;

use super::damage::{Hit, Manner};
use super::{Event, HeldWeapon, Shot, Source, TICK, World};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{Aim, Attack, Form, Motion, Pattern, Shape, ShotId, Stat, Status, Trigger, UNLIMITED};

const TWIN_DELAY_TICKS: u16 = 9;
/// A salvo that skips its cooldown still uses this much, so that the next is seen as one of its own.
const SKIPPED_CHARGE: f32 = 0.1;
const DRONE_ORBIT: f32 = 62.0;
const NOSE: Vec2 = vec2(0.0, -20.0);
/// How far out a shot starts.
const MUZZLE: f32 = 14.0;
/// How far off a scrambled shot can go, in radians.
const SCRAMBLE: f32 = 1.3;

/// The enemies that a salvo has aimed at so far.
type Taken = ArrayVec<usize, 16>;

impl HeldWeapon {
    /// Where a drone is at a moment of the battle, from the ship.
    pub fn drone_offset(&self, drone: u8, tick: f32) -> Vec2 {
        let drones = f32::from(self.drones);
        Vec2::heading(tick * TICK * 2.2 + f32::from(drone) / drones * TAU) * (DRONE_ORBIT + drones * 4.0)
    }
}

impl World {
    pub(super) fn fire_rate(&self, source: Source) -> f32 {
        self.build.stats(source).factor(Stat::FireRate) * if self.ship.overcharged { 2.0 } else { 1.0 }
    }

    pub(super) fn fire_weapons(&mut self) {
        // Between fights the guns rest, so that gates and signs can be read.
        if !self.is_fighting() && self.nearest(self.ship.pos, f32::MAX, |_| true).is_none() {
            return self.build.weapons.iter_mut().for_each(|weapon| weapon.beam_width = 0.0);
        }
        for slot in 0..self.build.weapons.len() {
            let held = self.build.weapons[slot];
            let (attack, source) = (held.attack(), Source::Weapon(held.id));
            let charge = held.charge.min(1.0) + self.fire_rate(source) / f32::from(attack.period_ticks);
            self.build.weapons[slot].charge = charge;
            if let Form::Beam(beam) = attack.form {
                self.run_beam(slot, beam);
                continue;
            }
            if held.twin_ticks > 0 {
                // At a high rate of fire the next salvo comes early, and must not swallow the twin.
                let due = held.twin_ticks == 1 || charge >= 1.0;
                self.build.weapons[slot].twin_ticks = if due { 0 } else { held.twin_ticks - 1 };
                if due {
                    self.fire(slot, true);
                }
            }
            if charge >= 1.0 && self.fire(slot, false) {
                let twin = self.build.stats(source)[Stat::Twin] > 0.0;
                let skips_cooldown = self.trigger(Trigger::Fired);
                let held = &mut self.build.weapons[slot];
                held.charge -= if skips_cooldown { SKIPPED_CHARGE } else { 1.0 };
                held.twin_ticks =
                    if twin { TWIN_DELAY_TICKS.min(attack.period_ticks / 3).max(1) as u8 } else { 0 };
            }
        }
    }

    /// Whether there was anything to fire at.
    fn fire(&mut self, slot: usize, second: bool) -> bool {
        let held = self.build.weapons[slot];
        let attack = held.attack();
        let mut taken: Taken = self.enemies.find(held.first_target).filter(|_| second).into_iter().collect();
        let mut fired = false;
        for drone in 0..held.drones.max(1) {
            let from = match attack.drones {
                0 => self.ship.pos,
                _ => self.ship.pos + held.drone_offset(drone, self.tick as f32),
            };
            if self.fire_from(&held, from, second, &mut taken) {
                fired = true;
                self.emit(Event::Fired { voice: attack.voice, at: from, source: Source::Weapon(held.id) });
            }
        }
        let held = &mut self.build.weapons[slot];
        held.salvos = held.salvos.wrapping_add(fired.into());
        held.first_target = taken.first().map_or(Handle::NONE, |&enemy| self.enemies.handle(enemy));
        fired
    }

    fn fire_from(&mut self, held: &HeldWeapon, from: Vec2, second: bool, taken: &mut Taken) -> bool {
        let (attack, source) = (held.attack(), Source::Weapon(held.id));
        let stats = self.build.stats(source);
        let reach = attack.reach * stats.factor(Stat::Reach);
        let homes = matches!(attack.form, Form::Shot(kind) if matches!(kind.motion, Motion::Homing(_)));
        let sight = if homes { f32::MAX } else { reach };
        let target = match attack.aim {
            Aim::Up if !second => {
                if stats[Stat::Twin] > 0.0 {
                    taken.extend(self.first_in_line(from, attack.size, sight));
                }
                None
            }
            Aim::Up => self.choose_target(Aim::Nearest, from, sight, taken),
            aim => match self.choose_target(aim, from, sight, taken) {
                None => return false,
                found => found,
            },
        };
        taken.extend(target.filter(|_| !taken.is_full()));
        match (attack.form, target) {
            (Form::Shot(kind), _) => self.launch_salvo(held, kind, from, target, taken),
            (Form::Chain { jump }, Some(first)) => {
                let links = usize::from(attack.count) + stats[Stat::Bounces] as usize;
                let jump = jump * stats.factor(Stat::Reach);
                let first = self.scrambled_target(first, reach);
                self.chain(Hit::new(source, attack.damage, Manner::Chain), from + NOSE, first, links, jump);
            }
            _ => {}
        }
        true
    }

    /// A chain can't miss, so a scrambled one strikes at random.
    fn scrambled_target(&mut self, meant: usize, reach: f32) -> usize {
        if self.ship.scrambled_ticks == 0 {
            return meant;
        }
        let spot = self.ship.pos + self.random.combat.direction() * reach;
        self.nearest(spot, reach, |_| true).unwrap_or(meant)
    }

    pub(super) fn scramble(&mut self, direction: Vec2) -> Vec2 {
        match self.ship.scrambled_ticks {
            0 => direction,
            _ => direction.rotated(self.random.combat.spread(SCRAMBLE)),
        }
    }

    /// Where an enemy will be when a shot of this speed gets there.
    pub(super) fn lead(&self, enemy: usize, from: Vec2, speed: f32) -> Vec2 {
        let pos = self.enemies.pos[enemy];
        pos + self.enemies.vel[enemy] * (pos.distance(from) / speed.max(1.0)).min(0.5)
    }

    fn launch_salvo(
        &mut self,
        held: &HeldWeapon,
        kind: ShotId,
        from: Vec2,
        mut target: Option<usize>,
        taken: &mut Taken,
    ) {
        let (attack, source) = (held.attack(), Source::Weapon(held.id));
        let stats = *self.build.stats(source);
        let count = attack.count + stats[Stat::Shots] as u8;
        let pattern = Shot {
            kind,
            source,
            pos: from,
            speed: kind.speed * stats.factor(Stat::ShotSpeed),
            radius: attack.size * stats.factor(Stat::Size),
            damage: attack.damage,
            reach: attack.reach * stats.factor(Stat::Reach),
            pierce: attack.pierce.saturating_add(stats[Stat::Pierce] as u8),
            homing: stats[Stat::Homing],
            bounces: attack.bounces + stats[Stat::Bounces] as u8,
            ..Shot::default()
        };
        for number in 0..count {
            if number > 0 && attack.pattern == Pattern::Spread {
                target = self.choose_target(attack.aim, from, pattern.reach, taken);
                taken.extend(target.filter(|_| !taken.is_full()));
            }
            let mut shot = Shot { direction: Vec2::UP, ..pattern };
            if let Some(enemy) = target {
                let spot = self.lead(enemy, from, shot.speed);
                (shot.direction, shot.target) = (from.toward(spot), self.enemies.handle(enemy));
                if kind.motion == Motion::Lob {
                    shot.reach = (from.distance(spot) - MUZZLE).max(1.0);
                }
            }
            if kind.shape == Shape::Crescent && shot.radius * 2.0 > crate::content::ARENA.w {
                shot.pos.x = crate::content::ARENA.centre().x;
            }
            shot.direction = self.scramble(shot.direction);
            self.lay_out(&mut shot, attack, held.salvos, number, count);
            self.launch(shot);
        }
    }

    /// Gives a shot its place in the salvo's pattern.
    fn lay_out(&mut self, shot: &mut Shot, attack: &Attack, salvos: u16, number: u8, count: u8) {
        let rank = f32::from(number) - f32::from(count - 1) / 2.0;
        let gaps = f32::from(count - 1).max(1.0);
        let turn = match attack.pattern {
            Pattern::Abreast { gap } => {
                shot.pos += shot.direction.across() * (rank * gap);
                0.0
            }
            Pattern::Fan { arc } => rank / gaps * arc,
            Pattern::Spray { arc } => {
                shot.speed *= self.random.combat.between(0.8, 1.15);
                (rank + self.random.combat.spread(0.5)) / gaps * arc
            }
            Pattern::Sweep { arc } => {
                (rank + (f32::from(salvos) * 0.382).fract() - 0.5) / f32::from(count) * arc
            }
            Pattern::Ring { radius } => {
                shot.direction =
                    Vec2::heading((f32::from(number) + f32::from(salvos % 2) / 2.0) / f32::from(count) * TAU);
                shot.pos += shot.direction * (radius * shot.reach / attack.reach);
                return;
            }
            Pattern::Spread => 0.0,
        };
        if turn != 0.0 {
            shot.direction = shot.direction.rotated(turn);
        }
        shot.pos += shot.direction * MUZZLE;
    }

    /// Strikes `first`, and jumps on until `links` enemies are struck or none is in reach.
    pub(super) fn chain(&mut self, hit: Hit, mut from: Vec2, first: usize, links: usize, jump: f32) {
        let links = if links >= UNLIMITED.into() { self.enemies.len() } else { links };
        self.scratch.chained.fill(false);
        let mut next = Some(first);
        for _ in 0..links {
            let Some(enemy) = next else { break };
            let to = self.enemies.pos[enemy];
            let conducts = hit.manner == Manner::Chain && self.enemies.statuses[enemy].has(Status::Soak);
            self.scratch.chained[enemy] = true;
            self.emit(Event::Arc { from, to, source: hit.source });
            self.strike(enemy, hit);
            from = to;
            let reach = jump * if conducts { 2.0 } else { 1.0 } + self.enemies.radius[enemy];
            next = self.nearest(from, reach, |other| !self.scratch.chained[other]);
        }
    }
}
