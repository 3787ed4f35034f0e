//! Drones that fly with the ship and take no slot: fetchers, gunners and rollers.

use nanoserde::{DeBin, SerBin};

use super::damage::{Hit, Manner, Struck};
use super::{Shot, Source, TICK, World};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{PickupId, ShotId, Stat, seconds};

const SPEED: f32 = 330.0;
const GRAB_RADIUS: f32 = 34.0;
const GUN_PERIOD_TICKS: u16 = seconds(0.3);
const GUN_REACH: f32 = 430.0;
const GUN_DAMAGE: f32 = 7.0;

pub(super) const MOST: usize = 12;
const ROLL_PERIOD_TICKS: u32 = 10;
const ROLL_DAMAGE: f32 = 3.0;
/// A roller's radius at first, what each kill adds, and its limit.
const ROLLER_RADIUS: (f32, f32, f32) = (22.0, 0.08, 60.0);

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Job {
    Fetch,
    Shoot,
    Roll,
}

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Companion {
    pub job: Job,
    pub pos: Vec2,
    pub prev: Vec2,
    /// Of a roller.
    pub radius: f32,
    charge: f32,
    errand: Handle,
}

impl World {
    /// Recruits and dismisses, to match the build.
    pub(super) fn muster_companions(&mut self) {
        for (job, stat) in
            [(Job::Fetch, Stat::Fetchers), (Job::Shoot, Stat::Gunners), (Job::Roll, Stat::Rollers)]
        {
            let (pos, wanted) = (self.ship.pos, self.build.ship_stats()[stat] as usize);
            let present = self.companions.iter().filter(|companion| companion.job == job).count();
            let recruit =
                Companion { job, pos, prev: pos, radius: ROLLER_RADIUS.0, charge: 0.0, errand: Handle::NONE };
            (present..wanted).for_each(|_| self.companions.push(recruit));
            if present > wanted
                && let Some(spare) = self.companions.iter().rposition(|companion| companion.job == job)
            {
                self.companions.remove(spare);
            }
        }
    }

    pub(super) fn run_companions(&mut self) {
        for index in 0..self.companions.len() {
            let errand = match self.companions[index].job {
                Job::Fetch => self.fetch(index),
                Job::Shoot => self.shoot(index),
                Job::Roll => self.roll(index),
            };
            let beside = vec2(if index % 2 == 0 { -52.0 } else { 52.0 }, 22.0 + (index / 2) as f32 * 30.0);
            let companion = &mut self.companions[index];
            let pace = if errand.is_some() { SPEED } else { SPEED * 2.0 };
            companion.prev = companion.pos;
            companion.pos +=
                ((errand.unwrap_or(self.ship.pos + beside) - companion.pos) * 9.0).limited(pace) * TICK;
        }
    }

    /// Sends what it reaches flying to the ship. Returns where it is going.
    fn fetch(&mut self, index: usize) -> Option<Vec2> {
        let Companion { pos, errand, .. } = self.companions[index];
        let pickups = &mut self.pickups;
        // Repairs and chests are left for the player to time.
        let is_loose = |pickup: usize| {
            pickups.pull[pickup] == 0.0 && matches!(pickups.kind[pickup], PickupId::Shard | PickupId::Credits)
        };
        let is_free =
            |pickup: usize| self.companions.iter().all(|other| other.errand != pickups.handle(pickup));
        let squared = |pickup: usize| (pickups.pos[pickup] - pos).length_squared();
        let nearest = || {
            pickups
                .living()
                .filter(|&pickup| is_loose(pickup) && is_free(pickup))
                .min_by(|&a, &b| squared(a).total_cmp(&squared(b)))
        };
        let pickup = pickups.find(errand).filter(|&pickup| is_loose(pickup)).or_else(nearest)?;
        self.companions[index].errand = pickups.handle(pickup);
        if pos.is_within(GRAB_RADIUS, pickups.pos[pickup]) {
            pickups.pull[pickup] = 1.0;
        }
        Some(pickups.pos[pickup])
    }

    /// Returns where it is going: through one enemy, and on to the next.
    fn roll(&mut self, index: usize) -> Option<Vec2> {
        let Companion { pos, prev, radius, errand, .. } = self.companions[index];
        if self.tick.is_multiple_of(ROLL_PERIOD_TICKS) {
            let hit = Hit::new(Source::Relic, ROLL_DAMAGE * self.relic_power(), Manner::Area);
            self.for_enemies_near(pos, radius, |world, enemy| {
                if world.strike(enemy, hit.knocking(prev.toward(pos), 160.0)) == Struck::Killed {
                    let grown = &mut world.companions[index].radius;
                    *grown = (*grown + ROLLER_RADIUS.1).min(ROLLER_RADIUS.2);
                }
            });
        }
        let lies_ahead = |enemy: usize| !pos.is_within(radius, self.enemies.pos[enemy]);
        let kept = self.enemies.find(errand).filter(|&enemy| self.is_target(enemy) && lies_ahead(enemy));
        let enemy = kept
            .or_else(|| self.nearest(self.ship.pos, f32::MAX, lies_ahead))
            .or_else(|| self.nearest(pos, radius, |_| true))?;
        self.companions[index].errand = self.enemies.handle(enemy);
        Some(self.enemies.pos[enemy])
    }

    /// It keeps its place beside the ship, and half keeps up with the enemies' growth.
    fn shoot(&mut self, index: usize) -> Option<Vec2> {
        let Companion { pos, charge, .. } = self.companions[index];
        let stats = *self.build.stats(Source::Gunner);
        // A ship that fires twice halves every hit, so its companion must fire twice too.
        let rate = self.fire_rate(Source::Gunner) * stats.factor(Stat::Twin);
        self.companions[index].charge = charge.min(1.0) + rate / f32::from(GUN_PERIOD_TICKS);
        if self.companions[index].charge >= 1.0 {
            let (kind, reach) = (ShotId::Bolt, GUN_REACH * stats.factor(Stat::Reach));
            let speed = kind.speed * stats.factor(Stat::ShotSpeed);
            let enemy = self.nearest(pos, reach, |_| true)?;
            self.companions[index].charge -= 1.0;
            self.launch(Shot {
                kind,
                source: Source::Gunner,
                pos,
                direction: pos.toward(self.lead(enemy, pos, speed)),
                speed,
                radius: 6.0 * stats.factor(Stat::Size),
                damage: GUN_DAMAGE * self.health_scale().sqrt(),
                reach,
                bounces: stats[Stat::Bounces] as u8,
                ..Shot::default()
            });
        }
        None
    }
}
