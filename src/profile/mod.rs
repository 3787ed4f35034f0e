//! What lasts between launches: credits, unlocks, records and options.

mod format;
mod options;
mod save;
mod storage;

pub use options::{OptionId, Options};
pub use save::Save;
pub use storage::{MemoryStorage, Storage};

use crate::content::{BuildingId, LevelId, ShipId, Table};
use crate::sim::{Outcome, Plan, World};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub runs: u32,
    pub wins: u32,
    pub kills: u32,
    pub best_ticks: u32,
    pub best_combo: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub credits: u32,
    pub ship: ShipId,
    bought: [bool; ShipId::COUNT],
    /// Levels are won in order, so this says which.
    pub levels_cleared: u8,
    pub base: [u8; BuildingId::COUNT],
    pub records: [Record; ShipId::COUNT],
    /// Until then, a line says how to fly.
    pub has_moved: bool,
    pub options: Options,
}

/// What a battle brought.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earnings {
    pub reward: u32,
    pub picked_up: u32,
    pub unlocked: Option<LevelId>,
}

impl Profile {
    pub fn owns(&self, ship: ShipId) -> bool {
        ship.price() == 0 || self.bought[ship as usize]
    }

    pub fn ships(&self) -> impl Iterator<Item = ShipId> {
        ShipId::all().filter(|&ship| self.owns(ship))
    }

    pub fn runs(&self) -> u32 {
        self.records.iter().fold(0, |sum, record| record.runs.saturating_add(sum))
    }

    pub fn has_cleared(&self, level: LevelId) -> bool {
        level.number() < self.levels_cleared
    }

    pub fn is_open(&self, level: LevelId) -> bool {
        level.number() <= self.levels_cleared
    }

    /// The furthest level that is open.
    pub fn current_level(&self) -> LevelId {
        LevelId::all().filter(|&level| self.is_open(level)).last().unwrap_or_default()
    }

    pub fn plan(&self, seed: u32, level: LevelId) -> Plan {
        Plan { levels_cleared: self.levels_cleared, base: self.base, ..Plan::new(seed, level, self.ship) }
    }

    fn spend(&mut self, price: u32) -> bool {
        self.credits.checked_sub(price).map(|left| self.credits = left).is_some()
    }

    /// Whether it was bought; the new ship is then the chosen one.
    pub fn buy_ship(&mut self, ship: ShipId) -> bool {
        let bought = !self.owns(ship) && self.spend(ship.price());
        if bought {
            (self.bought[ship as usize], self.ship) = (true, ship);
        }
        bought
    }

    pub fn level_of(&self, building: BuildingId) -> u8 {
        self.base[building as usize]
    }

    /// Of the building's next level, if it has one.
    pub fn price_of(&self, building: BuildingId) -> Option<u32> {
        building.tiers.get(usize::from(self.level_of(building))).map(|tier| tier.price)
    }

    pub fn raise(&mut self, building: BuildingId) -> bool {
        let bought = self.price_of(building).is_some_and(|price| self.spend(price));
        self.base[building as usize] += u8::from(bought);
        bought
    }

    pub fn affordable_buildings(&self) -> usize {
        BuildingId::all()
            .filter(|&building| self.price_of(building).is_some_and(|price| price <= self.credits))
            .count()
    }

    pub fn can_afford_a_ship(&self) -> bool {
        ShipId::all().any(|ship| !self.owns(ship) && ship.price() <= self.credits)
    }

    /// Books a battle that has ended or been given up.
    pub fn settle(&mut self, plan: &Plan, world: &World) -> Earnings {
        let won = world.outcome == Some(Outcome::Won);
        let record = &mut self.records[plan.ship as usize];
        record.runs = record.runs.saturating_add(1);
        record.wins = record.wins.saturating_add(won.into());
        record.kills = record.kills.saturating_add(world.tally.kills);
        record.best_ticks = record.best_ticks.max(world.tick);
        record.best_combo = record.best_combo.max(world.tally.best_combo);
        if !won {
            return Earnings::default();
        }
        let mut earnings = Earnings { picked_up: world.tally.credits, ..Earnings::default() };
        if !self.has_cleared(plan.level) {
            self.levels_cleared = plan.level.number() + 1;
            (earnings.reward, earnings.unlocked) = (plan.level.reward, plan.level.next());
        }
        self.credits = self.credits.saturating_add(earnings.reward + earnings.picked_up);
        earnings
    }
}
