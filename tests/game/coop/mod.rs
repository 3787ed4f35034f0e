//! Two ships: what they share, who flies which, and what is kept of their battles.

mod expedition;
mod persistence;
mod seats;
mod ships;
mod teamwork;
mod turns;

use roguecraft::sim::{Partner, Plan, PlayerId};

use crate::support::*;

const SECOND_PLAYER: PlayerId = PlayerId::SECOND;

fn plan_for_two(seed: u32, mode: impl Into<ModeId>) -> Plan {
    Plan { partner: Some(Partner::bot(ShipId::Queen)), ..Plan::new(seed, mode, ShipId::Ace) }
}

fn of_each_player<T>(world: &World, read: impl Fn(&roguecraft::sim::Player) -> T) -> [T; 2] {
    [0, 1].map(|place| read(&world.players()[place]))
}

fn ship_positions(world: &World) -> [Vec2; 2] {
    of_each_player(world, |player| player.ship().pos)
}

fn place_ships(world: &mut World, places: [Vec2; 2]) {
    for (id, at) in [PlayerId::FIRST, SECOND_PLAYER].into_iter().zip(places) {
        world.stage().of(id).ship().pos = at;
    }
}

/// Wrecks a ship by putting a drone on top of it.
fn shoot_down(world: &mut World, id: PlayerId) {
    let ship = world.stage().of(id).ship();
    ship.hull = 0.5;
    ship.safety_ticks = 0;
    ship.shields = 0;
    let drone = sturdy(world, Drone, world.player_at(id).ship().pos);
    until(world, |world| world.player_at(id).is_down());
    let drone = index(world, drone);
    world.stage().enemies().remove(drone);
}
