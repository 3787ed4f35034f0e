//! Judges whether a battle is fair: every hit and every arrival must have been announced, and no enemy may stick on a
//! rock. It looks at the field after each tick, and times the warnings itself rather than trust the game's timers.

use roguecraft::content::Steer;
use roguecraft::sim::{Cause, SHIP_RADIUS};

use super::arrival_judge::ArrivalJudge;
use super::body_watcher::BodyWatcher;
use super::zone_judge::ZoneJudge;
use crate::support::*;

/// No enemy flies this far in a tick, so one that has moved so far is judged as a new arrival.
const TELEPORT_DISTANCE: f32 = 80.0;
/// How far an enemy may have moved since it was last seen, a tick ago.
const SLACK: f32 = 24.0;
/// An enemy's shots count as announced for this long after its warning.
const WARNING_COVERS_TICKS: u32 = 240;
/// An enemy is stuck once its `stuck_ticks` reaches this.
const STUCK_TICKS: u32 = 300;

#[derive(Clone, Copy, Default)]
struct WatchedEnemy {
    handle: Handle,
    kind: EnemyId,
    pos: Vec2,
    radius: f32,
    /// For how many ticks in a row it has been in view and hostile.
    visible_ticks: u32,
    /// For how many ticks in a row it has shown a warning.
    flashing_ticks: u32,
    /// The last tick at which it had been flashing for half a second or more.
    warned_at: Option<u32>,
    /// The line of its latest charge, if that was shown for half a second or more.
    line: Option<Mark>,
    is_charging: bool,
    /// This count rises in each tick that a rock holds it, and falls in any other.
    stuck_ticks: u32,
}

impl WatchedEnemy {
    fn has_warned(&self, tick: u32) -> bool {
        self.warned_at.is_some_and(|at| tick - at < WARNING_COVERS_TICKS)
    }
}

/// A hostile shot or a mark.
#[derive(Clone, Copy)]
struct Threat {
    handle: Handle,
    /// The area that it harms. For a shot, that is its path during the next tick.
    shape: Mark,
    /// For how many ticks it has been on the field. A shot whose sender gave a warning starts at half a second.
    shown_ticks: u32,
}

#[derive(Default)]
pub struct Watcher {
    foes: Vec<WatchedEnemy>,
    bullets: Vec<Threat>,
    marks: Vec<Threat>,
    pub body: BodyWatcher,
    pub arrival_judge: ArrivalJudge,
    pub zone_judge: ZoneJudge,
    /// How many hits on the ship have been judged.
    pub hits: u32,
    /// How many new enemies have been judged.
    pub arrivals: u32,
    /// A line for each unfair thing that was seen.
    pub faults: Vec<String>,
}

/// Returns, for each index of a pool of `len` things, the last tick's record of the thing that is now there. `find`
/// gives a record's present index.
pub fn match_to_pool<T: Copy>(
    records: &[T],
    len: usize,
    find: impl Fn(&T) -> Option<usize>,
) -> Vec<Option<T>> {
    let mut carried = vec![None; len];
    for record in records {
        if let Some(index) = find(record) {
            carried[index] = Some(*record);
        }
    }
    carried
}

/// Whether the enemy presses against a rock. One that is next to the ship doesn't count, as it has no further to go.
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
        if let Err(what) = self.zone_judge.follow(world) {
            self.fault(world, what.into());
        }
    }

    fn fault(&mut self, world: &World, what: String) {
        self.faults.push(format!("tick {}, ship at {:?}: {what}", world.tick(), world.ship().pos));
    }

    /// Whether a mark, a shot, an enemy or a zone's force that was shown for long enough explains a hit by this cause.
    fn was_announced(&self, world: &World, by: Cause) -> bool {
        // A current carries the ship after all that can hit it has had its turn.
        let ship = world.ship().pos - world.ship().carried;
        let explains = |threat: &Threat, margin| {
            threat.shape.cause == by
                && threat.shown_ticks >= HALF_A_SECOND
                && threat.shape.covers(ship, margin)
        };
        let struck = |mark: &Threat| {
            mark.shape.harm != Harm::Sightline
                && world.marks().find(mark.handle).is_none()
                && explains(mark, 0.0)
        };
        let shot =
            |bullet: &Threat| world.hostile_shots().find(bullet.handle).is_none() && explains(bullet, 16.0);
        let touched = |foe: &WatchedEnemy| {
            let is_near = foe.pos.is_within(foe.radius + SHIP_RADIUS + SLACK, ship);
            let is_on_line = foe.line.is_some_and(|line| line.covers(ship, SHIP_RADIUS + 3.0));
            let is_fair = if foe.is_charging { is_on_line } else { foe.visible_ticks + 1 >= HALF_A_SECOND };
            Cause::Enemy(foe.kind) == by && is_near && is_fair
        };
        self.marks.iter().any(struck)
            || self.bullets.iter().any(shot)
            || self.foes.iter().any(touched)
            || matches!(by, Cause::Zone(rule) if self.zone_judge.explains(world, rule))
    }

    fn follow_foes(&mut self, world: &World) {
        let enemies = world.enemies();
        let known = match_to_pool(&self.foes, enemies.len(), |foe| enemies.find(foe.handle));
        self.foes.clear();
        for (index, foe) in known.into_iter().enumerate() {
            let kind = enemies.kind[index];
            let pos = enemies.pos[index];
            let pose = enemies.pose[index];
            let mut foe = foe.filter(|foe| foe.pos.is_within(TELEPORT_DISTANCE, pos)).unwrap_or_else(|| {
                self.judge_arrival(world, index);
                WatchedEnemy {
                    handle: enemies.handle(index),
                    kind,
                    radius: enemies.radius[index],
                    ..WatchedEnemy::default()
                }
            });
            let streak = |ticks: u32, holds: bool| if holds { ticks + 1 } else { 0 };
            foe.pos = pos;
            foe.visible_ticks = streak(foe.visible_ticks, ARENA.contains(pos) && pose.is_hostile());
            foe.flashing_ticks = streak(foe.flashing_ticks, pose == Pose::Warning);
            if foe.flashing_ticks >= HALF_A_SECOND {
                foe.warned_at = Some(world.tick());
            }
            foe.is_charging = kind != SplitterPiece && enemies.phase(index).steer == Steer::Dash;
            // Time off the rock lowers the count without resetting it, so that jittering against it is caught too.
            let before = foe.stuck_ticks;
            foe.stuck_ticks =
                if is_held_by_rock(world, index) { before + 1 } else { before.saturating_sub(1) };
            if foe.stuck_ticks == STUCK_TICKS && before < STUCK_TICKS {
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
        let known = match_to_pool(&self.marks, world.marks().len(), |mark| world.marks().find(mark.handle));
        self.marks.clear();
        for (index, mark) in known.into_iter().enumerate() {
            let shape = world.marks().row(index);
            let shown_ticks = mark.map_or(1, |mark| mark.shown_ticks + 1);
            if shape.harm == Harm::Sightline {
                if let Some(owner) = world.enemies().find(shape.sender) {
                    self.foes[owner].line = (shown_ticks >= HALF_A_SECOND).then_some(shape);
                }
            } else if shape.is_live() && shown_ticks < HALF_A_SECOND {
                self.fault(world, format!("unannounced {:?}", shape.harm));
            }
            self.marks.push(Threat { handle: world.marks().handle(index), shape, shown_ticks });
        }
    }

    fn follow_bullets(&mut self, world: &World) {
        let known = match_to_pool(&self.bullets, world.hostile_shots().len(), |bullet| {
            world.hostile_shots().find(bullet.handle)
        });
        self.bullets.clear();
        for (index, known) in known.into_iter().enumerate() {
            let bullet = world.hostile_shots().row(index);
            let shown_ticks = known.map(|known| known.shown_ticks + 1).unwrap_or_else(|| {
                let has_warned = |foe: &WatchedEnemy| {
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
            self.bullets.push(Threat { handle: world.hostile_shots().handle(index), shape, shown_ticks });
        }
    }
}
