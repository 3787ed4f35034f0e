//! What frames a battle: clock, hull, XP, combo, the build, and the boss's bar.

use std::fmt::Display;

use super::build_hud::{SLOT_SIZE, draw_build_list, draw_slots};
use super::teamwork::colour_of_player;
use super::widgets::bar;
use super::{Clock, Colour, Frame, Moment, Pen, expedition_hud, pulse};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, TICKS_PER_SECOND, percent};
use crate::sim::{Enemy, MOST_PLAYERS, Player, Stance, World};

const TOP_BAR_HEIGHT: f32 = 84.0;
/// A window with this much room on each side shows the build and the controls there.
const SIDE_WIDTH: f32 = 290.0;
/// The left edge of each player's build, beside the arena.
const BUILD_LIST_X: [f32; MOST_PLAYERS] = [-SIDE_WIDTH, ARENA.w + 20.0];
/// Below this share of its hull, a ship is shown to be in danger.
pub const LOW_HULL: f32 = 0.3;
const SHORTEST_COMBO_SHOWN: u32 = 3;

/// The bar covers the top of the arena, or lies above it as far as a tall window has room.
pub fn top_bar(usable: Rect) -> Rect {
    Rect::new(0.0, usable.y.max(-TOP_BAR_HEIGHT), ARENA.w, TOP_BAR_HEIGHT)
}

pub fn pause_button(usable: Rect) -> Rect {
    Rect::new(ARENA.w - 76.0, top_bar(usable).y + 10.0, 72.0, 72.0)
}

pub fn hull_colour(share: f32) -> Colour {
    match share {
        ..LOW_HULL => Colour::RED,
        LOW_HULL..0.6 => Colour::GOLD,
        _ => Colour::GREEN,
    }
}

/// A few words about a new enemy or an evolution. They briefly replace the build's slots, to keep off the fight.
pub struct Bulletin<'a> {
    pub title: &'a str,
    pub colour: Colour,
    pub text: &'a dyn Display,
    pub opacity: f32,
}

/// Draws the gauges and the clock, without the build.
pub fn draw_gauges(frame: &mut Frame, moment: Moment) {
    let world = moment.world;
    let seconds = moment.seconds();
    shade_margins(frame);
    let first = frame.quads().len();
    draw_top(frame, world, seconds);
    match (world.enemies().kind.iter().position(|kind| kind.is_boss()), world.expedition()) {
        (Some(boss), _) => {
            let is_mending = world.enemies().boss().is_some_and(|boss| boss.stance() == Stance::Mending);
            let colour = if is_mending { Colour::TEXT } else { Colour::RED };
            draw_boss_bar(frame, world.enemies().row(boss), colour)
        }
        (None, Some(expedition)) => {
            expedition_hud::draw_task(frame, moment, expedition, top_bar(frame.usable).bottom())
        }
        (None, None) => {}
    }
    // The gauges fade when a ship flies under them.
    let highest = moment.ship().y.min(moment.last_ship().y);
    let opacity = ((highest - top_bar(frame.usable).bottom()) / 50.0).max(0.4);
    frame.dim_since(first, opacity, 1.0);
}

pub fn draw(frame: &mut Frame, moment: Moment, bulletin: Option<Bulletin>) {
    let world = moment.world;
    draw_gauges(frame, moment);
    expedition_hud::draw_working_relics(frame, world, slots_top(frame) - 48.0);
    if frame.usable.x < -SIDE_WIDTH {
        for (player, x) in world.players().iter().zip(BUILD_LIST_X) {
            draw_build_list(frame, player.build(), Rect::new(x, 110.0, SIDE_WIDTH - 20.0, 740.0));
            if world.partner().is_some() {
                let name = format_args!("{}: {}", player.id().0 + 1, player.ship_id().name);
                frame.text(name, vec2(x, 88.0), Pen::new(colour_of_player(player.id()), 24.0).glowing());
            }
        }
        if world.partner().is_none() {
            let area = Rect::new(ARENA.w + 20.0, 410.0, SIDE_WIDTH - 30.0, 520.0);
            expedition_hud::draw_relic_grid(frame, world.player().build(), area);
        }
        if let Some(bulletin) = bulletin {
            draw_bulletin(frame, &bulletin, Rect::new(-SIDE_WIDTH, 836.0, SIDE_WIDTH - 20.0, 120.0));
        }
    } else {
        let first = frame.quads().len();
        let lowest = moment.ship().y.max(moment.last_ship().y);
        draw_slots(frame, world, slots_top(frame), opacity_near_ship(slots_top(frame), lowest));
        if let Some(bulletin) = bulletin {
            frame.dim_since(first, 1.0 - bulletin.opacity * 2.0, 1.0);
            let area =
                Rect::new(14.0, (frame.usable.bottom() - 74.0).min(ARENA.h + 16.0), ARENA.w - 28.0, 72.0);
            let opacity = (bulletin.opacity * 2.0 - 1.0) * opacity_near_ship(area.y, lowest);
            draw_bulletin(frame, &Bulletin { opacity, ..bulletin }, area);
        }
    }
}

fn draw_bulletin(frame: &mut Frame, bulletin: &Bulletin, area: Rect) {
    let pen = |colour: Colour, size| Pen::new(colour.faded(bulletin.opacity), size).centred().rimmed();
    frame.text(bulletin.title, area.at(area.w / 2.0, 12.0), pen(bulletin.colour, 21.0));
    frame.paragraph(
        bulletin.text,
        Rect { y: area.y + 24.0, h: area.h - 24.0, ..area },
        pen(Colour::TEXT, 18.0),
    );
}

/// The opacity of what lies at the foot of the screen, which fades as the ship comes near.
fn opacity_near_ship(top: f32, ship_y: f32) -> f32 {
    if top > ARENA.h { 1.0 } else { ((top - ship_y) / 120.0).clamp(0.3, 1.0) }
}

/// Draws a red glow at the arena's sides. Call it before drawing the field, so that it washes nothing out.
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

/// Darkens the window beside and below the arena, and draws the arena's edge there.
fn shade_margins(frame: &mut Frame) {
    let view = frame.visible.grown(2.0);
    let shade = Colour::GROUND.faded(0.35);
    if view.x < -4.0 {
        frame.fill(Rect { w: -view.x, ..view }, 0.0, shade);
        frame.fill(Rect { x: ARENA.w, ..view }, 0.0, shade);
        frame.outline(Rect { x: -1.5, w: ARENA.w + 3.0, ..view.grown(9.0) }, 0.0, 1.5, Colour::EDGE);
    }
    if view.bottom() > ARENA.h + 4.0 {
        frame.fill(Rect::new(0.0, ARENA.h, ARENA.w, view.h), 0.0, shade);
        frame.fill(Rect::new(0.0, ARENA.h, ARENA.w, 1.5), 0.0, Colour::EDGE.faded(0.7));
    }
}

fn draw_top(frame: &mut Frame, world: &World, seconds: f32) {
    let top = top_bar(frame.usable);
    let lead = world.lead();
    let covers_arena = top.bottom() > 20.0;
    let shade = Rect::new(0.0, frame.visible.y, ARENA.w, top.bottom() - frame.visible.y);
    frame.fill(shade, 0.0, Colour::GROUND.faded(if covers_arena { 0.72 } else { 0.6 }));
    if lead.is_dealt_cards() {
        let share = lead.progress().share_of_level();
        bar(frame, Rect { h: 8.0, ..top }, share, Colour::XP);
        frame.text(
            format_args!("CARD {}", percent(share.min(0.99))),
            top.at(14.0, 31.0),
            Pen::new(Colour::XP, 20.0),
        );
    }
    if (world.tally().credits > 0 && world.has_use_for_credits()) || world.expedition().is_some() {
        frame.text(
            format_args!("${}", world.tally().credits),
            top.at(176.0, 31.0),
            Pen::new(Colour::GOLD, 18.0).right(),
        );
    }
    match world.partner() {
        None => {
            frame.text("HULL", top.at(14.0, 62.0), Pen::new(Colour::MUTED, 18.0));
            let colour = hull_colour(lead.ship().hull_share());
            draw_hull_gauge(frame, lead, Rect::new(66.0, top.y + 55.0, 110.0, 14.0), colour, seconds);
        }
        Some(partner) => {
            for (player, x) in [(world.player(), 14.0), (partner, 298.0)] {
                let colour = colour_of_player(player.id());
                frame.text(player.id().0 + 1, top.at(x, 69.0), Pen::new(colour, 22.0).glowing());
                let track = Rect::new(x + 20.0, top.y + 62.0, 100.0, 14.0);
                draw_hull_gauge(frame, player, track, colour, seconds);
            }
        }
    }
    draw_clock(frame, world, top, seconds);
    draw_combo(frame, world, top);
}

fn draw_clock(frame: &mut Frame, world: &World, top: Rect, seconds: f32) {
    /// The clock throbs while it shows ten seconds or fewer.
    const LAST_TICKS: u32 = 11 * TICKS_PER_SECOND;
    let left = world.ticks_left().map(|ticks| Clock::counting_down(ticks).0);
    let pen = match left {
        Some(..LAST_TICKS) => Pen::new(Colour::GOLD, 38.0 + 8.0 * (1.0 - seconds.fract()).powi(3)).glowing(),
        None if world.overtime_ticks().is_some() => Pen::new(Colour::FIRE, 38.0).glowing(),
        // A clock that counts up may pass 9:59 and grow wider, so it is smaller.
        None => Pen::new(Colour::TEXT, 31.0),
        _ => Pen::new(Colour::TEXT, 38.0),
    };
    let shown = left.or(world.overtime_ticks()).unwrap_or(world.tick());
    frame.text(Clock(shown), top.at(272.0, 38.0), pen.centred());
}

fn draw_hull_gauge(frame: &mut Frame, player: &Player, track: Rect, colour: Colour, seconds: f32) {
    let ship = player.ship();
    bar(frame, track, ship.hull_share(), colour);
    let pen = match ship.hull_share() {
        ..LOW_HULL => Pen::new(Colour::RED, 22.0 + 3.0 * pulse(seconds, 1.2)).glowing(),
        _ => Pen::new(Colour::TEXT, 18.0),
    };
    frame.text(ship.hull.ceil() as u32, track.at(track.w + 7.0, 7.0), pen);
}

/// With two players, the longer combo is shown.
fn draw_combo(frame: &mut Frame, world: &World, top: Rect) {
    let player = world.flying().max_by_key(|player| player.ship().combo).unwrap_or(world.player());
    let ship = player.ship();
    let bonus = player.combo_bonus(world.rules());
    if ship.combo >= SHORTEST_COMBO_SHOWN {
        let pen =
            if bonus > 0.0 { Pen::new(Colour::GOLD, 24.0).glowing() } else { Pen::new(Colour::MUTED, 22.0) };
        frame.text(format_args!("x{}", ship.combo), top.at(452.0, 29.0), pen.right());
    }
    if let Some(stretch) = player.combo_stretch(world.rules()).filter(|_| ship.combo >= SHORTEST_COMBO_SHOWN)
    {
        let share = (ship.combo - stretch.start) as f32 / stretch.len() as f32;
        bar(frame, Rect::new(356.0, top.y + 44.0, 96.0, 6.0), share, Colour::GOLD);
    }
    if bonus > 0.0 && player.is_dealt_cards() && world.partner().is_none() {
        frame.text(
            format_args!("+{} XP", percent(bonus)),
            top.at(452.0, 65.0),
            Pen::new(Colour::MUTED, 18.0).right(),
        );
    }
}

fn draw_boss_bar(frame: &mut Frame, boss: Enemy, colour: Colour) {
    let y = top_bar(frame.usable).bottom() + 16.0;
    frame.fill(Rect::new(0.0, y - 16.0, ARENA.w, 32.0), 0.0, Colour::GROUND.faded(0.72));
    let width = frame.text(boss.kind.name, vec2(14.0, y), Pen::new(Colour::RED, 18.0).glowing());
    let track = Rect::new(width + 26.0, y - 5.0, ARENA.w - width - 40.0, 10.0);
    bar(frame, track, boss.hull / boss.max_hull, colour);
    for third in [1.0, 2.0] {
        frame.fill(Rect { x: track.x + track.w * third / 3.0, w: 2.0, ..track }, 0.0, Colour::GROUND);
    }
}

fn slots_top(frame: &Frame) -> f32 {
    (frame.usable.bottom() - SLOT_SIZE - 12.0).min(ARENA.h + 34.0)
}

/// Lists each control and what it does, if there is room beside the arena.
pub fn draw_help(frame: &mut Frame, controls: &[(&dyn Display, &str)]) {
    if frame.usable.x >= -SIDE_WIDTH {
        return;
    }
    frame.fill(
        Rect::new(ARENA.w + 14.0, 108.0, 220.0, controls.len() as f32 * 68.0),
        7.0,
        Colour::GROUND.faded(0.75),
    );
    for (row, (key, does)) in controls.iter().enumerate() {
        let at = vec2(ARENA.w + 26.0, 128.0 + row as f32 * 68.0);
        frame.text(key, at, Pen::new(Colour::TEXT.faded(0.8), 20.0));
        frame.text(does, at + vec2(0.0, 24.0), Pen::new(Colour::MUTED, 18.0));
    }
}
