//! The instruments. Pitched ones are written at the A above middle C, and transposed to each note.

use crate::sound::synth::Wave::*;
use crate::sound::synth::{Layer, glide, tone};

const A: f32 = 440.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Instrument {
    Flute,
    /// A square wave, as in chiptune music.
    Chip,
    Brass,
    Glass,
    Reed,
    Pluck,
    Pad,
    RoundBass,
    BuzzBass,
    // This and the next four are the ambient sounds of the zones.
    Chime,
    Gale,
    Groan,
    Wings,
    Blaze,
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
            // A phone's speaker plays only the overtones of a low note, so both basses are rich in overtones.
            Self::RoundBass => const { &[
                tone(Bell(1.0), A, 0.06).held().swell(0.006).level(0.17), tone(Saw, A, 0.3).level(0.15),
            ] },
            Self::BuzzBass => const { &[tone(Saw, A, 0.04).held().swell(0.004).level(0.27)] },
            Self::Chime => const { &[
                tone(Bell(3.5), A, 1.8).level(0.1), tone(Sine, A / 2.0, 1.4).held().swell(0.7).wobble(0.8, 0.004).level(0.1),
            ] },
            Self::Gale => const { &[
                glide(Noise, A * 0.7, A * 1.7, 1.3).swell(1.1).wobble(0.9, 0.2).level(0.25),
                glide(Crackle, A * 0.8, A * 0.3, 1.5).at(0.6).swell(0.08).level(0.16),
            ] },
            Self::Groan => const { &[
                glide(Bell(1.41), A * 1.03, A * 0.97, 1.7).swell(0.6).wobble(6.0, 0.012).level(0.15),
                glide(Crackle, A * 3.0, A * 2.0, 0.5).at(0.5).swell(0.2).level(0.07),
            ] },
            Self::Wings => const { &[
                tone(Saw, A, 0.9).held().swell(0.5).wobble(23.0, 0.025).level(0.1),
                tone(Saw, A * 1.005, 0.9).held().swell(0.8).wobble(0.7, 0.02).level(0.08),
            ] },
            Self::Blaze => const { &[
                glide(Noise, A * 0.6, A * 1.1, 1.2).swell(0.7).level(0.22), tone(Crackle, A * 5.0, 1.4).swell(0.4).level(0.07),
                tone(Saw, A / 2.0, 0.9).held().swell(0.6).level(0.05),
            ] },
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
