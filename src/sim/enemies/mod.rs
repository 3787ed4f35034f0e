//! The enemies: their pool, how they arrive and behave, and how they are found.

mod acts;
mod arrivals;
mod behaviour;
mod boss;
mod flocks;
mod health;
mod pool;
mod quirks;
mod rocks;
mod spawner;
mod statuses;
mod steering;
mod targeting;

use std::ops::Deref;

pub(crate) use acts::Actor;
pub use acts::IDOL_OFFSET;
pub use arrivals::{Arrival, Arrivals};
pub use boss::{
    Anatomy, Boss, CORE_ORGAN, Carving, Cell, Fate, GLYPH_RADIUS, Glyph, MOST_GLYPHS, PATH_RADIUS, Stance,
};
use flocks::Flock;
pub(crate) use flocks::FlockRequest;
pub use health::FLASH_TICKS;
use nanoserde::{DeBin, SerBin};
use pool::Morale;
pub use pool::{Enemy, EnemyPool, Loot};
pub(crate) use spawner::Spawner;
pub(crate) use statuses::{Affliction, PULSE_TICKS};
use targeting::{Finder, Layout};

use super::context::Context;
use super::player::Players;
use super::{Event, Field};
use crate::content::{EnemyId, Rules};

/// All that concerns the enemies. It dereferences to their pool, for reading.
#[derive(Debug, SerBin, DeBin)]
pub struct Enemies {
    pool: EnemyPool,
    arrivals: Arrivals,
    flocks: Vec<Flock>,
    finder: Finder,
    boss: Boss,
    /// The patterns that this zone's boss uses, under `Quirk::SpriteBosses`.
    boss_patterns: Vec<u8>,
    /// This many of the next ordinary enemies arrive with one point of hull.
    weaklings: u16,
    /// The tick from which each kind may be sent again.
    allowed_from: [u32; EnemyId::COUNT],
    /// The number that the latest pack was given.
    last_pack: u16,
}

impl Deref for Enemies {
    type Target = EnemyPool;

    #[inline(always)]
    fn deref(&self) -> &EnemyPool {
        &self.pool
    }
}

impl Enemies {
    pub(crate) fn new(rules: &Rules) -> Enemies {
        Enemies {
            pool: EnemyPool::new(rules.limits.enemies),
            arrivals: Arrivals::new(rules.limits.arrivals),
            flocks: vec![Flock::default(); rules.limits.flocks.into()],
            finder: Finder::new(Layout::under(rules)),
            boss: Boss::absent(rules),
            boss_patterns: vec![1, 2, 3],
            weaklings: 0,
            allowed_from: [0; EnemyId::COUNT],
            last_pack: 0,
        }
    }

    pub fn arrivals(&self) -> &Arrivals {
        &self.arrivals
    }

    pub(crate) fn weaken_next(&mut self, count: u16) {
        self.weaklings = count;
    }

    /// The enemy turns harmless, drops out of its flock, and leaves for good.
    pub(crate) fn dismiss(&mut self, enemy: usize) {
        self.pool.ai[enemy].morale = Morale::Fled;
        self.pool.member[enemy] = None;
    }

    /// The horde is every living member of a flock, and every fighter that is not an elite.
    fn is_of_the_horde(&self, enemy: usize) -> bool {
        self.is_alive(enemy) && (self.kind[enemy].is_flock() || self.is_ordinary_fighter(enemy))
    }

    /// Sends the horde away, to make room for a boss.
    pub(crate) fn scatter(&mut self) {
        for enemy in 0..self.len() {
            if self.is_of_the_horde(enemy) {
                self.dismiss(enemy);
            }
        }
    }

    /// Cancels the flocks that are announced, and have yet to come.
    fn call_off_flocks(&mut self) {
        for arrival in 0..self.arrivals.len() {
            if self.arrivals.member[arrival].is_some() {
                self.arrivals.remove(arrival);
            }
        }
    }

    /// Destroys the horde when a boss dies. None of it counts as a kill.
    pub(crate) fn destroy_horde(&mut self, cx: &mut Context) {
        for enemy in 0..self.len() {
            if self.is_of_the_horde(enemy) {
                cx.emit(Event::Killed { kind: self.kind[enemy], at: self.pos[enemy], elite: false });
                self.pool.remove(enemy);
            }
        }
        self.arrivals.remove_all();
    }

    /// Sends every enemy away and cancels the arrivals. A thief drops what it took.
    pub(crate) fn rout(&mut self, players: &mut Players, field: &mut Field, cx: &mut Context) {
        for enemy in 0..self.len() {
            self.dismiss(enemy);
            self.drop_loot(enemy, players, field, cx);
        }
        self.arrivals.remove_all();
        // The sweep can't wait for the end of the tick, or an arrival that is due would still be let in.
        self.arrivals.sweep();
    }

    /// Destroys every enemy. They are seen to die, but count as no kills.
    pub(crate) fn wipe_out(&mut self, cx: &mut Context) {
        for enemy in self.rows() {
            cx.emit(Event::Killed { kind: enemy.kind, at: enemy.pos, elite: false });
        }
        self.pool.remove_all();
        self.arrivals.remove_all();
    }

    pub(crate) fn sweep(&mut self) {
        self.pool.sweep();
        self.arrivals.sweep();
    }

    /// Only `Staging` may call this.
    pub(crate) fn parts_mut(&mut self) -> (&mut EnemyPool, &mut Arrivals) {
        (&mut self.pool, &mut self.arrivals)
    }
}
