//! The buildings of the player's base, which credits buy one level at a time. The screens call a level a floor.

use super::{Condition, Effect, EnemyId, Perk, Stat, Tint, Trigger, seconds};
use crate::base::Text;

#[derive(Debug)]
pub struct Building {
    pub name: Text,
    pub short_name: Text,
    pub text: Text,
    pub tint: Tint,
    /// The skyline draws a building from the top down: a roof, a storey for each level, and a door.
    pub roof: &'static [&'static str],
    pub storey: &'static [&'static str],
    pub door: &'static str,
    pub tiers: &'static [Tier],
}

/// What a building gives besides perks.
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
    /// With one of these, a ship's weapon starts at level two. With two, the ship also has the passive that evolves it.
    HeadStart,
    /// How many of `PokerCard::KEPT` the first hand starts with.
    KeptCards,
}

/// One level of a building. What it gives adds to the levels below.
#[derive(Debug)]
pub struct Tier {
    pub price: u32,
    /// This names the one thing that the level gives.
    pub text: Text,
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

pub(super) const fn tier_with_perks(price: u32, text: Text, perks: &'static [Perk]) -> Tier {
    Tier { price, text, perks, grants: &[] }
}

pub(super) const fn tier_with_grants(price: u32, text: Text, grants: &'static [(Grant, u8)]) -> Tier {
    Tier { price, text, perks: &[], grants }
}

const fn one_more(stat: Stat) -> Perk {
    Perk::boost(stat, 1.0)
}

const fn research(price: u32) -> Tier {
    tier_with_grants(price, t!("A new weapon of your choice"), &[(Grant::Research, 1)])
}

/// This fires once, as the battle begins: `Trigger::Every` always does, and no level lasts long enough for a repeat.
const AT_LAUNCH: Trigger = Trigger::Every(u16::MAX);
const THREE_RANKS: (Grant, u8) = (Grant::Ranks, 3);
const A_CARD_AND_BOOSTS: &[(Grant, u8)] = &[(Grant::KeptCards, 1), (Grant::Boosts, 10)];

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
    name: t!("Shipyard"),
    short_name: t!("Shipyard"),
    text: t!("Fits out every ship."),
    tint: Tint::Sky,
    roof: &["^", "/A\\", "/===\\", "/=====\\"],
    storey: &["|o o o|", "|=====|"],
    door: "|_/ \\_|",
    tiers: &[
        tier_with_perks(
            100,
            t!("A [shield] that stops your first hit"),
            &[Perk::on(AT_LAUNCH, Effect::Shield(1))],
        ),
        tier_with_perks(150, t!("15 more [hull]"), &[Perk::boost(Stat::Hull, 15.0)]),
        tier_with_perks(250, t!("A fifth weapon slot"), &[one_more(Stat::WeaponSlots)]),
        tier_with_perks(
            400,
            t!("A hit blasts shots away, once a minute"),
            &[Perk::On(Trigger::Hurt, Condition::Rested(seconds(60.0)), Effect::Ring)],
        ),
        tier_with_perks(600, t!("A fifth [passive] slot"), &[one_more(Stat::PassiveSlots)]),
    ],
};

const RESEARCH_LAB: Building = Building {
    name: t!("Research Lab"),
    short_name: t!(in "building, short name", "Lab"),
    text: t!("Each floor adds a weapon of your choice, and its [partner], to the cards."),
    tint: Tint::Nature,
    roof: &["o", ".-.", "( o )"],
    storey: &["[:o:]", "[o:o]"],
    door: "/_[ ]_\\",
    tiers: &[research(50), research(100), research(150), research(200), research(250), research(300)],
};

const FORGE: Building = Building {
    name: t!("Forge"),
    short_name: t!("Forge"),
    text: t!("Gives weapons and [passives] [more stars]. It never delays an [evolution]."),
    tint: Tint::Fire,
    roof: &[") (  ", "|| ) ", "||_||_"],
    storey: &["[#####]", "[#o#o#]"],
    door: "[#(^)#]",
    tiers: &[
        tier_with_perks(200, t!("A fourth star"), &[one_more(Stat::ItemLevels)]),
        tier_with_perks(400, t!("A [modifier] with a weapon's fourth star"), &[one_more(Stat::WeaponMods)]),
        tier_with_perks(700, t!("A fifth star"), &[one_more(Stat::ItemLevels)]),
    ],
};

const COMMAND_CENTER: Building = Building {
    name: t!("Command Center"),
    short_name: t!(in "building, short name", "Command"),
    text: t!("Opens harder battles that pay more."),
    tint: Tint::Gold,
    roof: &["o", "|", "\\|/", "<ooo>"],
    storey: &["|:|", "|o|", "[===]"],
    door: "/_| |_\\",
    tiers: &[
        Tier {
            price: 150,
            text: t!("A [reroll], and [ranks] up to Five"),
            perks: &[one_more(Stat::Rerolls)],
            grants: &[THREE_RANKS],
        },
        Tier {
            price: 250,
            text: t!("A [banish], [Elite Mode], [ranks] to Eight"),
            perks: &[one_more(Stat::Banishes)],
            grants: &[(Grant::EliteMode, 1), THREE_RANKS],
        },
        Tier {
            price: 400,
            text: t!("A [reroll], and [ranks] up to Jack"),
            perks: &[one_more(Stat::Rerolls)],
            grants: &[THREE_RANKS],
        },
        Tier {
            price: 600,
            text: t!("A [banish], and [ranks] up to Ace"),
            perks: &[one_more(Stat::Banishes)],
            grants: &[THREE_RANKS],
        },
    ],
};

const POWER_REACTOR: Building = Building {
    name: t!("Power Reactor"),
    short_name: t!("Reactor"),
    text: t!("Powers the magnet, and what it lures."),
    tint: Tint::Xp,
    roof: &["~ ~", "\\~~~/"],
    storey: &[")o(", "(=o=)"],
    door: "/_(+)_\\",
    tiers: &[
        tier_with_perks(75, t!("A magnet that is a quarter wider"), &[Perk::boost(Stat::PickupRadius, 0.25)]),
        tier_with_perks(
            125,
            t!("A pinata of credits every 3 minutes"),
            &[Perk::on(Trigger::Every(seconds(180.0)), Effect::Send(EnemyId::GoldenPinata))],
        ),
        tier_with_perks(
            200,
            t!("All [XP] is drawn in every 90 s"),
            &[Perk::on(Trigger::Every(seconds(90.0)), Effect::DrawIn)],
        ),
        tier_with_perks(
            300,
            t!("Near misses throw lightning"),
            &[Perk::On(Trigger::NearMiss, Condition::Rested(seconds(2.0)), Effect::Lightning(3, 4.0))],
        ),
    ],
};

const DRONE_FACTORY: Building = Building {
    name: t!("Drone Factory"),
    short_name: t!("Factory"),
    text: t!("Builds companions that fly with every ship and take no slot."),
    tint: Tint::Steel,
    roof: &["-o-  ", "/|/|/| "],
    storey: &["|o=o=o|", "|-----|"],
    door: "|_[_]_|",
    tiers: &[
        tier_with_perks(200, t!("A drone that fetches [XP]"), &[one_more(Stat::Fetchers)]),
        tier_with_perks(350, t!("A drone with a gun"), &[one_more(Stat::Gunners)]),
        tier_with_perks(550, t!("A second drone that fetches"), &[one_more(Stat::Fetchers)]),
    ],
};

const TRAINING_SIMULATOR: Building = Building {
    name: t!("Training Simulator"),
    short_name: t!("Simulator"),
    text: t!("Has a range for trying any ship and weapon, and later any [evolution]."),
    tint: Tint::Cold,
    roof: &[".---.", "/ (o) \\"],
    storey: &["|+ o +|", "\\=====/"],
    door: "_|_|_",
    tiers: &[
        tier_with_grants(100, t!("Launch with a second star"), &[(Grant::Range, 1), (Grant::HeadStart, 1)]),
        tier_with_grants(
            200,
            t!("Launch with your weapon's [partner]"),
            &[(Grant::FullRange, 1), (Grant::HeadStart, 1)],
        ),
    ],
};

const ARCHIVE: Building = Building {
    name: t!("Archive"),
    short_name: t!("Archive"),
    text: t!("Keeps cards for you. Each floor also switches on the boosts of ten [awards]."),
    tint: Tint::Control,
    roof: &["^", "/ o \\", "======="],
    storey: &["I I I I", "I I I I", "======="],
    door: "I_I_I_I",
    tiers: &[
        tier_with_grants(100, t!("Your first [hand] starts with an Ace"), A_CARD_AND_BOOSTS),
        tier_with_grants(200, t!("It starts with a King too"), A_CARD_AND_BOOSTS),
        tier_with_grants(350, t!("It starts with a Queen too"), A_CARD_AND_BOOSTS),
    ],
};
