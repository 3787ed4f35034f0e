//! Repeating whatever pays, at a shrine, in a shop, at the gates or in a defence, must stop paying in the end.

use std::fmt::Display;

use roguecraft::content::{RelicId, SectorId, ShrineId, TOP_TIER};
use roguecraft::sim::{Gate, Plan, Prompt};

use super::probes::{kill, kill_flock, near_miss};
use crate::support::*;

/// Sets up a ship with every relic about money and about half of the other uncursed ones, all at the top tier.
fn relic_laden_setup() -> Setup {
    let is_wanted = |id: &RelicId| id.is_about_money() || id.curse.is_empty() && id.index().is_multiple_of(2);
    let relics: Vec<_> = RelicId::all().filter(is_wanted).map(|id| (id, TOP_TIER)).collect();
    expedition_setup(1, &relics).immortal()
}

/// Returns all that outlasts a sector. The hull is left out, since its maximum bounds it.
fn wealth(world: &World) -> [u32; 6] {
    let ship = world.ship();
    let tiers = world.build().relics.iter().map(|held| u32::from(held.tier)).sum();
    [
        world.tally().credits,
        ship.keys.into(),
        ship.plates.into(),
        ship.max_hull as u32,
        tiers,
        world.progress().level,
    ]
}

/// Plays this many steps, pulling in every pickup and taking the first card of every offer.
fn take_all(world: &mut World, ticks: u32) {
    for _ in 0..ticks {
        for pull in &mut world.stage().pickups().pull {
            *pull = pull.max(1.0);
        }
        world.step(match world.prompt() {
            Some(Prompt::Cards(_)) => Input::Pick(0),
            Some(_) => Input::Skip,
            None => Input::IDLE,
        });
    }
}

/// Asserts that after this many rounds, further rounds pay nothing.
#[track_caller]
fn assert_runs_dry(name: impl Display, mut world: World, rounds: u32, round: impl Fn(&mut World)) {
    let mut after = |rounds| {
        for _ in 0..rounds {
            round(&mut world);
        }
        take_all(&mut world, 12 * SECOND);
        wealth(&world)
    };
    assert_eq!(after(rounds), after(4), "{name}");
}

#[test]
fn no_shrine_gives_without_end() {
    for shrine in ShrineId::all().filter(|&shrine| shrine != ShrineId::Wormhole) {
        let mut world = World::new(relic_laden_setup());
        world.stage().tally().credits = 5000;
        world.stage().ship().keys = 20;
        assert_runs_dry(shrine.name, at_shrine(world, shrine), 4, |world| {
            world.stage().ship().hull = world.ship().max_hull;
            visit_altar(world);
            take_all(world, 8 * SECOND);
        });
    }
}

#[test]
fn no_shop_gives_without_end() {
    let mut world = in_shop_sector(relic_laden_setup());
    world.stage().tally().credits = 5000;
    assert_runs_dry("shop", world, 8, |world| {
        run_with(world, SECOND, Input::chase(ASIDE));
        open_shop(world);
        for input in (0..9).map(Input::Pick).chain([Input::Reroll, Input::Skip]) {
            world.step(input);
        }
        take_all(world, SECOND);
    });
}

#[test]
fn no_relic_gives_without_end_at_the_gates_or_in_a_defence_that_is_never_finished() {
    let uncursed: Vec<_> = RelicId::all().filter(|id| id.curse.is_empty()).map(|id| (id, 2)).collect();
    let setup = || expedition_setup(1, &uncursed).immortal();
    assert_runs_dry("gates", in_shop_sector(setup()), 1, |world| take_all(world, 30 * SECOND));
    assert_runs_dry("defence", in_sector(setup(), Gate::to(SectorId::Defence)), 40, |world| {
        // The ship stays outside the ring, so the defence never ends.
        world.stage().ship().pos = vec2(30.0, 930.0);
        sweep_field(world);
        near_miss(world);
        kill_flock(world, 100);
        kill(world, 15);
        take_all(world, 2 * SECOND);
    });
}

#[test]
fn the_richest_run_banks_no_more_than_1000() {
    for expedition in roguecraft::content::ExpeditionId::all() {
        let plan = Plan::new(1, expedition, ShipId::Ace);
        let mut world = super::persistence::won(&plan);
        world.stage().tally().credits = 1_000_000;
        let earnings = super::persistence::expedition_ready_profile().settle(&plan, &world);
        assert_eq!(earnings.reward + earnings.picked_up, expedition.prize + 400);
        assert!(earnings.reward + earnings.picked_up <= 1000);
    }
}
