//! The weapons' sounds. Each weapon, evolution and fusion is an instrument, with a bar of its own to play.
//!
//! The weapons' bars leave room for one another, and an evolution's is busier. Each instrument has something between
//! 300 and 1,500 Hz, since a phone plays nothing lower, and `Cue::Warning` lies higher.

use super::notes::*;
use super::{Effect, Pitch, Rank, row};
use crate::content::FusionId::{self, *};
use crate::content::Voice::{self, *};
use crate::sound::synth::Wave::*;
use crate::sound::synth::{Layer, glide, tone};
use crate::sound::{Channel, Cue};

/// `level` is the peak, as a share of full scale. A `part` has a symbol for each step: a degree of the chord, or a
/// rest.
const fn weapon(voice: Voice, level: f32, part: &'static str, layers: &'static [Layer]) -> Effect {
    row(Cue::Fire(voice), Channel::Weapons, Rank::Band, Pitch::Part(part), level, 0.0, layers)
}

const fn evolution(voice: Voice, level: f32, part: &'static str, layers: &'static [Layer]) -> Effect {
    Effect { channel: Channel::Evolutions, ..weapon(voice, level, part, layers) }
}

const fn fusion(id: FusionId, level: f32, part: &'static str, layers: &'static [Layer]) -> Effect {
    Effect { cue: Cue::Fusion(id), ..evolution(Cannon, level, part, layers) }
}

#[rustfmt::skip]
pub const ROWS: &[Effect] = &[
    // The cannon is a marimba on the beat, and its evolution a dry rattle.
    weapon(Cannon, 0.26, "1... 5... 8... 5...", &[tone(Triangle, A4, 0.16), glide(Triangle, 1400.0, 400.0, 0.03).level(0.5)]),
    evolution(Gatling, 0.24, "1.1. 5... 8.8. 5...", &[
        tone(Square, A3, 0.07), tone(Square, A3, 0.07).at(0.06).level(0.7), glide(Noise, 1600.0, 800.0, 0.03).level(0.6),
    ]),
    // The shotgun is a clap on the backbeat, and its evolution a string of puffs.
    weapon(Shotgun, 0.32, ".... 1... .... 1..5", &[glide(Noise, 1500.0, 450.0, 0.16), tone(Triangle, A3, 0.1).level(0.5)]),
    evolution(Scatter, 0.28, "...1 1... ...5 1.8.", &[
        glide(Noise, 900.0, 600.0, 0.05), glide(Noise, 900.0, 600.0, 0.06).at(0.06).level(0.7), tone(Sine, A4, 0.08).at(0.06),
    ]),
    // One drone whistles once, and the swarm three times.
    weapon(Buddy, 0.14, "..5. .... ..8. ..5.", &[tone(Sine, A5, 0.09)]),
    evolution(Swarm, 0.17, "..5. ..8. ..3. ..5.", &[
        tone(Triangle, A4, 0.07), tone(Triangle, A5, 0.05).at(0.05).level(0.8), tone(Triangle, A4, 0.07).at(0.1).level(0.7),
    ]),
    // Lightning is a buzzing string, and its evolution adds thunder.
    weapon(Lightning, 0.24, "...1 ..5. ...8 ....", &[
        tone(Saw, A5, 0.1).wobble(85.0, 0.05).level(0.6), tone(Saw, A2, 0.08).at(0.07), glide(Crackle, 3000.0, 1400.0, 0.12),
    ]),
    evolution(Storm, 0.3, "1..1 ..5. ...8 ..3.", &[
        tone(Saw, A3, 0.26).wobble(60.0, 0.03), glide(Crackle, 2400.0, 700.0, 0.2), glide(Noise, 480.0, 200.0, 0.3).swell(0.04).level(0.8),
    ]),
    // Both ice weapons ring like glass.
    weapon(Ice, 0.15, ".8.. .5.. .3.. ....", &[tone(Bell(3.0), A5, 0.3), tone(Noise, 5000.0, 0.02).level(0.4)]),
    evolution(Lancer, 0.18, ".8.. .5.3 .1.. .5..", &[
        tone(Bell(4.0), A4, 0.1), tone(Sine, A5, 0.32).at(0.09).level(0.8), glide(Noise, 3000.0, 5000.0, 0.1).level(0.2),
    ]),
    // Fire is a breathy horn, and its evolution a furnace that roars.
    weapon(Fire, 0.26, "1... ..3. .... ....", &[tone(Saw, A3, 0.2).swell(0.04), glide(Noise, 380.0, 1100.0, 0.2).swell(0.03).level(1.3)]),
    evolution(Combustion, 0.32, "1... ..3. ..5. ...1", &[
        tone(Saw, A2, 0.14).level(0.8), glide(Noise, 900.0, 300.0, 0.26).at(0.09), tone(Crackle, 1200.0, 0.2).at(0.14).level(0.3),
    ]),
    // Water drips, and its evolution breaks like surf.
    weapon(Water, 0.22, ".... .1.3 .... .5..", &[glide(Sine, 200.0, 700.0, 0.05), tone(Sine, A5, 0.13).at(0.05).level(0.7)]),
    evolution(Tide, 0.28, "..1. .3.. ..5. .8..", &[
        glide(Noise, 400.0, 1400.0, 0.3).swell(0.11), tone(Sine, A4, 0.28).swell(0.1).wobble(9.0, 0.012).level(0.45),
    ]),
    // Earth is a log drum, and its evolution a kettledrum over splitting ground.
    weapon(Earth, 0.34, "1... .... 1.5. ....", &[tone(Bell(2.0), A2, 0.16), glide(Crackle, 750.0, 300.0, 0.14)]),
    evolution(Quake, 0.36, "1..1 .... 1.5. ...5", &[
        tone(Square, A2, 0.32).level(0.6), glide(Crackle, 560.0, 280.0, 0.38), tone(Crackle, 1100.0, 0.09).at(0.12).level(0.5),
    ]),
    // Dark is a hollow moan, and its evolution a choir of moans.
    weapon(Dark, 0.2, "..3. .... ..1. ....", &[tone(Bell(2.0), A3, 0.3).swell(0.08).wobble(6.0, 0.012)]),
    evolution(Legion, 0.24, "3... ..5. .... 1...", &[
        tone(Saw, A3 * 0.997, 0.25).swell(0.2).wobble(7.0, 0.01), tone(Sine, A5, 0.2).swell(0.25).wobble(5.0, 0.012).level(0.6),
    ]),
    // The beams are an organ, which fades in and out.
    weapon(Laser, 0.16, "5... .... 3... ....", &[tone(Bell(2.0), A4, 0.3).swell(0.18).wobble(38.0, 0.008)]),
    evolution(Solar, 0.22, "5... 8... 3... 1...", &[
        tone(Saw, A2, 0.35).swell(0.04), tone(Bell(1.0), A4, 0.35).swell(0.04).wobble(27.0, 0.01).level(0.7),
    ]),
    // The disk is a spinning string, and its evolution a pinball machine's bell.
    weapon(Disk, 0.2, ".1.. ...5 .8.. ....", &[glide(Triangle, 500.0, 1100.0, 0.08).wobble(42.0, 0.13), tone(Square, A4, 0.1).at(0.08).level(0.6)]),
    evolution(Pinball, 0.2, ".1.5 ...8 .5.. ...3", &[tone(Bell(2.76), 640.0, 0.04), tone(Bell(1.0), A5, 0.12).at(0.03).level(0.8)]),
    // A missile thumps and hisses away, and its evolution is a rack of fireworks.
    weapon(Missile, 0.26, ".... ...1 .... ..5.", &[tone(Triangle, A3, 0.08), glide(Noise, 700.0, 1500.0, 0.21).swell(0.04).level(0.9)]),
    evolution(Nova, 0.28, "...1 ...3 .... 5.8.", &[
        tone(Square, A2, 0.08), glide(Sine, 500.0, 1300.0, 0.14).at(0.04).swell(0.05).level(0.6), tone(Crackle, 3200.0, 0.16).at(0.2).level(0.7),
    ]),

    // A fusion replaces two weapons' instruments, and plays a riff.
    fusion(TempestRail, 0.32, "1..1 ..8. 5..5 ..3.", &[
        tone(Saw, A2, 0.22), tone(Saw, A3 * 1.004, 0.22), tone(Square, A5, 0.08).level(0.6), glide(Crackle, 3600.0, 900.0, 0.14),
    ]),
    fusion(Dragonfire, 0.32, "1.3. 5... 8..5 .3..", &[
        tone(Square, A3, 0.1), tone(Saw, A5 * 0.997, 0.22).at(0.07).swell(0.06).wobble(7.0, 0.012).level(0.7), glide(Noise, 1100.0, 300.0, 0.3),
    ]),
    fusion(IceAge, 0.22, "8.5. 3..1 .3.5 ..8.", &[
        tone(Bell(5.0), A4, 0.2), tone(Bell(2.0), A5, 0.12).at(0.12).level(0.7), tone(Bell(3.0), A4, 0.22).at(0.24).level(0.7),
    ]),
    fusion(PrismArray, 0.2, "1.3. 5.8. ..5. 3...", &[
        tone(Square, A5, 0.05).level(0.7), tone(Square, A3, 0.12).at(0.05), tone(Triangle, A5, 0.2).at(0.15).wobble(12.0, 0.01),
    ]),
    fusion(MeteorStorm, 0.36, "1... 1..5 ..1. 8..5", &[
        glide(Sine, 1400.0, 500.0, 0.08).level(0.5), tone(Bell(1.0), A2, 0.3), glide(Noise, 700.0, 160.0, 0.3).at(0.05).level(1.2),
    ]),
    fusion(EventHorizon, 0.28, "8..5 ..3. 1... .5..", &[
        tone(Bell(5.0), A2, 0.06).swell(0.2), glide(Noise, 300.0, 1300.0, 0.05).swell(0.2), tone(Square, A3, 0.16).at(0.22),
    ]),
];
