//! Draws flocks. A member is one light glyph, and each kind has its own glyph and its own way of moving.

use super::enemies::{PALE, flash_strength};
use super::{Colour, Frame, Ink, Moment, Pose, sway};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Flutter};

/// A member is pale for this many ticks after it hatches.
const NEW_TICKS: u16 = 14;

/// A member's animation, its `Flutter`, is worked out for this many phases in each frame, and not for each member.
const PHASES: usize = 32;
/// The phase moves on by one for each this many units across and down, so motion runs through a flock as a wave.
const PHASE_WIDTH: f32 = 8.0;

/// Returns how a member's glyph is turned from the way that it flies, as a unit vector, and its scale.
fn fluttered(flutter: Flutter, turns: f32) -> (Vec2, f32) {
    let leaning = |lean: f32| vec2(lean, -1.0).unit();
    match flutter {
        Flutter::Rigid => (Vec2::UP, 1.0),
        Flutter::Swims => (leaning(0.5 * sway(turns * 2.0)), 1.0),
        Flutter::Shivers => (leaning(0.3 * sway(turns * 7.0)), 1.0),
        Flutter::Spins => (vec2(sway(turns), sway(turns + 0.25)).unit(), 1.0),
        Flutter::Throbs => (Vec2::UP, 1.0 + 0.16 * sway(turns * 2.0)),
    }
}

/// `paleness` is how pale a hit may turn a member, from zero to one.
#[inline(never)]
pub fn draw_flocks(frame: &mut Frame, moment: Moment, paleness: f32) {
    let enemies = moment.world.enemies().columns();
    if enemies.member.iter().all(Option::is_none) {
        return;
    }
    let seconds = moment.seconds();
    let cycles = Flutter::ALL.map(|flutter| -> [_; PHASES] {
        std::array::from_fn(|phase| fluttered(flutter, seconds + phase as f32 / PHASES as f32))
    });
    // The more enemies there are, the smaller flocks are drawn, so that gaps stay between their members.
    let crowding = (1.33 - enemies.len() as f32 / 2000.0).clamp(0.82, 1.1);
    for index in (0..enemies.len()).filter(|&index| enemies.member[index].is_some()) {
        let pos = moment.between(enemies.prev[index], enemies.pos[index]);
        if !ARENA.contains(pos) {
            continue;
        }
        let kind = enemies.kind[index].row();
        let is_frozen = enemies.statuses[index].solid_ticks > 0;
        let mut colour = Colour::of(kind.sprite.tint);
        if is_frozen || enemies.flash_ticks[index] > 0 || enemies.seen_ticks[index] < NEW_TICKS {
            let newness = 1.0 - f32::from(enemies.seen_ticks[index]) / f32::from(NEW_TICKS);
            let flare = (flash_strength(enemies.flash_ticks[index]) * paleness).max(newness * 0.5);
            colour = colour.mix(PALE, if is_frozen { 0.8 } else { flare });
        }
        let flutter = if is_frozen { Flutter::Rigid } else { kind.flutter };
        let (turn, scale) =
            cycles[flutter as usize][((pos.x + pos.y) / PHASE_WIDTH) as i32 as usize % PHASES];
        let up = (-enemies.vel[index].unit()).turned_by(turn);
        let size = kind.sprite.size * scale * crowding * enemies.radius[index] / kind.radius;
        frame.sprite(&kind.sprite, pos, Pose { beat: 0.0, up, ink: Ink::hostile(colour, size) });
    }
}
