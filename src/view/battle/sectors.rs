//! What stands in an expedition's sector: a ring that must be defended, the shop's stall, or a shrine.

use std::f32::consts::TAU;
use std::fmt::Display;

use super::altar::draw_shrine;
use super::widgets::panel;
use super::{Colour, Frame, Ink, Moment, Pen, Pose, gates, pulse, scatter};
use crate::base::{Rect, Text, Vec2, sin, vec2};
use crate::content::{ARENA, Goal, LAMP_RADIUS, Layout, Quirk, SectorId, Sprite, Stat};
use crate::sim::{ALTAR, ALTAR_RADIUS, Objective, SectorPhase};

/// The sign stands between the gates and the altar.
pub(super) const SIGN: Rect = Rect::new(16.0, 420.0, ARENA.w - 32.0, 138.0);
const DECOR_GLYPHS: u32 = 96;

pub fn draw_sector(frame: &mut Frame, moment: Moment) {
    let Some(expedition) = moment.world.expedition() else { return };
    match expedition.phase() {
        SectorPhase::Warp => gates::draw_warp(frame, moment, expedition),
        SectorPhase::Choice if expedition.sector().goal == Goal::Shop => draw_stall(frame, moment),
        SectorPhase::Choice => draw_shrine(frame, moment, expedition),
        SectorPhase::Fight | SectorPhase::Lull | SectorPhase::Complete => {}
    }
    gates::draw_gates(frame, moment, expedition);
}

/// Hides whatever has been drawn so far, but for a circle round the ship, or round two ships and all between.
pub fn draw_darkness(frame: &mut Frame, moment: Moment) {
    if moment.world.lead().build().ship_stats()[Stat::Darkness] > 0.0 {
        let (ship, other) = (moment.ship(), moment.last_ship());
        let far = frame.visible.w + frame.visible.h;
        for (fringe, opacity) in [(60.0, 0.3), (40.0, 0.4), (20.0, 0.6)] {
            frame.capsule(ship, other, LAMP_RADIUS + 2.0, fringe + 2.0, Colour::GROUND.faded(opacity));
        }
        frame.capsule(ship, other, far, far - LAMP_RADIUS, Colour::GROUND);
    }
}

/// Draws the ring that must be defended. Its notches light up as the ship stays inside it.
pub fn draw_defence_ring(frame: &mut Frame, moment: Moment) {
    let Some(Objective::Hold { centre, radius, share, inside, .. }) = moment.world.objective() else {
        return;
    };
    let colour =
        if inside { Colour::GREEN } else { Colour::GOLD.faded(0.6 + 0.4 * pulse(moment.seconds(), 2.0)) };
    frame.disc(centre, radius, colour.faded(0.05));
    frame.capsule(centre, centre, radius + 22.0, 28.0, Colour::GROUND.faded(0.7));
    frame.capsule(centre, centre, radius, 4.0, colour);
    for notch in 0..60_u8 {
        let outward = Vec2::heading(f32::from(notch) / 60.0 * TAU);
        let lit = f32::from(notch) < share * 60.0;
        let ink = if lit { Ink::glowing(colour, 20.0) } else { Ink::plain(colour.faded(0.55), 16.0) };
        frame.turned_glyph(if lit { b'#' } else { b':' }, centre + outward * (radius + 11.0), outward, ink);
    }
    if !inside {
        frame.text(t!("STAY IN HERE"), centre, Pen::new(colour, 22.0).centred().glowing());
    }
}

/// The pen of the name on a sign.
pub(super) fn name_pen(art: &Sprite) -> Pen {
    Pen::new(art.tint, 22.0).glowing()
}

pub(super) fn draw_sign(frame: &mut Frame, art: &Sprite, name: Text, text: impl Display) {
    panel(frame, SIGN, Colour::of(art.tint).faded(0.6));
    frame.text(name, SIGN.at(14.0, 22.0), name_pen(art));
    frame.paragraph(
        text,
        Rect::new(SIGN.x + 14.0, SIGN.y + 40.0, SIGN.w - 28.0, 70.0),
        Pen::new(Colour::TEXT, 18.0),
    );
}

pub(super) fn draw_pedestal(frame: &mut Frame, art: &Sprite, opacity: f32, seconds: f32) {
    let colour = Colour::of(art.tint).faded(opacity);
    frame.halo(ALTAR, 150.0, colour.faded(0.2 + 0.08 * pulse(seconds, 0.5)));
    frame.disc(ALTAR, ALTAR_RADIUS, Colour::GROUND.faded(0.6));
    frame.capsule(ALTAR, ALTAR, ALTAR_RADIUS + 6.0, 2.0, colour.faded(0.7));
    frame.sprite(
        art,
        ALTAR + Vec2::UP * (3.0 * sin(seconds * 2.0)),
        Pose::of(art, seconds * 2.0).sized(26.0).faded(opacity),
    );
}

fn draw_stall(frame: &mut Frame, moment: Moment) {
    let art = &SectorId::Shop.row().art;
    draw_decor(frame, ("$=", Layout::Aisle), Colour::GOLD, moment.seconds());
    draw_pedestal(frame, art, 1.0, moment.seconds());
    let rules = moment.world.rules();
    let banking: &dyn Display = if !moment.world.setup().pays {
        &t!("This run pays nothing, so spend it all.")
    } else if rules.has_quirk(Quirk::UncappedBank) {
        &t!("A win pays what you don't spend.")
    } else {
        &t!("A win pays up to ${credits} of what you don't spend.", credits = rules.expedition.most_banked)
    };
    let invitation = t!("Fly into the stall to see its wares.");
    draw_sign(frame, art, t!("Shop"), format_args!("{invitation} {banking}"));
}

/// Draws the pattern of faint glyphs round an altar or the shop's stall.
pub(super) fn draw_decor(frame: &mut Frame, (glyphs, layout): (&str, Layout), colour: Colour, seconds: f32) {
    for number in 0..DECOR_GLYPHS {
        let (offset, up) = decor_place(layout, number, seconds);
        let at = ALTAR + offset;
        if at.y > SIGN.bottom() + 12.0 && ARENA.contains(at) && offset.length() > ALTAR_RADIUS + 18.0 {
            let shimmer = 0.14 + 0.3 * pulse(seconds - offset.length() / 220.0, 0.4);
            frame.turned_glyph(
                glyphs.as_bytes()[number as usize % glyphs.len()],
                at,
                up,
                Ink::glowing(colour, 22.0).faded(shimmer),
            );
        }
    }
}

/// Returns a glyph's offset from the altar, and which way is up for it.
fn decor_place(layout: Layout, number: u32, seconds: f32) -> (Vec2, Vec2) {
    let grid = |columns: u32| ((number % columns) as f32, (number / columns) as f32);
    let polar = |turn: f32, radius: f32| (Vec2::heading(turn * TAU) * radius, Vec2::heading(turn * TAU));
    match layout {
        Layout::Aisle => {
            let (step, line) = grid(16);
            let side = if line < 3.0 { -1.0 } else { 1.0 };
            let lane = line % 3.0;
            let from_middle = 84.0 + lane * 44.0 + step * (2.0 + lane * 2.0);
            (vec2(side * from_middle, step * 22.0 - 105.0), Vec2::UP)
        }
        Layout::Rows => {
            let (column, row) = grid(16);
            (vec2((column - 7.5) * 32.0, row * 62.0 - 95.0 + 4.0 * sin(seconds * 1.5 + column)), Vec2::UP)
        }
        Layout::Rings => {
            let (step, ring) = grid(32);
            polar(step / 32.0 + seconds * 0.02 * (1.0 - ring % 2.0 * 2.0), 112.0 + ring * 56.0)
        }
        Layout::Rays => {
            let (ray, step) = grid(16);
            polar(ray / 16.0, 90.0 + (step + (seconds * 0.6).fract()) * 30.0)
        }
        Layout::Spiral => {
            let (arm, step) = grid(4);
            polar(arm / 4.0 + step * 0.03 - seconds * 0.06, 84.0 + step * 8.0)
        }
        Layout::Rain => {
            let fall = (scatter(number * 2 + 1) + seconds * (0.08 + 0.1 * scatter(number + 300))).fract();
            (vec2((scatter(number * 2 + 2) - 0.5) * ARENA.w, fall * 400.0 - 120.0), Vec2::UP)
        }
    }
}
