//! The ships, in order of rank.

use std::fmt::Display;

use super::{Effect, Gauge, Perk, Sprite, Stat, Tags, Tint, Trigger, WeaponId, seconds};

/// Of every ship but the first.
pub const SHIP_PRICE: u32 = 250;
const SIZE: f32 = 20.0;

pub struct Ship {
    pub name: &'static str,
    /// The index in the corner of its playing card.
    pub rank: &'static str,
    pub sprite: Sprite,
    pub hull: f32,
    pub speed: f32,
    pub weapon: WeaponId,
    text: &'static str,
    perks: &'static [Perk],
    /// Whether its perks stack once for each campaign level cleared.
    grows: bool,
}

impl Ship {
    pub fn innate(&self, levels_cleared: u8) -> impl Iterator<Item = Perk> {
        self.perks.iter().map(move |perk| perk.stacked(if self.grows { levels_cleared } else { 1 }))
    }

    /// On an expedition, what grows with the levels cleared grows with that run's zones instead.
    pub fn innate_by_zone(&self) -> impl Iterator<Item = Perk> {
        self.perks.iter().map(|&perk| match perk {
            Perk::Boost(modifier) if self.grows => Perk::Per(Gauge::ZonesCleared, modifier),
            fixed => fixed,
        })
    }

    pub fn short_name(&self) -> String {
        self.name.replace("King of ", "K.")
    }

    pub fn innate_text(&self) -> impl Display {
        Perk::describe(self.text, self.perks, 1)
    }
}

impl ShipId {
    pub fn price(self) -> u32 {
        if self == ShipId::default() { 0 } else { SHIP_PRICE }
    }
}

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
    name: "Ace",
    rank: "A",
    sprite: Sprite::new(Tint::Sky, SIZE, "^A", &[&["^", r"/A\", "<=#=>"], &["^", r"/A\", "<-#->"]]),
    hull: 100.0,
    speed: 360.0,
    weapon: WeaponId::Cannon,
    text: "+{0} pickup radius for each level cleared.",
    perks: &[Perk::boost(Stat::PickupRadius, 0.1)],
    grows: true,
};

const KING: Ship = Ship {
    name: "King",
    rank: "K",
    sprite: Sprite::new(Tint::Control, SIZE, "K", &[&["vVv", "<(K)>", r"/=\"], &["VvV", "<(K)>", r"/-\"]]),
    hull: 110.0,
    speed: 330.0,
    weapon: WeaponId::Dark,
    text: "{0} of slain enemies rise as allies.",
    perks: &[Perk::chance(Trigger::Kill, 0.1, Effect::Raise(seconds(5.0)))],
    grows: false,
};

const QUEEN: Ship = Ship {
    name: "Queen",
    rank: "Q",
    sprite: Sprite::new(
        Tint::Cold,
        SIZE,
        "Q^",
        &[&[r"\ ^ /", r"\Q/", r"/=#=\"], &[r"\ ^ /", r"\Q/", r"/-#-\"]],
    ),
    hull: 90.0,
    speed: 380.0,
    weapon: WeaponId::Ice,
    text: "Cold weapons fire {0} faster.",
    perks: &[Perk::boost_for(Tags::COLD, Stat::FireRate, 0.25)],
    grows: false,
};

const JACK: Ship = Ship {
    name: "Jack",
    rank: "J",
    sprite: Sprite::new(Tint::Fire, SIZE, "J", &[&["(^)", r"//J\\", "V'#'V"], &[")^(", r"//J\\", "v'#'v"]]),
    hull: 70.0,
    speed: 380.0,
    weapon: WeaponId::Fire,
    text: "Every projectile bounces once, and hits again at half damage.",
    perks: &[Perk::boost(Stat::Bounces, 1.0)],
    grows: false,
};

const TEN: Ship = Ship {
    name: "Ten",
    rank: "10",
    sprite: Sprite::new(Tint::Amber, SIZE, "X!", &[&["|!|", "|=X=|", r"/ # \"], &["|:|", "|=X=|", r"/ # \"]]),
    hull: 90.0,
    speed: 350.0,
    weapon: WeaponId::LaserBeam,
    text: "+{0} damage at full heat, and it overheats more slowly.",
    perks: &[Perk::boost(Stat::FullHeatDamage, 0.15), Perk::boost(Stat::FullHeatTime, 1.0)],
    grows: false,
};

const JOKER: Ship = Ship {
    name: "Joker",
    rank: "?",
    sprite: Sprite::new(Tint::Nature, SIZE, "?", &[&["o ^ o", r"\{?}/", "w#w"], &["O ^ O", r"\{?}/", "W#W"]]),
    hull: 130.0,
    speed: 310.0,
    weapon: WeaponId::Earth,
    text: "A shield for every {0} that it holds still. The seconds add up.",
    perks: &[Perk::on(Trigger::Still(seconds(10.0)), Effect::Shield(2))],
    grows: false,
};

const SPADE: Ship = Ship {
    name: "Spade",
    rank: "S",
    sprite: Sprite::new(Tint::Steel, SIZE, "S", &[&[r"/^\", "( S )", "'-A-'"], &[r"/^\", "(-S-)", "'-A-'"]]),
    hull: 80.0,
    speed: 410.0,
    weapon: WeaponId::RicochetDisk,
    text: "One more ricochet. Projectiles fly {1} faster.",
    perks: &[Perk::boost_for(Tags::RICOCHET, Stat::Bounces, 1.0), Perk::boost(Stat::ShotSpeed, 0.1)],
    grows: false,
};

const HEART: Ship = Ship {
    name: "Heart",
    rank: "H",
    sprite: Sprite::new(Tint::Rose, SIZE, "H", &[&["n n", "( H )", r"\#/"], &["n n", "((H))", r"\#/"]]),
    hull: 130.0,
    speed: 370.0,
    weapon: WeaponId::GunBuddy,
    text: "One more passive slot, one fewer weapon slot.",
    perks: &[Perk::boost(Stat::PassiveSlots, 1.0), Perk::boost(Stat::WeaponSlots, -1.0)],
    grows: false,
};

const DIAMOND: Ship = Ship {
    name: "Diamond",
    rank: "D",
    sprite: Sprite::new(Tint::Nature, SIZE, "D", &[&[r"/\", "< D >", r"\/"], &[r"/\", "<-D->", r"\/"]]),
    hull: 70.0,
    speed: 420.0,
    weapon: WeaponId::Lightning,
    text: "+{0} critical chance on Nature damage.",
    perks: &[Perk::boost_for(Tags::NATURE, Stat::Crit, 0.2)],
    grows: false,
};

const CLUB: Ship = Ship {
    name: "Club",
    rank: "C",
    sprite: Sprite::new(Tint::Steel, SIZE, "C", &[&["(^)", "O[C]O", r"/#\"], &["(^)", "o[C]o", r"/#\"]]),
    hull: 140.0,
    speed: 310.0,
    weapon: WeaponId::Shotgun,
    text: "Takes {0} less damage.",
    perks: &[Perk::boost(Stat::Toughness, 0.15)],
    grows: false,
};

const PAIR: Ship = Ship {
    name: "Pair",
    rank: "2",
    sprite: Sprite::new(
        Tint::Water,
        SIZE,
        "2",
        &[&["^   ^", "|2=2|", "V # V"], &["^   ^", "|2-2|", "v # v"]],
    ),
    hull: 80.0,
    speed: 340.0,
    weapon: WeaponId::Water,
    text: "Weapons fire twice at half damage; the second seeks another target.",
    perks: &[Perk::boost(Stat::Twin, 1.0)],
    grows: false,
};

const KING_OF_CLUBS: Ship = Ship {
    name: "King of Clubs",
    rank: "KC",
    sprite: Sprite::new(
        Tint::Amber,
        SIZE,
        "K",
        &[&["!vVv!", "[=K=]", "H # H"], &["!VvV!", "[=K=]", "H # H"]],
    ),
    hull: 120.0,
    speed: 320.0,
    weapon: WeaponId::MissilePod,
    text: "One more missile a salvo. Blasts are {1} wider.",
    perks: &[Perk::boost_for(Tags::SALVO, Stat::Shots, 1.0), Perk::boost(Stat::BlastSize, 0.1)],
    grows: false,
};
