//! The benchmark's script: a crowd and a hail of shots, each topped up as it thins.

use super::{Limits, Script, Setup, Shot, Source, World};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, EnemyId, ShipId, ShotId};

/// So that every glyph of the scene fits a frame.
pub const MOST_IN_A_SWARM: u16 = 22_000;
const SHIP: Vec2 = vec2(270.0, 900.0);
const SHOT_RADIUS: f32 = 3.0;

impl Setup {
    pub fn swarm(count: u16) -> Setup {
        let setup = Setup::new(1, Script::Swarm(count), ShipId::default());
        Setup {
            loadout: Vec::new(),
            unlocked: Vec::new(),
            limits: Limits { enemies: count, shots: count },
            ..setup
        }
    }
}

impl World {
    pub(super) fn top_up_swarm(&mut self) {
        // At first they are spread over their parts of the arena; later they come from its edges.
        let spread = if self.tick == 0 { ARENA.h / 3.0 } else { 0.0 };
        self.ship.pos = SHIP;
        while !self.enemies.is_full() {
            let pos = vec2(self.random.spawns.between(0.0, ARENA.w), self.random.spawns.between(0.0, spread));
            self.spawn(EnemyId::Mote, pos, None);
        }
        while !self.shots.is_full() {
            let pos = vec2(
                self.random.spawns.between(0.0, ARENA.w),
                ARENA.h - self.random.spawns.between(0.0, 2.0 * spread),
            );
            let shot = Shot {
                kind: ShotId::Tracer,
                source: Source::Hazard,
                pos,
                direction: Vec2::UP,
                ..Shot::default()
            };
            self.launch(Shot {
                speed: shot.kind.speed,
                radius: SHOT_RADIUS,
                damage: 1.0,
                reach: pos.y,
                ..shot
            });
        }
    }
}
