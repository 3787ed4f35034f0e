//! Judges a battle's fairness from what is on the field after each tick, with clocks of its own.

use roguecraft::content::Steer;
use roguecraft::sim::{Cause, SHIP_RADIUS};

use super::arrival_judge::ArrivalJudge;
use super::body_watcher::BodyWatcher;
use crate::support::*;

/// No body moves this far in a tick, so one that does has arrived anew.
const JUMP: f32 = 80.0;
/// How far a body may have moved in the tick that it vanished.
const SLACK: f32 = 24.0;
/// A warning covers the shots of the pattern that follows it, for this long.
const WARNING_COVERS: u32 = 240;
const STUCK_TICKS: u32 = 300;

#[derive(Clone, Copy, Default)]
struct Foe {
    handle: Handle,
    kind: EnemyId,
    pos: Vec2,
    radius: f32,
    /// For how many ticks in a row it has been in view and hostile.
    visible: u32,
    /// For how many ticks in a row it has shown a warning.
    flashing: u32,
    /// The last tick of its latest full warning.
    warned_at: Option<u32>,
    /// The last line that it showed for long enough.
    line: Option<Mark>,
    is_charging: bool,
    /// This count rises in each tick that a rock holds it, and falls in any other.
    on_rock: u32,
}

impl Foe {
    fn has_warned(&self, tick: u32) -> bool {
        self.warned_at.is_some_and(|at| tick - at < WARNING_COVERS)
    }
}

#[derive(Clone, Copy)]
struct Threat {
    handle: Handle,
    shape: Mark,
    /// For how many ticks it has been on the field, plus a full warning's worth if its owner gave one.
    shown: u32,
}

#[derive(Default)]
pub struct Watcher {
    foes: Vec<Foe>,
    bullets: Vec<Threat>,
    marks: Vec<Threat>,
    pub body: BodyWatcher,
    pub arrival_judge: ArrivalJudge,
    pub hits: u32,
    pub arrivals: u32,
    pub faults: Vec<String>,
}

/// Moves the last tick's records to where their bodies now are in a pool of `len`.
pub fn carry<T: Copy>(records: &[T], len: usize, find: impl Fn(&T) -> Option<usize>) -> Vec<Option<T>> {
    let mut carried = vec![None; len];
    for record in records {
        if let Some(index) = find(record) {
            carried[index] = Some(*record);
        }
    }
    carried
}

/// Whether the enemy presses against a rock. One that has reached a ship beside the rock is where it wants to be.
fn is_held_by_rock(world: &World, index: usize) -> bool {
    let pos = world.enemies().pos[index];
    let vel = world.enemies().vel[index] - Vec2::DOWN * Rules::current().terrain.scroll_speed;
    let rock = world.field().terrain().solid_at(pos, world.enemies().radius[index] * 0.9);
    rock.is_some_and(|rock| vel.dot(pos.toward(world.features().pos[rock])) > 2.0)
        && !pos.is_within(80.0, world.ship().pos)
        // One that is shoved faster than it flies is held by the crowd or the ship's shots, rock or no rock.
        && world.enemies().shove[index].length() < world.enemies().vel[index].length()
}

impl Watcher {
    /// Call it after each step that played a tick.
    pub fn watch(&mut self, world: &World) {
        for event in world.events() {
            if let Event::Hurt { by, from, .. } = *event {
                self.hits += 1;
                // A point-blank shot hits in the tick that it is fired, and so is never seen.
                let is_point_blank =
                    matches!(by, Cause::Enemy(kind) if kind.is_boss()) && self.body.has_flashed(from);
                let was_fair = self
                    .body
                    .was_touch_fair(world, from)
                    .unwrap_or_else(|| self.was_announced(world, by) || is_point_blank);
                if !was_fair {
                    self.fault(world, format!("unannounced hit by {by:?}"));
                }
            }
        }
        // Bullets are followed first, because an enemy may have died as it fired.
        self.follow_bullets(world);
        self.body.follow(world);
        self.follow_foes(world);
        self.follow_marks(world);
        if let Err(what) = self.arrival_judge.follow_announcements(world) {
            self.fault(world, what.into());
        }
    }

    fn fault(&mut self, world: &World, what: String) {
        self.faults.push(format!("tick {}, ship at {:?}: {what}", world.tick(), world.ship().pos));
    }

    fn was_announced(&self, world: &World, by: Cause) -> bool {
        let ship = world.ship().pos;
        let explains = |threat: &Threat, margin| {
            threat.shape.cause == by && threat.shown >= HALF_A_SECOND && threat.shape.covers(ship, margin)
        };
        let struck = |mark: &Threat| {
            mark.shape.harm != Harm::Sightline
                && world.marks().find(mark.handle).is_none()
                && explains(mark, 0.0)
        };
        let shot =
            |bullet: &Threat| world.hostile_shots().find(bullet.handle).is_none() && explains(bullet, 16.0);
        let touched = |foe: &Foe| {
            let is_near = foe.pos.is_within(foe.radius + SHIP_RADIUS + SLACK, ship);
            let is_on_line = foe.line.is_some_and(|line| line.covers(ship, SHIP_RADIUS + 3.0));
            let is_fair = if foe.is_charging { is_on_line } else { foe.visible + 1 >= HALF_A_SECOND };
            Cause::Enemy(foe.kind) == by && is_near && is_fair
        };
        self.marks.iter().any(struck) || self.bullets.iter().any(shot) || self.foes.iter().any(touched)
    }

    fn follow_foes(&mut self, world: &World) {
        let enemies = world.enemies();
        let known = carry(&self.foes, enemies.len(), |foe| enemies.find(foe.handle));
        self.foes.clear();
        for (index, foe) in known.into_iter().enumerate() {
            let kind = enemies.kind[index];
            let pos = enemies.pos[index];
            let pose = enemies.pose[index];
            let mut foe = foe.filter(|foe| foe.pos.is_within(JUMP, pos)).unwrap_or_else(|| {
                self.judge_arrival(world, index);
                Foe { handle: enemies.handle(index), kind, radius: enemies.radius[index], ..Foe::default() }
            });
            let count = |ticks: u32, holds: bool| if holds { ticks + 1 } else { 0 };
            foe.pos = pos;
            foe.visible = count(foe.visible, ARENA.contains(pos) && pose.is_hostile());
            foe.flashing = count(foe.flashing, pose == Pose::Warning);
            if foe.flashing >= HALF_A_SECOND {
                foe.warned_at = Some(world.tick());
            }
            foe.is_charging = kind != SplitterPiece && enemies.phase(index).steer == Steer::Dash;
            // Time off the rock lowers the count without resetting it, so that jittering against it is caught too.
            let before = foe.on_rock;
            foe.on_rock = if is_held_by_rock(world, index) { before + 1 } else { before.saturating_sub(1) };
            if foe.on_rock == STUCK_TICKS && before < STUCK_TICKS {
                self.fault(world, format!("{kind:?} stuck on terrain at {pos:?}"));
            }
            self.foes.push(foe);
        }
    }

    fn judge_arrival(&mut self, world: &World, enemy: usize) {
        self.arrivals += 1;
        if let Err(what) = self.arrival_judge.judge(world, enemy) {
            let Enemy { kind, pos, .. } = world.enemies().row(enemy);
            self.fault(world, format!("{kind:?} {what} at {pos:?}"));
        }
    }

    fn follow_marks(&mut self, world: &World) {
        let known = carry(&self.marks, world.marks().len(), |mark| world.marks().find(mark.handle));
        self.marks.clear();
        for (index, mark) in known.into_iter().enumerate() {
            let shape = world.marks().row(index);
            let shown = mark.map_or(1, |mark| mark.shown + 1);
            if shape.harm == Harm::Sightline {
                if let Some(owner) = world.enemies().find(shape.sender) {
                    self.foes[owner].line = (shown >= HALF_A_SECOND).then_some(shape);
                }
            } else if shape.is_live() && shown < HALF_A_SECOND {
                self.fault(world, format!("unannounced {:?}", shape.harm));
            }
            self.marks.push(Threat { handle: world.marks().handle(index), shape, shown });
        }
    }

    fn follow_bullets(&mut self, world: &World) {
        let known = carry(&self.bullets, world.hostile_shots().len(), |bullet| {
            world.hostile_shots().find(bullet.handle)
        });
        self.bullets.clear();
        for (index, known) in known.into_iter().enumerate() {
            let bullet = world.hostile_shots().row(index);
            let shown = known.map(|known| known.shown + 1).unwrap_or_else(|| {
                let has_warned = |foe: &Foe| {
                    let is_its_own = foe.handle == bullet.sender;
                    is_its_own
                        && if foe.kind.body().is_some() {
                            self.body.has_flashed(bullet.pos)
                        } else {
                            foe.has_warned(world.tick())
                        }
                };
                if self.foes.iter().any(has_warned) { HALF_A_SECOND } else { 1 }
            });
            let shape = Mark {
                from: bullet.pos,
                to: bullet.pos + bullet.vel * TICK,
                cause: bullet.cause,
                ..Mark::default()
            };
            self.bullets.push(Threat { handle: world.hostile_shots().handle(index), shape, shown });
        }
    }
}
