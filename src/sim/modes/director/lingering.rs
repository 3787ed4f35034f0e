//! Asteroids fall on a ship that lingers, so that no build wins by parking where nothing can reach it.

use nanoserde::{DeBin, SerBin};

use crate::base::Vec2;
use crate::content::{FeatureId, Lingering};
use crate::sim::context::Context;
use crate::sim::enemies::Actor;
use crate::sim::{Cause, Field, Player};

/// The spot that a ship has kept to, and for how long.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct LingerTimer {
    spot: Vec2,
    ticks: u32,
}

impl LingerTimer {
    /// Counts one tick, and marks a strike on the ship if it has stayed too long.
    pub fn run(&mut self, player: &Player, field: &mut Field, rules: &Lingering, cx: &mut Context) {
        let pos = player.ship().pos;
        if player.is_down() || !pos.is_within(rules.radius, self.spot) {
            *self = LingerTimer { spot: pos, ticks: 0 };
        }
        self.ticks += 1;
        if self.ticks >= rules.patience_ticks {
            self.ticks -= rules.period_ticks;
            let asteroid = Actor::at(pos, 0.0, Cause::Terrain(FeatureId::Asteroid));
            field.place_mark(asteroid, rules.strike, player, cx);
        }
    }
}
