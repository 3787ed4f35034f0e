//! Turns a tick's events into cues.

use super::{Cue, Mixer};
use crate::content::{ARENA, Look, PickupId, TICKS_PER_SECOND};
use crate::sim::{Event, Player, Reaction, Source, World};
use crate::view::hud::LOW_HULL;

/// A piece that falls off a boss sounds as a collapse if it has at least this many glyphs.
const COLLAPSE_GLYPHS: u16 = 8;
/// The death of an enemy with a larger radius than this sounds as a big kill.
const BIG_KILL_RADIUS: f32 = 20.0;
/// No sound is further to one side than this, so that one earphone still has them all.
const WIDEST_PAN: f32 = 0.85;
/// A warning or a blow is panned fully once it comes from this far to one side of the ship.
const WARNING_FULL_PAN_DISTANCE: f32 = 160.0;
const BLOW_FULL_PAN_DISTANCE: f32 = 12.0;
/// A warning from further than this is heard only after a pause in the warnings, so that they stay rare enough to be
/// noticed.
const FAR_WARNING_DISTANCE: f32 = 220.0;
const FAR_WARNING_GAP_SECONDS: f64 = 3.0;

impl Mixer {
    /// Cues the sounds of the latest step. Call it once after each.
    pub fn observe(&mut self, world: &World) {
        for (event, id) in (0..world.events().len()).map(|index| world.event(index)) {
            let player = &world.players()[id.index()];
            match cue_for(event, player, world) {
                Some(Cue::Combo) => self
                    .cue_at_degree(Cue::Combo, player.multiplier(world.rules()).saturating_sub(2) as usize),
                Some(Cue::Warning)
                    if is_far(event, player) && self.is_recent(Cue::Warning, FAR_WARNING_GAP_SECONDS) => {}
                Some(cue) => self.cue_from(cue, pan_of(event, player)),
                None => {}
            }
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

fn is_far(event: Event, player: &Player) -> bool {
    matches!(event, Event::Warned { at } if !at.is_within(FAR_WARNING_DISTANCE, player.ship().pos))
}

/// Danger sounds from its side of the ship, and all else from its side of the arena.
fn pan_of(event: Event, player: &Player) -> f32 {
    let ship = player.ship().pos;
    let in_the_arena = |x: f32| x / ARENA.centre().x - 1.0;
    let side = match event {
        Event::Warned { at } | Event::EnemyFired { at } | Event::NearMiss { at } => {
            (at.x - ship.x) / WARNING_FULL_PAN_DISTANCE
        }
        Event::Hurt { from, .. } | Event::ShieldSpent { from } => (from.x - ship.x) / BLOW_FULL_PAN_DISTANCE,
        // The weapons stay near the middle, with the music.
        Event::Fired { at, .. } => in_the_arena(at.x) / 2.0,
        Event::Collected { .. } | Event::Dodged => in_the_arena(ship.x),
        Event::Burst { at, .. }
        | Event::Hit { at, .. }
        | Event::Blocked { at }
        | Event::Reacted { at, .. }
        | Event::Killed { at, .. }
        | Event::BlewUp { at, .. }
        | Event::GuardBroken { at }
        | Event::TerrainBroken { at, .. }
        | Event::Crumbled { at }
        | Event::Converted { at }
        | Event::Landed { at }
        | Event::Stolen { at }
        | Event::ShapeCaught { at, .. }
        | Event::MarkStruck { from: at, .. } => in_the_arena(at.x),
        _ => 0.0,
    };
    side.clamp(-1.0, 1.0) * WIDEST_PAN
}

fn cue_for(event: Event, player: &Player, world: &World) -> Option<Cue> {
    Some(match event {
        Event::Fired { voice, source: Source::Weapon(weapon), .. } => {
            player.build().weapon(weapon).and_then(|held| held.fusion).map_or(Cue::Fire(voice), Cue::Fusion)
        }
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
        Event::GuardBroken { .. } | Event::TerrainBroken { .. } | Event::Downed => Cue::BigKill,
        Event::Destroyed => Cue::Wrecked,
        Event::Converted { .. } => Cue::Convert,
        Event::Warned { .. } => Cue::Warning,
        Event::EnemyFired { .. } => Cue::EnemyShot,
        Event::MarkStruck { .. } | Event::Landed { .. } => Cue::Blast,
        Event::CombLit { .. } | Event::Flared => Cue::Collapse,
        Event::FirstMet(kind) if kind.is_boss() => Cue::BossArrives,
        Event::BossEnraged { .. } | Event::Stolen { .. } | Event::PatternBegan(_) => Cue::Charge,
        Event::Hurt { .. } => Cue::Hurt,
        Event::ShieldSpent { .. } => Cue::ShieldHit,
        Event::Dodged => Cue::Dodge,
        Event::Collected { kind: PickupId::Shard, .. } => Cue::Shard,
        Event::Collected { kind: PickupId::Credits, .. } | Event::Overflowed { .. } => Cue::Coin,
        Event::Collected { kind: PickupId::Repair, .. } => Cue::Repair,
        Event::Collected { .. } | Event::ShieldGained | Event::Recovered { .. } => Cue::PowerUp,
        Event::ComboStep(_) => Cue::Combo,
        Event::ShapeCaught { .. } | Event::EggFound { .. } => Cue::Sweep,
        Event::Prize(..) => Cue::ChestOpen,
        Event::Lassoed => Cue::Lasso,
        Event::Rescued | Event::Revived | Event::AltarAnswered(true) => Cue::Evolve,
        Event::AltarAnswered(false) => Cue::Denied,
        Event::Chilled { .. } => Cue::FrozenSolid,
        Event::WaveBegan(_) => Cue::Charge,
        Event::SectorCleared => Cue::Hand(2),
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
