//! Common relics: small, plain bonuses.
//!
//! `relic!` takes a name, a card's few words, the rows of a picture, a text and perks.
//! `Perk::describe` fills in the text's `{0}` keys.

use super::{Rarity, Relic, relic};
use crate::content::Effect::*;
use crate::content::Stat::*;
use crate::content::Trigger::*;
use crate::content::{Gauge, Modifier, Perk, PickupId, ShotId, Sprite, Tags, seconds};

const RARITY: Rarity = Rarity::Common;

pub const BARNACLES: Relic = relic!(
    "Barnacles",
    "More hull after each sector",
    ["o.o", "(oOo)"],
    "After each sector, {0} more maximum hull, up to {0:most}.",
    Perk::on(SectorCleared, Grow(Modifier::new(Hull, 10.0), 6))
);

pub const NIGHT_SHIFT: Relic = relic!(
    "Night Shift",
    "Mends you after each sector",
    ["z Z", "[+]"],
    "After each sector, mends {0} hull.",
    Perk::on(SectorCleared, Mend(12.0))
);

pub const HAZARD_PAY: Relic = relic!(
    "Hazard Pay",
    "Near misses pay credits",
    [r"/!\", "$=$"],
    "Each near miss pays ${0}.",
    Perk::on(NearMiss, Pay(1.0))
);

pub const GOLD_SOLDER: Relic = relic!(
    "Gold Solder",
    "Credits mend your hull",
    [r"$\", r" _\+"],
    "Every {0:nth} credits that you collect mend {0} hull.",
    Perk::every(4, CreditCollected, Mend(2.0))
);

pub const FREE_COFFEE: Relic = relic!(
    "Free Coffee",
    "Shops mend your hull",
    [") )", "[_]o"],
    "Entering a shop mends {0} hull.",
    Perk::on(ShopEntered, Mend(40.0))
);

pub const FIELD_MANUAL: Relic = relic!(
    "Field Manual",
    "Slowly mends your hull",
    ["_._", "[+|+]"],
    "Mends {0:gives} hull every {0} of fighting.",
    Perk::on(Every(seconds(6.0)), Mend(2.0))
);

pub const FRESH_PAINT: Relic = relic!(
    "Fresh Paint",
    "More damage at full hull",
    ["|||", "[=]", "|"],
    "At full hull, {0} more damage.",
    Perk::Per(Gauge::FullHull, Modifier::new(Damage, 0.25))
);

pub const LAST_STAND: Relic = relic!(
    "Last Stand",
    "More damage at low hull",
    ["|>", "|_.."],
    "At {@low-hull} hull or less, {0} more damage.",
    Perk::Per(Gauge::HalfHull, Modifier::new(Damage, 0.5))
);

pub const CURIO_SHELF: Relic = relic!(
    "Curio Shelf",
    "Throws a dart for each relic",
    ["o*&", "==="],
    "Every {0}, throws a dart of {0:gives} damage for each relic that you hold.",
    Perk::on(Every(seconds(6.0)), Curios(45.0))
);

pub const LOOSE_SPRING: Relic = relic!(
    "Loose Spring",
    "Weapons sometimes fire twice",
    ["_", "www", "-"],
    "{0} of salvos skip their cooldown.",
    Perk::chance(Fired, 0.2, Waive)
);

pub const HOT_STREAK: Relic = relic!(
    "Hot Streak",
    "Combos make you fire faster",
    ["( (", ">>>"],
    "For {0:lasts} after each step of your combo, weapons fire {0} faster.",
    Perk::on(ComboStep, Burst(Modifier::new(FireRate, 0.6), seconds(5.0)))
);

pub const FLYWHEEL: Relic = relic!(
    "Flywheel",
    "Slow weapons fire faster",
    [r"\|/", "-O-", r"/|\"],
    "Slow weapons fire {0} faster.",
    Perk::boost_for(Tags::SLOW, FireRate, 0.3)
);

pub const WAX_MOULD: Relic = relic!(
    "Wax Mould",
    "More damage for each key",
    ["O=m", "[___]"],
    "Comes with a key. {0} more damage for each that you carry, up to {0:most}.",
    Perk::Per(Gauge::Keys, Modifier::new(Damage, 0.15)),
    Perk::on(Gained, Give(PickupId::Key, 1))
);

pub const LEAKY_TAP: Relic = relic!(
    "Leaky Tap",
    "Drips credits as you fight",
    ["==,", "  $"],
    "Drops ${0:gives} on you every {0} of fighting.",
    Perk::on(Every(seconds(6.0)), DropCredits(2))
);

pub const AMBER: Relic = relic!(
    "Amber",
    "Draws in all XP, often",
    [".-.", "($)"],
    "Every {0}, draws in all the XP and credits that lie about.",
    Perk::on(Every(seconds(12.0)), DrawIn)
);

pub const COUPON: Relic = relic!(
    "Coupon",
    "Shops charge less",
    [".---.", ":_%_:"],
    "Shops charge {0} less.",
    Perk::boost(Discount, 0.2)
);

pub const BACK_ROOM: Relic = relic!(
    "Back Room",
    "Shops stock more relics",
    [" _ ", "|.|+", "|_|"],
    "Shops stock {0} more relic{0:s}.",
    Perk::boost(ShopSize, 1.0)
);

pub const SCARECROW: Relic = relic!(
    "Scarecrow",
    "A ring clears flocks, often",
    ["_^_", "-@-", "|"],
    "Every {0}, a ring clears the flocks and shots around you.",
    Perk::on(Every(seconds(12.0)), Ring)
);

pub const COLD_OPEN: Relic = relic!(
    "Cold Open",
    "Fire faster as fights begin",
    ["1", r"\!/"],
    "For the first {0:lasts} of each fight, weapons fire {0} faster.",
    Perk::on(FightStarted, Burst(Modifier::new(FireRate, 0.75), seconds(15.0)))
);

pub const POPCORN: Relic = relic!(
    "Popcorn",
    "Flocks explode as they die",
    ["o*o", r"\_/"],
    "One in {0:nth} of a flock bursts as it dies, for {0} damage.",
    Perk::every(20, FlockKill, Blast(ShotId::Ember, 64.0, 12.0))
);

pub const DEEP_BREATH: Relic = relic!(
    "Deep Breath",
    "Near misses mend your hull",
    ["~ ~", "(+)"],
    "Each near miss mends {0} hull.",
    Perk::on(NearMiss, Mend(1.0))
);

pub const SAFETY_NET: Relic = relic!(
    "Safety Net",
    "Some hits spare your combo",
    ["x x x", "#####"],
    "{0} of hits on your hull leave your combo whole.",
    Perk::chance(ComboBroken, 0.34, Waive)
);
