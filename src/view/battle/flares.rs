//! Draws a flare: the red light that warns of it, the shadows that are safe from it, and its front.

use super::{Colour, Frame, Ink, Moment, scatter, sway};
use crate::base::{Rect, Vec2, vec2};
use crate::content::ARENA;
use crate::sim::{Flare, FlareStage, Shadow, shadows};

const STARLIGHT: Colour = Colour::hex(0x440612);
const SHADE: Colour = Colour::hex(0x040a20);
/// The rays lie this far apart across the light, and this many to each side of the arena's middle.
const RAY_GAP: f32 = 34.0;
const RAYS_PER_SIDE: i16 = 17;
const RAY_SPEED: f32 = 330.0;
/// The light is gone once the flare's front is this far past the arena's middle.
const LAST_DEPTH: f32 = 480.0;

/// The flare, and how strong its light is from zero to one. It rises and falls slowly, so that it is no flash.
fn flare_and_strength(moment: Moment) -> Option<(Flare, f32)> {
    let flare = moment.forces().flare;
    match flare.stage {
        FlareStage::Resting(_) => None,
        FlareStage::Warning(share) => Some((flare, (share * 5.0).min(0.6 + 0.4 * share))),
        FlareStage::Sweeping(front) => Some((flare, (1.0 - front / LAST_DEPTH).clamp(0.0, 1.0))),
    }
}

/// The point on the ray of that number that lies `depth` past the arena's middle, in the direction of the light.
fn on_ray(flare: Flare, ray: f32, depth: f32) -> Vec2 {
    ARENA.centre() + flare.light.perpendicular() * (ray * RAY_GAP) + flare.light * depth
}

/// With the player's option `flashes` off, the light is fainter.
pub fn draw_starlight(frame: &mut Frame, moment: Moment, flashes: bool) {
    let Some((flare, strength)) = flare_and_strength(moment) else { return };
    frame.fill(
        Rect { y: frame.visible.y, h: frame.visible.h, ..ARENA },
        0.0,
        STARLIGHT.faded(strength * if flashes { 0.8 } else { 0.5 }),
    );
    let source = vec2(ARENA.centre().x - flare.light.x.signum() * ARENA.w / 2.0, ARENA.centre().y);
    frame.oval_halo(source, Vec2::UP, vec2(70.0 * strength, 800.0), Colour::RED.faded(0.45 * strength));
    for ray in -RAYS_PER_SIDE..=RAYS_PER_SIDE {
        let flown = moment.seconds() * RAY_SPEED + scatter(ray as u32 ^ 91) * 240.0;
        for dart in 0..4_u8 {
            let at = on_ray(flare, ray.into(), flown % 240.0 + f32::from(dart) * 240.0 - LAST_DEPTH);
            if ARENA.contains(at) {
                frame.turned_glyph(
                    b'|',
                    at,
                    flare.light,
                    Ink::plain(Colour::RED.faded(0.4 * strength), 34.0),
                );
            }
        }
    }
}

/// The shadow of an unbreakable rock has a bright edge, like everything that helps the player.
pub fn draw_shadows(frame: &mut Frame, moment: Moment) {
    let Some((_, strength)) = flare_and_strength(moment) else { return };
    let opacity = strength * 2.0;
    let shadows = shadows(moment.world.field().terrain(), moment.world.enemies());
    // A shadow's near end is hidden under whatever casts it, and its far end is cut off at the arena's side.
    let draw = |frame: &mut Frame, shadow: &Shadow, margin: f32, stroke: f32, colour: Colour| {
        let way = shadow.from.toward(shadow.to);
        let to_the_side = (if way.x > 0.0 { ARENA.w } else { 0.0 } - shadow.from.x) / way.x;
        let to = shadow.from + way * to_the_side.clamp(0.0, shadow.from.distance(shadow.to));
        let radius = shadow.radius + margin;
        frame.capsule(shadow.from, to, radius, stroke.min(radius * 2.0), colour.faded(opacity));
    };
    let in_view = || shadows.iter().filter(|shadow| ARENA.contains(shadow.from));
    for shadow in in_view().filter(|shadow| shadow.will_last) {
        draw(frame, shadow, 1.0, 3.0, Colour::XP);
    }
    for shadow in in_view() {
        draw(frame, shadow, -2.0, f32::MAX, SHADE);
    }
}

/// The front is a wall of flame, with a gap at each shadow.
pub fn draw_front(frame: &mut Frame, moment: Moment) {
    /// Each row of flame is its distance ahead of the front, its glyph and its colour.
    const ROWS: [(f32, u8, Colour); 4] = [
        (0.0, b'^', Colour::hex(0xffc8d0)),
        (-16.0, b'A', Colour::RED),
        (-38.0, b'^', Colour::RED),
        (-66.0, b'|', Colour::hex(0xc01838)),
    ];
    let flare = moment.forces().flare;
    let FlareStage::Sweeping(front) = flare.stage else { return };
    let shadows = shadows(moment.world.field().terrain(), moment.world.enemies());
    for half_ray in -2 * RAYS_PER_SIDE..=2 * RAYS_PER_SIDE {
        let lick = sway(moment.seconds() * 3.0 + scatter(half_ray as u32 ^ 17)) * 7.0;
        for (behind, code, colour) in ROWS {
            let at = on_ray(flare, f32::from(half_ray) / 2.0, front + behind + lick);
            if ARENA.contains(at) && !shadows.iter().any(|shadow| shadow.covers(at)) {
                frame.turned_glyph(code, at, flare.light, Ink::hostile(colour, 36.0));
            }
        }
    }
}
