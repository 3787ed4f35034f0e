//! A weapon as a player holds it.

use std::f32::consts::TAU;

use nanoserde::{DeBin, SerBin};

use super::Player;
use crate::base::{Handle, Vec2, sin};
use crate::content::{Attack, ModId, OVERCHARGE_FACTOR, Stat, WeaponId};
use crate::sim::{Source, TICK};

const DRONE_ORBIT: f32 = 62.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct HeldWeapon {
    pub id: WeaponId,
    pub level: u8,
    pub evolved: bool,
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
    pub twin_direction: Option<Vec2>,
    /// How many offers in a row have lacked its partner since it was mastered.
    pub partner_wait: u8,
    /// How many orbit the ship and fire in its place.
    pub drones: u8,
}

impl HeldWeapon {
    pub fn attack(&self) -> &'static Attack {
        self.id.row().attack(self.level, self.evolved)
    }

    pub fn name(&self) -> &'static str {
        if self.evolved { self.id.evolution.name } else { self.id.name }
    }

    /// Where a drone is at a moment of the battle, from the ship.
    pub fn drone_offset(&self, drone: u8, tick: f32) -> Vec2 {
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

    /// Straight up, unless the aim is scrambled.
    pub fn beam_direction(&self) -> Vec2 {
        match self.ship.scrambled_ticks {
            0 => Vec2::UP,
            ticks => Vec2::heading(sin(f32::from(ticks) * 0.15)),
        }
    }

    pub(crate) fn switch_off_beams(&mut self) {
        self.build.weapons.iter_mut().for_each(|weapon| weapon.beam_width = 0.0);
    }
}
