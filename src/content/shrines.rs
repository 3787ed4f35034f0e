//! The shrines of an expedition. Each has an altar, at which a ship pays the `Price` for a chance of the `Boon`.

use std::fmt::{self, Display};

use nanoserde::{DeBin, SerBin};

use super::{Rarity, RelicId, Sprite, Tint, fill, percent, seconds};
use crate::base::Text;

/// What the cards of a reward are drawn from. The player chooses one of them.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Reward {
    /// Relics of a random rarity, no lower than this one.
    AtLeast(Rarity),
    Of(Rarity),
    /// Epic relics, or less often legendary ones.
    Treasure,
    /// Relics that add damage.
    Damage,
    Weapons,
    /// An expedition's first reward: relics that change how the ship fights.
    Opener,
}

/// What an altar gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Boon {
    Reward(Reward),
    Relic(RelicId),
    Companion,
    /// The ship gains `ExpeditionRules::golden_plates` hull plates, and a full repair.
    GoldenPlate,
    /// The ship gains a shield that comes back in every sector.
    GoldenShield,
    /// The altar gives this many random pickups.
    Supplies(u8),
    /// The altar doubles a relic or a modifier, which is lost instead if the odds fail.
    Stake,
    /// This many relics gain a tier.
    Tiers(u8),
    /// The altar swaps the ship's relics and weapons for random others.
    Reroll,
    /// The altar trades the three least valuable relics for a legendary.
    Melt,
    LiftCurses,
    /// The expedition goes back to its first zone.
    Loop,
    /// This many elites attack, and destroying them earns a treasure.
    Ambush(u8),
    /// Credits rain down for this many ticks.
    Shower(u16),
}

/// An altar with a price can be used again, as long as the player can pay and the rules allow it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Price {
    Free,
    /// The altar takes this share of the maximum hull.
    Hull(f32),
    /// The altar takes this many credits, and twice as many with each further use.
    Credits(u32),
    Key,
}

/// How the glyphs of a shrine's setting lie round its altar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Aisle,
    Rows,
    Rings,
    Rays,
    Spiral,
    Rain,
}

#[derive(Debug)]
pub struct Shrine {
    pub name: Text,
    pub art: Sprite,
    /// The glyphs of its setting, and how they lie.
    pub decor: (&'static str, Layout),
    pub(super) text: Text,
    pub boon: Boon,
    pub price: Price,
    /// The chance that the boon is granted.
    pub odds: f32,
    /// Whether lava and strikes surround the altar.
    pub guarded: bool,
    /// The id under which a defeat by those strikes is stored.
    pub cause_id: &'static str,
}

impl Shrine {
    pub fn describe(&self) -> impl Display {
        fill(self.text, |key, out| match (key, self.boon) {
            ("elites", Boon::Ambush(elites)) => elites.fmt(out),
            ("count", Boon::Supplies(count) | Boon::Tiers(count)) => count.fmt(out),
            ("odds", _) => percent(self.odds).fmt(out),
            _ => Err(fmt::Error),
        })
    }
}

const fn art(tint: Tint, frames: &'static [&[&str]]) -> Sprite {
    Sprite::new(tint, 26.0, "@*$", frames)
}

const FREE: Shrine = Shrine {
    name: t!(""),
    art: art(Tint::White, &[]),
    decor: ("", Layout::Rings),
    text: t!(""),
    boon: Boon::Companion,
    price: Price::Free,
    odds: 1.0,
    guarded: false,
    cause_id: "",
};

table!(ShrineId => Shrine {
    Reliquary "reliquary" => Shrine {
        name: t!("Reliquary"),
        art: art(Tint::Control, &[&[".=====.", "|  *  |", "[==O==]"]]),
        decor: ("|*", Layout::Aisle),
        text: t!("A choice of [relics], epic or legendary."),
        boon: Boon::Reward(Reward::Treasure),
        ..FREE
    },
    MisersTomb "misers-tomb" => Shrine {
        name: t!("Miser's Tomb"),
        art: art(Tint::Red, &[&["_.+._", "| $ $ |", "[_vvv_]"]]),
        decor: ("$+", Layout::Rows),
        text: t!("A choice of greed [relics]: each a great gift with a curse."),
        boon: Boon::Reward(Reward::Of(Rarity::Greed)),
        ..FREE
    },
    OldSentryBox "old-sentry-box" => Shrine {
        name: t!("Old Sentry Box"),
        art: art(Tint::Steel, &[&[r"/^^^\", "| | |", "|[=]|"]]),
        decor: ("=T", Layout::Aisle),
        text: t!("The Deputy joins you: a gunner that picks off enemies."),
        boon: Boon::Relic(RelicId::Deputy),
        ..FREE
    },
    TidePool "tide-pool" => Shrine {
        name: t!("Tide Pool"),
        art: art(Tint::Water, &[&[r"\|/", "~-@-~", "~~~~~~~"]]),
        decor: ("~o", Layout::Rings),
        text: t!("The Urchin joins you: a spiked ball that rolls through enemies and grows."),
        boon: Boon::Relic(RelicId::Urchin),
        ..FREE
    },
    LostProperty "lost-property" => Shrine {
        name: t!("Lost Property"),
        art: art(Tint::Nature, &[&["? ? ?", "[_][_]", "[_][_][_]"]]),
        decor: ("?u", Layout::Rain),
        text: t!("A companion joins you: a gunner, a fetcher or a spiked ball."),
        boon: Boon::Companion,
        ..FREE
    },
    GildedAnvil "gilded-anvil" => Shrine {
        name: t!("Gilded Anvil"),
        art: art(Tint::Gold, &[&["[###]", r"\=====>", r"_/_\_"]]),
        decor: ("#'", Layout::Rays),
        text: t!("A golden [hull] plate: as much hull as {@golden-plates} plates, and a full repair."),
        boon: Boon::GoldenPlate,
        ..FREE
    },
    Aegis "aegis" => Shrine {
        name: t!("Aegis"),
        art: art(Tint::Gold, &[&[".-----.", "| (0) |", r"\___/"]]),
        decor: ("0-", Layout::Rings),
        text: t!("A golden [shield]: it takes a hit, and comes back in every [sector]."),
        boon: Boon::GoldenShield,
        ..FREE
    },
    HallOfBlades "hall-of-blades" => Shrine {
        name: t!("Hall of Blades"),
        art: art(Tint::Fire, &[&[r"\  |  /", r"\ | /", "=+=+=+="]]),
        decor: ("!|", Layout::Rays),
        text: t!("A choice of [relics] that add damage."),
        boon: Boon::Reward(Reward::Damage),
        ..FREE
    },
    Armoury "armoury" => Shrine {
        name: t!("Armoury"),
        art: art(Tint::Sky, &[&["! | A", "H H H", "[=====]"]]),
        decor: ("H|", Layout::Rows),
        text: t!("A choice of weapons, new or improved."),
        boon: Boon::Reward(Reward::Weapons),
        ..FREE
    },
    BloodBank "blood-bank" => Shrine {
        name: t!("Blood Bank"),
        art: art(Tint::Red, &[&[":", r"\ v /", r"\_/", "_|_"]]),
        decor: ("':", Layout::Rain),
        text: t!("{count} random pickups: kits, plates, keys, [shields] or credits."),
        boon: Boon::Supplies(3),
        price: Price::Hull(0.25),
        ..FREE
    },
    DoubleOrQuits "double-or-quits" => Shrine {
        name: t!("Double or Quits"),
        art: art(Tint::Amber, &[&[".--. .--.", "|::| |. |", "'--' '--'"]]),
        decor: ("2x", Layout::Spiral),
        text: t!("Stakes the one below. {odds} of the time it is doubled; otherwise it is lost."),
        boon: Boon::Stake,
        odds: 0.6,
        ..FREE
    },
    Hothouse "hothouse" => Shrine {
        name: t!("Hothouse"),
        art: art(Tint::Nature, &[&["@ @ @", r"\|Y|/", "[_____]"]]),
        decor: ("Y,", Layout::Rows),
        text: t!("Up to {count} random [relics] of yours gain a [tier]."),
        boon: Boon::Tiers(3),
        ..FREE
    },
    TheShuffle "the-shuffle" => Shrine {
        name: t!("The Shuffle"),
        art: art(Tint::Xp, &[&[".-.-.-.", "|A|K|?|", "'-'-'-'"]]),
        decor: ("AKQJ", Layout::Spiral),
        text: t!("Swaps your [relics], weapons and [fusions] for others, at the same [tier] or stars. Recipes may break."),
        boon: Boon::Reroll,
        ..FREE
    },
    Crucible "crucible" => Shrine {
        name: t!("Crucible"),
        art: art(Tint::Fire, &[&[") * (", r"\o o o/", r"\___/", "^^^"]]),
        decor: ("^.", Layout::Rays),
        text: t!("Melts the [relics] below into a choice of legendaries."),
        boon: Boon::Melt,
        ..FREE
    },
    WishingWell "wishing-well" => Shrine {
        name: t!("Wishing Well"),
        art: art(Tint::Cold, &[&[r"/^^^\", "| $ |", "(#####)"]]),
        decor: ("$o", Layout::Rings),
        text: t!("{odds} of the time a kit, plate, key, [shield] or purse of credits comes up. The price doubles each time."),
        boon: Boon::Supplies(1),
        price: Price::Credits(10),
        odds: 0.75,
        ..FREE
    },
    SecondLock "second-lock" => Shrine {
        name: t!("Second Lock"),
        art: art(Tint::Amber, &[&[".---.", "_|_ _|_", "[  O  ]", "[__A__]"]]),
        decor: ("O=m", Layout::Aisle),
        text: t!("{odds} of the time it opens on a choice of [relics], epic or legendary."),
        boon: Boon::Reward(Reward::Treasure),
        price: Price::Key,
        odds: 0.8,
        ..FREE
    },
    ClearSpring "clear-spring" => Shrine {
        name: t!("Clear Spring"),
        art: art(Tint::White, &[&["'.|.'", "( ~~~ )", r"\___/"]]),
        decor: ("'.", Layout::Rain),
        text: t!("Lifts the curse of every greed [relic] that you hold."),
        boon: Boon::LiftCurses,
        ..FREE
    },
    Wormhole "wormhole" => Shrine {
        name: t!("Wormhole"),
        art: art(Tint::Control, &[&[".-~~-.", "( (@) )", "'-~~-'"]]),
        decor: ("o.", Layout::Spiral),
        text: t!("Back to the first zone with your build, for a longer run and more [relics]. Enemies get {@loop-hull} times the [hull], and hit harder."),
        boon: Boon::Loop,
        ..FREE
    },
    TheBait "the-bait" => Shrine {
        name: t!("The Bait"),
        art: art(Tint::Rose, &[&["V V V V", "[_$_]", "^ ^ ^ ^"]]),
        decor: ("V^", Layout::Rings),
        text: t!("Shuts the gates and calls {elites} [elites]. Destroy them within {@elite-seconds} s for a choice of epic or legendary [relics]."),
        boon: Boon::Ambush(2),
        ..FREE
    },
    EyeOfTheStorm "eye-of-the-storm" => Shrine {
        name: t!("Eye of the Storm"),
        art: art(Tint::Gold, &[&[r"\ | /", "-(*)-", r"/ | \"]]),
        decor: ("/7", Layout::Spiral),
        text: t!("A choice of legendary [relics], if you can pass its lava and hold still there."),
        boon: Boon::Reward(Reward::Of(Rarity::Legendary)),
        guarded: true,
        cause_id: "eye-of-the-storm",
        ..FREE
    },
    Cloudburst "cloudburst" => Shrine {
        name: t!("Cloudburst"),
        art: art(Tint::Gold, &[&[".--.-.", "(_$__$_)", "$ $ $"]]),
        decor: ("/'", Layout::Rain),
        text: t!("A shower of credits. They fade fast, so be quick."),
        boon: Boon::Shower(seconds(10.0)),
        ..FREE
    },
});
