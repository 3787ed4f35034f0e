//! The secrets: how each is found, and that no screen gives one away.

use roguecraft::content::{EasterEggId, Habit};

use super::*;

/// Makes a level at the moment when its egg comes.
fn with_the_egg(id: EasterEggId) -> World {
    let mut world = World::new(campaign(1, id.level).holding(&[]));
    world.stage().set_tick(id.at_seconds * SECOND - 1);
    run(&mut world, 3);
    world
}

/// Steers as `way` says for the egg's place, until the egg is found or gone.
fn pursue(world: &mut World, way: impl Fn(&World, Vec2) -> Input) {
    while let Some(egg) = world.mode().easter_egg() {
        world.stage().enemies().remove_all();
        let input = way(world, egg.pos);
        step_past_prompts(world, input);
    }
}

fn find(id: EasterEggId) -> World {
    let mut world = with_the_egg(id);
    pursue(&mut world, |_, egg| match id.habit {
        Habit::Listens | Habit::Streaks => Input::chase(egg),
        Habit::Sinks => Input::chase(egg + vec2(0.0, 20.0)),
        Habit::Shies => Input::IDLE,
    });
    world
}

#[test]
fn each_is_found_in_its_own_way_and_turns_over_its_card() {
    for id in EasterEggId::all() {
        let mut world = find(id);
        assert_eq!(world.tally().easter_egg, Some(id));
        world.stage().end(Outcome::Lost(Default::default()));
        let mut profile = seasoned();
        let turned = profile.settle(&Plan::new(1, id.level, ShipId::Ace), &world).turned;
        assert!(turned.iter().any(|card| card.id() == id.id()), "{id:?}");
    }
}

#[test]
fn each_leaves_unfound_if_the_ship_is_busy_elsewhere() {
    for id in EasterEggId::all() {
        let mut world = with_the_egg(id);
        pursue(&mut world, |world, _| {
            Input::chase(vec2(270.0, 800.0) + Vec2::heading(world.tick() as f32 / 12.0) * 50.0)
        });
        assert_eq!(world.tally().easter_egg, None, "{id:?}");
    }
}

#[test]
fn the_codex_lists_one_only_once_it_is_found() {
    let cards = |profile: &Profile| all_words_on(&mut at(profile, &["stats", "tab-codex", "chapter-cards"]));
    let (unfound, found) = (cards(&rich_profile()), cards(&veteran()));
    for id in EasterEggId::all() {
        assert!(!unfound.contains(&id.name.to_string()) && found.contains(&id.reply.to_string()), "{id:?}");
    }
}
