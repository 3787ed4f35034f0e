//! Frail enemies of one glyph, which fly together. Each zone has two kinds.
//!
//! A glyph is turned so that its bottom points the way that it flies.

use super::{Enemy, PLAIN, Role};
use crate::content::{Course, Flocking, Flutter, Formation, Sprite, Tint, Trait};

/// The font sizes of a capital and of a small or thin letter, which make the two look about equally bold.
const CAPITAL_SIZE: f32 = 19.0;
const THIN_LETTER_SIZE: f32 = 21.0;

const FLOCK: Enemy =
    Enemy { hull: 5.5, radius: 6.0, damage: 5.0, xp: 0.075, traits: &[Trait::Loyal], ..PLAIN };

/// `hatch_odds` is the chance that the flock appears inside the arena, rather than flying in over an edge.
const fn flock(formation: Formation, course: Course, hatch_odds: f32) -> Role {
    Role::Flock(Flocking { formation, course, hatch_odds })
}

pub const MINNOW: Enemy = Enemy {
    name: t!(in "enemy", "Minnow"),
    role: flock(Formation::Ribbon, Course::Sweep, 0.45),
    lesson: t!("A ribbon that winds past, through where you were."),
    counter: t!("Let it pass, or shoot a gap and fly through."),
    sprite: Sprite::new(Tint::Red, THIN_LETTER_SIZE, "", &[&["v"]]),
    flutter: Flutter::Swims,
    speed: 125.0,
    ..FLOCK
};

pub const GNAT: Enemy = Enemy {
    name: t!(in "enemy", "Gnat"),
    role: flock(Formation::Cloud, Course::Hunt, 0.6),
    lesson: t!("A cloud that hunts you, and turns slowly."),
    counter: t!("Step aside late, and it overshoots."),
    sprite: Sprite::new(Tint::Rose, THIN_LETTER_SIZE, "", &[&["z"]]),
    flutter: Flutter::Shivers,
    speed: 108.0,
    ..FLOCK
};

pub const EDDY: Enemy = Enemy {
    name: t!(in "enemy", "Eddy"),
    role: flock(Formation::Ribbon, Course::Circle, 0.55),
    lesson: t!("A ribbon that circles you, ever closer."),
    counter: t!("Leave behind its tail before it tightens."),
    sprite: Sprite::new(Tint::Rose, CAPITAL_SIZE, "", &[&["C"]]),
    flutter: Flutter::Spins,
    speed: 135.0,
    ..FLOCK
};

pub const PETREL: Enemy = Enemy {
    name: t!(in "enemy", "Petrel"),
    role: flock(Formation::Wedge, Course::Sweep, 0.4),
    lesson: t!("A fast wedge that never turns."),
    counter: t!("Get past a wing tip, or shoot through its point."),
    sprite: Sprite::new(Tint::Red, CAPITAL_SIZE, "", &[&["V"]]),
    flutter: Flutter::Rigid,
    speed: 150.0,
    ..FLOCK
};

pub const LAMPREY: Enemy = Enemy {
    name: t!(in "enemy", "Lamprey"),
    role: flock(Formation::Ribbon, Course::Hunt, 0.5),
    lesson: t!("A ribbon that hunts you head first."),
    counter: t!("Turn inside it, and cut it as it passes."),
    sprite: Sprite::new(Tint::Red, THIN_LETTER_SIZE, "", &[&["Y"]]),
    flutter: Flutter::Swims,
    speed: 132.0,
    ..FLOCK
};

pub const RIVET: Enemy = Enemy {
    name: t!(in "enemy", "Rivet"),
    role: flock(Formation::Ring, Course::Close, 1.0),
    lesson: t!("A ring that hatches round you and closes."),
    counter: t!("It always has a gap. Find it while it glints."),
    sprite: Sprite::new(Tint::Rose, CAPITAL_SIZE, "", &[&["H"]]),
    flutter: Flutter::Rigid,
    speed: 62.0,
    ..FLOCK
};

pub const GRUB: Enemy = Enemy {
    name: t!(in "enemy", "Grub"),
    role: flock(Formation::Ribbon, Course::Circle, 0.55),
    lesson: t!("A slow ribbon that winds round and round you."),
    counter: t!("Cut through where it is thin."),
    sprite: Sprite::new(Tint::Rose, THIN_LETTER_SIZE, "", &[&["u"]]),
    flutter: Flutter::Throbs,
    speed: 128.0,
    ..FLOCK
};

pub const LOCUST: Enemy = Enemy {
    name: t!(in "enemy", "Locust"),
    role: flock(Formation::Cloud, Course::Sweep, 0.55),
    lesson: t!("A great cloud that rolls over where you were."),
    counter: t!("Move early: it is wider than it looks."),
    sprite: Sprite::new(Tint::Red, CAPITAL_SIZE, "", &[&["W"]]),
    flutter: Flutter::Shivers,
    speed: 128.0,
    ..FLOCK
};

pub const FLARE: Enemy = Enemy {
    name: t!(in "enemy", "Flare"),
    role: flock(Formation::Ribbon, Course::Sweep, 0.55),
    lesson: t!("A fast ribbon that lashes across the arena."),
    counter: t!("Cross behind it, never in front."),
    sprite: Sprite::new(Tint::Red, THIN_LETTER_SIZE, "", &[&["y"]]),
    flutter: Flutter::Throbs,
    speed: 150.0,
    ..FLOCK
};

pub const CINDER: Enemy = Enemy {
    name: t!(in "enemy", "Cinder"),
    role: flock(Formation::Pinwheel, Course::Hunt, 0.6),
    lesson: t!("A pinwheel that drifts after you."),
    counter: t!("Turn with it, between two arms."),
    sprite: Sprite::new(Tint::Rose, CAPITAL_SIZE, "", &[&["S"]]),
    flutter: Flutter::Spins,
    speed: 88.0,
    ..FLOCK
};
