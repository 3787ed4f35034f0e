//! The Warden: a fortress behind swinging shields. The player must line up, and time shots between the
//! shields.

use super::{BOSS, aimed, core, ring, skin, strike, sweep};
use crate::base::vec2;
use crate::content::{
    Act, Barrage, Body, BossPhase, CORE, Demise, Enemy, EnemyId, Entrance, Gait, Material, Mount, Part,
    Place, Role, Section, ShotShape, Sprite, Tint, stencils,
};

#[rustfmt::skip]
const FORTRESS: &[&str] = &[
    r"   ^           ^     /^\     ^           ^   ",
    r"  /=\         /=\___/===\___/=\         /=\  ",
    r" /###\   ____/#################\____   /###\ ",
    r" |(O)|==/####|=H=H=H=H0H=H=H=H=|####\==|(O)| ",
    r" |(O)|##|{W}#|#:/XXXXXXXXXXX\:#|#{W}|##|(O)| ",
    r"<|###|==|{W}#|#/XXXXXXXXXXXXX\#|#{W}|==|###|>",
    r"<|#:#|##|####|#XXXXX@@@@@XXXXX#|####|##|#:#|>",
    r" |#:#|==|====|#XXXX@@@@@@@XXXX#|====|==|#:#| ",
    r" |###|  |#:#:|#XXXX@@@@@@@XXXX#|:#:#|  |###| ",
    r" \===/  |#[V]#\XXXXX@@@@@XXXXX/#[V]#|  \===/ ",
    r"  |#|    \[V]##\XXXXXXXXXXXXX/##[V]/    |#|  ",
    r"  |#|     \=/\#:\XXXXXXXXXXX/:#/\=/     |#|  ",
    r"  \=/         \#:#:#:#:#:#:#:#/         \=/  ",
    r"   v           \#############/           v   ",
    r"                \==\=====/==/                ",
];

#[rustfmt::skip]
const GREAT_SHIELD: &[&str] = &[
    r"<888888808888888>",
    r" %%%%%%%%%%%%%%% ",
];

#[rustfmt::skip]
const SMALL_SHIELD: &[&str] = &[
    r"<888808888>",
    r" %%%%%%%%% ",
];

// These are indexes into `BODY.parts`.
const GUN: u8 = 1;
const HANGAR: u8 = 2;
const MORTAR: u8 = 3;

/// The `skin` and `parts` say what each character of the drawings is. A `Barrage` takes the part that attacks, its
/// act, how many times it acts, and the seconds between acts. The acts' helpers are in `mod.rs`.
const BODY: Body = Body {
    sections: &[
        Section(FORTRESS, Mount::Trunk),
        Section(GREAT_SHIELD, Mount::Orbit { radius: 152.0, angle: 0.0, turn: 0.0, swing: 0.42 }),
        Section(SMALL_SHIELD, Mount::Orbit { radius: 192.0, angle: 0.42, turn: 0.0, swing: -0.28 }),
        Section(SMALL_SHIELD, Mount::Orbit { radius: 192.0, angle: -0.42, turn: 0.0, swing: -0.28 }),
    ],
    skin: &[
        skin("X", Material::ARMOUR, 0xf03848, 0x30040c),
        skin("8%", Material::SHIELD, 0xffc850, 0x382004),
        skin("0", Material::HUB, 0xffffff, 0xb07018),
        skin("H", Material::GIRDER, 0xffc850, 0x382004),
        skin("#:", Material::METAL, 0x7c5810, 0x301e04),
        skin("", Material::METAL, 0xff8898, 0x300c14),
    ],
    parts: &[
        core(t!("Fires rings of shots, once it is hurt.")),
        Part { name: t!("Fan gun"), text: t!("Fires fans of shots."), glyphs: "[V]", hull: 0.08 },
        Part {
            name: t!(in "part of a boss", "Hangar"),
            text: t!("Launches wasps."),
            glyphs: "{W}",
            hull: 0.08,
        },
        Part {
            name: t!(in "part of a boss", "Mortar"),
            text: t!("Shells the spot where you are."),
            glyphs: "(O)",
            hull: 0.08,
        },
    ],
    plating: 1.0 / 100.0,
    body_share_factor: 1.0,
    jaws: None,
    weakness: None,
    entrance: Entrance::From(vec2(0.0, -460.0)),
    demise: Demise::Crumbles,
    look: ShotShape::Stamp,
    last_line: t!("\"Your papers... are in order.\""),
    parting_line: t!("\"This desk is closed. Try tomorrow.\""),
    phases: [
        BossPhase {
            line: t!("\"Halt. Papers, please.\""),
            warning: t!(""),
            gait: Gait::Hover { height: 235.0, sway: vec2(30.0, 6.0) },
            pattern: Some(stencils::HALT),
            barrages: &[
                Barrage::new(GUN, aimed(3, 0.6, 170.0), 2, 1.2),
                Barrage::new(MORTAR, strike(Place::OnShip, 62.0), 1, 2.0),
                Barrage::new(HANGAR, Act::Summon(EnemyId::Wasp, 3), 1, 1.0),
            ],
        },
        BossPhase {
            line: t!("\"These have expired. Join the queue.\""),
            warning: t!("Three gates will fall. Weave from gap to gap."),
            gait: Gait::Hover { height: 245.0, sway: vec2(45.0, 12.0) },
            pattern: Some(stencils::TURNSTILES),
            barrages: &[
                Barrage::new(CORE, ring(14, 150.0, 0.22), 2, 0.9),
                Barrage::new(GUN, sweep(1, 0.0, 190.0, 0.14), 7, 0.3).at_once(),
                Barrage::new(MORTAR, strike(Place::OnShip, 62.0), 2, 1.4),
                Barrage::new(HANGAR, Act::Summon(EnemyId::Wasp, 4), 1, 1.0),
            ],
        },
        BossPhase {
            line: t!("\"Your appeal has been considered.\""),
            warning: t!("It will spell NO. Fly through the O."),
            gait: Gait::Hover { height: 270.0, sway: vec2(55.0, 20.0) },
            pattern: Some(stencils::NO),
            barrages: &[
                Barrage::new(CORE, ring(16, 165.0, 0.196), 4, 0.7),
                Barrage::new(GUN, aimed(5, 1.1, 190.0), 2, 1.2),
                Barrage::new(CORE, aimed(3, 0.5, 210.0), 3, 0.6),
                Barrage::new(MORTAR, strike(Place::OnShip, 62.0), 2, 1.1),
            ],
        },
    ],
};

pub const WARDEN: Enemy = Enemy {
    name: t!("Warden"),
    lesson: t!("Shoot its guns off, or dig to its white core."),
    counter: t!("Fire between its shields. Hit the 0 in a shield, and all of it falls."),
    role: Role::Boss(&BODY),
    sprite: Sprite::heavy(
        Tint::Red,
        19.0,
        "O@",
        &[
            &["__/^^^\\__", "<==[ O @ O ]==>", "\\\\_|#####|_//", "V \\___/ V", "v"],
            &["__/^^^\\__", "<--[ O @ O ]-->", "\\\\_|#=#=#|_//", "v \\___/ v", "V"],
        ],
    ),
    hull: 950.0,
    ..BOSS
};
