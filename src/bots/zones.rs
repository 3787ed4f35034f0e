//! How a bot copes with a zone's rule and a boss's pattern of shots, from what the screen shows of them. The rules are
//! a storm with a calm eye, drifting wrecks (hulks), a sticky honeycomb, and flares: see `content/zone_rules.rs`.

use arrayvec::ArrayVec;

use crate::base::{Rect, Vec2, vec2};
use crate::content::ARENA;
use crate::sim::{FLIGHT_AREA, HulkPart, Sight};

/// A bot keeps within this share of the radius of the storm's eye.
const EYE_SHARE: f32 = 0.55;
/// A bot that shelters from a flare keeps within this share of the shadow's radius from its centre line.
const SHADOW_SHARE: f32 = 0.25;
/// A bot shelters this far behind a rock's middle, at least and at most.
const SHELTER_RANGE: (f32, f32) = (90.0, 450.0);
/// Shadows drift down with their rocks, so a bot aims this far ahead of one.
const SHELTER_LEAD: Vec2 = vec2(0.0, 14.0);
const SHELTER_AREA: Rect = Rect::new(25.0, 150.0, ARENA.w - 50.0, ARENA.h - 190.0);
/// A bot looks this far above itself for a prow, a hulk's harmful front edge, and keeps this far to the side of one.
const PROW_SIGHT: f32 = 190.0;
const PROW_CLEARANCE: f32 = 42.0;
/// A bot keeps this far from the edge of the comb.
const COMB_CLEARANCE: f32 = 30.0;
/// With this many of a boss's shots in flight, a bot looks for a way through them all.
const LEAST_IN_A_PATTERN: usize = 14;
/// A bot considers at most this many of those shots.
const MOST_IN_A_PATTERN: usize = 200;
/// A place is safe if no shot will pass within this distance of it, for this long.
const SHOT_CLEARANCE: f32 = 26.0;
const SAFE_SECONDS: f32 = 1.8;

/// Returns the nearest place in a lasting shadow, if a flare is coming.
pub fn shelter(sight: Sight) -> Option<Vec2> {
    let ship = sight.ship();
    let spots = sight.shadows().filter(|shadow| shadow.will_last).map(|shadow| {
        let along = |distance: f32| shadow.from + shadow.from.toward(shadow.to) * distance + SHELTER_LEAD;
        let middle = SHELTER_AREA.clamp(ship).nearest_on(along(SHELTER_RANGE.0), along(SHELTER_RANGE.1));
        middle + (ship - middle).limited(shadow.radius * SHADOW_SHARE)
    });
    spots
        .filter(|&spot| SHELTER_AREA.contains(spot))
        .min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship)))
}

/// Returns the place nearest to `goal` that suits the zone's rule: in the eye, at the honey, or clear of a prow.
pub fn suited_to_the_rule(goal: Vec2, sight: Sight) -> Vec2 {
    let (forces, ship) = (sight.forces(), sight.ship());
    if forces.current.is_flowing() {
        return forces.current.eye
            + (goal - forces.current.eye).limited(forces.current.eye_radius * EYE_SHARE);
    }
    let honey = forces.comb.cells().filter(|(_, cell)| cell.has_honey).map(|(at, _)| at);
    let nearest = honey.min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship)));
    nearest.unwrap_or_else(|| clear_of_hulks(clear_of_the_comb(goal, sight), sight))
}

/// Moves the goal toward the middle of the arena until it is out of the comb.
fn clear_of_the_comb(goal: Vec2, sight: Sight) -> Vec2 {
    let middle = vec2(ARENA.centre().x, goal.y);
    let margin = middle.toward(goal) * COMB_CLEARANCE;
    let comb = &sight.forces().comb;
    let mut places = (0..8_u8).map(|step| goal.lerp(middle, f32::from(step) / 8.0));
    places.find(|&place| !comb.is_sticky(place) && !comb.is_sticky(place + margin)).unwrap_or(middle)
}

/// Returns the goal if no hulk is over it or on the way, and otherwise the nearest clear place beside the ship.
fn clear_of_hulks(goal: Vec2, sight: Sight) -> Vec2 {
    let (hulks, ship) = (&sight.forces().hulks, sight.ship());
    let is_clear = |place: &Vec2| {
        let above = *place + Vec2::UP * PROW_SIGHT;
        let mut near = hulks.plates_near(place.lerp(above, 0.5), PROW_SIGHT / 2.0);
        !near.any(|(at, plate)| plate.part() == HulkPart::Prow && (at.x - place.x).abs() < PROW_CLEARANCE)
            && hulks.first_contact(ship, *place, 10.0).is_none()
    };
    if hulks.speed == 0.0 || is_clear(&goal) {
        return goal;
    }
    let beside = (1..12_u8).map(|step| vec2(f32::from(step) * ARENA.w / 12.0, ship.y.max(goal.y).min(820.0)));
    let effort = |place: &Vec2| place.distance(ship) + place.distance(goal) * 0.4;
    beside.filter(is_clear).min_by(|a, b| effort(a).total_cmp(&effort(b))).unwrap_or(goal)
}

/// Returns a place that a boss's pattern will pass by, if there is a pattern.
pub fn way_through_a_pattern(goal: Vec2, sight: Sight) -> Option<Vec2> {
    let shots: ArrayVec<_, MOST_IN_A_PATTERN> = sight.boss_shots().take(MOST_IN_A_PATTERN).collect();
    if shots.len() < LEAST_IN_A_PATTERN {
        return None;
    }
    let ship = sight.ship();
    let seconds_until_hit = |place: Vec2| {
        let passes =
            shots.iter().map(|&(pos, vel)| (pos, vel, (place - pos).dot(vel) / vel.length_squared()));
        let hits = passes
            .filter(|&(pos, vel, when)| when > 0.0 && place.is_within(SHOT_CLEARANCE, pos + vel * when));
        hits.map(|(.., when)| when).fold(SAFE_SECONDS, f32::min)
    };
    let steps = (-18..=18_i8).map(|step| f32::from(step) * 15.0);
    let across = steps.clone().map(|step| vec2(ARENA.centre().x + step, ship.y));
    let places = across.chain(steps.step_by(2).map(|step| ship + Vec2::DOWN * step));
    let worth = |place: Vec2| {
        seconds_until_hit(place)
            - place.distance(ship) / sight.ship_speed() * 0.5
            - place.distance(goal) / 2500.0
    };
    let open = places.filter(|&place| FLIGHT_AREA.contains(place)).map(|place| (place, worth(place)));
    let mut ranked: ArrayVec<_, 64> = open.collect();
    ranked.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
    ranked.into_iter().map(|(place, _)| place).find(|&place| !sight.is_behind_a_boss(place))
}
