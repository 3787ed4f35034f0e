//! Plays the battles that the targets ask about, on all cores, and each only once.

use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::base::vec2;
use crate::content::{LevelId, ShipId, TICKS_PER_SECOND, Table, WeaponId};
use crate::lab::{Bot, Skill, on_all_cores};
use crate::sim::{Input, Item, Outcome, Plan, World};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Variation {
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
    pub variation: Variation,
}

impl Cell {
    pub fn new(skill: Skill, level: LevelId) -> Cell {
        Cell { skill, level, ship: ShipId::default(), variation: Variation::None }
    }

    fn plan(self, seed: u32) -> Plan {
        let plan = Plan::new(seed, self.level, self.ship);
        match self.variation {
            Variation::FullBase => plan.with_full_base(),
            Variation::Everything => Plan {
                ship: ShipId::ALL[seed as usize % ShipId::COUNT],
                arsenal: WeaponId::all().collect(),
                ..plan
            },
            Variation::None | Variation::Sweeping => plan,
        }
    }

    fn play(self, seed: u32) -> Sample {
        let (mut world, mut bot) = (World::new(self.plan(seed).setup()), Bot::new(self.skill, seed));
        let (mut first_kill_tick, mut full_tick) = (None, None);
        while world.outcome().is_none() {
            let (input, asked) = (bot.decide(world.sight()), world.prompt().is_some());
            let sweep = vec2(
                if (world.tick() / 85).is_multiple_of(2) { 1.0 } else { -1.0 },
                if world.player().ship().pos.y < 930.0 { 1.0 } else { 0.0 },
            );
            world.step(if self.variation == Variation::Sweeping && !asked {
                Input::steer(sweep)
            } else {
                input
            });
            first_kill_tick = first_kill_tick.or((world.tally().kills > 0).then_some(world.tick()));
            let is_full = || {
                world.player().build().ready_evolutions().next().is_none()
                    && world.setup().players[0]
                        .unlocked
                        .iter()
                        .all(|&item| !world.player().build().can_take(item))
            };
            full_tick = full_tick.or((asked && is_full()).then_some(world.tick()));
        }
        let seconds = |tick: u32| tick as f32 / TICKS_PER_SECOND as f32;
        Sample {
            killer: if let Some(Outcome::Lost(cause)) = world.outcome() { Some(cause.id()) } else { None },
            kills: world.tally().kills,
            first_kill: seconds(first_kill_tick.unwrap_or(world.tick())),
            full: seconds(full_tick.unwrap_or(world.tick())),
            level_ups: world.tally().level_up_ticks.iter().copied().map(seconds).collect(),
            first_evolution: world.tally().evolution_ticks.first().copied().map(seconds),
            items: Item::all().filter(|&item| world.player().build().level_of(item) > 0).collect(),
            evolved: world
                .player()
                .build()
                .weapons
                .iter()
                .filter(|held| held.evolved)
                .map(|held| held.id)
                .collect(),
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
        let runs = self.runs * if cell.variation == Variation::Everything { 5 } else { 1 };
        let samples: Rc<[Sample]> = self.play_each(runs, |seed| cell.play(seed)).into();
        self.cells.push((cell, samples.clone()));
        samples
    }

    /// The results of that many seeds, in no particular order.
    pub(super) fn play_each<T: Send>(&self, runs: u32, play: impl Fn(u32) -> T + Sync) -> Vec<T> {
        let (first_seed, progress) = (self.first_seed, self.progress);
        let done = AtomicU32::new(0);
        on_all_cores(runs, |run| {
            let result = play(first_seed.wrapping_add(run));
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, runs);
            result
        })
    }
}
