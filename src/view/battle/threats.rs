//! The warnings of where harm will come, and the alarm for a low hull.

use super::hud::LOW_HULL;
use super::{Colour, Frame, Ink, Moment, pulse};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Harm};
use crate::sim::Mark;

/// Draws a red glow at the arena's sides.
pub fn draw_low_hull_alarm(frame: &mut Frame, moment: Moment) {
    let world = moment.world;
    let alarm = Colour::RED.faded(0.2 + 0.14 * pulse(moment.seconds(), 1.2));
    // With two ships, each one's alarm is on the side of its hull gauge. One ship has both sides.
    for (x, player) in [(0.0, world.player()), (ARENA.w, world.partner().unwrap_or(world.player()))] {
        if player.ship().hull_share() < LOW_HULL && !player.is_down() && world.outcome().is_none() {
            frame.oval_halo(vec2(x, 480.0), Vec2::UP, vec2(46.0, 800.0), alarm);
        }
    }
}

pub fn draw_warnings(frame: &mut Frame, moment: Moment) {
    let seconds = moment.seconds();
    // A warning that an assist has lengthened doesn't age in every tick, so blending would make it shiver.
    let blend = if moment.world.assists().warning_factor() > 1.0 { 0.0 } else { moment.blend };
    for mark in moment.world.field().marks().rows().filter(|mark| !mark.is_live()) {
        let share = (f32::from(mark.age_ticks) + blend) / f32::from(mark.warning_ticks);
        if mark.from == mark.to {
            draw_circle(frame, &mark, share, seconds)
        } else {
            draw_lane(frame, &mark, share, seconds)
        }
    }
}

/// A warning has a dashed edge, where ground that already hurts has an unbroken one.
/// The circle fills from the middle, and strikes when it is full.
fn draw_circle(frame: &mut Frame, mark: &Mark, share: f32, seconds: f32) {
    let ink = Ink::hostile(Colour::DANGER, 16.0);
    let fill = Colour::DANGER.faded(if mark.radius > 150.0 { 0.07 } else { 0.16 });
    frame.disc(mark.from, mark.radius * share, fill);
    // A dark track keeps the dashes clear of any enemy under them.
    frame.capsule(mark.from, mark.from, mark.radius + 4.0, 10.0, Colour::GROUND.faded(0.55));
    let dash = Ink { size: 34.0, ..ink.faded(0.8 + share * 0.2) };
    frame.ring("-", mark.from, mark.radius, 20.0, seconds * 0.6, dash);
    let sign = match mark.harm {
        Harm::Scramble => b'?',
        Harm::Web => b'#',
        Harm::Poison => b'%',
        _ => b'!',
    };
    frame.glyph(sign, mark.from, Ink { size: 22.0 + 10.0 * share, ..ink });
}

fn draw_lane(frame: &mut Frame, mark: &Mark, share: f32, seconds: f32) {
    let along = mark.from.toward(mark.to);
    let ink = Ink::glowing(Colour::DANGER, 17.0).rimmed().faded(0.85 + 0.15 * share);
    let steps = (mark.from.distance(mark.to) / 30.0) as u32;
    let mut end = mark.from;
    for at in (0..steps).map(|step| mark.from + along * ((step as f32 + (seconds * 4.0).fract()) * 30.0)) {
        if !ARENA.grown(4.0).contains(at) {
            break;
        }
        end = at;
        if mark.harm == Harm::Sightline {
            frame.turned_glyph(b'^', at, along, Ink { size: 28.0, ..ink });
        } else {
            for aside in [-mark.radius, mark.radius] {
                frame.turned_glyph(
                    b'|',
                    at + along.perpendicular() * aside,
                    along,
                    Ink { size: 21.0, ..ink },
                );
            }
        }
    }
    let width = mark.radius * if mark.harm == Harm::Sightline { 1.0 } else { share };
    frame.capsule(mark.from, end, width, width * 2.0, Colour::DANGER.faded(0.1 + 0.12 * share));
}
