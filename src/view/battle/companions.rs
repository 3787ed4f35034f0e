//! Whatever fights beside a ship: drones, companions and allies. All are dimmer than the ship.

use super::{Colour, Frame, Ink, Moment, Pose};
use crate::base::Vec2;
use crate::content::{Sprite, Station, Tint};
use crate::sim::{HeldWeapon, Job, Player};

const DRONE: Sprite = Sprite::new(Tint::Sky, 16.0, "", &[&["-o-"], &["=o="]]);
const SWARM_LEADER: Sprite = Sprite::new(Tint::Sky, 18.0, "O", &[&["A", r"/O\", "V V"]]);
const GUNNER: Sprite = Sprite::new(Tint::Steel, 15.0, "", &[&["|", "[=]"], &["!", "[=]"]]);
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
            frame.sprite(&DRONE, ship + offset, Pose::of(&DRONE, moment.seconds() * 6.0).rimmed());
            continue;
        }
        if held.attack().station == Station::Wing {
            frame.sprite(&SWARM_LEADER, ship + offset, Pose::of(&SWARM_LEADER, 0.0).rimmed());
            continue;
        }
        let ahead = offset.unit().across();
        let colour = Colour::of(Tint::Sky);
        // It flies a little wide of where it fires from, to clear the ship's moat.
        let offset = offset * 1.12;
        for follower in (1..=7_u8).map(f32::from) {
            let behind =
                held.drone_offset(drone, tick - 5.0 - follower * 3.0) * (1.12 + follower * follower * 0.012);
            let ink = Ink::glowing(colour, 30.0 - follower * 2.0).faded(1.05 - follower * 0.1);
            frame.turned_glyph(b'^', ship + behind, behind.unit().across(), ink);
        }
        frame.halo(ship + offset, 36.0, colour.faded(0.45));
        let pose = Pose { up: ahead, ..Pose::of(&SWARM_LEADER, 0.0).rimmed() };
        frame.sprite(&SWARM_LEADER, ship + offset, pose);
    }
}

/// Allies are upside down and ringed, so that colour is not all that tells them from enemies.
/// One that stays for good has a chain drawn to its ship.
pub fn draw_allies(frame: &mut Frame, moment: Moment) {
    let seconds = moment.seconds();
    for ally in moment.world.allies().rows() {
        let pos = moment.between(ally.prev, ally.pos);
        let sprite = &ally.kind.sprite;
        let opacity = (f32::from(ally.ticks_left) / 40.0).min(0.9);
        let colour = Colour::of(Tint::Control).mix(Colour::WHITE, 0.15).faded(opacity);
        let ink = Ink { glow: 0.6, ..Ink::plain(colour, 15.0) };
        let lasting = ally.ticks_left == u16::MAX;
        if lasting {
            let ship = moment.ship_of(&moment.world.players()[usize::from(ally.owner.0)]);
            draw_chain(frame, pos, ship, ally.kind.radius + 16.0, ink);
            frame.halo(pos, ally.kind.radius + 30.0, ink.colour.faded(0.5));
            frame.disc(pos, ally.kind.radius + 6.0, Colour::GROUND.faded(opacity));
        }
        let pose = Pose { beat: seconds * 4.0, up: Vec2::DOWN, ink: Ink { size: sprite.size, ..ink } };
        frame.sprite(&Sprite { core: "", ..*sprite }, pos, pose.rimmed());
        frame.ring(if lasting { "^" } else { "." }, pos, ally.kind.radius + 11.0, 17.0, seconds * 2.0, ink);
    }
}

/// The links start `from` units away from the ally, and stop short of the ship.
fn draw_chain(frame: &mut Frame, ally: Vec2, ship: Vec2, from: f32, ink: Ink) {
    const LINK: f32 = 12.0;
    let way = ally.toward(ship);
    let length = ally.distance(ship) - from - 36.0;
    for link in 0..(length / LINK) as usize {
        let at = ally + way * (from + link as f32 * LINK);
        frame.turned_glyph(b"0|"[link % 2], at, way, ink.faded(0.75));
    }
}
