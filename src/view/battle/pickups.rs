//! Draws what can be collected. A shard is a cross, a credit is a dollar, and any other pickup lies between two
//! arrowheads.

use super::{Colour, Frame, Ink, Moment, Pose, pulse};
use crate::base::Vec2;
use crate::content::PickupId;

/// A shard that is worth at least this much is larger, and has a halo.
const LARGE_SHARD_VALUE: f32 = 12.0;

pub fn draw_pickups(frame: &mut Frame, moment: Moment) {
    let seconds = moment.seconds();
    for pickup in moment.world.field().pickups().rows() {
        let sprite = &pickup.kind.sprite;
        let pos = moment.between(pickup.prev, pickup.pos);
        let pose = Pose::of(sprite, seconds * 3.0).rimmed();
        match pickup.kind {
            PickupId::Shard if pickup.value >= LARGE_SHARD_VALUE => {
                frame.halo(pos, 26.0, Colour::XP.faded(0.3));
                frame.sprite(sprite, pos, pose.sized(34.0));
            }
            PickupId::Shard | PickupId::Credits => {
                let fading = pickup.ticks_left.map_or(1.0, |ticks| (0.2 + f32::from(ticks) / 120.0).min(1.0));
                let twinkle = fading * (0.85 + 0.15 * pulse(seconds + pickup.rest.x, 1.1));
                let size = sprite.size + pickup.value.min(5.0);
                frame.sprite(sprite, pos, pose.sized(size).faded(twinkle));
            }
            _ => draw_supply(frame, pos, pickup.kind, seconds),
        }
    }
}

fn draw_supply(frame: &mut Frame, pos: Vec2, kind: PickupId, seconds: f32) {
    let pose = Pose::of(&kind.sprite, seconds * 3.0);
    let swell = pulse(seconds, 1.2);
    frame.halo(pos, 48.0, pose.ink.colour.faded(0.16 + 0.12 * swell));
    frame.sprite(&kind.sprite, pos, pose.rimmed());
    let reach = 1.0 + 9.0 * kind.sprite.frames[0].len() as f32;
    for outward in [Vec2::UP, Vec2::DOWN] {
        frame.turned_glyph(
            b'^',
            pos + outward * (reach + 2.0 * swell),
            outward,
            Ink { size: 21.0, ..pose.ink },
        );
    }
}
