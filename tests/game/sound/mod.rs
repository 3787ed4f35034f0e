//! Checks the sound with no speakers: the mixer's orders, and the samples that a deck and a console make of them.

mod levels;
mod mixer;

use std::f32::consts::TAU;

use roguecraft::lab::Block;
use roguecraft::sound::{Console, Cue, Deck, Mixer, Music, Orders, Play, SAMPLE_RATE, Stereo, Tune};

use crate::support::*;

const FRAME_SECONDS: f32 = 1.0 / 60.0;

/// Gathers the sound of one frame's orders after another.
struct Tape {
    deck: Deck<Console>,
    frames: Vec<Stereo>,
}

impl Tape {
    fn new() -> Tape {
        Tape { deck: Deck::new(Console::default()), frames: Vec::new() }
    }

    fn record(&mut self, orders: &Orders) {
        let mut block: Block = [[0.0; 2]; _];
        self.deck.render(orders, &mut block);
        self.frames.extend(block);
    }

    /// Takes what has been recorded.
    fn take(&mut self) -> Vec<Stereo> {
        std::mem::take(&mut self.frames)
    }
}

fn between(frames: &[Stereo], from_seconds: f32, to_seconds: f32) -> &[Stereo] {
    let [from, to] = [from_seconds, to_seconds].map(|seconds| (seconds * SAMPLE_RATE as f32) as usize);
    &frames[from..to.min(frames.len())]
}

fn mono(frames: &[Stereo]) -> Vec<f32> {
    frames.iter().map(|[left, right]| (left + right) / 2.0).collect()
}

fn peak(frames: &[Stereo]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

/// Returns how strong that frequency is in the samples.
fn strength_at(samples: &[f32], hz: f32) -> f32 {
    let (real, imaginary) = samples.iter().enumerate().fold((0.0, 0.0), |(real, imaginary), (at, sample)| {
        let (sin, cos) = (TAU * hz * at as f32 / SAMPLE_RATE as f32).sin_cos();
        (real + sample * cos, imaginary + sample * sin)
    });
    f32::hypot(real, imaginary)
}
