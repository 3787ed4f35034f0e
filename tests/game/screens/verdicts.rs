//! What the result screen says of a battle, and where its main button leads.

use roguecraft::content::{AchievementId, BuildingId, CLOSE_CALL};
use roguecraft::profile::Profile;
use roguecraft::sim::{Cause, Outcome, PlayerId};

use crate::support::*;

/// Wins a battle after `script` has happened in it, and returns whether that earned the award By a Thread.
fn earns_by_a_thread(path: &[&str], script: impl FnOnce(&mut World)) -> bool {
    let mut player = at(&built(BuildingId::Hangar, 0), path);
    finish(&mut player, |world| {
        script(world);
        outlast(world);
        assert!(world.ship().hull_share() >= CLOSE_CALL, "the finale has mended it");
    });
    player.saved().achievements.has(AchievementId::ByAThread)
}

#[test]
fn a_close_call_is_judged_as_the_clock_runs_out() {
    let with_a_kit_to_come = |share: f32| {
        earns_by_a_thread(&["campaign", "level-0"], |world| {
            world.stage().ship().hull *= share;
            world.stage().drop_pickup(PickupId::Repair, ahead(400.0), 1.0);
        })
    };
    assert_eq!([CLOSE_CALL - 0.01, CLOSE_CALL + 0.01].map(with_a_kit_to_come), [true, false]);
    assert!(earns_by_a_thread(&["campaign", "partner", "ready", "level-0"], |world| {
        world.stage().ship().hull = 0.5;
        world.stage().of(PlayerId::SECOND).make_immortal();
        sturdy(world, Drone, world.ship().pos);
        until(world, |world| world.player().is_down());
    }));
}

/// Returns the defeat of an unarmed, nearly dead ship by an enemy that is held at that distance from it.
fn killed_by(kind: EnemyId, distance: f32) -> Player {
    let mut player = Player::in_battle();
    let setup = player.world().setup().clone().in_mode(QUIET).holding(&[]);
    finish(&mut player, |world| {
        *world = World::new(setup);
        world.stage().ship().hull = 0.5;
        let enemy = sturdy(world, kind, ahead(distance));
        events_until(world, 20, |world| {
            let enemy = index(world, enemy);
            world.stage().enemies().pos[enemy] = ahead(distance);
            world.outcome().is_some()
        });
    });
    assert_eq!(player.world().outcome(), Some(Outcome::Lost(Cause::Enemy(kind))));
    player
}

#[test]
fn a_defeat_advises_on_shots_after_a_shot_and_on_room_after_a_collision() {
    assert_shows(&killed_by(Drone, 200.0), format!("Killed by Drone {}", Drone.counter));
    for kind in [Drone, Tank, Mirror, Bomber, Siren] {
        let player = killed_by(kind, 0.0);
        assert_shows(&player, format!("Collision with {}", kind.name));
        assert!(!shows(&player, kind.counter), "{kind:?}");
    }
    // A wasp attacks only by colliding, so its own advice is shown after a collision too.
    assert_shows(&killed_by(Wasp, 0.0), format!("Collision with Wasp {}", Wasp.counter));
}

/// Returns a profile that has won the campaign, and can fly at higher ranks.
fn climber() -> Profile {
    let mut profile = built(BuildingId::CommandCenter, 1);
    profile.levels_cleared = 5;
    profile
}

#[test]
fn the_rank_that_a_win_opened_is_still_offered_after_overtime_and_a_new_launch() {
    for (level, relaunches, main) in [(2, false, "climb"), (2, true, "climb"), (1, false, "next")] {
        let mut player = at(&climber(), &["campaign", &format!("level-{level}")]);
        finish(&mut player, outlast);
        let offered = label(&player, main);
        player.tap("overtime");
        if relaunches {
            player.app.close();
            player = Player::continuing(&player.storage);
            player.tap("resume");
        }
        finish(&mut player, |world| world.stage().end(Outcome::Lost(Cause::Enemy(Drone))));
        assert_eq!((player.scene(), label(&player, main)), ("overtime".into(), offered));
        player.tap(main);
        let rank = player.app.run().unwrap().borrow().plan.rank;
        assert_eq!(rank, if main == "climb" { RankId::Three } else { RankId::Two });
    }
}

#[test]
fn the_next_battle_is_flown_by_whoever_has_joined_by_then() {
    let starts =
        [("level-0", "next"), ("back seed digit-7 start", "retry"), ("expedition start-expedition", "retry")];
    for (start, again) in starts {
        for (before, after, ships) in [("partner ready", "partner leave", 1), ("", "partner ready", 2)] {
            let path = format!("campaign {before} {start} pause menu campaign {after} back continue resume");
            let mut player = at(&climber(), &Vec::from_iter(path.split_whitespace()));
            finish(&mut player, |world| world.stage().end(Outcome::Won));
            if player.scene() == "ending" {
                skip_the_ending(&mut player);
            }
            player.tap(again);
            assert_eq!(player.world().players().len(), ships, "{path}");
        }
    }
}
