//! Shots dig channels in a boss.

use super::impacts::{CRESCENT_DEPTH, touches};
use super::{Shot, reach_end};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{Motion, UNLIMITED};
use crate::sim::combat::boss::{Impact, strike_glyph, wear_boss_surface};
use crate::sim::combat::{Combat, Delivery, Hit};

/// A shot that a glyph stops ends, bursts or bounces this far short of it.
const STOP_SHORT_DISTANCE: f32 = 14.0;

/// A shot digs a channel that is only this share of its width.
const CHANNEL_WIDTH_SHARE: f32 = 0.3;
/// A converting shot does this many times its damage to an enemy that it can't convert, such as a boss.
pub(super) const UNCONVERTED_DAMAGE: f32 = 3.0;

fn hit_of(shot: &Shot, delivery: Delivery) -> Hit {
    let damage = shot.damage * if shot.kind.converts.is_some() { UNCONVERTED_DAMAGE } else { 1.0 };
    Hit::new(shot.attacker(), damage, delivery).knocking(shot.direction, 0.0)
}

/// Digs along the line that the shot flew in this tick. Only a piercing shot goes past a glyph that still stands.
pub(super) fn dig(combat: &mut Combat, index: usize) {
    if combat.enemies.solid_boss().is_none() || !combat.firepower.shots.is_alive(index) {
        return;
    }
    let mut shot = combat.firepower.shots.row(index);
    if shot.pierce == UNLIMITED && shot.kind.motion != Motion::Lob {
        return wear_surface(combat, &shot);
    }
    let way = shot.prev.toward(shot.pos);
    let mut passed = 0.0;
    let step = shot.prev.distance(shot.pos);
    while let Some((glyph, along)) = combat.enemies.solid_boss().and_then(|boss| {
        boss.first_on(shot.prev + way * passed, way, step - passed, shot.radius * CHANNEL_WIDTH_SHARE)
    }) {
        let at = shot.prev + way * (passed + along);
        if shot.kind.motion == Motion::Lob {
            combat.firepower.shots.pos[index] = at - way * STOP_SHORT_DISTANCE;
            return reach_end(combat, index);
        }
        match strike_glyph(combat, glyph, hit_of(&shot, Delivery::Straight), 1.0) {
            Impact::Held | Impact::Broke(_) if shot.pierce > 0 => {
                shot.pierce -= 1;
                // The margin takes the shot past this whole row of glyphs, however the row is moving.
                passed = passed + along.max(0.0) + 3.0;
            }
            Impact::Broke(left) if left > 0.0 => shot.damage *= left,
            _ => return stop(combat, index, Shot { pos: at - way * STOP_SHORT_DISTANCE, ..shot }),
        }
    }
    combat.firepower.shots.damage[index] = shot.damage;
    combat.firepower.shots.pierce[index] = shot.pierce;
}

/// Ends or bounces a shot that a glyph has stopped.
fn stop(combat: &mut Combat, index: usize, shot: Shot) {
    let Combat { players, firepower, cx, .. } = combat;
    // The shot's children are as strong as if it had dug nothing in this tick, and fly back the way it came.
    let parent = Shot { damage: firepower.shots.damage[index], direction: -shot.direction, ..shot };
    if let Some(children) = shot.kind.on_hit {
        firepower.spawn_children(&parent, children, players.stats(shot.attacker()), cx);
    }
    let shots = &mut firepower.shots;
    if shot.bounces == 0 {
        return shots.remove(index);
    }
    shots.pos[index] = shot.pos;
    shots.bounce(index, parent.direction.rotated(cx.random.combat.spread(1.5)), Handle::NONE, cx.rules);
}

/// A shot that pierces everything wears the boss's surface instead of digging.
fn wear_surface(combat: &mut Combat, shot: &Shot) {
    let covers = |offset: Vec2| touches(shot.kind.shape, shot.direction, shot.radius, offset, 0.0);
    let area = (shot.pos, vec2(1.0, 1.0) * (shot.radius + CRESCENT_DEPTH), shot.direction);
    wear_boss_surface(combat, hit_of(shot, Delivery::Area), area, |was, pos| {
        covers(pos - shot.pos) && !covers(was - shot.prev)
    });
}
