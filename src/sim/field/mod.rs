//! What lies about the arena: terrain, pickups, hostile shots and marks.

mod features;
mod forces;
mod hostile_shots;
mod marks;
mod pickups;
mod terrain;

use nanoserde::{DeBin, SerBin};

pub(crate) use features::run_terrain;
pub use forces::{
    Comb, CombCell, Current, Flare, FlareStage, Forces, HulkPart, Hulks, Plate, Shadow, shadows,
};
pub(crate) use forces::{carry_with_current, carve_along, carve_hulks, run_forces};
pub(crate) use hostile_shots::HOSTILE_SHOT_RADIUS;
pub use hostile_shots::{HostileShot, HostileShots};
pub(crate) use marks::run_marks;
pub use marks::{Mark, Marks};
pub use pickups::Pickups;
pub use terrain::{Feature, Features, Terrain};

use super::context::Context;
use crate::base::Random;
use crate::content::{LevelId, Limits};

#[derive(Debug, SerBin, DeBin)]
pub struct Field {
    terrain: Terrain,
    pickups: Pickups,
    hostile_shots: HostileShots,
    marks: Marks,
    /// Whether any chest has dropped in this battle. Until one has, the director makes sure that one will.
    chest_dropped: bool,
}

impl Field {
    pub(crate) fn new(zone: Option<LevelId>, limits: &Limits, random: &mut Random) -> Field {
        Field {
            terrain: Terrain::new(zone, limits.features, random),
            pickups: Pickups::new(limits.pickups),
            hostile_shots: HostileShots::new(limits.hostile_shots),
            marks: Marks::new(limits.marks),
            chest_dropped: false,
        }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn pickups(&self) -> &Pickups {
        &self.pickups
    }

    pub fn hostile_shots(&self) -> &HostileShots {
        &self.hostile_shots
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub(crate) fn terrain_mut(&mut self) -> &mut Terrain {
        &mut self.terrain
    }

    pub(crate) fn clear_attacks(&mut self) {
        self.hostile_shots.remove_all();
        self.clear_marks();
    }

    /// Removes all that can hurt, and lays no more terrain. Features that hold supplies stay.
    pub(crate) fn make_safe(&mut self, cx: &mut Context) {
        self.clear_attacks();
        self.terrain.change_to(None);
        self.terrain.forces.change_rule(None, cx);
        self.terrain.sweep_away(|_| true, cx);
        // The pools are swept at once, or what was removed would still strike in this tick.
        self.marks.sweep();
        self.terrain.features.sweep();
    }

    /// Leaves only the pickups, and draws those in.
    pub(crate) fn wipe(&mut self) {
        self.clear_attacks();
        self.terrain.clear();
        self.draw_in_pickups(|_| true);
    }

    pub(crate) fn sweep(&mut self) {
        self.hostile_shots.sweep();
        self.marks.sweep();
        self.pickups.sweep();
        self.terrain.features.sweep();
    }

    /// Opens the pools to `Staging`. No system may use this.
    pub(crate) fn parts_mut(&mut self) -> (&mut Features, &mut Pickups, &mut HostileShots, &mut Marks) {
        (&mut self.terrain.features, &mut self.pickups, &mut self.hostile_shots, &mut self.marks)
    }
}
