//! Damage types, the statuses that they leave, and what comes of mixing them.

use std::fmt::{self, Display};

use nanoserde::{DeBin, SerBin};

use super::{TICKS_PER_SECOND, Tint, percent, seconds, with_shared_figures};
use crate::base::Text;

/// A set of weapon tags: damage types, and kinds of weapon. A modifier can be limited to the weapons that have a tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin, DeBin)]
pub struct Tags(u16);

impl Tags {
    pub const NONE: Tags = Tags(0);
    pub const PHYSICAL: Tags = Tags(1);
    pub const FIRE: Tags = Tags(2);
    pub const COLD: Tags = Tags(4);
    pub const NATURE: Tags = Tags(8);
    pub const CONTROL: Tags = Tags(16);
    /// Drones and allies have this tag.
    pub const MINION: Tags = Tags(32);
    /// A weapon that fires volleys of missiles has this tag.
    pub const SALVO: Tags = Tags(64);
    pub const RICOCHET: Tags = Tags(128);
    pub const EXPLOSIVE: Tags = Tags(256);
    /// A slow weapon fires once a second at most.
    pub const SLOW: Tags = Tags(512);
    pub const ORBITING: Tags = Tags(1024);

    pub const DAMAGE_TYPES: [(Tags, Text, Tint); 5] = [
        (Tags::FIRE, t!(in "damage type", "Fire"), Tint::Fire),
        (Tags::COLD, t!(in "damage type", "Cold"), Tint::Cold),
        (Tags::NATURE, t!(in "damage type", "Nature"), Tint::Nature),
        (Tags::CONTROL, t!(in "damage type", "Control"), Tint::Control),
        (Tags::PHYSICAL, t!(in "damage type", "Physical"), Tint::Steel),
    ];

    pub const fn and(self, other: Tags) -> Tags {
        Tags(self.0 | other.0)
    }

    /// Returns whether the two sets share a tag.
    pub const fn meets(self, other: Tags) -> bool {
        self.0 & other.0 != 0
    }

    pub fn damage_types(self) -> impl Iterator<Item = (Tags, Text, Tint)> + Clone {
        Tags::DAMAGE_TYPES.into_iter().filter(move |&(tag, ..)| self.meets(tag))
    }

    /// Returns whether `of` is the only damage type in the set.
    pub fn is_purely(self, of: Tags) -> bool {
        const DAMAGE_TYPE_BITS: u16 = 0b1_1111;
        self.0 & DAMAGE_TYPE_BITS == of.0
    }

    pub fn tint(self) -> Tint {
        self.damage_types().next().map_or(Tint::White, |(.., tint)| tint)
    }
}

pub struct StatusRow {
    pub name: Text,
    text: Text,
    pub ticks: u16,
    /// The status deals this share of the damage of the hit that caused it, spread over its whole duration.
    pub damage_share: f32,
    /// The type of the damage that the status deals.
    pub tags: Tags,
    /// The glyph that is shown on an enemy with this status.
    pub mark: char,
    pub tint: Tint,
}

impl StatusRow {
    pub fn describe(&self) -> impl Display {
        let seconds = u32::from(self.ticks) / TICKS_PER_SECOND;
        fmt::from_fn(move |out| match self.damage_share {
            0.0 => write!(out, "{} {}", with_shared_figures(self.text), t!("Lasts {seconds} s.", seconds)),
            share => write!(
                out,
                "{} {}",
                with_shared_figures(self.text),
                t!("It deals {share} of the hit again over {seconds} s.", share = percent(share), seconds)
            ),
        })
    }
}

table!(Status => StatusRow {
    Freeze "freeze" => StatusRow {
        name: t!(in "status", "Freeze"),
        text: t!("Slows it to {@frozen-pace} of its speed."),
        ticks: seconds(2.0),
        damage_share: 0.25,
        tags: Tags::COLD,
        mark: '*',
        tint: Tint::Cold,
    },
    Burn "burn" => StatusRow {
        name: t!(in "status", "Burn"),
        text: t!("Hurts quickly."),
        ticks: seconds(2.0),
        damage_share: 0.5,
        tags: Tags::FIRE,
        mark: '^',
        tint: Tint::Fire,
    },
    Poison "poison" => StatusRow {
        name: t!(in "status", "Poison"),
        text: t!("Hurts slowly, for a long time."),
        ticks: seconds(4.0),
        damage_share: 0.5,
        tags: Tags::NATURE,
        mark: '%',
        tint: Tint::Nature,
    },
    Soak "soaked" => StatusRow {
        name: t!(in "status", "Soaked"),
        text: t!("Does nothing alone."),
        ticks: seconds(4.0),
        damage_share: 0.0,
        tags: Tags::COLD,
        mark: '~',
        tint: Tint::Water,
    },
});

/// What happens when two weapons' statuses meet, for cards and the codex.
pub struct Reaction {
    pub name: Text,
    pub between: (Status, Status),
    /// The reaction needs a weapon that strikes in a chain, rather than any that leaves the second status.
    pub needs_chain: bool,
    text: Text,
    /// This is a short form of the text, for a card.
    gist: Text,
}

impl Reaction {
    pub fn gist(&self) -> impl Display {
        with_shared_figures(self.gist)
    }

    pub fn describe(&self) -> impl Display {
        with_shared_figures(self.text)
    }
}

pub const REACTIONS: [Reaction; 4] = [
    Reaction {
        name: t!(in "reaction", "Plague"),
        between: (Status::Burn, Status::Poison),
        needs_chain: false,
        text: t!("An enemy both [burning] and [poisoned] spreads both to its neighbours."),
        gist: t!("fire and poison spread through a crowd"),
    },
    Reaction {
        name: t!(in "reaction", "Shock"),
        between: (Status::Soak, Status::Poison),
        needs_chain: true,
        text: t!(
            "Lightning does {@reaction} times the damage to the [soaked], and jumps {@conduction} times as far from them."
        ),
        gist: t!("Lightning hits {@reaction} times as hard"),
    },
    Reaction {
        name: t!(in "reaction", "Solid ice"),
        between: (Status::Soak, Status::Freeze),
        needs_chain: false,
        text: t!("Ice freezes the [soaked] solid. Physical hits do {@reaction} times the damage to them."),
        gist: t!("enemies are [frozen] still"),
    },
    Reaction {
        name: t!(in "reaction", "Steam"),
        between: (Status::Soak, Status::Burn),
        needs_chain: false,
        text: t!("Fire and water end each other in a burst of steam that hurts the crowd."),
        gist: t!("a blast that hurts the crowd"),
    },
];
