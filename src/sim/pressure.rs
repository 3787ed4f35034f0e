//! Measures of the fight itself: how crowded it is, where it happens, and how often it lets up.

use nanoserde::{DeBin, SerBin};

use super::player::Players;
use super::{Enemies, Field};
use crate::base::Vec2;
use crate::content::{ARENA, TICKS_PER_SECOND};

/// A moment is calm when no enemy or hostile shot is this near a ship.
const CALM_RADIUS: f32 = 120.0;
/// A battle may open gently, so a calm counts toward the longest only from here on.
const OPENING_TICKS: u32 = 20 * TICKS_PER_SECOND;

/// These measures are only reported. Nothing in the simulation depends on them.
#[derive(Clone, Debug, SerBin, DeBin)]
pub struct Pressure {
    /// The live enemies inside the arena, at the end of each second.
    pub in_view: Vec<u16>,
    /// Kills are counted by the third of the arena that they happen in, from the top.
    pub kills_by_third: [u32; 3],
    /// These counts leave out the members of flocks.
    pub large_kills_by_third: [u32; 3],
    /// This lists the tick of each hit on a ship's hull or shield.
    pub hit_ticks: Vec<u32>,
    pub longest_calm_ticks: u32,
    ticks: u32,
    fight_ticks: u32,
    calm_ticks: u32,
    present_calm_ticks: u32,
}

impl Pressure {
    pub(super) fn new() -> Pressure {
        Pressure {
            in_view: Vec::with_capacity(3600),
            kills_by_third: [0; 3],
            large_kills_by_third: [0; 3],
            hit_ticks: Vec::with_capacity(1024),
            longest_calm_ticks: 0,
            ticks: 0,
            fight_ticks: 0,
            calm_ticks: 0,
            present_calm_ticks: 0,
        }
    }

    pub fn calm_share(&self) -> f32 {
        self.calm_ticks as f32 / self.fight_ticks.max(1) as f32
    }

    pub(super) fn count_kill(&mut self, at: Vec2, is_of_a_flock: bool) {
        let third = ((at.y / ARENA.h * 3.0) as usize).min(2);
        self.kills_by_third[third] += 1;
        self.large_kills_by_third[third] += u32::from(!is_of_a_flock);
    }

    /// Call this at the end of each tick, once the pools are swept.
    /// A pause between an expedition's fights doesn't count as calm.
    pub(super) fn measure(&mut self, players: &Players, enemies: &Enemies, field: &Field, is_fighting: bool) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            self.in_view.push(enemies.in_view() as u16);
        }
        let is_threatened = |ship: Vec2| {
            let is_near = |pos: &Vec2| pos.is_within(CALM_RADIUS, ship);
            field.hostile_shots().pos.iter().any(is_near)
                || enemies.pos.iter().any(is_near)
                || enemies.solid_boss().is_some_and(|boss| boss.nearest(ship, CALM_RADIUS).is_some())
        };
        self.fight_ticks += u32::from(is_fighting);
        if !is_fighting || players.iter().any(|player| is_threatened(player.ship().pos)) {
            self.present_calm_ticks = 0;
        } else {
            self.calm_ticks += 1;
            self.present_calm_ticks += u32::from(self.ticks > OPENING_TICKS);
            self.longest_calm_ticks = self.longest_calm_ticks.max(self.present_calm_ticks);
        }
    }
}
