//! Draws a level's Easter egg.

use std::f32::consts::TAU;

use super::{Colour, Frame, Ink, Moment, Pose};
use crate::base::Vec2;

const DOTS: u8 = 18;

/// A ring of dots fills as the player gets closer to finding the egg. Nothing else shows that progress.
pub fn draw_easter_egg(frame: &mut Frame, moment: Moment) {
    let Some(egg) = moment.world.mode().easter_egg() else { return };
    let pos = moment.between(egg.prev, egg.pos);
    let sprite = &egg.id.row().sprite;
    frame.shadow(pos, 44.0, Colour::GROUND.faded(0.75));
    frame.sprite(sprite, pos, Pose::of(sprite, moment.seconds() * 2.5));
    for dot in 0..(egg.progress * f32::from(DOTS)) as u8 {
        let way = Vec2::heading(f32::from(dot) / f32::from(DOTS) * TAU);
        frame.glyph(b'*', pos + way * 84.0, Ink::glowing(sprite.tint, 18.0));
    }
}
