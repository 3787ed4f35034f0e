//! Which music suits a battle just now.

use super::Run;
use crate::base::lerp;
use crate::content::TICKS_PER_SECOND;
use crate::sim::{ModeId, Mood, Objective, Stance};
use crate::sound::{Music, Tune};

/// The music has no energy for this long before a level's boss comes.
const QUIET_BEFORE_BOSS_TICKS: u32 = 14 * TICKS_PER_SECOND;
/// The music's energy at a level's start and at its end.
const LEVEL_ENERGY: (f32, f32) = (0.25, 0.78);
/// The quiet spell after a peak of enemies keeps at least this energy, which is enough for the melody.
const LEAST_ENERGY: f32 = 0.16;
/// A peak of enemies adds this much energy, and the quiet spell after one takes as much away.
const MOOD_ENERGY: f32 = 0.2;
const ENTRANCE_ENERGY: f32 = 0.9;
/// The energy in each of a boss's phases. It stays well under that of the entrance and the rout, so that both stand
/// out.
const PHASE_ENERGY: [f32; 3] = [0.45, 0.55, 0.66];
const MENDING_ENERGY: f32 = 0.2;
const OVERTIME_ENERGY: f32 = 0.85;

impl Run {
    /// There is no music once the battle is decided.
    pub fn music(&self) -> Option<Music> {
        let world = &self.world;
        let zone = world.zone().unwrap_or_default().number();
        let boss_tune = if self.plan.mode == ModeId::Dealer { Tune::Dealer } else { Tune::Boss(zone) };
        let (tune, energy) = match world.enemies().boss().map(|boss| (boss.stance(), boss.phase_number())) {
            _ if self.is_over() || world.is_won() => return None,
            _ if world.is_rout() => (Tune::Rout, 1.0),
            Some((Stance::Entering, _)) => (boss_tune, ENTRANCE_ENERGY),
            Some((Stance::Mending, _)) => (boss_tune, MENDING_ENERGY),
            Some((Stance::Fighting, phase)) => (boss_tune, PHASE_ENERGY[usize::from(phase)]),
            None => (Tune::Zone(zone), self.energy_of_the_zone()),
        };
        Some(Music { tune, energy })
    }

    fn energy_of_the_zone(&self) -> f32 {
        let world = &self.world;
        let tick = world.tick();
        let progress = world.ticks_left().map_or(0.5, |left| tick as f32 / (tick + left).max(1) as f32);
        let steady = lerp(LEVEL_ENERGY.0, LEVEL_ENERGY.1, progress);
        match (world.objective(), world.mode().mood(tick, world.rules())) {
            _ if world.overtime_ticks().is_some() => OVERTIME_ENERGY,
            _ if self.is_a_boss_near() => 0.0,
            (Some(Objective::Hold { is_last_stretch: true, .. } | Objective::Destroy { .. }), _)
            | (_, Mood::Peak) => steady + MOOD_ENERGY,
            (_, Mood::Steady) => steady,
            (_, Mood::Breath) => (steady - MOOD_ENERGY).max(LEAST_ENERGY),
        }
    }

    /// Whether the level's boss is about to come. A trial is left out, as it doesn't follow its level's timing.
    fn is_a_boss_near(&self) -> bool {
        let level = self.world.mode().level().filter(|_| self.plan.occasion.trial().is_none());
        let due = level
            .map(|level| self.world.rules().pacing_of(level))
            .map(|level| (level.seconds - level.boss_seconds) * TICKS_PER_SECOND);
        due.is_some_and(|due| (due - QUIET_BEFORE_BOSS_TICKS..=due).contains(&self.world.tick()))
    }
}
