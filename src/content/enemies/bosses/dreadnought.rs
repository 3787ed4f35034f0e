//! The Dreadnought: a battleship as long as the arena is wide. The player must move with it, to keep shooting at
//! one spot of its underside.

use super::{BOSS, aimed, core, skin, strike, sweep};
use crate::base::vec2;
use crate::content::{
    Barrage, Body, BossPhase, CORE, Demise, Enemy, Entrance, Gait, Material, Mount, Part, Place, Role,
    Section, ShotShape, Sprite, Tint, stencils,
};

#[rustfmt::skip]
const BATTLESHIP: &[&str] = &[
    r"                       |                         ",
    r"                 |    /A\                        ",
    r"                /=\  /:::\    ___                ",
    r"         ___    |#|_/=====\__/###\====           ",
    r"   =====/###\   |#|#:#:0:#:#|#:#:#|  ___         ",
    r"     __/#:#:#\__|#|=========|#####|_/###\=====   ",
    r"~~=<HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH>",
    r" ~=<|#$$#|#:#:#|#/XXXXXXXXXXXXX\#|#:#|#$$#|#:#:/ ",
    r"~~=<|#$$#|#####|#XXXXX@@@@@XXXXX#|###|#$$#|###/  ",
    r" ~=<|====|=$$==|#XXXX@@@@@@@XXXX#|$$=|====|==/   ",
    r"~~=<|#:#:|#$$##|#XXXXX@@@@@XXXXX#|$$#|#:#:#:/    ",
    r"    \####|#:#:#|#\XXXXXXXXXXXXX/#|#:#|####(O)    ",
    r"     \[V]=\{T}/===\XXXXXXXXXXX/==\{T}/[V]=(O)    ",
    r"      [V]  {T} [V]\#:#:#:#:#:#/[V]{T} [V]        ",
    r"               [V] \=========/ [V]               ",
];

// These are indexes into `BODY.parts`.
const TURRET: u8 = 1;
const LANCE: u8 = 2;
const BOW_GUN: u8 = 3;

/// The `skin` and `parts` say what each character of the drawings is. A `Barrage` takes the part that attacks, its
/// act, how many times it acts, and the seconds between acts. The acts' helpers are in `mod.rs`.
const BODY: Body = Body {
    sections: &[Section(BATTLESHIP, Mount::Trunk)],
    skin: &[
        skin("X", Material::ARMOUR, 0xf03848, 0x30040c),
        skin("0", Material::HUB, 0xfff4dc, 0x30303c),
        skin("H", Material::GIRDER, 0xe0a030, 0x382408),
        skin("$~", Material::POWDER, 0xffe060, 0x6c4800),
        skin("#:", Material::METAL, 0x2c5078, 0x0c1828),
        skin("", Material::METAL, 0xff90b0, 0x241428),
    ],
    parts: &[
        core(t!("Fires wide fans, once it is hurt.")),
        Part {
            name: t!(in "part of a boss", "Turret"),
            text: t!("Fires straight down."),
            glyphs: "[V]",
            hull: 0.07,
        },
        Part {
            name: t!(in "part of a boss", "Lance"),
            text: t!("Burns a line straight down."),
            glyphs: "{T}",
            hull: 0.08,
        },
        Part {
            name: t!("Bow gun"),
            text: t!("Burns a line across the screen, at you."),
            glyphs: "(O)",
            hull: 0.1,
        },
    ],
    plating: 1.0 / 100.0,
    body_share_factor: 1.0,
    jaws: None,
    weakness: None,
    entrance: Entrance::From(vec2(-640.0, 0.0)),
    demise: Demise::Founders,
    look: ShotShape::Shell,
    last_line: t!("\"Relieved. Thank you.\""),
    parting_line: t!("\"Withdrawing to hold position.\""),
    phases: [
        BossPhase {
            line: t!("\"Holding position.\""),
            warning: t!(""),
            gait: Gait::Hover { height: 240.0, sway: vec2(22.0, 6.0) },
            pattern: Some(stencils::BROADSIDE),
            barrages: &[
                Barrage::new(TURRET, sweep(1, 0.0, 180.0, 0.0), 4, 0.6).at_once(),
                Barrage::new(LANCE, strike(Place::OwnLane, 34.0), 1, 1.2).at_once(),
                Barrage::new(BOW_GUN, strike(Place::Row, 28.0), 2, 1.1),
            ],
        },
        BossPhase {
            line: t!("\"Holding position. Is anyone there?\""),
            warning: t!("Walls will cross from both sides. Keep to their gaps."),
            gait: Gait::Hover { height: 275.0, sway: vec2(66.0, 14.0) },
            pattern: Some(stencils::CROSSFIRE),
            barrages: &[
                Barrage::new(CORE, aimed(7, 1.7, 190.0), 2, 0.9),
                Barrage::new(LANCE, strike(Place::OwnLane, 38.0), 2, 1.3),
                Barrage::new(TURRET, sweep(2, 0.6, 180.0, 0.0), 3, 0.9),
                Barrage::new(BOW_GUN, strike(Place::Row, 28.0), 3, 0.9),
            ],
        },
        BossPhase {
            line: t!("\"Cannot hold. Cannot hold.\""),
            warning: t!("It will signal SOS. The O is broken, top and bottom."),
            gait: Gait::Hover { height: 380.0, sway: vec2(76.0, 20.0) },
            pattern: Some(stencils::SOS),
            barrages: &[
                Barrage::new(CORE, aimed(9, 2.0, 195.0), 3, 0.85),
                Barrage::new(BOW_GUN, strike(Place::Row, 28.0), 3, 0.8),
                Barrage::new(TURRET, aimed(1, 0.0, 210.0), 3, 0.9),
                Barrage::new(LANCE, strike(Place::OwnLane, 42.0), 2, 1.2).at_once(),
            ],
        },
    ],
};

pub const DREADNOUGHT: Enemy = Enemy {
    name: t!("Dreadnought"),
    lesson: t!("Shoot its gold $$ to blow it open."),
    counter: t!("It slides from side to side. Move with it, to keep digging one hole."),
    role: Role::Boss(&BODY),
    sprite: Sprite::heavy(
        Tint::Red,
        19.0,
        "@",
        &[
            &["_ /A\\ _  ", "__|=|###|=|___ ", "~<###[@@@]####>", "\\=#######==/ ", "V  T   T  V "],
            &["_ /A\\ _  ", "__|=|###|=|___ ", "=<###[@@@]####>", "\\=#######==/ ", "v  T   T  v "],
        ],
    ),
    hull: 1400.0,
    ..BOSS
};
