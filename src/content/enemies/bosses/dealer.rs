//! The Dealer: a house of cards, which holds a copy of each of the player's weapons. Shooting a card out of its hand
//! takes that weapon away.

use super::{BOSS, aimed, core, pool, ring, skin, strike};
use crate::base::vec2;
use crate::content::{
    Act, Barrage, Body, BossPhase, CORE, Demise, Enemy, Entrance, Gait, Harm, Material, Mount, Part, Place,
    Role, Section, ShotShape, Sprite, Tint, WeaponId, stencils,
};

#[rustfmt::skip]
const HOUSE: &[&str] = &[
    r"             /=========\             ",
    r"             |#:#:#:#:#|             ",
    r"             |#:#:#:#:#|             ",
    r"         <==HHHHHHHHHHHHH==>         ",
    r"           |%%(O)%%%(O)%%|           ",
    r"           \%%%%%%v%%%%%%/           ",
    r"            \%%wwwwwww%%/            ",
    r"  /==/==/==/==>>>>0<<<<==\==\==\==\  ",
    r" /%%/%%/%%/%%/#\XXXXX/#\%%\%%\%%\%%\ ",
    r"/%v/%^/%v/%^/##XX@@@XX##\^%\v%\^%\v%\",
    r"|%%|%%|%%|%%|#XX@@@@@XX#|%%|%%|%%|%%|",
    r"|%^|%v|%^|%v|#XX@@@@@XX#|v%|^%|v%|^%|",
    r"\%%\%%\%%\%%\##XX@@@XX##/%%/%%/%%/%%/",
    r" \==\==\==\==\#/XXXXX\#/==/==/==/==/ ",
    r"              \#######/              ",
];

#[rustfmt::skip]
const CARD: &[&str] = &[
    r"A%%%%%%",
    r"%88888%",
    r"%88888%",
    r"%88888%",
    r"%88888%",
    r"%%%%%%A",
];

/// Makes a card that the Dealer holds out at this angle, in radians from straight down.
const fn card(angle: f32) -> Section {
    Section(CARD, Mount::Orbit { radius: 150.0, angle, turn: 0.0, swing: 0.1 })
}

/// This is an index into `BODY.parts`.
const HELD_CARD: u8 = 1;

const PAPER: Material = Material { toughness: 0.7, conducts: false, fuel: 2.0, ..Material::SCALE };

/// The `skin` and `parts` say what each character of the drawings is. A `Barrage` takes the part that attacks, its
/// act, how many times it acts, and the seconds between acts. The acts' helpers are in `mod.rs`.
const BODY: Body = Body {
    sections: &[Section(HOUSE, Mount::Trunk), card(0.0), card(0.56), card(-0.56), card(1.12), card(-1.12)],
    skin: &[
        skin("X", Material::ARMOUR, 0xf03848, 0x30040c),
        skin("0", Material::HUB, 0xffffff, 0xa01030),
        skin("H<>", Material::GIRDER, 0xff4058, 0x40040c),
        skin("#:", Material::METAL, 0x50507c, 0x101020),
        skin("%", PAPER, 0xc8b878, 0xe4dcc8),
        skin("v^AOw", PAPER, 0xc81028, 0xe4dcc8),
        skin("", PAPER, 0x201828, 0xd0c4b0),
    ],
    parts: &[
        core(t!("Flicks cards at you, and later all round.")),
        Part {
            name: t!(in "part of a boss", "Card"),
            text: t!("Fires one of your own weapons at you."),
            glyphs: "8",
            hull: 0.3,
        },
    ],
    plating: 1.0 / 220.0,
    body_share_factor: 1.0,
    jaws: None,
    weakness: None,
    entrance: Entrance::Gathers,
    demise: Demise::Crumbles,
    look: ShotShape::Card,
    last_line: t!("\"I fold. Your deal.\""),
    parting_line: t!("\"The house never leaves.\""),
    phases: [
        BossPhase {
            line: t!("\"One for you, and one for me.\""),
            warning: t!(""),
            gait: Gait::Hover { height: 275.0, sway: vec2(14.0, 6.0) },
            pattern: Some(stencils::ANTE),
            barrages: &[
                Barrage::new(HELD_CARD, Act::Borrowed, 4, 2.0),
                Barrage::new(CORE, aimed(5, 0.9, 200.0), 2, 0.9),
            ],
        },
        BossPhase {
            line: t!("\"I see your [hand], and I raise it.\""),
            warning: t!("It will riffle from both sides. Slip between the cards."),
            gait: Gait::Hover { height: 285.0, sway: vec2(20.0, 12.0) },
            pattern: Some(stencils::RIFFLE),
            barrages: &[
                Barrage::new(HELD_CARD, Act::Borrowed, 5, 1.5),
                Barrage::new(CORE, ring(14, 165.0, 0.22), 3, 0.8),
            ],
        },
        BossPhase {
            line: t!("\"Nobody leaves while they are ahead.\""),
            warning: t!("It will spell FOLD. Fly through the O."),
            gait: Gait::Hover { height: 295.0, sway: vec2(24.0, 18.0) },
            pattern: Some(stencils::FOLD),
            barrages: &[
                Barrage::new(HELD_CARD, Act::Borrowed, 7, 1.1),
                Barrage::new(CORE, ring(18, 175.0, 0.17), 4, 0.65),
            ],
        },
    ],
};

pub const DEALER: Enemy = Enemy {
    name: t!("The Dealer"),
    lesson: t!("It copies each weapon you take. Shoot its cards away."),
    counter: t!("Each card in its [hand] is one of your weapons. Shoot off the one that you fear most."),
    role: Role::Boss(&BODY),
    sprite: Sprite::heavy(
        Tint::Red,
        19.0,
        "@",
        &[&["|##|", "<====>", "/[ @@ ]\\", "[][][][][]"], &["|##|", "<====>", "\\[ @@ ]/", "[][][][][]"]],
    ),
    hull: 3000.0,
    ..BOSS
};

/// What the Dealer's copy of each weapon does when it performs `Act::Borrowed`.
const BORROWED: [(WeaponId, &[Act]); WeaponId::COUNT] = [
    (WeaponId::Cannon, &[aimed(1, 0.0, 330.0), aimed(1, 0.0, 290.0), aimed(1, 0.0, 250.0)]),
    (WeaponId::Shotgun, &[aimed(6, 0.9, 230.0)]),
    (WeaponId::GunBuddy, &[aimed(2, 0.25, 280.0), aimed(2, 0.6, 230.0)]),
    (WeaponId::Lightning, &[strike(Place::ThroughShip, 14.0)]),
    (WeaponId::Ice, &[aimed(3, 0.5, 270.0), pool(Harm::Web, Place::NearShip(90.0), 50.0, 0.0)]),
    (WeaponId::Fire, &[pool(Harm::Lava, Place::OnShip, 52.0, 14.0)]),
    (WeaponId::Water, &[aimed(9, 0.55, 170.0)]),
    (WeaponId::Earth, &[strike(Place::Row, 26.0)]),
    (WeaponId::Dark, &[aimed(5, 1.5, 115.0)]),
    (WeaponId::LaserBeam, &[strike(Place::Lane, 34.0)]),
    (WeaponId::RicochetDisk, &[aimed(2, 0.7, 250.0), aimed(1, 0.0, 200.0)]),
    (WeaponId::MissilePod, &[strike(Place::OnShip, 44.0), strike(Place::NearShip(130.0), 44.0)]),
];

impl WeaponId {
    pub fn borrowed_acts(self) -> &'static [Act] {
        BORROWED.iter().find(|row| row.0 == self).map_or(&[], |row| row.1)
    }
}
