//! Which enemies a shot meets, and what it does to them.

use arrayvec::ArrayVec;

use super::digging::UNCONVERTED_DAMAGE;
use super::{Shot, Shots};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{Motion, Shape, UNLIMITED};
use crate::sim::combat::allies::convert;
use crate::sim::combat::{Combat, Delivery, Hit, HitResult, strike};
use crate::sim::field::carve_hulks;
use crate::sim::{Enemies, Event};

/// Half the thickness of a crescent-shaped shot, from front to back.
pub(super) const CRESCENT_DEPTH: f32 = 14.0;

/// Returns whether a shot overlaps a circle that lies at `offset` from it.
#[inline]
pub(super) fn touches(shape: Shape, direction: Vec2, radius: f32, offset: Vec2, other_radius: f32) -> bool {
    match shape {
        Shape::Round => offset.length_squared() < (radius + other_radius) * (radius + other_radius),
        Shape::Crescent => {
            let aside = offset.dot(direction.perpendicular());
            aside.abs() < radius + other_radius
                && (offset.dot(direction) + Shot::sag(radius, aside)).abs() < CRESCENT_DEPTH + other_radius
        }
    }
}

/// The line that a shot flew along in this tick. All of it is tested, or a fast shot could skip over a small enemy.
pub(super) struct Path {
    from: Vec2,
    to: Vec2,
    radius: f32,
    /// `middle` and `extent` give the box round the path.
    pub middle: Vec2,
    pub extent: Vec2,
}

impl Path {
    #[inline]
    pub fn new(from: Vec2, to: Vec2, radius: f32) -> Path {
        let back = (from - to) * 0.5;
        Path {
            from,
            to,
            radius,
            middle: to + back,
            extent: vec2(back.x.abs() + radius, back.y.abs() + radius),
        }
    }

    /// Returns the enemy's offset from the shot at the moment in this tick when the two were closest.
    #[inline(always)]
    fn closest_pass(&self, enemies: &Enemies, enemy: usize) -> Vec2 {
        Vec2::ZERO.nearest_on(enemies.prev[enemy] - self.from, enemies.pos[enemy] - self.to)
    }

    #[inline(always)]
    pub fn meets(&self, enemies: &Enemies, enemy: usize) -> bool {
        let size = enemies.radius[enemy];
        self.middle.is_within(self.extent.x + self.extent.y + size, enemies.pos[enemy])
            && self.closest_pass(enemies, enemy).is_within(self.radius + size, Vec2::ZERO)
    }
}

impl Shots {
    #[inline]
    fn path(&self, index: usize) -> Path {
        Path::new(self.prev[index], self.pos[index], self.radius[index])
    }

    /// Returns an enemy that the shot has run into in this tick, other than those that it has pierced.
    #[inline]
    fn run_into(&self, index: usize, pierced: &[usize], enemies: &Enemies) -> Option<usize> {
        let path = self.path(index);
        enemies.grid().find(
            path.middle,
            path.extent,
            #[inline(always)]
            |enemy| {
                path.meets(enemies, enemy)
                    && enemies.is_exposed(enemy)
                    && self.is_new_contact(index, enemy, enemies)
                    && !pierced.contains(&enemy)
            },
        )
    }

    /// Returns whether the shot may hit an enemy that it touches. A shot that has hit something, or that pierces
    /// everything, hits only those that it wasn't touching a tick ago.
    fn is_new_contact(&self, index: usize, enemy: usize, enemies: &Enemies) -> bool {
        if self.age_ticks[index] == 0
            || (self.spared[index] == Handle::NONE && self.pierce[index] != UNLIMITED)
        {
            return self.spared[index] != enemies.handle(enemy);
        }
        let before = enemies.prev[enemy] - self.prev[index];
        !touches(
            self.kind[index].shape,
            self.direction[index],
            self.radius[index],
            before,
            enemies.radius[enemy],
        )
    }
}

#[inline]
pub(super) fn collide(combat: &mut Combat, index: usize) {
    let shots = &combat.firepower.shots;
    if !shots.is_alive(index) {
        return;
    }
    if shots.kind[index].washes_shots_away && shots.pierce[index] != UNLIMITED {
        destroy_hostile_shots(combat, &shots.row(index));
    }
    let shots = &combat.firepower.shots;
    if shots.pierce[index] == UNLIMITED {
        return sweep_through(combat, index);
    }
    let pos = shots.pos[index];
    let radius = shots.radius[index];
    // Enemies that the shot runs into together are all hit now, since they won't be new contacts in the next tick.
    let mut pierced = ArrayVec::<usize, 8>::new();
    while let Some(enemy) = combat.firepower.shots.run_into(index, &pierced, combat.enemies) {
        if !hit_with(combat, index, enemy) || pierced.try_push(enemy).is_err() {
            return;
        }
    }
    let shot = combat.firepower.shots.row(index);
    let is_stopped_by_terrain = |combat: &mut Combat| {
        let (field, mut spawner) = combat.field_and_spawner();
        field.chip_terrain(pos, radius, &mut spawner)
            || carve_hulks(
                combat,
                Hit::new(shot.attacker(), shot.damage, Delivery::Straight),
                pos,
                radius * 0.5,
            )
    };
    if pierced.is_empty() && is_stopped_by_terrain(combat) {
        combat.firepower.shots.remove(index);
    }
}

/// Hits every enemy that a shot with unlimited pierce has just reached.
fn sweep_through(combat: &mut Combat, index: usize) {
    let shots = &combat.firepower.shots;
    let shot = shots.row(index);
    let covers =
        |pos: Vec2, radius| touches(shot.kind.shape, shot.direction, shot.radius, pos - shot.pos, radius);
    let extent = vec2(1.0, 1.0) * (shot.radius + CRESCENT_DEPTH);
    let mut found = combat.enemies.search(shot.pos, extent, |enemies, enemy| {
        covers(enemies.pos[enemy], enemies.radius[enemy]) && shots.is_new_contact(index, enemy, enemies)
    });
    while let Some(enemy) = found.next(combat.enemies) {
        land(combat, &shot, enemy, Delivery::Area, shot.direction);
    }
    if shot.kind.washes_shots_away {
        destroy_hostile_shots(combat, &shot);
    }
}

fn destroy_hostile_shots(combat: &mut Combat, shot: &Shot) {
    for hostile in 0..combat.field.hostile_shots().len() {
        let at = combat.field.hostile_shots().pos[hostile];
        if touches(shot.kind.shape, shot.direction, shot.radius, at - shot.pos, CRESCENT_DEPTH) {
            combat.field.remove_hostile_shot(hostile);
            combat.cx.emit(Event::Blocked { at });
        }
    }
}

/// Hits an enemy with the shot, and returns whether the shot went through.
fn hit_with(combat: &mut Combat, index: usize, enemy: usize) -> bool {
    let shots = &combat.firepower.shots;
    let enemies = &*combat.enemies;
    let shot =
        Shot { pos: enemies.pos[enemy] - shots.path(index).closest_pass(enemies, enemy), ..shots.row(index) };
    let handle = enemies.handle(enemy);
    let delivery = if shot.kind.motion == Motion::Straight { Delivery::Straight } else { Delivery::Area };
    let result = land(combat, &shot, enemy, delivery, shot.direction);
    let shots = &mut combat.firepower.shots;
    let enemies = &*combat.enemies;
    let cx = &mut combat.cx;
    shots.spared[index] = handle;
    if enemies.member[enemy].is_some() && shot.cut < shot.kind.cuts {
        shots.cut[index] += 1;
        return true;
    }
    if shot.pierce > 0 && result != HitResult::Blocked {
        shots.pierce[index] -= 1;
        return true;
    }
    if shot.bounces > 0 {
        shots.pos[index] = shot.pos;
        // The shot would pass through an enemy that it already overlaps, so it aims at another.
        let clear =
            |other: usize| !shot.pos.is_within(shot.radius + enemies.radius[other], enemies.pos[other]);
        let direction = match enemies.nearest_large(shot.pos, cx.rules.combat.bounce_sight, clear) {
            Some(next) => shot.pos.toward(enemies.predict(next, shot.pos, shot.speed)),
            None => (-shot.direction).rotated(cx.random.combat.spread(1.2)),
        };
        shots.bounce(index, direction, handle, cx.rules);
    } else {
        shots.remove(index);
    }
    false
}

/// Applies a shot to one enemy: it converts or strikes the enemy, and spawns the shot's children.
pub(super) fn land(
    combat: &mut Combat,
    shot: &Shot,
    enemy: usize,
    delivery: Delivery,
    direction: Vec2,
) -> HitResult {
    let by = shot.attacker();
    let mut hit = Hit::new(by, shot.damage, delivery).knocking(direction, shot.kind.knockback);
    if shot.kind.shape == Shape::Crescent {
        hit.fastest_shove = shot.speed * combat.cx.rules.combat.wave_carry;
    }
    if let Some(ticks) = shot.kind.converts {
        if combat.enemies.can_be_converted(enemy) {
            convert(combat, enemy, by, shot.damage, ticks);
            return HitResult::Killed;
        }
        hit.damage *= UNCONVERTED_DAMAGE;
    }
    let result = strike(combat, enemy, hit);
    let Combat { players, firepower, enemies, cx, .. } = combat;
    if let Some(children) = shot.kind.on_hit {
        firepower.spawn_children(
            &Shot { spared: enemies.handle(enemy), ..*shot },
            children,
            players.stats(by),
            cx,
        );
    }
    if let Some(children) = shot.kind.on_kill.filter(|_| result == HitResult::Killed) {
        let parent = Shot { pos: enemies.pos[enemy], spared: Handle::NONE, ..*shot };
        firepower.spawn_children(&parent, children, players.stats(by), cx);
    }
    result
}
