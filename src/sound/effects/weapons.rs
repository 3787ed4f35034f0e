//! The firing sound of each weapon and of its evolution.
//!
//! The faster a weapon fires, the shorter and quieter it is. Each has something between 300 and
//! 3,000 Hz, since a phone plays nothing lower and the ear tires of anything higher.

use super::{Effect, Pitches, Rank, row};
use crate::content::Voice::{self, *};
use crate::sound::synth::Wave::*;
use crate::sound::synth::{Layer, glide, tone};
use crate::sound::{Channel, Cue};

/// `level` is the peak as a share of full scale, and `gap_seconds` the least time between two starts.
const fn weapon(voice: Voice, level: f32, gap_seconds: f32, layers: &'static [Layer]) -> Effect {
    row(Cue::Fire(voice), Channel::Weapons, Rank::Texture, Pitches::Varied, level, gap_seconds, layers)
}

const fn evolution(voice: Voice, level: f32, gap_seconds: f32, layers: &'static [Layer]) -> Effect {
    Effect { channel: Channel::Evolutions, ..weapon(voice, level, gap_seconds, layers) }
}

#[rustfmt::skip]
pub const ROWS: &[Effect] = &[
    // The cannon is a round "pew", and its evolution a dry rattle.
    weapon(Cannon, 0.12, 0.07, &[glide(Triangle, 980.0, 260.0, 0.09), tone(Noise, 1800.0, 0.015).level(0.3)]),
    evolution(Gatling, 0.11, 0.06, &[glide(Square, 460.0, 170.0, 0.05), glide(Noise, 2000.0, 900.0, 0.03).level(0.6)]),
    // The shotgun is a boom and its pump, and its evolution a string of puffs.
    weapon(Shotgun, 0.19, 0.12, &[
        glide(Noise, 2000.0, 450.0, 0.16), glide(Triangle, 300.0, 90.0, 0.09).level(0.6),
        tone(Noise, 1500.0, 0.025).at(0.15).level(0.25),
    ]),
    evolution(Scatter, 0.13, 0.075, &[glide(Noise, 1500.0, 700.0, 0.07), glide(Sine, 380.0, 170.0, 0.05).level(0.5)]),
    // One drone chirps once, and the swarm chirps three times.
    weapon(Buddy, 0.07, 0.08, &[glide(Sine, 1900.0, 1050.0, 0.05)]),
    evolution(Swarm, 0.09, 0.11, &[
        glide(Triangle, 1500.0, 950.0, 0.04), glide(Triangle, 1800.0, 1150.0, 0.04).at(0.03).level(0.8),
        glide(Triangle, 1300.0, 800.0, 0.05).at(0.06).level(0.7),
    ]),
    // Lightning is a spark, and its evolution adds thunder.
    weapon(Lightning, 0.15, 0.10, &[
        glide(Crackle, 3000.0, 1400.0, 0.15), glide(Saw, 1100.0, 380.0, 0.11).wobble(85.0, 0.3).level(0.5),
    ]),
    evolution(Storm, 0.19, 0.16, &[
        glide(Crackle, 2800.0, 900.0, 0.24), glide(Saw, 700.0, 140.0, 0.2).wobble(60.0, 0.35).level(0.6),
        glide(Noise, 480.0, 200.0, 0.3).swell(0.04).level(0.6),
    ]),
    // Both ice weapons ring like glass.
    weapon(Ice, 0.08, 0.10, &[tone(Bell(1.41), 1760.0, 0.1), tone(Sine, 2349.0, 0.1).at(0.03).level(0.5)]),
    evolution(Lancer, 0.12, 0.14, &[
        glide(Bell(1.41), 800.0, 1400.0, 0.17), glide(Noise, 2000.0, 3400.0, 0.1).level(0.3),
        tone(Sine, 2637.0, 0.13).at(0.07).level(0.35),
    ]),
    // Fire is a breath of flame, and its evolution a furnace that roars.
    weapon(Fire, 0.16, 0.12, &[
        glide(Noise, 380.0, 1100.0, 0.18).swell(0.03), glide(Triangle, 170.0, 380.0, 0.13).level(0.5),
    ]),
    evolution(Combustion, 0.20, 0.16, &[
        glide(Saw, 95.0, 260.0, 0.08).swell(0.08).level(0.6), glide(Noise, 900.0, 300.0, 0.26).at(0.09),
        tone(Crackle, 1900.0, 0.2).at(0.14).level(0.3),
    ]),
    // Water bubbles, and its evolution breaks like surf.
    weapon(Water, 0.12, 0.12, &[
        glide(Sine, 330.0, 820.0, 0.08), glide(Sine, 480.0, 1150.0, 0.08).at(0.05).level(0.7),
        tone(Noise, 1300.0, 0.13).swell(0.04).level(0.2),
    ]),
    evolution(Tide, 0.18, 0.25, &[
        glide(Noise, 500.0, 2000.0, 0.36).swell(0.11), glide(Sine, 240.0, 620.0, 0.28).wobble(17.0, 0.2).level(0.45),
    ]),
    // Earth is stones knocking, and its evolution is the ground splitting.
    weapon(Earth, 0.19, 0.14, &[
        glide(Crackle, 750.0, 380.0, 0.17), glide(Bell(1.6), 330.0, 150.0, 0.08).level(0.8),
        glide(Bell(1.6), 420.0, 200.0, 0.07).at(0.05).level(0.6),
    ]),
    evolution(Quake, 0.21, 0.22, &[
        glide(Square, 140.0, 62.0, 0.32).wobble(23.0, 0.2).level(0.6), glide(Crackle, 560.0, 280.0, 0.38),
        tone(Crackle, 1100.0, 0.09).at(0.12).level(0.5),
    ]),
    // Dark is a hollow moan, and its evolution a choir of moans.
    weapon(Dark, 0.12, 0.15, &[glide(Bell(0.5), 620.0, 370.0, 0.22).swell(0.03).wobble(13.0, 0.06)]),
    evolution(Legion, 0.15, 0.22, &[
        glide(Saw, 247.0, 220.0, 0.3).swell(0.06).wobble(7.0, 0.02),
        glide(Saw, 294.0, 262.0, 0.3).swell(0.06).wobble(6.0, 0.02).level(0.8),
        glide(Sine, 740.0, 659.0, 0.3).swell(0.06).wobble(9.0, 0.03).level(0.6),
    ]),
    // The beams' sounds fade in and out, so that repeats join into a hum.
    weapon(Laser, 0.07, 0.09, &[
        tone(Bell(2.0), 587.0, 0.12).swell(0.03).wobble(38.0, 0.025),
    ]),
    evolution(Solar, 0.11, 0.11, &[
        tone(Saw, 196.0, 0.16).swell(0.04), tone(Bell(1.0), 392.5, 0.16).swell(0.04).wobble(27.0, 0.02).level(0.7),
        tone(Sine, 1175.0, 0.15).swell(0.05).level(0.25),
    ]),
    // The disk sounds like a spinning blade, and its evolution like a pinball machine's bell.
    weapon(Disk, 0.10, 0.09, &[glide(Triangle, 560.0, 1050.0, 0.14).wobble(42.0, 0.13)]),
    evolution(Pinball, 0.11, 0.09, &[
        tone(Bell(2.76), 784.0, 0.07), tone(Bell(2.0), 1175.0, 0.12).at(0.04).level(0.8),
    ]),
    // A missile thumps and hisses away, and its evolution is a rack of fireworks.
    weapon(Missile, 0.14, 0.13, &[
        glide(Triangle, 340.0, 130.0, 0.05).level(0.8), glide(Noise, 900.0, 2600.0, 0.21).swell(0.04),
    ]),
    evolution(Nova, 0.17, 0.18, &[
        glide(Square, 300.0, 120.0, 0.06), glide(Square, 360.0, 140.0, 0.06).at(0.06).level(0.8),
        glide(Noise, 700.0, 2200.0, 0.26).swell(0.04).level(0.7),
        glide(Sine, 900.0, 2000.0, 0.2).at(0.05).swell(0.05).level(0.3),
    ]),
];
