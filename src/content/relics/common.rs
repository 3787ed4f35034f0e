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
    t!("Barnacles"),
    t!("More [hull] after each [sector]"),
    ["o.o", "(oOo)"],
    t!("After each [sector], {0} more maximum [hull], up to {0:most}."),
    Perk::on(SectorCleared, Grow(Modifier::new(Hull, 10.0), 6))
);

pub const NIGHT_SHIFT: Relic = relic!(
    t!("Night Shift"),
    t!("Mends you after each [sector]"),
    ["z Z", "[+]"],
    t!("After each [sector], mends {0} [hull]."),
    Perk::on(SectorCleared, Mend(12.0))
);

pub const HAZARD_PAY: Relic = relic!(
    t!("Hazard Pay"),
    t!("Near misses pay credits"),
    [r"/!\", "$=$"],
    t!("Each near miss pays ${0}."),
    Perk::on(NearMiss, Pay(1.0))
);

pub const GOLD_SOLDER: Relic = relic!(
    t!("Gold Solder"),
    t!("Credits mend your [hull]"),
    [r"$\", r" _\+"],
    t!("Every {0:nth} credits that you collect mend {0} [hull]."),
    Perk::every(4, CreditCollected, Mend(2.0))
);

pub const FREE_COFFEE: Relic = relic!(
    t!("Free Coffee"),
    t!("Shops mend your [hull]"),
    [") )", "[_]o"],
    t!("Entering a shop mends {0} [hull]."),
    Perk::on(ShopEntered, Mend(40.0))
);

pub const FIELD_MANUAL: Relic = relic!(
    t!("Field Manual"),
    t!("Slowly mends your [hull]"),
    ["_._", "[+|+]"],
    t!("Mends {0:gives} [hull] every {0} of fighting."),
    Perk::on(Every(seconds(6.0)), Mend(2.0))
);

pub const FRESH_PAINT: Relic = relic!(
    t!("Fresh Paint"),
    t!("More damage at full [hull]"),
    ["|||", "[=]", "|"],
    t!("At full [hull], {0} more damage."),
    Perk::Per(Gauge::FullHull, Modifier::new(Damage, 0.25))
);

pub const LAST_STAND: Relic = relic!(
    t!("Last Stand"),
    t!("More damage at low [hull]"),
    ["|>", "|_.."],
    t!("At {@low-hull} [hull] or less, {0} more damage."),
    Perk::Per(Gauge::HalfHull, Modifier::new(Damage, 0.5))
);

pub const CURIO_SHELF: Relic = relic!(
    t!("Curio Shelf"),
    t!("Throws a dart for each [relic]"),
    ["o*&", "==="],
    t!("Every {0}, throws a dart of {0:gives} damage for each [relic] that you hold."),
    Perk::on(Every(seconds(6.0)), Curios(45.0))
);

pub const LOOSE_SPRING: Relic = relic!(
    t!("Loose Spring"),
    t!("Weapons sometimes fire twice"),
    ["_", "www", "-"],
    t!("{0} of salvos skip their cooldown."),
    Perk::chance(Fired, 0.2, Waive)
);

pub const HOT_STREAK: Relic = relic!(
    t!("Hot Streak"),
    t!("Combos make you fire faster"),
    ["( (", ">>>"],
    t!("For {0:lasts} after each step of your [combo], weapons fire {0} faster."),
    Perk::on(ComboStep, Burst(Modifier::new(FireRate, 0.6), seconds(5.0)))
);

pub const FLYWHEEL: Relic = relic!(
    t!("Flywheel"),
    t!("Slow weapons fire faster"),
    [r"\|/", "-O-", r"/|\"],
    t!("Slow weapons fire {0} faster."),
    Perk::boost_for(Tags::SLOW, FireRate, 0.3)
);

pub const WAX_MOULD: Relic = relic!(
    t!("Wax Mould"),
    t!("More damage for each key"),
    ["O=m", "[___]"],
    t!("Comes with a key. {0} more damage for each that you carry, up to {0:most}."),
    Perk::Per(Gauge::Keys, Modifier::new(Damage, 0.15)),
    Perk::on(Gained, Give(PickupId::Key, 1))
);

pub const LEAKY_TAP: Relic = relic!(
    t!("Leaky Tap"),
    t!("Drips credits as you fight"),
    ["==,", "  $"],
    t!("Drops ${0:gives} on you every {0} of fighting."),
    Perk::on(Every(seconds(6.0)), DropCredits(2))
);

pub const AMBER: Relic = relic!(
    t!("Amber"),
    t!("Draws in all [XP], often"),
    [".-.", "($)"],
    t!("Every {0}, draws in all the [XP] and credits that lie about."),
    Perk::on(Every(seconds(12.0)), DrawIn)
);

pub const COUPON: Relic = relic!(
    t!("Coupon"),
    t!("Shops charge less"),
    [".---.", ":_%_:"],
    t!("Shops charge {0} less."),
    Perk::boost(Discount, 0.2)
);

pub const BACK_ROOM: Relic = relic!(
    t!("Back Room"),
    t!("Shops stock more [relics]"),
    [" _ ", "|.|+", "|_|"],
    |n| t!("Shops stock {n} more [relic]." | "Shops stock {n} more [relics].", n = n),
    Perk::boost(ShopSize, 1.0)
);

pub const SCARECROW: Relic = relic!(
    t!("Scarecrow"),
    t!("A ring clears [flocks], often"),
    ["_^_", "-@-", "|"],
    t!("Every {0}, a ring clears the [flocks] and shots around you."),
    Perk::on(Every(seconds(12.0)), Ring)
);

pub const COLD_OPEN: Relic = relic!(
    t!("Cold Open"),
    t!("Fire faster as fights begin"),
    ["1", r"\!/"],
    t!("For the first {0:lasts} of each fight, weapons fire {0} faster."),
    Perk::on(FightStarted, Burst(Modifier::new(FireRate, 0.75), seconds(15.0)))
);

pub const POPCORN: Relic = relic!(
    t!("Popcorn"),
    t!("[Flocks] explode as they die"),
    ["o*o", r"\_/"],
    t!("One in {0:nth} of a [flock] bursts as it dies, for {0} damage."),
    Perk::every(20, FlockKill, Blast(ShotId::Ember, 64.0, 12.0))
);

pub const DEEP_BREATH: Relic = relic!(
    t!("Deep Breath"),
    t!("Near misses mend your [hull]"),
    ["~ ~", "(+)"],
    t!("Each near miss mends {0} [hull]."),
    Perk::on(NearMiss, Mend(1.0))
);

pub const SAFETY_NET: Relic = relic!(
    t!("Safety Net"),
    t!("Some hits spare your [combo]"),
    ["x x x", "#####"],
    t!("{0} of hits on your [hull] leave your [combo] whole."),
    Perk::chance(ComboBroken, 0.34, Waive)
);
