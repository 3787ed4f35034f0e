//! Relics: items that give perks and take no slot. A relic's tier is how many times its perks are stacked.

mod common;
mod companion;
mod epic;
mod greed;
mod legendary;
mod mythic;
mod rare;
mod totals;

use std::fmt::{self, Debug, Display};

use super::{Effect, Perk, Sprite, Stat, Table, Tags, Tint, Trigger};
use crate::base::Text;

pub const TOP_TIER: u8 = 3;

#[derive(Debug)]
pub struct RarityRow {
    pub name: Text,
    /// The percentage of random drops that have this rarity, before any luck.
    pub odds: f32,
    /// A relic's price in a shop. The Crucible, a shrine, also uses it to rank relics by worth.
    pub price: u32,
}

const fn rarity(name: Text, odds: f32, price: u32) -> RarityRow {
    RarityRow { name, odds, price }
}

table!(Rarity => RarityRow {
    Common "common" => rarity(t!(in "rarity", "Common"), 60.0, 30),
    Rare "rare" => rarity(t!(in "rarity", "Rare"), 25.0, 50),
    Epic "epic" => rarity(t!(in "rarity", "Epic"), 10.0, 80),
    Legendary "legendary" => rarity(t!(in "rarity", "Legendary"), 4.0, 130),
    Mythic "mythic" => rarity(t!(in "rarity", "Mythic"), 1.0, 200),
    Greed "greed" => rarity(t!(in "rarity", "Greed"), 0.0, 80),
    Companion "companion" => rarity(t!(in "rarity", "Companion"), 0.0, 60),
});

impl Rarity {
    pub const fn tint(self) -> Tint {
        match self {
            Rarity::Common => Tint::Steel,
            Rarity::Rare => Tint::Sky,
            Rarity::Epic => Tint::Control,
            Rarity::Legendary => Tint::Gold,
            Rarity::Mythic => Tint::Xp,
            Rarity::Greed => Tint::Red,
            Rarity::Companion => Tint::Nature,
        }
    }

    /// The rarities that drop by chance, lowest first.
    pub fn ladder() -> impl Iterator<Item = Rarity> + Clone {
        Rarity::all().filter(|rarity| rarity.odds > 0.0)
    }
}

/// The sentence that says what a relic does.
#[derive(Clone, Copy)]
pub(super) enum Wording {
    /// `Perk::describe` fills in its figures.
    Template(Text),
    /// It writes the plural form for the number of things that the relic adds.
    Counted(fn(u32, &mut fmt::Formatter) -> fmt::Result),
}

/// A row's dump has it as a plain string, like any other text.
impl Debug for Wording {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Wording::Template(text) => Debug::fmt(text, out),
            Wording::Counted(write) => Debug::fmt(&fmt::from_fn(|out| write(1, out)).to_string(), out),
        }
    }
}

#[derive(Debug)]
pub struct Relic {
    pub name: Text,
    /// The few words on its card.
    pub gist: Text,
    pub rarity: Rarity,
    pub art: Sprite,
    pub(super) text: Wording,
    /// At most one of the perks may count its triggers or wait between them, since a relic has only one timer.
    pub perks: &'static [Perk],
    pub curse_gist: Text,
    curse_text: Text,
    /// The relic's drawback, which does not grow with its tier.
    pub curse: &'static [Perk],
}

impl Relic {
    const fn cursed(self, curse_gist: Text, curse_text: Text, curse: &'static [Perk]) -> Relic {
        Relic { curse_gist, curse_text, curse, ..self }
    }

    /// The perk whose figure comes first in the relic's text, and whose effect the relic's running total counts.
    pub fn main_perk(&self) -> Perk {
        // `Stat::LoneEvolutions` is only on or off and has no figure to show, so the next perk is used instead.
        let has_no_figure =
            matches!(self.perks[0], Perk::Boost(modifier) if modifier.stat == Stat::LoneEvolutions);
        self.perks[usize::from(has_no_figure)]
    }

    /// Whether the relic works by firing the weapons' salvos. A beam has none, so the relic does nothing for a beam.
    pub fn needs_a_salvo(&self) -> bool {
        matches!(self.perks[0], Perk::On(_, _, Effect::Salvo))
    }

    /// The relic works only on a weapon with one of these tags, or on any weapon if there are none.
    pub fn needed_tags(&self) -> Tags {
        self.perks[0].modifier().map(|modifier| modifier.only).unwrap_or_default()
    }

    /// Whether the relic does nothing unless a boss is there.
    pub fn needs_a_boss(&self) -> bool {
        matches!(self.perks[0], Perk::On(Trigger::PartDestroyed, ..))
            || self.perks[0].modifier().is_some_and(|modifier| modifier.stat == Stat::Digging)
    }

    /// Whether the relic only concerns credits or shops.
    pub fn is_about_money(&self) -> bool {
        use Stat::{CreditDrops, CreditTime, Discount, FreeWares, Restocks, ShopSize};
        match self.perks[0] {
            Perk::On(_, _, Effect::Pay(_) | Effect::DropCredits(_)) => true,
            Perk::On(trigger, ..) => matches!(trigger, Trigger::Purchase | Trigger::ShopEntered),
            perk => perk.modifier().is_some_and(|modifier| {
                matches!(modifier.stat, CreditDrops | CreditTime | Discount | FreeWares | Restocks | ShopSize)
            }),
        }
    }

    /// Whether the relic pays off only over many sectors or shops, rather than in the next fight.
    pub fn is_an_investment(&self) -> bool {
        use Trigger::{BossSlain, CurseTaken, KeySpent};
        self.is_about_money() || matches!(self.perks[0], Perk::On(BossSlain | CurseTaken | KeySpent, ..))
    }

    pub fn text_at(&self, tier: u8) -> impl Display {
        fmt::from_fn(move |out| match self.text {
            Wording::Template(text) => Perk::describe(text, self.perks, tier).fmt(out),
            Wording::Counted(write) => write(self.main_perk().stacked(tier).count(), out),
        })
    }

    /// The figure in the relic's text that changes with its tier.
    pub fn figure_at(&self, tier: u8) -> impl Display {
        self.main_perk().stacked(tier)
    }

    pub fn curse_text(&self) -> Option<impl Display> {
        (!self.curse.is_empty()).then(|| Perk::describe(self.curse_text, self.curse, 1))
    }
}

/// Declares a relic. The file's `RARITY` constant gives it its rarity and its colour. A sentence with plural
/// forms is written as a closure of its count.
macro_rules! relic {
    ($name:expr, $gist:expr, $art:tt, |$n:ident| $text:expr, $($perk:expr),+) => {
        relic!(@row $name, $gist, $art, Counted(|$n, out| std::fmt::Display::fmt(&$text, out)), $($perk),+)
    };
    ($name:expr, $gist:expr, $art:tt, $text:expr, $($perk:expr),+) => {
        relic!(@row $name, $gist, $art, Template($text), $($perk),+)
    };
    (@row $name:expr, $gist:expr, [$($row:literal),+], $wording:ident($text:expr), $($perk:expr),+) => {
        Relic {
            name: $name,
            gist: $gist,
            rarity: RARITY,
            art: Sprite::new(RARITY.tint(), 20.0, "", &[&[$($row),+]]),
            text: super::Wording::$wording($text),
            perks: &[$($perk),+],
            curse_gist: t!(""),
            curse_text: t!(""),
            curse: &[],
        }
    };
}
use relic;

table!(RelicId => Relic {
    Barnacles "barnacles" => common::BARNACLES,
    NightShift "night-shift" => common::NIGHT_SHIFT,
    HazardPay "hazard-pay" => common::HAZARD_PAY,
    GoldSolder "gold-solder" => common::GOLD_SOLDER,
    FreeCoffee "free-coffee" => common::FREE_COFFEE,
    FieldManual "field-manual" => common::FIELD_MANUAL,
    FreshPaint "fresh-paint" => common::FRESH_PAINT,
    LastStand "last-stand" => common::LAST_STAND,
    CurioShelf "curio-shelf" => common::CURIO_SHELF,
    LooseSpring "loose-spring" => common::LOOSE_SPRING,
    HotStreak "hot-streak" => common::HOT_STREAK,
    Flywheel "flywheel" => common::FLYWHEEL,
    WaxMould "wax-mould" => common::WAX_MOULD,
    LeakyTap "leaky-tap" => common::LEAKY_TAP,
    Amber "amber" => common::AMBER,
    Coupon "coupon" => common::COUPON,
    BackRoom "back-room" => common::BACK_ROOM,
    Scarecrow "scarecrow" => common::SCARECROW,
    ColdOpen "cold-open" => common::COLD_OPEN,
    ScrapHook "scrap-hook" => rare::SCRAP_HOOK,
    TrophyRack "trophy-rack" => rare::TROPHY_RACK,
    Recycler "recycler" => rare::RECYCLER,
    Sandbags "sandbags" => rare::SANDBAGS,
    Insurance "insurance" => rare::INSURANCE,
    HighGround "high-ground" => rare::HIGH_GROUND,
    TallyMarks "tally-marks" => rare::TALLY_MARKS,
    Whetstone "whetstone" => rare::WHETSTONE,
    GoldRush "gold-rush" => rare::GOLD_RUSH,
    WarChest "war-chest" => rare::WAR_CHEST,
    Crescendo "crescendo" => rare::CRESCENDO,
    Tailwind "tailwind" => rare::TAILWIND,
    SpeedLoader "speed-loader" => rare::SPEED_LOADER,
    Mulligan "mulligan" => rare::MULLIGAN,
    GiantKiller "giant-killer" => rare::GIANT_KILLER,
    RivetGun "rivet-gun" => epic::RIVET_GUN,
    LastThread "last-thread" => epic::LAST_THREAD,
    Buckler "buckler" => epic::BUCKLER,
    NineLives "nine-lives" => epic::NINE_LIVES,
    ServiceStripes "service-stripes" => epic::SERVICE_STRIPES,
    SpareFuse "spare-fuse" => epic::SPARE_FUSE,
    PlusOne "plus-one" => epic::PLUS_ONE,
    LoadedDice "loaded-dice" => epic::LOADED_DICE,
    CrossedFingers "crossed-fingers" => epic::CROSSED_FINGERS,
    Riposte "riposte" => epic::RIPOSTE,
    ServiceBell "service-bell" => epic::SERVICE_BELL,
    FiveFingers "five-fingers" => epic::FIVE_FINGERS,
    BadCheque "bad-cheque" => epic::BAD_CHEQUE,
    Bounty "bounty" => epic::BOUNTY,
    Pickpocket "pickpocket" => epic::PICKPOCKET,
    CarePackage "care-package" => epic::CARE_PACKAGE,
    DiviningRod "divining-rod" => epic::DIVINING_ROD,
    RoyalJelly "royal-jelly" => legendary::ROYAL_JELLY,
    SonicBoom "sonic-boom" => legendary::SONIC_BOOM,
    ColdShoulder "cold-shoulder" => legendary::COLD_SHOULDER,
    ScorchedEarth "scorched-earth" => legendary::SCORCHED_EARTH,
    CarbonPaper "carbon-paper" => legendary::CARBON_PAPER,
    DoubleVision "double-vision" => legendary::DOUBLE_VISION,
    SecondHelping "second-helping" => legendary::SECOND_HELPING,
    Lodestone "lodestone" => legendary::LODESTONE,
    CoupDeGrace "coup-de-grace" => legendary::COUP_DE_GRACE,
    WildCard "wild-card" => mythic::WILD_CARD,
    DeadCalm "dead-calm" => mythic::DEAD_CALM,
    Figurehead "figurehead" => mythic::FIGUREHEAD,
    GlassHeart "glass-heart" => greed::GLASS_HEART,
    SplitPurse "split-purse" => greed::SPLIT_PURSE,
    HairTrigger "hair-trigger" => greed::HAIR_TRIGGER,
    LeadCoat "lead-coat" => greed::LEAD_COAT,
    RedThirst "red-thirst" => greed::RED_THIRST,
    ShortFuse "short-fuse" => greed::SHORT_FUSE,
    Deputy "deputy" => companion::DEPUTY,
    Magpie "magpie" => companion::MAGPIE,
    Urchin "urchin" => companion::URCHIN,
    Popcorn "popcorn" => common::POPCORN,
    DeepBreath "deep-breath" => common::DEEP_BREATH,
    SafetyNet "safety-net" => common::SAFETY_NET,
    StaticCling "static-cling" => rare::STATIC_CLING,
    CloseShave "close-shave" => rare::CLOSE_SHAVE,
    HotHand "hot-hand" => rare::HOT_HAND,
    SalvageRights "salvage-rights" => rare::SALVAGE_RIGHTS,
    CanOpener "can-opener" => rare::CAN_OPENER,
    DrumRoll "drum-roll" => epic::DRUM_ROLL,
    Lasso "lasso" => legendary::LASSO,
    WreckingBall "wrecking-ball" => legendary::WRECKING_BALL,
    LiveWire "live-wire" => epic::LIVE_WIRE,
    LookingGlass "looking-glass" => legendary::LOOKING_GLASS,
    Domino "domino" => epic::DOMINO,
    Trumps "trumps" => epic::TRUMPS,
    SharkFin "shark-fin" => greed::SHARK_FIN,
    Usurper "usurper" => greed::USURPER,
});
