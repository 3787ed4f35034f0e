//! The bosses as rules 2 had them: sprites with a health bar. Each rests between patterns, and grows fiercer as it
//! loses hull.

use std::f32::consts::TAU;

use super::Tables;
use crate::content::When::Outside;
use crate::content::enemies::{Enemy, EnemyId, PLAIN, Role, after};
use crate::content::{Act, Harm, Marking, Phase, Place, Sprite, Steer, Tint, Trait, Volley, When};

#[derive(Debug, PartialEq)]
pub struct BossPattern {
    /// No screen shows it, so it is not translated.
    pub name: &'static str,
    pub phases: &'static [Phase],
}

pub fn restore(rows: &mut Tables) {
    rows[EnemyId::Warden] = WARDEN;
    rows[EnemyId::StormEye] = STORM_EYE;
    rows[EnemyId::Dreadnought] = DREADNOUGHT;
    rows[EnemyId::BroodMother] = BROOD_MOTHER;
    rows[EnemyId::SunEater] = SUN_EATER;
}

/// Below this height, a boss is clear of the clock and of its own health bar.
const IN_FULL_VIEW: f32 = 190.0;

const BOSS: Enemy = Enemy {
    hull: 2300.0,
    speed: 70.0,
    radius: 62.0,
    damage: 30.0,
    xp: 30.0,
    post: (215.0, 225.0),
    phases: &[Phase::new(
        Steer::Patrol,
        &[(When::All(&[after(2.6), When::Below(IN_FULL_VIEW)]), Phase::PATTERN)],
    )],
    traits: &[Trait::Loyal, Trait::BreaksRock],
    ..PLAIN
};

/// Makes a pattern that shows a warning, and then does `$act` every `$every` seconds for `$time` seconds.
macro_rules! pattern {
    ($name:expr, $act:expr, every $every:literal for $time:literal) => {
        BossPattern {
            name: $name,
            phases: &[
                Phase::warning(&[(after(0.8), 1)]).doing(Act::Face),
                Phase::new(Steer::Hold, &[(after($time), Phase::PATTERN)]).doing($act).every($every),
            ],
        }
    };
}

const fn ring(count: u8, speed: f32, turn: f32) -> Act {
    let arc = TAU * (count - 1) as f32 / count as f32;
    Act::Fire(Volley { turn, ..Volley::fan(count, arc, speed, 9.0) })
}

const fn strike(place: Place, radius: f32) -> Act {
    Act::Mark(Marking::once(Harm::Strike, place, radius, 16.0))
}

const fn pool(harm: Harm, radius: f32, damage: f32) -> Act {
    Act::Mark(Marking::once(harm, Place::NearShip(170.0), radius, damage).lasting(5.0))
}

const WARDEN: Enemy = Enemy {
    name: t!("Warden"),
    lesson: t!("Keeps the border with fans of fire, escorts and marked shells."),
    counter: t!("Stay under it, and slip between the shots of each fan."),
    role: Role::SpriteBoss(
        1,
        &[
            pattern!("Fan fire", Act::FireAtShip(Volley::fan(5, 1.2, 190.0, 9.0)), every 0.9 for 2.6),
            pattern!("Escort", Act::Summon(EnemyId::Wasp, 4), every 0.8 for 2.2),
            pattern!("Shelling", strike(Place::OnShip, 70.0), every 0.75 for 2.8),
        ],
    ),
    sprite: Sprite::heavy(
        Tint::Red,
        19.0,
        "O@",
        &[
            &["__/^^^\\__", "<==[ O @ O ]==>", "\\\\_|#####|_//", "V \\___/ V", "v"],
            &["__/^^^\\__", "<--[ O @ O ]-->", "\\\\_|#=#=#|_//", "v \\___/ v", "V"],
        ],
    ),
    hull: 1700.0,
    ..BOSS
};

const STORM_EYE: Enemy = Enemy {
    name: t!("Storm Eye"),
    lesson: t!("Spins out spirals, calls ion strikes, and stares along lines."),
    counter: t!("Circle with the spiral, and never stop inside a mark."),
    role: Role::SpriteBoss(
        2,
        &[
            pattern!("Spiral", ring(4, 165.0, 0.33), every 0.24 for 3.4),
            pattern!("Ion rain", strike(Place::NearShip(170.0), 52.0), every 0.3 for 3.0),
            pattern!("Stare", strike(Place::ThroughShip, 20.0), every 0.6 for 2.8),
        ],
    ),
    sprite: Sprite::heavy(
        Tint::Rose,
        19.0,
        "@()",
        &[
            &[".-~~~~~-.", "~/  .---.  \\~", "<|  ((@@@))  |>", "~\\  '---'  /~", "'-~~~~~-'", "/  /  /"],
            &[".~-~-~-~.", "-/  .===.  \\-", "<|  ( @@@ )  |>", "-\\  '==='  /-", "'~-~-~-~'", "\\  \\  \\"],
        ],
    ),
    ..BOSS
};

const RAM: BossPattern = BossPattern {
    name: "Ram",
    phases: &[
        Phase::warning(&[(after(1.2), 1)]).doing(Act::Sight(560.0)),
        Phase::new(Steer::Dash, &[(after(0.9), 2), (Outside, 2)]).paced(7.5),
        Phase::new(Steer::Post, &[(after(2.6), Phase::PATTERN)]).paced(2.6),
    ],
};

const DREADNOUGHT: Enemy = Enemy {
    name: t!("Dreadnought"),
    lesson: t!("Fires broadsides, rakes whole rows, and rams."),
    counter: t!("Keep your distance, where its broadsides spread, and step off the ramming line."),
    role: Role::SpriteBoss(
        2,
        &[
            pattern!("Broadside", Act::FireAtShip(Volley::fan(9, 1.9, 200.0, 9.0)), every 0.85 for 2.8),
            pattern!("Raking fire", strike(Place::Row, 30.0), every 0.8 for 3.0),
            RAM,
        ],
    ),
    sprite: Sprite::heavy(
        Tint::Red,
        19.0,
        "0X",
        &[
            &[
                "|_|  _A_  |_|",
                "[####|===|####]",
                "[=0=0| X |0=0=]",
                "\\###|===|###/",
                "!! \\###/ !!",
                "\\V/",
            ],
            &[
                "|_|  _A_  |_|",
                "[####|-=-|####]",
                "[0=0=| X |=0=0]",
                "\\###|-=-|###/",
                "|| \\###/ ||",
                "\\V/",
            ],
        ],
    ),
    ..BOSS
};

const BROOD_MOTHER: Enemy = Enemy {
    name: t!("Brood Mother"),
    lesson: t!("Hatches mites, sows spores, and spits rings of acid."),
    counter: t!("Bring something that clears crowds, and keep clean ground behind you."),
    role: Role::SpriteBoss(
        2,
        &[
            pattern!("Hatching", Act::Summon(EnemyId::Mite, 9), every 0.6 for 2.6),
            pattern!("Sowing", pool(Harm::Poison, 62.0, 10.0), every 0.5 for 2.4),
            pattern!("Acid rings", ring(16, 150.0, 0.2), every 0.9 for 3.0),
        ],
    ),
    sprite: Sprite::heavy(
        Tint::Rose,
        19.0,
        "8o",
        &[
            &["\\\\ .ooo. //", "\\\\(o8o8o8o)//", "==(%%%%%%%%%)==", "// (8 8) \\\\", "/   )w(   \\"],
            &["_\\ .ooo. /_", "_\\(8o8o8o8)/_", "--(%%%%%%%%%)--", "/| (8 8) |\\", "|   (W)   |"],
        ],
    ),
    ..BOSS
};

const SUN_EATER: Enemy = Enemy {
    name: t!("Sun Eater"),
    lesson: t!("Burns whole lanes, spills lava, and goes nova."),
    counter: t!("Move sideways early, and find the gaps of each ring from far off."),
    role: Role::SpriteBoss(
        2,
        &[
            pattern!("Flare lanes", strike(Place::Lane, 42.0), every 0.55 for 3.0),
            pattern!("Spill", pool(Harm::Lava, 58.0, 14.0), every 0.5 for 2.4),
            pattern!("Nova", ring(11, 200.0, 0.29), every 0.5 for 3.0),
        ],
    ),
    sprite: Sprite::heavy(
        Tint::Red,
        19.0,
        "@W",
        &[
            &[
                "\\  \\ | /  /",
                "-.#######.-",
                "--##@@###@@##--",
                "-###########-",
                "/ \\WWWWWWW/ \\",
                "/  | |  \\",
            ],
            &[
                "'  \\ ! /  '",
                "=.#######.=",
                "==##@@###@@##==",
                "=###########=",
                ", \\MWMWMWM/ ,",
                ",  ! !  ,",
            ],
        ],
    ),
    ..BOSS
};
