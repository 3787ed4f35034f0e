//! The game is closed and continued after every step of a shop and of each shrine.

use roguecraft::content::{RelicId, ShrineId};
use roguecraft::sim::{ALTAR, Prompt};

use super::screens::playing;
use super::shrines::ready_at;
use crate::support::*;

/// Closes the game and continues, asserting that it comes back to the same world and the same screen.
#[track_caller]
fn reopen(mut player: Player) -> Player {
    let scene = player.scene();
    let world = player.world().to_bytes();
    player.app.close();
    let mut again = Player::continuing(&player.storage);
    assert!(again.world().to_bytes() == world, "the world differs on the {scene} screen");
    again.tap("resume");
    again.wait(0.5);
    assert!(scene == "battle" || again.scene() == scene, "{scene} became {}", again.scene());
    again
}

/// Takes whatever is offered, closing and continuing the game before each press.
fn take_all_offers(mut player: Player) -> Player {
    player.wait(0.5);
    while player.scene() != "battle" {
        player = reopen(player);
        player.wait(3.0);
        player.tap(if player.scene() == "chest" { "resume" } else { "card-0" });
        player.wait(0.5);
    }
    reopen(player)
}

#[test]
fn no_step_of_a_shrine_loses_or_gains_anything() {
    for shrine in ShrineId::all() {
        let mut player = reopen(playing(ready_at(1, shrine)));
        let uses = |player: &Player| expedition(&player.world()).altar().map(|altar| altar.uses);
        while let Some(before) = uses(&player) {
            let mut world = player.world_mut();
            run_with(&mut world, SECOND, Input::chase(ALTAR + Vec2::DOWN * 200.0));
            run_with(&mut world, SECOND * 2 / 3, Input::chase(ALTAR));
            drop(world);
            // The game is closed while the ship waits for the altar's answer.
            player = reopen(player);
            fly_to(&mut player.world_mut(), ALTAR, |event| matches!(event, Event::AltarAnswered(_)));
            player = take_all_offers(player);
            if uses(&player) == Some(before) {
                assert!(before > 0, "{shrine:?} never answered");
                break;
            }
        }
    }
}

#[test]
fn no_step_of_a_shop_loses_or_gains_anything() {
    let mut world =
        in_shop_sector(expedition_setup(1, &[(RelicId::ServiceBell, 1), (RelicId::FiveFingers, 1)]));
    world.stage().tally().credits = 2000;
    world.stage().ship().hull = 1.0;
    open_shop(&mut world);
    let mut player = playing(world);
    for press in ["card-0", "card-3", "reroll", "card-1", "card-4", "card-5", "resume"] {
        player = reopen(player);
        assert_eq!(player.world().prompt(), Some(Prompt::Shop));
        let before = player.world().to_bytes();
        player.tap(press);
        assert!(player.world().to_bytes() != before, "{press} did nothing");
    }
    take_all_offers(player);
}
