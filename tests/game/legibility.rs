//! What matters can be found in the busiest moment, in every zone and palette.
//!
//! Contrast is WCAG's ratio of luminances, so it holds in grey too.

use roguecraft::app::App;
use roguecraft::base::Rect;
use roguecraft::lab::on_all_cores;
use roguecraft::sim::{Boss, PATH_RADIUS, Stance};
use roguecraft::view::scenery::DEEPEST_SHADE;
use roguecraft::view::{Colour, Edge, Figure, Frame, Quad};

use crate::support::*;

/// No patch of scenery is brighter than this grey: `tests/browser/scenery.test.mjs` checks that on painted frames.
const BRIGHTEST_SCENERY: f32 = 0.34;

/// A glyph's rim, which is its dark outline, lets through this share of what is behind it.
const THROUGH_A_RIM: f32 = 0.1;

type Rgb = [f32; 3];

fn rgb(colour: Colour) -> Rgb {
    std::array::from_fn(|part| f32::from(colour.bytes()[part]) / 255.0)
}

fn contrast(bright: Rgb, dark: Rgb) -> f32 {
    let linear = |part: f32| if part < 0.04 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
    let luminance =
        |[red, green, blue]: Rgb| 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    (luminance(bright) + 0.05) / (luminance(dark) + 0.05)
}

fn brightest_scenery_at(frame: &Frame, point: Vec2) -> Rgb {
    [BRIGHTEST_SCENERY * (1.0 - DEEPEST_SHADE * light_at(frame, point)[3]); 3]
}

/// Returns the colour of those quads over the brightest scenery.
/// Each glyph counts as a solid dot, which overstates the clutter.
fn colour_at(frame: &Frame, quads: &[Quad], point: Vec2) -> Rgb {
    quads.iter().fold(brightest_scenery_at(frame, point), |below, quad| {
        let colour = rgb(quad.colour);
        let alpha = f32::from(quad.colour.alpha()) / 255.0;
        let offset = point - quad.centre;
        let (x, y) = (offset.dot(quad.up.perpendicular()).abs(), offset.dot(quad.up).abs());
        let covered = match quad.figure {
            Figure::Glyph { size, .. } => x < size * 0.3 && y < size * 0.36,
            Figure::Box { half, corner, stroke } => {
                let (x, y) = (x - half.x + corner, y - half.y + corner);
                (-stroke..0.0).contains(&(x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - corner))
            }
            Figure::Shadow { radius } => x.hypot(y) < radius * 0.62,
            Figure::Halo { half } => {
                let fade = (1.0 - (x / half.x).powi(2) - (y / half.y).powi(2)).max(0.0);
                return std::array::from_fn(|part| {
                    (below[part] + colour[part] * alpha * fade * fade).min(1.0)
                });
            }
        };
        std::array::from_fn(|part| below[part] + (colour[part] - below[part]) * alpha * f32::from(covered))
    })
}

/// Whether the boss may cover a point. While it enters, its glyphs may be anywhere.
fn may_cover(boss: &Boss, point: Vec2) -> bool {
    boss.stance() == Stance::Entering || boss.glyphs().pos.iter().any(|glyph| glyph.is_within(24.0, point))
}

/// The contrasts that were found for each kind of thing.
#[derive(Default)]
struct Readings {
    shots: Vec<f32>,
    ships: Vec<f32>,
    enemies_on_scenery: Vec<f32>,
    /// Each enemy is compared with its own rim, which lets a little of the background through.
    enemies_on_rims: Vec<f32>,
}

impl Readings {
    fn take(&mut self, app: &App) {
        let run = app.run().unwrap().borrow();
        let frame = app.picture();
        let world = &run.world;
        let moment = run.moment();
        let quads = frame.quads();
        let seen_at = |point: Vec2| colour_at(frame, quads, point);
        let places: Vec<_> =
            world.hostile_shots().rows().map(|shot| shot.prev.lerp(shot.pos, moment.blend)).collect();
        let shots_near = |place: Vec2| places.iter().filter(|other| other.is_within(45.0, place)).count();
        let is_clear_of_the_hud = |place: Vec2| Rect::new(0.0, 40.0, ARENA.w, ARENA.h - 60.0).contains(place);

        for (shot, &place) in world.hostile_shots().rows().zip(&places) {
            // Each shot that can do harm by now, and has no other near, is compared with what lies just beside it.
            if shot.arming_ticks == 0 && shots_near(place) == 1 && is_clear_of_the_hud(place) {
                self.shots
                    .push(contrast(seen_at(place), seen_at(place + shot.vel.unit().perpendicular() * 10.5)));
            }
        }
        // Only warnings and shots are drawn over the ship, so it is judged as it is under them.
        let ship = moment.ship();
        let ships_centre_quad =
            quads.iter().rposition(|quad| quad.centre == ship && quad.colour == Colour::WHITE).unwrap();
        let under = &quads[..=ships_centre_quad];
        // The moat is the dark disc behind the ship. It is sampled beside the nose, where no weapon is mounted, but not
        // where an enemy, a pickup, harmful ground or a boss's path has come into it, since those are meant to show.
        // A supply is drawn larger than a shard or a coin, between two chevrons.
        let reach = |kind| if [PickupId::Shard, PickupId::Credits].contains(&kind) { 24.0 } else { 40.0 };
        let pickups = world.field().pickups().rows();
        let pickups = pickups.map(|pickup| (pickup.prev.lerp(pickup.pos, moment.blend), reach(pickup.kind)));
        let marks = world.field().marks().rows().filter(|mark| mark.is_live());
        let features = world.field().terrain().features().rows().filter(|feature| feature.kind.is_hostile());
        let path = world.enemies().boss().and_then(Boss::path_ahead).into_iter().flatten();
        let harmful_ground: Vec<_> = marks
            .map(|mark| (mark.from, mark.radius))
            .chain(features.map(|feature| (feature.pos, feature.kind.radius)))
            .chain(path.map(|point| (point, PATH_RADIUS)))
            .collect();
        let is_open = |point: &Vec2| {
            !world.enemies().rows().any(|enemy| enemy.pos.is_within(enemy.radius + 24.0, *point))
                && !world.enemies().boss().is_some_and(|boss| may_cover(boss, *point))
                && !harmful_ground.iter().any(|&(pos, radius)| pos.is_within(radius + 12.0, *point))
                && !pickups.clone().any(|(pos, reach)| pos.is_within(reach, *point))
        };
        for moat in [-0.4, 0.4].map(|angle| ship + Vec2::heading(angle) * 41.0).into_iter().filter(is_open) {
            self.ships.push(contrast(colour_at(frame, under, ship), colour_at(frame, under, moat)));
        }

        // An enemy that shimmers is meant to be hard to see.
        for enemy in world.enemies().rows().filter(|enemy| enemy.pose != Pose::Shimmer).step_by(5) {
            let place = enemy.prev.lerp(enemy.pos, moment.blend);
            let is_its_own = |quad: &Quad| {
                quad.centre == place
                    && matches!(
                        quad.figure,
                        Figure::Glyph { edge: Edge::Rim | Edge::Bold | Edge::Swollen, .. }
                    )
            };
            let Some(index) = quads.iter().position(is_its_own).filter(|_| is_clear_of_the_hud(place)) else {
                continue;
            };
            let ink = colour_at(frame, &quads[..=index], place);
            let behind = colour_at(frame, &quads[..index], place);
            self.enemies_on_scenery.push(contrast(ink, brightest_scenery_at(frame, place)));
            self.enemies_on_rims.push(contrast(ink, behind.map(|part| part * THROUGH_A_RIM)));
        }
    }
}

#[test]
fn hostile_shots_the_ship_and_enemies_keep_their_contrast_in_every_zone_and_palette() {
    on_all_cores(2 * LevelId::COUNT as u32, |case| {
        let level = LevelId::ALL[case as usize / 2];
        // This is the colour-blind option, off or on.
        let palette = case % 2 * 100;
        let number = level.number();
        let at = level.seconds - level.boss_seconds;
        let mut app = demo(&format!("level={number}&at={at}&build=fire,ice&shake=0&colour-blind={palette}"));
        let mut readings = Readings::default();
        for _ in 0..120 {
            watch(&mut app, 20);
            readings.take(&app);
        }
        for (what, found, least) in [
            ("hostile shots", readings.shots, 7.0),
            ("the ship", readings.ships, 7.0),
            ("enemies against their rims", readings.enemies_on_rims, 4.5),
            ("enemies against the scenery", readings.enemies_on_scenery, 2.5),
        ] {
            let lowest = found.iter().copied().fold(f32::MAX, f32::min);
            println!("level {number}, palette {palette}, {what}: {lowest:.1} at least, of {}", found.len());
            assert!(
                found.len() > 10 && lowest >= least,
                "{what} on level {number} in palette {palette}: {lowest}"
            );
        }
    });
}
