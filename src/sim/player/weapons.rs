//! A weapon as a player holds it.

use std::f32::consts::TAU;
use std::fmt::{self, Display};

use nanoserde::{DeBin, SerBin};

use super::Player;
use crate::base::{Handle, Text, Vec2, sin, vec2};
use crate::content::{
    Aim, Attack, FormId, FusionId, Medium, ModId, OVERCHARGE_FACTOR, Sprite, Stat, Station, Tempo, WeaponId,
};
use crate::sim::{Source, TICK};

/// How far drones fly from the ship, and the gap between the drones of one wing.
const DRONE_DISTANCE: f32 = 62.0;
const WING_GAP: f32 = 46.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct HeldWeapon {
    pub id: WeaponId,
    pub level: u8,
    pub evolved: bool,
    /// A weapon takes a form at its third level, under rules that have forms.
    pub form: Option<FormId>,
    /// Both of a fusion's weapons stay in the build, and share one slot.
    pub fusion: Option<FusionId>,
    pub modifier: Option<ModId>,
    /// Whether the choice of a modifier has been offered, which happens only once.
    pub mod_offered: bool,
    /// The weapon fires when this reaches one.
    pub charge: f32,
    pub sidearm_charge: f32,
    /// How many salvos it has fired. Some patterns shift from one to the next.
    pub salvos: u16,
    /// With `Stat::Twin`, each salvo is followed by a second, its twin. That is due in this many ticks.
    pub twin_ticks: u8,
    /// The first salvo aimed at this enemy, so the second avoids it.
    pub first_target: Handle,
    /// A beam is at full heat when this reaches one, and beyond that is on its way to overheating.
    pub heat: f32,
    pub cooling: bool,
    /// This is half a beam's width, or zero while the beam is off.
    pub beam_width: f32,
    /// A beam points this way, or straight up if there is none.
    pub bearing: Option<Vec2>,
    /// The direction of the extra beam that `Stat::Twin` gives.
    pub twin_direction: Option<Vec2>,
    /// Since the weapon reached `MASTERY_LEVEL`, this many offers in a row have lacked the passive that evolves it.
    pub partner_wait: u8,
    /// This many drones fly with the ship and fire in its place.
    pub drones: u8,
}

impl HeldWeapon {
    pub fn attack(&self) -> &'static Attack {
        match self.fusion {
            Some(fusion) => &fusion.row().attacks[usize::from(!self.takes_a_slot())],
            None => self.id.row().attack_as(self.form, self.level, self.evolved),
        }
    }

    /// Whether the weapon fires salvos, as all but beams do.
    pub(crate) fn fires_salvos(&self) -> bool {
        !matches!(self.attack().medium, Medium::Beam(_))
    }

    pub fn takes_a_slot(&self) -> bool {
        self.fusion.is_none_or(|fusion| fusion.weapons[0] == self.id)
    }

    pub fn name(&self) -> Text {
        match self.fusion {
            Some(fusion) => fusion.name,
            None if self.evolved => self.id.evolution.name,
            None => self.id.name,
        }
    }

    pub fn art(&self) -> &'static Sprite {
        match self.fusion {
            Some(fusion) => &fusion.row().art,
            None if self.evolved => &self.id.row().evolution.art,
            None => &self.id.row().art,
        }
    }

    pub fn describe(&self) -> impl Display {
        fmt::from_fn(|out| match self.fusion {
            Some(fusion) => fusion.text.fmt(out),
            None => self.attack().describe().fmt(out),
        })
    }

    /// Returns where a drone is at a moment of the battle, measured from the ship.
    pub fn drone_offset(&self, drone: u8, tick: f32) -> Vec2 {
        if self.attack().station == Station::Wing {
            let side = if drone.is_multiple_of(2) { -1.0 } else { 1.0 };
            let pair = f32::from(drone / 2);
            return vec2(side * (DRONE_DISTANCE + pair * WING_GAP), pair * WING_GAP / 3.0);
        }
        let drones = f32::from(self.drones);
        Vec2::heading(tick * TICK * 2.2 + f32::from(drone) / drones * TAU) * (DRONE_DISTANCE + drones * 4.0)
    }
}

impl Player {
    /// Returns a weapon, for changing its charge, heat and aim. Any other change must go through the build, which
    /// then updates the stats.
    pub(crate) fn weapon_mut(&mut self, slot: usize) -> &mut HeldWeapon {
        &mut self.build.weapons[slot]
    }

    pub(crate) fn fire_rate(&self, source: Source) -> f32 {
        self.build.stats(source).factor(Stat::FireRate)
            * if self.ship.overcharged { OVERCHARGE_FACTOR } else { 1.0 }
    }

    pub fn reach_of(&self, held: &HeldWeapon, attack: &Attack) -> f32 {
        attack.reach * self.build.stats(Source::Weapon(held.id)).factor(Stat::Reach)
    }

    /// Returns how far that attack of the weapon looks for a target.
    pub fn sight_of(&self, held: &HeldWeapon, attack: &Attack) -> f32 {
        attack.sight.unwrap_or(attack.reach) * self.build.stats(Source::Weapon(held.id)).factor(Stat::Reach)
    }

    /// Returns the factor for an attack's rate of fire, which may depend on whether the ship holds still.
    pub(crate) fn tempo_of(&self, attack: &Attack) -> f32 {
        match (attack.tempo, self.ship.is_still()) {
            (Tempo::Still(haste), true) => haste,
            (Tempo::Flying, true) => 0.0,
            _ => 1.0,
        }
    }

    /// Returns where an attack goes when it has no target.
    pub(crate) fn direction_of(&self, aim: Aim) -> Vec2 {
        match aim {
            Aim::Course => self.ship.heading,
            Aim::Wake => -self.ship.heading,
            _ => Vec2::UP,
        }
    }

    /// Returns the direction of each of a weapon's rays, and of its twin. They waver while the aim is
    /// scrambled.
    pub fn beam_directions(&self, held: &HeldWeapon) -> impl Iterator<Item = Vec2> + use<> {
        let rays = if let Medium::Beam(beam) = held.attack().medium { beam.rays } else { 0 };
        let upright = match self.ship.scrambled_ticks {
            0 => Vec2::UP,
            ticks => Vec2::heading(sin(f32::from(ticks) * 0.15)),
        };
        let first = held.bearing.map_or(upright, |bearing| upright.turned_by(bearing));
        let others = (1..rays).map(move |ray| first.rotated(TAU * f32::from(ray) / f32::from(rays)));
        [first].into_iter().chain(others).chain(held.twin_direction)
    }

    pub(crate) fn switch_off_beams(&mut self) {
        for weapon in &mut self.build.weapons {
            weapon.beam_width = 0.0;
        }
    }
}
