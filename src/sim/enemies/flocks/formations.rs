//! The shapes of flocks: each member's place, and where that lies just now.

use std::f32::consts::{PI, TAU};

use super::Flock;
use crate::base::{Vec2, lerp, sin, vec2};
use crate::content::{ARENA, Course, FlockRules, Formation};

pub const TRAIL_POINTS: usize = 32;
const TRAIL_STEP: f32 = 24.0;
const LONGEST_RIBBON: f32 = 660.0;
const GOLDEN: f32 = 0.618_034;
const PINWHEEL_ARMS: u16 = 3;
/// Survivors close ranks by up to this share of the full size in a tick.
const CLOSING_RATE: f32 = 0.003;

impl Flock {
    /// Of the member with this number. A ring's gap is ahead, and a wall's `gap` to the right.
    pub(super) fn place(&self, number: u16, gap: f32, rules: &FlockRules) -> Vec2 {
        let (size, spacing) = (f32::from(self.size), rules.spacing);
        let along = (f32::from(number) + 0.5) / size;
        // Steps of the golden ratio fill a band evenly, with no rows to be seen.
        let aside = (f32::from(number) * GOLDEN).fract() - 0.5;
        let band = |length: f32| aside * size * spacing * spacing / length;
        match self.formation {
            Formation::Ribbon => {
                let length = (size * spacing / 2.3).min(LONGEST_RIBBON);
                vec2(-along * length, band(length) * (0.45 + 0.85 * sin(along * PI)))
            }
            Formation::Cloud => {
                Vec2::heading(f32::from(number) * GOLDEN * TAU) * (spacing * 0.57 * (along * size).sqrt())
            }
            Formation::Wedge => {
                let span = (size * spacing / 2.5).min(380.0);
                let right = (along - 0.5) * span;
                vec2(span * 0.25 - right.abs() * 0.9 + band(span), right)
            }
            Formation::Pinwheel => {
                let (radius, arm) =
                    (50.0 + size * 0.9, f32::from(number % PINWHEEL_ARMS) / f32::from(PINWHEEL_ARMS));
                let out = lerp(14.0, radius, along.sqrt());
                let turn = arm * TAU - self.hand * out / radius * 1.9;
                Vec2::heading(turn + aside * 0.3 * size * spacing * spacing / (radius * radius)) * out
            }
            Formation::Ring => {
                let arc = TAU - rules.ring_gap;
                let radius = if self.course == Course::Close { rules.ring_radius } else { 50.0 + size * 0.5 };
                vec2(1.0, 0.0).rotated(rules.ring_gap / 2.0 + along * arc) * (radius + band(radius * arc))
            }
            Formation::Wall => {
                let length = ARENA.w - rules.wall_gap;
                let right = along * length - ARENA.w / 2.0;
                vec2(
                    band(length),
                    if right > gap - rules.wall_gap / 2.0 { right + rules.wall_gap } else { right },
                )
            }
        }
    }

    /// Where a place is in the arena.
    #[inline]
    pub(super) fn spot(&self, place: Vec2) -> Vec2 {
        let (ahead, right) = (place.dot(self.axes[0]), place.dot(self.axes[1]));
        if self.formation != Formation::Ribbon {
            return self.head
                + self.heading * (ahead + self.fold * right * right)
                + self.heading.across() * right;
        }
        // Its first member flies a step behind the head, so that the trail always reaches it.
        let steps = (TRAIL_STEP - self.past_trail - ahead) / TRAIL_STEP;
        // Through `i32`, the only cast that is quick in wasm.
        let point = (steps as i32 as usize).min(TRAIL_POINTS - 2);
        let (newer, older) = (self.trail[point], self.trail[point + 1]);
        newer.lerp(older, steps - point as f32) + (newer - older).across() * (right / TRAIL_STEP)
    }

    pub(super) fn reshape(&mut self, rules: &FlockRules) {
        let left = (f32::from(self.members) / f32::from(self.size)).sqrt();
        self.scale = left.max(self.scale - CLOSING_RATE).min(self.scale);
        let (spin, stretch, scale) = match (self.formation, self.course) {
            // Past nothing it is less than nothing, so each member flies on through the middle.
            (_, Course::Close) => (0.0, 1.0, 1.0 - self.flown / rules.ring_radius),
            (Formation::Wall, _) => (0.0, 1.0, 1.0),
            (Formation::Ribbon | Formation::Wedge, _) => (0.0, 1.0, self.scale),
            (Formation::Cloud, _) => (0.004, 1.3 + 0.3 * sin(self.flown * 0.011), self.scale),
            (Formation::Pinwheel | Formation::Ring, _) => (0.008, 1.0, self.scale.max(0.6)),
        };
        let ahead = vec2(scale, 0.0).rotated(-self.flown * spin * self.hand);
        self.axes = [ahead * stretch, ahead.across() * (1.0 / stretch)];
        self.fold = if self.formation == Formation::Cloud { 0.009 * sin(self.flown * 0.008) } else { 0.0 };
    }

    pub(super) fn lay_trail(&mut self, step: f32) {
        self.past_trail += step;
        if self.past_trail >= TRAIL_STEP {
            self.past_trail -= TRAIL_STEP;
            self.trail.copy_within(..TRAIL_POINTS - 1, 1);
            self.trail[0] = self.head - self.heading * self.past_trail;
        }
    }

    /// The path that it would have flown to get here, turning by `curl` radians for each point.
    pub(super) fn imagine_trail(&mut self, curl: f32) {
        let mut point = self.head;
        for number in 0..TRAIL_POINTS {
            self.trail[number] = point;
            let back = number as f32;
            point += self.bearing.rotated(self.weave(-back * TRAIL_STEP) + curl * back) * -TRAIL_STEP;
        }
    }
}
