//! What friendly shots are and do. Their numbers come from the weapon that fires them.

use super::{Sprite, Tint, UNLIMITED, seconds};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Straight,
    /// The shot turns toward its target by this share of its speed in each tick.
    Homing(f32),
    /// The shot flies over everything but a boss, and ends where it was aimed.
    Lob,
    /// The shot stays put on a timed fuse, and strikes once after this many ticks.
    Fused(u16),
    /// The shot circles its ship at this distance.
    Orbit(f32),
    /// The shot flies out for this share of its reach, and then returns to its ship.
    Returning(f32),
    /// The shot weaves from side to side of its course.
    Winding,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Round,
    /// The shot is a wide arc, and its size is half its width.
    Crescent,
}

/// How a shot is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// A sprite that points the way it flies, with this many fading copies behind.
    Dart(Sprite, u8),
    Spinner(Sprite),
    /// A line of these glyphs, head first.
    Streak(&'static str, Tint),
    /// A sprite that leaves embers.
    Comet(Sprite),
    /// A sprite that leaves smoke, and a star where it splits.
    Rocket(Sprite),
    /// A sprite that leaves frost, and strikes with its point.
    Lance(Sprite),
    /// Two thin, white blades that whirl round a spark.
    Disk,
    /// This is like a disk, with bolder and bluer blades.
    Vortex,
    /// A black orb in a bright rim.
    Void,
    Wave(&'static [&'static str]),
    Crack,
    /// A patch of ground that burns.
    Flames,
    Snowflake,
    /// A forked bolt along the shot's whole path.
    Thunder,
    Dragon,
    Meteor,
    /// A black hole, and the arms that wind into it.
    Galaxy,
    Spike,
    Fireball,
    /// A fireball that shakes the screen.
    Inferno,
    Ring(Tint),
}

impl Look {
    /// The colour of a flying shot. Blasts and cracks have none.
    pub fn tint(&self) -> Option<Tint> {
        match self {
            Look::Dart(sprite, _)
            | Look::Spinner(sprite)
            | Look::Comet(sprite)
            | Look::Rocket(sprite)
            | Look::Lance(sprite) => Some(sprite.tint),
            Look::Streak(_, tint) => Some(*tint),
            Look::Disk | Look::Vortex => Some(Tint::Steel),
            Look::Void | Look::Galaxy => Some(Tint::Control),
            Look::Flames | Look::Dragon | Look::Meteor => Some(Tint::Fire),
            Look::Snowflake => Some(Tint::Cold),
            Look::Thunder => Some(Tint::Nature),
            Look::Wave(_) => Some(Tint::Water),
            Look::Crack | Look::Spike | Look::Fireball | Look::Inferno | Look::Ring(_) => None,
        }
    }
}

/// The shots that a shot gives rise to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChildShots {
    pub shot: ShotId,
    pub count: u8,
    /// The width of their fan, in radians.
    pub arc: f32,
    /// The damage and the size are multiples of the parent's.
    pub damage: f32,
    pub size: f32,
    pub reach: f32,
    pub pierce: u8,
    pub bounces: u8,
    /// A shot with this many ancestors has no children, so that shots can't breed for ever.
    pub generations: u8,
}

impl ChildShots {
    const fn blast(shot: ShotId, damage: f32, size: f32) -> ChildShots {
        ChildShots {
            pierce: UNLIMITED,
            generations: 12,
            ..ChildShots::split(shot, 1, 0.0, damage, size, 0.0)
        }
    }

    const fn split(shot: ShotId, count: u8, arc: f32, damage: f32, size: f32, reach: f32) -> ChildShots {
        ChildShots { shot, count, arc, damage, size, reach, pierce: 0, bounces: 0, generations: 2 }
    }
}

#[derive(Debug)]
pub struct Shot {
    pub look: Look,
    pub motion: Motion,
    pub shape: Shape,
    pub speed: f32,
    /// The speed at which the shot knocks back an enemy of mass one (see `CombatRules::unit_radius`).
    pub knockback: f32,
    /// The shot passes through this many members of a flock without using up its pierce or its bounces.
    pub cuts: u8,
    pub on_hit: Option<ChildShots>,
    pub on_kill: Option<ChildShots>,
    /// These shots appear when it has flown its whole reach.
    pub on_end: Option<ChildShots>,
    /// The shot turns what it hits into an ally for this many ticks. `u16::MAX` means for good.
    pub converts: Option<u16>,
    /// Whether it removes the hostile shots that it meets.
    pub washes_shots_away: bool,
    /// Whether the blast can hurt a boss from inside. Any other blast behind a boss's body does it no harm.
    pub erupts: bool,
    /// Whether the shot comes from a reaction between statuses. Such a shot leaves no status itself.
    pub is_reaction: bool,
}

const fn flying(speed: f32, knockback: f32, look: Look) -> Shot {
    Shot {
        look,
        motion: Motion::Straight,
        shape: Shape::Round,
        speed,
        knockback,
        cuts: 1,
        on_hit: None,
        on_kill: None,
        on_end: None,
        converts: None,
        washes_shots_away: false,
        erupts: false,
        is_reaction: false,
    }
}

/// Makes a blast that stays where it is put, and strikes after `fuse_ticks`.
const fn burst(fuse_ticks: u16, knockback: f32, look: Look) -> Shot {
    Shot { motion: Motion::Fused(fuse_ticks), ..flying(0.0, knockback, look) }
}

const fn dart(tint: Tint, size: f32, trail: u8, frames: &'static [&[&str]]) -> Look {
    Look::Dart(Sprite::new(tint, size, "", frames), trail)
}

const fn comet(tint: Tint, size: f32, frames: &'static [&[&str]]) -> Look {
    Look::Comet(Sprite::new(tint, size, "", frames))
}

const fn spinner(tint: Tint, size: f32, frames: &'static [&[&str]]) -> Look {
    Look::Spinner(Sprite::new(tint, size, "O", frames))
}

const fn wave(speed: f32, knockback: f32, rows: &'static [&str]) -> Shot {
    Shot { shape: Shape::Crescent, ..flying(speed, knockback, Look::Wave(rows)) }
}

/// The player's mine is drawn as a twinkling star, to tell it from a hostile mine, which is a solid ball with spikes.
const MINE: &[&[&str]] = &[&["|", "- * -", "|"], &[":", "- * -", ":"]];

const ICE_LANCE: Sprite = Sprite::new(
    Tint::Cold,
    19.0,
    "A#",
    &[&["A", r"/#\", r"/|#|\", r"\|H|/", "|H|", "<|H|>", r"\|/", "|", ":"]],
);

// `flying` and `wave` take a speed and a knockback, and `dart` a tint, a font size and the length of a trail.
// `ChildShots::blast` takes multiples of the parent's damage and size, and `split` a count, an arc, those two multiples
// and a reach.
table!(ShotId => Shot {
    Slug "slug" => Shot { cuts: 3, ..flying(950.0, 40.0, dart(Tint::White, 26.0, 3, &[&["|"]])) },
    RailSlug "rail-slug" => Shot {
        cuts: 2,
        on_hit: Some(ChildShots::blast(ShotId::Shockwave, 0.3, 5.5)),
        ..flying(1300.0, 30.0, Look::Streak("A##HXXXXXXxxxx:::..", Tint::Sky))
    },
    Shockwave "shockwave" => burst(0, 60.0, Look::Ring(Tint::Sky)),
    Pellet "pellet" => flying(820.0, 190.0, dart(Tint::Steel, 24.0, 2, &[&["'"]])),
    Flechette "flechette" => flying(640.0, 45.0, Look::Streak("#|!:.", Tint::Sky)),
    Bolt "bolt" => Shot { cuts: 3, ..flying(760.0, 25.0, dart(Tint::Sky, 18.0, 1, &[&["!"]])) },
    SwarmBolt "swarm-bolt" => flying(820.0, 25.0, Look::Streak("A||||!:", Tint::Sky)),
    Shard "shard" => flying(620.0, 20.0, dart(Tint::Cold, 24.0, 1, &[&["^"]])),
    Lance "lance" => Shot {
        cuts: 2,
        on_hit: Some(ChildShots::split(ShotId::Splinter, 3, 4.2, 0.35, 0.6, 120.0)),
        ..flying(560.0, 40.0, Look::Lance(ICE_LANCE))
    },
    Splinter "splinter" => flying(380.0, 0.0, Look::Spinner(Sprite::new(Tint::Cold, 20.0, "", &[&["*"]]))),
    Fireball "fireball" => Shot {
        motion: Motion::Lob,
        on_end: Some(ChildShots::blast(ShotId::Blast, 1.0, 6.0)),
        ..flying(620.0, 0.0, comet(Tint::Fire, 24.0, &[&["O", "V", ":"], &["0", "Y", ":"]]))
    },
    Blast "blast" => burst(0, 150.0, Look::Fireball),
    Core "core" => Shot {
        motion: Motion::Lob,
        on_end: Some(ChildShots::blast(ShotId::CoreBlast, 1.0, 5.5)),
        ..flying(620.0, 0.0, comet(Tint::Fire, 30.0, &[&["@", "V", ":"], &["@", "Y", ":"]]))
    },
    CoreBlast "core-blast" => Shot {
        on_kill: Some(ChildShots::blast(ShotId::ChainBlast, 0.45, 0.6)),
        ..burst(0, 150.0, Look::Inferno)
    },
    ChainBlast "chain-blast" => Shot {
        on_kill: Some(ChildShots::blast(ShotId::ChainBlast, 0.75, 1.0)),
        ..burst(seconds(0.12), 80.0, Look::Fireball)
    },
    Wave "wave" => wave(400.0, 200.0, &["^~", "~"]),
    Tide "tide" => Shot { washes_shots_away: true, ..wave(400.0, 260.0, &["@^^", "^#", "=~=", "~=", "~", "~-", "- ", ".  "]) },
    Spike "spike" => Shot { erupts: true, ..burst(seconds(0.1), 120.0, Look::Spike) },
    Crack "crack" => Shot {
        on_end: Some(ChildShots { pierce: UNLIMITED, ..ChildShots::split(ShotId::Crack, 2, 0.9, 0.75, 0.85, 115.0) }),
        ..flying(520.0, 70.0, Look::Crack)
    },
    Orb "orb" => Shot {
        motion: Motion::Homing(0.16),
        cuts: UNLIMITED,
        converts: Some(seconds(6.0)),
        ..flying(430.0, 0.0, comet(Tint::Control, 28.0, &[&["*"]]))
    },
    LegionOrb "legion-orb" => Shot {
        motion: Motion::Homing(0.16),
        cuts: UNLIMITED,
        converts: Some(u16::MAX),
        ..flying(480.0, 0.0, Look::Void)
    },
    Hex "hex" => flying(640.0, 30.0, dart(Tint::Control, 20.0, 2, &[&["^"]])),
    Disk "disk" => Shot { cuts: UNLIMITED, ..flying(600.0, 60.0, Look::Disk) },
    Pinball "pinball" => Shot {
        cuts: 2,
        on_hit: Some(ChildShots { bounces: 2, ..ChildShots::split(ShotId::Pinball, 1, 3.0, 0.7, 0.85, 700.0) }),
        ..flying(620.0, 60.0, Look::Vortex)
    },
    Missile "missile" => Shot {
        motion: Motion::Homing(0.1),
        cuts: 0,
        on_hit: Some(ChildShots::blast(ShotId::Blast, 0.6, 5.0)),
        ..flying(470.0, 40.0, comet(Tint::Amber, 16.0, &[&["A", "H"]]))
    },
    NovaMissile "nova-missile" => Shot {
        motion: Motion::Homing(0.008),
        cuts: 0,
        on_hit: Some(ChildShots::blast(ShotId::Blast, 0.6, 5.0)),
        on_end: Some(ChildShots::split(ShotId::NovaMissile, 3, 1.9, 0.72, 1.0, 190.0)),
        ..flying(330.0, 40.0, Look::Rocket(Sprite::new(Tint::Gold, 15.0, "A", &[&["A", "H"]])))
    },
    Shrapnel "shrapnel" => flying(480.0, 20.0, dart(Tint::Amber, 20.0, 1, &[&["'"]])),
    Tracer "tracer" => flying(400.0, 0.0, dart(Tint::Steel, 13.0, 0, &[&["|"]])),
    Steam "steam" => Shot { is_reaction: true, ..burst(0, 120.0, Look::Ring(Tint::White)) },
    Thunderclap "thunderclap" => burst(0, 420.0, Look::Ring(Tint::Gold)),
    Ember "ember" => burst(seconds(0.3), 0.0, Look::Fireball),
    Riposte "riposte" => Shot { motion: Motion::Homing(0.2), ..flying(620.0, 120.0, comet(Tint::Gold, 30.0, &[&["*"]])) },
    Barb "barb" => Shot { motion: Motion::Homing(0.15), ..flying(600.0, 30.0, Look::Streak("A:.", Tint::Gold)) },
    Ripple "ripple" => wave(300.0, 260.0, &["~"]),
    Flame "flame" => Shot { cuts: 3, ..flying(380.0, 30.0, dart(Tint::Fire, 20.0, 2, &[&["^"], &["*"]])) },
    Cannonball "cannonball" => Shot { cuts: 5, ..flying(700.0, 140.0, Look::Streak("@o.", Tint::White)) },
    Bombard "bombard" => Shot {
        cuts: 4,
        on_hit: Some(ChildShots::blast(ShotId::Shockwave, 0.3, 4.5)),
        ..flying(900.0, 140.0, Look::Streak("@8Oo::.", Tint::Sky))
    },
    Spear "spear" => Shot { cuts: 3, ..flying(1050.0, 190.0, Look::Streak("A||:", Tint::Steel)) },
    Pike "pike" => Shot { cuts: 3, ..flying(1050.0, 50.0, Look::Streak("A#H||::.", Tint::Sky)) },
    Needle "needle" => Shot { cuts: 2, ..flying(900.0, 25.0, Look::Streak("^^:", Tint::Sky)) },
    Hailstone "hailstone" => Shot { motion: Motion::Orbit(104.0), ..flying(400.0, 120.0, Look::Snowflake) },
    Hailstorm "hailstorm" => Shot {
        motion: Motion::Orbit(132.0),
        on_kill: Some(ChildShots::split(ShotId::Splinter, 2, 3.0, 0.35, 0.3, 150.0)),
        ..flying(480.0, 140.0, Look::Snowflake)
    },
    Pyre "pyre" => flying(26.0, 0.0, Look::Flames),
    Wildfire "wildfire" => Shot {
        on_kill: Some(ChildShots::blast(ShotId::ChainBlast, 0.45, 0.9)),
        ..flying(26.0, 0.0, Look::Flames)
    },
    Droplet "droplet" => Shot { cuts: 3, ..flying(340.0, 150.0, Look::Streak("Oo.", Tint::Water)) },
    Torrent "torrent" => wave(320.0, 200.0, &["^~", "~"]),
    Eclipse "eclipse" => Shot {
        cuts: UNLIMITED,
        converts: Some(seconds(6.0)),
        washes_shots_away: true,
        ..flying(150.0, 0.0, Look::Void)
    },
    LastingEclipse "lasting-eclipse" => Shot {
        cuts: UNLIMITED,
        converts: Some(u16::MAX),
        washes_shots_away: true,
        ..flying(150.0, 0.0, Look::Void)
    },
    Boomerang "boomerang" => Shot { motion: Motion::Returning(0.25), ..flying(520.0, 60.0, spinner(Tint::Steel, 19.0, &[&["^", r"// \\", "/     \\"]])) },
    Glaive "glaive" => Shot { motion: Motion::Returning(0.25), ..flying(560.0, 60.0, spinner(Tint::Sky, 15.0, &[&["A", "|", "<==O==>", "|", "V"]])) },
    DriftMine "drift-mine" => Shot {
        cuts: 0,
        on_hit: Some(ChildShots::blast(ShotId::Blast, 1.0, 5.0)),
        ..flying(75.0, 0.0, dart(Tint::Amber, 10.0, 0, MINE))
    },
    NovaMine "nova-mine" => Shot {
        cuts: 0,
        on_hit: Some(ChildShots::blast(ShotId::Blast, 1.0, 5.5)),
        on_end: Some(ChildShots::split(ShotId::Missile, 3, 4.2, 0.6, 0.5, 420.0)),
        ..flying(75.0, 0.0, dart(Tint::Gold, 11.0, 0, MINE))
    },
    Thunderbolt "thunderbolt" => Shot {
        cuts: UNLIMITED,
        ..flying(1250.0, 90.0, Look::Thunder)
    },
    Dragon "dragon" => Shot {
        motion: Motion::Winding,
        on_kill: Some(ChildShots::blast(ShotId::ChainBlast, 0.3, 0.9)),
        ..flying(430.0, 60.0, Look::Dragon)
    },
    Cinder "cinder" => flying(600.0, 25.0, Look::Streak("@*:.", Tint::Fire)),
    Glacier "glacier" => Shot {
        washes_shots_away: true,
        ..wave(300.0, 260.0, &["A   ", r"#\ /", "##^#", "#H##", "H#HH", "=#=H", "*= =", " * .", ".   "])
    },
    GreatFlake "great-flake" => flying(210.0, 80.0, Look::Snowflake),
    Meteor "meteor" => Shot {
        motion: Motion::Lob,
        on_end: Some(ChildShots::blast(ShotId::Crater, 1.0, 4.4)),
        ..flying(760.0, 0.0, Look::Meteor)
    },
    Crater "crater" => Shot { erupts: true, ..burst(0, 220.0, Look::Inferno) },
    Singularity "singularity" => Shot { washes_shots_away: true, ..flying(130.0, -160.0, Look::Galaxy) },
    Satellite "satellite" => Shot { motion: Motion::Orbit(170.0), ..flying(560.0, 90.0, Look::Vortex) },
});
