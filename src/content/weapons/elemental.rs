//! Weapons of one element. Each leaves a status, such as Burn or Freeze, on what it hits.
//!
//! A constant whose name ends in `_1` is a weapon's attack at level 1. Its later levels and its evolution list only
//! the fields that differ.

use super::{Evolution, Weapon, art};
use crate::content::{
    Aim, Attack, Medium, PassiveId, Pattern, ShotId, Status, Tags, Tint, UNLIMITED, Voice, seconds,
};

const LIGHTNING_1: Attack = Attack {
    text: t!("Jumps between {count} enemies, and [poisons] them."),
    medium: Medium::Chain { jump: 130.0 },
    aim: Aim::Nearest,
    voice: Voice::Lightning,
    period_ticks: seconds(0.85),
    damage: 13.0,
    count: 4,
    reach: 330.0,
    ..Attack::PLAIN
};

pub const LIGHTNING: Weapon = Weapon {
    name: t!(in "weapon", "Lightning"),
    gists: [t!("Jumps from enemy to enemy"), t!("More jumps, harder hits")],
    art: art(Tint::Nature, &[&["  /", " /_ ", " / "], &["  /", "_/ ", "/  "]]),
    muzzle: b'%',
    tags: Tags::NATURE,
    status: Some(Status::Poison),
    partner: PassiveId::CriticalSystems,
    starter: true,
    levels: [
        LIGHTNING_1,
        Attack {
            text: t!("Strikes harder, and chains to {count} enemies."),
            damage: 18.0,
            count: 6,
            reach: 350.0,
            ..LIGHTNING_1
        },
        Attack {
            text: t!("Long jumps between {count} enemies, which poison them."),
            medium: Medium::Chain { jump: 160.0 },
            damage: 27.0,
            count: 8,
            reach: 370.0,
            ..LIGHTNING_1
        },
    ],
    evolution: Evolution {
        name: t!("Storm Nexus"),
        art: art(Tint::Gold, &[&[r"\_ _/", r"_/@\_", r"/ | \"], &[r"_\ /_", "-<@>-", r"_/ \_"]]),
        attack: Attack {
            text: t!("Jumps on as long as an unstruck enemy is in reach."),
            medium: Medium::Chain { jump: 160.0 },
            voice: Voice::Storm,
            damage: 35.0,
            count: UNLIMITED,
            reach: 400.0,
            ..LIGHTNING_1
        },
    },
};

const FROST_RING: Attack = Attack {
    text: t!("{count} shards burst all round when an enemy comes close."),
    medium: Medium::Shot(ShotId::Shard),
    pattern: Pattern::Ring { radius: 16.0 },
    voice: Voice::Ice,
    period_ticks: seconds(1.5),
    damage: 7.0,
    count: 12,
    size: 8.0,
    reach: 150.0,
    sight: Some(110.0),
    ..Attack::PLAIN
};

const ICE_1: Attack = Attack {
    text: t!("Fires {count} shards upward, which slow what they hit."),
    medium: Medium::Shot(ShotId::Shard),
    pattern: Pattern::Fan { arc: 0.32 },
    voice: Voice::Ice,
    period_ticks: seconds(0.55),
    damage: 9.0,
    count: 3,
    size: 8.0,
    reach: 440.0,
    sidearm: Some(&FROST_RING),
    ..Attack::PLAIN
};

pub const ICE: Weapon = Weapon {
    name: t!(in "weapon", "Ice"),
    gists: [t!("Shards that slow enemies"), t!("A wider fan of shards")],
    art: art(Tint::Cold, &[&["^ ^ ^", "^^^", "*"], &["^   ^", "^ ^ ^", "*"]]),
    muzzle: b'*',
    tags: Tags::COLD,
    status: Some(Status::Freeze),
    partner: PassiveId::ThrusterMod,
    starter: true,
    levels: [
        ICE_1,
        Attack {
            text: t!("A wider fan of {count} shards."),
            count: 5,
            pattern: Pattern::Fan { arc: 0.55 },
            damage: 11.0,
            reach: 470.0,
            sidearm: Some(&Attack { count: 16, damage: 9.0, ..FROST_RING }),
            ..ICE_1
        },
        Attack {
            text: t!("Fires {count} large shards upward, which [pierce] and slow enemies."),
            count: 7,
            pattern: Pattern::Fan { arc: 0.75 },
            damage: 13.0,
            size: 10.0,
            pierce: 1,
            reach: 500.0,
            sidearm: Some(&Attack { count: 20, damage: 12.0, size: 10.0, ..FROST_RING }),
            ..ICE_1
        },
    ],
    evolution: Evolution {
        name: t!("Cryo Lancer"),
        art: art(Tint::Gold, &[&["* A *", "*H*", "|"], &["*A*", "* H *", "|"]]),
        attack: Attack {
            text: t!("{count} [piercing] lances that burst into shards."),
            medium: Medium::Shot(ShotId::Lance),
            pattern: Pattern::Fan { arc: 0.6 },
            voice: Voice::Lancer,
            count: 5,
            damage: 25.0,
            size: 12.0,
            reach: 580.0,
            sidearm: Some(&Attack { count: 24, damage: 20.0, size: 10.0, reach: 190.0, ..FROST_RING }),
            pierce: 3,
            ..ICE_1
        },
    },
};

const FIRE_1: Attack = Attack {
    text: t!("Lobs a [burning] blast into the thickest crowd."),
    medium: Medium::Shot(ShotId::Fireball),
    aim: Aim::Crowd,
    pattern: Pattern::Spread,
    voice: Voice::Fire,
    period_ticks: seconds(1.15),
    damage: 16.0,
    size: 10.0,
    reach: 330.0,
    ..Attack::PLAIN
};

pub const FIRE: Weapon = Weapon {
    name: t!(in "weapon", "Fire"),
    gists: [t!("Lobs fire into crowds"), t!("A hotter, wider blast")],
    art: art(Tint::Fire, &[&["( )", "( ) )", "(_@_)"], &[") (", "( ( )", "(_@_)"]]),
    muzzle: b'@',
    tags: Tags::FIRE.and(Tags::EXPLOSIVE).and(Tags::SLOW),
    status: Some(Status::Burn),
    partner: PassiveId::OverdriveReactor,
    starter: true,
    levels: [
        FIRE_1,
        Attack { text: t!("A hotter, wider blast."), damage: 24.0, size: 12.0, reach: 355.0, ..FIRE_1 },
        Attack {
            text: t!("Lobs {count} [burning] blasts into the thickest crowds."),
            count: 2,
            damage: 28.0,
            size: 12.0,
            reach: 380.0,
            ..FIRE_1
        },
    ],
    evolution: Evolution {
        name: t!("Combustion Core"),
        art: art(Tint::Gold, &[&[r"*\|/*", "-(@)-", r"*/|\*"], &[".*#*.", "#(@)#", "'*#*'"]]),
        attack: Attack {
            text: t!("Whatever a blast kills blasts in turn."),
            medium: Medium::Shot(ShotId::Core),
            voice: Voice::Combustion,
            count: 3,
            damage: 40.0,
            size: 14.0,
            reach: 420.0,
            ..FIRE_1
        },
    },
};

const RIPPLE: Attack = Attack {
    text: t!("A ripple shoves away whatever comes close."),
    medium: Medium::Shot(ShotId::Ripple),
    pattern: Pattern::Ring { radius: 24.0 },
    voice: Voice::Water,
    period_ticks: seconds(2.2),
    damage: 5.0,
    count: 6,
    size: 40.0,
    reach: 110.0,
    sight: Some(100.0),
    pierce: UNLIMITED,
    ..Attack::PLAIN
};

const WATER_1: Attack = Attack {
    text: t!("A wide wave rolls upward, and shoves enemies back."),
    medium: Medium::Shot(ShotId::Wave),
    voice: Voice::Water,
    period_ticks: seconds(1.1),
    damage: 8.0,
    size: 56.0,
    reach: 380.0,
    pierce: UNLIMITED,
    sidearm: Some(&RIPPLE),
    ..Attack::PLAIN
};

pub const WATER: Weapon = Weapon {
    name: t!(in "weapon", "Water"),
    gists: [t!("A wave shoves enemies back"), t!("A wider, heavier wave")],
    art: art(Tint::Water, &[&["~^~^~", "^~^~^", "~^~^~"], &["^~^~^", "~^~^~", "^~^~^"]]),
    muzzle: b'~',
    tags: Tags::COLD.and(Tags::SLOW),
    status: Some(Status::Soak),
    partner: PassiveId::PickupRadius,
    starter: true,
    levels: [
        WATER_1,
        Attack {
            text: t!("A wider, heavier wave."),
            damage: 11.0,
            size: 80.0,
            sidearm: Some(&Attack { damage: 7.0, ..RIPPLE }),
            ..WATER_1
        },
        Attack {
            text: t!("A great wave rolls far upward, and shoves enemies back."),
            damage: 15.0,
            size: 104.0,
            reach: 500.0,
            sidearm: Some(&Attack { damage: 10.0, ..RIPPLE }),
            ..WATER_1
        },
    ],
    evolution: Evolution {
        name: t!("Tidal Surge"),
        art: art(Tint::Gold, &[&[".-~~.", "/ (~~", "~~~~~"], &[".~~-.", "/ (=~", "=~=~="]]),
        attack: Attack {
            text: t!("A wave as wide as the screen. It washes hostile shots away."),
            medium: Medium::Shot(ShotId::Tide),
            voice: Voice::Tide,
            period_ticks: seconds(1.9),
            damage: 36.0,
            size: 540.0,
            reach: 560.0,
            sidearm: Some(&Attack { damage: 18.0, size: 50.0, reach: 140.0, ..RIPPLE }),
            ..WATER_1
        },
    },
};

const EARTH_1: Attack = Attack {
    text: t!("{count} [poisonous] spikes erupt in a ring around you."),
    medium: Medium::Shot(ShotId::Spike),
    pattern: Pattern::Ring { radius: 115.0 },
    voice: Voice::Earth,
    period_ticks: seconds(0.9),
    damage: 14.0,
    count: 7,
    size: 44.0,
    reach: 85.0,
    pierce: UNLIMITED,
    ..Attack::PLAIN
};

pub const EARTH: Weapon = Weapon {
    name: t!(in "weapon", "Earth"),
    gists: [t!("Spikes erupt all round you"), t!("More spikes, harder hits")],
    art: art(Tint::Nature, &[&["^", r"/\ /\", r"/_\_\"], &[r"/\", r"^/ \^", r"/_\_\"]]),
    muzzle: b'^',
    tags: Tags::NATURE,
    status: Some(Status::Poison),
    partner: PassiveId::ShipArmor,
    starter: false,
    levels: [
        EARTH_1,
        Attack {
            text: t!("{count} heavier spikes close the ring."),
            count: 10,
            damage: 21.0,
            pattern: Pattern::Ring { radius: 125.0 },
            ..EARTH_1
        },
        Attack {
            text: t!("{count} huge [poisonous] spikes erupt in a wide ring around you."),
            count: 12,
            damage: 30.0,
            size: 58.0,
            pattern: Pattern::Ring { radius: 140.0 },
            ..EARTH_1
        },
    ],
    evolution: Evolution {
        name: t!("Tectonic Bloom"),
        art: art(Tint::Gold, &[&["Y Y", ">-#-<", r"/ \"], &[r"\Y/", "}-#-{", r"/|\"]]),
        attack: Attack {
            text: t!("Cracks pulse outward, branch, and branch again."),
            medium: Medium::Shot(ShotId::Crack),
            pattern: Pattern::Ring { radius: 20.0 },
            voice: Voice::Quake,
            period_ticks: seconds(1.0),
            count: 7,
            damage: 36.0,
            size: 28.0,
            reach: 125.0,
            ..EARTH_1
        },
    },
};
