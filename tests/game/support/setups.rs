//! The setups that tests start from, and ways to alter them.

use roguecraft::content::{Limits, MASTERY_LEVEL, Perk, RelicId};
use roguecraft::sim::PlayerSetup;

use super::*;

/// Where a lone ship starts.
pub const SHIP: Vec2 = vec2(270.0, 720.0);
/// An empty arena, into which no enemy comes.
pub const QUIET: ModeId = ModeId::Sandbox(Sandbox::Quiet);

/// The spot this far straight above the ship's start.
pub fn ahead(distance: f32) -> Vec2 {
    SHIP + Vec2::UP * distance
}

/// Changes to a setup. Those that concern a player apply to the first player.
pub trait Altered: Sized {
    fn altered(self, change: impl FnOnce(&mut Setup)) -> Setup;

    fn for_player(self, change: impl FnOnce(&mut PlayerSetup)) -> Setup {
        self.altered(|setup| change(&mut setup.players[0]))
    }

    fn holding(self, loadout: &[(Item, u8)]) -> Setup {
        self.for_player(|player| player.loadout = loadout.to_vec())
    }

    fn with_relics(self, relics: &[(RelicId, u8)]) -> Setup {
        self.for_player(|player| player.relics = relics.to_vec())
    }

    fn with_perks(self, perks: &[Perk]) -> Setup {
        self.for_player(|player| player.perks = perks.to_vec())
    }

    fn with_evolutions(self, weapons: &[WeaponId]) -> Setup {
        self.for_player(|player| *player = player.clone().with_evolutions(weapons))
    }

    /// Cards offer only these items.
    fn drawing_from(self, unlocked: Vec<Item>) -> Setup {
        self.for_player(|player| player.unlocked = unlocked)
    }

    fn immortal_if(self, immortal: bool) -> Setup {
        self.for_player(|player| player.immortal = immortal)
    }

    fn immortal(self) -> Setup {
        self.immortal_if(true)
    }

    fn in_mode(self, mode: ModeId) -> Setup {
        self.altered(|setup| setup.mode = mode)
    }

    fn with_seed(self, seed: u32) -> Setup {
        self.altered(|setup| setup.seed = seed)
    }

    fn with_enemy_hull(self, factor: f32) -> Setup {
        self.altered(|setup| setup.rules.enemies.hull_factor = factor)
    }

    fn with_limits(self, limits: Limits) -> Setup {
        self.altered(|setup| setup.rules.limits = limits)
    }
}

impl Altered for Setup {
    fn altered(mut self, change: impl FnOnce(&mut Setup)) -> Setup {
        change(&mut self);
        self
    }
}

/// Sets up an empty arena, and an Ace with no innate ability that holds just these items.
pub fn quiet_setup(loadout: &[(Item, u8)]) -> Setup {
    Setup::new(1, QUIET, ShipId::Ace).holding(loadout).with_perks(&[])
}

pub fn quiet(loadout: &[(Item, u8)]) -> World {
    World::new(quiet_setup(loadout))
}

/// Makes a quiet world whose ship can't die.
pub fn holding(loadout: &[(Item, u8)]) -> World {
    World::new(quiet_setup(loadout).immortal())
}

pub fn unarmed() -> World {
    holding(&[])
}

pub fn armed(weapon: WeaponId) -> World {
    holding(&[(Item::Weapon(weapon), 1)])
}

/// Sets up a level for an Ace that can't die.
pub fn campaign(seed: u32, level: LevelId) -> Setup {
    Setup::new(seed, level.into(), ShipId::Ace).immortal()
}

/// Returns the loadout from which this weapon can evolve.
pub fn mastered(weapon: WeaponId) -> [(Item, u8); 2] {
    [Item::Weapon(weapon), Item::Passive(weapon.partner)].map(|item| (item, MASTERY_LEVEL))
}
