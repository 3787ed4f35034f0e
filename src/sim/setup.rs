//! Everything that a world is told at its start.

use nanoserde::{DeBin, SerBin};

use super::Item;
use crate::content::{
    EnemyId, JourneyId, LevelId, MASTERY_LEVEL, PassiveId, Perk, RelicId, Set, ShipId, Table, WeaponId,
};

/// What sends the enemies, and when the battle ends.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Script {
    /// Outlast the level's clock.
    Campaign(LevelId),
    /// Fly a route of sectors, and destroy its last boss.
    Journey(JourneyId),
    /// Endless: this many of one kind, each replaced when it dies, and no drops.
    Range(EnemyId, u16),
    /// Endless, and nothing comes by itself.
    Quiet,
    /// The benchmark: this many enemies and as many shots, and no drops.
    Swarm(u16),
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
    /// Each with its tier.
    pub relics: Vec<(RelicId, u8)>,
    /// What cards and chests can bring.
    pub unlocked: Vec<Item>,
    /// From the ship and the base.
    pub perks: Vec<Perk>,
    /// Late enemies from the start, many more elites, and all of the boss's patterns.
    pub elite: bool,
    /// What the enemies' hull and damage are multiplied by.
    pub enemy_hull: f32,
    pub enemy_damage: f32,
    pub immortal: bool,
    pub limits: Limits,
}

impl Setup {
    /// A ship with its own weapon and innate ability, as a new profile flies it.
    pub fn new(seed: u32, script: Script, ship: ShipId) -> Setup {
        Setup {
            seed,
            script,
            ship,
            loadout: vec![(Item::Weapon(ship.weapon), 1)],
            evolved: Vec::new(),
            relics: Vec::new(),
            unlocked: Item::deck(WeaponId::starters(), ship),
            perks: ship.innate(0).collect(),
            elite: false,
            enemy_hull: 1.0,
            enemy_damage: 1.0,
            immortal: false,
            limits: Limits { enemies: 520, shots: 720 },
        }
    }

    /// Starts with just these weapons, evolved, and their partners.
    pub fn with_evolutions(mut self, weapons: &[WeaponId]) -> Setup {
        let items = weapons.iter().flat_map(|&weapon| [Item::Weapon(weapon), Item::Passive(weapon.partner)]);
        self.loadout = items.map(|item| (item, MASTERY_LEVEL)).collect();
        self.evolved = weapons.to_vec();
        self
    }

    pub fn journey(&self) -> Option<JourneyId> {
        if let Script::Journey(journey) = self.script { Some(journey) } else { None }
    }

    pub fn level(&self) -> Option<LevelId> {
        if let Script::Campaign(level) = self.script { Some(level) } else { None }
    }
}

impl Item {
    /// The weapons, their partners, and the passives that every profile has. A ship brings its own weapon.
    pub(super) fn deck(mut weapons: Set<WeaponId>, ship: ShipId) -> Vec<Item> {
        weapons.add(ship.weapon);
        let passives = PassiveId::all().filter(|&passive| {
            matches!(passive, PassiveId::ShipArmor | PassiveId::SalvageUnit)
                || weapons.iter().any(|weapon| weapon.partner == passive)
        });
        weapons.iter().map(Item::Weapon).chain(passives.map(Item::Passive)).collect()
    }
}

impl WeaponId {
    pub fn starters() -> Set<WeaponId> {
        WeaponId::all().filter(|weapon| weapon.starter).collect()
    }
}
