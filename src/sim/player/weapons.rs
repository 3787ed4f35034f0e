//! A weapon as a player holds it.

use std::f32::consts::TAU;
use std::fmt::{self, Display};

use nanoserde::{DeBin, SerBin};

use super::Player;
use crate::base::{Handle, Vec2, sin, vec2};
use crate::content::{
    Aim, Attack, FormId, FusionId, Medium, ModId, OVERCHARGE_FACTOR, Sprite, Stat, Station, Tempo, WeaponId,
};
use crate::sim::{Source, TICK};

const DRONE_ORBIT: f32 = 62.0;
const WING_GAP: f32 = 46.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct HeldWeapon {
    pub id: WeaponId,
    pub level: u8,
    pub evolved: bool,
    /// From its third star on, under rules that have forms.
    pub form: Option<FormId>,
    /// Both of a fusion's weapons stay in the build, and share one slot.
    pub fusion: Option<FusionId>,
    pub modifier: Option<ModId>,
    pub mod_offered: bool,
    /// It fires at one.
    pub charge: f32,
    pub sidearm_charge: f32,
    pub salvos: u16,
    /// Until the second shot of a twin, and the enemy that the first one took.
    pub twin_ticks: u8,
    pub first_target: Handle,
    /// A beam's heat: full at one, and beyond that on its way to overheating.
    pub heat: f32,
    pub cooling: bool,
    /// Half a beam's width; zero while it is off.
    pub beam_width: f32,
    /// Of a beam that doesn't point straight up.
    pub bearing: Option<Vec2>,
    pub twin_direction: Option<Vec2>,
    /// How many offers in a row have lacked its partner since it was mastered.
    pub partner_wait: u8,
    /// How many orbit the ship and fire in its place.
    pub drones: u8,
}

impl HeldWeapon {
    pub fn attack(&self) -> &'static Attack {
        match self.fusion {
            Some(fusion) => &fusion.row().attacks[usize::from(!self.takes_a_slot())],
            None => self.id.row().attack_as(self.form, self.level, self.evolved),
        }
    }

    pub fn takes_a_slot(&self) -> bool {
        self.fusion.is_none_or(|fusion| fusion.weapons[0] == self.id)
    }

    pub fn name(&self) -> &'static str {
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
            Some(fusion) => out.write_str(fusion.text),
            None => self.attack().describe().fmt(out),
        })
    }

    /// Where a drone is at a moment of the battle, from the ship.
    pub fn drone_offset(&self, drone: u8, tick: f32) -> Vec2 {
        if self.attack().station == Station::Wing {
            let (side, rank) = (if drone.is_multiple_of(2) { -1.0 } else { 1.0 }, f32::from(drone / 2));
            return vec2(side * (DRONE_ORBIT + rank * WING_GAP), rank * WING_GAP / 3.0);
        }
        let drones = f32::from(self.drones);
        Vec2::heading(tick * TICK * 2.2 + f32::from(drone) / drones * TAU) * (DRONE_ORBIT + drones * 4.0)
    }
}

impl Player {
    /// For its charge, heat and aim. What it is changes only by a card.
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

    /// How far that attack of the weapon looks for a target.
    pub fn sight_of(&self, held: &HeldWeapon, attack: &Attack) -> f32 {
        attack.sight.unwrap_or(attack.reach) * self.build.stats(Source::Weapon(held.id)).factor(Stat::Reach)
    }

    /// What the way that the ship flies multiplies an attack's rate by.
    pub(crate) fn tempo_of(&self, attack: &Attack) -> f32 {
        match (attack.tempo, self.ship.is_still()) {
            (Tempo::Still(haste), true) => haste,
            (Tempo::Flying, true) => 0.0,
            _ => 1.0,
        }
    }

    /// Where an attack goes when it has no target.
    pub(crate) fn direction_of(&self, aim: Aim) -> Vec2 {
        match aim {
            Aim::Course => self.ship.heading,
            Aim::Wake => -self.ship.heading,
            _ => Vec2::UP,
        }
    }

    /// Of each of a weapon's rays, and its twin's. They waver while the aim is scrambled.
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
        self.build.weapons.iter_mut().for_each(|weapon| weapon.beam_width = 0.0);
    }
}
