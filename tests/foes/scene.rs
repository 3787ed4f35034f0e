//! Small staged fights.

pub use roguecraft::base::{Handle, Vec2, vec2};
pub use roguecraft::content::EnemyId::{self, *};
pub use roguecraft::content::{ARENA, FeatureId, Harm, LevelId, PickupId, Pose, ShipId, Table, WeaponId};
pub use roguecraft::sim::{Enemy, Event, Input, Item, Mark, Script, Setup, TICK, World};

pub use crate::support::{quiet, spawn};
use crate::support::{quiet_setup, run_with};

pub const HALF_A_SECOND: u32 = 30;
/// Where the ship starts in every scene.
pub const SHIP: Vec2 = vec2(270.0, 720.0);

pub fn ticks(seconds: f32) -> u32 {
    (seconds / TICK).round() as u32
}

/// A ship that holds these items and outlasts any scene.
pub fn holding(loadout: &[(Item, u8)]) -> World {
    let mut world = World::new(Setup { immortal: true, ..quiet_setup(loadout) });
    world.ship.pos = SHIP;
    world
}

pub fn unarmed() -> World {
    holding(&[])
}

pub fn armed(weapon: WeaponId) -> World {
    holding(&[(Item::Weapon(weapon), 1)])
}

pub fn campaign(seed: u32, level: LevelId) -> Setup {
    Setup { immortal: true, ..Setup::new(seed, Script::Campaign(level), ShipId::Ace) }
}

/// The spot this far straight above the ship's start.
pub fn ahead(distance: f32) -> Vec2 {
    SHIP + Vec2::UP * distance
}

pub fn index(world: &World, enemy: Handle) -> usize {
    world.enemies.find(enemy).expect("the enemy is still there")
}

pub fn look(world: &World, enemy: Handle) -> Enemy {
    world.enemies.row(index(world, enemy))
}

pub fn is_gone(world: &World, enemy: Handle) -> bool {
    world.enemies.find(enemy).is_none()
}

/// An enemy whose post is where it stands.
pub fn posted(world: &mut World, kind: EnemyId, at: Vec2) -> Handle {
    let enemy = spawn(world, kind, at);
    let index = index(world, enemy);
    world.enemies.post[index] = at;
    enemy
}

/// The same, with hull enough to be shot at all through a scene.
pub fn sturdy(world: &mut World, kind: EnemyId, at: Vec2) -> Handle {
    let enemy = posted(world, kind, at);
    let index = index(world, enemy);
    (world.enemies.hull[index], world.enemies.max_hull[index]) = (10_000.0, 10_000.0);
    enemy
}

pub fn wounds(world: &World, enemy: Handle) -> f32 {
    let enemy = look(world, enemy);
    enemy.max_hull - enemy.hull
}

pub fn wait(world: &mut World, seconds: f32) -> Vec<Event> {
    run_with(world, ticks(seconds), Input::IDLE)
}

pub fn fly(world: &mut World, to: Vec2, seconds: f32) -> Vec<Event> {
    run_with(world, ticks(seconds), Input::chase(to))
}

/// The ticks that pass until `done` holds, which must be within a minute.
#[track_caller]
pub fn until(world: &mut World, mut done: impl FnMut(&World) -> bool) -> u32 {
    for waited in 0..ticks(60.0) {
        if done(world) {
            return waited;
        }
        run_with(world, 1, Input::IDLE);
    }
    panic!("it never happened");
}

#[track_caller]
pub fn until_posed(world: &mut World, enemy: Handle, pose: Pose) -> u32 {
    until(world, |world| look(world, enemy).pose == pose)
}

#[track_caller]
pub fn until_marked(world: &mut World, harm: Harm) -> Mark {
    let find = |world: &World| world.marks.rows().find(|mark| mark.harm == harm);
    until(world, |world| find(world).is_some());
    find(world).unwrap()
}

/// Flies square off the first line that is shown, and waits there.
pub fn sidestep(world: &mut World, seconds: f32) -> Vec<Event> {
    let line = until_marked(world, Harm::Sightline);
    let aside = world.ship.pos + line.from.toward(line.to).across() * 130.0;
    fly(world, aside, seconds)
}

/// Has an explosion finish the enemy, so that no weapon disturbs what follows.
pub fn slay(world: &mut World, enemy: Handle) -> Vec<Event> {
    let index = index(world, enemy);
    (world.enemies.hull[index], world.enemies.guard[index]) = (0.01, 0.0);
    let at = world.enemies.pos[index];
    let blast = Mark { from: at, to: at, harm: Harm::Explosion, damage: 0.1, ..Mark::default() };
    world.marks.push(blast);
    let events = run_with(world, 1, Input::IDLE);
    assert!(is_gone(world, enemy));
    events
}

pub fn harm_in(events: &[Event]) -> f32 {
    events.iter().map(|event| if let Event::Hurt { damage, .. } = event { *damage } else { 0.0 }).sum()
}

pub fn is_hurt(world: &World) -> bool {
    harm_in(world.events()) > 0.0
}

pub fn count(world: &World, kind: EnemyId) -> usize {
    world.enemies.rows().filter(|enemy| enemy.kind == kind).count()
}

pub fn lying(world: &World, kind: PickupId) -> usize {
    world.pickups.rows().filter(|pickup| pickup.kind == kind).count()
}
