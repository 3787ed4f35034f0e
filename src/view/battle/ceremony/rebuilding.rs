//! An evolution or a fusion: the ship comes to the middle, and is rebuilt glyph by glyph under a new name.

use std::f32::consts::{PI, TAU};
use std::fmt::Write;

use arrayvec::ArrayString;

use super::draw_rays;
use crate::base::{Text, Vec2, lerp, vec2};
use crate::content::{ARENA, FusionId, Sprite, WeaponId};
use crate::sim::Player;
use crate::view::battle::hull;
use crate::view::{Colour, Figure, Frame, Moment, Pen, Pose, ease_out, scatter};

const SHIP_POS: Vec2 = vec2(ARENA.w / 2.0, 530.0);
const SHIP_SIZE: f32 = 46.0;
const EMBLEM_POS: Vec2 = vec2(ARENA.w / 2.0, 352.0);
const NAME_Y: f32 = 168.0;
const NAME_SIZE: f32 = 46.0;
/// The ship's glyphs have flown apart after this long, and then return one by one over `REBUILDING_SECONDS`.
const SCATTERING_SECONDS: f32 = 0.25;
const REBUILDING_SECONDS: f32 = 0.6;
/// Each glyph takes this long to fly back.
const FLIGHT_SECONDS: f32 = 0.16;
/// A fusion's two weapons circle each other for this long before they meet.
const MEETING_SECONDS: f32 = 0.95;

/// What the ship is rebuilt as.
struct Outcome {
    heading: Text,
    name: Text,
    emblem: &'static Sprite,
    colour: Colour,
    /// How many rings of rays there are.
    rings: u8,
}

pub fn draw_evolution(
    frame: &mut Frame,
    moment: Moment,
    player: &Player,
    weapon: WeaponId,
    age: f32,
    presence: f32,
) {
    let evolution = &weapon.row().evolution;
    let colour = weapon.art.tint.into();
    let outcome =
        Outcome { heading: t!("EVOLUTION"), name: evolution.name, emblem: &evolution.art, colour, rings: 3 };
    draw_rebuilding(frame, moment, player, &outcome, age, presence);
}

pub fn draw_fusion(
    frame: &mut Frame,
    moment: Moment,
    player: &Player,
    fusion: FusionId,
    age: f32,
    presence: f32,
) {
    let since_meeting = age - MEETING_SECONDS;
    let first = frame.quads().len();
    for (weapon, start) in fusion.weapons.into_iter().zip([-PI / 2.0, PI / 2.0]) {
        if since_meeting < 0.0 {
            draw_approach(frame, weapon, start, age / MEETING_SECONDS);
        } else {
            let side = Vec2::heading(start + since_meeting * 1.4) * 34.0;
            draw_rays(
                frame,
                EMBLEM_POS.lerp(SHIP_POS, 0.6) + side,
                300.0,
                4,
                weapon.art.tint.into(),
                since_meeting,
            );
        }
    }
    frame.dim_since(first, presence, 1.0);
    let outcome = Outcome {
        heading: t!("FUSION"),
        name: fusion.name,
        emblem: &fusion.row().art,
        colour: Colour::GOLD,
        rings: 4,
    };
    draw_rebuilding(frame, moment, player, &outcome, since_meeting, presence);
}

/// Draws an evolved weapon, with a tail, on its spiral from the angle `start` to where the fusion will be.
fn draw_approach(frame: &mut Frame, weapon: WeaponId, start: f32, share: f32) {
    let art = &weapon.row().evolution.art;
    for lag in (0..6_u8).rev().map(f32::from) {
        let share = (share - lag * 0.025).max(0.0);
        let at = EMBLEM_POS + Vec2::heading(start + share * share * TAU) * (180.0 * (1.0 - share * share));
        let pose = Pose::of(art, 0.0).sized(38.0).tinted(weapon.art.tint);
        frame.sprite(art, at, pose.faded(if lag == 0.0 { 1.0 } else { 0.3 / lag }));
    }
}

/// While `age` is negative the rebuilding has not begun, and only the unbroken ship is drawn.
fn draw_rebuilding(
    frame: &mut Frame,
    moment: Moment,
    player: &Player,
    outcome: &Outcome,
    age: f32,
    presence: f32,
) {
    let first = frame.quads().len();
    let since_whole = age - SCATTERING_SECONDS - REBUILDING_SECONDS;
    draw_rays(
        frame,
        EMBLEM_POS.lerp(SHIP_POS, 0.6),
        190.0,
        outcome.rings,
        outcome.colour,
        since_whole + FLIGHT_SECONDS,
    );
    draw_name(frame, outcome, age);
    let pieces = frame.quads().len();
    if age > 0.0 {
        frame.sprite(
            outcome.emblem,
            EMBLEM_POS,
            Pose::of(outcome.emblem, since_whole.max(0.0) * 5.0).sized(44.0),
        );
    }
    frame.dim_since(first, presence, 1.0);
    let ship = player.ship_id();
    let at = moment.ship_of(player).lerp(SHIP_POS, presence);
    let pose = Pose::of(&ship.sprite, 0.0).sized(lerp(ship.sprite.size, SHIP_SIZE, presence));
    hull::draw_hull(frame, ship, at, pose);
    hull::draw_weapons(frame, player.build().slotted_weapons(), at, pose);
    scatter_and_gather(frame, pieces, age);
    if since_whole > 0.0 {
        hull::draw_engine(frame, at, Pose { beat: age * 4.0, ..pose });
    }
}

/// Throws the quads from that index on outward, and brings them back from the last to the first.
fn scatter_and_gather(frame: &mut Frame, first: usize, age: f32) {
    let quads = frame.quads_since(first);
    let count = quads.len() as f32;
    for (number, quad) in (0..).zip(quads.iter_mut().rev()) {
        let lands_at = SCATTERING_SECONDS
            + FLIGHT_SECONDS
            + (REBUILDING_SECONDS - FLIGHT_SECONDS) * number as f32 / count;
        let away = ease_out(age / SCATTERING_SECONDS).min((lands_at - age) / FLIGHT_SECONDS).max(0.0);
        if !matches!(quad.figure, Figure::Halo { .. }) {
            quad.centre += Vec2::heading(scatter(number + 1) * TAU + age)
                * (away * lerp(130.0, 230.0, scatter(number + 99)));
            quad.up = quad.up.rotated(away * lerp(-3.0, 3.0, scatter(number + 7)));
            quad.colour = quad.colour.mix(Colour::GOLD.with_alpha(quad.colour.alpha()), away);
        }
    }
}

/// The name is spelt out as the ship comes together.
fn draw_name(frame: &mut Frame, outcome: &Outcome, age: f32) {
    let heading = Pen::new(outcome.colour.faded(age * 5.0), 24.0).centred().rimmed();
    frame.text(outcome.heading, vec2(SHIP_POS.x, NAME_Y - 46.0), heading);
    let mut name = ArrayString::<128>::new();
    _ = write!(name, "{}", outcome.name);
    // The size is that at which the whole name fits, so that it doesn't change as letters are added.
    let fit = (ARENA.w / Pen::new(Colour::GOLD, NAME_SIZE).width_of(name)).min(1.0);
    let pen = Pen::new(Colour::GOLD, NAME_SIZE * fit).glowing().rimmed();
    let share = ((age - SCATTERING_SECONDS) / REBUILDING_SECONDS).clamp(0.0, 1.0);
    let letters = (name.chars().count() as f32 * share) as usize;
    let left = SHIP_POS.x - pen.width_of(name) / 2.0;
    frame.text(format_args!("{name:.letters$}"), vec2(left, NAME_Y), pen);
}
