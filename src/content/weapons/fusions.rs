//! Two evolved weapons can become one, which frees a slot.

use super::{WeaponId, art, elemental, exotic, physical};
use crate::base::Text;
use crate::content::{Aim, Attack, Beam, Medium, Pattern, ShotId, Sprite, Tint, UNLIMITED, Voice, seconds};

pub struct Fusion {
    pub name: Text,
    /// The few words on its card.
    pub gist: Text,
    pub text: Text,
    pub art: Sprite,
    /// The fusion takes the first weapon's slot.
    pub weapons: [WeaponId; 2],
    /// The attacks that replace those of `weapons`, in the same order. Each weapon keeps its own damage type,
    /// status, level and modifier.
    pub attacks: [Attack; 2],
}

impl Fusion {
    /// Returns the other weapon of the fusion, if this one is in it.
    pub fn fusion_partner_of(&self, weapon: WeaponId) -> Option<WeaponId> {
        let place = self.weapons.iter().position(|&own| own == weapon)?;
        Some(self.weapons[1 - place])
    }
}

table!(FusionId => Fusion {
    TempestRail "tempest-rail" => TEMPEST_RAIL,
    Dragonfire "dragonfire" => DRAGONFIRE,
    IceAge "ice-age" => ICE_AGE,
    PrismArray "prism-array" => PRISM_ARRAY,
    MeteorStorm "meteor-storm" => METEOR_STORM,
    EventHorizon "event-horizon" => EVENT_HORIZON,
});

const TEMPEST_RAIL: Fusion = Fusion {
    name: t!("Tempest Rail"),
    gist: t!("Thunderbolts as long as the arena"),
    text: t!("Fires thunderbolts as long as the arena, while a storm guards you."),
    art: art(Tint::Gold, &[&[r"\ / /", r"/\/\/", "[===]"], &[r"/ \ \", r"\/\/\", "[===]"]]),
    weapons: [WeaponId::Cannon, WeaponId::Lightning],
    attacks: [
        Attack {
            medium: Medium::Shot(ShotId::Thunderbolt),
            pattern: Pattern::Sweep { arc: 1.1 },
            period_ticks: seconds(0.25),
            count: 3,
            damage: 38.0,
            size: 26.0,
            pierce: 6,
            reach: 760.0,
            ..physical::CANNON.evolution.attack
        },
        Attack { pattern: Pattern::Forked(2), damage: 27.0, ..elemental::LIGHTNING.evolution.attack },
    ],
};

const DRAGONFIRE: Fusion = Fusion {
    name: t!("Dragonfire"),
    gist: t!("Dragons wind through the horde"),
    text: t!("Dragons of flame wind through the horde, in a storm of cinders."),
    art: art(Tint::Gold, &[&[r"\^^/ ", "(@@)~", " VV S"], &[r"\^^/ ", "(@@)S", " vv ~"]]),
    weapons: [WeaponId::Fire, WeaponId::Shotgun],
    attacks: [
        Attack {
            medium: Medium::Shot(ShotId::Dragon),
            period_ticks: seconds(1.3),
            count: 2,
            damage: 80.0,
            size: 44.0,
            reach: 900.0,
            sight: Some(460.0),
            pierce: UNLIMITED,
            ..elemental::FIRE.evolution.attack
        },
        Attack { medium: Medium::Shot(ShotId::Cinder), damage: 14.0, ..physical::SHOTGUN.evolution.attack },
    ],
};

const ICE_AGE: Fusion = Fusion {
    name: t!("Ice Age"),
    gist: t!("A glacier grinds up the arena"),
    text: t!("A glacier grinds up the arena, and giant snowflakes freeze what is left."),
    art: art(Tint::Gold, &[&["* A *", r"/#^#\", "#####"], &[". A .", r"/#^#\", "#=#=#"]]),
    weapons: [WeaponId::Ice, WeaponId::Water],
    attacks: [
        Attack {
            medium: Medium::Shot(ShotId::GreatFlake),
            pattern: Pattern::Fan { arc: 1.5 },
            period_ticks: seconds(1.1),
            count: 3,
            damage: 110.0,
            size: 84.0,
            reach: 560.0,
            pierce: UNLIMITED,
            ..elemental::ICE.evolution.attack
        },
        Attack {
            medium: Medium::Shot(ShotId::Glacier),
            damage: 50.0,
            reach: 640.0,
            ..elemental::WATER.evolution.attack
        },
    ],
};

const PRISM_ARRAY: Fusion = Fusion {
    name: t!("Prism Array"),
    gist: t!("A wheel of light"),
    text: t!("A ring of drones splits your beam into a wheel of light."),
    art: art(Tint::Gold, &[&[r"\ | /", "o<A>o", r"/ | \"], &["o | o", "-<A>-", "o | o"]]),
    weapons: [WeaponId::LaserBeam, WeaponId::GunBuddy],
    attacks: [
        Attack {
            medium: Medium::Beam(Beam {
                cool_ticks: 0,
                hot_damage: 1.0,
                hot_width: 1.0,
                rays: 6,
                spin: 0.9,
                ..exotic::BEAM
            }),
            damage: 22.0,
            size: 20.0,
            reach: 520.0,
            ..exotic::LASER_BEAM.evolution.attack
        },
        Attack { drones: 6, damage: 15.0, ..physical::GUN_BUDDY.evolution.attack },
    ],
};

const METEOR_STORM: Fusion = Fusion {
    name: t!("Meteor Storm"),
    gist: t!("Meteors rain on the horde"),
    text: t!("Meteors rain on the horde, and the ground bursts all round you."),
    art: art(Tint::Gold, &[&[r"\\   ", r" \\  ", "  (@)"], &[r":\   ", r" :\  ", "  (#)"]]),
    weapons: [WeaponId::MissilePod, WeaponId::Earth],
    attacks: [
        Attack {
            medium: Medium::Shot(ShotId::Meteor),
            aim: Aim::Crowd,
            pattern: Pattern::Rain,
            voice: Voice::Combustion,
            period_ticks: seconds(0.7),
            count: 3,
            damage: 95.0,
            size: 22.0,
            reach: 520.0,
            sight: None,
            ..exotic::MISSILE_POD.evolution.attack
        },
        Attack { count: 9, damage: 48.0, ..elemental::EARTH.evolution.attack },
    ],
};

const EVENT_HORIZON: Fusion = Fusion {
    name: t!("Event Horizon"),
    gist: t!("Black holes and wheeling saws"),
    text: t!("Black holes swallow shots and enemies, and saws wheel round you."),
    art: art(Tint::Gold, &[&[",-~-.", "( @ )", "`-~-'"], &[".~-~,", ") @ (", "'~-~`"]]),
    weapons: [WeaponId::Dark, WeaponId::RicochetDisk],
    attacks: [
        Attack {
            medium: Medium::Shot(ShotId::Singularity),
            aim: Aim::Crowd,
            period_ticks: seconds(2.2),
            count: 1,
            damage: 150.0,
            size: 130.0,
            reach: 480.0,
            pierce: UNLIMITED,
            sidearm: Some(&exotic::DARK.evolution.attack),
            ..exotic::DARK.evolution.attack
        },
        Attack {
            medium: Medium::Shot(ShotId::Satellite),
            aim: Aim::Up,
            pattern: Pattern::Ring { radius: 30.0 },
            period_ticks: seconds(1.9),
            count: 8,
            damage: 34.0,
            size: 22.0,
            reach: 1090.0,
            pierce: UNLIMITED,
            bounces: 0,
            sidearm: Some(&physical::RICOCHET_DISK.evolution.attack),
            ..physical::RICOCHET_DISK.evolution.attack
        },
    ],
};
