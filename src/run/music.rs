//! Which music suits a battle just now.

use super::Run;
use crate::content::{LevelId, TICKS_PER_SECOND};
use crate::sim::{ModeId, Mood, Objective, Stance};
use crate::sound::Tune;

const OPENING_TICKS: u32 = 4 * TICKS_PER_SECOND;
const LAST_STRETCH_TICKS: u32 = 60 * TICKS_PER_SECOND;

impl Run {
    /// The tune to play, and the one that is likely to follow it.
    pub fn tunes(&self) -> (Option<Tune>, Tune) {
        // The Dealer has no tunes of its own, and takes the last level's.
        let stand_in = if self.plan.mode == ModeId::Dealer { LevelId::Inferno } else { LevelId::default() };
        let zone = self.world.zone().unwrap_or(stand_in).number();
        match self.world.enemies().boss() {
            _ if self.is_over() || self.world.is_won() => (None, Tune::Menu),
            Some(_) => (Some(Tune::Boss(zone)), Tune::Zone(zone)),
            None => (Some(Tune::Zone(zone)), Tune::Boss(zone)),
        }
    }

    /// The music follows a boss's phases, is calm as a level opens, and peaks at the end of a level or a sector. At
    /// other times it follows the pace at which the mode sends enemies.
    pub fn mood(&self) -> Mood {
        let world = &self.world;
        if let Some(boss) = world.enemies().boss() {
            return match (boss.stance(), boss.phase_number()) {
                (Stance::Entering | Stance::Mending, _) => Mood::Breath,
                (Stance::Fighting, 0) => Mood::Steady,
                (Stance::Fighting, _) => Mood::Peak,
            };
        }
        match (world.objective(), world.ticks_left()) {
            _ if world.overtime_ticks().is_some() || world.is_rout() => Mood::Peak,
            (Some(Objective::Hold { is_last_stretch: true, .. } | Objective::Destroy { .. }), _) => {
                Mood::Peak
            }
            (_, Some(left)) if left < LAST_STRETCH_TICKS => Mood::Peak,
            (_, Some(_)) if world.tick() < OPENING_TICKS => Mood::Breath,
            _ => world.mode().mood(world.tick(), world.rules()),
        }
    }
}
