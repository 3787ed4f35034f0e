//! Enemies, put on the field and watched.

use super::*;

pub fn spawn(world: &mut World, kind: EnemyId, at: Vec2) -> Handle {
    let index = world.stage().spawn(kind, at, None).expect("the pool has room");
    world.enemies().handle(index)
}

pub fn index(world: &World, enemy: Handle) -> usize {
    world.enemies().find(enemy).expect("the enemy is still there")
}

/// Returns a copy of the enemy's row of the pool.
pub fn look(world: &World, enemy: Handle) -> Enemy {
    world.enemies().row(index(world, enemy))
}

pub fn is_gone(world: &World, enemy: Handle) -> bool {
    world.enemies().find(enemy).is_none()
}

/// Spawns an enemy whose post, the place that it returns to, is where it stands.
pub fn spawn_stationed(world: &mut World, kind: EnemyId, at: Vec2) -> Handle {
    let enemy = spawn(world, kind, at);
    let index = index(world, enemy);
    world.stage().enemies().post[index] = at;
    enemy
}

/// Like `spawn_stationed`, but with hull enough to be shot at all through a test.
pub fn sturdy(world: &mut World, kind: EnemyId, at: Vec2) -> Handle {
    let enemy = spawn_stationed(world, kind, at);
    let index = index(world, enemy);
    world.stage().enemies().hull[index] = 10_000.0;
    world.stage().enemies().max_hull[index] = 10_000.0;
    enemy
}

/// Returns the hull that the enemy has lost.
pub fn wounds(world: &World, enemy: Handle) -> f32 {
    let enemy = look(world, enemy);
    enemy.max_hull - enemy.hull
}

/// Waits until the enemy takes this pose, and returns how many ticks that took.
#[track_caller]
pub fn until_posed(world: &mut World, enemy: Handle, pose: Pose) -> u32 {
    until(world, |world| look(world, enemy).pose == pose)
}

/// Waits until a mark of this harm is on the field, and returns it.
#[track_caller]
pub fn until_marked(world: &mut World, harm: Harm) -> Mark {
    let find = |world: &World| world.marks().rows().find(|mark| mark.harm == harm);
    until(world, |world| find(world).is_some());
    find(world).unwrap()
}

/// Flies at a right angle away from the first sightline that is shown, and waits there.
pub fn sidestep(world: &mut World, seconds: f32) -> Vec<Event> {
    let line = until_marked(world, Harm::Sightline);
    let aside = world.ship().pos + line.from.toward(line.to).perpendicular() * 130.0;
    fly(world, aside, seconds)
}

/// Has an explosion finish the enemy, so that no weapon disturbs what follows.
pub fn slay(world: &mut World, enemy: Handle) -> Vec<Event> {
    let index = index(world, enemy);
    world.stage().enemies().hull[index] = 0.01;
    world.stage().enemies().guard[index] = 0.0;
    let at = world.enemies().pos[index];
    let blast = Mark { from: at, to: at, harm: Harm::Explosion, damage: 0.1, ..Mark::default() };
    world.stage().marks().push(blast);
    let events = run_with(world, 1, Input::IDLE);
    assert!(is_gone(world, enemy));
    events
}

pub fn count(world: &World, kind: EnemyId) -> usize {
    world.enemies().rows().filter(|enemy| enemy.kind == kind).count()
}
