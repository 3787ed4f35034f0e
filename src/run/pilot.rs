//! Who gives a battle its input: a person, a bot or a replay.

use crate::base::Vec2;
use crate::lab::Bot;
use crate::replay::{Recorder, Replay};
use crate::sim::{FLIGHT_AREA, Input, World};

/// What a person's hands do in one frame.
#[derive(Clone, Copy)]
pub struct Steering {
    /// From keys or a stick, as a share of the ship's speed.
    pub direction: Vec2,
    /// How far a finger has moved.
    pub drag: Vec2,
}

pub(super) enum Pilot {
    Person(Person),
    Bot(Box<Bot>),
    Replay(Box<Replay>),
}

impl Pilot {
    /// `None` when a replay has run out.
    pub fn next_input(&mut self, world: &World, steering: Steering) -> Option<Input> {
        match self {
            Pilot::Person(person) => Some(person.next_input(world, steering.direction)),
            Pilot::Bot(bot) => bot.next_input(world, true),
            Pilot::Replay(replay) => replay.next_input(),
        }
    }
}

pub(super) struct Person {
    /// `None` if the start of the battle is not on record.
    pub recorder: Option<Recorder>,
    pub is_resuming: bool,
    /// Where a drag has sent the ship.
    target: Option<Vec2>,
}

impl Person {
    pub fn new(recorder: Option<Recorder>) -> Person {
        Person { recorder, is_resuming: false, target: None }
    }

    pub fn drag(&mut self, by: Vec2, world: &World) {
        if world.mode().is_warping() {
            // Or the ship would fly straight back to where the gate was.
            self.forget_drag();
        } else if by != Vec2::ZERO {
            self.target = Some(FLIGHT_AREA.clamp(self.target.unwrap_or(world.player().ship().pos) + by));
        }
    }

    pub fn forget_drag(&mut self) {
        self.target = None;
    }

    fn next_input(&mut self, world: &World, direction: Vec2) -> Input {
        if std::mem::take(&mut self.is_resuming) {
            return Input::Resume;
        }
        let ship = world.player().ship();
        // Once the ship has arrived the target goes, so that a rock can push it aside.
        let arrived = |target: &Vec2| ship.pos.is_within(0.5, *target) && ship.vel.length() < 20.0;
        self.target = self.target.filter(|target| direction == Vec2::ZERO && !arrived(target));
        self.target.map_or(Input::steer(direction), Input::chase)
    }
}
