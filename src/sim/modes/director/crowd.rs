//! The crowd: flocks that keep up the number of enemies in view. Now and then a peak comes: a closing ring, a wall or
//! an escorted elite. A breath follows it, which is a spell with a thinner crowd.

use nanoserde::{DeBin, SerBin};

use super::Director;
use crate::base::Handle;
use crate::content::{Course, CrowdRules, EnemyId, FlockRules, Flocking, Formation, Peak, TICKS_PER_SECOND};
use crate::sim::enemies::{FlockRequest, Spawner};
use crate::sim::{Event, TICK, Terrain};

/// The director looks at the crowd once in this many ticks.
const PERIOD_TICKS: u32 = 6;
/// With fewer members than this, a ring or a wall would be full of holes.
const LEAST_IN_A_PEAK: u16 = 60;

#[derive(Debug, Default, SerBin, DeBin)]
pub struct Crowd {
    kinds: [EnemyId; 2],
    /// How many members the director may still send. It refills slowly, so a great blast buys the player a
    /// few seconds.
    budget: f32,
    /// The next flock's size, as a multiple of the usual.
    next_size: f32,
    next_peak_tick: Option<u32>,
    /// The latest peak, and the tick at which it was sent.
    last_peak: Option<(Peak, u32)>,
}

/// Whether a peak is under way, the breath after one, or neither.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    /// The quieter spell after a peak.
    Breath,
    #[default]
    Steady,
    Peak,
}

impl Crowd {
    pub fn of(kinds: [EnemyId; 2]) -> Crowd {
        Crowd { kinds, next_size: 1.0, ..Crowd::default() }
    }

    fn mood(&self, tick: u32, rules: &CrowdRules) -> Mood {
        match self.last_peak.map(|(_, at)| tick.saturating_sub(at) as f32 * TICK) {
            Some(since) if since < rules.breath_seconds.from => Mood::Peak,
            Some(since) if since < rules.breath_seconds.to => Mood::Breath,
            _ => Mood::Steady,
        }
    }
}

fn flock_size(floor: f32, rules: &CrowdRules) -> f32 {
    (floor * rules.flock_share).clamp(rules.flock_size.from, rules.flock_size.to)
}

impl Director {
    pub fn mood(&self, tick: u32, rules: &FlockRules) -> Mood {
        self.crowd.mood(tick, &rules.crowd)
    }

    /// Sends flocks while fewer than `floor` enemies are in view.
    pub fn keep_crowd(&mut self, floor: f32, spawner: &mut Spawner, terrain: &Terrain, rules: &FlockRules) {
        if !spawner.cx.tick.is_multiple_of(PERIOD_TICKS) {
            return;
        }
        let crowd = &mut self.crowd;
        let floor = floor * rules.crowd.factor;
        let size = flock_size(floor, &rules.crowd) * crowd.next_size;
        let earned = floor / rules.crowd.refill_seconds * PERIOD_TICKS as f32 * TICK;
        crowd.budget = (crowd.budget + earned).min(size * 1.5);
        let is_breath = crowd.mood(spawner.cx.tick, &rules.crowd) == Mood::Breath;
        let share = if is_breath { rules.crowd.breath_share } else { 1.0 };
        // The share of the floor that is missing.
        let shortfall = 1.0 - spawner.enemies.crowd() / (floor * share);
        if crowd.budget < size || shortfall <= 0.0 {
            return;
        }
        let kind = spawner.cx.random.flocks.pick(&crowd.kinds);
        let Some(mut flight) = FlockRequest::of(kind, size as u16) else { return };
        if rules.all_hunt && flight.flocking.course == Course::Sweep {
            flight.flocking.course = Course::Hunt;
        }
        flight.flocking.hatch_odds += shortfall * rules.crowd.hatch_urgency;
        if spawner.launch_flock(flight, terrain, rules) {
            crowd.budget -= f32::from(flight.size);
            crowd.next_size = spawner.cx.random.flocks.between(0.75, 1.25);
        }
    }

    /// Sends a peak when one is due, on top of the floor.
    pub fn run_peaks(&mut self, floor: f32, spawner: &mut Spawner, terrain: &Terrain, rules: &FlockRules) {
        let crowd = &mut self.crowd;
        let tick = spawner.cx.tick;
        let random = &mut spawner.cx.random.flocks;
        let mut gap = || (rules.crowd.peak_gap_seconds.at(random.share()) * TICKS_PER_SECOND as f32) as u32;
        let due_tick = *crowd.next_peak_tick.get_or_insert_with(|| tick + gap());
        if tick < due_tick || !tick.is_multiple_of(PERIOD_TICKS) {
            return;
        }
        // No peak comes twice in a row, and the first is never an elite.
        let is_allowed = |peak| match crowd.last_peak {
            Some((last, _)) => peak != last,
            None => peak != Peak::EscortedElite,
        };
        let peaks = [
            (Peak::ClosingRing, 1.0),
            (Peak::Wall, 1.0),
            (Peak::EscortedElite, rules.crowd.elite_peak_weight),
        ]
        .map(|(peak, weight)| (peak, weight * f32::from(is_allowed(peak))));
        let Some(peak) = random.weighted(peaks.into_iter()) else { return };
        self.send_peak(peak, floor, spawner, terrain, rules);
    }

    pub(super) fn put_off_the_next_peak(&mut self, ticks: u32) {
        self.crowd.next_peak_tick = self.crowd.next_peak_tick.map(|due| due + ticks);
    }

    /// Sends the peak now, unless there is no room for it.
    pub fn send_peak(
        &mut self,
        peak: Peak,
        floor: f32,
        spawner: &mut Spawner,
        terrain: &Terrain,
        rules: &FlockRules,
    ) {
        let crowd = &mut self.crowd;
        let tick = spawner.cx.tick;
        let random = &mut spawner.cx.random.flocks;
        let size = (flock_size(floor * rules.crowd.factor, &rules.crowd) * rules.crowd.peak_size) as u16;
        let size = size.max(LEAST_IN_A_PEAK);
        let kind = random.pick(&crowd.kinds);
        let flight = |formation, course, size, leader| FlockRequest {
            kind,
            size,
            flocking: Flocking { formation, course, hatch_odds: 0.0 },
            leader,
        };
        let was_sent = match peak {
            Peak::ClosingRing => {
                let ring = flight(Formation::Ring, Course::Close, size, Handle::NONE);
                spawner.launch_flock(ring, terrain, rules)
            }
            Peak::Wall => {
                let wall = flight(Formation::Wall, Course::Sweep, size, Handle::NONE);
                spawner.launch_flock(wall, terrain, rules)
            }
            Peak::EscortedElite => {
                let Some(elite) = spawner.send_elite() else { return };
                let escort = flight(Formation::Ring, Course::Escort, size / 2, spawner.enemies.handle(elite));
                spawner.launch_flock(escort, terrain, rules);
                for _ in 1..spawner.cx.rules.director.elites_at_once {
                    spawner.send_elite();
                }
                true
            }
        };
        if was_sent {
            crowd.last_peak = Some((peak, tick));
            crowd.next_peak_tick = None;
            spawner.cx.emit(Event::PeakBegan(peak));
        }
    }
}
