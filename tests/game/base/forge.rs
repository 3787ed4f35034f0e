//! Item levels 4 and 5, and the six modifiers.

use roguecraft::base::vec2;
use roguecraft::content::{BuildingId, EnemyId, ModId, ShipId, ShotId, Table, WeaponId};
use roguecraft::sim::{Card, Event, Input, Item, Offer, Plan, Prompt, Source, World};

use crate::support::*;

/// Returns a quiet battle with this many floors of the Forge, XP for endless level-ups, and no relics to win.
fn with_endless_xp(forge: u8, seed: u32, ship: ShipId) -> World {
    let mut profile = built(BuildingId::Forge, forge);
    profile.ship = ship;
    let mut world = World::new(Plan { has_hands: false, ..profile.plan(seed, FIRST) }.setup().in_mode(QUIET));
    world.stage().progress().xp = 1e9;
    world
}

fn next_offer(world: &mut World) -> Option<Offer> {
    world.step(Input::IDLE);
    if let Some(Prompt::Cards(offer)) = world.prompt() { Some(offer) } else { None }
}

#[test]
fn the_forge_opens_level_4_then_unique_modifiers_then_level_5_for_evolutions_too() {
    for (forge, top, modified) in [(0, 3, false), (1, 4, false), (2, 4, true), (3, 5, true)] {
        let mut world = with_endless_xp(forge, 1, ShipId::Ace);
        for _ in 0..200 {
            world.step(Input::Pick(0));
        }
        let weapons = &world.build().weapons;
        let passives = &world.build().passives;
        assert!(weapons.iter().all(|held| held.level == top) && passives.iter().all(|held| held.1 == top));
        assert!(weapons.iter().any(|held| held.evolved));
        let used = ModId::all().filter(|&id| weapons.iter().any(|held| held.modifier == Some(id))).count();
        assert_eq!(used, if modified { weapons.len() } else { 0 });
    }
}

#[test]
fn the_forge_never_delays_an_evolution() {
    // Both get the same cards; the Forge may only replace those that lead to no evolution.
    for (seed, ship) in (0..120).zip(ShipId::all().cycle()) {
        let mut plain = with_endless_xp(0, seed, ship);
        let mut forged = with_endless_xp(3, seed, ship);
        while let Some(offer) = next_offer(&mut plain) {
            let other = next_offer(&mut forged).unwrap();
            let waiting = plain.build().weapons.iter().filter(|held| !held.evolved);
            let needed: Vec<_> =
                waiting.flat_map(|held| [Item::Weapon(held.id), Item::Passive(held.id.partner)]).collect();
            let mut useful =
                offer.cards().filter(|card| card.item().is_some_and(|item| needed.contains(&item)));
            assert!(useful.clone().all(|card| other.cards().any(|dealt| dealt == card)), "seed {seed}");
            let card = useful.next().or(offer.card(0)).unwrap();
            take(&mut plain, card);
            take(&mut forged, card);
        }
        assert!(!plain.tally().evolution_ticks.is_empty());
        assert_eq!(plain.tally().evolution_ticks, forged.tally().evolution_ticks);
    }
}

#[test]
fn a_weapon_at_level_5_evolves_with_a_partner_at_level_3() {
    let cannon = WeaponId::Cannon;
    let loadout = [(Item::Weapon(cannon), 5), (Item::Passive(cannon.partner), 3)];
    let mut world = arena(&built(BuildingId::Forge, 1), &loadout);
    world.stage().progress().xp = 1e3;
    assert_eq!(next_offer(&mut world).unwrap().card(0), Some(Card::Evolve(cannon)));
}

fn armed(weapon: WeaponId, level: u8, evolved: bool, modifier: Option<ModId>) -> World {
    let mut world = quiet(&[(Item::Weapon(weapon), level)]);
    let cards = [evolved.then_some(Card::Evolve(weapon)), modifier.map(|id| Card::Modify(weapon, id))];
    for card in cards.into_iter().flatten() {
        take(&mut world, card);
    }
    world
}

/// Plays two seconds of fire at targets that start at these offsets from the ship. Each has its hull reset every tick,
/// and is replaced when it dies.
fn fire_at(world: &mut World, offsets: &[(f32, f32)], hull: f32) -> Vec<Event> {
    let mut targets = vec![roguecraft::base::Handle::NONE; offsets.len()];
    let mut events = Vec::new();
    for _ in 0..120 {
        for (target, &(x, y)) in targets.iter_mut().zip(offsets) {
            let place = world.ship().pos + vec2(x, y);
            if world.enemies().find(*target).is_none() {
                *target = spawn(world, EnemyId::Drone, place);
            }
            let index = world.enemies().find(*target).unwrap();
            // Shoves would scatter the crowd differently for each weapon.
            world.stage().enemies().hull[index] = hull;
            world.stage().enemies().shove[index] = vec2(0.0, 0.0);
        }
        world.stage().ship().safety_ticks = 9;
        events.extend(run(world, 1));
    }
    events
}

fn damage(mut world: World, offsets: &[(f32, f32)]) -> f64 {
    fire_at(&mut world, offsets, 1e4);
    world.player().damage_by(Source::Weapon(world.build().weapons[0].id))
}

/// Returns the offsets of five rows of seven targets, ahead of the ship.
fn crowd() -> Vec<(f32, f32)> {
    (0..35).map(|place| ((place % 7 - 3) as f32 * 40.0, -60.0 - (place / 7) as f32 * 40.0)).collect()
}

#[test]
fn levels_4_and_5_each_strengthen_every_weapon_and_evolution() {
    for (weapon, evolved) in WeaponId::all().flat_map(|weapon| [(weapon, false), (weapon, true)]) {
        let done = [3, 4, 5].map(|level| damage(armed(weapon, level, evolved, None), &crowd()));
        assert!(done.is_sorted_by(|a, b| a < b), "{weapon:?}, evolved {evolved}: {done:?}");
    }
}

/// Returns each weapon that may be offered the modifier, both unevolved and evolved.
fn suited_weapons(modifier: ModId) -> Vec<(WeaponId, bool)> {
    let suited =
        |weapon: &WeaponId| modifier.suits(weapon.attack(4, false)) && modifier.suits(weapon.attack(4, true));
    let weapons: Vec<_> = WeaponId::all().filter(suited).flat_map(|id| [(id, false), (id, true)]).collect();
    assert!(!weapons.is_empty());
    weapons
}

/// Asserts that the figure is greater with the modifier than without, on every weapon that can have it.
fn assert_raises(modifier: ModId, figure: impl Fn(World) -> f64) {
    let figures = suited_weapons(modifier).into_iter().map(|(weapon, evolved)| {
        (weapon, evolved, [None, Some(modifier)].map(|with| figure(armed(weapon, 4, evolved, with))))
    });
    let useless: Vec<_> = figures.filter(|(.., [without, with])| with <= without).collect();
    assert!(useless.is_empty(), "{modifier:?} does nothing for {useless:?}");
}

#[test]
fn pierce_reaches_more_of_a_crowd() {
    assert_raises(ModId::Pierce, |world| damage(world, &crowd()));
}

#[test]
fn giant_hits_a_crowd_harder() {
    assert_raises(ModId::Giant, |world| damage(world, &crowd()));
}

#[test]
fn echo_adds_damage_on_a_crowd_and_on_one_enemy() {
    assert_raises(ModId::Echo, |world| damage(world, &crowd()));
    let cannon = |modifier| damage(armed(WeaponId::Cannon, 4, false, modifier), &[(0.0, -150.0)]);
    assert!(cannon(Some(ModId::Echo)) > cannon(None));
}

#[test]
fn homing_finds_an_enemy_off_to_one_side() {
    assert_raises(ModId::Homing, |mut world| {
        // Aimed weapons shoot at the near one, and their strays find the other.
        fire_at(&mut world, &[(130.0, -130.0), (-100.0, -200.0)], 1e4);
        world.player().damage_by(Source::Weapon(world.build().weapons[0].id))
    });
}

#[test]
fn split_bursts_kills_into_shards() {
    assert_raises(ModId::Split, |mut world| {
        fire_at(&mut world, &crowd(), 0.1);
        world.shots().kind.iter().filter(|&&kind| kind == ShotId::Shrapnel).count() as f64
    });
}

#[test]
fn leech_mends_the_hull() {
    assert_raises(ModId::Leech, |mut world| {
        world.stage().ship().hull = 1.0;
        for _ in 0..12 {
            world.stage().enemies().remove_all();
            fire_at(&mut world, &crowd(), 0.1);
        }
        world.ship().hull.into()
    });
}

#[test]
fn every_modifier_is_offered_and_echo_never_to_a_ship_that_fires_twice() {
    let offered = |ship| {
        let mut offered = roguecraft::content::Set::default();
        for seed in 0..10 {
            let mut world = with_endless_xp(2, seed, ship);
            while let Some(offer) = next_offer(&mut world) {
                offered.extend(
                    offer
                        .cards()
                        .filter_map(|card| if let Card::Modify(_, id) = card { Some(id) } else { None }),
                );
                world.step(Input::Pick(0));
            }
        }
        ModId::all().filter(|&id| !offered.has(id)).collect::<Vec<_>>()
    };
    assert_eq!(offered(ShipId::Ace), []);
    assert_eq!(offered(ShipId::Pair), [ModId::Echo]);
}

#[test]
fn shards_hit_as_hard_for_a_ship_that_fires_twice() {
    let shard = |ship| {
        let mut profile = built(BuildingId::Forge, 0);
        profile.ship = ship;
        let mut world = arena(&profile, &[(Item::Weapon(WeaponId::Lightning), 4)]);
        take(&mut world, Card::Modify(WeaponId::Lightning, ModId::Split));
        let events = fire_at(&mut world, &crowd(), 0.1);
        let hits = events
            .iter()
            .filter_map(|event| if let Event::Hit { damage, .. } = event { Some(*damage) } else { None });
        hits.fold(f32::MAX, f32::min)
    };
    assert!(shard(ShipId::Pair) >= shard(ShipId::Ace) * 0.75);
}
