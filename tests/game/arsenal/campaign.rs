//! Whole battles, flown by the skilled bot.

use roguecraft::bots::{Bot, Skill};
use roguecraft::content::{LevelId, ShipId, Table, WeaponId, seconds};
use roguecraft::lab::play;
use roguecraft::sim::{Item, Outcome, Plan, World};

use crate::support::*;

#[test]
fn any_weapon_alone_clears_the_first_minute() {
    for (seed, weapon) in (1..).zip(WeaponId::all()) {
        let item = Item::Weapon(weapon);
        let ace = Plan::new(seed, LevelId::default(), ShipId::Ace).setup();
        let mut world = World::new(ace.holding(&[(item, 1)]).drawing_from(vec![item]));
        let mut bot = Bot::new(Skill::Skilled, seed);
        while world.tick() < seconds(60.0).into() && world.outcome().is_none() {
            world.step(bot.decide(world.sight()));
        }
        let slain = world.tally().kills as usize;
        let left = world.enemies().len();
        assert!(world.outcome().is_none() && slain * 2 > left * 3, "{weapon:?}: {slain} slain, {left} left");
    }
}

#[test]
fn every_ship_usually_wins_level_0_and_can_reach_its_own_evolution_there() {
    let fails = |&ship: &ShipId| {
        let mut wins = 0;
        let mut evolutions = 0;
        for seed in 1..=12 {
            let world = play(Plan::new(seed, LevelId::default(), ship).setup(), Skill::Skilled);
            wins += u32::from(world.outcome() == Some(Outcome::Won));
            evolutions += u32::from(world.build().weapon(ship.weapon).is_some_and(|held| held.evolved));
            // `seed` is also the number of battles so far. A ship passes once it has won three in four.
            if wins >= 4 && wins * 4 >= seed * 3 && evolutions >= 2 {
                return false;
            }
        }
        true
    };
    assert_eq!(Vec::from_iter(ShipId::all().filter(fails)), []);
}
