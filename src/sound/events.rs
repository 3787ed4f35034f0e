//! Turns a tick's events into cues.

use super::{Cue, Mixer};
use crate::content::{Look, PickupId, TICKS_PER_SECOND};
use crate::sim::{Event, Reaction, World};
use crate::view::hud::LOW_HULL;

/// A piece that falls off a boss sounds as a collapse if it has at least this many glyphs.
const COLLAPSE_GLYPHS: u16 = 8;
/// The death of an enemy with a larger radius than this sounds as a big kill.
const BIG_KILL_RADIUS: f32 = 20.0;

impl Mixer {
    /// Cues the sounds of the latest step. Call it once after each.
    pub fn observe(&mut self, world: &World) {
        for cue in world.events().iter().filter_map(|&event| cue_for(event, world)) {
            self.cue(cue);
        }
        let is_a_flock_kill = |event: &&Event| matches!(event, Event::Killed { kind, .. } if kind.is_flock());
        self.add_carnage(world.events().iter().filter(is_a_flock_kill).count());
        let is_running = world.prompt().is_none() && world.outcome().is_none() && !world.is_won();
        if is_running && world.tick().is_multiple_of(TICKS_PER_SECOND) {
            if world.ticks_left().is_some_and(|ticks| ticks <= 10 * TICKS_PER_SECOND) {
                self.cue(Cue::Countdown);
            } else if !world.is_rout()
                && world.flying().any(|player| player.ship().hull_share() < LOW_HULL)
                && world.tick().is_multiple_of(2 * TICKS_PER_SECOND)
            {
                self.cue(Cue::LowHull);
            }
        }
    }
}

fn cue_for(event: Event, world: &World) -> Option<Cue> {
    Some(match event {
        Event::Fired { voice, .. } => Cue::Fire(voice),
        Event::Burst { shot, .. } if matches!(shot.look, Look::Fireball | Look::Inferno) => Cue::Blast,
        Event::Hit { critical: true, .. } => Cue::Crit,
        Event::Hit { .. } => Cue::Hit,
        Event::Blocked { .. } => Cue::Blocked,
        Event::Reacted { reaction: Reaction::Steam | Reaction::Plague, .. } => Cue::Steam,
        Event::Reacted { reaction: Reaction::FrozenSolid, .. } => Cue::FrozenSolid,
        Event::Reacted { .. } => Cue::Crit,
        Event::Killed { kind, .. } if kind.body().is_some() && !world.tally().has_boss_died() => {
            Cue::Collapse
        }
        Event::Killed { kind, .. } if kind.body().is_some() => Cue::BossDies,
        Event::GlyphsBroke | Event::Crumbled { .. } | Event::GlyphsFell(..COLLAPSE_GLYPHS) => Cue::Chip,
        Event::GlyphsFell(_) => Cue::Collapse,
        Event::BlewUp { .. } => Cue::BigKill,
        Event::Killed { kind, elite, .. } if elite || kind.radius > BIG_KILL_RADIUS => Cue::BigKill,
        Event::Killed { kind, .. } if kind.is_flock() => Cue::FlockKill,
        Event::Killed { .. } => Cue::Kill,
        Event::NearMiss { .. } => Cue::NearMiss,
        Event::PeakBegan(_) | Event::SetPieceBegan(_) | Event::FlareWarned => {
            Cue::Peak(world.zone()?.zone.landscape)
        }
        Event::GuardBroken { .. } | Event::TerrainBroken { .. } | Event::Downed | Event::Destroyed => {
            Cue::BigKill
        }
        Event::Converted { .. } => Cue::Convert,
        Event::Warned { .. } => Cue::Warning,
        Event::EnemyFired { .. } => Cue::EnemyShot,
        Event::MarkStruck { .. } | Event::Landed { .. } => Cue::Blast,
        Event::CombLit { .. } | Event::Flared => Cue::Collapse,
        Event::FirstMet(kind) if kind.is_boss() => Cue::BossArrives,
        Event::BossEnraged { .. } | Event::Stolen { .. } | Event::PatternBegan(_) => Cue::Charge,
        Event::Hurt { .. } => Cue::Hurt,
        Event::ShieldSpent => Cue::ShieldHit,
        Event::Dodged => Cue::Dodge,
        Event::Collected { kind: PickupId::Shard, .. } => Cue::Shard,
        Event::Collected { kind: PickupId::Credits, .. } | Event::Overflowed { .. } => Cue::Coin,
        Event::Collected { kind: PickupId::Repair, .. } => Cue::Repair,
        Event::Collected { .. } | Event::ShieldGained | Event::Recovered { .. } => Cue::PowerUp,
        Event::ComboStep(_) => Cue::Combo,
        Event::ShapeCaught { .. } | Event::EggFound { .. } => Cue::Hand,
        Event::Prize(..) => Cue::ChestOpen,
        Event::Lassoed => Cue::Lasso,
        Event::Rescued | Event::Revived | Event::AltarAnswered(true) => Cue::Evolve,
        Event::AltarAnswered(false) => Cue::Denied,
        Event::Chilled { .. } => Cue::FrozenSolid,
        Event::WaveBegan(_) => Cue::Charge,
        Event::SectorCleared => Cue::Hand,
        Event::GateTaken => Cue::ChestOpen,
        Event::Bought => Cue::Buy,
        Event::Won => Cue::Victory,
        // These sound as their ceremonies begin.
        Event::Evolved(_) | Event::Fused(_) | Event::HandPlayed => return None,
        Event::Arc { .. }
        | Event::Burst { .. }
        | Event::Warped { .. }
        | Event::FirstMet(_)
        | Event::ComboLost(_)
        | Event::RelicWorked(_) => return None,
    })
}
