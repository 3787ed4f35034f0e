//! A bot's whole career: from a new profile, through the same plans, pay and purchases as a person's.

use crate::base::Random;
use crate::bots::{Crew, Skill};
use crate::content::{
    AchievementId, BuildingId, CLIMBING_LEVEL, LevelId, Measure, RankId, ShipId, TICKS_PER_SECOND, Table,
    TrialId, WeaponId,
};
use crate::profile::Profile;
use crate::sim::{Input, ModeId, Occasion, Outcome, Plan, World};

/// A bot gives up if it doesn't own everything after this many runs.
const MOST_RUNS: u32 = 400;
/// It also gives up after this many runs in a row without a prize.
const MOST_RUNS_WITHOUT_A_PRIZE: u32 = 150;
/// After this many runs without a prize, a bot saves for a ship or the Command Center, as those open more prizes.
const RUNS_BEFORE_SAVING: u32 = 2;
/// Winning a rank or a trial is worth this many credits to a bot.
const RANK_OR_TRIAL_WORTH: f32 = 40.0;
/// After this many runs without a prize, it flies for the surest prize that is left, rather than the richest.
const RUNS_BEFORE_CAUTION: u32 = 2;
/// A day is this many runs, so that a Daily Deal is on offer about once in an hour of battle.
const RUNS_A_DAY: u32 = 12;
/// A bot hopes to pick up this many credits in a battle, which is all that a repeat win pays.
const EXPECTED_PICKUP_CREDITS: f32 = 10.0;

/// The runs and the hours of battle that had been flown when something was bought.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Purchase {
    pub runs: u32,
    pub hours: f64,
}

#[derive(Clone, Copy)]
enum Ware {
    Ship(ShipId),
    BuildingLevel(BuildingId),
}

pub struct Career {
    pub profile: Profile,
    pub runs: u32,
    pub wins: u32,
    /// This counts battle time, and leaves out menus and card choices.
    pub hours: f64,
    pub purchases: Vec<Purchase>,
    /// For each run that brought a one-time prize or a purchase, the runs since the one before.
    pub prize_gaps: Vec<u32>,
    /// The same for each run that brought one of those, or turned a card over.
    news_gaps: Vec<u32>,
    runs_without_a_prize: u32,
    runs_without_news: u32,
    /// Whether it is keeping its credits for a ship or the Command Center.
    is_saving: bool,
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
            prize_gaps: Vec::new(),
            news_gaps: Vec::new(),
            runs_without_a_prize: 0,
            runs_without_news: 0,
            is_saving: false,
            skill,
            seeds: Random::new(seed, 400),
            setbacks: Vec::new(),
        }
    }

    pub fn owns_everything(&self) -> bool {
        self.next_ware().is_none()
    }

    pub fn first_hour_purchases(&self) -> usize {
        self.purchases.iter().filter(|purchase| purchase.hours <= 1.0).count()
    }

    pub fn has_stopped_buying(&self) -> bool {
        self.owns_everything() || self.runs >= MOST_RUNS
    }

    /// Counts the levels, Elite Mode wins, crowns, ranks, trials, awards, purchases and the Dealer.
    fn prizes_won(&self) -> usize {
        let counted = [Measure::LevelsCleared, Measure::EliteCleared, Measure::Crowns, Measure::Trials];
        let ranks = self.profile.ranks_won.into_iter().map(u32::from);
        let won: u32 = counted.into_iter().map(|measure| self.profile.measure(measure)).chain(ranks).sum();
        won as usize
            + self.profile.achievements.count()
            + self.purchases.len()
            + usize::from(self.profile.has_beaten_the_dealer)
    }

    pub fn has_every_prize(&self) -> bool {
        // Each level has a win, an Elite Mode win, and a crown for each ship. The Dealer is the last one.
        const ALL: usize = LevelId::COUNT * (2 + ShipId::COUNT)
            + TrialId::COUNT
            + RankId::COUNT * ShipId::COUNT
            + AchievementId::COUNT
            + 1;
        self.owns_everything() && self.prizes_won() == ALL + self.purchases.len()
    }

    pub fn is_over(&self) -> bool {
        self.has_every_prize()
            || self.runs_without_a_prize >= MOST_RUNS_WITHOUT_A_PRIZE
            || !self.owns_everything() && self.has_stopped_buying()
    }

    /// Returns the most runs in a row that have brought neither a prize nor a card.
    pub fn longest_dry_spell(&self) -> u32 {
        self.news_gaps.iter().map(|gap| gap - 1).fold(self.runs_without_news, u32::max)
    }

    /// Returns, for each purchase, the runs flown since the one before it.
    pub fn gaps(&self) -> Vec<u32> {
        let before = [0].into_iter().chain(self.purchases.iter().map(|purchase| purchase.runs));
        self.purchases.iter().zip(before).map(|(purchase, before)| purchase.runs - before).collect()
    }

    /// Flies one battle, and spends what it can.
    pub fn advance(&mut self) {
        let plan = self.choose_plan();
        let prizes = self.prizes_won();
        let turned = self.profile.turned;
        let mut world = World::new(plan.setup());
        let mut crew = Crew::new(self.skill, plan.seed);
        let mut fly = |world: &mut World| {
            while let Some(inputs) = crew.next_inputs(world, false) {
                world.step(inputs);
            }
        };
        fly(&mut world);
        self.profile.settle(&plan, &world);
        self.runs += 1;
        self.wins += u32::from(world.outcome() == Some(Outcome::Won));
        if self.wants_overtime() && plan.occasion == Occasion::Campaign && world.can_fly_on() {
            world.step(Input::FlyOn);
            fly(&mut world);
            self.profile.settle(&plan, &world);
        }
        self.hours += f64::from(world.tick()) / f64::from(TICKS_PER_SECOND * 3600);
        if !world.counts_as_won() || self.prize_credits(&plan) > 0.0 {
            self.setbacks.push(plan);
        }
        while self.next_ware().is_some_and(|ware| self.buy(ware)) {
            self.purchases.push(Purchase { runs: self.runs, hours: self.hours });
            self.is_saving = false;
        }
        self.runs_without_a_prize += 1;
        if self.prizes_won() > prizes {
            self.prize_gaps.push(std::mem::take(&mut self.runs_without_a_prize));
        }
        self.runs_without_news += 1;
        if self.prizes_won() > prizes || self.profile.turned != turned {
            self.news_gaps.push(std::mem::take(&mut self.runs_without_news));
        }
        self.is_saving |= self.runs_without_a_prize >= RUNS_BEFORE_SAVING;
    }

    /// The bot flies Overtime only until it has the award for that.
    fn wants_overtime(&self) -> bool {
        self.profile.has_unlocked_extra_modes() && !self.profile.achievements.has(AchievementId::AfterHours)
    }

    fn choose_plan(&mut self) -> Plan {
        let seed = self.seeds.bits();
        // Choosing a ship changes a profile, so the plans are made on a copy.
        let mut scratch = self.profile.clone();
        let daily = Plan::daily(1 + self.runs / RUNS_A_DAY);
        let mut plans = Vec::new();
        if self.runs > 0 && self.profile.is_unpaid(&daily) {
            plans.push(daily);
        }
        for ship in self.profile.ships() {
            scratch.ship = ship;
            scratch.selected_rank = RankId::default();
            if scratch.is_open(CLIMBING_LEVEL) {
                let ranked = RankId::all().map(|rank| Plan { rank, ..scratch.plan(seed, CLIMBING_LEVEL) });
                plans.extend(ranked.filter(|plan| scratch.would_win_a_new_rank(plan)));
            }
            if scratch.can_face_the_dealer() {
                plans.push(scratch.plan(seed, ModeId::Dealer));
            }
            for level in LevelId::all().filter(|&level| scratch.is_open(level)) {
                plans.push(scratch.plan(seed, level));
                if scratch.is_open_for_elite(level) {
                    plans.push(Plan { elite: true, ..scratch.plan(seed, level) });
                }
            }
        }
        plans.extend(self.profile.trials_to_win().map(|trial| Plan::trial(seed, trial)));
        // Once it owns everything, the bot flies only for prizes. When only awards are left no plan remains, and it
        // takes the ships and levels in turn, as each ship finds other weapons.
        if self.owns_everything() {
            plans.retain(|plan| {
                self.prize_credits(plan) > 0.0 && !matches!(plan.occasion, Occasion::Daily(_))
            });
        }
        scratch.ship = ShipId::ALL[self.runs as usize % ShipId::COUNT];
        let with_a_prize = plans.iter().filter(|plan| self.prize_credits(plan) > 0.0);
        let surest = with_a_prize.min_by(|a, b| self.risk(a).total_cmp(&self.risk(b)));
        let richest = || plans.iter().max_by(|a, b| self.appeal(a).total_cmp(&self.appeal(b)));
        let best = surest.filter(|_| self.runs_without_a_prize >= RUNS_BEFORE_CAUTION).or_else(richest);
        best.cloned().unwrap_or_else(|| scratch.plan(seed, LevelId::ALL[self.runs as usize % LevelId::COUNT]))
    }

    /// Returns the one-time prizes that the plan can still bring, in credits.
    fn prize_credits(&self, plan: &Plan) -> f32 {
        let is_uncrowned = |&level: &LevelId| {
            plan.occasion == Occasion::Campaign && !self.profile.crowns[plan.ship.index()].has(level)
        };
        let crown = plan.mode.level().filter(is_uncrowned).map_or(0, |level| self.profile.crown_prize(level));
        let climbs = self.profile.would_win_a_new_rank(plan);
        let rank = if climbs { self.profile.rank_prize(plan.ship, plan.rank) } else { 0 };
        let is_new_rank_or_trial =
            climbs || plan.occasion.trial().is_some_and(|trial| !self.profile.trials_won.has(trial));
        let reward = if self.profile.is_unpaid(plan) { plan.reward() } else { 0 };
        let bonus = if is_new_rank_or_trial { RANK_OR_TRIAL_WORTH } else { 0.0 };
        (crown + rank + reward) as f32 + bonus
    }

    /// Returns the plan's credits a second, discounted by its risk.
    fn appeal(&self, plan: &Plan) -> f32 {
        let seconds = plan.mode.level().unwrap_or_default().seconds as f32;
        (self.prize_credits(plan) + EXPECTED_PICKUP_CREDITS) / (seconds * self.risk(plan))
    }

    /// Returns how hard the battle looks, and how badly it went before.
    fn risk(&self, plan: &Plan) -> f32 {
        // The Dealer looks as hard as the last level.
        let level = plan.mode.level().unwrap_or(LevelId::Inferno);
        let alike = self.setbacks.iter().filter(|old| {
            (old.mode, old.elite, old.rank, old.occasion.trial())
                == (plan.mode, plan.elite, plan.rank, plan.occasion.trial())
        });
        let doubt: f32 = alike.map(|old| if old.ship == plan.ship { 1.0 } else { 0.1 }).sum();
        let danger = level.difficulty
            * if plan.elite { 2.0 } else { 1.0 }
            * (1.0 + 0.2 * f32::from(plan.rank.steps()));
        danger * (1.0 + doubt)
    }

    /// Picks the cheapest ware or, when prizes have dried up, the cheapest of those that open more prizes.
    fn next_ware(&self) -> Option<Ware> {
        let profile = &self.profile;
        let levels =
            BuildingId::all().filter_map(|id| Some((profile.price_of(id)?, Ware::BuildingLevel(id))));
        let unowned = ShipId::all().filter(|&ship| !profile.owns(ship));
        let ships = unowned.map(|ship| (profile.ship_price(ship), Ware::Ship(ship)));
        let is_put_off = |ware| {
            self.is_saving && matches!(ware, Ware::BuildingLevel(id) if id != BuildingId::CommandCenter)
        };
        levels.chain(ships).min_by_key(|&(price, ware)| (is_put_off(ware), price)).map(|(_, ware)| ware)
    }

    fn buy(&mut self, ware: Ware) -> bool {
        match ware {
            Ware::Ship(ship) => self.profile.buy_ship(ship).is_some(),
            Ware::BuildingLevel(BuildingId::ResearchLab) => {
                WeaponId::all().any(|id| self.profile.research(id).is_some())
            }
            Ware::BuildingLevel(building) => self.profile.raise(building).is_some(),
        }
    }
}
