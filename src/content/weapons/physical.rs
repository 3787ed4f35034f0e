//! Weapons that do Physical damage alone.
//!
//! A constant whose name ends in `_1` is a weapon's attack at level 1. Its later levels and its evolution list only
//! the fields that differ.

use super::{Evolution, Weapon, art};
use crate::content::{Aim, Attack, Medium, PassiveId, Pattern, ShotId, Tags, Tint, Voice, seconds};

pub(super) const TURRET: Attack = Attack {
    text: t!("A turret shoots at whatever comes close."),
    aim: Aim::Nearest,
    pattern: Pattern::Spread,
    voice: Voice::Buddy,
    period_ticks: seconds(0.3),
    damage: 8.0,
    size: 7.0,
    reach: 230.0,
    sight: Some(150.0),
    ..Attack::PLAIN
};

const CANNON_1: Attack = Attack {
    text: t!("Steady shots upward, and a turret for what comes close."),
    period_ticks: seconds(0.2),
    damage: 10.0,
    size: 9.0,
    reach: 480.0,
    sidearm: Some(&TURRET),
    ..Attack::PLAIN
};

pub const CANNON: Weapon = Weapon {
    name: t!("Cannon"),
    gists: [t!("Steady shots straight up"), t!("Fires two barrels")],
    art: art(Tint::Steel, &[&["|", "|", "[=]"], &[":", "|", "[=]"]]),
    muzzle: b'|',
    tags: Tags::PHYSICAL,
    status: None,
    partner: PassiveId::Ballistics,
    starter: true,
    levels: [
        CANNON_1,
        Attack {
            text: t!("Fires {count} barrels at once."),
            count: 2,
            pattern: Pattern::Abreast { gap: 30.0 },
            size: 11.0,
            reach: 510.0,
            sidearm: Some(&Attack { count: 2, ..TURRET }),
            ..CANNON_1
        },
        Attack {
            text: t!("Fires heavy slugs upward, which [pierce] {pierce} enemies."),
            count: 2,
            pattern: Pattern::Abreast { gap: 38.0 },
            damage: 14.0,
            size: 15.0,
            pierce: 3,
            reach: 540.0,
            sidearm: Some(&Attack { count: 2, damage: 11.0, size: 10.0, ..TURRET }),
            ..CANNON_1
        },
    ],
    evolution: Evolution {
        name: t!("Railstorm Gatling"),
        art: art(Tint::Gold, &[&[r"\|||/", "|||", "[===]"], &[r"\!!!/", "!!!", "[===]"]]),
        attack: Attack {
            text: t!("{count} barrels, very fast. Every hit sends out a shockwave."),
            medium: Medium::Shot(ShotId::RailSlug),
            pattern: Pattern::Fan { arc: 0.3 },
            voice: Voice::Gatling,
            period_ticks: seconds(0.1),
            count: 3,
            damage: 9.0,
            size: 12.0,
            pierce: 2,
            reach: 600.0,
            sidearm: Some(&Attack {
                count: 2,
                damage: 11.0,
                size: 10.0,
                period_ticks: seconds(0.17),
                ..TURRET
            }),
            ..CANNON_1
        },
    },
};

const SHOTGUN_1: Attack = Attack {
    text: t!("Fires {count} pellets at the nearest enemy, and knocks it back."),
    medium: Medium::Shot(ShotId::Pellet),
    aim: Aim::Nearest,
    pattern: Pattern::Spray { arc: 0.6 },
    voice: Voice::Shotgun,
    period_ticks: seconds(0.75),
    damage: 7.0,
    count: 5,
    reach: 290.0,
    ..Attack::PLAIN
};

pub const SHOTGUN: Weapon = Weapon {
    name: t!("Shotgun"),
    gists: [t!("Blasts the nearest enemy back"), t!("More pellets, wider cone")],
    art: art(Tint::Steel, &[&["' : '", r"\|/", "[=]"], &[": ' :", r"\|/", "[=]"]]),
    muzzle: b'"',
    tags: Tags::PHYSICAL,
    status: None,
    partner: PassiveId::WeaponSpeedUp,
    starter: true,
    levels: [
        SHOTGUN_1,
        Attack {
            text: t!("{count} pellets in a wider cone."),
            count: 9,
            pattern: Pattern::Spray { arc: 0.8 },
            ..SHOTGUN_1
        },
        Attack {
            text: t!("Fires {count} pellets at the nearest enemy. They [pierce], and knock back."),
            count: 12,
            pattern: Pattern::Spray { arc: 0.95 },
            damage: 8.0,
            size: 7.5,
            pierce: 2,
            ..SHOTGUN_1
        },
    ],
    evolution: Evolution {
        name: t!("Auto Scatter"),
        art: art(Tint::Gold, &[&[":':':", r"\\|//", "[===]"], &["':':'", r"\\|//", "[===]"]]),
        attack: Attack {
            text: t!("Unbroken fire, in a wide arc."),
            medium: Medium::Shot(ShotId::Flechette),
            pattern: Pattern::Sweep { arc: 2.6 },
            voice: Voice::Scatter,
            period_ticks: seconds(0.07),
            count: 4,
            damage: 9.5,
            size: 8.0,
            reach: 440.0,
            pierce: 2,
            ..SHOTGUN_1
        },
    },
};

const GUN_BUDDY_1: Attack = Attack {
    text: t!("A drone orbits you and picks its own targets."),
    medium: Medium::Shot(ShotId::Bolt),
    aim: Aim::NearestLarge,
    voice: Voice::Buddy,
    period_ticks: seconds(0.36),
    damage: 14.0,
    size: 8.0,
    reach: 330.0,
    drones: 1,
    ..Attack::PLAIN
};

pub const GUN_BUDDY: Weapon = Weapon {
    name: t!("Gun Buddy"),
    gists: [t!("A drone that aims itself"), t!("A second drone")],
    art: art(Tint::Sky, &[&["!", "", "-o-"], &["", "!", "=o="]]),
    muzzle: b':',
    tags: Tags::PHYSICAL.and(Tags::MINION).and(Tags::ORBITING),
    status: None,
    partner: PassiveId::DroneBayExpansion,
    starter: false,
    levels: [
        GUN_BUDDY_1,
        Attack {
            text: t!("{drones} drones, each with its own target."),
            drones: 2,
            reach: 350.0,
            ..GUN_BUDDY_1
        },
        Attack {
            text: t!("{drones} drones orbit you, and pick targets for their [piercing] bolts."),
            drones: 3,
            reach: 370.0,
            damage: 18.0,
            pierce: 1,
            ..GUN_BUDDY_1
        },
    ],
    evolution: Evolution {
        name: t!("Drone Swarm"),
        art: art(Tint::Gold, &[&["o o o", "o A o", "' '"], &["o o", "o A o", "o"]]),
        attack: Attack {
            text: t!("{drones} drones fire volleys of {count}."),
            medium: Medium::Shot(ShotId::SwarmBolt),
            pattern: Pattern::Fan { arc: 0.3 },
            voice: Voice::Swarm,
            period_ticks: seconds(0.5),
            count: 3,
            damage: 13.0,
            reach: 420.0,
            pierce: 1,
            drones: 5,
            ..GUN_BUDDY_1
        },
    },
};

const RICOCHET_DISK_1: Attack = Attack {
    text: t!("Saws through [flocks], and bounces {bounces} times off the rest."),
    medium: Medium::Shot(ShotId::Disk),
    aim: Aim::NearestLarge,
    pattern: Pattern::Spread,
    voice: Voice::Disk,
    period_ticks: seconds(0.85),
    damage: 15.0,
    size: 12.0,
    reach: 420.0,
    sight: Some(330.0),
    bounces: 4,
    ..Attack::PLAIN
};

pub const RICOCHET_DISK: Weapon = Weapon {
    name: t!("Ricochet Disk"),
    gists: [t!("A saw that bounces about"), t!("More disks at once")],
    art: art(Tint::Steel, &[&["  (+)", " /  ", r"/\/  "], &["  (x)", " /  ", r"/\/  "]]),
    muzzle: b'+',
    tags: Tags::PHYSICAL.and(Tags::RICOCHET).and(Tags::SLOW),
    status: None,
    partner: PassiveId::Ballistics,
    starter: false,
    levels: [
        RICOCHET_DISK_1,
        Attack { text: t!("Throws {count} disks."), count: 2, sight: Some(350.0), ..RICOCHET_DISK_1 },
        Attack {
            text: t!("Big disks that bounce {bounces} times off enemies and walls."),
            count: 2,
            damage: 20.0,
            size: 15.0,
            bounces: 6,
            sight: Some(370.0),
            ..RICOCHET_DISK_1
        },
    ],
    evolution: Evolution {
        name: t!("Pinball Vortex"),
        art: art(Tint::Gold, &[&["O   O", r"\O/", r"O/ \O"], &["O O", "O X O", "O O"]]),
        attack: Attack {
            text: t!("Disks multiply as they bounce."),
            medium: Medium::Shot(ShotId::Pinball),
            voice: Voice::Pinball,
            count: 2,
            damage: 20.0,
            size: 13.0,
            bounces: 5,
            sight: Some(420.0),
            ..RICOCHET_DISK_1
        },
    },
};
