//! The buildings of the player's base, which credits buy one level at a time. The screens call a level a floor.

use super::{Perk, Stat, Tint};

#[derive(Debug)]
pub struct Building {
    pub name: &'static str,
    pub short_name: &'static str,
    pub text: &'static str,
    pub tint: Tint,
    /// The skyline draws a building from the top down: a roof, a storey for each level, and a door.
    pub roof: &'static [&'static str],
    pub storey: &'static [&'static str],
    pub door: &'static str,
    pub tiers: &'static [Tier],
}

/// What a building gives outside battles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grant {
    /// The number of weapons that the player may unlock.
    Research,
    EliteMode,
    /// The number of difficulty ranks that are open.
    Ranks,
    /// The practice range, where ships and weapons can be tried.
    Range,
    /// Evolved weapons and a choice of enemy on the practice range.
    FullRange,
    /// The number of awards that can give their stat boost.
    Boosts,
}

impl Grant {
    pub fn label(self) -> &'static str {
        match self {
            Grant::Research => "Weapons researched",
            Grant::EliteMode => "Elite Mode",
            Grant::Ranks => "Ranks to climb",
            Grant::Range => "Practice range",
            Grant::FullRange => "Evolutions, enemies met",
            Grant::Boosts => "Your awards that boost",
        }
    }

    /// Whether the grant is simply on or off, rather than a number.
    pub fn is_a_switch(self) -> bool {
        matches!(self, Grant::EliteMode | Grant::Range | Grant::FullRange)
    }
}

/// One level of a building. What it gives adds to the levels below.
#[derive(Debug)]
pub struct Tier {
    pub price: u32,
    pub perks: &'static [Perk],
    pub grants: &'static [(Grant, u8)],
}

impl Building {
    pub fn top_level(&self) -> u8 {
        self.tiers.len() as u8
    }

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

    /// The first level at which the building grants this amount, or the top level if none does.
    pub fn floor_granting(&self, wanted: Grant, amount: u8) -> u8 {
        (1..self.top_level()).find(|&level| self.grants(level, wanted) >= amount).unwrap_or(self.top_level())
    }

    /// How much of the grant the building gives in all at this level.
    pub fn grants(&self, level: u8, wanted: Grant) -> u8 {
        let grants = self.tiers.iter().take(level.into()).flat_map(|tier| tier.grants);
        grants.filter(|grant| grant.0 == wanted).map(|grant| grant.1).sum()
    }
}

const fn boosts(price: u32, perks: &'static [Perk]) -> Tier {
    Tier { price, perks, grants: &[] }
}

const fn grants(price: u32, grants: &'static [(Grant, u8)]) -> Tier {
    Tier { price, perks: &[], grants }
}

const fn one_more(stat: Stat) -> Perk {
    Perk::boost(stat, 1.0)
}

const HULL: Perk = Perk::boost(Stat::Hull, 5.0);
const SPEED: Perk = Perk::boost(Stat::Speed, 0.02);
const RESEARCH: &[(Grant, u8)] = &[(Grant::Research, 1)];
const THREE_RANKS: (Grant, u8) = (Grant::Ranks, 3);
const MAGNETS: &[Perk] = &[Perk::boost(Stat::PickupRadius, 0.1), Perk::boost(Stat::Credits, 0.1)];
const TEN_BOOSTS: &[(Grant, u8)] = &[(Grant::Boosts, 10)];

table!(BuildingId => Building {
    Hangar "hangar" => HANGAR,
    ResearchLab "research-lab" => RESEARCH_LAB,
    Forge "forge" => FORGE,
    CommandCenter "command-center" => COMMAND_CENTER,
    PowerReactor "power-reactor" => POWER_REACTOR,
    DroneFactory "drone-factory" => DRONE_FACTORY,
    TrainingSimulator "training-simulator" => TRAINING_SIMULATOR,
    Archive "archive" => ARCHIVE,
});

const HANGAR: Building = Building {
    name: "Shipyard",
    short_name: "Shipyard",
    text: "Makes every ship tougher and faster. Some floors add a slot.",
    tint: Tint::Sky,
    roof: &["^", "/A\\", "/===\\", "/=====\\"],
    storey: &["|o o o|", "|=====|"],
    door: "|_/ \\_|",
    tiers: &[
        boosts(100, &[HULL, SPEED]),
        boosts(150, &[HULL, SPEED]),
        boosts(250, &[HULL, SPEED, one_more(Stat::WeaponSlots)]),
        boosts(400, &[HULL, SPEED]),
        boosts(600, &[HULL, SPEED, one_more(Stat::PassiveSlots)]),
    ],
};

const RESEARCH_LAB: Building = Building {
    name: "Research Lab",
    short_name: "Lab",
    text: "Each floor adds a weapon of your choice, and its partner, to the cards.",
    tint: Tint::Nature,
    roof: &["o", ".-.", "( o )"],
    storey: &["[:o:]", "[o:o]"],
    door: "/_[ ]_\\",
    tiers: &[
        grants(50, RESEARCH),
        grants(100, RESEARCH),
        grants(150, RESEARCH),
        grants(200, RESEARCH),
        grants(250, RESEARCH),
        grants(300, RESEARCH),
    ],
};

const FORGE: Building = Building {
    name: "Forge",
    short_name: "Forge",
    text: "Gives weapons and passives more stars. It never delays an evolution.",
    tint: Tint::Fire,
    roof: &[") (  ", "|| ) ", "||_||_"],
    storey: &["[#####]", "[#o#o#]"],
    door: "[#(^)#]",
    tiers: &[
        boosts(200, &[one_more(Stat::ItemLevels)]),
        boosts(400, &[one_more(Stat::WeaponMods)]),
        boosts(700, &[one_more(Stat::ItemLevels)]),
    ],
};

const COMMAND_CENTER: Building = Building {
    name: "Command Center",
    short_name: "Command",
    text: "Opens harder battles that pay more.",
    tint: Tint::Gold,
    roof: &["o", "|", "\\|/", "<ooo>"],
    storey: &["|:|", "|o|", "[===]"],
    door: "/_| |_\\",
    tiers: &[
        Tier { price: 150, perks: &[one_more(Stat::Rerolls)], grants: &[THREE_RANKS] },
        Tier {
            price: 250,
            perks: &[one_more(Stat::Banishes)],
            grants: &[(Grant::EliteMode, 1), THREE_RANKS],
        },
        Tier { price: 400, perks: &[one_more(Stat::Rerolls)], grants: &[THREE_RANKS] },
        Tier { price: 600, perks: &[one_more(Stat::Banishes)], grants: &[THREE_RANKS] },
    ],
};

const POWER_REACTOR: Building = Building {
    name: "Power Reactor",
    short_name: "Reactor",
    text: "A wider magnet, and more from the credits that a Salvage Unit brings.",
    tint: Tint::Xp,
    roof: &["~ ~", "\\~~~/"],
    storey: &[")o(", "(=o=)"],
    door: "/_(+)_\\",
    tiers: &[boosts(75, MAGNETS), boosts(125, MAGNETS), boosts(200, MAGNETS), boosts(300, MAGNETS)],
};

const DRONE_FACTORY: Building = Building {
    name: "Drone Factory",
    short_name: "Factory",
    text: "Builds companions that fly with every ship and take no slot.",
    tint: Tint::Steel,
    roof: &["-o-  ", "/|/|/| "],
    storey: &["|o=o=o|", "|-----|"],
    door: "|_[_]_|",
    tiers: &[
        boosts(200, &[one_more(Stat::Fetchers)]),
        boosts(350, &[one_more(Stat::Gunners)]),
        boosts(550, &[one_more(Stat::Fetchers)]),
    ],
};

const TRAINING_SIMULATOR: Building = Building {
    name: "Training Simulator",
    short_name: "Simulator",
    text: "Try any ship and weapon, locked ones too, and read its damage a second.",
    tint: Tint::Cold,
    roof: &[".---.", "/ (o) \\"],
    storey: &["|+ o +|", "\\=====/"],
    door: "_|_|_",
    tiers: &[grants(100, &[(Grant::Range, 1)]), grants(200, &[(Grant::FullRange, 1)])],
};

const ARCHIVE: Building = Building {
    name: "Archive",
    short_name: "Archive",
    text: "Turns the awards that you have earned into small boosts for every ship.",
    tint: Tint::Control,
    roof: &["^", "/ o \\", "======="],
    storey: &["I I I I", "I I I I", "======="],
    door: "I_I_I_I",
    tiers: &[grants(100, TEN_BOOSTS), grants(200, TEN_BOOSTS), grants(350, TEN_BOOSTS)],
};
