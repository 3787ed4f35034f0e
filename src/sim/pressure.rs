//! Measures of the fight itself: how crowded it is, where it happens, and how often the ships are out of danger.

use nanoserde::{DeBin, SerBin};

use super::player::Players;
use super::{Enemies, Field};
use crate::base::Vec2;
use crate::content::{ARENA, TICKS_PER_SECOND};

/// A moment is calm when no enemy or hostile shot is this near a ship.
const CALM_RADIUS: f32 = 120.0;
/// A battle may open gently, so this much of its start is left out of `longest_calm_ticks`.
const OPENING_TICKS: u32 = 20 * TICKS_PER_SECOND;

/// These measures are only reported. Nothing in the simulation depends on them.
#[derive(Clone, Debug, SerBin, DeBin)]
pub struct Pressure {
    /// One entry for each second of the battle: how many enemies were inside the arena as it ended.
    pub in_view: Vec<u16>,
    /// The kills in the top, the middle and the bottom third of the arena.
    pub kills_by_third: [u32; 3],
    /// The same as `kills_by_third`, but without the members of flocks.
    pub large_kills_by_third: [u32; 3],
    /// The tick in which each hit on a ship's hull or shield came.
    pub hit_ticks: Vec<u32>,
    /// The longest unbroken time with no enemy or hostile shot within `CALM_RADIUS` of a ship.
    pub longest_calm_ticks: u32,
    ticks: u32,
    /// Like `ticks`, but without routs and the pauses between an expedition's fights.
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

    /// The share of the fighting in which no enemy or hostile shot was near a ship.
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
