//! Flares: a front of fire that sweeps the arena, and burns whatever is not in a shadow.

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, FeatureId, FlareRule, Tags, Trait};
use crate::sim::combat::{self, Combat};
use crate::sim::{Enemies, Event, Player, TICK, Terrain};

/// The front starts this far before the arena's middle, and ends as far past it.
const FRONT_RANGE: f32 = 480.0;
/// The front is this deep, so that no ship can cross it between two ticks.
const FRONT_DEPTH: f32 = 50.0;
/// The light slants down by up to this many radians.
const MOST_SLANT: f32 = 0.45;
/// The first flare comes after this share of the usual rest.
const FIRST_REST_SHARE: f32 = 0.35;
/// A shadow is this many times as long as its caster's radius, but an unbreakable rock shades all that is behind it.
const SHADOW_LENGTH: f32 = 6.0;
/// A shadow is this much wider than its caster, each way.
const SHADOW_MARGIN: f32 = 8.0;
/// An enemy of at least this radius casts a shadow.
const LEAST_CASTER_RADIUS: f32 = 22.0;
const MOST_SHADOWS: usize = 24;
/// A ship must have this long to spare after flying to its shelter.
const SPARE_SECONDS: f32 = 1.5;
/// A shelter must lie in this area, where it can be seen and reached, at this distance behind its rock's middle.
const SHELTER_AREA: Rect = Rect::new(40.0, 260.0, ARENA.w - 80.0, 600.0);
const BEHIND_THE_ROCK: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum FlareStage {
    /// This share of the rest has passed.
    Resting(f32),
    /// This share of the warning has passed.
    Warning(f32),
    /// The front is this far past the arena's middle.
    Sweeping(f32),
}

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Flare {
    pub stage: FlareStage,
    /// The way that the light and the front travel.
    pub light: Vec2,
}

impl Default for Flare {
    fn default() -> Flare {
        Flare { stage: FlareStage::Resting(1.0 - FIRST_REST_SHARE), light: vec2(-1.0, 0.0) }
    }
}

impl Flare {
    /// How far a place lies past the arena's middle, along the light.
    pub fn depth_of(&self, pos: Vec2) -> f32 {
        (pos - ARENA.centre()).dot(self.light)
    }

    /// How near the flare is: 0.2 as its warning begins, rising to one as the front sets out. Outside a warning it is
    /// one.
    pub fn imminence(&self) -> f32 {
        if let FlareStage::Warning(share) = self.stage { 0.2 + 0.8 * share * share } else { 1.0 }
    }

    /// Whether the flare is announced or under way, and has yet to pass that place.
    pub fn threatens(&self, pos: Vec2) -> bool {
        match self.stage {
            FlareStage::Resting(_) => false,
            FlareStage::Warning(_) => true,
            FlareStage::Sweeping(front) => self.depth_of(pos) > front - FRONT_DEPTH,
        }
    }
}

/// A shadow covers everything within `radius` of the segment `from..to`, except what is in front of its caster.
#[derive(Clone, Copy, Debug)]
pub struct Shadow {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
    /// Whether its caster is a rock that nothing can break.
    pub will_last: bool,
}

impl Shadow {
    pub fn covers(&self, pos: Vec2) -> bool {
        (pos - self.from).dot(self.to - self.from) > 1.0
            && pos.is_within(self.radius, pos.nearest_on(self.from, self.to))
    }
}

/// The shadows that rocks and large enemies cast in the flare's light. If there are too many, the rocks' are kept.
pub fn shadows(terrain: &Terrain, enemies: &Enemies) -> ArrayVec<Shadow, MOST_SHADOWS> {
    let light = terrain.forces.flare.light;
    let rocks = terrain
        .solids()
        .map(|(index, pos, radius)| (pos, radius, terrain.features.kind[index].is_unbreakable()));
    let is_a_caster =
        |&enemy: &usize| enemies.radius[enemy] >= LEAST_CASTER_RADIUS && enemies.is_target(enemy);
    let large =
        enemies.living().filter(is_a_caster).map(|enemy| (enemies.pos[enemy], enemies.radius[enemy], false));
    let cast = |(from, radius, will_last): (Vec2, f32, bool)| Shadow {
        from,
        to: from + light * if will_last { ARENA.h } else { radius * SHADOW_LENGTH },
        radius: radius + SHADOW_MARGIN,
        will_last,
    };
    rocks.chain(large).map(cast).take(MOST_SHADOWS).collect()
}

pub(super) fn run(combat: &mut Combat, rule: &FlareRule, pace: f32) {
    let stage = match combat.forces().flare.stage {
        FlareStage::Resting(share) if share < 1.0 || pace == 0.0 => {
            FlareStage::Resting(share + pace / f32::from(rule.rest_ticks))
        }
        FlareStage::Resting(_) => announce(combat, rule),
        FlareStage::Warning(share) if share < 1.0 => FlareStage::Warning(
            share + 1.0 / (f32::from(rule.warning_ticks) * combat.cx.assists.warning_factor()),
        ),
        FlareStage::Warning(_) => {
            combat.cx.emit(Event::Flared);
            FlareStage::Sweeping(-FRONT_RANGE)
        }
        FlareStage::Sweeping(front) if front < FRONT_RANGE => {
            let next = front + rule.speed * TICK;
            burn(combat, rule, front, next);
            FlareStage::Sweeping(next)
        }
        FlareStage::Sweeping(_) => FlareStage::Resting(0.0),
    };
    combat.forces().flare.stage = stage;
}

/// Starts the warning of a flare from the side opposite to the last one. A ship with no shelter in reach is first given
/// a rock.
fn announce(combat: &mut Combat, rule: &FlareRule) -> FlareStage {
    let Combat { players, field, cx, .. } = combat;
    let terrain = &mut field.terrain;
    let side = -terrain.forces.flare.light.x.signum();
    let light = vec2(side, cx.random.zone.between(0.0, MOST_SLANT)).unit();
    let warning_seconds = f32::from(rule.warning_ticks) * cx.assists.warning_factor() * TICK;
    let drifts = [warning_seconds, warning_seconds + 2.0 * FRONT_RANGE / rule.speed]
        .map(|seconds| Vec2::DOWN * (cx.rules.terrain.scroll_speed * seconds));
    let is_a_shelter = |rock: Vec2, player: &Player| {
        let reach = player.speed(cx.rules) * (warning_seconds - SPARE_SECONDS);
        let spots = drifts.map(|drift| rock + drift + light * BEHIND_THE_ROCK);
        spots.iter().all(|&spot| SHELTER_AREA.contains(spot) && spot.is_within(reach, player.ship().pos))
    };
    for player in players.iter() {
        let is_lasting = |index: usize| terrain.features.kind[index].is_unbreakable();
        if terrain.solids().any(|(index, rock, _)| is_lasting(index) && is_a_shelter(rock, player)) {
            continue;
        }
        let rock = player.ship().pos + cx.random.zone.direction() * cx.random.zone.between(150.0, 420.0);
        let is_clear = players.iter().all(|other| !other.ship().pos.is_within(140.0, rock))
            && terrain.solid_at(rock, 100.0).is_none()
            && ARENA.grown(-60.0).contains(rock);
        if !is_clear || !is_a_shelter(rock, player) || terrain.features.is_full() {
            // Another place is tried in the next tick.
            return FlareStage::Resting(1.0);
        }
        terrain.place(FeatureId::Slag, rock, cx.rules);
        cx.events.push(Event::Landed { at: rock }, player.id());
    }
    terrain.forces.flare.light = light;
    cx.emit(Event::FlareWarned);
    FlareStage::Warning(0.0)
}

/// Burns what the front passes on its way from one depth to the next.
fn burn(combat: &mut Combat, rule: &FlareRule, from: f32, to: f32) {
    let (flare, cause) = (combat.forces().flare, combat.forces().cause());
    let shadows = shadows(&combat.field.terrain, combat.enemies);
    let is_burnt = |pos: Vec2, from: f32| {
        (from..to).contains(&flare.depth_of(pos)) && !shadows.iter().any(|shadow| shadow.covers(pos))
    };
    for player in combat.players.iter_mut().filter(|player| is_burnt(player.ship().pos, to - FRONT_DEPTH)) {
        let damage = rule.damage * combat.cx.conditions.enemy_damage;
        player.take_hit(damage, cause, player.ship().pos - flare.light * FRONT_DEPTH, &mut combat.cx);
    }
    for enemy in 0..combat.enemies.len() {
        let (enemies, pos) = (&*combat.enemies, combat.enemies.pos[enemy]);
        if is_burnt(pos, from) && enemies.is_target(enemy) && !enemies.has(enemy, Trait::Immune(Tags::FIRE)) {
            combat::strike(combat, enemy, combat.hit_by_force(pos, rule.damage_to_enemies));
        }
    }
}
