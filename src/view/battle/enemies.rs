//! Draws enemies, with what is drawn on them: elites' crowns, guards, statuses and warnings.

use super::frame::for_each_glyph;
use super::widgets::bar;
use super::{Colour, Frame, Ink, Moment, Pen, Pose, pulse};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{self, ARENA, EnemyId, Sprite, Status, Table, Tint, Trait};
use crate::sim::{Enemies, Enemy, FLASH_TICKS, IDOL_OFFSET, Loot};

/// Smaller enemies die too fast to need a health bar.
const BAR_FROM_RADIUS: f32 = 19.0;
/// Enemies of at least this radius have a moat, which is a dark disc behind the sprite.
const MOAT_FROM_RADIUS: f32 = 12.0;
/// A hit's flash doesn't show in this many of its last ticks, so an enemy under steady fire only blinks.
const DULL_FLASH_TICKS: u8 = FLASH_TICKS - 5;
/// Enemies have half a glow, or hundreds would merge into a haze. The rim separates each from what is behind it.
const INK: Ink = Ink { colour: Colour::WHITE, size: 0.0, glow: 0.5, is_rimmed: true };
/// An elite's ability is named for this many ticks after it comes into view.
const NAMED_TICKS: u16 = 180;
/// During a boss fight, an enemy loses its glow between these distances from the nearest ship.
const SHADE_DISTANCE: (f32, f32) = (150.0, 250.0);
/// An enemy that has lost all its glow in that way is in full shade, and also loses this share of its opacity.
const DEEPEST_SHADE: f32 = 0.12;

/// How shaded an enemy at `pos` is, from 0 to 1. One that could soon touch a ship is always in full light.
#[inline]
fn shade_at(pos: Vec2, moment: Moment, gloom: f32) -> f32 {
    if gloom == 0.0 {
        return 0.0;
    }
    let squared_distances =
        moment.world.players().iter().map(|player| (pos - player.ship().pos).length_squared());
    let distance = squared_distances.fold(f32::MAX, f32::min).sqrt();
    let (from, to) = SHADE_DISTANCE;
    gloom * ((distance - from) / (to - from)).clamp(0.0, 1.0)
}

fn flash_strength(ticks_left: u8) -> f32 {
    f32::from(ticks_left.saturating_sub(DULL_FLASH_TICKS)) / f32::from(FLASH_TICKS - DULL_FLASH_TICKS)
}

/// `gloom` is how far the scene has darkened for a boss, from zero to one.
pub fn draw_enemies(frame: &mut Frame, moment: Moment, gloom: f32, flashes: bool) {
    let enemies = moment.world.enemies();
    // A whole horde that was hit at once must not light up as one.
    let struck = enemies.flash_ticks.iter().filter(|&&ticks| ticks > 0).count();
    let whiteness = if flashes { (16.0 / struck.max(1) as f32).min(1.0) } else { 0.0 };
    draw_flocks(frame, moment, gloom, whiteness);
    let mut next = 0;
    let mut boss = None;
    while let Some(index) = draw_plain_enemies(frame, moment, next, gloom) {
        next = index + 1;
        if enemies.kind[index].is_boss() && boss.is_none() {
            boss = Some(index);
            continue;
        }
        let first = frame.quads().len();
        draw_decorated(frame, moment, index, whiteness);
        if enemies.pose[index] != content::Pose::Warning && enemies.elite[index].is_none() {
            shade_since(frame, first, moment.between(enemies.prev[index], enemies.pos[index]), moment, gloom);
        }
    }
    frame.end_crowd();
    // A boss that has no body is drawn last, over its escort.
    if let Some(index) = boss.filter(|&index| enemies.kind[index].body().is_none()) {
        draw_decorated(frame, moment, index, whiteness);
    }
}

/// The more enemies there are, the smaller flocks are drawn, so that gaps stay between their members.
#[inline(never)]
fn draw_flocks(frame: &mut Frame, moment: Moment, gloom: f32, whiteness: f32) {
    let enemies = moment.world.enemies().columns();
    let scale = (1.1 - enemies.len() as f32 / 2400.0).clamp(0.85, 1.0);
    for index in (0..enemies.len()).filter(|&index| enemies.member[index].is_some()) {
        let pos = moment.between(enemies.prev[index], enemies.pos[index]);
        if ARENA.contains(pos) {
            let mut pose = pose_of_member(moment.world.enemies(), index, whiteness, scale);
            let shade = shade_at(pos, moment, gloom);
            pose.ink.glow *= 1.0 - shade;
            frame.sprite(&enemies.kind[index].sprite, pos, pose.faded(1.0 - DEEPEST_SHADE * shade));
        }
    }
}

/// Draws the enemies outside flocks in a tight loop, starting at row `from`.
/// It stops at the first that needs more than its sprite, and returns that row.
#[inline(never)]
fn draw_plain_enemies(frame: &mut Frame, moment: Moment, from: usize, gloom: f32) -> Option<usize> {
    let enemies = moment.world.enemies().columns();
    let seconds = moment.seconds();
    for index in (from..enemies.len()).filter(|&index| enemies.member[index].is_none()) {
        let kind = enemies.kind[index];
        let pos = moment.between(enemies.prev[index], enemies.pos[index]);
        let is_plain = enemies.pose[index] == content::Pose::Plain
            && kind.radius < BAR_FROM_RADIUS
            && enemies.elite[index].is_none()
            && enemies.flash_ticks[index] <= DULL_FLASH_TICKS
            && enemies.statuses[index].is_clear()
            && ARENA.contains(pos);
        if !is_plain {
            return Some(index);
        }
        let first = frame.quads().len();
        draw_moat(frame, kind, pos, kind.radius, 1.0);
        frame.sprite(&kind.sprite, pos, pose_of(kind, enemies.post[index], seconds));
        if gloom > 0.0 {
            shade_since(frame, first, pos, moment, gloom);
        }
    }
    None
}

/// Dims the quads from index `first` on, as those of an enemy at `pos`.
#[inline(never)]
fn shade_since(frame: &mut Frame, first: usize, pos: Vec2, moment: Moment, gloom: f32) {
    let shade = shade_at(pos, moment, gloom);
    frame.dim_since(first, 1.0 - DEEPEST_SHADE * shade, 1.0 - shade);
}

/// A flock's member faces the way that it flies. It shows a status only by colour, since a symbol would hide it.
#[inline]
fn pose_of_member(enemies: &Enemies, index: usize, whiteness: f32, scale: f32) -> Pose {
    let kind = enemies.kind[index];
    let statuses = &enemies.statuses[index];
    let mut colour = Colour::of(kind.sprite.tint);
    if let Some(status) = Status::all().find(|&status| statuses.has(status)) {
        colour = colour.mix(status.tint.into(), if statuses.solid_ticks > 0 { 0.5 } else { 0.12 });
    }
    // It flares as it hatches, and when it is hit.
    let newness = 1.0 - f32::from(enemies.seen_ticks[index]) / 14.0;
    let flare = (flash_strength(enemies.flash_ticks[index]) * whiteness).max(newness * 0.5);
    if flare > 0.0 {
        colour = colour.mix(Colour::WHITE, flare);
    }
    let ink = Ink { colour, size: kind.sprite.size * scale * enemies.radius[index] / kind.radius, ..INK };
    Pose { beat: 0.0, up: -enemies.vel[index].unit(), ink }
}

/// The moat separates a larger enemy from a flock that it flies through, without hiding the flock.
#[inline]
fn draw_moat(frame: &mut Frame, kind: EnemyId, pos: Vec2, radius: f32, opacity: f32) {
    if kind.radius >= MOAT_FROM_RADIUS {
        frame.shadow(pos, radius * 1.35 + 4.0, Colour::GROUND.faded(0.68 * opacity));
    }
}

/// `post` is the place that the enemy returns to. Here it only keeps neighbours from animating in unison.
#[inline]
fn pose_of(kind: EnemyId, post: Vec2, seconds: f32) -> Pose {
    let ink = Ink { colour: kind.sprite.tint.into(), size: kind.sprite.size, ..INK };
    Pose { beat: seconds * 4.0 + post.y, up: Vec2::UP, ink }
}

/// Draws an enemy that needs more than its sprite. `whiteness` is how white a hit may turn it, from zero to one.
#[inline(never)]
fn draw_decorated(frame: &mut Frame, moment: Moment, index: usize, whiteness: f32) {
    let enemy = moment.world.enemies().row(index);
    let seconds = moment.seconds();
    let pos = moment.between(enemy.prev, enemy.pos);
    let radius = enemy.radius;
    // Enemies fade at the arena's edge, or a larger window would show them waiting outside it.
    let outside = (-pos.y).max(pos.y - ARENA.h).max(-pos.x).max(pos.x - ARENA.w);
    if outside <= radius {
        let flash = flash_strength(enemy.flash_ticks);
        let mut pose = pose_of(enemy.kind, enemy.post, seconds);
        pose.ink.size *= radius / enemy.kind.radius * (1.0 + flash * 4.0 / radius);
        let opacity = (1.0 - outside / radius).min(1.0);
        draw_posed(frame, &enemy, pos, pose, flash * whiteness, opacity, seconds);
    }
}

fn draw_posed(
    frame: &mut Frame,
    enemy: &Enemy,
    pos: Vec2,
    mut pose: Pose,
    flash: f32,
    opacity: f32,
    seconds: f32,
) {
    let kind = enemy.kind.row();
    let is_resting =
        matches!(enemy.pose, content::Pose::Dormant | content::Pose::Open | content::Pose::Aloof);
    let sprite = kind.other_face.as_ref().filter(|_| is_resting).unwrap_or(&kind.sprite);
    let mut colour = Colour::of(sprite.tint).mix(Colour::RED, f32::from(enemy.ai.rage) * 0.35);
    let top = pos + Vec2::UP * (sprite.frames[0].len() as f32 / 2.0 * Sprite::STEP.y * pose.ink.size + 8.0);
    if enemy.pose == content::Pose::Shimmer {
        let shimmer =
            0.16 + 0.2 * pulse(seconds + pos.y * 0.01, 2.0) + flash_strength(enemy.flash_ticks) * 0.6;
        return frame.sprite(sprite, pos, pose.faded(opacity * shimmer));
    }
    if enemy.kind.is_boss() {
        pose.ink.size *= 1.15;
        frame.capsule(
            pos - vec2(40.0, 0.0),
            pos + vec2(40.0, 0.0),
            56.0,
            112.0,
            Colour::GROUND.faded(0.7 * opacity),
        );
    }
    draw_moat(frame, enemy.kind, pos, enemy.radius, opacity);
    for (place, status) in Status::all().filter(|&status| enemy.statuses.has(status)).enumerate() {
        colour = colour.mix(status.tint.into(), if enemy.kind.is_boss() { 0.08 } else { 0.2 });
        let rise = (seconds * 1.6 + pos.x * 0.01).fract();
        let at = pos + vec2(enemy.radius * (0.9 - place as f32 * 0.9), -enemy.radius * 0.6 - rise * 12.0);
        frame.glyph(status.mark as u8, at, Ink::glowing(status.tint, 15.0).faded(1.4 - rise));
    }
    if enemy.statuses.solid_ticks > 0 {
        colour = colour.mix(Colour::WHITE, 0.35);
        pose.beat = 0.0;
        frame.ring(
            "^",
            pos,
            enemy.radius * 1.2 + 5.0,
            14.0,
            0.0,
            Ink { colour: Colour::COLD, size: 16.0, ..INK },
        );
    }
    if enemy.pose == content::Pose::Warning {
        colour = colour.mix(Colour::DANGER, 0.45 + 0.55 * pulse(seconds, 6.0));
        frame.glyph(b'!', top + Vec2::UP * 4.0, Ink::glowing(Colour::DANGER, 22.0));
    }
    let flash = flash * if enemy.kind.is_boss() { 0.3 } else { 0.6 };
    frame.sprite(sprite, pos, pose.tinted(colour.mix(Colour::WHITE, flash)).faded(opacity));
    if opacity >= 1.0 {
        draw_decorations(frame, enemy, pos, top, seconds);
    }
}

fn draw_decorations(frame: &mut Frame, enemy: &Enemy, pos: Vec2, top: Vec2, seconds: f32) {
    for ability in enemy.kind.traits.iter().copied().chain(enemy.elite.map(|elite| elite.ability)) {
        match ability {
            Trait::Plate(share) if enemy.guard > 0.0 => {
                let plate = if enemy.guard > enemy.max_hull * share / 2.0 { r"\#####/" } else { r"\=-.-=/" };
                let ink = Ink { colour: Tint::Slate.into(), size: enemy.radius * 0.62, ..INK };
                let at = pos + Vec2::DOWN * (enemy.radius * 0.92);
                for_each_glyph(&[plate], |code, offset| frame.glyph(code, at + offset * ink.size, ink));
            }
            Trait::Shield(_) if enemy.guard > 0.0 => {
                frame.ring("=", pos, enemy.radius + 14.0, 12.0, seconds, Ink::glowing(Tint::Sand, 18.0));
            }
            Trait::Idol if enemy.pose != content::Pose::Aloof => {
                let at = enemy.post + IDOL_OFFSET + vec2(0.0, 34.0);
                let ink = Ink::plain(Tint::Sand, 17.0);
                for_each_glyph(&[r"\___/", ")8(", "/___\\"], |code, offset| {
                    frame.glyph(code, at + offset * ink.size, ink)
                });
            }
            _ => {}
        }
    }
    if let Some(elite) = enemy.elite {
        frame.text("vVv", top + Vec2::UP * 10.0, Pen::new(Colour::GOLD, 18.0).centred().rimmed());
        if enemy.seen_ticks < NAMED_TICKS {
            frame.text(elite.name, top + Vec2::UP * 29.0, Pen::new(elite.tint, 18.0).centred().rimmed());
        }
    }
    match enemy.loot.map(|(_, loot)| loot) {
        None => {}
        Some(Loot::Shield) => {
            frame.text("(0)", top, Pen::new(Colour::SKY, 22.0).centred().glowing());
        }
        Some(Loot::Key) => {
            frame.text("O=m", top, Pen::new(Tint::Amber, 22.0).centred().glowing());
        }
        Some(Loot::PassiveLevel(passive)) => frame.sprite(
            &passive.art,
            top + Vec2::UP * 16.0,
            Pose::of(&passive.art, seconds * 3.0).sized(15.0),
        ),
    }
    if enemy.radius >= BAR_FROM_RADIUS && enemy.hull < enemy.max_hull && !enemy.kind.is_boss() {
        bar(
            frame,
            Rect::around(top + Vec2::DOWN * 3.0, enemy.radius * 2.0, 3.0),
            enemy.hull / enemy.max_hull,
            Colour::RED,
        );
    }
}
