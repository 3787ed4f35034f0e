//! Legendary relics: each changes how a run plays.
//!
//! `relic!` takes a name, a card's few words, the rows of a picture, a text and perks.
//! `Perk::describe` fills in the text's `{0}` keys.

use super::{Rarity, Relic, relic};
use crate::content::Effect::*;
use crate::content::Stat::*;
use crate::content::Trigger::*;
use crate::content::{Perk, ShotId, Sprite, seconds};

const RARITY: Rarity = Rarity::Legendary;

pub const ROYAL_JELLY: Relic = relic!(
    t!("Royal Jelly"),
    t!("More damage, more [hull]"),
    ["vVv", "(@)"],
    t!("{0} more damage, and {1} more maximum [hull]."),
    Perk::boost(Damage, 0.5),
    Perk::boost(MaxHull, 0.25)
);

pub const SONIC_BOOM: Relic = relic!(
    t!("Sonic Boom"),
    t!("Reverse sharply for a shockwave"),
    ["((^))", "(( ))"],
    t!("A [swerve] sends out a shockwave of {0} damage."),
    Perk::on(Swerve, Blast(ShotId::Thunderclap, 230.0, 30.0))
);

pub const COLD_SHOULDER: Relic = relic!(
    t!("Cold Shoulder"),
    t!("Reverse sharply to freeze enemies"),
    ["* *", "<*>"],
    t!("A [swerve] shoves enemies away and freezes them for {0}."),
    Perk::on(Swerve, Chill(230.0, seconds(1.0)))
);

pub const SCORCHED_EARTH: Relic = relic!(
    t!("Scorched Earth"),
    t!("You leave a [burning] wake"),
    ["A", ")^(", "^^^"],
    t!("Your ship leaves a [burning] wake of {0} damage."),
    Perk::on(Flying, Blast(ShotId::Ember, 76.0, 40.0))
);

pub const CARBON_PAPER: Relic = relic!(
    t!("Carbon Paper"),
    t!("A [modifier] after each boss"),
    ["[m]_", "|[m]"],
    t!("A weapon gets a [modifier] now, and {0} more after each boss."),
    Perk::on(BossSlain, CopyMods(1)),
    Perk::on(Gained, CopyMods(1))
);

pub const DOUBLE_VISION: Relic = relic!(
    t!("Double Vision"),
    t!("Some pickups drop twice"),
    ["(o)(o)", "+  +"],
    t!("{0} of pickups drop twice."),
    Perk::chance(PickupDropped, 0.33, Repeat)
);

pub const SECOND_HELPING: Relic = relic!(
    t!("Second Helping"),
    t!("Sometimes pick a second [relic]"),
    ["Y ?", "(___)"],
    t!("After you pick a [relic], {0} of the time you pick again."),
    Perk::chance(RewardTaken, 0.25, Waive)
);

pub const LODESTONE: Relic = relic!(
    t!("Lodestone"),
    t!("Supplies after each [sector]"),
    [".--.", "($+U)", "'--'"],
    |n| t!(
        "Calls {n} supply asteroid after each [sector]." | "Calls {n} supply asteroids after each [sector].",
        n = n
    ),
    Perk::on(SectorCleared, SupplyAsteroids(1))
);

pub const COUP_DE_GRACE: Relic = relic!(
    t!("Coup de Grace"),
    t!("Finishes off weakened enemies"),
    ["_/", "/", "x"],
    t!("A bolt kills any enemy that you hit below {0} [hull]."),
    Perk::boost(Execute, 0.2)
);

pub const LASSO: Relic = relic!(
    t!("Lasso"),
    t!("Fly a loop to burn all inside"),
    [".-.", "(   )", "'x'~"],
    t!("Fly a loop. For {@noose-seconds} s it kills [flocks], and does {0} damage to the rest."),
    Perk::boost(Lasso, 70.0)
);

pub const WRECKING_BALL: Relic = relic!(
    t!("Wrecking Ball"),
    t!("Swing a ball on a chain"),
    [r"\  ", " (#)"],
    t!("Swing a ball that stops shots. It does {0} damage, or more at speed."),
    Perk::boost(WreckingBall, 12.0)
);

pub const LOOKING_GLASS: Relic = relic!(
    t!("Looking Glass"),
    t!("Your mirror image fires too"),
    ["^ | ^", "A | A"],
    t!("Your mirror image fires your weapons too, for {0} of their damage."),
    Perk::boost(Mirror, 0.4)
);
