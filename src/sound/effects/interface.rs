//! Menus, pickups and fanfares.

use super::Pitch::{Fixed, Scale, Varied};
use super::Rank::{Event, Vital};
use super::notes::*;
use super::{Effect, row};
use crate::sound::Channel::{Evolutions, Interface};
use crate::sound::Cue::*;
use crate::sound::synth::Wave::*;
use crate::sound::synth::{Layer, glide, tone};

const fn chime(delay_seconds: f32, hz: f32, seconds: f32) -> Layer {
    tone(Bell(2.0), hz, seconds).at(delay_seconds)
}

const fn horn(delay_seconds: f32, hz: f32, seconds: f32) -> Layer {
    tone(Saw, hz, seconds).at(delay_seconds).swell(0.015).wobble(6.0, 0.005)
}

/// The sound of cards being shuffled.
const RIFFLE: Layer = tone(Crackle, 2200.0, 0.13).level(0.8);

/// A row's two numbers are its peak level, as a share of full scale, and the least seconds between two starts.
#[rustfmt::skip]
pub const ROWS: &[Effect] = &[
    row(Tap, Interface, Vital, Fixed, 0.16, 0.05, &[glide(Triangle, E5, A5, 0.06)]),
    row(Focus, Interface, Event, Fixed, 0.08, 0.04, &[tone(Sine, D6, 0.03)]),
    row(Denied, Interface, Vital, Fixed, 0.17, 0.2, &[tone(Square, A3, 0.1), tone(Square, E3, 0.17).at(0.1)]),
    row(Buy, Interface, Vital, Fixed, 0.24, 0.15, &[
        tone(Noise, 2400.0, 0.04).level(0.6), chime(0.0, G5, 0.1), chime(0.07, C6, 0.35), chime(0.14, G6, 0.4).level(0.6),
    ]),
    row(Deal, Interface, Vital, Varied, 0.15, 0.04, &[glide(Noise, 5200.0, 1800.0, 0.06).swell(0.02), tone(Crackle, 2600.0, 0.03).at(0.05)]),
    row(Lasso, Interface, Vital, Fixed, 0.22, 0.2, &[
        glide(Noise, 900.0, 6000.0, 0.07).swell(0.05), tone(Crackle, 3000.0, 0.05).at(0.07), chime(0.08, A5, 0.22).level(0.6),
    ]),
    row(Pick, Interface, Vital, Scale, 0.26, 0.1, &[
        glide(Triangle, C3, C4, 0.06), chime(0.04, C5, 0.3), chime(0.1, C6, 0.3).level(0.5), tone(Crackle, 2600.0, 0.03).level(0.5),
    ]),

    row(Shard, Interface, Event, Scale, 0.1, 0.13, &[tone(Sine, C5, 0.11), tone(Sine, C6, 0.05).level(0.35)]),
    row(Coin, Interface, Event, Fixed, 0.10, 0.12, &[chime(0.0, E6, 0.06), chime(0.05, A6, 0.17)]),
    row(Repair, Interface, Vital, Fixed, 0.19, 0.25, &[
        glide(Sine, G4, C5, 0.2).swell(0.02), glide(Sine, C5, E5, 0.2).swell(0.02).at(0.09),
        glide(Triangle, E5, G5, 0.34).swell(0.02).at(0.18),
    ]),
    row(PowerUp, Interface, Vital, Fixed, 0.19, 0.25, &[
        glide(Square, C4, C6, 0.26).swell(0.04).wobble(26.0, 0.1), chime(0.19, G6, 0.24).level(0.5),
    ]),
    row(Combo, Interface, Vital, Scale, 0.2, 0.3, &[horn(0.0, C4, 0.09), horn(0.08, C4, 0.09), horn(0.16, C5, 0.36)]),
    row(Sweep, Interface, Vital, Fixed, 0.26, 0.3, &[
        chime(0.0, G5, 0.1), chime(0.05, A5, 0.1), chime(0.1, C6, 0.1), chime(0.15, E6, 0.15), chime(0.2, G6, 0.4),
    ]),
    row(Countdown, Interface, Vital, Fixed, 0.19, 0.3, &[tone(Bell(1.0), A5, 0.16)]),

    row(LevelUp, Interface, Vital, Fixed, 0.26, 0.3, &[
        chime(0.0, C5, 0.18), chime(0.06, E5, 0.18), chime(0.12, G5, 0.2), chime(0.18, C6, 0.5),
        chime(0.24, E6, 0.5).level(0.5),
    ]),
    row(ChestOpen, Interface, Vital, Fixed, 0.26, 0.4, &[
        glide(Bell(1.6), 300.0, 170.0, 0.09), glide(Noise, 700.0, 3000.0, 0.3).swell(0.25).level(0.25),
        chime(0.12, G4, 0.2), chime(0.18, A4, 0.2), chime(0.24, D5, 0.2), chime(0.3, G5, 0.25),
        chime(0.36, A5, 0.3), chime(0.42, D6, 0.5),
    ]),
    row(ChestItem, Interface, Vital, Fixed, 0.19, 0.08, &[
        glide(Sine, A4, A5, 0.05), chime(0.03, A5, 0.2), chime(0.07, E6, 0.25).level(0.6),
    ]),
    row(Hand(0), Interface, Vital, Fixed, 0.2, 0.4, &[RIFFLE, horn(0.1, D5, 0.2), horn(0.24, D5, 0.3)]),
    row(Hand(1), Interface, Vital, Fixed, 0.28, 0.4, &[RIFFLE, horn(0.1, D5, 0.2), horn(0.22, G5, 0.5), chime(0.3, D6, 0.5)]),
    row(Hand(2), Interface, Vital, Fixed, 0.34, 0.4, &[
        RIFFLE, horn(0.1, D5, 0.2), horn(0.22, G5, 0.2), horn(0.34, A5, 0.7), horn(0.34, D4, 0.7), chime(0.44, D6, 0.3), chime(0.54, A6, 0.5).level(0.6),
    ]),
    row(Hand(3), Interface, Vital, Fixed, 0.42, 0.4, &[
        RIFFLE, horn(0.1, D5, 0.2), horn(0.22, G5, 0.2), horn(0.34, A5, 0.2), horn(0.5, C6, 1.1), horn(0.5, E5, 1.1).level(0.7),
        horn(0.5, C4, 1.1).level(0.7), chime(0.62, E6, 0.3).level(0.6), chime(0.74, G6, 0.3).level(0.6), chime(0.86, E6, 0.3).level(0.6),
        chime(0.98, G6, 0.7).level(0.6),
    ]),
    // These two sounds land as the new ship is revealed.
    row(Evolve, Evolutions, Vital, Fixed, 0.6, 1.0, &[
        glide(Saw, 110.0, A5, 0.04).swell(0.08), glide(Noise, 1400.0, 200.0, 0.6).at(0.08),
        horn(0.08, C4, 1.2), horn(0.08, G4, 1.2), horn(0.08, E5, 1.2),
        chime(0.2, C6, 0.5).level(0.7), chime(0.32, E6, 0.5).level(0.7), chime(0.44, G6, 0.8).level(0.7),
    ]).after_silence(0.4),
    row(Fuse, Evolutions, Vital, Fixed, 0.6, 1.0, &[
        glide(Saw, 55.0, A4, 0.1).swell(0.4).wobble(9.0, 0.05), glide(Saw, A6, A4, 0.1).swell(0.4).wobble(13.0, 0.05).level(0.5),
        glide(Noise, 1800.0, 90.0, 0.9).at(0.46), horn(0.46, A3, 1.6), horn(0.46, E4, 1.6), horn(0.46, A4, 1.6),
        horn(0.8, C5, 1.2).level(0.8), horn(1.05, E5, 1.0).level(0.8),
        chime(0.8, A5, 0.5).level(0.7), chime(0.95, E6, 0.5).level(0.7), chime(1.1, A6, 0.9).level(0.7),
    ]).after_silence(0.5),
    row(Victory, Interface, Vital, Fixed, 0.95, 2.0, &[
        horn(0.0, G4, 0.2), horn(0.13, C5, 0.2), horn(0.26, E5, 0.2), horn(0.39, G5, 0.45), horn(0.39, C4, 0.45).level(0.6),
        horn(0.68, E5, 0.16), horn(0.8, G5, 0.16), horn(0.94, C6, 1.4), horn(0.94, E5, 1.3).level(0.5),
        horn(0.94, G4, 1.3).level(0.5), horn(0.94, C4, 1.3).level(0.5), chime(1.1, E6, 0.6).level(0.35),
        chime(1.24, G6, 0.9).level(0.35),
    ]),
    row(Defeat, Interface, Vital, Fixed, 0.4, 2.0, &[
        horn(0.0, E5, 0.4), horn(0.26, D5, 0.4), horn(0.52, C5, 0.4), horn(0.8, A4, 1.1), horn(0.8, A3, 1.1).level(0.7),
    ]),
];
