//! The Brood Mother: a sac in a cage of bone, behind limbs that regrow. The player must come close, and keep a way back
//! that is free of her poison.

use super::{BOSS, aimed, core, pool, ring, skin};
use crate::base::vec2;
use crate::content::{
    Act, Barrage, Body, BossPhase, CORE, Demise, Enemy, EnemyId, Entrance, Gait, Harm, Material, Mount, Part,
    Place, Role, Section, ShotShape, Sprite, Tint, stencils,
};

#[rustfmt::skip]
const SAC: &[&str] = &[
    r"    \        \   /        /    ",
    r"     \\  _.#########._  //     ",
    r"      \####%%%#0#%%%####/      ",
    r"    ,##(88)%%%%#%%%%(88)##,    ",
    r"  ,##%(8888)%%%#%%%(8888)%##,  ",
    r" ##%##%(88)%\~~#~~/%(88)%##%## ",
    r"#%%%%%###%%/XXXXXXX\%%###%%%%%#",
    r"#%(88)%%%#/XXXXXXXXX\#%%%(88)%#",
    r"#(8888)%%#XXXX@@@XXXX#%%(8888)#",
    r"#%(88)%%%#XXX@@@@@XXX#%%%(88)%#",
    r"#%%%%%%%%#XXXX@@@XXXX#%%%%%%%%#",
    r" ##%%%%%##\XXXXXXXXX/##%%%%%## ",
    r"  #%{S}#%%%\XXXXXXX/%%%#{S}%#  ",
    r"   #{S}%%%/%%%%%%%%%\%%%{S}#   ",
    r"    `%%%%/%%[WWWWW]%%\%%%%'    ",
    r"      `%/%\V/%\V/%\V/%\%'      ",
];

#[rustfmt::skip]
const LIMB: &[&str] = &[
    r" ooo ",
    r"<ooo>",
    r" ooo ",
    r" === ",
    r" ooo ",
    r"<ooo>",
    r" ooo ",
    r" === ",
    r" ooo ",
    r" ooo ",
    r"  =  ",
    r"  o  ",
    r"  o  ",
    r"  Y  ",
];

// These are indexes into `BODY.parts`.
const EGGS: u8 = 1;
const GLAND: u8 = 2;
const MAW: u8 = 3;

/// Makes a limb rooted `x` to the side of the core and `y` below it. `side` is -1 on the left and 1 on the right.
const fn limb(side: f32, x: f32, y: f32, angle: f32, curl: f32) -> Section {
    let root = vec2(side * x, y);
    let angle = -side * angle;
    let curl = side * curl;
    Section(LIMB, Mount::Limb { root, angle, curl, sway: side * 0.06 })
}

/// The `skin` and `parts` say what each character of the drawings is. A `Barrage` takes the part that attacks, its
/// act, how many times it acts, and the seconds between acts. The acts' helpers are in `mod.rs`.
const BODY: Body = Body {
    sections: &[
        Section(SAC, Mount::Trunk),
        limb(-1.0, 158.0, -30.0, 1.3, 0.15),
        limb(1.0, 158.0, -30.0, 1.3, 0.15),
        limb(-1.0, 150.0, 35.0, 0.9, 0.13),
        limb(1.0, 150.0, 35.0, 0.9, 0.13),
        limb(-1.0, 92.0, 80.0, 0.4, 0.11),
        limb(1.0, 92.0, 80.0, 0.4, 0.11),
    ],
    skin: &[
        skin("X", Material::ARMOUR, 0xe05060, 0x280408),
        skin("0", Material::VERTEBRA, 0xffb0c0, 0x481828),
        skin("#", Material::SPINE, 0xff98b0, 0x401424),
        skin("o=<>Y", Material::SINEW, 0xff80a0, 0x2c2010),
        skin("%", Material::FLESH, 0x30701c, 0x0c2808),
        skin("", Material::FLESH, 0xff90b8, 0x1c380c),
    ],
    parts: &[
        core(t!("Spits rings of acid, once she is hurt.")),
        Part { name: t!("Egg sac"), text: t!("Hatches mites."), glyphs: "(8)", hull: 0.035 },
        Part {
            name: t!(in "part of a boss", "Gland"),
            text: t!("Lays clouds of poison around you."),
            glyphs: "{S}",
            hull: 0.06,
        },
        Part { name: t!(in "part of a boss", "Maw"), text: t!("Spits at you."), glyphs: "[WV]", hull: 0.12 },
    ],
    plating: 1.0 / 220.0,
    body_share_factor: 1.0,
    jaws: None,
    weakness: None,
    entrance: Entrance::Grows,
    demise: Demise::Swells,
    look: ShotShape::Egg,
    last_line: t!("\"Who will... count them now?\""),
    parting_line: t!("\"Come, little ones. We are moving.\""),
    phases: [
        BossPhase {
            line: t!("\"You will wake the little ones.\""),
            warning: t!(""),
            gait: Gait::Hover { height: 255.0, sway: vec2(10.0, 12.0) },
            pattern: Some(stencils::CLUTCH),
            barrages: &[
                Barrage::new(EGGS, Act::Summon(EnemyId::Mite, 4), 1, 1.6),
                Barrage::new(MAW, aimed(3, 0.4, 185.0), 3, 0.7),
                Barrage::new(GLAND, pool(Harm::Poison, Place::NearShip(170.0), 62.0, 10.0), 2, 1.2),
            ],
        },
        BossPhase {
            line: t!("\"That one was called Tuesday.\""),
            warning: t!("Fly in at the gap, and rock from side to side."),
            gait: Gait::Hover { height: 270.0, sway: vec2(50.0, 20.0) },
            pattern: Some(stencils::CRADLE),
            barrages: &[
                Barrage::new(CORE, ring(16, 145.0, 0.2), 3, 0.9),
                Barrage::new(EGGS, Act::Summon(EnemyId::Mite, 4), 2, 1.3),
                Barrage::new(GLAND, pool(Harm::Poison, Place::OnShip, 62.0, 10.0), 2, 1.3),
                Barrage::new(MAW, aimed(2, 0.25, 200.0), 6, 0.4),
            ],
        },
        BossPhase {
            line: t!("\"Sleep. Everything sleeps.\""),
            warning: t!("She will spell HUSH. Fly through the U."),
            gait: Gait::Hover { height: 310.0, sway: vec2(70.0, 35.0) },
            pattern: Some(stencils::HUSH),
            barrages: &[
                Barrage::new(CORE, ring(18, 155.0, 0.175), 4, 0.75),
                Barrage::new(EGGS, Act::Summon(EnemyId::Mite, 6), 2, 1.2).then_rest(0.2),
                Barrage::new(MAW, aimed(5, 0.9, 200.0), 3, 0.7),
                Barrage::new(GLAND, pool(Harm::Poison, Place::NearShip(150.0), 62.0, 10.0), 3, 0.9),
            ],
        },
    ],
};

pub const BROOD_MOTHER: Enemy = Enemy {
    name: t!("Brood Mother"),
    lesson: t!("Her limbs grow back. She is weak to Fire."),
    counter: t!("Cut a limb off near her body, and dig before it regrows."),
    role: Role::Boss(&BODY),
    sprite: Sprite::heavy(
        Tint::Red,
        19.0,
        "8o",
        &[
            &["\\\\ .ooo. //", "\\\\(o8o8o8o)//", "==(%%%%%%%%%)==", "// (8 8) \\\\", "/   )w(   \\"],
            &["_\\ .ooo. /_", "_\\(8o8o8o8)/_", "--(%%%%%%%%%)--", "/| (8 8) |\\", "|   (W)   |"],
        ],
    ),
    hull: 720.0,
    ..BOSS
};
