//! Draws the enemies outside flocks, with their armour, shields and health bars, and the crown of an elite.

use super::frame::for_each_glyph;
use super::widgets::bar;
use super::{Colour, Frame, Ink, Moment, Pen, Pose, pulse};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{self, ARENA, EnemyId, Role, Sprite, Tint, Trait};
use crate::sim::{Enemy, FLASH_TICKS, IDOL_OFFSET, World};
use crate::view::Edge;

/// An enemy turns toward this colour when it is hit. White would not do, as what hurts must stay red to magenta.
pub const PALE: Colour = Colour::hex(0xffb8d0);
/// Smaller enemies die too fast to need a health bar.
const BAR_FROM_RADIUS: f32 = 19.0;
/// Enemies of at least this radius have a moat, which is a dark disc behind the sprite.
const MOAT_FROM_RADIUS: f32 = 11.0;
/// A hit's flash doesn't show in this many of its last ticks, so an enemy under steady fire only blinks.
const DULL_FLASH_TICKS: u8 = FLASH_TICKS - 5;
/// An elite's ability is named for this many ticks after it comes into view.
const NAMED_TICKS: u16 = 180;

pub fn flash_strength(ticks_left: u8) -> f32 {
    f32::from(ticks_left.saturating_sub(DULL_FLASH_TICKS)) / f32::from(FLASH_TICKS - DULL_FLASH_TICKS)
}

/// How pale a hit may turn an enemy, from zero to one. A whole horde that was hit at once must not light up as one.
pub fn paleness_of_a_hit(world: &World, flashes: bool) -> f32 {
    let struck = world.enemies().flash_ticks.iter().filter(|&&ticks| ticks > 0).count();
    if flashes { (16.0 / struck.max(1) as f32).min(1.0) } else { 0.0 }
}

#[inline]
fn sprite_of(kind: EnemyId, pose: content::Pose) -> &'static Sprite {
    let is_resting = matches!(pose, content::Pose::Dormant | content::Pose::Open | content::Pose::Aloof);
    kind.row().other_face.as_ref().filter(|_| is_resting).unwrap_or(&kind.row().sprite)
}

/// The pinata and a sleeping mimic are gold, and so are drawn among the pickups.
#[inline]
fn is_treasure(sprite: &Sprite) -> bool {
    sprite.tint == Tint::Gold
}

/// The rows of the enemies that have a moat. Most of a horde is smaller, and is passed over quickly.
pub fn larger_enemies(world: &World) -> impl Iterator<Item = usize> {
    world
        .enemies()
        .radius
        .iter()
        .enumerate()
        .filter(|&(_, &radius)| radius >= MOAT_FROM_RADIUS)
        .map(|(index, _)| index)
}

/// The point just above an enemy's sprite.
pub fn top_of(enemy: &Enemy, pos: Vec2) -> Vec2 {
    let sprite = sprite_of(enemy.kind, enemy.pose);
    let size = sprite.size * enemy.radius / enemy.kind.radius;
    pos + Vec2::UP * (sprite.frames[0].len() as f32 / 2.0 * Sprite::STEP.y * size + 8.0)
}

/// Draws the enemies that are treasure or look like it, and the idols that sentinels guard.
#[inline(never)]
pub fn draw_treasures(frame: &mut Frame, moment: Moment) {
    for index in
        larger_enemies(moment.world).filter(|&index| moment.world.enemies().kind[index].role == Role::Special)
    {
        let enemy = moment.world.enemies().row(index);
        if is_treasure(sprite_of(enemy.kind, enemy.pose)) {
            draw_decorated(frame, moment, index, 0.0);
        }
        if enemy.kind.traits.contains(&Trait::Idol) && enemy.pose != content::Pose::Aloof {
            let at = enemy.post + IDOL_OFFSET + vec2(0.0, 34.0);
            let ink = Ink::plain(Tint::Sand, 17.0);
            for_each_glyph(&[r"\___/", ")8(", "/___\\"], |code, offset| {
                frame.glyph(code, at + offset * ink.size, ink)
            });
        }
    }
}

/// `paleness` is how pale a hit may turn an enemy, from zero to one.
pub fn draw_enemies(frame: &mut Frame, moment: Moment, paleness: f32) {
    let enemies = moment.world.enemies();
    let mut next = 0;
    let mut boss = None;
    while let Some(index) = draw_plain_enemies(frame, moment, next) {
        next = index + 1;
        if enemies.kind[index].is_boss() && boss.is_none() {
            boss = Some(index);
        } else if !is_treasure(sprite_of(enemies.kind[index], enemies.pose[index])) {
            draw_decorated(frame, moment, index, paleness);
        } else if enemies.pose[index] == content::Pose::Dormant {
            draw_spying_eyes(
                frame,
                moment.between(enemies.prev[index], enemies.pos[index]),
                moment.seconds(),
            );
        }
    }
    frame.end_crowd();
    // A boss that has no body is drawn last, over its escort.
    if let Some(index) = boss.filter(|&index| enemies.kind[index].body().is_none()) {
        draw_decorated(frame, moment, index, paleness);
    }
}

/// A mimic's eyes give it away. They shut now and then.
fn draw_spying_eyes(frame: &mut Frame, pos: Vec2, seconds: f32) {
    let code = if seconds.fract() < 0.25 { b'-' } else { b'o' };
    for aside in [-10.0, 10.0] {
        frame.glyph(code, pos + vec2(aside, -8.0), Ink::hostile(Colour::RED, 20.0));
    }
}

/// Draws the enemies outside flocks in a tight loop, starting at row `from`.
/// It stops at the first that needs more than its sprite, and returns that row.
#[inline(never)]
fn draw_plain_enemies(frame: &mut Frame, moment: Moment, from: usize) -> Option<usize> {
    let enemies = moment.world.enemies().columns();
    let seconds = moment.seconds();
    for index in (from..enemies.len()).filter(|&index| enemies.member[index].is_none()) {
        let kind = enemies.kind[index];
        let pos = moment.between(enemies.prev[index], enemies.pos[index]);
        let is_plain = enemies.pose[index] == content::Pose::Plain
            && kind.radius < BAR_FROM_RADIUS
            && enemies.elite[index].is_none()
            && enemies.flash_ticks[index] <= DULL_FLASH_TICKS
            && enemies.statuses[index].solid_ticks == 0
            && ARENA.contains(pos);
        if !is_plain {
            return Some(index);
        }
        draw_moat(frame, kind, pos, kind.radius, 1.0);
        frame.sprite(&kind.sprite, pos, pose_of(&kind.sprite, enemies.post[index], seconds));
    }
    None
}

/// The moat separates a larger enemy from a flock that it flies through, without hiding the flock.
#[inline]
fn draw_moat(frame: &mut Frame, kind: EnemyId, pos: Vec2, radius: f32, opacity: f32) {
    if kind.radius >= MOAT_FROM_RADIUS {
        frame.shadow(pos, radius * 1.5 + 6.0, Colour::GROUND.faded(0.72 * opacity));
    }
}

/// The enemy's `post` only offsets its animation, so that neighbours don't move in unison.
#[inline]
fn pose_of(sprite: &Sprite, post: Vec2, seconds: f32) -> Pose {
    Pose { beat: seconds * 4.0 + post.y, up: Vec2::UP, ink: Ink::hostile(sprite.tint, sprite.size) }
}

/// Draws an enemy that needs more than its sprite.
#[inline(never)]
fn draw_decorated(frame: &mut Frame, moment: Moment, index: usize, paleness: f32) {
    let enemy = moment.world.enemies().row(index);
    let seconds = moment.seconds();
    let pos = moment.between(enemy.prev, enemy.pos);
    // Enemies fade at the arena's edge, or a larger window would show them waiting outside it.
    let outside = (-pos.y).max(pos.y - ARENA.h).max(-pos.x).max(pos.x - ARENA.w);
    let opacity = (1.0 - outside / enemy.radius).min(1.0);
    if opacity < 0.0 {
        return;
    }
    let sprite = sprite_of(enemy.kind, enemy.pose);
    let flash = flash_strength(enemy.flash_ticks);
    let mut pose = pose_of(sprite, enemy.post, seconds);
    pose.ink.size *= (enemy.radius + flash * 4.0) / enemy.kind.radius;
    if enemy.pose == content::Pose::Shimmer {
        let shimmer = 0.22 + 0.2 * pulse(seconds + pos.y * 0.01, 2.0) + flash * 0.6;
        return frame.sprite(sprite, pos, pose.faded(opacity * shimmer));
    }
    if enemy.kind.is_boss() {
        pose.ink.size *= 1.15;
        let aside = vec2(40.0, 0.0);
        frame.capsule(pos - aside, pos + aside, 56.0, 112.0, Colour::GROUND.faded(0.7 * opacity));
    }
    draw_moat(frame, enemy.kind, pos, enemy.radius, opacity);
    if is_treasure(sprite) {
        return frame.sprite(sprite, pos, pose.faded(opacity));
    }
    let top = top_of(&enemy, pos);
    let mut colour = pose.ink.colour.mix(Colour::RED, f32::from(enemy.ai.rage) * 0.35);
    if enemy.statuses.solid_ticks > 0 {
        colour = colour.mix(PALE, 0.6);
        pose.beat = 0.0;
    }
    if enemy.pose == content::Pose::Warning {
        colour = colour.mix(Colour::DANGER, 0.45 + 0.55 * pulse(seconds, 6.0));
        frame.glyph(b'!', top + Vec2::UP * 4.0, Ink::hostile(Colour::DANGER, 24.0));
    }
    let flash = flash * paleness * if enemy.kind.is_boss() { 0.4 } else { 0.8 };
    frame.sprite(sprite, pos, pose.tinted(colour.mix(PALE, flash)).faded(opacity));
    if opacity >= 1.0 {
        draw_decorations(frame, &enemy, pos, top, seconds);
    }
}

fn draw_decorations(frame: &mut Frame, enemy: &Enemy, pos: Vec2, top: Vec2, seconds: f32) {
    for ability in enemy.kind.traits.iter().copied().chain(enemy.elite.map(|elite| elite.ability)) {
        match ability {
            Trait::Plate(share) if enemy.guard > 0.0 => {
                let plate = if enemy.guard > enemy.max_hull * share / 2.0 { r"\=====/" } else { r"\- - -/" };
                let ink = Ink { edge: Edge::Swollen, ..Ink::hostile(PALE, enemy.radius * 0.6) };
                let at = pos + Vec2::DOWN * enemy.radius;
                for_each_glyph(&[plate], |code, offset| frame.glyph(code, at + offset * ink.size, ink));
            }
            Trait::Shield(_) if enemy.guard > 0.0 => {
                frame.ring("=", pos, enemy.radius + 16.0, 12.0, seconds, Ink::hostile(PALE, 18.0));
            }
            _ => {}
        }
    }
    if let Some(elite) = enemy.elite {
        let pen = Pen::new(PALE, 18.0).centred().rimmed();
        frame.text("vVv", top + Vec2::UP * 10.0, pen);
        if enemy.seen_ticks < NAMED_TICKS {
            frame.text(elite.name, top + Vec2::UP * 29.0, pen);
        }
    }
    if enemy.radius >= BAR_FROM_RADIUS && enemy.hull < enemy.max_hull && !enemy.kind.is_boss() {
        let track = Rect::around(top + Vec2::DOWN * 2.0, enemy.radius * 1.6, 2.5);
        bar(frame, track, enemy.hull / enemy.max_hull, Colour::RED);
    }
}
