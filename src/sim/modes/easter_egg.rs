//! A level's Easter egg, from when it comes into view until it is found or gone.

use nanoserde::{DeBin, SerBin};

use crate::base::{Vec2, vec2};
use crate::content::{ARENA, EasterEggId, Habit, seconds};
use crate::sim::combat::Combat;
use crate::sim::{Event, Ship, TICK};

/// A ship within this distance touches the egg.
const REACH: f32 = 46.0;
const DRIFT_SPEED: f32 = 48.0;
/// A ship must rest this long on an egg with `Habit::Listens`.
const LISTENING_SECONDS: f32 = 1.5;
const STREAKING_VELOCITY: Vec2 = vec2(150.0, 60.0);
/// An egg with `Habit::Sinks` is found once it has been pushed above this height.
const SURFACE_Y: f32 = 120.0;
/// An egg with `Habit::Shies` keeps this far from a ship that moves, and leaves after this long.
const SHY_DISTANCE: f32 = 190.0;
const SHY_TICKS: u16 = seconds(30.0);
const SHY_SPEED: f32 = 110.0;

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct EasterEgg {
    pub id: EasterEggId,
    pub pos: Vec2,
    pub prev: Vec2,
    /// The egg is found when this reaches one.
    pub progress: f32,
    age_ticks: u16,
}

impl EasterEgg {
    pub(super) fn new(id: EasterEggId) -> EasterEgg {
        let pos = match id.habit {
            Habit::Listens => vec2(64.0, -20.0),
            Habit::Streaks => vec2(-20.0, 330.0),
            Habit::Sinks => vec2(ARENA.w + 20.0, 330.0),
            Habit::Shies => vec2(ARENA.centre().x, -20.0),
        };
        EasterEgg { id, pos, prev: pos, progress: 0.0, age_ticks: 0 }
    }

    /// Plays a tick, and returns the egg unless it has been found or has left.
    pub(super) fn advanced(mut self, combat: &mut Combat) -> Option<EasterEgg> {
        let player = combat.players.nearest_mut(self.pos);
        self.prev = self.pos;
        self.age_ticks = self.age_ticks.saturating_add(1);
        self.follow_habit(player.ship());
        if self.progress < 1.0 {
            return ARENA.grown(40.0).contains(self.pos).then_some(self);
        }
        combat.field.hand_over(self.id.gift, player, &mut combat.cx);
        combat.cx.tally.easter_egg = Some(self.id);
        combat.cx.emit(Event::EggFound { id: self.id, at: self.pos });
        None
    }

    fn follow_habit(&mut self, ship: &Ship) {
        let is_touched = ship.pos.is_within(REACH, self.pos);
        let drift = Vec2::DOWN * (DRIFT_SPEED * TICK);
        match self.id.habit {
            Habit::Listens if is_touched => self.progress += TICK / LISTENING_SECONDS,
            Habit::Listens => {
                self.progress = (self.progress - TICK).max(0.0);
                self.pos += drift;
            }
            Habit::Streaks => {
                self.progress = f32::from(is_touched);
                self.pos += STREAKING_VELOCITY * TICK;
            }
            Habit::Sinks if is_touched => {
                self.pos = self.pos.lerp(ship.pos + Vec2::UP * (REACH - 8.0), 0.5);
                self.progress = (SURFACE_Y / self.pos.y.max(1.0)).min(1.0);
            }
            Habit::Sinks => {
                self.progress = 0.0;
                self.pos += drift + vec2((ARENA.w - 90.0 - self.pos.x).min(0.0) * TICK, 0.0);
            }
            Habit::Shies if self.age_ticks > SHY_TICKS => self.pos += Vec2::UP * (SHY_SPEED * TICK),
            Habit::Shies => {
                let (distance, pace) = if ship.is_still() { (0.0, 1.0) } else { (SHY_DISTANCE, 4.0) };
                let goal = ARENA.grown(-30.0).clamp(ship.pos + ship.pos.toward(self.pos) * distance);
                self.pos += (goal - self.pos).limited(SHY_SPEED * pace * TICK);
                self.progress = f32::from(is_touched && ship.is_still());
            }
        }
    }
}
