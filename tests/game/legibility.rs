//! What matters can be found in the busiest moment, in grey too.

use roguecraft::app::{App, Launch};
use roguecraft::base::Vec2;
use roguecraft::profile::MemoryStorage;
use roguecraft::sim::TICK;
use roguecraft::view::{Figure, Quad, Viewport};

use crate::support::*;

/// The grey level at a point, taking each glyph as a solid dot, which flatters the clutter.
fn grey_at(quads: &[Quad], point: Vec2) -> f32 {
    quads.iter().fold(0.0, |below, quad| {
        let [red, green, blue, alpha] = quad.colour.bytes().map(|part| f32::from(part) / 255.0);
        let (grey, offset) = (0.2126 * red + 0.7152 * green + 0.0722 * blue, point - quad.centre);
        let (x, y) = (offset.dot(quad.up.across()).abs(), offset.dot(quad.up).abs());
        let covered = match quad.figure {
            Figure::Glyph { size, .. } => x < size * 0.3 && y < size * 0.36,
            Figure::Box { half, corner, stroke } => {
                let (x, y) = (x - half.x + corner, y - half.y + corner);
                (-stroke..0.0).contains(&(x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - corner))
            }
            Figure::Shadow { radius } => x.hypot(y) < radius * 0.62,
            Figure::Halo { half } => {
                let fade = (1.0 - (x / half.x).powi(2) - (y / half.y).powi(2)).max(0.0);
                return (below + grey * alpha * fade.powi(2)).min(1.0);
            }
        };
        if covered { below + (grey - below) * alpha } else { below }
    })
}

#[test]
fn the_ship_and_hostile_shots_stand_out_in_grey_from_the_flashiest_build() {
    let launch = Launch::from_query("demo&level=4&seed=2&at=325&build=fire");
    let mut app = App::new(launch, Box::<MemoryStorage>::default(), 0);
    let (mut shots_seen, mut most_quads) = (0, 0);
    for frame in 0..2400 {
        app.frame(TICK, Viewport::plain(540.0, 960.0), &[]);
        let (run, quads) = (app.run().unwrap().borrow(), app.picture().quads());
        if frame % 20 > 0 {
            continue;
        }
        most_quads = most_quads.max(quads.len());
        let (moment, bullets, shake) = (run.moment(), run.world.hostile_shots(), run.effects.shake_offset());
        let places: Vec<_> =
            bullets.rows().map(|bullet| bullet.prev.lerp(bullet.pos, moment.blend) + shake).collect();
        let alone = |place: Vec2| places.iter().filter(|other| other.is_within(45.0, place)).count() <= 1;
        let clear_of_text =
            |place: Vec2| (130.0..330.0).contains(&place.y) || (480.0..760.0).contains(&place.y);
        for (bullet, &place) in
            bullets.rows().zip(&places).filter(|&(_, &place)| alone(place) && clear_of_text(place))
        {
            let rim = place + bullet.vel.unit().across() * 10.5;
            assert!(
                bullet.arming_ticks > 0 || grey_at(quads, place) - grey_at(quads, rim) > 0.6,
                "a shot at frame {frame}"
            );
            shots_seen += 1;
        }
        let ship = moment.ship() + shake;
        // Warnings are drawn over everything, the ship included.
        if clear_of_text(ship)
            && run.world.enemies().arrivals().rows().all(|arrival| !arrival.pos.is_within(80.0, ship))
            && places.iter().all(|place| !place.is_within(50.0, ship))
            && run.world.marks().rows().all(|mark| !mark.covers(ship, 40.0))
        {
            let beside = [-1.0, 1.0].map(|side| grey_at(quads, ship + Vec2::heading(side * 1.0) * 24.0));
            assert!(
                grey_at(quads, ship) - beside[0].min(beside[1]) > 0.4,
                "the ship at frame {frame}: {} against {beside:?} at {ship:?}",
                grey_at(quads, ship)
            );
        }
    }
    assert!(shots_seen > 20 && most_quads > 2000, "{shots_seen} shots, {most_quads} quads");
}
