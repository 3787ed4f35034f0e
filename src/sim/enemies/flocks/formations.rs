//! The shapes of flocks: each member's place, and where that lies just now.

use std::f32::consts::{PI, TAU};

use super::Flock;
use crate::base::{Vec2, lerp, sin, vec2};
use crate::content::{ARENA, Course, EMBLEMS, FlockRules, Formation, cells_of};

pub const TRAIL_POINTS: usize = 32;
/// The distance between two points of a trail.
const TRAIL_STEP: f32 = 24.0;
const LONGEST_RIBBON: f32 = 660.0;
/// The fractional part of the golden ratio.
const GOLDEN_FRACTION: f32 = 0.618_034;
const EMBLEM_SPACING: f32 = 18.0;
const PINWHEEL_ARMS: u16 = 3;
/// As members die, the formation shrinks by up to this share of its full size in a tick.
const CLOSING_RATE: f32 = 0.003;

impl Flock {
    /// Returns the place of the member with this number, as distances ahead of the head and to its right.
    /// A ring's gap lies ahead, and a wall's lies `gap` to the right.
    pub(super) fn place(&self, number: u16, gap: f32, rules: &FlockRules) -> Vec2 {
        let size = f32::from(self.size);
        let spacing = rules.spacing;
        let along = (f32::from(number) + 0.5) / size;
        // Steps of the golden ratio fill a band evenly, with no rows to be seen.
        let aside = (f32::from(number) * GOLDEN_FRACTION).fract() - 0.5;
        // Each member takes `spacing` squared of area, so a band is as thick as the flock's area over its length.
        let offset_across_band = |length: f32| aside * size * spacing * spacing / length;
        match self.formation {
            Formation::Ribbon => {
                let length = (size * spacing / 2.3).min(LONGEST_RIBBON);
                vec2(-along * length, offset_across_band(length) * (0.45 + 0.85 * sin(along * PI)))
            }
            Formation::Cloud => {
                Vec2::heading(f32::from(number) * GOLDEN_FRACTION * TAU)
                    * (spacing * 0.57 * (along * size).sqrt())
            }
            Formation::Wedge => {
                let span = (size * spacing / 2.5).min(380.0);
                let right = (along - 0.5) * span;
                vec2(span * 0.25 - right.abs() * 0.9 + offset_across_band(span), right)
            }
            Formation::Pinwheel => {
                let radius = 50.0 + size * 0.9;
                let arm = f32::from(number % PINWHEEL_ARMS) / f32::from(PINWHEEL_ARMS);
                let out = lerp(14.0, radius, along.sqrt());
                let turn = arm * TAU - self.handedness * out / radius * 1.9;
                Vec2::heading(turn + aside * 0.3 * size * spacing * spacing / (radius * radius)) * out
            }
            Formation::Ring => {
                let arc = TAU - rules.ring_gap;
                let radius = if self.course == Course::Close { rules.ring_radius } else { 50.0 + size * 0.5 };
                vec2(1.0, 0.0).rotated(rules.ring_gap / 2.0 + along * arc)
                    * (radius + offset_across_band(radius * arc))
            }
            Formation::Emblem(emblem) => {
                let (column, row) =
                    cells_of(EMBLEMS[usize::from(emblem)]).nth(number.into()).unwrap_or_default();
                vec2(-row, column) * EMBLEM_SPACING
            }
            Formation::Wall => {
                let length = ARENA.w - rules.wall_gap;
                let right = along * length - ARENA.w / 2.0;
                let is_past_the_gap = right > gap - rules.wall_gap / 2.0;
                vec2(offset_across_band(length), if is_past_the_gap { right + rules.wall_gap } else { right })
            }
        }
    }

    /// Returns where a member's place lies in the arena.
    #[inline]
    pub(super) fn spot(&self, place: Vec2) -> Vec2 {
        let ahead = place.dot(self.axes[0]);
        let right = place.dot(self.axes[1]);
        if self.formation != Formation::Ribbon {
            return self.head
                + self.heading * (ahead + self.fold * right * right)
                + self.heading.perpendicular() * right;
        }
        // A ribbon's first member flies one `TRAIL_STEP` behind the head, so that the trail always reaches it.
        let steps = (TRAIL_STEP - self.past_trail - ahead) / TRAIL_STEP;
        // The cast goes through `i32`, since that is the only one that is quick in wasm.
        let point = (steps as i32 as usize).min(TRAIL_POINTS - 2);
        let newer = self.trail[point];
        let older = self.trail[point + 1];
        newer.lerp(older, steps - point as f32) + (newer - older).perpendicular() * (right / TRAIL_STEP)
    }

    /// Shrinks, spins and stretches the formation for this tick.
    pub(super) fn reshape(&mut self, rules: &FlockRules) {
        let scale_for_survivors = (f32::from(self.members) / f32::from(self.size)).sqrt();
        self.scale = scale_for_survivors.max(self.scale - CLOSING_RATE).min(self.scale);
        let (spin, stretch, scale) = match (self.formation, self.course) {
            // A closing ring's scale goes below zero, so each member flies on through the middle.
            (_, Course::Close) => (0.0, 1.0, 1.0 - self.flown / rules.ring_radius),
            (Formation::Wall | Formation::Emblem(_), _) => (0.0, 1.0, 1.0),
            (Formation::Ribbon | Formation::Wedge, _) => (0.0, 1.0, self.scale),
            (Formation::Cloud, _) => (0.004, 1.3 + 0.3 * sin(self.flown * 0.011), self.scale),
            (Formation::Pinwheel | Formation::Ring, _) => (0.008, 1.0, self.scale.max(0.6)),
        };
        let ahead = vec2(scale, 0.0).rotated(-self.flown * spin * self.handedness);
        self.axes = [ahead * stretch, ahead.perpendicular() * (1.0 / stretch)];
        self.fold = if self.formation == Formation::Cloud { 0.009 * sin(self.flown * 0.008) } else { 0.0 };
    }

    /// Adds the head's step to its trail, which is the path that a ribbon's members follow.
    pub(super) fn lay_trail(&mut self, step: f32) {
        self.past_trail += step;
        if self.past_trail >= TRAIL_STEP {
            self.past_trail -= TRAIL_STEP;
            self.trail.copy_within(..TRAIL_POINTS - 1, 1);
            self.trail[0] = self.head - self.heading * self.past_trail;
        }
    }

    /// Lays the trail that a new flock would have flown to get here, turning by `curl` radians at each point.
    pub(super) fn lay_first_trail(&mut self, curl: f32) {
        let mut point = self.head;
        for number in 0..TRAIL_POINTS {
            self.trail[number] = point;
            let back = number as f32;
            point += self.bearing.rotated(self.weave(-back * TRAIL_STEP) + curl * back) * -TRAIL_STEP;
        }
    }
}
