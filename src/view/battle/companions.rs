//! Whatever fights beside a ship: drones, companions and allies. All are dimmer than the ship, and
//! point upward as it does.

use super::{Colour, Frame, Ink, Moment, Pose};
use crate::base::Vec2;
use crate::content::{Sprite, Station, Tint};
use crate::sim::{HeldWeapon, Job, Player};

const DRONE: Sprite = Sprite::new(Tint::Sky, 19.0, "", &[&["A", "'"], &["A", ":"]]);
const SWARM_LEADER: Sprite = Sprite::new(Tint::Sky, 18.0, "A", &[&["A", r"/^\"]]);
const GUNNER: Sprite = Sprite::new(Tint::Steel, 15.0, "", &[&["|", r"/A\"], &["!", r"/A\"]]);
const SMALL_ALLY: Sprite = Sprite::new(Tint::Control, 20.0, "", &[&["A", "'"], &["A", ":"]]);
const LARGE_ALLY: Sprite = Sprite::new(Tint::Control, 19.0, "A", &[&["A", r"/^\", "'"], &["A", r"/^\", ":"]]);
/// An enemy of at least this radius turns into a large ally.
const LARGE_ALLY_RADIUS: f32 = 17.0;
const FETCHER: Sprite = Sprite::new(Tint::Xp, 15.0, "u", &[&["\\u/"], &["|u|"]]);

pub fn draw_companions(frame: &mut Frame, moment: Moment, player: &Player) {
    let seconds = moment.seconds();
    for held in &player.build().weapons {
        draw_drones(frame, moment, moment.ship_of(player), held);
    }
    for companion in player.companions() {
        let at = moment.between(companion.prev, companion.pos);
        match companion.job {
            Job::Shoot => frame.sprite(&GUNNER, at, Pose::of(&GUNNER, seconds * 5.0).rimmed()),
            Job::Fetch => frame.sprite(&FETCHER, at, Pose::of(&FETCHER, seconds * 5.0).rimmed()),
            Job::Roll => {
                let opacity = if moment.world.mode().is_fighting() { 0.7 } else { 0.25 };
                let ink = Ink::glowing(Tint::Nature, 10.0 + companion.radius * 0.25).faded(opacity);
                frame.ring("A", at, companion.radius * 0.8, ink.size * 0.7, seconds * 6.0, ink);
                frame.glyph(b'@', at, Ink { size: companion.radius * 1.2, ..ink });
            }
        }
    }
}

/// An evolved drone is drawn as a fighter. One that orbits also leads a file of small ones that winds outward.
fn draw_drones(frame: &mut Frame, moment: Moment, ship: Vec2, held: &HeldWeapon) {
    let tick = moment.world.tick() as f32 + moment.blend;
    for drone in 0..held.drones {
        let offset = held.drone_offset(drone, tick);
        if !held.evolved {
            frame.sprite(&DRONE, ship + offset, Pose::of(&DRONE, moment.seconds() * 6.0));
            continue;
        }
        if held.attack().station == Station::Wing {
            frame.sprite(&SWARM_LEADER, ship + offset, Pose::of(&SWARM_LEADER, 0.0));
            continue;
        }
        let ahead = offset.unit().perpendicular();
        let colour = Colour::of(Tint::Sky);
        // The drone is drawn a little further out than where it fires from, to clear the ship's moat.
        let offset = offset * 1.12;
        for follower in (1..=7_u8).map(f32::from) {
            let behind =
                held.drone_offset(drone, tick - 5.0 - follower * 3.0) * (1.12 + follower * follower * 0.012);
            let ink = Ink::glowing(colour, 30.0 - follower * 2.0).faded(1.05 - follower * 0.1);
            frame.turned_glyph(b'^', ship + behind, behind.unit().perpendicular(), ink);
        }
        frame.halo(ship + offset, 36.0, colour.faded(0.45));
        let pose = Pose { up: ahead, ..Pose::of(&SWARM_LEADER, 0.0) };
        frame.sprite(&SWARM_LEADER, ship + offset, pose);
    }
}

/// An ally is drawn as a small ship of the fleet, so that nothing about it looks like the enemy that it was.
/// One that stays for good is tied to its ship by a dotted line.
pub fn draw_allies(frame: &mut Frame, moment: Moment) {
    let seconds = moment.seconds();
    for ally in moment.world.allies().rows() {
        let pos = moment.between(ally.prev, ally.pos);
        let sprite = if ally.kind.radius >= LARGE_ALLY_RADIUS { &LARGE_ALLY } else { &SMALL_ALLY };
        let pose = Pose::of(sprite, seconds * 6.0).faded(f32::from(ally.ticks_left) / 40.0);
        if ally.ticks_left == u16::MAX {
            let ship = moment.ship_of(&moment.world.players()[usize::from(ally.owner.0)]);
            draw_tether(frame, pos, ship, pose.ink.faded(0.6), seconds);
        }
        frame.halo(pos, 34.0, pose.ink.colour.faded(0.35));
        frame.sprite(sprite, pos, pose);
    }
}

/// The dots stream from the ship to the ally, and keep clear of both.
fn draw_tether(frame: &mut Frame, ally: Vec2, ship: Vec2, ink: Ink, seconds: f32) {
    const STEP: f32 = 16.0;
    let way = ship.toward(ally);
    for dot in 3..(ship.distance(ally) / STEP - 1.5) as usize {
        frame.turned_glyph(b'\'', ship + way * ((dot as f32 + (seconds * 4.0).fract()) * STEP), way, ink);
    }
}
