//! Who gives a battle its input: people, bots or a replay.

use crate::base::Vec2;
use crate::bots::{Bot, Crew};
use crate::replay::{Recorder, Replay};
use crate::sim::{FLIGHT_AREA, Input, Inputs, MOST_PLAYERS, Player, World};

/// What a person's hands do in one frame.
#[derive(Clone, Copy, Default)]
pub struct Steering {
    /// The way that keys or a stick point. Its length is a share of the ship's speed.
    pub direction: Vec2,
    /// How far a finger has moved.
    pub drag: Vec2,
}

pub(super) enum InputSource {
    People(Box<People>),
    Bots(Box<Crew>),
    Replay(Box<Replay>),
}

impl InputSource {
    pub fn people(recorder: Option<Recorder>, seed: u32) -> InputSource {
        let people = People { recorder, is_resuming: false, targets: [None; _], wingman: Bot::wingman(seed) };
        InputSource::People(Box::new(people))
    }

    pub fn recorder_mut(&mut self) -> Option<&mut Recorder> {
        if let InputSource::People(people) = self { people.recorder.as_mut() } else { None }
    }
}

pub(super) struct People {
    /// `None` if the battle has not been recorded from its start.
    pub recorder: Option<Recorder>,
    /// Whether the pause has ended, and the world has yet to be given `Input::Resume`.
    pub is_resuming: bool,
    /// Where a drag has sent each ship.
    targets: [Option<Vec2>; MOST_PLAYERS],
    /// This bot flies the second ship when nobody else does.
    wingman: Bot,
}

impl People {
    pub fn drag(&mut self, steering: [Steering; MOST_PLAYERS], world: &World) {
        for ((target, Steering { drag, .. }), player) in
            self.targets.iter_mut().zip(steering).zip(world.players())
        {
            // An old target would pull the ship back to the expedition gate that it has just flown through, or away
            // from where it is revived.
            if world.mode().is_warping() || player.is_down() {
                *target = None;
            } else if drag != Vec2::ZERO {
                *target = Some(FLIGHT_AREA.clamp(target.unwrap_or(player.ship().pos) + drag));
            }
        }
    }

    pub fn forget_drags(&mut self) {
        self.targets.fill(None);
    }

    pub fn next_inputs(
        &mut self,
        world: &World,
        steering: [Steering; MOST_PLAYERS],
        has_wingman: bool,
    ) -> Inputs {
        // Resuming makes the ships safe for a moment, so it waits until the wingman has answered any prompt.
        if world.prompt().is_none() && std::mem::take(&mut self.is_resuming) {
            return [Input::Resume; MOST_PLAYERS];
        }
        let [first, second] = steering.map(|steering| steering.direction);
        let second = match world.partner() {
            Some(partner) if has_wingman => self.wingman.take_turn(world, partner),
            Some(partner) => self.steer(partner, second),
            None => Input::IDLE,
        };
        [self.steer(world.player(), first), second]
    }

    fn steer(&mut self, player: &Player, direction: Vec2) -> Input {
        let ship = player.ship();
        let target = &mut self.targets[player.id().index()];
        // A zone's current moves the target too, or a resting thumb would hold the ship still against the current.
        *target = target.map(|target| FLIGHT_AREA.clamp(target + ship.carried));
        // The target is dropped once the ship has arrived, so that a rock can push the ship aside.
        let arrived = |target: &Vec2| ship.pos.is_within(0.5, *target) && ship.vel.length() < 20.0;
        *target = target.filter(|target| direction == Vec2::ZERO && !arrived(target));
        target.map_or(Input::steer(direction), Input::chase)
    }
}
