//! No credit is made or lost, and the prizes are enough to buy everything.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use roguecraft::content::{
    AchievementId, BuildingId, DAILY_REWARD, LevelId, PickupId, RankId, SHIP_PRICE, ShipId, Table, WeaponId,
};
use roguecraft::profile::{MemoryStorage, Profile, Save};
use roguecraft::sim::{Occasion, Plan, World};

use crate::support::*;

#[derive(Clone, Debug)]
enum Step {
    Raise(BuildingId),
    Research(WeaponId),
    BuyShip(ShipId),
    Battle { level: LevelId, occasion: Occasion, elite: bool, boss: bool, won: bool, loot: u8 },
    Reload,
}

fn step() -> impl Strategy<Value = Step> {
    let occasion = prop_oneof![
        6 => Just(Occasion::Campaign),
        2 => (1..5u32).prop_map(Occasion::Daily),
        1 => Just(Occasion::TypedSeed),
    ];
    let battle = (select(LevelId::ALL), occasion, any::<[bool; 2]>(), prop::bool::weighted(0.7), 0..60u8);
    prop_oneof![
        3 => select(BuildingId::ALL).prop_map(Step::Raise),
        1 => select(WeaponId::ALL).prop_map(Step::Research),
        1 => select(ShipId::ALL).prop_map(Step::BuyShip),
        4 => battle.prop_map(|(level, occasion, [elite, boss], won, loot)| {
            Step::Battle { level, occasion, elite, boss, won, loot }
        }),
        1 => Just(Step::Reload),
    ]
}

/// An independent count of the player's income, from the rules alone.
#[derive(Default)]
struct Ledger {
    income: u32,
    /// The names of the one-time prizes that have been paid.
    paid: BTreeSet<String>,
    /// The day of the last daily run that paid.
    last_daily: u32,
}

impl Ledger {
    fn pay_once(&mut self, name: String, credits: u32) {
        self.income += if self.paid.insert(name) { credits } else { 0 };
    }

    fn book_win(&mut self, plan: &Plan, world: &World) {
        let level = plan.mode.level().unwrap();
        match plan.occasion {
            Occasion::TypedSeed | Occasion::Challenge(_) | Occasion::Trial(_) => return,
            Occasion::Daily(day) => {
                if day != self.last_daily && day + 1 != self.last_daily {
                    self.income += DAILY_REWARD;
                    self.last_daily = day;
                }
            }
            Occasion::Campaign => {
                self.pay_once(format!("{level:?} {}", plan.elite), level.reward << u8::from(plan.elite));
                if world.tally().boss_slain {
                    let holders =
                        self.paid.iter().filter(|name| name.starts_with(&format!("crown {level:?}")));
                    self.pay_once(format!("crown {level:?} {:?}", plan.ship), level.crown(holders.count()));
                }
            }
        }
        self.income += world.tally().credits;
    }
}

/// Returns the cost of everything that the profile owns.
fn spent(profile: &Profile) -> u32 {
    let tiers = BuildingId::all().flat_map(|id| &id.row().tiers[..profile.level_of(id).into()]);
    let buildings: u32 = tiers.map(|tier| tier.price).sum();
    let has_had_the_free_ship = buildings > 0 && !profile.has_a_free_ship();
    buildings + (profile.ships().count() as u32 - 1 - u32::from(has_had_the_free_ship)) * SHIP_PRICE
}

fn play_through(steps: Vec<Step>) {
    let storage = MemoryStorage::default();
    let mut ledger = Ledger::default();
    let mut save = Save::open(Box::new(storage.clone()));
    for step in steps {
        let before = save.profile().clone();
        match step {
            Step::Raise(building) => {
                save.change(|profile| profile.raise(building));
            }
            Step::Research(weapon) => {
                save.change(|profile| profile.research(weapon));
            }
            Step::BuyShip(ship) => {
                save.change(|profile| profile.buy_ship(ship));
            }
            Step::Reload => {
                save = Save::open(Box::new(storage.clone()));
                assert_eq!(save.profile(), &before);
            }
            Step::Battle { level, occasion, elite, boss, won, loot } => {
                let level = if before.is_open(level) { level } else { before.current_level() };
                let plan = match occasion {
                    Occasion::Daily(day) => Plan::daily(day),
                    _ => Plan {
                        occasion,
                        elite: elite && before.is_open_for_elite(level),
                        ..before.plan(1, level)
                    },
                };
                let mut world = World::new(plan.setup());
                collect(&mut world, PickupId::Credits, loot.into());
                if boss {
                    slay_boss(&mut world);
                }
                if won {
                    outlast(&mut world);
                    ledger.book_win(&plan, &world);
                    ledger.income += if before.would_win_a_new_rank(&plan) { plan.rank.credits() } else { 0 };
                } else {
                    world.stage().end(roguecraft::sim::Outcome::Lost(Default::default()));
                }
                let reported = save.change(|profile| profile.settle(&plan, &world)).total();
                assert_eq!(save.profile().credits, before.credits + reported);
            }
        }
        let profile = save.profile();
        for award in profile.achievements.iter() {
            ledger.pay_once(format!("{award:?}"), award.credits);
        }
        assert_eq!(profile.credits + spent(profile), ledger.income);
    }
}

#[test]
fn no_mix_of_purchases_wins_losses_and_reloads_makes_or_loses_a_credit() {
    let config = Config { cases: 48, max_shrink_iters: 200, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[5; 32]));
    let result = runner.run(&prop::collection::vec(step(), 1..160), |steps| {
        play_through(steps);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn a_player_who_bought_every_ship_first_is_paid_the_price_of_the_free_ship() {
    let mut profile = with_credits(5_000);
    for ship in ShipId::all() {
        profile.buy_ship(ship);
    }
    profile.achievements = AchievementId::all().collect();
    let before = profile.credits;
    for _ in 0..2 {
        assert!(raise(&mut profile, BuildingId::Hangar));
    }
    let prices = BuildingId::Hangar.tiers[0].price + BuildingId::Hangar.tiers[1].price;
    assert_eq!(profile.credits, before - prices + SHIP_PRICE);
}

#[test]
fn the_one_time_prizes_come_to_more_than_everything_costs() {
    // A level pays its reward once, and twice as much again in Elite Mode.
    let levels: u32 = LevelId::all()
        .map(|level| level.reward * 3 + (0..ShipId::COUNT).map(|held| level.crown(held)).sum::<u32>())
        .sum();
    let awards: u32 = AchievementId::all().map(|award| award.credits).sum();
    let ranks = RankId::all().map(RankId::credits).sum::<u32>() * ShipId::COUNT as u32;
    assert!(levels + awards + ranks > spent(&veteran()), "{levels} + {awards} + {ranks}");
}

#[test]
fn a_complete_profile_is_under_4000_characters() {
    let mut profile = veteran();
    for weapon in WeaponId::all() {
        profile.switch(weapon);
    }
    // These counts can only be reached through a battle.
    let plan = Plan { occasion: Occasion::Daily(30_000), rank: RankId::Ace, ..profile.plan(1, FIRST) };
    let mut world = World::new(plan.setup());
    let tally = world.stage().tally();
    let many = 1_000_000;
    tally.reactions = many;
    tally.converts = many;
    tally.chests = many;
    tally.evolution_ticks = vec![1; 5];
    world.stage().ship().hull = 1.0;
    outlast(&mut world);
    profile.settle(&plan, &world);
    let text = profile.to_text();
    assert!(text.len() < 4_000, "{}", text.len());
    assert_eq!(Profile::from_text(&text).unwrap(), profile);
}
