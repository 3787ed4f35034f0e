//! Small enemies, which come in numbers.
//!
//! An enemy starts in the first of its `phases`. Each phase lists its exits as pairs of a condition and the index
//! of the next phase. `after` takes seconds, and `Near` and `Far` take a distance from the ship.

use super::{Enemy, EnemyId, PLAIN, Role, after};
use crate::content::When::{Alerted, All, Blocked, ClearLine, Far, Near, Outside};
use crate::content::{Act, Phase, Sprite, Steer, Tint, Trait, Volley, seconds};

pub const DRONE: Enemy = Enemy {
    name: t!(in "enemy", "Drone"),
    lesson: t!("Drifts at you, and fires a slow shot when in range."),
    counter: t!("It stops and flashes before it fires. Step aside."),
    collision_counter: Some(t!("It drifts straight at you. Keep moving, and leave it room.")),
    sprite: Sprite::heavy(Tint::Red, 22.0, "oO", &[&["<o>"], &["<O>"]]),
    speed: 78.0,
    phases: &[
        Phase::new(Steer::Chase, &[(All(&[after(4.0), Near(380.0), Far(170.0)]), 1)]),
        Phase::warning(&[(after(0.6), 2)]),
        Phase::new(Steer::Chase, &[(after(4.0), 0)]).doing(Act::FireAtShip(Volley::single(160.0, 10.0))),
    ],
    ..PLAIN
};

pub const WASP: Enemy = Enemy {
    name: t!(in "enemy", "Wasp"),
    lesson: t!("Fast and frail. It zigzags."),
    counter: t!("Wide shots catch it. Back away and let it cross your fire."),
    sprite: Sprite::heavy(Tint::Rose, 16.0, "", &[&[r"\\ //", "V"], &[r"\| |/", "V"]]),
    hull: 4.5,
    speed: 135.0,
    radius: 12.0,
    damage: 10.0,
    phases: &[Phase::new(Steer::Zigzag, &[])],
    ..PLAIN
};

pub const PICKET: Enemy = Enemy {
    name: t!(in "enemy", "Picket"),
    lesson: t!("Patrols a line, and lunges when you come close."),
    counter: t!("Shoot it from afar, or bait the lunge and leave the line."),
    sprite: Sprite::heavy(Tint::Rose, 14.0, "T", &[&["<=HTH=>", "V"], &["<H=T=H>", "V"]]),
    hull: 22.0,
    speed: 110.0,
    radius: 18.0,
    damage: 16.0,
    xp: 2.0,
    cost: 2.5,
    post: (220.0, 560.0),
    gap_ticks: seconds(2.0),
    phases: &[
        Phase::new(Steer::Patrol, &[(All(&[after(1.5), Near(210.0)]), 1)]),
        Phase::warning(&[(after(0.7), 2)]).doing(Act::Sight(280.0)),
        Phase::new(Steer::Dash, &[(after(0.45), 0), (Blocked, 0), (Outside, 0)]).paced(5.0),
    ],
    ..PLAIN
};

pub const MITE: Enemy = Enemy {
    name: t!(in "enemy", "Mite"),
    lesson: t!("Wanders in clouds. When one spots you, all surround you. Bites corrode."),
    counter: t!("Blast the cloud before it sees you, or break out of the ring early."),
    sprite: Sprite::new(Tint::Rose, 21.0, "", &[&["w"], &["n"]]),
    hull: 3.0,
    speed: 72.0,
    radius: 8.0,
    damage: 6.0,
    xp: 0.4,
    cost: 0.35,
    phases: &[
        Phase::new(Steer::Wander, &[(Alerted, 2), (Near(270.0), 1)]),
        Phase::new(Steer::Hold, &[(Alerted, 2)]).doing(Act::Alert),
        Phase::new(Steer::Surround, &[]).paced(1.6),
    ],
    traits: &[Trait::Corrosive],
    ..PLAIN
};

pub const SPLITTER: Enemy = Enemy {
    name: t!(in "enemy", "Splitter"),
    lesson: t!("Breaks apart. Pieces left alone rejoin."),
    counter: t!("Finish the pieces before they meet again."),
    sprite: Sprite::heavy(Tint::Rose, 15.0, "8", &[&["(8)", "(8)-(8)"], &["(8)", "(8)=(8)"]]),
    hull: 28.0,
    speed: 62.0,
    radius: 19.0,
    xp: 1.5,
    cost: 4.0,
    gap_ticks: seconds(2.0),
    traits: &[Trait::OnDeath(Act::Split(EnemyId::SplitterPiece, 3))],
    ..PLAIN
};

pub const SPLITTER_PIECE: Enemy = Enemy {
    role: Role::PieceOf(EnemyId::Splitter),
    sprite: Sprite::heavy(Tint::Rose, 16.0, "8", &[&["(8)"], &["{8}"]]),
    hull: 9.0,
    radius: 11.0,
    damage: 8.0,
    xp: 0.5,
    phases: &[
        Phase::new(Steer::Dash, &[(after(0.6), 1), (Outside, 1)]).paced(2.4),
        Phase::new(Steer::Hold, &[(after(2.0), 2)]),
        Phase::new(Steer::Post, &[(after(2.2), 3)]),
        Phase::new(Steer::Chase, &[]).paced(1.5).doing(Act::Rejoin(EnemyId::Splitter)),
    ],
    traits: &[],
    ..SPLITTER
};

pub const HUNTER: Enemy = Enemy {
    name: t!(in "enemy", "Hunter"),
    lesson: t!("Lines up, flashes, and charges very fast."),
    counter: t!("Leave the line when it shows. It is frail while it lines up."),
    sprite: Sprite::heavy(
        Tint::Red,
        13.0,
        "Y",
        &[&["A   A", r"\#Y#/", r"\#/", "V"], &["^   ^", r"\#Y#/", r"\#/", "V"]],
    ),
    hull: 12.0,
    speed: 150.0,
    radius: 15.0,
    damage: 20.0,
    xp: 2.0,
    cost: 3.0,
    gap_ticks: seconds(1.2),
    phases: &[
        Phase::new(Steer::LineUp, &[(after(1.8), 1)]),
        Phase::warning(&[(after(0.8), 2)]).doing(Act::Sight(1100.0)),
        Phase::new(Steer::Dash, &[(Blocked, 0)]).paced(5.5),
    ],
    ..PLAIN
};

pub const SNIPER: Enemy = Enemy {
    name: t!(in "enemy", "Sniper"),
    lesson: t!("Keeps its distance, draws a line and fires. Blinks away when you close in."),
    counter: t!("Leave the line, or keep a rock between you. It stands still to aim."),
    collision_counter: Some(t!("It keeps its distance. You have no need to close in.")),
    sprite: Sprite::heavy(Tint::Rose, 14.0, "+x", &[&["[=+=]", "H", "|", "|"], &["[=x=]", "H", "|", "!"]]),
    hull: 20.0,
    speed: 95.0,
    radius: 17.0,
    xp: 3.0,
    cost: 5.0,
    gap_ticks: seconds(5.0),
    phases: &[
        Phase::new(
            Steer::Keep(430.0),
            &[(All(&[after(0.8), Near(150.0)]), 3), (All(&[after(2.2), ClearLine]), 1)],
        ),
        Phase::warning(&[(after(0.95), 2)]).doing(Act::Sight(1100.0)),
        Phase::new(Steer::Hold, &[(after(0.6), 0)]).doing(Act::Fire(Volley::single(900.0, 18.0))),
        Phase::new(Steer::Hold, &[(after(0.4), 0)]).doing(Act::Blink),
    ],
    ..PLAIN
};

pub const GHOST: Enemy = Enemy {
    name: t!(in "enemy", "Ghost"),
    lesson: t!("Fast and frail. It passes through terrain when near you."),
    counter: t!("Rocks won't save you. Kill the Necromancer that raises it."),
    sprite: Sprite::heavy(Tint::Rose, 12.0, r#"""#, &[&["d8b", r#"8"8"#, "VVV"], &["d8b", r#"8"8"#, "YVY"]]),
    hull: 5.0,
    speed: 150.0,
    radius: 12.0,
    damage: 9.0,
    xp: 0.5,
    traits: &[Trait::Phasing(260.0)],
    ..PLAIN
};

/// A harmless filler, with which the benchmark crowds the arena.
pub const MOTE: Enemy = Enemy {
    name: t!(in "enemy", "Mote"),
    role: Role::Prop,
    sprite: Sprite::new(Tint::Rose, 14.0, "", &[&["w"]]),
    hull: 3.0,
    speed: 60.0,
    radius: 6.0,
    traits: &[Trait::Harmless, Trait::Weightless],
    ..PLAIN
};
