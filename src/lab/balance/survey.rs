//! Plays the battles that the targets ask about, on all cores, and each only once.

use std::rc::Rc;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::base::vec2;
use crate::content::{LevelId, ShipId, TICKS_PER_SECOND, Table, WeaponId};
use crate::lab::{Bot, Skill};
use crate::sim::{Input, Item, Outcome, Plan, World};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Twist {
    None,
    FullBase,
    /// The ship sweeps along the bottom edge, whatever the bot would do.
    Sweeping,
    /// Five times the runs, over every ship, with every weapon unlocked.
    Everything,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cell {
    pub skill: Skill,
    pub level: LevelId,
    pub ship: ShipId,
    pub twist: Twist,
}

impl Cell {
    pub fn new(skill: Skill, level: LevelId) -> Cell {
        Cell { skill, level, ship: ShipId::default(), twist: Twist::None }
    }

    fn plan(self, seed: u32) -> Plan {
        let plan = Plan::new(seed, self.level, self.ship);
        match self.twist {
            Twist::FullBase => plan.with_full_base(),
            Twist::Everything => Plan {
                ship: ShipId::ALL[seed as usize % ShipId::COUNT],
                arsenal: WeaponId::all().collect(),
                ..plan
            },
            Twist::None | Twist::Sweeping => plan,
        }
    }

    fn play(self, seed: u32) -> Sample {
        let (mut world, mut bot) = (World::new(self.plan(seed).setup()), Bot::new(self.skill, seed));
        let (mut first_kill_tick, mut full_tick) = (None, None);
        while world.outcome.is_none() {
            let (input, asked) = (bot.decide(world.sight()), world.prompt.is_some());
            let sweep = vec2(
                if (world.tick / 85).is_multiple_of(2) { 1.0 } else { -1.0 },
                if world.ship.pos.y < 930.0 { 1.0 } else { 0.0 },
            );
            world.step(if self.twist == Twist::Sweeping && !asked { Input::steer(sweep) } else { input });
            first_kill_tick = first_kill_tick.or((world.tally.kills > 0).then_some(world.tick));
            let is_full = || {
                world.build.ready_evolutions().next().is_none()
                    && world.setup.unlocked.iter().all(|&item| !world.build.can_take(item))
            };
            full_tick = full_tick.or((asked && is_full()).then_some(world.tick));
        }
        let seconds = |tick: u32| tick as f32 / TICKS_PER_SECOND as f32;
        Sample {
            killer: if let Some(Outcome::Lost(cause)) = world.outcome { Some(cause.id()) } else { None },
            kills: world.tally.kills,
            first_kill: seconds(first_kill_tick.unwrap_or(world.tick)),
            full: seconds(full_tick.unwrap_or(world.tick)),
            level_ups: world.tally.level_up_ticks.iter().copied().map(seconds).collect(),
            first_evolution: world.tally.evolution_ticks.first().copied().map(seconds),
            items: Item::all().filter(|&item| world.build.level_of(item) > 0).collect(),
            evolved: world.build.weapons.iter().filter(|held| held.evolved).map(|held| held.id).collect(),
        }
    }
}

/// One battle. Times are in seconds.
pub(super) struct Sample {
    pub killer: Option<&'static str>,
    pub kills: u32,
    pub first_kill: f32,
    /// When nothing was left to upgrade, or else the battle's end.
    pub full: f32,
    pub level_ups: Vec<f32>,
    pub first_evolution: Option<f32>,
    pub items: Vec<Item>,
    pub evolved: Vec<WeaponId>,
}

impl Sample {
    pub fn is_won(&self) -> bool {
        self.killer.is_none()
    }
}

pub struct Survey<'a> {
    pub(super) runs: u32,
    first_seed: u32,
    /// Told how many battles of the present cell are done, and of how many.
    progress: &'a (dyn Fn(u32, u32) + Sync),
    cells: Vec<(Cell, Rc<[Sample]>)>,
}

impl<'a> Survey<'a> {
    pub fn new(runs: u32, first_seed: u32, progress: &'a (dyn Fn(u32, u32) + Sync)) -> Survey<'a> {
        Survey { runs, first_seed, progress, cells: Vec::new() }
    }

    /// In no particular order.
    pub(super) fn samples(&mut self, cell: Cell) -> Rc<[Sample]> {
        if let Some((_, samples)) = self.cells.iter().find(|known| known.0 == cell) {
            return samples.clone();
        }
        let runs = self.runs * if cell.twist == Twist::Everything { 5 } else { 1 };
        let samples: Rc<[Sample]> = self.play_each(runs, |seed| cell.play(seed)).into();
        self.cells.push((cell, samples.clone()));
        samples
    }

    /// The results of that many seeds, in no particular order.
    pub(super) fn play_each<T: Send>(&self, runs: u32, play: impl Fn(u32) -> T + Sync) -> Vec<T> {
        let (first_seed, progress) = (self.first_seed, self.progress);
        let (next, done) = (AtomicU32::new(0), Mutex::new(Vec::new()));
        let work = || {
            for run in
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&run| run < runs)
            {
                let result = play(first_seed.wrapping_add(run));
                let mut done = done.lock().expect("no battle panics");
                done.push(result);
                progress(done.len() as u32, runs);
            }
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));
        done.into_inner().expect("no battle panics")
    }
}
