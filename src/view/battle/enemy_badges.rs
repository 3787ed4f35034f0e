//! The symbols drawn over enemies: statuses, ice, and what a thief has taken.

use super::enemies::{larger_enemies, top_of};
use super::{Colour, Frame, Ink, Moment, Pen, Pose};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Status, Table, Tint};
use crate::sim::{Enemy, Loot};

/// The smallest enemies have no symbols, which would hide them. A boss's body draws its own statuses.
#[inline(never)]
pub fn draw_statuses_and_loot(frame: &mut Frame, moment: Moment) {
    let enemies = moment.world.enemies().columns();
    let is_marked = |&index: &usize| !enemies.statuses[index].is_clear() || enemies.loot[index].is_some();
    for enemy in larger_enemies(moment.world).filter(is_marked).map(|index| moment.world.enemies().row(index))
    {
        let pos = moment.between(enemy.prev, enemy.pos);
        if ARENA.contains(pos) && enemy.kind.body().is_none() {
            draw_statuses(frame, &enemy, pos, moment.seconds());
            draw_loot(frame, &enemy, top_of(&enemy, pos), moment.seconds());
        }
    }
}

fn draw_statuses(frame: &mut Frame, enemy: &Enemy, pos: Vec2, seconds: f32) {
    let rise = (seconds * 1.6 + pos.x * 0.01).fract();
    for (place, status) in Status::all().filter(|&status| enemy.statuses.has(status)).enumerate() {
        let at = pos + vec2(enemy.radius * (0.9 - place as f32 * 0.9), -enemy.radius * 0.8 - rise * 12.0);
        frame.glyph(status.mark as u8, at, Ink::glowing(status.tint, 15.0).faded(1.4 - rise));
    }
    if enemy.statuses.solid_ticks > 0 {
        frame.ring("^", pos, enemy.radius * 1.3 + 6.0, 14.0, 0.0, Ink::plain(Colour::COLD, 16.0));
    }
}

fn draw_loot(frame: &mut Frame, enemy: &Enemy, top: Vec2, seconds: f32) {
    let mut write = |text: &str, tint: Tint| frame.text(text, top, Pen::new(tint, 22.0).centred().glowing());
    match enemy.loot.map(|(_, loot)| loot) {
        None => {}
        Some(Loot::Shield) => _ = write("(S)", Tint::Sky),
        Some(Loot::Key) => _ = write("O=m", Tint::Amber),
        Some(Loot::PassiveLevel(passive)) => frame.sprite(
            &passive.art,
            top + Vec2::UP * 16.0,
            Pose::of(&passive.art, seconds * 3.0).sized(15.0),
        ),
    }
}
