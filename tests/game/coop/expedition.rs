//! Two ships at an expedition's gates, shops, shrines and rewards.

use roguecraft::bots::{Bot, Crew, Skill};
use roguecraft::content::{ExpeditionId, RelicId, SectorId, ShrineId};
use roguecraft::sim::{ALTAR, Gate, Good, Prompt};

use super::*;

fn setup(seed: u32) -> Setup {
    let mut setup = plan_for_two(seed, ExpeditionId::Expedition).setup();
    for player in &mut setup.players {
        player.immortal = true;
    }
    setup
}

/// Flies each ship to its goal until a prompt opens or the event comes. Returns whether either did within
/// four seconds.
fn fly_both(world: &mut World, goals: [Vec2; 2], wanted: fn(&Event) -> bool) -> bool {
    (0..4 * SECOND).any(|_| {
        world.step(goals.map(Input::chase));
        world.prompt().is_some() || world.events().iter().any(wanted)
    })
}

#[test]
fn a_gate_takes_both_ships_or_neither() {
    let mut world = in_shop_sector(setup(1));
    let open = expedition(&world).open_gates().filter(|(gate, _)| !gate.needs_key());
    let gates: Vec<_> = open.map(|(_, area)| area.centre()).collect();
    let is_taken = |event: &Event| *event == Event::GateTaken;
    place_ships(&mut world, [vec2(60.0, 460.0), vec2(120.0, 460.0)]);
    assert!(!fly_both(&mut world, [gates[0], vec2(120.0, 460.0)], is_taken));
    assert!(!fly_both(&mut world, [gates[0], gates[1]], is_taken));
    assert!(fly_both(&mut world, [gates[0], gates[0]], is_taken));
}

#[test]
fn the_ship_in_the_stall_buys_for_itself_from_one_purse() {
    let mut world = in_shop_sector(setup(1));
    world.stage().tally().credits = 500;
    assert!(fly_both(&mut world, [ASIDE, ALTAR], |_| false));
    assert_eq!(of_each_player(&world, |player| player.prompt()), [None, Some(Prompt::Shop)]);
    let key = wares(&world).iter().position(|ware| ware.good == Good::Supply(PickupId::Key)).unwrap();
    for ware in [0, key as u8] {
        world.step([Input::IDLE, Input::Pick(ware)]);
    }
    assert_eq!(
        of_each_player(&world, |player| (player.build().relics.len(), player.ship().keys)),
        [(0, 1), (1, 1)]
    );
    assert!(world.tally().credits < 500);
}

#[test]
fn shrines_serve_the_ships_in_turn_and_each_costs_one_key_of_the_pool() {
    let mut world = in_shop_sector(setup(1));
    world.stage().ship().keys = 2;
    run(&mut world, 1);
    for (turn, keys) in [(0, 1), (1, 0)] {
        enter(&mut world, Gate::to(SectorId::Shrine));
        world.stage().raise_altar(ShrineId::TidePool);
        run(&mut world, 2);
        assert_eq!(of_each_player(&world, |player| player.ship().keys), [keys; 2]);
        let goals = |who: usize| [0, 1].map(|place| if place == who { ALTAR } else { ASIDE });
        assert!(!fly_both(&mut world, goals(1 - turn), |_| false), "it is not that ship's turn");
        assert!(fly_both(&mut world, goals(turn), |_| false));
        world.step([Input::Skip; 2]);
        assert_eq!(of_each_player(&world, |player| player.build().tier_of(RelicId::Urchin)), [1, turn as u8]);
    }
}

#[test]
fn a_cleared_sector_revives_a_wreck_and_offers_each_a_relic() {
    let mut world = World::new(plan_for_two(1, ExpeditionId::Expedition).setup());
    world.stage().make_immortal();
    place_ships(&mut world, [ASIDE, vec2(470.0, 820.0)]);
    shoot_down(&mut world, SECOND_PLAYER);
    clear_fight(&mut world);
    assert_eq!(of_each_player(&world, |player| (player.is_down(), player.revivals())), [(false, 0); 2]);
    for _ in 0..4 * SECOND {
        world.step([Input::Pick(0); 2]);
    }
    assert_eq!(of_each_player(&world, |player| player.build().relics.len()), [1, 1]);
}

#[test]
fn a_wingman_follows_through_the_gates_and_leaves_the_purse_alone() {
    let mut world = in_shop_sector(setup(2));
    world.stage().tally().credits = 500;
    let mut wingman = Bot::wingman(1);
    let gate = world.sight().gates().next().unwrap().1.centre();
    place_ships(&mut world, [vec2(60.0, 460.0), ALTAR + Vec2::DOWN * 100.0]);
    let passes = (0..10 * SECOND).any(|_| {
        world.step([Input::chase(gate), wingman.take_turn(&world, &world.players()[1])]);
        world.mode().is_warping()
    });
    assert_eq!((passes, world.tally().credits), (true, 500));
}

#[test]
fn two_bots_get_through_a_whole_zone() {
    let mut world = World::new(setup(3));
    let mut crew = Crew::new(Skill::Skilled, 3);
    while expedition(&world).zones_cleared() == 0 {
        world.step(crew.next_inputs(&world, false).unwrap());
        assert!(world.tick() < 600 * SECOND, "stuck at {:?}", expedition(&world).at());
    }
    assert!(world.players().iter().all(|player| player.build().relics.len() >= 2));
}
