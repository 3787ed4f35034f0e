//! The bosses, and the attacks that they share. Each has a file, with its drawings and its row.

mod brood_mother;
mod dealer;
mod dreadnought;
mod storm_eye;
mod sun_eater;
mod warden;

use std::f32::consts::TAU;

pub use brood_mother::BROOD_MOTHER;
pub use dealer::DEALER;
pub use dreadnought::DREADNOUGHT;
pub use storm_eye::STORM_EYE;
pub use sun_eater::SUN_EATER;
pub use warden::WARDEN;

use super::{Enemy, PLAIN};
use crate::base::Text;
use crate::content::{Act, Harm, Marking, Material, Part, Phase, Place, Skin, Steer, Trait, Volley};

/// A boss's `sprite` is only a small picture that stands for it, and its `radius` is that of its core.
const BOSS: Enemy = Enemy {
    speed: 55.0,
    radius: 40.0,
    damage: 15.0,
    xp: 30.0,
    phases: &[Phase::new(Steer::Hold, &[])],
    traits: &[Trait::Loyal],
    ..PLAIN
};

const SHOT_DAMAGE: f32 = 12.0;

const fn core(text: Text) -> Part {
    Part { name: t!(in "part of a boss", "Core"), text, glyphs: "@", hull: 1.0 }
}

const fn skin(glyphs: &'static str, material: Material, colour: u32, fill: u32) -> Skin {
    Skin { glyphs, material, colour, fill }
}

/// Makes a fan of shots, `arc` radians wide, that is aimed at the ship.
const fn aimed(count: u8, arc: f32, speed: f32) -> Act {
    Act::FireAtShip(Volley::fan(count, arc, speed, SHOT_DAMAGE))
}

/// Makes a fan of shots that goes straight down at first, and turns `turn` radians toward the boss's middle each time.
const fn sweep(count: u8, arc: f32, speed: f32, turn: f32) -> Act {
    Act::Fire(Volley { turn, ..Volley::fan(count, arc, speed, SHOT_DAMAGE) })
}

/// Makes a `sweep` whose shots go evenly all round.
const fn ring(count: u8, speed: f32, turn: f32) -> Act {
    sweep(count, TAU * (count - 1) as f32 / count as f32, speed, turn)
}

const fn strike(place: Place, radius: f32) -> Act {
    Act::Mark(Marking::once(Harm::Strike, place, radius, 18.0))
}

/// Makes a mark that lingers, such as a pool of lava. `damage` is dealt each second.
const fn pool(harm: Harm, place: Place, radius: f32, damage: f32) -> Act {
    Act::Mark(Marking::once(harm, place, radius, damage).lasting(5.0))
}
