//! A world as it is shown, between two of its ticks.

use crate::base::Vec2;
use crate::sim::{Forces, Player, TICK, World};

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub world: &'a World,
    /// This runs from zero at the previous tick to one at the latest.
    pub blend: f32,
}

impl<'a> Moment<'a> {
    pub(super) fn forces(&self) -> &'a Forces {
        self.world.field().terrain().forces()
    }

    pub fn seconds(&self) -> f32 {
        (self.world.tick() as f32 + self.blend) * TICK
    }

    #[inline]
    pub(super) fn between(&self, prev: Vec2, pos: Vec2) -> Vec2 {
        prev.lerp(pos, self.blend)
    }

    /// The position of the first ship that is still flying.
    pub fn ship(&self) -> Vec2 {
        self.ship_of(self.world.lead())
    }

    /// The position of the last ship that is still flying, which may also be the first.
    pub fn last_ship(&self) -> Vec2 {
        self.world.flying().last().map_or(self.ship(), |player| self.ship_of(player))
    }

    /// The y of the ship that is nearest to the top of the arena.
    pub(super) fn highest_ship_y(&self) -> f32 {
        self.ship().y.min(self.last_ship().y)
    }

    pub fn ship_of(&self, player: &Player) -> Vec2 {
        self.between(player.ship().prev, player.ship().pos)
    }
}
