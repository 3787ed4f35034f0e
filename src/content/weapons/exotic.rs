//! Weapons that turn enemies into allies, heat up as they fire, or home in on a target.
//!
//! A constant whose name ends in `_1` is a weapon's attack at level 1. Its later levels and its evolution list only
//! the fields that differ.

use super::{Evolution, Weapon, art};
use crate::content::{
    Aim, Attack, Beam, Medium, PassiveId, Pattern, ShotId, Status, Tags, Tint, Voice, seconds,
};

pub(super) const BEAM: Beam = Beam {
    heat_ticks: seconds(2.0),
    full_ticks: seconds(1.0),
    cool_ticks: seconds(1.0),
    hot_damage: 2.0,
    hot_width: 1.5,
    rays: 1,
    spin: 0.0,
};

const DARK_1: Attack = Attack {
    text: t!("An orb cuts through [flocks], and makes an enemy your [ally] for a while."),
    medium: Medium::Shot(ShotId::Orb),
    aim: Aim::NearestLarge,
    pattern: Pattern::Spread,
    voice: Voice::Dark,
    period_ticks: seconds(1.7),
    damage: 9.0,
    size: 14.0,
    reach: 560.0,
    sight: Some(330.0),
    ..Attack::PLAIN
};

pub const DARK: Weapon = Weapon {
    name: t!(in "weapon", "Dark"),
    gists: [t!("Turns enemies into [allies]"), t!("More orbs at once")],
    art: art(Tint::Control, &[&[". - .", "( o )", "' - '"], &["' - '", ") o (", ". - ."]]),
    muzzle: b'o',
    tags: Tags::CONTROL.and(Tags::MINION).and(Tags::SLOW),
    status: None,
    partner: PassiveId::EvasionDrive,
    starter: false,
    levels: [
        DARK_1,
        Attack {
            text: t!("Casts {count} orbs at once."),
            count: 2,
            period_ticks: seconds(2.0),
            sight: Some(355.0),
            ..DARK_1
        },
        Attack {
            text: t!("Aims {count} orbs that make enemies your [allies], who now hit harder."),
            count: 3,
            period_ticks: seconds(2.0),
            damage: 13.0,
            sight: Some(380.0),
            ..DARK_1
        },
    ],
    evolution: Evolution {
        name: t!("Shadow Legion"),
        art: art(Tint::Gold, &[&["o o o", "{ @ }", "o o o"], &["o o", "o{@}o", "o o"]]),
        attack: Attack {
            text: t!("Turned enemies stay your [allies] for good, and grow stronger."),
            medium: Medium::Shot(ShotId::LegionOrb),
            voice: Voice::Legion,
            count: 3,
            period_ticks: seconds(2.0),
            damage: 21.0,
            sight: Some(420.0),
            ..DARK_1
        },
    },
};

pub(super) const VENT: Attack = Attack {
    text: t!("It vents flame at whatever comes close."),
    medium: Medium::Shot(ShotId::Flame),
    aim: Aim::Nearest,
    pattern: Pattern::Spray { arc: 0.7 },
    voice: Voice::Fire,
    period_ticks: seconds(0.6),
    damage: 4.0,
    count: 4,
    size: 11.0,
    reach: 150.0,
    sight: Some(125.0),
    ..Attack::PLAIN
};

const LASER_BEAM_1: Attack = Attack {
    text: t!("A [burning] beam upward, which pauses to cool. Also flames what comes close."),
    medium: Medium::Beam(BEAM),
    voice: Voice::Laser,
    period_ticks: seconds(0.1),
    damage: 2.8,
    size: 8.0,
    reach: 480.0,
    sidearm: Some(&VENT),
    ..Attack::PLAIN
};

pub const LASER_BEAM: Weapon = Weapon {
    name: t!("Laser Beam"),
    gists: [t!("A [burning] beam straight up"), t!("A wider, hotter beam")],
    art: art(Tint::Fire, &[&["|!|", "|!|", "[_V_]"], &[":|:", "!|!", "[_V_]"]]),
    muzzle: b'!',
    tags: Tags::FIRE,
    status: Some(Status::Burn),
    partner: PassiveId::EnergyCore,
    starter: false,
    levels: [
        LASER_BEAM_1,
        Attack {
            text: t!("A much wider, hotter beam."),
            damage: 4.0,
            size: 16.0,
            reach: 510.0,
            sidearm: Some(&Attack { damage: 6.0, ..VENT }),
            ..LASER_BEAM_1
        },
        Attack {
            text: t!("A very wide [burning] beam upward, with only a short pause."),
            medium: Medium::Beam(Beam { cool_ticks: seconds(0.5), ..BEAM }),
            damage: 5.6,
            size: 24.0,
            reach: 540.0,
            sidearm: Some(&Attack { damage: 8.0, count: 5, ..VENT }),
            ..LASER_BEAM_1
        },
    ],
    evolution: Evolution {
        name: t!("Solar Lance"),
        art: art(Tint::Gold, &[&[r"\|#|/", "|#|", "[_V_]"], &[r"\#|#/", "#|#", "[_V_]"]]),
        attack: Attack {
            text: t!("Widens with heat until it burns the whole width."),
            medium: Medium::Beam(Beam {
                heat_ticks: seconds(3.0),
                full_ticks: seconds(0.5),
                cool_ticks: seconds(0.7),
                hot_width: 20.0,
                ..BEAM
            }),
            voice: Voice::Solar,
            damage: 6.5,
            size: 27.0,
            reach: 540.0,
            sidearm: Some(&Attack { damage: 12.0, count: 7, ..VENT }),
            ..LASER_BEAM_1
        },
    },
};

const MISSILE_POD_1: Attack = Attack {
    text: t!("{count} homing missiles seek the toughest enemy."),
    medium: Medium::Shot(ShotId::Missile),
    aim: Aim::Toughest,
    pattern: Pattern::Fan { arc: 1.6 },
    voice: Voice::Missile,
    period_ticks: seconds(1.4),
    damage: 12.0,
    count: 3,
    size: 7.0,
    reach: 620.0,
    sight: Some(330.0),
    ..Attack::PLAIN
};

pub const MISSILE_POD: Weapon = Weapon {
    name: t!("Missile Pod"),
    gists: [t!("Missiles hunt tough enemies"), t!("Bigger salvos")],
    art: art(Tint::Amber, &[&["A A", "H H", ": :"], &["A A", "H H", "' '"]]),
    muzzle: b'A',
    tags: Tags::FIRE.and(Tags::PHYSICAL).and(Tags::SALVO).and(Tags::EXPLOSIVE).and(Tags::SLOW),
    status: Some(Status::Burn),
    partner: PassiveId::SalvageUnit,
    starter: false,
    levels: [
        MISSILE_POD_1,
        Attack {
            text: t!("Heavier salvos of {count}."),
            count: 4,
            damage: 14.0,
            sight: Some(355.0),
            ..MISSILE_POD_1
        },
        Attack {
            text: t!("{count} big homing missiles seek the toughest enemy."),
            count: 5,
            damage: 18.0,
            size: 9.0,
            sight: Some(380.0),
            ..MISSILE_POD_1
        },
    ],
    evolution: Evolution {
        name: t!("Nova Barrage"),
        art: art(Tint::Gold, &[&["A A A", r"\A/", "Y"], &["A   A", "A A", "Y"]]),
        attack: Attack {
            text: t!("Missiles split until they blanket the screen."),
            medium: Medium::Shot(ShotId::NovaMissile),
            pattern: Pattern::Fan { arc: 3.4 },
            voice: Voice::Nova,
            count: 7,
            damage: 38.0,
            size: 9.0,
            reach: 80.0,
            sight: Some(440.0),
            ..MISSILE_POD_1
        },
    },
};
