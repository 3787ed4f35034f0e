//! A defeat can be watched again, slowly, and what killed the ship is pointed out.

use roguecraft::app::{App, Launch};
use roguecraft::bots::{Bot, Skill};
use roguecraft::lab::play;
use roguecraft::profile::MemoryStorage;
use roguecraft::profile::Slot;
use roguecraft::run::{Ending, Run};
use roguecraft::sim::{Outcome, Plan, SHIP_RADIUS};
use roguecraft::sound::Mixer;
use roguecraft::view::{Blow, Clock, Moment, Viewport};

use crate::support::*;

fn lost_run(seed: u32) -> Run {
    let mut run = Run::start(
        Plan::new(seed, LevelId::ALL[1 + seed as usize % 4], ShipId::ALL[seed as usize % ShipId::COUNT]),
        Slot::First,
    );
    let mut bot = Bot::new(Skill::Circle, seed);
    let mut mixer = Mixer::new();
    while !run.is_over() {
        run.step(bot.decide(run.world.sight()), &mut mixer);
    }
    run
}

#[test]
fn the_last_five_seconds_end_in_the_same_death_and_what_is_pointed_out_touches_the_ship() {
    for_each_seed(32, 100, |seed| {
        let run = lost_run(seed);
        let Some(Outcome::Lost(cause)) = run.world.outcome() else { return };
        let Ending { mut world, mut inputs } = run.ending().unwrap();
        assert_eq!(world.tick() + 5 * SECOND, run.world.tick());
        let last = inputs.pop().unwrap();
        for input in &inputs {
            world.step(input);
        }
        let (at, radius) =
            Blow::find(&world, cause).unwrap().place(Moment { world: &world, blend: 1.0 }).unwrap();
        // In the tick that is left, the ship and its killer may still move closer.
        assert!(at.is_within(radius + SHIP_RADIUS + 25.0, world.ship().pos), "{cause:?}");
        world.step(last);
        assert_eq!(world.hash(), run.world.hash());
    });
}

#[test]
fn the_defeat_screen_shows_the_death_again_and_books_nothing_twice() {
    let mut player = Player::in_battle();
    player.world_mut().stage().ship().hull = 1.0;
    player.world_mut().stage().build().weapons.clear();
    while player.scene() != "defeat" {
        player.wait(0.5);
    }
    player.wait(0.5);
    let booked = player.saved();
    let outcome = player.world().outcome();
    let Some(Outcome::Lost(cause)) = outcome else { panic!("{outcome:?}") };
    for button in ["last-moments", "again"] {
        player.tap(button);
        assert_eq!(player.scene(), "last-moments");
        assert!(player.centre_of("again").y > 160.0, "the caption and the buttons leave the hull in view");
        // Waits, and returns how many seconds before the death the clock on the screen stands.
        let clock_after = |player: &mut Player, seconds| {
            player.wait(seconds);
            let left = (LevelId::FirstContact.ticks() - player.world().tick()).div_ceil(SECOND);
            (0..=5).find(|before| shows(player, Clock((left + before) * SECOND).to_string()))
        };
        // Five seconds of the battle take about ten to watch.
        assert!(matches!(clock_after(&mut player, 0.1), Some(4 | 5)));
        assert!(matches!(clock_after(&mut player, 5.0), Some(1 | 2)));
        assert!(matches!(clock_after(&mut player, 7.0), Some(0 | 1)));
        assert_shows(&player, cause.name());
    }
    player.tap("back");
    assert_eq!((player.scene(), player.saved()), ("defeat".into(), booked));
}

#[test]
fn a_run_that_was_given_up_offers_no_last_moments() {
    let mut player = Player::in_battle();
    for id in ["pause", "quit", "quit"] {
        player.tap(id);
    }
    player.wait(1.0);
    assert!(player.scene() == "defeat" && player.button("last-moments").is_none());
}

#[test]
fn a_demo_that_skipped_past_its_death_offers_no_last_moments() {
    let is_lost = |&seed: &u32| {
        let setup = Plan::new(seed, LevelId::Inferno, ShipId::Ace).setup();
        play(setup, Skill::Skilled).outcome() != Some(Outcome::Won)
    };
    let seed = (0..).find(is_lost).unwrap();
    let launch = Launch::from_query(&format!("demo&level=4&ship=ace&seed={seed}&at=419"));
    let mut app = App::new(launch, Box::<MemoryStorage>::default(), 0);
    for _ in 0..3 * SECOND {
        app.frame(TICK, Viewport::plain(540.0, 960.0), &[]);
    }
    let state = app.state_json();
    assert!(state.contains(r#""scene":"defeat""#) && !state.contains("last-moments"), "{state}");
}
