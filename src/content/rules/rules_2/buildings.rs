//! The buildings that have changed since, with what rules 2 had each floor give in a battle.

use crate::content::buildings::Tier;
use crate::content::{Perk, Stat};

const fn floor(perks: &'static [Perk]) -> Tier {
    Tier { price: 0, perks, grants: &[] }
}

const HULL: Perk = Perk::boost(Stat::Hull, 10.0);
const SPEED: Perk = Perk::boost(Stat::Speed, 0.03);
const XP: Perk = Perk::boost(Stat::Xp, 0.05);
const REROLL: Tier = floor(&[XP, Perk::boost(Stat::Rerolls, 1.0)]);
const BANISH: Tier = floor(&[XP, Perk::boost(Stat::Banishes, 1.0)]);
const MAGNET: Tier = floor(&[Perk::boost(Stat::PickupRadius, 0.15), Perk::boost(Stat::PickupValue, 0.1)]);

pub const HANGAR: &[Tier] = &[
    floor(&[HULL, SPEED]),
    floor(&[HULL, SPEED]),
    floor(&[HULL, SPEED, Perk::boost(Stat::WeaponSlots, 1.0)]),
    floor(&[HULL, SPEED]),
    floor(&[HULL, SPEED, Perk::boost(Stat::PassiveSlots, 1.0)]),
];
pub const COMMAND_CENTER: &[Tier] = &[REROLL, BANISH, REROLL, BANISH];
pub const POWER_REACTOR: &[Tier] = &[MAGNET; 4];
