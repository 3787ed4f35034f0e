//! The weapons that have changed since, as rules 2 had them.

use crate::content::weapons::{Evolution, Weapon, art};
use crate::content::*;

const CANNON_1: Attack = Attack {
    text: "Steady shots, straight up.",
    period_ticks: seconds(0.2),
    damage: 10.0,
    size: 9.0,
    ..Attack::PLAIN
};

pub const CANNON: Weapon = Weapon {
    name: "Cannon",
    art: art(Tint::Steel, &[&["|", "|", "[=]"], &[":", "|", "[=]"]]),
    muzzle: b'|',
    tags: Tags::PHYSICAL,
    status: None,
    partner: PassiveId::Ballistics,
    starter: true,
    levels: [
        CANNON_1,
        Attack {
            text: "Fires {count} barrels at once.",
            count: 2,
            pattern: Pattern::Abreast { gap: 30.0 },
            size: 11.0,
            ..CANNON_1
        },
        Attack {
            text: "Heavy slugs pierce {pierce} enemies.",
            count: 2,
            pattern: Pattern::Abreast { gap: 38.0 },
            damage: 14.0,
            size: 15.0,
            pierce: 3,
            ..CANNON_1
        },
    ],
    evolution: Evolution {
        name: "Railstorm Gatling",
        art: art(Tint::Gold, &[&[r"\|||/", "|||", "[===]"], &[r"\!!!/", "!!!", "[===]"]]),
        attack: Attack {
            text: "{count} barrels, very fast. Every hit sends out a shockwave.",
            medium: Medium::Shot(ShotId::RailSlug),
            pattern: Pattern::Fan { arc: 0.3 },
            voice: Voice::Gatling,
            period_ticks: seconds(0.1),
            count: 3,
            damage: 9.0,
            size: 12.0,
            pierce: 2,
            ..CANNON_1
        },
    },
};

const SHOTGUN_1: Attack = Attack {
    text: "A short cone at the nearest enemy. Knocks back.",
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
    name: "Shotgun",
    art: art(Tint::Steel, &[&["' : '", r"\|/", "[=]"], &[": ' :", r"\|/", "[=]"]]),
    muzzle: b'"',
    tags: Tags::PHYSICAL,
    status: None,
    partner: PassiveId::WeaponSpeedUp,
    starter: true,
    levels: [
        SHOTGUN_1,
        Attack {
            text: "{count} pellets in a wider cone.",
            count: 9,
            pattern: Pattern::Spray { arc: 0.8 },
            ..SHOTGUN_1
        },
        Attack {
            text: "{count} heavy pellets that each pierce an enemy.",
            count: 12,
            pattern: Pattern::Spray { arc: 0.95 },
            damage: 8.0,
            size: 7.5,
            pierce: 1,
            ..SHOTGUN_1
        },
    ],
    evolution: Evolution {
        name: "Auto Scatter",
        art: art(Tint::Gold, &[&[":':':", r"\\|//", "[===]"], &["':':'", r"\\|//", "[===]"]]),
        attack: Attack {
            text: "Unbroken fire, in an arc over half the screen.",
            medium: Medium::Shot(ShotId::OldFlechette),
            pattern: Pattern::Sweep { arc: 2.6 },
            voice: Voice::Scatter,
            period_ticks: seconds(0.07),
            count: 4,
            damage: 9.0,
            size: 7.5,
            reach: 440.0,
            pierce: 1,
            ..SHOTGUN_1
        },
    },
};

const GUN_BUDDY_1: Attack = Attack {
    text: "A drone orbits you and picks its own targets.",
    medium: Medium::Shot(ShotId::Bolt),
    aim: Aim::Nearest,
    voice: Voice::Buddy,
    period_ticks: seconds(0.36),
    damage: 12.0,
    reach: 420.0,
    drones: 1,
    ..Attack::PLAIN
};

pub const GUN_BUDDY: Weapon = Weapon {
    name: "Gun Buddy",
    art: art(Tint::Sky, &[&["!", "", "-o-"], &["", "!", "=o="]]),
    muzzle: b':',
    tags: Tags::PHYSICAL.and(Tags::MINION).and(Tags::ORBITING),
    status: None,
    partner: PassiveId::DroneBayExpansion,
    starter: false,
    levels: [
        GUN_BUDDY_1,
        Attack { text: "{drones} drones, each with its own target.", drones: 2, ..GUN_BUDDY_1 },
        Attack {
            text: "{drones} drones whose bolts pierce an enemy.",
            drones: 3,
            damage: 15.0,
            pierce: 1,
            ..GUN_BUDDY_1
        },
    ],
    evolution: Evolution {
        name: "Drone Swarm",
        art: art(Tint::Gold, &[&["o o o", "o A o", "' '"], &["o o", "o A o", "o"]]),
        attack: Attack {
            text: "{drones} drones fire volleys of {count}.",
            medium: Medium::Shot(ShotId::SwarmBolt),
            pattern: Pattern::Fan { arc: 0.3 },
            voice: Voice::Swarm,
            period_ticks: seconds(0.5),
            count: 3,
            damage: 10.0,
            reach: 520.0,
            pierce: 1,
            drones: 5,
            ..GUN_BUDDY_1
        },
    },
};

const RICOCHET_DISK_1: Attack = Attack {
    text: "Bounces {bounces} times between enemies and walls.",
    medium: Medium::Shot(ShotId::Disk),
    aim: Aim::Nearest,
    pattern: Pattern::Spread,
    voice: Voice::Disk,
    period_ticks: seconds(1.0),
    damage: 15.0,
    size: 12.0,
    reach: 700.0,
    bounces: 4,
    ..Attack::PLAIN
};

pub const RICOCHET_DISK: Weapon = Weapon {
    name: "Ricochet Disk",
    art: art(Tint::Steel, &[&["  (+)", " /  ", r"/\/  "], &["  (x)", " /  ", r"/\/  "]]),
    muzzle: b'+',
    tags: Tags::PHYSICAL.and(Tags::RICOCHET).and(Tags::SLOW),
    status: None,
    partner: PassiveId::Ballistics,
    starter: false,
    levels: [
        RICOCHET_DISK_1,
        Attack { text: "Throws {count} disks.", count: 2, ..RICOCHET_DISK_1 },
        Attack {
            text: "Bigger disks that bounce {bounces} times.",
            count: 2,
            damage: 20.0,
            size: 15.0,
            bounces: 6,
            ..RICOCHET_DISK_1
        },
    ],
    evolution: Evolution {
        name: "Pinball Vortex",
        art: art(Tint::Gold, &[&["O   O", r"\O/", r"O/ \O"], &["O O", "O X O", "O O"]]),
        attack: Attack {
            text: "Disks multiply as they bounce.",
            medium: Medium::Shot(ShotId::Pinball),
            voice: Voice::Pinball,
            count: 2,
            damage: 20.0,
            size: 13.0,
            bounces: 5,
            ..RICOCHET_DISK_1
        },
    },
};

const LIGHTNING_1: Attack = Attack {
    text: "Jumps between {count} enemies, and poisons them.",
    medium: Medium::Chain { jump: 130.0 },
    aim: Aim::Nearest,
    voice: Voice::Lightning,
    period_ticks: seconds(0.85),
    damage: 13.0,
    count: 4,
    reach: 400.0,
    ..Attack::PLAIN
};

pub const LIGHTNING: Weapon = Weapon {
    name: "Lightning",
    art: art(Tint::Nature, &[&["  /", " /_ ", " / "], &["  /", "_/ ", "/  "]]),
    muzzle: b'%',
    tags: Tags::NATURE,
    status: Some(Status::Poison),
    partner: PassiveId::CriticalSystems,
    starter: true,
    levels: [
        LIGHTNING_1,
        Attack {
            text: "Strikes harder, and chains to {count} enemies.",
            damage: 18.0,
            count: 6,
            ..LIGHTNING_1
        },
        Attack {
            text: "Chains to {count} enemies, with longer jumps.",
            medium: Medium::Chain { jump: 160.0 },
            damage: 24.0,
            count: 8,
            ..LIGHTNING_1
        },
    ],
    evolution: Evolution {
        name: "Storm Nexus",
        art: art(Tint::Gold, &[&[r"\_ _/", r"_/@\_", r"/ | \"], &[r"_\ /_", "-<@>-", r"_/ \_"]]),
        attack: Attack {
            text: "Jumps on as long as an unstruck enemy is in reach.",
            medium: Medium::Chain { jump: 160.0 },
            voice: Voice::Storm,
            damage: 27.0,
            count: UNLIMITED,
            reach: 480.0,
            ..LIGHTNING_1
        },
    },
};

const ICE_1: Attack = Attack {
    text: "A fan of {count} shards, upward. They slow what they hit.",
    medium: Medium::Shot(ShotId::Shard),
    pattern: Pattern::Fan { arc: 0.32 },
    voice: Voice::Ice,
    period_ticks: seconds(0.55),
    damage: 9.0,
    count: 3,
    size: 8.0,
    reach: 760.0,
    ..Attack::PLAIN
};

pub const ICE: Weapon = Weapon {
    name: "Ice",
    art: art(Tint::Cold, &[&["^ ^ ^", "^^^", "*"], &["^   ^", "^ ^ ^", "*"]]),
    muzzle: b'*',
    tags: Tags::COLD,
    status: Some(Status::Freeze),
    partner: PassiveId::ThrusterMod,
    starter: true,
    levels: [
        ICE_1,
        Attack {
            text: "A wider fan of {count} shards.",
            count: 5,
            pattern: Pattern::Fan { arc: 0.55 },
            damage: 11.0,
            ..ICE_1
        },
        Attack {
            text: "{count} large shards that each pierce an enemy.",
            count: 7,
            pattern: Pattern::Fan { arc: 0.75 },
            damage: 13.0,
            size: 10.0,
            pierce: 1,
            ..ICE_1
        },
    ],
    evolution: Evolution {
        name: "Cryo Lancer",
        art: art(Tint::Gold, &[&["* A *", "*H*", "|"], &["*A*", "* H *", "|"]]),
        attack: Attack {
            text: "{count} piercing lances that burst into shards.",
            medium: Medium::Shot(ShotId::Lance),
            pattern: Pattern::Fan { arc: 0.6 },
            voice: Voice::Lancer,
            count: 5,
            damage: 25.0,
            size: 12.0,
            reach: 1000.0,
            pierce: 3,
            ..ICE_1
        },
    },
};

const FIRE_1: Attack = Attack {
    text: "Lobs a burning blast into the thickest crowd.",
    medium: Medium::Shot(ShotId::Fireball),
    aim: Aim::Crowd,
    pattern: Pattern::Spread,
    voice: Voice::Fire,
    period_ticks: seconds(1.15),
    damage: 16.0,
    size: 10.0,
    reach: 620.0,
    ..Attack::PLAIN
};

pub const FIRE: Weapon = Weapon {
    name: "Fire",
    art: art(Tint::Fire, &[&["( )", "( ) )", "(_@_)"], &[") (", "( ( )", "(_@_)"]]),
    muzzle: b'@',
    tags: Tags::FIRE.and(Tags::EXPLOSIVE).and(Tags::SLOW),
    status: Some(Status::Burn),
    partner: PassiveId::OverdriveReactor,
    starter: true,
    levels: [
        FIRE_1,
        Attack { text: "A hotter, wider blast.", damage: 24.0, size: 12.0, ..FIRE_1 },
        Attack { text: "Lobs {count} fireballs at once.", count: 2, damage: 26.0, size: 12.0, ..FIRE_1 },
    ],
    evolution: Evolution {
        name: "Combustion Core",
        art: art(Tint::Gold, &[&[r"*\|/*", "-(@)-", r"*/|\*"], &[".*#*.", "#(@)#", "'*#*'"]]),
        attack: Attack {
            text: "Whatever a blast kills blasts in turn.",
            medium: Medium::Shot(ShotId::Core),
            voice: Voice::Combustion,
            count: 3,
            damage: 42.0,
            size: 13.0,
            ..FIRE_1
        },
    },
};

const WATER_1: Attack = Attack {
    text: "A wave that shoves and soaks what it meets.",
    medium: Medium::Shot(ShotId::Wave),
    voice: Voice::Water,
    period_ticks: seconds(1.1),
    damage: 10.0,
    size: 56.0,
    reach: 440.0,
    pierce: UNLIMITED,
    ..Attack::PLAIN
};

pub const WATER: Weapon = Weapon {
    name: "Water",
    art: art(Tint::Water, &[&["~^~^~", "^~^~^", "~^~^~"], &["^~^~^", "~^~^~", "^~^~^"]]),
    muzzle: b'~',
    tags: Tags::COLD.and(Tags::SLOW),
    status: Some(Status::Soak),
    partner: PassiveId::PickupRadius,
    starter: true,
    levels: [
        WATER_1,
        Attack { text: "A wider, heavier wave.", damage: 14.0, size: 80.0, ..WATER_1 },
        Attack {
            text: "Wider still, and it rolls much further.",
            damage: 19.0,
            size: 104.0,
            reach: 620.0,
            ..WATER_1
        },
    ],
    evolution: Evolution {
        name: "Tidal Surge",
        art: art(Tint::Gold, &[&[".-~~.", "/ (~~", "~~~~~"], &[".~~-.", "/ (=~", "=~=~="]]),
        attack: Attack {
            text: "A wave as wide as the screen. It washes hostile shots away.",
            medium: Medium::Shot(ShotId::Tide),
            voice: Voice::Tide,
            period_ticks: seconds(1.9),
            damage: 46.0,
            size: 540.0,
            reach: 900.0,
            ..WATER_1
        },
    },
};

const BEAM: Beam = Beam {
    heat_ticks: seconds(2.0),
    full_ticks: seconds(1.0),
    cool_ticks: seconds(1.0),
    hot_damage: 2.0,
    hot_width: 1.5,
    rays: 1,
    spin: 0.0,
};

const DARK_1: Attack = Attack {
    text: "An orb turns an enemy against its own for a while.",
    medium: Medium::Shot(ShotId::Orb),
    aim: Aim::Nearest,
    pattern: Pattern::Spread,
    voice: Voice::Dark,
    period_ticks: seconds(1.7),
    damage: 9.0,
    size: 10.0,
    reach: 700.0,
    sight: Some(f32::MAX),
    ..Attack::PLAIN
};

pub const DARK: Weapon = Weapon {
    name: "Dark",
    art: art(Tint::Control, &[&[". - .", "( o )", "' - '"], &["' - '", ") o (", ". - ."]]),
    muzzle: b'o',
    tags: Tags::CONTROL.and(Tags::MINION).and(Tags::SLOW),
    status: None,
    partner: PassiveId::EvasionDrive,
    starter: false,
    levels: [
        DARK_1,
        Attack { text: "Casts {count} orbs at once.", count: 2, period_ticks: seconds(2.0), ..DARK_1 },
        Attack {
            text: "Casts {count} orbs, and converts hit harder.",
            count: 3,
            period_ticks: seconds(2.0),
            damage: 13.0,
            ..DARK_1
        },
    ],
    evolution: Evolution {
        name: "Shadow Legion",
        art: art(Tint::Gold, &[&["o o o", "{ @ }", "o o o"], &["o o", "o{@}o", "o o"]]),
        attack: Attack {
            text: "Converts stay for good. Past the cap, new ones strengthen the old.",
            medium: Medium::Shot(ShotId::LegionOrb),
            voice: Voice::Legion,
            count: 3,
            period_ticks: seconds(2.0),
            damage: 21.0,
            ..DARK_1
        },
    },
};

const LASER_BEAM_1: Attack = Attack {
    text: "A beam upward. It hurts more as it heats, then must cool.",
    medium: Medium::Beam(BEAM),
    voice: Voice::Laser,
    period_ticks: seconds(0.1),
    damage: 2.8,
    size: 8.0,
    reach: 720.0,
    ..Attack::PLAIN
};

pub const LASER_BEAM: Weapon = Weapon {
    name: "Laser Beam",
    art: art(Tint::Fire, &[&["|!|", "|!|", "[_V_]"], &[":|:", "!|!", "[_V_]"]]),
    muzzle: b'!',
    tags: Tags::FIRE,
    status: Some(Status::Burn),
    partner: PassiveId::EnergyCore,
    starter: false,
    levels: [
        LASER_BEAM_1,
        Attack { text: "A beam twice as wide, and hotter.", damage: 4.0, size: 16.0, ..LASER_BEAM_1 },
        Attack {
            text: "Wider again, and it cools in half the time.",
            medium: Medium::Beam(Beam { cool_ticks: seconds(0.5), ..BEAM }),
            damage: 5.6,
            size: 24.0,
            ..LASER_BEAM_1
        },
    ],
    evolution: Evolution {
        name: "Solar Lance",
        art: art(Tint::Gold, &[&[r"\|#|/", "|#|", "[_V_]"], &[r"\#|#/", "#|#", "[_V_]"]]),
        attack: Attack {
            text: "Widens with heat until it burns the whole width.",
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
            reach: 1000.0,
            ..LASER_BEAM_1
        },
    },
};

const MISSILE_POD_1: Attack = Attack {
    text: "{count} homing missiles seek the toughest enemy.",
    medium: Medium::Shot(ShotId::Missile),
    aim: Aim::Toughest,
    pattern: Pattern::Fan { arc: 1.6 },
    voice: Voice::Missile,
    period_ticks: seconds(1.4),
    damage: 12.0,
    count: 2,
    size: 7.0,
    reach: 1100.0,
    sight: Some(f32::MAX),
    ..Attack::PLAIN
};

pub const MISSILE_POD: Weapon = Weapon {
    name: "Missile Pod",
    art: art(Tint::Amber, &[&["A A", "H H", ": :"], &["A A", "H H", "' '"]]),
    muzzle: b'A',
    tags: Tags::FIRE.and(Tags::PHYSICAL).and(Tags::SALVO).and(Tags::EXPLOSIVE).and(Tags::SLOW),
    status: Some(Status::Burn),
    partner: PassiveId::SalvageUnit,
    starter: false,
    levels: [
        MISSILE_POD_1,
        Attack { text: "Salvos of {count}.", count: 4, ..MISSILE_POD_1 },
        Attack {
            text: "Salvos of {count}, with bigger warheads.",
            count: 5,
            damage: 18.0,
            size: 9.0,
            ..MISSILE_POD_1
        },
    ],
    evolution: Evolution {
        name: "Nova Barrage",
        art: art(Tint::Gold, &[&["A A A", r"\A/", "Y"], &["A   A", "A A", "Y"]]),
        attack: Attack {
            text: "Missiles split until they blanket the screen.",
            medium: Medium::Shot(ShotId::NovaMissile),
            pattern: Pattern::Fan { arc: 3.4 },
            voice: Voice::Nova,
            count: 6,
            damage: 38.0,
            size: 9.0,
            reach: 80.0,
            ..MISSILE_POD_1
        },
    },
};
