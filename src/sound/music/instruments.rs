//! The band. Pitched instruments are written at the A above middle C and transposed to each note.

use crate::sound::synth::Wave::*;
use crate::sound::synth::{Layer, glide, tone};

const A: f32 = 440.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Instrument {
    Flute,
    Chip,
    Brass,
    Glass,
    Reed,
    Pluck,
    Pad,
    RoundBass,
    BuzzBass,
    Kick,
    Snare,
    Hat,
    OpenHat,
    Tom,
    Anvil,
    Crash,
}

impl Instrument {
    #[rustfmt::skip]
    pub fn layers(self) -> &'static [Layer] {
        match self {
            Self::Flute => const { &[
                tone(Triangle, A, 0.14).held().swell(0.025).wobble(5.2, 0.005).level(0.33),
                tone(Sine, 2.0 * A, 0.1).held().swell(0.04).level(0.05),
            ] },
            Self::Chip => const { &[tone(Square, A, 0.07).held().swell(0.006).wobble(5.8, 0.004).level(0.22)] },
            Self::Brass => const { &[
                tone(Saw, A * 0.998, 0.09).held().swell(0.014).wobble(5.5, 0.004).level(0.26),
                tone(Saw, A * 1.003, 0.09).held().swell(0.02).level(0.13),
            ] },
            Self::Glass => const { &[
                tone(Bell(3.0), A, 0.6).level(0.22), tone(Sine, A, 0.25).held().swell(0.03).level(0.14),
            ] },
            Self::Reed => const { &[tone(Bell(2.0), A, 0.06).held().swell(0.012).wobble(7.5, 0.011).level(0.26)] },
            Self::Pluck => const { &[tone(Square, A, 0.2).level(0.12)] },
            Self::Pad => const { &[
                tone(Triangle, A * 0.998, 0.4).held().swell(0.25).level(0.055),
                tone(Saw, A * 1.002, 0.4).held().swell(0.35).level(0.035),
            ] },
            // A phone plays only a bass's overtones, so both have plenty.
            Self::RoundBass => const { &[
                tone(Bell(1.0), A, 0.06).held().swell(0.006).level(0.17), tone(Saw, A, 0.3).level(0.15),
            ] },
            Self::BuzzBass => const { &[tone(Saw, A, 0.04).held().swell(0.004).level(0.27)] },
            Self::Kick => const { &[
                glide(Sine, 170.0, 45.0, 0.15).level(0.42), glide(Triangle, 700.0, 160.0, 0.025).level(0.17),
            ] },
            Self::Snare => const { &[
                glide(Noise, 2400.0, 1500.0, 0.15).level(0.32), glide(Triangle, 280.0, 180.0, 0.08).level(0.2),
            ] },
            Self::Hat => const { &[tone(Noise, 6500.0, 0.035).level(0.11)] },
            Self::OpenHat => const { &[tone(Noise, 6000.0, 0.15).level(0.1)] },
            Self::Tom => const { &[glide(Bell(1.5), 330.0, 150.0, 0.15).level(0.28)] },
            Self::Anvil => const { &[tone(Bell(1.41), 988.0, 0.13).level(0.13), tone(Noise, 3000.0, 0.04).level(0.16)] },
            Self::Crash => const { &[glide(Noise, 5500.0, 3500.0, 1.2).level(0.14)] },
        }
    }
}
