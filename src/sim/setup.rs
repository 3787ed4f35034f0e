//! Everything that a world is told at its start.

use nanoserde::{DeBin, SerBin};

use super::Item;
use crate::content::{BuildingId, EnemyId, LevelId, MASTERY_LEVEL, PassiveId, Perk, ShipId, Table, WeaponId};

/// What sends the enemies, and when the battle ends.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Script {
    /// Outlast the level's clock.
    Campaign(LevelId),
    /// Endless: this many of one kind, each replaced when it dies, and no drops.
    Range(EnemyId, u16),
    /// Endless, and nothing comes by itself.
    Quiet,
}

/// Pool sizes.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct Limits {
    pub enemies: u16,
    pub shots: u16,
}

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Setup {
    pub seed: u32,
    pub script: Script,
    pub ship: ShipId,
    /// What is held at the start, each at its level.
    pub loadout: Vec<(Item, u8)>,
    pub evolved: Vec<WeaponId>,
    /// What cards and chests can bring.
    pub unlocked: Vec<Item>,
    /// From the ship and the base.
    pub perks: Vec<Perk>,
    pub immortal: bool,
    pub limits: Limits,
}

impl Setup {
    /// A ship with its own weapon and innate ability, as a new profile flies it.
    pub fn new(seed: u32, script: Script, ship: ShipId) -> Setup {
        let weapons = || WeaponId::all().filter(|&weapon| weapon.starter || weapon == ship.weapon);
        let passives = PassiveId::all().filter(|&passive| {
            matches!(passive, PassiveId::ShipArmor | PassiveId::SalvageUnit)
                || weapons().any(|weapon| weapon.partner == passive)
        });
        Setup {
            seed,
            script,
            ship,
            loadout: vec![(Item::Weapon(ship.weapon), 1)],
            evolved: Vec::new(),
            unlocked: weapons().map(Item::Weapon).chain(passives.map(Item::Passive)).collect(),
            perks: ship.innate(0).collect(),
            immortal: false,
            limits: Limits { enemies: 480, shots: 720 },
        }
    }

    /// Starts with just these weapons, evolved, and their partners.
    pub fn with_evolutions(mut self, weapons: &[WeaponId]) -> Setup {
        let items = weapons.iter().flat_map(|&weapon| [Item::Weapon(weapon), Item::Passive(weapon.partner)]);
        self.loadout = items.map(|item| (item, MASTERY_LEVEL)).collect();
        self.evolved = weapons.to_vec();
        self
    }

    pub fn level(&self) -> Option<LevelId> {
        if let Script::Campaign(level) = self.script { Some(level) } else { None }
    }
}

/// A campaign battle in the player's terms, which is how replays store it.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub seed: u32,
    pub level: LevelId,
    pub ship: ShipId,
    pub levels_cleared: u8,
    /// The level of each building.
    pub base: [u8; BuildingId::COUNT],
}

impl Plan {
    /// As a new profile would fly it.
    pub fn new(seed: u32, level: LevelId, ship: ShipId) -> Plan {
        Plan { seed, level, ship, levels_cleared: 0, base: [0; BuildingId::COUNT] }
    }

    pub fn setup(&self) -> Setup {
        let base =
            BuildingId::all().flat_map(|building| building.row().perks_at(self.base[building as usize]));
        Setup {
            perks: self.ship.innate(self.levels_cleared).chain(base).collect(),
            ..Setup::new(self.seed, Script::Campaign(self.level), self.ship)
        }
    }
}
