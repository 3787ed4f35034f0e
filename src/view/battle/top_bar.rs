//! The bar at the top of a battle: XP, hull, clock and score, and under them a boss's bar or an expedition's task.

use std::fmt::Display;

use super::teamwork::colour_of_player;
use super::widgets::bar;
use super::{Clock, Colour, Frame, Moment, Pen, expedition_hud, pulse};
use crate::base::{Rect, vec2};
use crate::content::{ARENA, TICKS_PER_SECOND};
use crate::sim::{Enemy, Player, Stance, World};
use crate::view::Grouped;

const HEIGHT: f32 = 68.0;
/// The height of a boss's bar, or of an expedition's task.
const STRIP_HEIGHT: f32 = 32.0;
/// In a tall window the bar lies this far above the arena at most, which leaves room for a bulletin.
const HIGHEST_Y: f32 = -150.0;
/// The middle of the gauges is this far below the bar's top.
const ROW_Y: f32 = 38.0;
/// Below this share of its hull, a ship is shown to be in danger.
pub const LOW_HULL: f32 = 0.3;
/// The score ends here, beside the pause button.
const SCORE_X: f32 = 472.0;

/// The bar covers the top of the arena, or lies above it as far as a tall window has room.
pub fn top_bar(usable: Rect) -> Rect {
    Rect::new(0.0, usable.y.max(HIGHEST_Y), ARENA.w, HEIGHT)
}

pub fn pause_button(usable: Rect) -> Rect {
    Rect::new(ARENA.w - 72.0, top_bar(usable).y + 2.0, 72.0, 72.0)
}

pub fn hull_colour(share: f32) -> Colour {
    match share {
        ..LOW_HULL => Colour::RED,
        LOW_HULL..0.6 => Colour::GOLD,
        _ => Colour::GREEN,
    }
}

fn boss_row(world: &World) -> Option<usize> {
    world.enemies().kind.iter().position(|kind| kind.is_boss())
}

/// The y of the bar's bottom, counting a boss's bar or an expedition's task under it.
pub fn bottom_of_bar(usable: Rect, world: &World) -> f32 {
    let has_strip = boss_row(world).is_some() || world.expedition().is_some();
    top_bar(usable).bottom() + if has_strip { STRIP_HEIGHT } else { 0.0 }
}

pub fn draw_top_bar(frame: &mut Frame, moment: Moment) {
    let world = moment.world;
    let top = top_bar(frame.usable);
    let first = frame.quads().len();
    draw_gauges(frame, world, top, moment.seconds());
    let strip = Rect { y: top.bottom(), h: STRIP_HEIGHT, ..top };
    if let Some(boss) = boss_row(world) {
        let is_mending = world.enemies().boss().is_some_and(|boss| boss.stance() == Stance::Mending);
        draw_boss_bar(frame, world.enemies().row(boss), strip, is_mending);
    } else if let Some(expedition) = world.expedition() {
        expedition_hud::draw_task(frame, moment, expedition, strip);
    }
    frame.dim_since(first, opacity(top, moment), 1.0);
}

/// The gauges fade when a ship flies under them.
fn opacity(top: Rect, moment: Moment) -> f32 {
    ((moment.highest_ship_y() - top.bottom()) / 50.0).clamp(0.4, 1.0)
}

/// Writes how far the score is ahead of a rival's, or behind it. That goes under the score, or under the hull in an
/// expedition, whose credits are under the score.
pub fn draw_race_gap(frame: &mut Frame, moment: Moment, words: impl Display, colour: Colour) {
    let top = top_bar(frame.usable);
    let pen = Pen::new(colour.faded(opacity(top, moment)), 17.0);
    match moment.world.expedition() {
        Some(_) => frame.text(words, top.at(14.0, ROW_Y + 19.0), pen),
        None if multiplier(moment.world) > 1 => {
            frame.text(words, top.at(SCORE_X - 44.0, ROW_Y + 15.0), pen.right())
        }
        None => frame.text(words, top.at(SCORE_X, ROW_Y + 15.0), pen.right()),
    };
}

/// The score's multiplier. With two players, it is the higher of theirs.
fn multiplier(world: &World) -> u32 {
    world.flying().map(|player| player.multiplier(world.rules())).max().unwrap_or(1)
}

fn draw_gauges(frame: &mut Frame, world: &World, top: Rect, seconds: f32) {
    let lead = world.lead();
    let shade = Rect::new(0.0, frame.visible.y, ARENA.w, top.bottom() - frame.visible.y);
    frame.fill(shade, 0.0, Colour::GROUND.faded(0.6));
    if lead.can_level_up() {
        bar(frame, Rect { h: 8.0, ..top }, lead.progress().share_of_level(), Colour::XP);
    }
    match world.partner() {
        None => {
            let track = Rect::new(14.0, top.y + ROW_Y - 7.0, 130.0, 14.0);
            draw_hull_gauge(frame, lead, track, hull_colour(lead.ship().hull_share()), seconds);
        }
        Some(partner) => {
            for (player, y) in [(world.player(), ROW_Y - 13.0), (partner, ROW_Y + 13.0)] {
                let colour = colour_of_player(player.id());
                frame.text(player.id().0 + 1, top.at(14.0, y), Pen::new(colour, 20.0).glowing());
                draw_hull_gauge(
                    frame,
                    player,
                    Rect::new(34.0, top.y + y - 6.0, 110.0, 12.0),
                    colour,
                    seconds,
                );
            }
        }
    }
    draw_clock(frame, world, top, seconds);
    draw_score(frame, world, top);
}

fn draw_clock(frame: &mut Frame, world: &World, top: Rect, seconds: f32) {
    /// The clock throbs while it shows ten seconds or fewer.
    const LAST_TICKS: u32 = 11 * TICKS_PER_SECOND;
    let left = world.ticks_left().map(|ticks| Clock::counting_down(ticks).0);
    let pen = match left {
        Some(..LAST_TICKS) => Pen::new(Colour::GOLD, 34.0 + 8.0 * (1.0 - seconds.fract()).powi(3)).glowing(),
        None if world.overtime_ticks().is_some() => Pen::new(Colour::FIRE, 34.0).glowing(),
        // A clock that counts up may pass 9:59 and grow wider, so it is smaller.
        None => Pen::new(Colour::TEXT, 29.0),
        _ => Pen::new(Colour::TEXT, 34.0),
    };
    let shown = left.or(world.overtime_ticks()).unwrap_or(world.tick());
    frame.text(Clock(shown), top.at(ARENA.w / 2.0, ROW_Y), pen.centred());
}

fn draw_hull_gauge(frame: &mut Frame, player: &Player, track: Rect, colour: Colour, seconds: f32) {
    let ship = player.ship();
    bar(frame, track, ship.hull_share(), colour);
    let pen = match ship.hull_share() {
        ..LOW_HULL => Pen::new(Colour::RED, 22.0 + 3.0 * pulse(seconds, 1.2)).glowing(),
        _ => Pen::new(Colour::TEXT, 18.0),
    };
    frame.text(ship.hull.ceil() as u32, track.at(track.w + 7.0, track.h / 2.0), pen);
}

/// Draws the score, and under it the combo's multiplier.
fn draw_score(frame: &mut Frame, world: &World, top: Rect) {
    let score = world.tally().score;
    let size = if score < 10_000_000 { 24.0 } else { 18.0 };
    frame.text(Grouped(score.into()), top.at(SCORE_X, ROW_Y - 11.0), Pen::new(Colour::TEXT, size).right());
    let multiplier = multiplier(world);
    let second_row = top.at(SCORE_X, ROW_Y + 14.0);
    if multiplier > 1 {
        frame.text(format_args!("x{multiplier}"), second_row, Pen::new(Colour::GOLD, 21.0).right().glowing());
    }
    // An expedition's credits are spent on the way, so they are needed at a glance.
    if world.expedition().is_some() {
        let credits = format_args!("${}", world.tally().credits);
        frame.text(credits, second_row - vec2(58.0, 0.0), Pen::new(Colour::GOLD, 20.0).right());
    }
}

fn draw_boss_bar(frame: &mut Frame, boss: Enemy, strip: Rect, is_mending: bool) {
    let (label, colour) =
        if is_mending { (t!("Can't be hurt"), Colour::TEXT) } else { (boss.kind.name, Colour::RED) };
    let y = strip.centre().y;
    frame.fill(strip, 0.0, Colour::GROUND.faded(0.6));
    let width = frame.text(label, vec2(14.0, y), Pen::new(colour, 18.0).glowing().within(ARENA.w / 2.0));
    let track = Rect::new(width + 26.0, y - 5.0, ARENA.w - width - 40.0, 10.0);
    bar(frame, track, boss.hull / boss.max_hull, colour);
    for third in [1.0, 2.0] {
        frame.fill(Rect { x: track.x + track.w * third / 3.0, w: 2.0, ..track }, 0.0, Colour::GROUND);
    }
}
