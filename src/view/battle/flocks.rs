//! Draws flocks. A member is one light glyph, and each kind has its own glyph and its own way of moving.

use super::enemies::{PALE, flash_strength};
use super::{Colour, Frame, Ink, Moment, Pose, sway};
use crate::base::Vec2;
use crate::content::{ARENA, Flutter};

/// A member is pale for this many ticks after it hatches.
const NEW_TICKS: f32 = 14.0;

/// Returns which way is up for a member's glyph, and its scale. `beat` is in turns, and `up` is behind the member.
#[inline]
fn fluttered(flutter: Flutter, up: Vec2, beat: f32) -> (Vec2, f32) {
    let leaning = |lean: f32| up * (1.0 - 0.5 * lean * lean) + up.across() * lean;
    match flutter {
        Flutter::Rigid => (up, 1.0),
        Flutter::Swims => (leaning(0.45 * sway(beat * 2.0)), 1.0),
        Flutter::Shivers => (leaning(0.3 * sway(beat * 7.0)), 1.0),
        Flutter::Spins => (Vec2 { x: sway(beat), y: sway(beat + 0.25) }.unit(), 1.0),
        Flutter::Throbs => (up, 1.0 + 0.16 * sway(beat * 2.0)),
    }
}

/// `paleness` is how pale a hit may turn a member, from zero to one.
#[inline(never)]
pub fn draw_flocks(frame: &mut Frame, moment: Moment, paleness: f32) {
    let enemies = moment.world.enemies().columns();
    let seconds = moment.seconds();
    // The more enemies there are, the smaller flocks are drawn, so that gaps stay between their members.
    let crowding = (1.1 - enemies.len() as f32 / 2400.0).clamp(0.85, 1.0);
    for index in (0..enemies.len()).filter(|&index| enemies.member[index].is_some()) {
        let pos = moment.between(enemies.prev[index], enemies.pos[index]);
        if !ARENA.contains(pos) {
            continue;
        }
        let kind = enemies.kind[index].row();
        let is_frozen = enemies.statuses[index].solid_ticks > 0;
        let newness = 1.0 - f32::from(enemies.seen_ticks[index]) / NEW_TICKS;
        let flare = (flash_strength(enemies.flash_ticks[index]) * paleness).max(newness * 0.5);
        let colour = Colour::of(kind.sprite.tint).mix(PALE, if is_frozen { 0.8 } else { flare });
        // The beat varies with the place, so that the motion runs through the flock as a wave.
        let beat = seconds + (pos.x + pos.y) * 0.004;
        let flutter = if is_frozen { Flutter::Rigid } else { kind.flutter };
        let (up, scale) = fluttered(flutter, -enemies.vel[index].unit(), beat);
        let size = kind.sprite.size * scale * crowding * enemies.radius[index] / kind.radius;
        frame.sprite(&kind.sprite, pos, Pose { beat: 0.0, up, ink: Ink::hostile(colour, size) });
    }
}
