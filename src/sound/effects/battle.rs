//! The sounds of hits, kills and damage to the ship, and the warnings that enemies give.

use super::Pitch::{Fixed, Varied};
use super::Rank::{Danger, Event, Texture, Vital};
use super::notes::*;
use super::{Effect, row};
use crate::content::Landscape::{Hive, Planet, Star, Storm, Wrecks};
use crate::sound::Channel::{Enemies, Interface, Weapons};
use crate::sound::Cue::*;
use crate::sound::conductor::TUNE_LEAD_SECONDS;
use crate::sound::synth::Wave::*;
use crate::sound::synth::{glide, tone};

/// A row's two numbers are its peak level, as a share of full scale, and the least seconds between two starts.
#[rustfmt::skip]
pub const ROWS: &[Effect] = &[
    row(Hit, Enemies, Texture, Varied, 0.07, 0.3, &[glide(Sine, 620.0, 380.0, 0.03), tone(Noise, 1300.0, 0.02).level(0.7)]),
    row(Crit, Weapons, Texture, Varied, 0.11, 0.5, &[
        glide(Bell(2.3), 1000.0, 1260.0, 0.08), tone(Noise, 2200.0, 0.025).level(0.6),
    ]),
    row(Blocked, Enemies, Texture, Varied, 0.08, 0.4, &[tone(Bell(1.73), 1320.0, 0.05), tone(Sine, 2090.0, 0.03).level(0.4)]),
    row(Kill, Enemies, Event, Varied, 0.17, 0.22, &[
        glide(Noise, 1500.0, 400.0, 0.11), glide(Triangle, 560.0, 130.0, 0.09).level(0.8),
    ]),
    row(FlockKill, Enemies, Texture, Varied, 0.07, 0.25, &[glide(Sine, 1300.0, 600.0, 0.035), tone(Noise, 2600.0, 0.02).level(0.5)]),
    // The roar lies below the warning's pitch, so that it can't mask the warning.
    row(Carnage, Enemies, Event, Varied, 0.18, 0.6, &[
        glide(Crackle, 620.0, 380.0, 0.9).swell(0.25), glide(Noise, 420.0, 240.0, 0.9).swell(0.25).level(0.7),
    ]),
    row(BigKill, Enemies, Event, Varied, 0.32, 0.4, &[
        glide(Noise, 1600.0, 220.0, 0.5), glide(Square, 260.0, 50.0, 0.32).level(0.6),
        glide(Crackle, 1300.0, 500.0, 0.42).at(0.09).level(0.5),
    ]),
    row(Blast, Weapons, Texture, Varied, 0.20, 0.4, &[
        glide(Noise, 850.0, 220.0, 0.26), glide(Triangle, 220.0, 60.0, 0.17).level(0.6),
    ]),
    row(Steam, Weapons, Texture, Varied, 0.12, 0.7, &[
        glide(Noise, 3800.0, 2200.0, 0.28).swell(0.03), glide(Sine, 400.0, 900.0, 0.04).level(0.4),
    ]),
    row(FrozenSolid, Weapons, Texture, Varied, 0.11, 0.7, &[
        glide(Crackle, 2000.0, 3600.0, 0.09).level(0.7), tone(Bell(1.5), 1200.0, 0.18).at(0.05).level(0.7),
    ]),
    row(Convert, Weapons, Event, Fixed, 0.12, 0.6, &[
        glide(Bell(0.5), 330.0, 880.0, 0.2).swell(0.05).wobble(15.0, 0.05), tone(Sine, E6, 0.15).at(0.14).level(0.35),
    ]),

    row(EnemyShot, Enemies, Texture, Varied, 0.08, 0.4, &[glide(Square, 440.0, 280.0, 0.11).swell(0.012).wobble(30.0, 0.08)]),
    // A phone plays the warning's octave well, and the other sounds of danger keep below it.
    row(Warning, Enemies, Danger, Fixed, 0.3, 0.7, &[tone(Siren, A6, 0.1).swell(0.025), tone(Siren, A6, 0.16).swell(0.025).at(0.085)]),
    row(Charge, Enemies, Danger, Fixed, 0.3, 0.7, &[
        glide(Triangle, A2, A4, 0.16).swell(0.18), glide(Siren, A4, A5, 0.2).swell(0.1), tone(Siren, A5, 0.25).at(0.25),
    ]),
    row(Peak(Planet), Enemies, Vital, Fixed, 0.22, 2.0, &[
        glide(Saw, 110.0, 220.0, 0.35).swell(0.5), glide(Saw, 165.0, 330.0, 0.35).swell(0.5).level(0.6),
        glide(Noise, 400.0, 2400.0, 0.35).swell(0.5).level(0.5),
    ]),
    row(Peak(Storm), Enemies, Vital, Fixed, 0.24, 2.0, &[
        glide(Crackle, 3200.0, 900.0, 0.18), glide(Noise, 900.0, 220.0, 0.9).at(0.06).wobble(11.0, 0.3),
        glide(Crackle, 600.0, 260.0, 0.7).at(0.3).swell(0.08).level(0.7),
    ]),
    row(Peak(Wrecks), Enemies, Vital, Fixed, 0.22, 2.0, &[
        tone(Bell(1.41), 494.0, 0.25), tone(Saw, E3, 0.5).swell(0.3).at(0.1), tone(Saw, D3, 0.5).swell(0.3).at(0.1).level(0.8),
    ]),
    row(Peak(Hive), Enemies, Vital, Fixed, 0.2, 2.0, &[
        glide(Saw, 880.0, 587.0, 0.6).swell(0.15).wobble(31.0, 0.06), glide(Saw, 622.0, 1175.0, 0.4).swell(0.5).wobble(43.0, 0.05).level(0.7),
    ]),
    row(Peak(Star), Enemies, Vital, Fixed, 0.24, 2.0, &[
        glide(Noise, 260.0, 1500.0, 0.55).swell(0.4), glide(Crackle, 900.0, 3000.0, 0.55).swell(0.4).level(0.5),
        glide(Saw, 82.0, 165.0, 0.5).swell(0.4).level(0.6),
    ]),
    // This sound lands on the first beat of the boss's tune.
    row(BossArrives, Enemies, Vital, Fixed, 0.42, 2.0, &[
        glide(Noise, 1200.0, 120.0, 0.9), glide(Sine, 160.0, 40.0, 0.5),
        tone(Saw, A2, 1.6).swell(0.03), tone(Saw, E3 * 1.003, 1.6).swell(0.03), tone(Saw, A3 * 0.997, 1.6).swell(0.03),
        tone(Saw, D3, 1.4).at(1.1).swell(0.1), tone(Saw, A3, 1.4).at(1.1).swell(0.1), tone(Saw, D4, 1.4).at(1.1).swell(0.1).wobble(6.0, 0.01),
    ]).after_silence(TUNE_LEAD_SECONDS),
    row(Chip, Enemies, Texture, Varied, 0.10, 0.2, &[
        tone(Bell(2.76), 740.0, 0.07), glide(Crackle, 2600.0, 1100.0, 0.06).level(0.8),
    ]),
    row(Collapse, Enemies, Event, Varied, 0.26, 0.5, &[
        glide(Bell(1.41), 420.0, 150.0, 0.6).wobble(13.0, 0.04), glide(Crackle, 1500.0, 400.0, 0.55).level(0.7),
    ]),
    // A boss dies with blasts and a rising whine, until its core bursts.
    row(BossDies, Enemies, Vital, Fixed, 0.6, 3.0, &[
        glide(Noise, 1500.0, 250.0, 0.5), glide(Noise, 1300.0, 250.0, 0.4).at(0.4).level(0.5),
        glide(Noise, 1700.0, 300.0, 0.4).at(0.9).level(0.55), glide(Crackle, 900.0, 2600.0, 0.6).at(0.6).swell(1.0).level(0.4),
        glide(Saw, 196.0, 1175.0, 0.3).swell(2.0).wobble(12.0, 0.03).level(0.35),
        glide(Noise, 1800.0, 120.0, 2.0).at(2.3).level(0.8), glide(Square, 220.0, 45.0, 0.8).at(2.3).level(0.4),
    ]).after_silence(0.4),

    // What happens to the ship is on the interface channel: muting the enemies must not hide it.
    row(Hurt, Interface, Danger, Varied, 0.5, 0.2, &[
        glide(Bell(1.41), 420.0, 90.0, 0.28).wobble(45.0, 0.25), glide(Noise, 700.0, 300.0, 0.2), glide(Siren, 1000.0, 450.0, 0.25),
    ]),
    row(ShieldHit, Interface, Danger, Varied, 0.3, 0.2, &[
        glide(Bell(0.59), 760.0, 520.0, 0.26).wobble(24.0, 0.05), glide(Siren, 1100.0, 700.0, 0.14).level(0.7),
    ]),
    row(Wrecked, Interface, Vital, Fixed, 0.6, 2.0, &[
        glide(Noise, 1500.0, 150.0, 0.9), glide(Square, 300.0, 45.0, 0.6).level(0.6), glide(Crackle, 1300.0, 400.0, 0.7).at(0.1).level(0.6),
    ]).after_silence(0.5),
    row(Dodge, Interface, Event, Varied, 0.15, 0.2, &[
        glide(Noise, 900.0, 3200.0, 0.1).swell(0.04), glide(Sine, 700.0, 1700.0, 0.09).swell(0.03).level(0.5),
    ]),
    row(NearMiss, Interface, Event, Fixed, 0.15, 0.25, &[glide(Noise, 4200.0, 1800.0, 0.08), tone(Bell(2.0), E6, 0.12).at(0.02).level(0.6)]),
    row(LowHull, Interface, Danger, Fixed, 0.3, 0.9, &[tone(Siren, E5, 0.15).swell(0.01), tone(Siren, C5, 0.22).swell(0.01).at(0.17)]),
];
