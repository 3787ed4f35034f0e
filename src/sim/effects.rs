//! What perks do when they are set off.

use super::acts::Actor;
use super::bodies::Nerve;
use super::damage::{Hit, Manner};
use super::triggers::Armed;
use super::{Cause, Event, Shot, Source, World, allies};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{Effect, FeatureId, Harm, Marking, PickupId, Place, Role, ShotId, UNLIMITED};

const CHILL_SHOVE: f32 = 500.0;
/// Between the gates and where the ship waits, so that it scrolls toward that.
const ASTEROID_Y: f32 = 470.0;

impl World {
    /// `enemy` is the one that set the perk off, if one did.
    pub(super) fn take_effect(&mut self, armed: Armed, enemy: Option<usize>) {
        let at = enemy.map_or(self.ship.pos, |enemy| self.enemies.pos[enemy]);
        let timer = &mut self.build.timers[usize::from(armed.timer)];
        match armed.effect {
            Effect::Burst(_, ticks) => {
                if std::mem::replace(&mut timer.burst_ticks, ticks) == 0 {
                    self.build.refresh();
                }
            }
            Effect::Grow(..) => {
                timer.growth += 1;
                self.build.refresh();
            }
            Effect::Waive | Effect::Repeat => {}
            Effect::Shield(_) => {
                self.ship.add_shield();
                self.emit(Event::ShieldGained);
            }
            Effect::Mend(hull) => self.repair(hull),
            Effect::Rescue(share, ticks) => {
                (self.ship.hull, self.ship.safety_ticks) = ((self.ship.max_hull * share).max(1.0), ticks);
                self.emit(Event::Rescued);
            }
            Effect::Pay(loss @ ..0.0) => self.tally.credits = self.tally.credits.saturating_sub(-loss as u32),
            Effect::Pay(credits) => self.tally.earn(credits),
            Effect::DropCredits(count) => {
                (0..count).for_each(|_| self.drop_pickup(PickupId::Credits, at, 1.0))
            }
            Effect::DropSupplies(count) => self.drop_supplies(count, at + Vec2::UP * 120.0),
            Effect::DropRelic => self.drop_pickup(PickupId::Relic, at, 1.0),
            Effect::SupplyAsteroids(count) => {
                for number in 0..count {
                    let x = 270.0 + (f32::from(number) - f32::from(count - 1) / 2.0) * 150.0;
                    self.terrain.place(FeatureId::SupplyAsteroid, vec2(x, ASTEROID_Y));
                }
            }
            Effect::CopyMods(count) => (0..count).for_each(|_| self.copy_a_mod()),
            Effect::Recharge => {
                let slowest = self.build.weapons.iter_mut().max_by_key(|held| held.attack().period_ticks);
                slowest.into_iter().for_each(|held| held.charge = 1.0);
            }
            Effect::Blast(kind, radius, damage) => {
                let shot = self.relic_shot(kind, at, damage);
                self.launch(Shot { radius, pierce: UNLIMITED, generation: 1, ..shot });
            }
            Effect::Chill(radius, ticks) => self.chill(radius, ticks),
            Effect::Reflect(radius, damage) => self.throw_back(radius, damage),
            Effect::Strike(radius, damage) => {
                let cause = self.build.rule.map_or(Cause::default(), Cause::Rule);
                let marking = Marking::once(Harm::Strike, Place::OnSelf, radius, damage);
                self.place_mark(Actor { pos: at, radius, cause, handle: Handle::NONE }, marking);
            }
            Effect::Raise(ticks) => {
                if let Some(enemy) = enemy.filter(|&enemy| self.can_be_turned(enemy)) {
                    self.enlist(enemy, Source::Innate, allies::RISEN_DAMAGE, ticks);
                }
            }
            Effect::Send(kind) => self.send_across(kind),
            Effect::Scare => {
                enemy.into_iter().for_each(|enemy| self.enemies.mind[enemy].nerve = Nerve::Failing)
            }
            Effect::Weaken(count) => self.director.weaklings = count,
        }
    }

    /// Only an ordinary fighter can be scared or weakened.
    pub(super) fn is_rank_and_file(&self, enemy: usize) -> bool {
        self.enemies.kind[enemy].role == Role::Fighter && self.enemies.elite[enemy].is_none()
    }

    /// What a relic's damage is multiplied by. It nearly keeps up with the enemies' growth, and the ship's
    /// own bonuses do the rest.
    pub(super) fn relic_power(&self) -> f32 {
        let root = self.health_scale().sqrt();
        root * root.sqrt()
    }

    fn relic_shot(&self, kind: ShotId, pos: Vec2, damage: f32) -> Shot {
        Shot {
            kind,
            source: Source::Relic,
            pos,
            speed: kind.speed,
            damage: damage * self.relic_power(),
            ..Shot::default()
        }
    }

    fn chill(&mut self, radius: f32, ticks: u16) {
        let ship = self.ship.pos;
        self.emit(Event::Chilled { radius });
        self.for_enemies_near(ship, radius, |world, enemy| {
            let away = ship.toward(world.enemies.pos[enemy]);
            world.shove(enemy, Hit::new(Source::Relic, 0.0, Manner::Area).knocking(away, CHILL_SHOVE));
            if !world.enemies.kind[enemy].is_boss() {
                let solid_ticks = &mut world.enemies.statuses[enemy].solid_ticks;
                *solid_ticks = ticks.max(*solid_ticks);
            }
        });
    }

    fn throw_back(&mut self, radius: f32, damage: f32) {
        for index in 0..self.bullets.len() {
            let bullet = self.bullets.row(index);
            if self.bullets.is_alive(index) && bullet.pos.is_within(radius, self.ship.pos) {
                self.bullets.remove(index);
                let shot = self.relic_shot(ShotId::Riposte, bullet.pos, damage);
                self.launch(Shot {
                    direction: -bullet.vel.unit(),
                    radius: 12.0,
                    reach: 1000.0,
                    target: bullet.owner,
                    ..shot
                });
            }
        }
    }
}
