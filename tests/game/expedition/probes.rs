//! Small scenes that each measure one thing about a ship.

use roguecraft::base::{Handle, Vec2};
use roguecraft::content::{
    Condition, EliteId, EnemyId, Perk, PickupId, RelicId, Stat, WARNING_TICKS, WeaponId,
};
use roguecraft::sim::{Event, HostileShot, Input, Item, Source, World};

use crate::support::*;

/// An enemy with this much hull outlives any test.
pub const STURDY: f32 = 1e6;
/// This distance is beyond the magnet's reach, but near enough for a kill to count as close.
pub const NEAR: f32 = Rules::current().combat.close_kill * 0.65;
/// The ability for a test that needs an elite, of whatever sort.
pub const ELITE: Option<EliteId> = Some(EliteId::Swift);

/// Where a relic is tried.
#[derive(Clone, Copy)]
pub enum Place {
    /// An empty arena outside any route, where the ship has these weapons.
    Arena(&'static [WeaponId]),
    FirstFight,
    ShopSector,
}

pub const ARMED: Place = Place::Arena(&[WeaponId::Cannon]);
pub const UNARMED: Place = Place::Arena(&[]);

impl Place {
    /// Returns a world here whose ship holds the relic, or lacks it if `tier` is zero. The hull is so large that no
    /// repair fills it.
    pub fn with(self, id: RelicId, tier: u8, seed: u32) -> World {
        let relics = &[(id, tier)][..usize::from(tier > 0)];
        let setup = expedition_setup(seed, relics).with_perks(&[Perk::boost(Stat::Hull, 900.0)]);
        match self {
            Place::Arena(weapons) => {
                let loadout: Vec<_> = weapons.iter().map(|&weapon| (Item::Weapon(weapon), 1)).collect();
                World::new(setup.in_mode(QUIET).holding(&loadout))
            }
            Place::FirstFight => World::new(setup),
            Place::ShopSector => in_shop_sector(setup),
        }
    }
}

/// Returns the `n` of a relic whose first perk works once in `n` times, or at most once in `n` ticks. It is 1 for any
/// other relic.
pub fn count_or_cooldown_of(id: RelicId) -> u32 {
    match id.perks[0] {
        Perk::On(_, Condition::Nth(wait) | Condition::Rested(wait), _) => wait.into(),
        _ => 1,
    }
}

/// An enemy that is held in place, and that place.
#[derive(Clone, Copy)]
pub struct Dummy(pub Handle, Vec2);

impl Dummy {
    /// Spawns a dummy this far `ahead` of the ship. It counts as long seen, so it can hurt at once.
    pub fn of(world: &mut World, kind: EnemyId, elite: Option<EliteId>, hull: f32, ahead: f32) -> Dummy {
        let at = world.ship().pos + Vec2::UP * ahead;
        let index = world.stage().spawn(kind, at, elite).unwrap();
        let enemies = world.stage().enemies();
        enemies.hull[index] = hull;
        enemies.max_hull[index] = hull;
        enemies.seen_ticks[index] = WARNING_TICKS;
        Dummy(enemies.handle(index), at)
    }

    pub fn harmless(world: &mut World) -> Dummy {
        Dummy::of(world, EnemyId::Mote, None, STURDY, NEAR)
    }

    /// Puts the dummy back in its place. Returns whether it is still on the field.
    pub fn pin(self, world: &mut World) -> bool {
        let Some(index) = world.enemies().find(self.0) else { return false };
        world.stage().enemies().pos[index] = self.1;
        true
    }

    /// Plays this many ticks with the dummy kept in its place, and returns their events.
    pub fn hold(self, world: &mut World, ticks: u32, input: Input) -> Vec<Event> {
        let tick = |_| {
            self.pin(world);
            run_with(world, 1, input)
        };
        (0..ticks).flat_map(tick).collect()
    }

    pub fn dismiss(self, world: &mut World) {
        if let Some(index) = world.enemies().find(self.0) {
            world.stage().enemies().remove(index);
        }
        world.stage().enemies().sweep();
    }

    /// Waits for the ship to kill it. Returns what it dropped, which is then taken away.
    pub fn shoot_down(self, world: &mut World) -> Vec<(PickupId, f32)> {
        events_until(world, 60, |world| !self.pin(world));
        let dropped = world.pickups().rows().map(|pickup| (pickup.kind, pickup.value)).collect();
        world.stage().pickups().remove_all();
        world.stage().pickups().sweep();
        dropped
    }
}

/// Has the ship make close kills of one hit each. Returns the total value of the `wanted` pickups that they dropped.
pub fn farm(world: &mut World, count: u32, elite: Option<EliteId>, wanted: PickupId) -> f32 {
    let drops = (0..count).flat_map(|_| Dummy::of(world, EnemyId::Mote, elite, 0.1, NEAR).shoot_down(world));
    drops.filter(|drop| drop.0 == wanted).map(|drop| drop.1).sum()
}

pub fn kill(world: &mut World, count: u32) {
    farm(world, count, None, PickupId::Shard);
    run(world, 1);
}

/// Has flock members die by touching the ship, which they can't hurt.
pub fn kill_flock(world: &mut World, count: u32) {
    let kind = LevelId::FirstContact.zone.flocks[0];
    let at = world.ship().pos;
    for _ in 0..count {
        let index = world.stage().spawn(kind, at, None).unwrap();
        world.stage().enemies().seen_ticks[index] = WARNING_TICKS;
        world.stage().ship().safety_ticks = 5;
        run(world, 1);
        world.stage().pickups().remove_all();
    }
    run(world, 1);
}

/// Fires a hostile shot this far to the ship's side, and waits until it has hit or passed.
pub fn shoot_past(world: &mut World, aside: f32) {
    let pos = world.ship().pos + vec2(aside, -40.0);
    let vel = Vec2::DOWN * 300.0;
    world.stage().hostile_shots().push(HostileShot { pos, vel, damage: 5.0, ..HostileShot::default() });
    run(world, 12);
}

pub fn near_miss(world: &mut World) {
    shoot_past(world, 32.0);
}

/// Raises the combo to 25, the first count at which it gives a bonus.
pub fn combo_step(world: &mut World) {
    world.stage().ship().combo = 24;
    near_miss(world);
}

/// Returns the damage of a hit that is not critical.
pub fn damage_of_a_hit_on(world: &mut World, elite: Option<EliteId>) -> f32 {
    let dummy = Dummy::of(world, EnemyId::Mote, elite, STURDY, NEAR);
    let damage = |event| if let Event::Hit { damage, critical: false, .. } = event { damage } else { 0.0 };
    let most = dummy.hold(world, SECOND, Input::IDLE).into_iter().map(damage).fold(0.0, f32::max);
    dummy.dismiss(world);
    assert!(most > 0.0, "nothing hit");
    most
}

pub fn damage_of_a_hit(world: &mut World) -> f32 {
    damage_of_a_hit_on(world, None)
}

/// Counts the first weapon's salvos in this many ticks, with a part-charged one as a fraction.
pub fn salvos(world: &mut World, ticks: u32) -> f32 {
    let fired = |world: &World| f32::from(world.build().weapons[0].salvos) + world.build().weapons[0].charge;
    let dummy = Dummy::harmless(world);
    dummy.hold(world, 2, Input::IDLE);
    let before = fired(world);
    dummy.hold(world, ticks, Input::IDLE);
    dummy.dismiss(world);
    fired(world) - before
}

pub fn damage_by(world: &World, source: Source) -> f32 {
    world.player().damage_by(source) as f32
}

/// Returns the damage from every source in ten seconds.
pub fn damage_done(world: &mut World) -> f32 {
    Dummy::harmless(world).hold(world, 10 * SECOND, Input::IDLE);
    Source::all().map(|source| damage_by(world, source)).sum()
}

/// Rams a drone once, and returns the hull that this cost.
pub fn bump(world: &mut World) -> f32 {
    let dummy = Dummy::of(world, EnemyId::Drone, None, STURDY, 0.0);
    let before = world.ship().hull;
    world.stage().ship().safety_ticks = 0;
    dummy.hold(world, 4, Input::IDLE);
    dummy.dismiss(world);
    before - world.ship().hull
}

/// Whether the ship outlives a fatal hit. If not, it is brought back.
pub fn cheats_death(world: &mut World) -> bool {
    world.stage().ship().hull = 0.5;
    bump(world);
    world.stage().ship().hull = world.ship().hull.max(0.5);
    let is_alive = world.outcome().is_none();
    world.stage().revive();
    is_alive
}

/// Returns the hull that the scene gives back to a ship that is nearly dead.
pub fn mended(world: &mut World, scene: impl FnOnce(&mut World)) -> f32 {
    world.stage().ship().hull = 1.0;
    scene(world);
    world.ship().hull - 1.0
}

pub fn hull_from_a_repair_kit(world: &mut World) -> f32 {
    mended(world, |world| collect(world, PickupId::Repair, 1.0))
}

/// Turns the ship sharply from right to left.
pub fn swerve(world: &mut World) {
    run_with(world, 8, Input::Steer(100, 0));
    run_with(world, 12, Input::Steer(-100, 0));
}

/// Returns how far the ship flies in a third of a second.
pub fn ship_pace(world: &mut World) -> f32 {
    let from = world.ship().pos;
    run_with(world, 20, Input::Steer(0, -100));
    world.ship().pos.distance(from)
}

/// How far a drone comes in a second, at a ship that holds still.
pub fn enemy_pace(world: &mut World) -> f32 {
    run(world, SECOND / 2);
    let from = world.ship().pos + Vec2::UP * 500.0;
    let drone = spawn(world, EnemyId::Drone, from);
    let index = world.enemies().find(drone).unwrap();
    world.stage().enemies().hull[index] = STURDY;
    world.stage().enemies().max_hull[index] = STURDY;
    run(world, SECOND);
    world.enemies().pos[world.enemies().find(drone).unwrap()].distance(from)
}

/// Counts the tries that succeed.
pub fn successes(tries: u32, mut attempt: impl FnMut() -> bool) -> f32 {
    (0..tries).filter(|_| attempt()).count() as f32
}
