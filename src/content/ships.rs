//! The ships, each of which is a playing card.

use std::fmt::Display;

use super::{Effect, Gauge, Perk, Sprite, Stat, Tags, Tint, Trigger, WeaponId, seconds};
use crate::base::Text;

/// Every ship but the first costs this much.
pub const SHIP_PRICE: u32 = 250;

/// The order of the suits is that of their glyphs in the font atlas, where they come after the ASCII characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

    pub fn sign(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }

    /// The suit as it stands in a card's name, such as "Queen of Hearts".
    pub fn name(self) -> Text {
        match self {
            Suit::Spades => t!(in "suit in a card's name", "Spades"),
            Suit::Hearts => t!(in "suit in a card's name", "Hearts"),
            Suit::Diamonds => t!(in "suit in a card's name", "Diamonds"),
            Suit::Clubs => t!(in "suit in a card's name", "Clubs"),
        }
    }
}

const fn ship_sprite(tint: Tint, frames: &'static [&[&str]]) -> Sprite {
    Sprite::new(tint, 17.0, "", frames)
}

#[derive(Debug)]
pub struct Ship {
    pub name: Text,
    /// The letter or number in the corner of its playing card.
    pub rank: &'static str,
    pub suit: Option<Suit>,
    /// The sprite has five rows, with a gap in the middle for `heart`.
    pub sprite: Sprite,
    /// The glyph at the ship's centre.
    pub heart: char,
    pub hull: f32,
    pub speed: f32,
    pub weapon: WeaponId,
    /// The ship's bonus to the damage of `weapon`, where 1.0 adds 100%.
    pub affinity: f32,
    /// This replaces `affinity` on an expedition, where relics help some ships more than others.
    pub expedition_affinity: f32,
    pub(super) text: Text,
    pub(super) perks: &'static [Perk],
    /// Whether its perks stack once for each campaign level won.
    pub(super) grows: bool,
}

impl Ship {
    /// The ship's own perks in the campaign.
    pub fn innate(&self, levels_cleared: u8) -> impl Iterator<Item = Perk> {
        self.perks.iter().map(move |perk| perk.stacked(if self.grows { levels_cleared } else { 1 }))
    }

    /// The ship's perks on an expedition, where they grow with the zones cleared rather than the levels.
    pub fn innate_by_zone(&self) -> impl Iterator<Item = Perk> {
        self.perks.iter().map(|&perk| match perk {
            Perk::Boost(modifier) if self.grows => Perk::Per(Gauge::ZonesCleared, modifier),
            fixed => fixed,
        })
    }

    /// Describes the ship's own perks.
    pub fn innate_text(&self) -> impl Display {
        Perk::describe(self.text, self.perks, 1)
    }
}

impl ShipId {
    pub fn short_name(self) -> Text {
        if self == ShipId::KingOfClubs {
            t!(in "ship, short for King of Clubs", "K.Clubs")
        } else {
            self.name
        }
    }

    pub fn price(self) -> u32 {
        if self == ShipId::default() { 0 } else { SHIP_PRICE }
    }
}

/// A coat of paint, which changes nothing else.
pub struct Finish {
    pub name: Text,
    /// The paint shimmers between these two tints. With `None`, the ship keeps its own colour.
    pub tints: Option<[Tint; 2]>,
}

table!(FinishId => Finish {
    Plain "plain" => Finish { name: t!(in "paint", "Plain"), tints: None },
    Aurora "aurora" => Finish { name: t!(in "paint", "Aurora"), tints: Some([Tint::Nature, Tint::Control]) },
    Gilded "gilded" => Finish { name: t!(in "paint", "Gilded"), tints: Some([Tint::Gold, Tint::Fire]) },
});

table!(ShipId => Ship {
    Ace "ace" => ACE,
    King "king" => KING,
    Queen "queen" => QUEEN,
    Jack "jack" => JACK,
    Ten "ten" => TEN,
    Joker "joker" => JOKER,
    Spade "spade" => SPADE,
    Heart "heart" => HEART,
    Diamond "diamond" => DIAMOND,
    Club "club" => CLUB,
    Pair "pair" => PAIR,
    KingOfClubs "king-of-clubs" => KING_OF_CLUBS,
});

const ACE: Ship = Ship {
    name: t!(in "ship", "Ace"),
    rank: "A",
    suit: Some(Suit::Spades),
    sprite: ship_sprite(Tint::Sky, &[&["^", r"/|\", r"/   \", "<==#==>", "V   V"]]),
    heart: 'A',
    hull: 100.0,
    speed: 360.0,
    weapon: WeaponId::Cannon,
    affinity: 1.3,
    expedition_affinity: 2.4,
    text: t!("+{0} pickup radius for each level cleared."),
    perks: &[Perk::boost(Stat::PickupRadius, 0.1)],
    grows: true,
};

const KING: Ship = Ship {
    name: t!(in "ship", "King"),
    rank: "K",
    suit: Some(Suit::Spades),
    sprite: ship_sprite(Tint::Control, &[&["^ ^ ^", r"\VVV/", "<|   |>", r"/=###=\", "V   V"]]),
    heart: 'K',
    hull: 80.0,
    speed: 330.0,
    weapon: WeaponId::Dark,
    affinity: 0.8,
    expedition_affinity: 0.6,
    text: t!("{0} of slain enemies rise as [allies]."),
    perks: &[Perk::chance(Trigger::Kill, 0.1, Effect::Raise(seconds(5.0)))],
    grows: false,
};

const QUEEN: Ship = Ship {
    name: t!(in "ship", "Queen"),
    rank: "Q",
    suit: Some(Suit::Hearts),
    sprite: ship_sprite(Tint::Cold, &[&[r"\  ^  /", r"\/|\/", "(   )", r"/==#==\", r"/ ' ' \"]]),
    heart: 'Q',
    hull: 90.0,
    speed: 380.0,
    weapon: WeaponId::Ice,
    affinity: 0.8,
    expedition_affinity: 0.9,
    text: t!("Cold weapons fire {0} faster."),
    perks: &[Perk::boost_for(Tags::COLD, Stat::FireRate, 0.25)],
    grows: false,
};

const JACK: Ship = Ship {
    name: t!(in "ship", "Jack"),
    rank: "J",
    suit: Some(Suit::Diamonds),
    sprite: ship_sprite(Tint::Fire, &[&["A", r"/^\", r"//   \\", r"V=\#/=V", "'   '"]]),
    heart: 'J',
    hull: 55.0,
    speed: 380.0,
    weapon: WeaponId::Fire,
    affinity: 0.25,
    expedition_affinity: 0.6,
    text: t!("Every projectile bounces, and hits again at {@bounce-damage} damage."),
    perks: &[Perk::boost(Stat::Bounces, 1.0)],
    grows: false,
};

const TEN: Ship = Ship {
    name: t!(in "ship", "Ten"),
    rank: "10",
    suit: Some(Suit::Diamonds),
    sprite: ship_sprite(Tint::Amber, &[&["| ! |", r"|/H\|", "[|   |]", r"/==#==\", "V   V"]]),
    heart: 'X',
    hull: 100.0,
    speed: 350.0,
    weapon: WeaponId::LaserBeam,
    affinity: 1.6,
    expedition_affinity: 2.0,
    text: t!("+{0} damage at full heat, and it overheats more slowly."),
    perks: &[Perk::boost(Stat::FullHeatDamage, 0.15), Perk::boost(Stat::FullHeatTime, 1.0)],
    grows: false,
};

const JOKER: Ship = Ship {
    name: t!(in "ship", "Joker"),
    rank: "?",
    suit: None,
    sprite: ship_sprite(Tint::Nature, &[&["o  ^  o", r"\/^\/", "{   }", "<wW#Ww>", "'   '"]]),
    heart: '?',
    hull: 60.0,
    speed: 295.0,
    weapon: WeaponId::Earth,
    affinity: 1.0,
    expedition_affinity: 1.4,
    text: t!("Gains a [shield] for every {0} that it stays still, in all."),
    perks: &[Perk::on(Trigger::Still(seconds(10.0)), Effect::Shield(2))],
    grows: false,
};

const SPADE: Ship = Ship {
    name: t!(in "ship", "Spade"),
    rank: "8",
    suit: Some(Suit::Spades),
    sprite: ship_sprite(Tint::Steel, &[&["^", r"/ \", r"//   \\", "(_=#=_)", r"/ \"]]),
    heart: '♠',
    hull: 85.0,
    speed: 410.0,
    weapon: WeaponId::RicochetDisk,
    affinity: 0.7,
    expedition_affinity: 1.1,
    text: t!("+{0} ricochet. Projectiles fly {1} faster."),
    perks: &[Perk::boost_for(Tags::RICOCHET, Stat::Bounces, 1.0), Perk::boost(Stat::ShotSpeed, 0.1)],
    grows: false,
};

const HEART: Ship = Ship {
    name: t!(in "ship", "Heart"),
    rank: "7",
    suit: Some(Suit::Hearts),
    sprite: ship_sprite(Tint::Gold, &[&["^   ^", r"/#\_/#\", r"\#   #/", r"\###/", "V"]]),
    heart: '♥',
    hull: 95.0,
    speed: 370.0,
    weapon: WeaponId::GunBuddy,
    affinity: 2.4,
    expedition_affinity: 3.0,
    text: t!("+{0} [passive] slot, -{1} weapon slot."),
    perks: &[Perk::boost(Stat::PassiveSlots, 1.0), Perk::boost(Stat::WeaponSlots, -1.0)],
    grows: false,
};

const DIAMOND: Ship = Ship {
    name: t!(in "ship", "Diamond"),
    rank: "5",
    suit: Some(Suit::Diamonds),
    sprite: ship_sprite(Tint::Nature, &[&["^", r"//^\\", "<<   >>", r"\\#//", "V"]]),
    heart: '♦',
    hull: 105.0,
    speed: 420.0,
    weapon: WeaponId::Lightning,
    affinity: 3.0,
    expedition_affinity: 4.0,
    text: t!("+{0} [critical] chance on Nature damage."),
    perks: &[Perk::boost_for(Tags::NATURE, Stat::Crit, 0.2)],
    grows: false,
};

const CLUB: Ship = Ship {
    name: t!(in "ship", "Club"),
    rank: "4",
    suit: Some(Suit::Clubs),
    sprite: ship_sprite(Tint::Steel, &[&["(^)", r"_/ \_", "(O   O)", r"\==#==/", r"/ \"]]),
    heart: '♣',
    hull: 75.0,
    speed: 280.0,
    weapon: WeaponId::Shotgun,
    affinity: 1.6,
    expedition_affinity: 0.5,
    text: t!("Takes {0} less damage."),
    perks: &[Perk::boost(Stat::Toughness, 0.15)],
    grows: false,
};

const PAIR: Ship = Ship {
    name: t!(in "ship", "Pair"),
    rank: "2",
    suit: Some(Suit::Hearts),
    sprite: ship_sprite(Tint::Water, &[&["^   ^", r"/|\ /|\", "H=   =H", r"\#=#=#/", "V   V"]]),
    heart: '2',
    hull: 55.0,
    speed: 320.0,
    weapon: WeaponId::Water,
    affinity: 0.7,
    expedition_affinity: 0.1,
    text: t!("Weapons fire again at another target. Each shot does {0:each} damage."),
    perks: &[Perk::boost(Stat::Twin, 1.0)],
    grows: false,
};

const KING_OF_CLUBS: Ship = Ship {
    name: t!(in "ship", "King of Clubs"),
    rank: "K",
    suit: Some(Suit::Clubs),
    sprite: ship_sprite(Tint::Amber, &[&["!^ ^ ^!", r"H\VVV/H", "H[   ]H", r"\=###=/", "V   V"]]),
    heart: 'K',
    hull: 150.0,
    speed: 320.0,
    weapon: WeaponId::MissilePod,
    affinity: 2.8,
    expedition_affinity: 1.0,
    text: t!("+{0} missile a salvo. Blasts are {1} wider."),
    perks: &[Perk::boost_for(Tags::SALVO, Stat::Shots, 1.0), Perk::boost(Stat::BlastSize, 0.1)],
    grows: false,
};
