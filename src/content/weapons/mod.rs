//! The weapons: three levels and an evolution each.

mod elemental;
mod exotic;
mod forms;
mod fusions;
mod physical;

pub use forms::FormId;
pub use fusions::FusionId;

use super::{Attack, MASTERY_LEVEL, Medium, PassiveId, REACTIONS, Reaction, Sprite, Status, Tags, Tint};
use crate::base::Text;

#[derive(Debug)]
pub struct Weapon {
    pub name: Text,
    /// The few words on the cards of its first and second levels, which the screens call stars. `Form::gists` has the
    /// words for the third.
    pub gists: [Text; 2],
    pub art: Sprite,
    /// The glyph that shows the weapon on a ship.
    pub muzzle: u8,
    pub tags: Tags,
    /// The status that its hits leave.
    pub status: Option<Status>,
    /// The passive that it needs in order to evolve.
    pub partner: PassiveId,
    /// Whether a new profile can draw it.
    pub starter: bool,
    pub levels: [Attack; MASTERY_LEVEL as usize],
    pub evolution: Evolution,
}

#[derive(Debug)]
pub struct Evolution {
    pub name: Text,
    pub art: Sprite,
    pub attack: Attack,
}

impl Weapon {
    pub fn attack(&self, level: u8, evolved: bool) -> &Attack {
        if evolved {
            &self.evolution.attack
        } else {
            &self.levels[usize::from(level.clamp(1, MASTERY_LEVEL)) - 1]
        }
    }

    /// Like `attack`, but a form with attacks of its own takes over from the third star on.
    pub fn attack_as(&self, form: Option<FormId>, level: u8, evolved: bool) -> &Attack {
        let form = form.filter(|_| level >= MASTERY_LEVEL);
        match form.and_then(|form| form.row().attacks.as_ref()) {
            Some(attacks) => &attacks[usize::from(evolved)],
            None => self.attack(level, evolved),
        }
    }

    /// The reaction that the two weapons make together.
    pub fn reaction_with(&self, other: &Weapon) -> Option<&'static Reaction> {
        let makes = |first: &Weapon, second: &Weapon| {
            let chains = matches!(second.levels[0].medium, Medium::Chain { .. });
            let statuses = (first.status?, second.status?);
            const { &REACTIONS }.iter().find(|row| row.between == statuses && (chains || !row.needs_chain))
        };
        makes(self, other).or_else(|| makes(other, self))
    }
}

pub(super) const fn art(tint: Tint, frames: &'static [&[&str]]) -> Sprite {
    Sprite::new(tint, 22.0, "", frames)
}

table!(WeaponId => Weapon {
    Cannon "cannon" => physical::CANNON,
    Shotgun "shotgun" => physical::SHOTGUN,
    GunBuddy "gun-buddy" => physical::GUN_BUDDY,
    Lightning "lightning" => elemental::LIGHTNING,
    Ice "ice" => elemental::ICE,
    Fire "fire" => elemental::FIRE,
    Water "water" => elemental::WATER,
    Earth "earth" => elemental::EARTH,
    Dark "dark" => exotic::DARK,
    LaserBeam "laser-beam" => exotic::LASER_BEAM,
    RicochetDisk "ricochet-disk" => physical::RICOCHET_DISK,
    MissilePod "missile-pod" => exotic::MISSILE_POD,
});
