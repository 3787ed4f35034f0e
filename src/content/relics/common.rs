//! Common relics: small comforts.

use super::{Rarity, Relic, relic};
use crate::content::Effect::*;
use crate::content::Stat::*;
use crate::content::Trigger::*;
use crate::content::{Gauge, Modifier, Perk, Sprite, Tags, seconds};

const RARITY: Rarity = Rarity::Common;

pub const BARNACLES: Relic = relic!(
    "Barnacles",
    ["o.o", "(oOo)"],
    "After each sector, {0} more maximum hull.",
    Perk::on(SectorCleared, Grow(Modifier::new(Hull, 3.0), 100))
);

pub const NIGHT_SHIFT: Relic = relic!(
    "Night Shift",
    ["z Z", "[+]"],
    "After each sector, mends {0} hull.",
    Perk::on(SectorCleared, Mend(12.0))
);

pub const HAZARD_PAY: Relic = relic!(
    "Hazard Pay",
    [r"/!\", "$=$"],
    "After each sector, pays ${0}.",
    Perk::on(SectorCleared, Pay(10.0))
);

pub const GOLD_SOLDER: Relic = relic!(
    "Gold Solder",
    [r"$\", r" _\+"],
    "Every {0:nth} credits that you collect mend {0} hull.",
    Perk::every(4, CreditCollected, Mend(2.0))
);

pub const FREE_COFFEE: Relic = relic!(
    "Free Coffee",
    [") )", "[_]o"],
    "Entering a shop mends {0} hull.",
    Perk::on(ShopEntered, Mend(40.0))
);

pub const FIELD_MANUAL: Relic =
    relic!("Field Manual", ["_._", "[+|+]"], "Repair kits mend {0} more.", Perk::boost(RepairKits, 0.5));

pub const FRESH_PAINT: Relic = relic!(
    "Fresh Paint",
    ["|||", "[=]", "|"],
    "At full hull, {0} more damage.",
    Perk::Per(Gauge::FullHull, Modifier::new(Damage, 0.25))
);

pub const LAST_STAND: Relic = relic!(
    "Last Stand",
    ["|>", "|_.."],
    "At {@low-hull} hull or less, {0} more damage.",
    Perk::Per(Gauge::HalfHull, Modifier::new(Damage, 0.5))
);

pub const CURIO_SHELF: Relic = relic!(
    "Curio Shelf",
    ["o*&", "==="],
    "{0} more damage for each relic that you hold.",
    Perk::Per(Gauge::Relics, Modifier::new(Damage, 0.02))
);

pub const LOOSE_SPRING: Relic = relic!(
    "Loose Spring",
    ["_", "www", "-"],
    "{0} of salvos skip their cooldown.",
    Perk::chance(Fired, 0.15, Waive)
);

pub const HOT_STREAK: Relic = relic!(
    "Hot Streak",
    ["( (", ">>>"],
    "For a second after a kill, weapons fire {0} faster.",
    Perk::on(Kill, Burst(Modifier::new(FireRate, 0.2), seconds(1.0)))
);

pub const FLYWHEEL: Relic = relic!(
    "Flywheel",
    [r"\|/", "-O-", r"/|\"],
    "Slow weapons fire {0} faster.",
    Perk::boost_for(Tags::SLOW, FireRate, 0.3)
);

pub const WAX_MOULD: Relic = relic!(
    "Wax Mould",
    ["O=m", "[___]"],
    "{0} of the keys that you spend come back.",
    Perk::chance(KeySpent, 0.3, Waive)
);

pub const LEAKY_TAP: Relic = relic!(
    "Leaky Tap",
    ["==,", "  $"],
    "Pays ${0:gives} every {0} of fighting.",
    Perk::on(Every(seconds(6.0)), Pay(1.0))
);

pub const AMBER: Relic =
    relic!("Amber", [".-.", "($)"], "Dropped credits last {0} longer.", Perk::boost(CreditTime, 1.0));

pub const COUPON: Relic =
    relic!("Coupon", [".---.", ":_%_:"], "Shops charge {0} less.", Perk::boost(Discount, 0.2));

pub const BACK_ROOM: Relic = relic!(
    "Back Room",
    [" _ ", "|.|+", "|_|"],
    "Shops stock {0} more relic{0:s}.",
    Perk::boost(ShopSize, 1.0)
);

pub const SCARECROW: Relic = relic!(
    "Scarecrow",
    ["_^_", "-@-", "|"],
    "{0} of arriving enemies turn and flee.",
    Perk::chance(EnemyArrives, 0.1, Scare)
);

pub const COLD_OPEN: Relic = relic!(
    "Cold Open",
    ["1", r"\!/"],
    "In {0} of fights, the first wave dies in one hit.",
    Perk::chance(FightStarted, 0.33, Weaken(80))
);
