//! Two ships in one world, each with its own input, build and damage.

use roguecraft::bots::{Bot, Skill};
use roguecraft::content::ExpeditionId;
use roguecraft::sim::{Outcome, PlayerSetup, Prompt, Sight, Source};

use super::*;

fn pair(mode: ModeId, ships: [ShipId; 2]) -> Setup {
    Setup { players: ships.map(PlayerSetup::new).into(), ..Setup::new(3, mode, ships[0]) }
}

#[test]
fn each_ship_follows_only_its_own_input() {
    let mut world = World::new(pair(QUIET, [ShipId::Ace, ShipId::Queen]));
    let [first, second] = ship_positions(&world);
    assert!(first.x < second.x);
    for _ in 0..20 {
        world.step([Input::steer(Vec2::UP), Input::IDLE]);
    }
    let risen = ship_positions(&world)[0];
    assert!(risen.y < first.y - 50.0 && risen.x == first.x && ship_positions(&world)[1] == second);
    for _ in 0..60 {
        world.step([Input::chase(risen), Input::chase(vec2(500.0, 900.0))]);
    }
    assert!(
        ship_positions(&world)[0].is_within(1.0, risen)
            && ship_positions(&world)[1].is_within(1.0, vec2(500.0, 900.0))
    );
}

#[test]
fn damage_kills_and_bonuses_belong_to_the_owner_of_the_shot() {
    let mut setup = pair(ModeId::Sandbox(Sandbox::Range(Drone, 0)), [ShipId::Ace; 2]);
    setup.players[1].loadout.push((Item::Passive(WeaponId::Cannon.partner), 2));
    let mut world = World::new(setup);
    let targets =
        ship_positions(&world).map(|ship| (sturdy(&mut world, Mote, ship + Vec2::UP * 200.0), ship));
    for _ in 0..2 * SECOND {
        for (target, ship) in targets {
            let target = index(&world, target);
            world.stage().enemies().pos[target] = ship + Vec2::UP * 200.0;
        }
        run(&mut world, 1);
        assert!(
            world
                .shots()
                .rows()
                .all(|shot| shot.pos.x == ship_positions(&world)[usize::from(shot.owner.0)].x)
        );
    }
    let dealt = of_each_player(&world, |player| player.damage_by(Source::Weapon(WeaponId::Cannon)) as f32);
    assert_eq!(dealt, targets.map(|(target, _)| wounds(&world, target)));
    assert_near(dealt[1], dealt[0] * 1.5, "only the second has the partner's bonus");

    let doomed = index(&world, targets[1].0);
    world.stage().enemies().hull[doomed] = 1.0;
    until(&mut world, |world| world.tally().kills == 1);
    assert_eq!(of_each_player(&world, |player| player.ship().combo), [0, 1]);
}

#[test]
fn an_ally_fights_for_the_ship_that_turned_it() {
    let mut setup = pair(ModeId::Sandbox(Sandbox::Range(Drone, 6)), [ShipId::Ace, ShipId::King]);
    setup.players[0].loadout.clear();
    let mut world = World::new(setup);
    until(&mut world, |world| world.shots().rows().any(|shot| shot.kind == roguecraft::content::ShotId::Hex));
    assert!(world.allies().owner.iter().chain(&world.shots().owner).all(|&owner| owner == SECOND_PLAYER));
}

#[test]
fn cards_come_to_one_player_at_a_time_and_only_that_one_can_pick() {
    let mut world = World::new(pair(QUIET, [ShipId::Ace, ShipId::Queen]));
    let levels = |world: &World| {
        of_each_player(world, |player| Item::all().map(|item| player.build().level_of(item)).sum::<u8>())
    };
    let asked =
        |world: &World| of_each_player(world, |player| matches!(player.prompt(), Some(Prompt::Cards(_))));
    world.stage().progress().xp = 5.0;
    world.stage().of(SECOND_PLAYER).progress().xp = 5.0;
    world.step(Input::IDLE);
    world.step([Input::IDLE, Input::Pick(0)]);
    assert_eq!((asked(&world), levels(&world)), ([true, false], [1, 1]));
    world.step([Input::Pick(0), Input::Pick(0)]);
    assert_eq!((asked(&world), levels(&world)), ([false, true], [2, 1]));
    world.step([Input::IDLE, Input::Pick(0)]);
    assert_eq!((asked(&world), levels(&world)), ([false, false], [2, 2]));
}

#[test]
fn enemies_go_for_the_nearest_ship_and_the_battle_is_lost_only_with_the_last() {
    let mut setup = pair(QUIET, [ShipId::Ace; 2]);
    for player in &mut setup.players {
        player.loadout.clear();
    }
    let mut world = World::new(setup);
    let [_, second] = ship_positions(&world);
    world.stage().of(SECOND_PLAYER).ship().hull = 1.0;
    sturdy(&mut world, Drone, second + Vec2::UP * 150.0);
    until(&mut world, |world| world.players()[1].is_down());
    assert_eq!((world.outcome(), world.ship().hull_share()), (None, 1.0));
    world.step([Input::IDLE, Input::steer(Vec2::UP)]);
    assert_eq!(ship_positions(&world)[1], second);
    world.stage().ship().hull = 1.0;
    until(&mut world, |world| matches!(world.outcome(), Some(Outcome::Lost(_))));
}

#[test]
fn two_bots_fly_a_whole_level_and_an_expeditions_first_sectors_and_a_saved_copy_keeps_step() {
    for mode in [LevelId::FirstContact.into(), ExpeditionId::Expedition.into()] {
        let setup = pair(mode, [ShipId::Jack, ShipId::Diamond]);
        let mut world = World::new(setup.clone());
        let mut copy = World::new(setup.clone());
        let mut bots = [1, 2].map(|seed| Bot::new(Skill::Skilled, seed));
        while world.outcome().is_none() && world.tick() < 240 * SECOND {
            let inputs = [0, 1].map(|place| bots[place].decide(Sight::new(&world, &world.players()[place])));
            if world.tick().is_multiple_of(1000) {
                copy = World::from_bytes(setup.clone(), &copy.to_bytes()).unwrap();
            }
            world.step(inputs);
            copy.step(inputs);
        }
        assert_eq!(copy.hash(), world.hash());
        assert!(
            world.is_won() || world.expedition().is_some_and(|expedition| expedition.at().sectors >= 2),
            "{mode:?}"
        );
        for player in world.players() {
            assert!(
                player.progress().level > 2
                    && player.damage_by(Source::Weapon(player.ship_id().weapon)) > 100.0
            );
        }
    }
}
