//! What the screen shows of a world, which is all that a bot may know.

use super::threats::BULLET_RADIUS;
use super::{Build, Gate, Objective, Prompt, Route, SCROLL_SPEED, TICK, Ware, World};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, Goal, Harm, LAMP_RADIUS, Nature, PickupId, Pose, ShrineId, Stat, Trait};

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

    /// Whether darkness leaves the spot in view. Hostile shots and warnings shine through it.
    fn is_lit(&self, pos: Vec2) -> bool {
        self.build.ship_stats()[Stat::Darkness] == 0.0 || pos.is_within(LAMP_RADIUS, self.ship.pos)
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

    pub fn credits(self) -> u32 {
        self.0.tally.credits
    }

    pub fn keys(self) -> u8 {
        self.0.ship.keys
    }

    /// The gates that can be entered, and where each is.
    pub fn gates(self) -> impl Iterator<Item = (Gate, Rect)> + 'a {
        self.0.route.iter().flat_map(Route::open_gates).filter(move |&(gate, _)| self.0.can_enter(gate))
    }

    /// Whether the ship is in a stand that it must leave before that will answer.
    pub fn must_step_out(self) -> bool {
        self.0.route.as_ref().is_some_and(|route| route.touch.stand.is_some() && !route.touch.is_fresh)
    }

    /// The shrine whose altar can be used, and how often it has been.
    pub fn altar(self) -> Option<(ShrineId, u8)> {
        let altar = self.0.route.as_ref()?.altar.filter(|_| self.0.can_use_altar())?;
        Some((altar.shrine, altar.uses))
    }

    pub fn is_at_a_shop(self) -> bool {
        self.0.route.as_ref().is_some_and(|route| route.sector().goal == Goal::Shop)
    }

    /// What can be bought in the open shop, by number.
    pub fn wares(self) -> impl Iterator<Item = (u8, Ware)> + 'a {
        let wares = self.0.route.iter().flat_map(|route| (0..).zip(route.shop.wares));
        wares.filter_map(move |(number, ware)| Some((number, ware.filter(|&ware| self.0.can_buy(ware))?)))
    }

    pub fn can_restock(self) -> bool {
        self.0.route.as_ref().is_some_and(|route| route.shop.restocks > 0)
    }

    /// The middle of the ring that a defence asks the ship to stay in.
    pub fn post(self) -> Option<Vec2> {
        let holds = matches!(self.0.objective(), Some(Objective::Hold { .. }));
        self.0.route.as_ref().filter(|_| holds).map(|route| route.fight.post)
    }

    /// The place of each enemy that can be shot, and its size.
    pub fn targets(self) -> impl Iterator<Item = (Vec2, f32)> + 'a {
        let enemies = &self.0.enemies;
        (0..enemies.len())
            .filter(move |&index| self.0.is_target(index) && self.0.is_lit(enemies.pos[index]))
            .map(|index| (enemies.pos[index], enemies.radius[index]))
    }

    pub fn pickups(self) -> impl Iterator<Item = (PickupId, Vec2, f32)> + 'a {
        self.0
            .pickups
            .rows()
            .filter(move |pickup| pickup.pull == 0.0 && self.0.is_lit(pickup.pos))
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
            if pos.is_within(range + 60.0, ship.pos)
                && shown
                && self.0.is_lit(pos)
                && !enemies.has(index, Trait::Harmless)
            {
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
