//! A current that carries everything round a calm, wandering eye.

use nanoserde::{DeBin, SerBin};

use crate::base::{Vec2, sin, vec2};
use crate::content::{CurrentRule, PickupId};
use crate::sim::combat::Combat;
use crate::sim::enemies::Actor;
use crate::sim::{FLIGHT_AREA, TICK};

/// The eye wanders this far each way from the middle of its range, at these rates in radians a second.
const RANGE_MIDDLE: Vec2 = vec2(270.0, 600.0);
const RANGE: Vec2 = vec2(150.0, 170.0);
const WANDER_RATES: Vec2 = vec2(0.29, 0.18);
/// The current reaches its full speed this far outside the eye.
const EYE_WALL: f32 = 45.0;
/// The current gains or loses this share of its usual speed in a second.
const STRENGTH_CHANGE_RATE: f32 = 0.5;
/// A shard is drawn inward by this share of the current's speed, so that XP gathers in the eye.
const SHARD_PULL: f32 = 0.5;
/// The current carries only hostile shots slower than this. A faster one must keep to its warning line.
const FASTEST_CARRIED_SHOT: f32 = 400.0;
/// No lightning falls until a player has had this long to find the eye.
const FIRST_BOLT_SECONDS: f32 = 5.0;
/// Lightning is aimed at where the current will have carried its target in this long.
const BOLT_LEAD_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Current {
    pub eye: Vec2,
    pub eye_radius: f32,
    /// The current's speed as a share of `usual_speed`. It is negative if the current turns anticlockwise.
    pub strength: f32,
    usual_speed: f32,
    /// The clock of the eye's wandering.
    seconds: f32,
    /// Lightning falls when this reaches one.
    bolt_charge: f32,
}

impl Current {
    pub fn is_flowing(&self) -> bool {
        self.strength != 0.0
    }

    /// Whether the place is in the eye of a current that is flowing.
    pub fn is_in_the_eye(&self, pos: Vec2) -> bool {
        self.is_flowing() && pos.is_within(self.eye_radius, self.eye)
    }

    /// Takes the current one tick nearer to this strength.
    pub(super) fn ease_toward(&mut self, strength: f32) {
        self.strength +=
            (strength - self.strength).clamp(-STRENGTH_CHANGE_RATE * TICK, STRENGTH_CHANGE_RATE * TICK);
    }

    /// The velocity at which it carries a thing at that place.
    #[inline]
    pub fn flow_at(&self, pos: Vec2) -> Vec2 {
        let outward = pos - self.eye;
        let distance = outward.length().max(1.0);
        let share = ((distance - self.eye_radius) / EYE_WALL).clamp(0.0, 1.0);
        outward.perpendicular() * (self.usual_speed * self.strength * share / distance)
    }

    fn step_at(&self, pos: Vec2) -> Vec2 {
        self.flow_at(pos) * TICK
    }
}

pub(super) fn run(combat: &mut Combat, rule: &CurrentRule, pace: f32) {
    // The zone's second variant turns the other way.
    let turn = if combat.field.terrain.variant() == 0 { 1.0 } else { -1.0 };
    let current = &mut combat.forces().current;
    current.usual_speed = rule.speed;
    current.ease_toward(pace * turn);
    current.seconds += pace * TICK;
    let angles = WANDER_RATES * current.seconds;
    // The eye starts above the ship, so that the current is felt at once.
    current.eye = RANGE_MIDDLE + vec2(RANGE.x * sin(angles.x) * turn, RANGE.y * sin(angles.y - 0.8));
    current.eye_radius = rule.eye_radius;
    if current.seconds > FIRST_BOLT_SECONDS {
        current.bolt_charge += pace / f32::from(rule.bolt_ticks);
    }
    if current.bolt_charge >= 1.0 {
        current.bolt_charge = 0.0;
        send_bolts(combat, rule);
    }
    let current = combat.forces().current;
    for player in combat.players.iter_mut().filter(|player| current.is_in_the_eye(player.ship().pos)) {
        player.overcharge();
    }
}

/// Lightning falls on each ship that is out in the current, or else on an enemy. None of it reaches into the eye.
fn send_bolts(combat: &mut Combat, rule: &CurrentRule) {
    let Combat { players, enemies, field, cx, .. } = combat;
    let (current, cause) = (field.terrain.forces.current, field.terrain.forces.cause());
    for player in players.iter() {
        let is_exposed =
            |pos: &Vec2| !pos.is_within(rule.eye_radius, current.eye) && FLIGHT_AREA.contains(*pos);
        let an_enemy = (!enemies.is_empty()).then(|| enemies.pos[cx.random.zone.below(enemies.len())]);
        let Some(target) = [player.ship().pos].into_iter().chain(an_enemy).find(is_exposed) else { continue };
        let outward = target + current.flow_at(target) * BOLT_LEAD_SECONDS - current.eye;
        let spot = current.eye + outward.unit() * outward.length().max(rule.eye_radius + rule.bolt.radius);
        field.place_mark(Actor::at(spot, 0.0, cause), rule.bolt, player, cx);
    }
}

/// Call this once everything has made its own move, so that the view blends both moves between ticks.
pub(crate) fn carry_with_current(combat: &mut Combat) {
    let Combat { players, firepower, enemies, field, .. } = combat;
    let current = field.terrain.forces.current;
    if !current.is_flowing() {
        return;
    }
    let step_at = |pos: Vec2| current.step_at(pos);
    for player in players.iter_mut() {
        player.carry(step_at(player.ship().pos));
    }
    enemies.carry(step_at);
    firepower.carry_shots(step_at);
    let shots = &mut field.hostile_shots;
    for (pos, vel) in shots.pos.iter_mut().zip(&shots.vel) {
        if vel.length() < FASTEST_CARRIED_SHOT {
            *pos += step_at(*pos);
        }
    }
    let pickups = &mut field.pickups;
    for pickup in (0..pickups.len()).filter(|&pickup| pickups.kind[pickup] == PickupId::Shard) {
        let pos = pickups.pos[pickup];
        let step = step_at(pos);
        pickups.pos[pickup] =
            FLIGHT_AREA.clamp(pos + step + pos.toward(current.eye) * (step.length() * SHARD_PULL));
        pickups.rest[pickup] = pickups.pos[pickup];
    }
}
