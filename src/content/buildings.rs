//! The base: what credits buy besides ships.

use super::{Perk, Sprite, Stat, Tint};

pub struct Building {
    pub name: &'static str,
    pub sprite: Sprite,
    pub tiers: &'static [Tier],
}

/// One level of a building. Its perks add to those of the levels below.
pub struct Tier {
    pub price: u32,
    pub perks: &'static [Perk],
}

impl Building {
    pub fn perks_at(&self, level: u8) -> impl Iterator<Item = Perk> + Clone {
        self.tiers.iter().take(level.into()).flat_map(|tier| tier.perks).copied()
    }

    /// What the building adds to a stat at this level.
    pub fn bonus(&self, level: u8, stat: Stat) -> f32 {
        let amount = |perk| match perk {
            Perk::Boost(modifier) if modifier.stat == stat => modifier.amount,
            _ => 0.0,
        };
        self.perks_at(level).map(amount).sum()
    }
}

const HULL: Perk = Perk::boost(Stat::Hull, 10.0);
const SPEED: Perk = Perk::boost(Stat::Speed, 0.03);

table!(BuildingId => Building {
    Hangar "hangar" => Building {
        name: "Hangar",
        sprite: Sprite::new(Tint::Sky, 20.0, "A", &[&[
            "!",
            "_/o\\_",
            "[:::::]",
            "._[_____]_.",
            "/ o  o  o  o \\",
            "/==============\\",
            "|  .--------.  |",
            "|  |  /AA\\  |  |",
        ]]),
        tiers: &[
            Tier { price: 100, perks: &[HULL, SPEED] },
            Tier { price: 150, perks: &[HULL, SPEED] },
            Tier { price: 250, perks: &[HULL, SPEED, Perk::boost(Stat::WeaponSlots, 1.0)] },
            Tier { price: 400, perks: &[HULL, SPEED] },
            Tier { price: 600, perks: &[HULL, SPEED, Perk::boost(Stat::PassiveSlots, 1.0)] },
        ],
    },
});
