//! A build as a battle shows it: slots under the arena, or a list beside it.

use super::teamwork::{colour_of_player, draw_number};
use super::widgets::panel;
use super::{Colour, Frame, Pen, Pose};
use crate::base::Rect;
use crate::content::{ARENA, MASTERY_LEVEL, Sprite};
use crate::sim::{Build, HeldWeapon, World};
use crate::view::stars;

pub const SLOT_SIZE: f32 = 46.0;

/// The icon of a held weapon. An evolution keeps the one that the player already knows, and a fusion has its own.
fn emblem_of(held: &HeldWeapon) -> &'static Sprite {
    if held.fusion.is_some() { held.art() } else { &held.id.row().art }
}

/// Draws a row of slots for each player, side by side. Two players have room only for their weapons.
pub fn draw_slots(frame: &mut Frame, world: &World, y: f32, opacity: f32) {
    let width = ARENA.w / world.players().len() as f32;
    for player in world.players() {
        let area = Rect::new(width * f32::from(player.id().0), y, width, SLOT_SIZE);
        match world.partner() {
            Some(_) => {
                let row = Rect { x: area.x + 22.0, w: area.w - 10.0, ..area };
                draw_number(frame, player.id(), area.at(22.0, 25.0));
                draw_row(frame, player.build(), 0, row, colour_of_player(player.id()), opacity)
            }
            None => {
                draw_row(frame, player.build(), player.build().passive_slots(), area, Colour::EDGE, opacity)
            }
        }
    }
}

/// Draws the weapons' slots, and then `passives` slots for passives.
fn draw_row(frame: &mut Frame, build: &Build, passives: usize, area: Rect, edge: Colour, opacity: f32) {
    let y = area.y;
    let weapons = build.weapon_slots().max(build.slotted_weapons().count());
    let step = (SLOT_SIZE + 7.0).min((area.w - 40.0) / (weapons + passives) as f32);
    let slots = weapons + passives;
    let extra_width = if passives > 0 { 12.0 } else { -6.0 };
    let left = area.x + (area.w - slots as f32 * step - extra_width) / 2.0;
    for slot in 0..slots {
        let gap = if slot < weapons { 0.0 } else { 18.0 };
        let rect = Rect::new(left + slot as f32 * step + gap, y, step - 6.0, SLOT_SIZE + 4.0);
        let held = match slot.checked_sub(weapons) {
            None => build.slotted_weapons().nth(slot).map(|held| (emblem_of(held), held.level, held.evolved)),
            Some(slot) => build.passives.get(slot).map(|&(id, level)| (&id.row().art, level, false)),
        };
        let Some((art, level, evolved)) = held else {
            frame.outline(rect, 6.0, 1.5, edge.faded(0.55 * opacity));
            continue;
        };
        frame.fill(rect, 6.0, Colour::PANEL.faded(0.7 * opacity));
        let outline = if evolved && passives > 0 { Colour::GOLD } else { edge };
        frame.outline(rect, 6.0, 1.5, outline.faded(opacity));
        frame.sprite(art, rect.at(rect.w / 2.0, 21.0), Pose::of(art, 0.0).sized(13.0).faded(opacity));
        let steps = level.max(MASTERY_LEVEL);
        let width = (rect.w - 8.0) / f32::from(steps);
        for step in 0..steps {
            let pip =
                Rect::new(rect.x + 5.0 + f32::from(step) * width, rect.bottom() - 9.0, width - 2.0, 5.0);
            frame.fill(pip, 1.0, if step < level { Colour::GOLD } else { Colour::EDGE }.faded(opacity));
        }
    }
}

pub fn draw_build_list(frame: &mut Frame, build: &Build, area: Rect) {
    let weapons =
        build.slotted_weapons().map(|held| (emblem_of(held), held.name(), held.level, held.evolved));
    let passives = build.passives.iter().map(|&(id, level)| (&id.row().art, id.name, level, false));
    let mut row = Rect { h: 62.0, ..area };
    let room = area.w - 62.0;
    for (art, name, level, evolved) in weapons.chain(passives) {
        panel(frame, row, if evolved { Colour::GOLD } else { Colour::EDGE });
        frame.sprite(art, row.at(30.0, 31.0), Pose::of(art, 0.0).sized(14.0));
        frame.text(name, row.at(58.0, 21.0), Pen::new(Colour::TEXT, 18.0).within(room));
        frame.text(
            format_args!("{} {}", stars(level), if evolved { t!(in "weapon", "evolved") } else { t!("") }),
            row.at(58.0, 44.0),
            Pen::new(Colour::GOLD, 18.0).within(room),
        );
        row.y += 68.0;
    }
}
