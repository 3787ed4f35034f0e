//! The enemies that belong to one zone. Each zone but the first has one, which makes up its surges.
//!
//! An enemy starts in the first of its `phases`. Each phase lists its exits as pairs of a condition and the index
//! of the next phase. `after` takes seconds, and `Near` and `Far` take a distance from the ship.

use super::{Enemy, PLAIN, after};
use crate::content::When::{All, Blocked, ClearLine, Far, Near, Outside};
use crate::content::{Act, Phase, Sprite, Steer, Tint, Volley};

/// The defaults for this file's rows.
const NATIVE: Enemy = Enemy { hull: 20.0, radius: 17.0, damage: 14.0, xp: 1.8, cost: 2.0, ..PLAIN };

pub const KITE: Enemy = Enemy {
    name: t!(in "enemy", "Kite"),
    lesson: t!("Rides the current round you, and fires a fan."),
    counter: t!("The current bends its shots. Only in the eye do they fly straight."),
    collision_counter: Some(t!("It keeps its distance. You have no need to close in.")),
    sprite: Sprite::heavy(
        Tint::Rose,
        13.0,
        "o",
        &[&["A", r"/o\", r"\#/", "V", "  Y", "    ~"], &["A", r"/o\", r"\#/", "V", "Y  ", "~    "]],
    ),
    hull: 24.0,
    speed: 105.0,
    phases: &[
        Phase::new(Steer::Keep(260.0), &[(All(&[after(2.4), Near(360.0), Far(130.0)]), 1)]),
        Phase::warning(&[(after(0.6), 2)]),
        Phase::new(Steer::Keep(260.0), &[(after(0.4), 0)])
            .doing(Act::FireAtShip(Volley::fan(5, 1.0, 215.0, 18.0))),
    ],
    ..NATIVE
};

pub const GUNBOAT: Enemy = Enemy {
    name: t!(in "enemy", "Gunboat"),
    lesson: t!("Takes up a post, and fires bursts whenever it can see you."),
    counter: t!("Put a hulk between you, and it can't fire."),
    collision_counter: Some(t!("It keeps to its line. Stay below it.")),
    sprite: Sprite::heavy(
        Tint::Red,
        13.0,
        "o",
        &[&["  _H_  ", "<##o##>", "H     H", "V     V"], &["  _H_  ", "<##o##>", "H     H", "!     !"]],
    ),
    hull: 17.0,
    speed: 85.0,
    cost: 3.0,
    post: (200.0, 470.0),
    phases: &[
        Phase::new(Steer::Patrol, &[(All(&[after(2.4), ClearLine, Far(130.0)]), 1)]),
        Phase::warning(&[(after(0.6), 2)]),
        Phase::new(Steer::Hold, &[(after(0.55), 0)])
            .doing(Act::FireAtShip(Volley::single(220.0, 14.0)))
            .every(0.2),
    ],
    ..NATIVE
};

pub const HORNET: Enemy = Enemy {
    name: t!(in "enemy", "Hornet"),
    lesson: t!("Hatches from the comb, and stings along a line."),
    counter: t!("Leave the line. Burn the comb, and fewer will come."),
    sprite: Sprite::heavy(
        Tint::Rose,
        12.0,
        "o",
        &[&["db   db", "YP\\o/YP", "8", "8", "V"], &["Yb   dP", "db\\o/db", "8", "8", "V"]],
    ),
    speed: 140.0,
    damage: 18.0,
    radius: 14.0,
    xp: 0.6,
    phases: &[
        Phase::new(Steer::Chase, &[(All(&[after(0.9), Near(290.0)]), 1)]),
        Phase::warning(&[(after(0.6), 2)]).doing(Act::Sight(420.0)),
        Phase::new(Steer::Dash, &[(after(0.55), 0), (Blocked, 0), (Outside, 0)]).paced(5.0),
    ],
    ..NATIVE
};

pub const SALAMANDER: Enemy = Enemy {
    name: t!(in "enemy", "Salamander"),
    lesson: t!("Winds toward you, and spits a wide fan of embers."),
    counter: t!("Slip between the embers, or keep a rock in their way."),
    collision_counter: Some(t!("It zigzags straight at you. Leave it room.")),
    sprite: Sprite::heavy(
        Tint::Red,
        12.0,
        "o",
        &[&["   Y", r"\ 8/", "8  ", r"/8 \", "o#o"], &["Y   ", r"\8 /", "  8", r"/ 8\", "o#o"]],
    ),
    speed: 80.0,
    cost: 3.0,
    phases: &[
        Phase::new(Steer::Zigzag, &[(All(&[after(2.6), Near(380.0), Far(130.0)]), 1)]),
        Phase::warning(&[(after(0.6), 2)]),
        Phase::new(Steer::Zigzag, &[(after(0.6), 0)])
            .doing(Act::FireAtShip(Volley::fan(5, 1.3, 190.0, 20.0))),
    ],
    ..NATIVE
};
