//! The whole state of a battle, and the one function that advances it.

use nanoserde::{DeBin, DeBinErr, SerBin};

use super::bodies::{Allies, Arrivals, Bullets, Enemies, Marks, Pickups, Shots};
use super::companions::Companion;
use super::director::Director;
use super::event::Events;
use super::progress::Progress;
use super::ship::Ship;
use super::tally::Tally;
use super::{
    Build, Cause, Event, Input, Leg, Limits, Prompt, Route, Setup, Terrain, allies, companions, pickups,
};
use crate::base::{Grid, Random};
use crate::content::{ARENA, LevelId, seconds};

/// How long the pickups have to fly in once the battle is won.
const FINALE_TICKS: u16 = seconds(1.8);

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Outcome {
    Won,
    Lost(Cause),
}

#[derive(Debug, SerBin, DeBin)]
pub struct Streams {
    pub spawns: Random,
    pub combat: Random,
    pub offers: Random,
    pub forge: Random,
    pub route: Random,
}

/// What every tick makes anew, and so is left out of snapshots.
#[derive(Debug)]
pub(super) struct Scratch {
    pub grid: Grid,
    pub events: Events,
    /// The enemies that died this tick.
    pub slain: Vec<u16>,
    /// The result of the latest search for enemies.
    pub found: Vec<u16>,
    /// The enemies that the current chain has struck.
    pub chained: Vec<bool>,
}

impl Scratch {
    fn new(limits: Limits) -> Scratch {
        let enemies = usize::from(limits.enemies);
        // About one enemy a cell when the pool is full.
        let cell_size = (ARENA.w * ARENA.h / enemies.max(1) as f32).sqrt().clamp(14.0, 44.0);
        Scratch {
            grid: Grid::new(ARENA, cell_size, enemies),
            events: Events::new(),
            slain: Vec::with_capacity(enemies),
            found: Vec::with_capacity(enemies),
            chained: vec![false; enemies],
        }
    }
}

impl SerBin for Scratch {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        (self.chained.len() as u16).ser_bin(out);
    }
}

impl DeBin for Scratch {
    fn de_bin(offset: &mut usize, bytes: &[u8]) -> Result<Scratch, DeBinErr> {
        Ok(Scratch::new(Limits { enemies: u16::de_bin(offset, bytes)?, shots: 0 }))
    }
}

#[derive(Debug, SerBin, DeBin)]
pub struct World {
    pub setup: Setup,
    /// Battle time. It stands still during a prompt and in the finale.
    pub tick: u32,
    pub ship: Ship,
    pub build: Build,
    pub progress: Progress,
    pub tally: Tally,
    pub enemies: Enemies,
    pub arrivals: Arrivals,
    pub shots: Shots,
    pub allies: Allies,
    pub companions: Vec<Companion>,
    pub bullets: Bullets,
    pub marks: Marks,
    pub pickups: Pickups,
    pub terrain: Terrain,
    pub director: Director,
    /// Where an expedition has got to.
    pub route: Option<Route>,
    /// A question that must be answered before the battle goes on.
    pub prompt: Option<Prompt>,
    pub outcome: Option<Outcome>,
    pub(super) finale_ticks: u16,
    pub(super) random: Streams,
    pub(super) scratch: Scratch,
}

impl World {
    pub fn new(setup: Setup) -> World {
        let stream = |number| Random::new(setup.seed, number);
        let mut random = Streams {
            spawns: stream(1),
            combat: stream(2),
            offers: stream(3),
            forge: stream(5),
            route: stream(6),
        };
        let build = Build::new(&setup);
        let ship = Ship::new(setup.ship, &build);
        let mut world = World {
            tick: 0,
            companions: Vec::with_capacity(companions::MOST),
            route: setup.journey().map(|_| Route::default()),
            ship,
            progress: Progress::new(&setup, &build),
            build,
            tally: Tally::new(),
            enemies: Enemies::new(setup.limits.enemies),
            arrivals: Arrivals::new(48),
            shots: Shots::new(setup.limits.shots),
            allies: Allies::new(allies::MOST),
            bullets: Bullets::new(200),
            marks: Marks::new(64),
            pickups: Pickups::new(pickups::MOST),
            terrain: Terrain::new(setup.level(), stream(4)),
            director: Director::new(&setup, &mut random.spawns),
            prompt: None,
            outcome: None,
            finale_ticks: 0,
            random,
            scratch: Scratch::new(setup.limits),
            setup,
        };
        world.muster_companions();
        if world.route.is_some() {
            world.set_out();
        }
        world
    }

    /// Plays one tick, or answers the prompt. Input that doesn't fit the moment counts as none.
    pub fn step(&mut self, input: Input) {
        self.scratch.events.clear();
        if self.outcome.is_some() {
            return;
        }
        if self.prompt.is_some() {
            self.answer(input);
        } else if self.is_won() {
            self.play_finale(input);
        } else {
            self.play_tick(input);
        }
    }

    fn play_tick(&mut self, input: Input) {
        self.direct();
        self.fly_ship(input);
        self.guide_ship();
        self.move_enemies();
        self.scratch.grid.rebuild(&self.enemies.pos, &self.enemies.radius);
        self.spread_crowds();
        self.run_terrain();
        self.run_perks();
        self.fire_weapons();
        self.run_allies();
        self.run_companions();
        self.run_shots();
        self.run_statuses();
        self.run_bullets();
        self.run_marks();
        self.ram();
        self.bury_slain();
        self.run_pickups();
        self.tick += 1;
        self.judge();
        self.sweep();
    }

    fn judge(&mut self) {
        if self.outcome.is_some() {
            self.emit(Event::Destroyed);
        } else if self.is_won() {
            self.wipe_field();
        } else {
            self.raise_prompt();
        }
    }

    fn wipe_field(&mut self) {
        self.emit(Event::Won);
        for enemy in self.enemies.rows() {
            self.scratch.events.push(Event::Killed { kind: enemy.kind, at: enemy.pos, elite: false });
        }
        self.enemies.remove_all();
        self.arrivals.remove_all();
        self.shots.remove_all();
        self.allies.remove_all();
        self.bullets.remove_all();
        self.marks.remove_all();
        self.terrain.features.remove_all();
        self.build.weapons.iter_mut().for_each(|weapon| weapon.beam_width = 0.0);
        self.draw_in_pickups(|_| true);
    }

    fn play_finale(&mut self, input: Input) {
        self.fly_ship(input);
        self.scratch.grid.rebuild(&self.enemies.pos, &self.enemies.radius);
        self.run_companions();
        self.run_pickups();
        self.sweep();
        self.finale_ticks += 1;
        if self.finale_ticks >= FINALE_TICKS && self.pickups.is_empty() {
            self.outcome = Some(Outcome::Won);
        }
    }

    fn sweep(&mut self) {
        self.enemies.sweep();
        self.arrivals.sweep();
        self.shots.sweep();
        self.allies.sweep();
        self.bullets.sweep();
        self.marks.sweep();
        self.pickups.sweep();
        self.terrain.features.sweep();
    }

    #[inline]
    pub(super) fn emit(&mut self, event: Event) {
        self.tally.count(&event);
        self.scratch.events.push(event);
    }

    /// What the latest step did.
    pub fn events(&self) -> &[Event] {
        self.scratch.events.as_slice()
    }

    /// `None` in an endless battle.
    pub fn ticks_left(&self) -> Option<u32> {
        self.setup.level().map(|level| level.ticks().saturating_sub(self.tick))
    }

    /// Whether the clock has run out or the last boss has fallen, which leaves only the finale.
    pub fn is_won(&self) -> bool {
        self.ticks_left() == Some(0) || self.route.as_ref().is_some_and(|route| route.leg == Leg::Complete)
    }

    /// Whose enemies, terrain and look the battle has now.
    pub fn zone(&self) -> Option<LevelId> {
        self.route.as_ref().map(|route| route.zone).or(self.setup.level())
    }

    /// Of the whole state.
    pub fn hash(&self) -> u32 {
        crc32fast::hash(&self.serialize_bin())
    }

    /// Of a few values that any divergence soon reaches; cheap enough to take all through a battle.
    pub fn fingerprint(&self) -> u16 {
        let streams = [&self.random.spawns, &self.random.combat, &self.random.offers];
        let words = [self.ship.pos.x, self.ship.pos.y, self.ship.hull, self.progress.xp].map(f32::to_bits);
        let mut hasher = crc32fast::Hasher::new();
        for word in words.into_iter().chain(streams.map(|stream| stream.clone().bits())) {
            hasher.update(&word.to_le_bytes());
        }
        hasher.finalize() as u16
    }
}
