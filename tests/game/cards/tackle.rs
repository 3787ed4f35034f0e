//! What the relics that change how a ship flies do, besides the figures that `expedition/relic_texts.rs` measures.

use roguecraft::content::{RelicId, WARNING_TICKS};
use roguecraft::sim::{Card, HostileShot, Source};

use crate::support::*;

fn with(relic: RelicId, weapons: &[WeaponId]) -> World {
    let loadout: Vec<_> = weapons.iter().map(|&weapon| (Item::Weapon(weapon), 1)).collect();
    World::new(quiet_setup(&loadout).with_relics(&[(relic, 1)]).immortal())
}

/// Returns whether a tough member of a flock that is put at this place dies in a tenth of a second.
fn kills_at(world: &mut World, at: Vec2) -> bool {
    let gnat = sturdy(world, Gnat, at);
    let row = index(world, gnat);
    world.stage().enemies().seen_ticks[row] = WARNING_TICKS;
    run(world, 6);
    is_gone(world, gnat)
}

#[test]
fn a_lasso_kills_flocks_inside_a_closed_loop_for_four_seconds_and_none_outside() {
    let mut world = with(RelicId::Lasso, &[]);
    let middle = fly_a_loop(&mut world, 0.8);
    assert!(!kills_at(&mut world, middle), "the loop is still open");
    let mut world = with(RelicId::Lasso, &[]);
    let middle = fly_a_loop(&mut world, 1.0);
    assert!(kills_at(&mut world, middle) && !kills_at(&mut world, middle + Vec2::UP * 150.0));
    wait(&mut world, 3.4);
    assert!(kills_at(&mut world, middle));
    wait(&mut world, 0.5);
    assert!(!kills_at(&mut world, middle));
}

#[test]
fn holding_still_or_flying_to_and_fro_closes_no_loop() {
    let mut world = with(RelicId::Lasso, &[]);
    let mut events = wait(&mut world, 5.0);
    for x in [100.0, 440.0].repeat(3) {
        events.extend(fly(&mut world, vec2(x, SHIP.y), 0.8));
    }
    assert!(!events.contains(&Event::Lassoed));
}

#[test]
fn a_wrecking_ball_stops_shots_and_does_nothing_until_it_is_swung() {
    let mut world = with(RelicId::WreckingBall, &[]);
    fly(&mut world, ahead(300.0), 20.0);
    let ball = world.player().tackle().ball.unwrap();
    assert!(ball.pos.is_within(world.rules().tackle.chain_length + 1.0, world.ship().pos));
    let mote = sturdy(&mut world, Mote, ball.pos);
    world.stage().hostile_shots().push(HostileShot { pos: ball.pos, ..HostileShot::default() });
    run(&mut world, 4);
    assert!(world.hostile_shots().is_empty() && wounds(&world, mote) < 0.2, "{}", wounds(&world, mote));
}

#[test]
fn a_live_wire_runs_from_where_the_ship_last_held_still() {
    let mut world = with(RelicId::LiveWire, &[]);
    for stop in [ahead(300.0), vec2(100.0, 500.0)] {
        fly(&mut world, stop, 2.0);
        let mote = sturdy(&mut world, Mote, stop + vec2(60.0, 0.0));
        let bystander = sturdy(&mut world, Mote, stop + vec2(60.0, 120.0));
        run_with(&mut world, 20, Input::Steer(100, 0));
        assert!(world.player().tackle().pylon.unwrap().is_within(2.0 * world.rules().ship.tremble, stop));
        assert!(wounds(&world, mote) > 0.0 && wounds(&world, bystander) == 0.0);
    }
}

#[test]
fn a_mirror_image_fires_every_weapon_from_across_the_arena() {
    for weapon in WeaponId::all() {
        let damage = |relic: Option<RelicId>| {
            let mut kit = Kit::of(weapon, 1);
            kit.0.players[0].relics.extend(relic.map(|id| (id, 1)));
            let spots: Vec<_> = (0..8_u8).map(|row| vec2(510.0, SHIP.y - 20.0 * f32::from(row))).collect();
            let mut range = kit.dummies(&spots);
            range.post(vec2(30.0, SHIP.y - 120.0), Drone.radius, None);
            range.world.stage().ship().pos = vec2(30.0, SHIP.y);
            let range = range.run(4.0);
            (0..spots.len()).flat_map(|post| range.hits_on(post)).sum::<f32>()
        };
        assert!(damage(Some(RelicId::LookingGlass)) > damage(None), "{weapon:?}");
    }
}

#[test]
fn a_usurper_favours_whichever_weapon_is_newest_and_weakens_the_first() {
    use WeaponId::{Cannon, Fire, Ice};
    use roguecraft::content::Stat::{Damage, FireRate};
    let factors = |world: &World| {
        [Cannon, Ice, Fire]
            .map(|id| [Damage, FireRate].map(|stat| world.build().stats(Source::Weapon(id)).factor(stat)))
    };
    let mut world = with(RelicId::Usurper, &[Cannon, Ice]);
    let [first, newest, plain] = factors(&world);
    take(&mut world, Card::Level(Item::Weapon(Fire)));
    assert!(first[0] < plain[0] && first[1] == plain[1]);
    assert_eq!(newest, plain.map(|factor| 3.0 * factor));
    assert_eq!(factors(&world), [first, plain, newest]);
}

#[test]
fn trumps_counts_the_spades_that_were_taken_before_it_was_won_and_no_other_suit() {
    let mut world = armed(WeaponId::Cannon);
    for card in ["AS", "KH", "QS", "JD", "10C"] {
        deal_the_last_of(&mut world, card);
        world.step(Input::Pick(0));
    }
    assert_eq!(world.player().poker().spades, 2);
}
