//! Seeded random streams. Only fastrand's `u32` and `f32` are used, since its other methods give different results on
//! wasm.

use std::f32::consts::TAU;

use nanoserde::{DeBin, SerBin};

use super::{Vec2, lerp};

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Random {
    state: u64,
}

impl Random {
    /// Streams of one seed are independent: drawing from one never shifts another.
    pub fn new(seed: u32, stream: u32) -> Random {
        let state = (u64::from(stream) << 32 | u64::from(seed)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Random { state }
    }

    fn draw<T>(&mut self, draw: impl FnOnce(&mut fastrand::Rng) -> T) -> T {
        let mut generator = fastrand::Rng::with_seed(self.state);
        let value = draw(&mut generator);
        self.state = generator.get_seed();
        value
    }

    pub fn bits(&mut self) -> u32 {
        self.draw(|generator| generator.u32(..))
    }

    /// Draws a number that is at least zero, and less than one.
    pub fn share(&mut self) -> f32 {
        self.draw(fastrand::Rng::f32)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        lerp(low, high, self.share())
    }

    /// Draws a number from `-most` to `most`.
    pub fn spread(&mut self, most: f32) -> f32 {
        self.between(-most, most)
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        odds > 0.0 && self.share() < odds
    }

    pub fn sign(&mut self) -> f32 {
        if self.chance(0.5) { -1.0 } else { 1.0 }
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.draw(|generator| generator.u32(..count as u32)) as usize
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::heading(self.share() * TAU)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Draws one of the choices, each as likely as its weight. Returns `None` if nothing has weight.
    pub fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, f32)>) -> Option<T> {
        let mut total = 0.0;
        let mut chosen = None;
        for (choice, weight) in choices.filter(|&(_, weight)| weight > 0.0) {
            total += weight;
            if self.share() * total < weight || chosen.is_none() {
                chosen = Some(choice);
            }
        }
        chosen
    }
}
