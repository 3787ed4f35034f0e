//! The players' attacks, and all that follows from a hit.

mod allies;
mod beams;
mod boss;
mod chains;
mod combo_rings;
mod damage;
mod deaths;
mod effects;
mod line;
mod ramming;
mod salvos;
mod shots;
mod statuses;
mod tackle;
mod weapons;

use nanoserde::{DeBin, SerBin};

pub use allies::Allies;
pub(crate) use boss::{blast_boss, drop_loose_glyphs, feed_boss};
pub(crate) use combo_rings::run_combo_rings;
pub(crate) use damage::{Delivery, Hit, HitResult, strike, wound};
pub(crate) use deaths::resolve_deaths;
pub(crate) use effects::{run_perks, trigger_all};
pub(crate) use line::run_line;
pub(crate) use ramming::run_ramming;
pub(crate) use shots::run_shots;
pub use shots::{Shot, Shots};
pub(crate) use statuses::{afflict, run_statuses};
pub(crate) use tackle::run_tackle;
pub(crate) use weapons::fire_weapons;

use super::context::Context;
use super::enemies::Spawner;
use super::player::Players;
use super::{Enemies, Event, Field, PlayerId};
use crate::base::Vec2;
use crate::base::pool::PerTick;
use crate::content::Limits;

/// What a system needs if it can hurt an enemy. One hit can mend its owner, burst into shots, be thrown back
/// and drop credits, so this is every part but the mode. A system that needs less takes less.
pub(crate) struct Combat<'w> {
    pub players: &'w mut Players,
    pub firepower: &'w mut Firepower,
    pub enemies: &'w mut Enemies,
    pub field: &'w mut Field,
    pub cx: Context<'w>,
}

impl<'w> Combat<'w> {
    /// Frees the rows of everything that has been removed.
    pub fn sweep(&mut self) {
        self.enemies.sweep();
        self.firepower.sweep();
        self.field.sweep();
    }

    fn clear_hostile_shots(&mut self, middle: Vec2, radius: f32) {
        for shot in 0..self.field.hostile_shots().len() {
            let at = self.field.hostile_shots().pos[shot];
            if at.is_within(radius, middle) {
                self.field.remove_hostile_shot(shot);
                self.cx.emit(Event::Blocked { at });
            }
        }
    }

    pub fn spawner(&mut self) -> Spawner<'_, 'w> {
        self.field_and_spawner().1
    }

    pub fn field_and_spawner(&mut self) -> (&mut Field, Spawner<'_, 'w>) {
        (self.field, Spawner { enemies: self.enemies, players: self.players, cx: &mut self.cx })
    }
}

/// The players' shots and allies, each of which has an owner.
#[derive(Debug, SerBin, DeBin)]
pub struct Firepower {
    shots: Shots,
    allies: Allies,
    /// The enemies that have died in this tick, each with its killer and the number of enemies whose XP it drops.
    kills: PerTick<(u16, PlayerId, u32)>,
    /// For each enemy, whether the current chain has struck it.
    chained: PerTick<bool>,
    /// The place and radius of each feature that stops shots.
    obstacles: PerTick<(Vec2, f32)>,
}

impl Firepower {
    pub fn new(limits: &Limits) -> Firepower {
        Firepower {
            shots: Shots::new(limits.shots),
            allies: Allies::new(limits.allies),
            kills: PerTick::new(limits.enemies),
            chained: PerTick::new(limits.enemies),
            obstacles: PerTick::new(limits.features),
        }
    }

    pub fn shots(&self) -> &Shots {
        &self.shots
    }

    pub fn allies(&self) -> &Allies {
        &self.allies
    }

    pub fn clear(&mut self) {
        self.shots.remove_all();
        self.allies.remove_all();
    }

    pub fn sweep(&mut self) {
        self.shots.sweep();
        self.allies.sweep();
    }

    /// Opens the pools to `Staging`. No system may use this.
    pub fn parts_mut(&mut self) -> (&mut Shots, &mut Allies) {
        (&mut self.shots, &mut self.allies)
    }
}
