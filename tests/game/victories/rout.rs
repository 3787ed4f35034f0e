//! What follows a boss's death, and its escape.

use roguecraft::bots::Skill;
use roguecraft::lab::{on_all_cores, play};
use roguecraft::sim::HostileShot;

use super::*;

fn routing(setup: Setup) -> World {
    let mut world = World::new(setup.holding(&[]).immortal_if(false));
    slay_boss(&mut world);
    world
}

#[test]
fn nothing_hurts_a_ship_on_its_last_point_and_the_level_keeps_its_full_time() {
    for level in LevelId::all() {
        let mut world = routing(campaign(1, level));
        world.stage().set_tick(level.ticks() - 20 * SECOND);
        while world.outcome().is_none() {
            let at = world.ship().pos;
            let ship = world.stage().ship();
            (ship.hull, ship.safety_ticks, ship.shields) = (1.0, 0, 0);
            world.stage().spawn(Tank, at, None);
            world.stage().hostile_shots().push(HostileShot { pos: at, damage: 99.0, ..Default::default() });
            for harm in [Harm::Strike, Harm::Lava, Harm::Explosion] {
                let mark = Mark { from: at, to: at, radius: 30.0, harm, damage: 99.0, ..Mark::default() };
                world.stage().marks().push(mark);
            }
            world.step(Input::IDLE);
            assert!(world.ship().hull >= 1.0 && world.prompt().is_none(), "{level:?}");
        }
        assert_eq!((world.outcome(), world.tick()), (Some(Outcome::Won), level.ticks()));
    }
}

#[test]
fn a_blast_that_kills_both_the_boss_and_the_ship_is_a_win() {
    let mut world = World::new(campaign(1, FIRST).holding(&[]).immortal_if(false));
    world.stage().ship().safety_ticks = 6_000;
    summon(&mut world, Warden, 1e6);
    for _ in 0..2 {
        end_phase(&mut world);
    }
    let at = world.ship().pos;
    let ship = world.stage().ship();
    (ship.hull, ship.safety_ticks) = (1.0, 0);
    let blast =
        Mark { from: at, to: at, radius: 30.0, harm: Harm::Explosion, damage: 99.0, ..Mark::default() };
    world.stage().marks().push(blast);
    finish_boss(&mut world);
    assert!(world.is_rout() && world.outcome().is_none());
    outlast(&mut world);
}

#[test]
fn no_battle_of_a_bot_is_lost_after_its_boss_dies() {
    let killed = on_all_cores(24, |seed| {
        let plan = Plan::new(seed, LevelId::ALL[seed as usize % 2], ShipId::ALL[seed as usize / 2]);
        let partner = seed.is_multiple_of(3).then(|| Partner::bot(ShipId::Queen));
        let world = play(Plan { partner, ..plan }.setup(), Skill::Novice);
        let died = world.tally().boss.and_then(|boss| boss.died);
        assert_eq!(world.tally().rout_ticks.is_some(), died.is_some());
        if let Some((died, rout_ticks)) = died.zip(world.tally().rout_ticks) {
            assert_eq!(world.outcome(), Some(Outcome::Won));
            assert!((died + rout_ticks).abs_diff(world.tick()) <= 1, "{died} and {rout_ticks}");
        }
        died.is_some()
    });
    assert!(killed.into_iter().filter(|&killed| killed).count() >= 5);
}

#[test]
fn great_shapes_flee_and_a_ship_that_chases_them_scores_more() {
    let score = |chases: bool| {
        let mut world = routing(campaign(1, FIRST));
        let (before, mut most, mut caught_whole) = (world.tally().score, 0, 0);
        for _ in 0..20 * SECOND {
            let ship = world.ship().pos;
            let prey =
                world.enemies().pos.iter().min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship)));
            world.step(prey.filter(|_| chases).map_or(Input::IDLE, |&prey| Input::chase(prey)));
            most = most.max(world.enemies().in_view());
            caught_whole +=
                world.events().iter().filter(|event| matches!(event, Event::ShapeCaught { .. })).count();
        }
        assert!(most > 120 && (caught_whole > 0) == chases, "{most} in view, {caught_whole} caught");
        world.tally().score - before
    };
    let [idle, chasing] = [false, true].map(score);
    assert!(chasing > 2 * idle, "{idle} and {chasing}");
}

#[test]
fn it_brings_back_a_partner_who_is_down() {
    let plan = Plan { partner: Some(Partner::bot(ShipId::Queen)), ..Plan::new(1, FIRST, ShipId::Ace) };
    let mut world = World::new(plan.setup().holding(&[]));
    let partner = world.stage().of(PlayerId::SECOND).ship();
    (partner.hull, partner.pos) = (0.5, vec2(500.0, 900.0));
    sturdy(&mut world, Drone, vec2(500.0, 900.0));
    until(&mut world, |world| world.players()[1].is_down());
    slay_boss(&mut world);
    run(&mut world, 2);
    assert!(!world.players()[1].is_down());
}

#[test]
fn it_cannot_be_given_up_and_closing_the_game_in_it_loses_nothing() {
    for seconds in [0.0, 1.0, 6.0] {
        let mut player = at(&seasoned(), &["campaign", "level-0"]);
        slay_boss(&mut player.world_mut());
        player.world_mut().stage().set_tick(FIRST.ticks() - 8 * SECOND);
        player.wait(seconds);
        player.tap("pause");
        assert!(!can_press(&player, "quit"));
        let mut player = Player::continuing(&reopened(player).storage);
        player.tap("resume");
        player.wait(20.0 - seconds);
        let saved = player.saved();
        assert_eq!(
            (player.scene().as_str(), saved.levels_cleared, saved.crowns[0].has(FIRST)),
            ("victory", 1, true)
        );
    }
}

#[test]
fn a_boss_that_lives_to_the_end_is_seen_to_fly_off_and_gives_no_crown() {
    let mut player = at(&seasoned(), &["campaign", "level-0"]);
    player.world_mut().stage().make_immortal();
    summon(&mut player.world_mut(), Warden, 1e9);
    player.world_mut().stage().set_tick(FIRST.ticks() - 1);
    let height = |player: &Player| player.world().enemies().boss().map_or(f32::MIN, |boss| boss.core_pos().y);
    let before = height(&player);
    player.wait(1.5);
    assert_shows(&player, "The boss gets away");
    assert_shows(&player, Warden.body().unwrap().parting_line);
    player.wait(1.5);
    assert!(player.scene() == "battle" && height(&player) < before - 200.0);
    player.wait(2.0);
    assert_eq!((player.scene().as_str(), player.saved().crowns[0].has(FIRST)), ("victory", false));
}
