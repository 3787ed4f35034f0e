//! The Storm Eye: an eye within turning rings. The player must circle with the gaps in them.

use std::f32::consts::TAU;

use super::{BOSS, aimed, core, ring, skin, strike};
use crate::base::vec2;
use crate::content::{
    Barrage, Body, BossPhase, CORE, Demise, Enemy, Entrance, Gait, Material, Mount, Part, Place, Role,
    Section, ShotShape, Sprite, Tags, Tint, stencils,
};

#[rustfmt::skip]
const EYE: &[&str] = &[
    r"     \   \   \ | /   /   /     ",
    r"      \ __/====0====\__ /      ",
    r"  \  _/=%%%%%%%%%%%%%%%=\_  /  ",
    r"   _/%%%%%%%%%%%%%%%%%%%%%\_   ",
    r"  /%%%%%%%/XXXXXXXXX\%%%%%%%\  ",
    r" /%%%%%%%/XXXX@@@XXXX\%%%%%%%\ ",
    r"/(S)%%%%|XXXX@@@@@XXXX|%%%%(S)\",
    r"<(S)%%%%|XXXX@@@@@XXXX|%%%%(S)>",
    r" \%%%%%%%\XXXX@@@XXXX/%%%%%%%/ ",
    r"  \%%%%%%%\XXXXXXXXX/%%%%%%%/  ",
    r"   \%%%%%%%%%%%%%%%%%%%%%%%/   ",
    r"    `\%%%%%%%%%%%%%%%%%%%/'    ",
    r"   /  `\%%%%%%%%%%%%%%%/'  \   ",
    r"      /   /  / | \  \   \      ",
];

#[rustfmt::skip]
const HALO: &[&str] = &[
    r" 88888888088888888 ",
    r"###################",
];

#[rustfmt::skip]
const THUNDERHEAD: &[&str] = &[
    r"   &&&&&&&&=&&&&&&&&   ",
    r"-~&&&&&&&&{Z}&&&&&&&&~-",
    r"  ~&&&&&&&{Z}&&&&&&&~  ",
];

// These are indexes into `BODY.parts`.
const COIL: u8 = 1;
const DUCT: u8 = 2;

/// Makes a piece of the inner ring, which starts this many thirds of a turn round the core.
const fn inner(third: f32) -> Section {
    Section(HALO, Mount::Orbit { radius: 172.0, angle: third * TAU / 3.0, turn: -0.42, swing: 0.0 })
}

/// Makes a piece of the outer ring, which starts this many quarters of a turn round the core.
const fn outer(quarter: f32) -> Section {
    Section(THUNDERHEAD, Mount::Orbit { radius: 206.0, angle: quarter * TAU / 4.0, turn: 0.26, swing: 0.0 })
}

/// The `skin` and `parts` say what each character of the drawings is. A `Barrage` takes the part that attacks, its
/// act, how many times it acts, and the seconds between acts. The acts' helpers are in `mod.rs`.
const BODY: Body = Body {
    sections: &[
        Section(EYE, Mount::Trunk),
        inner(0.0),
        inner(1.0),
        inner(2.0),
        outer(0.0),
        outer(1.0),
        outer(2.0),
        outer(3.0),
    ],
    skin: &[
        skin("X", Material::ARMOUR, 0xe048d0, 0x280830),
        skin("8#", Material::SHIELD, 0xffc850, 0x382004),
        skin("0", Material::HUB, 0xffffff, 0xb07018),
        skin("&-~", Material::SCALE, 0x5034a8, 0x180c48),
        skin("%", Material::FLESH, 0xffa4cc, 0x403c58),
        skin("", Material::GIRDER, 0xff90b0, 0x281440),
    ],
    parts: &[
        core(t!("Fires a beam at you, and later a spiral.")),
        Part {
            name: t!(in "part of a boss", "Coil"),
            text: t!("Shoots at you from the outer ring."),
            glyphs: "{Z}",
            hull: 0.07,
        },
        Part { name: t!("Tear duct"), text: t!("Marks blasts around you."), glyphs: "(S)", hull: 0.1 },
    ],
    plating: 1.0 / 100.0,
    body_share_factor: 1.0,
    jaws: None,
    // The weakness makes up for the rings, which keep the Nature weapons, Earth and Lightning, far from the core.
    weakness: Some((Tags::NATURE, 3.0)),
    entrance: Entrance::Gathers,
    demise: Demise::Implodes,
    look: ShotShape::Tear,
    last_line: t!("\"Oh. So that is the dark.\""),
    parting_line: t!("\"I have seen enough. For now.\""),
    phases: [
        BossPhase {
            line: t!("\"There you are.\""),
            warning: t!(""),
            gait: Gait::Hover { height: 300.0, sway: vec2(28.0, 12.0) },
            pattern: Some(stencils::IRIS),
            barrages: &[
                Barrage::new(COIL, aimed(1, 0.0, 175.0), 2, 1.3),
                Barrage::new(CORE, strike(Place::ThroughShip, 20.0), 2, 0.9),
                Barrage::new(DUCT, strike(Place::NearShip(170.0), 52.0), 3, 0.9),
            ],
        },
        BossPhase {
            line: t!("\"Look what you have made me do.\""),
            warning: t!("Tears will fall in rows. Sidestep between them."),
            gait: Gait::Hover { height: 305.0, sway: vec2(50.0, 20.0) },
            pattern: Some(stencils::TEARS),
            barrages: &[
                Barrage::new(CORE, ring(3, 160.0, 0.36), 12, 0.24),
                Barrage::new(DUCT, strike(Place::NearShip(170.0), 52.0), 4, 0.7),
                Barrage::new(COIL, aimed(2, 0.35, 180.0), 2, 1.3),
                Barrage::new(CORE, strike(Place::ThroughShip, 20.0), 3, 0.7),
            ],
        },
        BossPhase {
            line: t!("\"I will not blink. I will not.\""),
            warning: t!("Its gap will wheel from right to left. Follow it."),
            gait: Gait::Hover { height: 320.0, sway: vec2(70.0, 35.0) },
            pattern: Some(stencils::CYCLONE),
            barrages: &[
                Barrage::new(CORE, ring(4, 165.0, -0.33), 13, 0.23),
                Barrage::new(CORE, strike(Place::ThroughShip, 22.0), 4, 0.6),
                Barrage::new(COIL, ring(6, 150.0, 0.5), 1, 1.6),
                Barrage::new(DUCT, strike(Place::NearShip(150.0), 52.0), 5, 0.6),
            ],
        },
    ],
};

pub const STORM_EYE: Enemy = Enemy {
    name: t!("Storm Eye"),
    lesson: t!("Fire between its rings, at its white pupil."),
    counter: t!("Fire through the gaps. Shoot a coil, and its piece of the ring falls."),
    role: Role::Boss(&BODY),
    sprite: Sprite::heavy(
        Tint::Red,
        19.0,
        "@()",
        &[
            &[".-~~~~~-.", "~/  .---.  \\~", "<|  ((@@@))  |>", "~\\  '---'  /~", "'-~~~~~-'", "/  /  /"],
            &[".~-~-~-~.", "-/  .===.  \\-", "<|  ( @@@ )  |>", "-\\  '==='  /-", "'~-~-~-~'", "\\  \\  \\"],
        ],
    ),
    hull: 2700.0,
    damage: 10.0,
    ..BOSS
};
