//! A bot's whole career: from a new profile, through the same plans, pay and purchases as a person's.

use super::{Skill, play};
use crate::base::Random;
use crate::content::{BuildingId, LevelId, ShipId, TICKS_PER_SECOND, Table, WeaponId};
use crate::profile::Profile;
use crate::sim::{Occasion, Outcome, Plan};

/// A bot that doesn't own everything by then gives up.
const MOST_RUNS: u32 = 400;
/// So the daily run is on offer about once in an hour of battle.
const RUNS_A_DAY: u32 = 12;
/// What a bot hopes to pick up in a battle, which is all that a repeat win pays.
const LOOT: f32 = 10.0;

/// When something was bought.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Purchase {
    pub runs: u32,
    pub hours: f64,
}

#[derive(Clone, Copy)]
enum Ware {
    Ship(ShipId),
    Level(BuildingId),
}

pub struct Career {
    pub profile: Profile,
    pub runs: u32,
    pub wins: u32,
    /// Of battle time, which leaves out menus and card choices.
    pub hours: f64,
    pub purchases: Vec<Purchase>,
    skill: Skill,
    seeds: Random,
    /// The plans that were lost, or left a prize unclaimed.
    setbacks: Vec<Plan>,
}

impl Career {
    pub fn new(skill: Skill, seed: u32) -> Career {
        Career {
            profile: Profile::default(),
            runs: 0,
            wins: 0,
            hours: 0.0,
            purchases: Vec::new(),
            skill,
            seeds: Random::new(seed, 400),
            setbacks: Vec::new(),
        }
    }

    pub fn owns_everything(&self) -> bool {
        self.cheapest_ware().is_none()
    }

    pub fn first_hour_purchases(&self) -> usize {
        self.purchases.iter().filter(|purchase| purchase.hours <= 1.0).count()
    }

    pub fn is_over(&self) -> bool {
        self.owns_everything() || self.runs >= MOST_RUNS
    }

    /// For each purchase, the runs flown since the one before it.
    pub fn gaps(&self) -> Vec<u32> {
        let before = [0].into_iter().chain(self.purchases.iter().map(|purchase| purchase.runs));
        self.purchases.iter().zip(before).map(|(purchase, before)| purchase.runs - before).collect()
    }

    /// The most runs that it has flown without a purchase, those since the latest included.
    pub fn longest_wait(&self) -> u32 {
        let since_latest = self.runs - self.purchases.last().map_or(0, |purchase| purchase.runs);
        self.gaps().into_iter().fold(since_latest, u32::max)
    }

    /// Flies one battle, and spends what it can.
    pub fn advance(&mut self) {
        let plan = self.choose_plan();
        let world = play(plan.setup(), self.skill);
        self.profile.settle(&plan, &world);
        self.runs += 1;
        self.wins += u32::from(world.outcome() == Some(Outcome::Won));
        self.hours += f64::from(world.tick()) / f64::from(TICKS_PER_SECOND * 3600);
        if world.outcome() != Some(Outcome::Won) || self.prize(&plan) > 0 {
            self.setbacks.push(plan);
        }
        while self.cheapest_ware().is_some_and(|ware| self.buy(ware)) {
            self.purchases.push(Purchase { runs: self.runs, hours: self.hours });
        }
    }

    fn choose_plan(&mut self) -> Plan {
        let (seed, mut chooser) = (self.seeds.bits(), self.profile.clone());
        let mut plans = vec![Plan::daily(1 + self.runs / RUNS_A_DAY)];
        plans.retain(|daily| self.runs > 0 && self.profile.is_unpaid(daily));
        for ship in self.profile.ships() {
            chooser.ship = ship;
            for level in LevelId::all().filter(|&level| chooser.is_open(level)) {
                plans.push(chooser.plan(seed, level));
                if chooser.is_open_for_elite(level) {
                    plans.push(Plan { elite: true, ..chooser.plan(seed, level) });
                }
            }
        }
        let best = plans.into_iter().max_by(|a, b| self.appeal(a).total_cmp(&self.appeal(b)));
        best.unwrap_or_else(|| self.profile.plan(seed, LevelId::default()))
    }

    /// The one-time credits that the plan can still bring.
    fn prize(&self, plan: &Plan) -> u32 {
        let is_uncrowned = |&level: &LevelId| {
            plan.occasion == Occasion::Campaign && !self.profile.crowns[plan.ship.index()].has(level)
        };
        let crown = plan.mode.level().filter(is_uncrowned).map_or(0, LevelId::crown);
        crown + if self.profile.is_unpaid(plan) { plan.reward() } else { 0 }
    }

    /// Credits a second, discounted by how hard the battle looks and by how it went before.
    fn appeal(&self, plan: &Plan) -> f32 {
        let Some(level) = plan.mode.level() else { return 0.0 };
        let alike = self.setbacks.iter().filter(|old| (old.mode, old.elite) == (plan.mode, plan.elite));
        let doubt: f32 = alike.map(|old| if old.ship == plan.ship { 1.0 } else { 0.1 }).sum();
        let danger = level.difficulty * if plan.elite { 2.0 } else { 1.0 };
        (self.prize(plan) as f32 + LOOT) / (level.seconds as f32 * danger * (1.0 + doubt))
    }

    fn cheapest_ware(&self) -> Option<Ware> {
        let profile = &self.profile;
        let levels = BuildingId::all().filter_map(|id| Some((profile.price_of(id)?, Ware::Level(id))));
        let unowned = ShipId::all().filter(|&ship| !profile.owns(ship));
        let ships = unowned.map(|ship| (profile.ship_price(ship), Ware::Ship(ship)));
        levels.chain(ships).min_by_key(|&(price, _)| price).map(|(_, ware)| ware)
    }

    fn buy(&mut self, ware: Ware) -> bool {
        match ware {
            Ware::Ship(ship) => self.profile.buy_ship(ship).is_some(),
            Ware::Level(BuildingId::ResearchLab) => {
                WeaponId::all().any(|id| self.profile.research(id).is_some())
            }
            Ware::Level(building) => self.profile.raise(building).is_some(),
        }
    }
}
