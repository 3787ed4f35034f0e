//! The players' shots: how they fly, bounce and spawn other shots.

mod curves;
mod digging;
mod impacts;

use std::ops::Range;

use curves::curve;
use digging::dig;
use impacts::{Path, collide, land};

use super::{Combat, Delivery, Firepower, Hit, blast_boss};
use crate::base::{Handle, Vec2, fast_paths, vec2};
use crate::content::{ARENA, ChildShots, Motion, Rules, ShotId, Stat, Tags, UNLIMITED};
use crate::pool;
use crate::sim::context::Context;
use crate::sim::field::carve_hulks;
use crate::sim::player::{Attacker, Stats};
use crate::sim::{Enemies, Event, Hulks, PlayerId, Source, TICK};

/// A blast carves a hulk within this share of its radius.
const BLAST_CRATER: f32 = 0.4;

pool! {
    /// Friendly shots and blasts. When the pool is full, new ones are dropped.
    Shots of Shot {
        kind: ShotId,
        owner: PlayerId,
        source: Source,
        pos: Vec2,
        prev: Vec2,
        direction: Vec2,
        speed: f32,
        radius: f32,
        /// The weapon's modifiers aren't in this figure, since they apply on each hit.
        damage: f32,
        /// The shot ends when the distance that it has `flown` comes to this.
        reach: f32,
        flown: f32,
        age_ticks: u16,
        /// How many more enemies it can pass through, or `UNLIMITED`.
        pierce: u8,
        /// How many members of flocks the shot has passed through without using up `pierce`.
        cut: u8,
        bounces: u8,
        /// This is zero for a weapon's own shot, and one more for each child than for its parent.
        generation: u8,
        target: Handle,
        /// How sharply a straight shot curves toward enemies.
        homing: f32,
        /// The enemy that it has just left, and must not hit again at once.
        spared: Handle,
    }
}

impl Shot {
    /// Makes a shot with its row's speed, and with no direction, size or damage yet.
    pub(crate) fn new(kind: ShotId, by: Attacker, pos: Vec2, rules: &Rules) -> Shot {
        let kind = rules.edition(kind);
        Shot { kind, owner: by.owner, source: by.source, pos, speed: kind.speed, ..Shot::default() }
    }

    /// Aims a companion's or an ally's shot, and adds the speed, size and bounces of the stats.
    pub(crate) fn aimed_at(self, enemy: usize, enemies: &Enemies, stats: &Stats) -> Shot {
        let speed = self.speed * stats.factor(Stat::ShotSpeed);
        Shot {
            direction: self.pos.toward(enemies.predict(enemy, self.pos, speed)),
            speed,
            radius: self.radius * stats.factor(Stat::Size),
            bounces: stats[Stat::Bounces] as u8,
            ..self
        }
    }

    pub(crate) fn attacker(&self) -> Attacker {
        Attacker { owner: self.owner, source: self.source }
    }

    /// Returns how far the curve of a crescent-shaped shot lies behind its middle, at `aside` to one side.
    pub fn sag(radius: f32, aside: f32) -> f32 {
        aside * aside / radius * if radius > 200.0 { 0.3 } else { 0.4 }
    }
}

/// Returns the share of its damage that a shot keeps. Only a weapon that is made to ricochet keeps it all.
fn damage_share_after_bounce(source: Source, rules: &Rules) -> f32 {
    if source.tags().meets(Tags::RICOCHET) { 1.0 } else { rules.combat.bounce_damage }
}

/// Returns whether a shot flies straight, and hits enemies one at a time.
#[inline]
fn is_plain(kind: ShotId, homing: f32, pierce: u8) -> bool {
    matches!(kind.motion, Motion::Straight) && homing == 0.0 && pierce != UNLIMITED && !kind.washes_shots_away
}

/// One tick of a shot's straight flight. The fast path and the general path both move a shot by this.
struct Step {
    to: Vec2,
    length: f32,
}

impl Step {
    #[inline(always)]
    fn new(from: Vec2, direction: Vec2, length: f32) -> Step {
        Step { to: from + direction * length, length }
    }

    #[inline(always)]
    fn take(&self, pos: &mut Vec2, flown: &mut f32) {
        *pos = self.to;
        *flown += self.length;
    }
}

#[inline(always)]
fn count_age(age_ticks: &mut u16) {
    *age_ticks = age_ticks.saturating_add(1);
}

impl Firepower {
    /// Adds a shot to the pool. `stats` are those of the shot's source.
    pub fn launch(&mut self, mut shot: Shot, stats: &Stats) {
        if let Motion::Fused(_) = shot.kind.motion
            && shot.generation > 0
        {
            shot.radius *= stats.factor(Stat::BlastSize);
        }
        self.shots.push(Shot { prev: shot.pos, ..shot });
    }

    /// Moves each shot with a current. `step_at` gives how far that carries a thing at a place in one tick.
    pub(crate) fn carry_shots(&mut self, step_at: impl Fn(Vec2) -> Vec2) {
        for pos in &mut self.shots.pos {
            *pos += step_at(*pos);
        }
    }

    /// The last quarter of the pool is kept for the weapons' own shots, and their blasts.
    pub(super) fn has_room_for_children(&self) -> bool {
        self.shots.len() < self.shots.capacity() * 3 / 4
    }

    /// The children start where `parent` is, and never hit the enemy that it has just left.
    fn spawn_children(&mut self, parent: &Shot, children: ChildShots, stats: &Stats, cx: &mut Context) {
        let child = Shot::new(children.shot, parent.attacker(), parent.pos, cx.rules);
        let own_blast = parent.generation == 0 && matches!(child.kind.motion, Motion::Fused(_));
        if parent.generation >= children.generations || !own_blast && !self.has_room_for_children() {
            return;
        }
        for number in 0..children.count {
            let turn = match children.count {
                1 => cx.random.combat.spread(children.arc / 2.0),
                count => (f32::from(number) / f32::from(count - 1) - 0.5) * children.arc,
            };
            let shot = Shot {
                direction: parent.direction.rotated(turn),
                speed: child.speed * stats.factor(Stat::ShotSpeed),
                radius: parent.radius * children.size,
                damage: parent.damage * children.damage,
                reach: children.reach * stats.factor(Stat::Reach),
                pierce: children.pierce,
                bounces: children.bounces,
                generation: parent.generation + 1,
                spared: parent.spared,
                ..child
            };
            self.launch(shot, stats);
        }
    }
}

/// This is kept out of `coast`, whose loop would otherwise run short of registers.
#[inline(never)]
fn may_meet_something(
    from: Vec2,
    to: Vec2,
    radius: f32,
    enemies: &Enemies,
    obstacles: &[(Vec2, f32)],
    hulks: &Hulks,
) -> bool {
    let path = Path::new(from, to, radius);
    obstacles.iter().any(|&(pos, size)| to.is_within(size + radius, pos))
        || hulks.is_solid(to, radius)
        || enemies.solid_boss().is_some_and(|boss| boss.is_near(path.middle, path.extent))
        || enemies.grid().any(
            path.middle,
            path.extent,
            #[inline(always)]
            |enemy| path.meets(enemies, enemy),
        )
}

impl Shots {
    /// In most ticks a shot only flies straight on. This fast path moves such shots in a tight loop, just as `run_shot`
    /// would, and returns the index of the first shot that may do more.
    #[inline(never)]
    fn coast(
        &mut self,
        rows: Range<usize>,
        enemies: &Enemies,
        obstacles: &[(Vec2, f32)],
        hulks: &Hulks,
    ) -> Option<usize> {
        let shots = self.columns_mut(rows.end);
        let is_open_space = obstacles.is_empty() && !hulks.are_moving() && enemies.solid_boss().is_none();
        let clear_below = if is_open_space { enemies.grid().bottom_y() } else { f32::MAX };
        for index in rows {
            let from = shots.pos[index];
            let radius = shots.radius[index];
            let step = Step::new(from, shots.direction[index], shots.speed[index] * TICK);
            let flies_on = is_plain(shots.kind[index], shots.homing[index], shots.pierce[index])
                && step.length < shots.reach[index] - shots.flown[index]
                && ARENA.contains(step.to)
                && (from.y - step.length - radius > clear_below
                    || !may_meet_something(from, step.to, radius, enemies, obstacles, hulks));
            if !flies_on {
                return Some(index);
            }
            shots.prev[index] = from;
            step.take(&mut shots.pos[index], &mut shots.flown[index]);
            count_age(&mut shots.age_ticks[index]);
        }
        None
    }

    /// Turns a homing shot toward its target. A shot that has no target looks for one now and then.
    fn home(&mut self, index: usize, turn: f32, enemies: &Enemies, rules: &Rules) {
        let pos = self.pos[index];
        match enemies.find(self.target[index]) {
            Some(enemy) => {
                // A shot turns harder with age, or it could circle its target for ever.
                let turn = turn * (1.0 + f32::from(self.age_ticks[index]) / 25.0);
                self.direction[index] =
                    (self.direction[index] + pos.toward(enemies.aim_point(enemy, pos).0) * turn).unit();
            }
            None if self.age_ticks[index].is_multiple_of(8) => {
                let found = enemies.nearest(pos, rules.combat.bounce_sight * 2.0, |_| true);
                self.target[index] = found.map_or(Handle::NONE, |enemy| enemies.handle(enemy));
            }
            None => {}
        }
    }

    /// Bounces a shot that has left the arena, or removes it once it is well outside.
    fn meet_wall(&mut self, index: usize, rules: &Rules) {
        let shot = self.row(index);
        if shot.kind.motion == Motion::Lob {
            return;
        }
        let outward = shot.pos - ARENA.clamp(shot.pos);
        if shot.bounces > 0 && outward.dot(shot.direction) > 0.0 {
            let flip = |out: f32, along: f32| if out * along > 0.0 { -along } else { along };
            let direction = vec2(flip(outward.x, shot.direction.x), flip(outward.y, shot.direction.y));
            self.bounce(index, direction, Handle::NONE, rules);
        } else if outward.length() > 40.0 + Shot::sag(shot.radius, shot.radius.min(ARENA.w / 2.0)) {
            self.remove(index);
        }
    }

    fn bounce(&mut self, index: usize, direction: Vec2, off: Handle, rules: &Rules) {
        self.bounces[index] -= 1;
        self.damage[index] *= damage_share_after_bounce(self.source[index], rules);
        self.direction[index] = direction;
        self.flown[index] = 0.0;
        self.spared[index] = off;
        self.target[index] = Handle::NONE;
    }
}

pub(crate) fn run_shots(combat: &mut Combat) {
    combat.firepower.obstacles.0.clear();
    combat.firepower.obstacles.0.extend(combat.field.terrain().obstacles());
    // Shots that are launched during the loop wait for the next tick.
    let mut index = 0;
    let count = combat.firepower.shots.len();
    while index < count {
        let shots = &mut combat.firepower.shots;
        if fast_paths::are_on() && is_plain(shots.kind[index], shots.homing[index], shots.pierce[index]) {
            let hulks = &combat.field.terrain().forces().hulks;
            let Some(needs_full_step) =
                shots.coast(index..count, combat.enemies, &combat.firepower.obstacles.0, hulks)
            else {
                return;
            };
            index = needs_full_step;
        }
        run_shot(combat, index);
        index += 1;
    }
}

fn run_shot(combat: &mut Combat, index: usize) {
    let shots = &mut combat.firepower.shots;
    shots.prev[index] = shots.pos[index];
    match shots.kind[index].motion {
        Motion::Fused(ticks) if shots.age_ticks[index] >= ticks => detonate(combat, index),
        Motion::Fused(_) => {}
        Motion::Lob => {
            advance(combat, index);
            dig(combat, index);
        }
        Motion::Orbit(_) | Motion::Returning(_) | Motion::Winding => {
            curve(combat, index);
            dig(combat, index);
            collide(combat, index);
        }
        motion @ (Motion::Homing(_) | Motion::Straight) => {
            let turn = if let Motion::Homing(turn) = motion { turn } else { shots.homing[index] };
            if turn > 0.0 {
                shots.home(index, turn, combat.enemies, combat.cx.rules);
            }
            advance(combat, index);
            dig(combat, index);
            collide(combat, index);
        }
    }
    count_age(&mut combat.firepower.shots.age_ticks[index]);
}

#[inline]
fn advance(combat: &mut Combat, index: usize) {
    let shots = &mut combat.firepower.shots;
    let reach_left = shots.reach[index] - shots.flown[index];
    let step = Step::new(shots.pos[index], shots.direction[index], reach_left.min(shots.speed[index] * TICK));
    step.take(&mut shots.pos[index], &mut shots.flown[index]);
    if step.length >= reach_left {
        reach_end(combat, index);
    } else if !ARENA.contains(step.to) {
        shots.meet_wall(index, combat.cx.rules);
    }
}

/// Handles a shot that has flown its whole reach. With a bounce left, a lobbed shot hops on and one that pierces
/// everything turns back. Any other is removed.
fn reach_end(combat: &mut Combat, index: usize) {
    let Combat { players, firepower, enemies, cx, .. } = combat;
    let shot = firepower.shots.row(index);
    let rules = cx.rules;
    if let Some(children) = shot.kind.on_end {
        // A shot that splits up hands on the bounces that it never got to use.
        let unused =
            if shot.kind.motion == Motion::Lob || shot.pierce == UNLIMITED { 0 } else { shot.bounces };
        let children = ChildShots { bounces: children.bounces + unused, ..children };
        firepower.spawn_children(
            &Shot { spared: Handle::NONE, ..shot },
            children,
            players.stats(shot.attacker()),
            cx,
        );
    }
    let shots = &mut firepower.shots;
    if shot.bounces > 0 && shot.kind.motion == Motion::Lob {
        let blast = shot.radius * shot.kind.on_end.map_or(1.0, |blast| blast.size);
        let is_clear = |enemy: usize| !enemies.pos[enemy].is_within(blast, shot.pos);
        let next = enemies.nearest(shot.pos, rules.combat.bounce_sight, is_clear);
        let landing = next.map_or(shot.pos + shot.direction * rules.combat.hop, |enemy| enemies.pos[enemy]);
        shots.bounce(index, shot.pos.toward(landing), Handle::NONE, rules);
        shots.reach[index] = shot.pos.distance(landing).max(1.0);
    } else if shot.bounces > 0 && shot.pierce == UNLIMITED {
        shots.bounce(index, -shot.direction, Handle::NONE, rules);
    } else {
        shots.remove(index);
    }
}

/// Explodes a shot whose fuse has run out. With a bounce left, it explodes again further on.
fn detonate(combat: &mut Combat, index: usize) {
    let shot = combat.firepower.shots.row(index);
    combat.firepower.shots.remove(index);
    combat.cx.emit(Event::Burst { shot: shot.kind, at: shot.pos, radius: shot.radius });
    let delivery = if shot.kind.is_reaction { Delivery::Reaction } else { Delivery::Area };
    let mut found = combat.enemies.search_near(shot.pos, shot.radius);
    while let Some(enemy) = found.next(combat.enemies) {
        let away =
            if shot.generation == 0 { shot.direction } else { shot.pos.toward(combat.enemies.pos[enemy]) };
        land(combat, &shot, enemy, delivery, away);
    }
    if combat.enemies.boss().is_some_and(|boss| shot.kind.erupts || !boss.covers(shot.pos)) {
        blast_boss(combat, shot.pos, shot.radius, Hit::new(shot.attacker(), shot.damage, delivery));
    }
    carve_hulks(
        combat,
        Hit::new(shot.attacker(), shot.damage, delivery),
        shot.pos,
        shot.radius * BLAST_CRATER,
    );
    if shot.bounces > 0 {
        let pos = shot.pos + shot.direction * shot.reach;
        let damage = shot.damage * damage_share_after_bounce(shot.source, combat.cx.rules);
        let again = Shot { pos, damage, bounces: shot.bounces - 1, age_ticks: 0, ..shot };
        combat.firepower.launch(again, combat.players.stats(shot.attacker()));
    }
}
