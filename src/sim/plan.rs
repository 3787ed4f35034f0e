//! A battle in the player's terms, which is how replays store it.

use super::{Item, Script, Setup};
use crate::base::Random;
use crate::content::{
    AchievementId, BuildingId, DAILY_REWARD, Grant, JourneyId, LevelId, Perk, Set, ShipId, Stat,
    THREAT_GROWTH, Table, WeaponId,
};

/// What each notch of threat adds to XP and to picked-up credits.
pub const THREAT_REWARDS: [Perk; 2] = [Perk::boost(Stat::Xp, 0.1), Perk::boost(Stat::Credits, 0.5)];

/// All those chests would otherwise make Elite Mode the easier one.
const ELITE_MODE_HULL: f32 = 2.0;

/// Why a battle is flown, which decides what it pays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Campaign,
    /// With the number of its day since 1970, in UTC.
    Daily(u32),
    TypedSeed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub seed: u32,
    /// An expedition starts in the first.
    pub level: LevelId,
    pub journey: Option<JourneyId>,
    pub ship: ShipId,
    pub occasion: Occasion,
    pub elite: bool,
    pub threat: u8,
    /// Some of it was flown at a lower game speed. That changes no tick.
    pub assisted: bool,
    pub levels_cleared: u8,
    /// The level of each building.
    pub base: [u8; BuildingId::COUNT],
    /// What cards can bring, besides the ship's own weapon.
    pub arsenal: Set<WeaponId>,
    pub achievements: Set<AchievementId>,
}

impl Plan {
    /// As a new profile would fly it.
    pub fn new(seed: u32, level: LevelId, ship: ShipId) -> Plan {
        Plan {
            seed,
            level,
            journey: None,
            ship,
            occasion: Occasion::Campaign,
            elite: false,
            threat: 0,
            assisted: false,
            levels_cleared: 0,
            base: [0; BuildingId::COUNT],
            arsenal: WeaponId::starters(),
            achievements: Set::default(),
        }
    }

    /// Buildings give nothing on an expedition, and every weapon can drop.
    pub fn journey(seed: u32, journey: JourneyId, ship: ShipId) -> Plan {
        Plan { journey: Some(journey), ..Plan::new(seed, LevelId::default(), ship) }
    }

    pub fn name(&self) -> &'static str {
        self.journey.map_or(self.level.row().name, |journey| journey.row().name)
    }

    /// The same for every player on that day.
    pub fn daily(day: u32) -> Plan {
        let mut random = Random::new(day, 300);
        let (level, ship) = (random.pick(LevelId::ALL), random.pick(ShipId::ALL));
        Plan { occasion: Occasion::Daily(day), ..Plan::new(random.bits(), level, ship) }
    }

    /// With every building complete, every weapon researched and every award earned.
    pub fn with_full_base(mut self) -> Plan {
        BuildingId::all().for_each(|building| self.base[building as usize] = building.top_level());
        Plan { arsenal: WeaponId::all().collect(), achievements: AchievementId::all().collect(), ..self }
    }

    /// For the first win of its kind, or for any win of an expedition.
    pub fn reward(&self) -> u32 {
        match self.occasion {
            Occasion::Campaign => self
                .journey
                .map_or(self.level.reward * if self.elite { 2 } else { 1 }, |journey| journey.prize),
            Occasion::Daily(_) => DAILY_REWARD,
            Occasion::TypedSeed => 0,
        }
    }

    pub fn setup(&self) -> Setup {
        self.journey.map_or_else(
            || self.campaign_setup(),
            |journey| Setup {
                perks: self.ship.innate_by_zone().collect(),
                unlocked: Item::all().collect(),
                elite: journey.elite,
                enemy_hull: journey.enemy_hull,
                enemy_damage: journey.enemy_damage,
                ..Setup::new(self.seed, Script::Journey(journey), self.ship)
            },
        )
    }

    fn campaign_setup(&self) -> Setup {
        let built = || BuildingId::all().map(|building| (building.row(), self.base[building as usize]));
        let switched_on = built().map(|(building, level)| building.grants(level, Grant::Boosts)).sum::<u8>();
        let boosts = self.achievements.iter().filter(|&earned| (earned as u8) < switched_on);
        let perks = (self.ship.innate(self.levels_cleared))
            .chain(built().flat_map(|(building, level)| building.perks_at(level)))
            .chain(boosts.map(|earned| Perk::Boost(earned.boost)))
            .chain(
                THREAT_REWARDS.into_iter().filter(|_| self.threat > 0).map(|perk| perk.stacked(self.threat)),
            );
        Setup {
            perks: perks.collect(),
            unlocked: Item::deck(self.arsenal, self.ship),
            elite: self.elite,
            enemy_hull: (1.0 + THREAT_GROWTH.0 * f32::from(self.threat))
                * if self.elite { ELITE_MODE_HULL } else { 1.0 },
            enemy_damage: 1.0 + THREAT_GROWTH.1 * f32::from(self.threat),
            ..Setup::new(self.seed, Script::Campaign(self.level), self.ship)
        }
    }
}
