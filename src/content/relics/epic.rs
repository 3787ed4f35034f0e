//! Epic relics. Many save the ship from a fatal hit, or improve shops and rewards.
//!
//! `relic!` takes a name, a card's few words, the rows of a picture, a text and perks.
//! `Perk::describe` fills in the text's `{0}` keys.

use super::{Rarity, Relic, relic};
use crate::content::Effect::*;
use crate::content::Stat::*;
use crate::content::Trigger::*;
use crate::content::{Condition, Gauge, Modifier, Perk, PickupId, Reward, ShotId, Sprite, Tags, seconds};

const RARITY: Rarity = Rarity::Epic;

pub const RIVET_GUN: Relic = relic!(
    t!("Rivet Gun"),
    t!("[Hull] plates give more"),
    ["T==.", "[#]"],
    t!("Comes with two [hull] plates. All your plates give {0} more."),
    Perk::boost(Plates, 1.0),
    Perk::on(Gained, Give(PickupId::Plate, 2))
);

pub const LAST_THREAD: Relic = relic!(
    t!("Last Thread"),
    t!("Survive one fatal hit"),
    ["|", ":", "(1)"],
    t!("Once in {0}, your last point of [hull] holds for a moment."),
    Perk::On(HullGone, Condition::Rested(seconds(360.0)), Rescue(0.0, seconds(3.0)))
);

pub const BUCKLER: Relic = relic!(
    t!("Buckler"),
    t!("Grows a [shield], often"),
    [r"/-\", r"\o/"],
    t!("While you have no [shield], one grows every {0}."),
    Perk::on(Every(seconds(30.0)), Shield(1))
);

pub const NINE_LIVES: Relic = relic!(
    t!("Nine Lives"),
    t!("Some fatal hits spare you"),
    ["^_^", "(9)"],
    t!("{0} of fatal hits leave you a quarter of your [hull]."),
    Perk::chance(HullGone, 0.25, Rescue(0.25, seconds(1.5)))
);

pub const SERVICE_STRIPES: Relic = relic!(
    t!("Service Stripes"),
    t!("More damage after each [sector]"),
    [r"/^\", r"/^\"],
    t!("After each [sector], {0} more damage for good, up to {0:most}."),
    Perk::on(SectorCleared, Grow(Modifier::new(Damage, 0.1), 8))
);

pub const SPARE_FUSE: Relic = relic!(
    t!("Spare Fuse"),
    t!("More explosive shots at once"),
    [",*", "@ @"],
    |n| t!(
        "Explosive weapons fire {n} more shot at once." | "Explosive weapons fire {n} more shots at once.",
        n = n
    ),
    Perk::boost_for(Tags::EXPLOSIVE, Shots, 1.0)
);

pub const PLUS_ONE: Relic = relic!(
    t!("Plus One"),
    t!("Another drone for Gun Buddy"),
    ["-o-", "+1"],
    |n| t!("Gun Buddy gets {n} more drone." | "Gun Buddy gets {n} more drones.", n = n),
    Perk::boost_for(Tags::ORBITING, Drones, 1.0)
);

pub const LOADED_DICE: Relic = relic!(
    t!("Loaded Dice"),
    t!("Another [relic], and better luck"),
    ["[::]", "[:.]"],
    t!("Pick another [relic] now. {0} more luck makes better ones likelier."),
    Perk::boost(Luck, 1.0),
    Perk::on(Gained, Offer(Reward::AtLeast(Rarity::Common)))
);

pub const CROSSED_FINGERS: Relic = relic!(
    t!("Crossed Fingers"),
    t!("A greed [relic], maybe uncursed"),
    [r"\/", r"/\", "(_)"],
    t!("Pick a greed [relic] now. {0} of them come without their curse."),
    Perk::chance(CurseTaken, 0.34, Waive),
    Perk::on(Gained, Offer(Reward::Of(Rarity::Greed)))
);

pub const RIPOSTE: Relic = relic!(
    t!("Riposte"),
    t!("Reverse sharply to return shots"),
    ["o> <o", r"\_/"],
    t!("A [swerve] throws hostile shots back, for {0} damage."),
    Perk::on(Swerve, Reflect(260.0, 40.0))
);

pub const SERVICE_BELL: Relic = relic!(
    t!("Service Bell"),
    t!("Restock each shop for free"),
    [".^.", r"/___\"],
    t!("You can restock each shop {0:times}, for free."),
    Perk::boost(Restocks, 1.0)
);

pub const FIVE_FINGERS: Relic = relic!(
    t!("Five Fingers"),
    t!("Each shop gives something away"),
    ["||||", r"\__/"],
    t!("Each shop gives away {0} of its wares."),
    Perk::boost(FreeWares, 1.0)
);

pub const BAD_CHEQUE: Relic = relic!(
    t!("Bad Cheque"),
    t!("Some purchases are free"),
    ["[$~~]", "x"],
    t!("{0} of your purchases turn out to be free."),
    Perk::chance(Purchase, 0.25, Waive)
);

pub const BOUNTY: Relic = relic!(
    t!("Bounty"),
    t!("Enemies drop more credits"),
    ["[x_x]", "$$$"],
    t!("Enemies drop {0} more credits."),
    Perk::boost(CreditDrops, 0.5)
);

pub const PICKPOCKET: Relic = relic!(
    t!("Pickpocket"),
    t!("Close kills drop credits"),
    ["m $", r"\_/"],
    t!("{0} of close kills drop {0:gives} more credits."),
    Perk::chance(CloseKill, 0.25, DropCredits(2))
);

pub const CARE_PACKAGE: Relic = relic!(
    t!("Care Package"),
    t!("A pickup after each [sector]"),
    [".-.", r"\|/", "[+]"],
    |n| t!(
        "After each [sector], {n} random pickup will drop."
            | "After each [sector], {n} random pickups will drop.",
        n = n
    ),
    Perk::on(SectorCleared, DropSupplies(1))
);

pub const DIVINING_ROD: Relic = relic!(
    t!("Divining Rod"),
    t!("Enemies now and then drop [relics]"),
    [r"\ /", "Y", "?"],
    t!("Once in {0}, a slain enemy drops a [relic]."),
    Perk::On(Kill, Condition::Rested(seconds(360.0)), DropRelic)
);

pub const DRUM_ROLL: Relic = relic!(
    t!("Drum Roll"),
    t!("Combos send out shockwaves"),
    [r"\ /", "(===)"],
    t!("Each step of your [combo] sends out a shockwave of {0} damage."),
    Perk::on(ComboStep, Blast(ShotId::Thunderclap, 340.0, 50.0))
);

pub const LIVE_WIRE: Relic = relic!(
    t!("Live Wire"),
    t!("Stop, then sweep with a wire"),
    ["T~~A", "|   "],
    t!("Hold still to plant a pylon. The wire from it to you does {0} damage."),
    Perk::boost(LiveWire, 45.0)
);

pub const DOMINO: Relic = relic!(
    t!("Domino"),
    t!("Kills fire your weapons again"),
    ["| / _", "|/ __"],
    t!("{0} of kills fire your weapons, except beams, from that spot."),
    Perk::chance(Kill, 0.2, Salvo)
);

pub const TRUMPS: Relic = relic!(
    t!("Trumps"),
    t!("Each spade you take adds damage"),
    ["^", "(_)", "A"],
    t!("{0} more damage for each spade that you have taken in this run."),
    Perk::Per(Gauge::Spades, Modifier::new(Damage, 0.12))
);
