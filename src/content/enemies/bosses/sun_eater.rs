//! The Sun Eater: a serpent that crosses the whole arena. The player must chase its head and keep off its
//! path.

use super::{BOSS, aimed, core, pool, ring, skin, strike};
use crate::content::{
    Barrage, Body, BossPhase, CORE, Demise, Enemy, Entrance, Gait, Harm, Material, Mount, Part, Place, Role,
    Section, ShotShape, Sprite, Tint, stencils,
};

#[rustfmt::skip]
const SKULL: &[&str] = &[
    r"       A     A       ",
    r"      /W>   <W\      ",
    r"      |W     W|      ",
    r"      |W>   <W|      ",
    r"     /WW\vvv/WW\     ",
    r"     |#o#####o#|     ",
    r"    /###########\    ",
    r"   /Q\#########/Q\   ",
    r"  /QQQ\#XXXXX#/QQQ\  ",
    r"  |QQQQ\XXXXX/QQQQ|  ",
    r"  |WWWXXX@@@XXXWWW|  ",
    r" /WW#XXX@@@@@XXX#WW\ ",
    r"/WW/#XXXX@@@XXXX#\WW\",
    r"|W/ \#XXXXXXXXX#/ \W|",
    r"|/   \##XXXXX##/   \|",
    r"v     \###0###/     v",
];

#[rustfmt::skip]
const COILS: &[&str] = &[
    r"<<M%%IHI%%M>>",
    r" <M%%IHI%%M> ",
    r" (===IHI===) ",
    r"  M%%IHI%%M  ",
    r" [V]%IHI%%M  ",
    r" [V]%IHI%%M  ",
    r" (===IHI===) ",
    r"  M%%IHI%%M  ",
    r"<<M%%IHI%%M>>",
    r" <M%%IHI%%M> ",
    r" (===IHI===) ",
    r"  M%%IHI%%M  ",
    r"  M%%IHI%{O} ",
    r"  M%%IHI%{O} ",
    r" (===IHI===) ",
    r"  M%%IHI%%M  ",
    r"<<M%%IHI%%M>>",
    r" <M%%IHI%%M> ",
    r" (===IHI===) ",
    r"  M%%IHI%%M  ",
    r" [V]%IHI%%M  ",
    r" [V]%IHI%%M  ",
    r" (===IHI===) ",
    r"  M%%IHI%%M  ",
    r"<<M%%IHI%%M>>",
    r" <M%%IHI%%M> ",
    r" (===IHI===) ",
    r"  M%%IHI%%M  ",
    r"  M%%IHI%{O} ",
    r"  M%%IHI%{O} ",
    r" (===IHI===) ",
    r"  M%%IHI%%M  ",
    r" <<M%IHI%M>> ",
    r"  <M%IHI%M>  ",
    r"  (==IHI==)  ",
    r"   M%IHI%M   ",
    r"   <M%H%M>   ",
    r"    (=H=)    ",
    r"    M%H%M    ",
    r"    <MHM>    ",
    r"   <<MHM>>   ",
    r"     <H>     ",
    r"      v      ",
];

// These are indexes into `BODY.parts`.
const QUILL: u8 = 1;
const VENT: u8 = 2;

/// The `skin` and `parts` say what each character of the drawings is. A `Barrage` takes the part that attacks, its
/// act, how many times it acts, and the seconds between acts. The acts' helpers are in `mod.rs`.
const BODY: Body = Body {
    sections: &[Section(SKULL, Mount::Trunk), Section(COILS, Mount::Tail(75.0))],
    skin: &[
        skin("X", Material { toughness: 0.9, glow: 0.3, ..Material::ARMOUR }, 0x283c90, 0x040818),
        skin("Q", Material::SPINE, 0x103000, 0xd8ff30),
        skin(r"AWIH=()/|\", Material::SPINE, 0xff98a8, 0x40142c),
        skin("0", Material::VERTEBRA, 0xffb0c0, 0x502048),
        skin("%M", Material::HIDE, 0x203c98, 0x0c1448),
        skin("#", Material { toughness: 1.1, ..Material::HIDE }, 0x2848a8, 0x101c58),
        skin("", Material { glow: 0.4, ..Material::SCALE }, 0xff80b8, 0x181850),
    ],
    parts: &[
        core(t!("Breathes fire, burns lines, and later fires rings.")),
        Part {
            name: t!(in "part of a boss", "Quill"),
            text: t!("Shoots at you as it passes."),
            glyphs: "[V]",
            hull: 0.04,
        },
        Part {
            name: t!(in "part of a boss", "Vent"),
            text: t!("Leaves pools of lava."),
            glyphs: "{O}",
            hull: 0.04,
        },
    ],
    plating: 1.0 / 260.0,
    body_share_factor: 0.5,
    jaws: Some(105.0),
    weakness: None,
    entrance: Entrance::Swims,
    demise: Demise::Burns,
    look: ShotShape::Fang,
    last_line: t!("\"I was... nearly... full.\""),
    parting_line: t!("\"I shall be back for seconds.\""),
    phases: [
        BossPhase {
            line: t!("\"A crumb, between me and supper.\""),
            warning: t!(""),
            gait: Gait::Prowl { pace: 1.0, lowest: 630.0 },
            pattern: Some(stencils::FANGS),
            barrages: &[
                Barrage::new(QUILL, aimed(2, 0.3, 180.0), 2, 1.3),
                Barrage::new(CORE, aimed(5, 1.0, 190.0), 2, 0.8),
                Barrage::new(VENT, pool(Harm::Lava, Place::OnSelf, 58.0, 14.0), 1, 1.6),
            ],
        },
        BossPhase {
            line: t!("\"Eleven suns, and still I am cold.\""),
            warning: t!("It will roar MORE. Go down its open O."),
            gait: Gait::Prowl { pace: 1.15, lowest: 670.0 },
            pattern: Some(stencils::MORE),
            barrages: &[
                Barrage::new(CORE, strike(Place::Lane, 42.0), 3, 0.8),
                Barrage::new(QUILL, aimed(3, 0.6, 185.0), 2, 1.3),
                Barrage::new(VENT, pool(Harm::Lava, Place::OnSelf, 58.0, 14.0), 2, 1.4),
                Barrage::new(CORE, aimed(5, 1.0, 200.0), 3, 0.7),
            ],
        },
        BossPhase {
            line: t!("\"Then nobody shall have this one.\""),
            warning: t!("Rings will burst from its head. Stand well back."),
            gait: Gait::Prowl { pace: 1.3, lowest: 710.0 },
            pattern: Some(stencils::NOVA),
            barrages: &[
                Barrage::new(CORE, ring(11, 190.0, 0.29), 5, 0.55),
                Barrage::new(VENT, pool(Harm::Lava, Place::OnSelf, 58.0, 14.0), 2, 1.2),
                Barrage::new(CORE, strike(Place::Lane, 42.0), 4, 0.65),
                Barrage::new(QUILL, ring(6, 160.0, 0.5), 1, 1.5),
            ],
        },
    ],
};

pub const SUN_EATER: Enemy = Enemy {
    name: t!("Sun Eater"),
    lesson: t!("Keep off its marked path. Dig into its head."),
    counter: t!("Its bones are very hard, and it eats its own escort."),
    role: Role::Boss(&BODY),
    sprite: Sprite::heavy(
        Tint::Red,
        19.0,
        "@",
        &[
            &["  /^^^\\   _.=.", " <#@@@#>=#/  \\", "  \\VvV/      #", "    .=##=. _#/", "<==#'    '='  "],
            &["  /^^^\\   _.-.", " <#@@@#>#=/  \\", "  \\vVv/      #", "    .#==#. _#/", "<-=#'    '-'  "],
        ],
    ),
    hull: 1200.0,
    speed: 85.0,
    ..BOSS
};
