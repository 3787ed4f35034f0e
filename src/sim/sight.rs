//! What the screen shows of a world, which is all that a bot may know.

use super::threats::BULLET_RADIUS;
use super::{Build, Prompt, SCROLL_SPEED, TICK, World};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Harm, Nature, PickupId, Pose, Trait};

/// Something to keep away from: everything within `radius` of the segment `from..to`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Danger {
    pub from: Vec2,
    pub to: Vec2,
    pub vel: Vec2,
    pub radius: f32,
    /// Whether it only hints at what is to come: a line of aim, or a shimmer.
    pub is_subtle: bool,
    /// One for a hit; less for what only hinders.
    pub weight: f32,
}

#[derive(Clone, Copy)]
pub struct Sight<'a>(&'a World);

impl World {
    pub fn sight(&self) -> Sight<'_> {
        Sight(self)
    }
}

impl<'a> Sight<'a> {
    pub fn ship(self) -> Vec2 {
        self.0.ship.pos
    }

    pub fn ship_speed(self) -> f32 {
        self.0.ship_speed()
    }

    pub fn hull_share(self) -> f32 {
        self.0.ship.hull_share()
    }

    pub fn build(self) -> &'a Build {
        &self.0.build
    }

    pub fn prompt(self) -> Option<Prompt> {
        self.0.prompt
    }

    pub fn can_reroll(self) -> bool {
        self.0.can_reroll()
    }

    /// The place of each enemy that can be shot, and its size.
    pub fn targets(self) -> impl Iterator<Item = (Vec2, f32)> + 'a {
        let enemies = &self.0.enemies;
        (0..enemies.len())
            .filter(move |&index| self.0.is_target(index))
            .map(|index| (enemies.pos[index], enemies.radius[index]))
    }

    pub fn pickups(self) -> impl Iterator<Item = (PickupId, Vec2, f32)> + 'a {
        self.0
            .pickups
            .rows()
            .filter(|pickup| pickup.pull == 0.0)
            .map(|pickup| (pickup.kind, pickup.pos, pickup.value))
    }

    /// The dangers within `range` of the ship, the most urgent kinds first.
    pub fn dangers(self, range: f32, mut see: impl FnMut(Danger)) {
        let World { enemies, bullets, marks, terrain, ship, .. } = self.0;
        let mut round = |pos: Vec2, vel, radius: f32, weight, is_subtle| {
            if pos.is_within(range + radius, ship.pos) && ARENA.grown(radius).contains(pos) {
                see(Danger { from: pos, to: pos, vel, radius, is_subtle, weight });
            }
        };
        for index in 0..bullets.len() {
            round(bullets.pos[index], bullets.vel[index], BULLET_RADIUS, 1.0, false);
        }
        for feature in terrain.features.rows() {
            let (radius, weight) = match feature.kind.nature {
                Nature::Solid(_) => (feature.kind.radius - 10.0, 0.25),
                Nature::Drain(..) => (feature.kind.radius - 10.0, 0.4),
                Nature::Mine(reach) => (reach - 20.0, 0.2),
                _ => continue,
            };
            round(feature.pos, vec2(0.0, SCROLL_SPEED), radius, weight, false);
        }
        for index in 0..enemies.len() {
            let pos = enemies.pos[index];
            let shown = matches!(enemies.pose[index], Pose::Shimmer) || enemies.pose[index].is_hostile();
            if pos.is_within(range + 60.0, ship.pos) && shown && !enemies.has(index, Trait::Harmless) {
                round(
                    pos,
                    (pos - enemies.prev[index]) * (1.0 / TICK),
                    enemies.radius[index],
                    1.0,
                    enemies.pose[index] == Pose::Shimmer,
                );
            }
        }
        for mark in marks.rows().filter(|mark| mark.covers(ship.pos, range)) {
            let weight =
                if matches!(mark.harm, Harm::Web | Harm::Scramble | Harm::Poison) { 0.3 } else { 1.0 };
            see(Danger {
                from: mark.from,
                to: mark.to,
                vel: Vec2::ZERO,
                radius: mark.radius,
                is_subtle: mark.harm == Harm::Sightline,
                weight,
            });
        }
    }
}
