//! What frames a battle: the border, the top bar and the build.

use std::fmt::Display;

use super::border::draw_border;
use super::build_hud::{SLOT_SIZE, draw_build_list, draw_slots};
use super::teamwork::colour_of_player;
use super::top_bar::draw_top_bar;
pub use super::top_bar::{LOW_HULL, draw_race_gap, hull_colour, pause_button, top_bar};
use super::{Colour, Frame, Moment, Pen, expedition_hud};
use crate::base::{Rect, Text, vec2};
use crate::content::ARENA;
use crate::sim::{MOST_PLAYERS, World};
use crate::view::Side;
use crate::view::poker_card::draw_fan;

/// A window with this much room on each side shows the build and the controls there.
const SIDE_WIDTH: f32 = 294.0;
/// The left edge of each player's build, beside the arena.
const BUILD_LIST_X: [f32; MOST_PLAYERS] = [-SIDE_WIDTH, ARENA.w + 24.0];
const BUILD_LIST_WIDTH: f32 = 270.0;
const HAND_HEIGHT: f32 = 36.0;
/// A line of the list of controls may be this wide.
const HELP_ROOM: f32 = 204.0;

/// Draws the border and the top bar, without the build.
pub fn draw_gauges(frame: &mut Frame, moment: Moment) {
    draw_border(frame);
    draw_top_bar(frame, moment);
}

pub fn draw(frame: &mut Frame, moment: Moment) {
    let world = moment.world;
    draw_gauges(frame, moment);
    expedition_hud::draw_working_relics(frame, world, slots_top(frame) - 48.0);
    if frame.usable.x < -SIDE_WIDTH {
        draw_builds_beside(frame, world);
    } else {
        let lowest = moment.ship().y.max(moment.last_ship().y);
        draw_slots(frame, world, slots_top(frame), opacity_near_ship(slots_top(frame), lowest));
    }
    draw_hands(frame, moment);
    // A level's credits are of no use until it is won, so they lie with the build rather than in the top bar.
    if world.tally().credits > 0 && world.has_use_for_credits() && world.expedition().is_none() {
        let at = vec2(ARENA.w - 14.0, slots_top(frame) - 14.0);
        frame.text(format_args!("${}", world.tally().credits), at, Pen::new(Colour::GOLD, 18.0).right());
    }
}

/// Draws each player's hand above the slots, once it has a card.
fn draw_hands(frame: &mut Frame, moment: Moment) {
    let players = moment.world.players();
    let lowest = moment.ship().y.max(moment.last_ship().y);
    let y = slots_top(frame) - HAND_HEIGHT * 0.5 - 8.0;
    for player in players.iter().filter(|player| !player.poker().held.is_empty()) {
        let x = ARENA.w * (f32::from(player.id().0) + 0.5) / players.len() as f32;
        let first = frame.quads().len();
        draw_fan(frame, &player.poker().held, vec2(x, y), HAND_HEIGHT, Some(Side::Harmless));
        // The hand is only a reminder, and must hide nothing where it lies over the arena.
        let opacity =
            if y - HAND_HEIGHT / 2.0 > ARENA.h { 0.85 } else { 0.55 * opacity_near_ship(y, lowest) };
        frame.dim_since(first, opacity, 1.0);
    }
}

fn draw_builds_beside(frame: &mut Frame, world: &World) {
    for (player, x) in world.players().iter().zip(BUILD_LIST_X) {
        draw_build_list(frame, player.build(), Rect::new(x, 110.0, BUILD_LIST_WIDTH, 740.0));
        if world.partner().is_some() {
            let name = format_args!("{}: {}", player.id().0 + 1, player.ship_id().name);
            frame.text(
                name,
                vec2(x, 88.0),
                Pen::new(colour_of_player(player.id()), 24.0).glowing().within(BUILD_LIST_WIDTH),
            );
        }
    }
    if world.partner().is_none() {
        let area = Rect::new(ARENA.w + 24.0, 410.0, BUILD_LIST_WIDTH, 520.0);
        expedition_hud::draw_relic_grid(frame, world.player().build(), area);
    }
}

/// The opacity of what lies at the foot of the screen, which fades as the ship comes near.
fn opacity_near_ship(top: f32, ship_y: f32) -> f32 {
    if top > ARENA.h { 1.0 } else { ((top - ship_y) / 120.0).clamp(0.3, 1.0) }
}

fn slots_top(frame: &Frame) -> f32 {
    (frame.usable.bottom() - SLOT_SIZE - 12.0).min(ARENA.h + 50.0)
}

/// Lists each control and what it does, if there is room beside the arena.
pub fn draw_help(frame: &mut Frame, controls: &[(&dyn Display, Text)]) {
    if frame.usable.x >= -SIDE_WIDTH {
        return;
    }
    frame.fill(
        Rect::new(ARENA.w + 24.0, 108.0, 220.0, controls.len() as f32 * 68.0),
        7.0,
        Colour::GROUND.faded(0.75),
    );
    for (row, (key, does)) in controls.iter().enumerate() {
        let at = vec2(ARENA.w + 36.0, 128.0 + row as f32 * 68.0);
        frame.text(key, at, Pen::new(Colour::TEXT.faded(0.8), 20.0).within(HELP_ROOM));
        frame.text(does, at + vec2(0.0, 24.0), Pen::new(Colour::MUTED, 18.0).within(HELP_ROOM));
    }
}
