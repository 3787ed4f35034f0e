//! Everything that a world is told at its start.

use super::{Item, ModeId};
use crate::content::{MASTERY_LEVEL, PassiveId, Perk, RelicId, Rules, Set, ShipId, Table, WeaponId};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub seed: u32,
    pub mode: ModeId,
    /// One or two.
    pub players: Vec<PlayerSetup>,
}

impl Setup {
    /// One ship under the current rules, as a new profile flies it.
    pub fn new(seed: u32, mode: ModeId, ship: ShipId) -> Setup {
        Setup::solo(seed, mode, PlayerSetup::new(ship))
    }

    pub fn solo(seed: u32, mode: ModeId, player: PlayerSetup) -> Setup {
        Setup { rules: *Rules::current(), seed, mode, players: vec![player] }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerSetup {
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
    pub immortal: bool,
}

impl PlayerSetup {
    /// A ship with its own weapon and innate ability.
    pub fn new(ship: ShipId) -> PlayerSetup {
        PlayerSetup {
            ship,
            loadout: vec![(Item::Weapon(ship.weapon), 1)],
            evolved: Vec::new(),
            relics: Vec::new(),
            unlocked: Item::deck(WeaponId::starters(), ship, Rules::current()),
            perks: ship.innate(0).collect(),
            immortal: false,
        }
    }

    /// Starts with just these weapons, evolved, and their partners.
    pub fn with_evolutions(mut self, weapons: &[WeaponId]) -> PlayerSetup {
        let items = weapons.iter().flat_map(|&weapon| [Item::Weapon(weapon), Item::Passive(weapon.partner)]);
        self.loadout = items.map(|item| (item, MASTERY_LEVEL)).collect();
        self.evolved = weapons.to_vec();
        self
    }
}

impl Item {
    /// The weapons, their partners, and the passives that every profile has. A ship brings its own weapon.
    pub(super) fn deck(mut arsenal: Set<WeaponId>, ship: ShipId, rules: &Rules) -> Vec<Item> {
        arsenal.add(ship.weapon);
        let weapons = rules.all_weapons().filter(|&weapon| arsenal.has(weapon));
        let passives = rules.all_passives().filter(|passive| {
            [PassiveId::ShipArmor, PassiveId::SalvageUnit].contains(passive)
                || weapons.clone().any(|weapon| weapon.partner == *passive)
        });
        weapons.clone().map(Item::Weapon).chain(passives.map(Item::Passive)).collect()
    }
}

impl WeaponId {
    pub fn starters() -> Set<WeaponId> {
        WeaponId::all().filter(|weapon| weapon.starter).collect()
    }
}
