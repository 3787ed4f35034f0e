//! Red to magenta hurts, and nothing else is that colour.

use proptest::prelude::*;
use roguecraft::app::App;
use roguecraft::content::{Nature, Sprite, Tint, Trait};
use roguecraft::lab::on_all_cores;
use roguecraft::sim::Stance;
use roguecraft::view::{Colour, Figure, Palette, Quad, Shown, Side};

use crate::pools::seeded;
use crate::support::*;

const DANGER: Shown = Shown::Only(Side::Danger);
const HARMLESS: Shown = Shown::Only(Side::Harmless);

/// Between them these have every zone, weapon and fusion, a boss, two ships, and an expedition's fight and gates.
const BATTLES: [&str; 9] = [
    "level=0&at=118&ship=heart",
    "level=1&at=100&fusions=tempest-rail,dragonfire",
    "level=2&at=150&fusions=ice-age,prism-array",
    "level=3&at=200&fusions=meteor-storm,event-horizon",
    "level=4&at=250&build=fire,dark&forms=afterburner,eclipse",
    "level=4&at=335&build=shotgun,missile-pod&forms=minefield",
    "level=3&at=60&partner=king",
    "mode=expedition&at=8",
    "mode=expedition&ship=king&seed=4&at=179",
];

/// Returns the hue in degrees, or `None` for a colour that is near black or grey.
fn hue_of(colour: Colour) -> Option<f32> {
    let [red, green, blue, _] = colour.bytes().map(f32::from);
    let most = red.max(green).max(blue);
    let spread = most - red.min(green).min(blue);
    let hue = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
    (most >= 100.0 && spread >= most / 4.0).then_some(hue.rem_euclid(360.0))
}

fn is_red_to_magenta(hue: f32) -> bool {
    !(15.0..285.0).contains(&hue)
}

/// Paints that part of the present moment, and returns what can be seen.
fn painted(app: &mut App, shown: Shown) -> Vec<Quad> {
    app.show(shown);
    app.frame(0.0, phone(), &[]);
    // Even a frame of no length rounds a spinning spark's direction afresh, so directions are left out.
    let visible = app.picture().quads().iter().filter(|quad| quad.colour.alpha() > 0);
    visible.map(|&quad| Quad { up: Vec2::UP, ..quad }).collect()
}

/// Checks twenty moments of each battle, half a second apart.
fn in_every_battle(options: &str, check: impl Fn(&mut App, &str) + Sync) {
    on_all_cores(BATTLES.len() as u32, |number| {
        let battle = BATTLES[number as usize];
        let mut app = demo(&format!("{battle}&shake=0&{options}"));
        for _ in 0..20 {
            watch(&mut app, 30);
            if app.state_json().contains(r#""scene":"battle""#) {
                check(&mut app, battle);
            }
        }
    });
}

#[test]
fn nothing_harmless_is_red_to_magenta_and_all_danger_but_a_boss_is() {
    in_every_battle("damage-numbers=100", |app, battle| {
        for quad in painted(app, HARMLESS) {
            assert!(!hue_of(quad.colour).is_some_and(is_red_to_magenta), "{battle}: {quad:?}");
        }
        if app.run().unwrap().borrow().world.enemies().boss().is_none() {
            for quad in painted(app, DANGER) {
                assert!(hue_of(quad.colour).is_none_or(is_red_to_magenta), "{battle}: {quad:?}");
            }
        }
    });
}

/// Whether an eye without green cones sees it as yellow, rather than blue, grey or black.
fn looks_yellow(colour: Colour) -> bool {
    let [red, green, blue, _] = colour.bytes().map(f32::from);
    let yellow = 0.29 * red + 0.71 * green;
    yellow >= 100.0 && blue < 0.75 * yellow
}

/// The same for an eye without red cones, to which red adds less light.
fn looks_yellow_without_red(colour: Colour) -> bool {
    let [red, green, blue, _] = colour.bytes().map(f32::from);
    let yellow = 0.11 * red + 0.89 * green;
    yellow >= 100.0 && blue < 0.75 * yellow
}

/// Whether an eye without blue cones sees it as red, rather than cyan, grey or black.
fn looks_red_without_blue(colour: Colour) -> bool {
    let [red, green, blue, _] = colour.bytes().map(f32::from);
    let seen_red = red + 0.14 * (green - blue);
    seen_red >= 100.0 && 0.86 * green + 0.14 * blue < 0.85 * seen_red
}

/// Each palette, with its option's value and what the eye that it is for takes for danger.
type Eye = (Palette, u8, fn(Colour) -> bool);
const EYES: [Eye; 3] = [
    (Palette::Deutan, 100, looks_yellow),
    (Palette::Protan, 66, looks_yellow_without_red),
    (Palette::Tritan, 33, looks_red_without_blue),
];

#[test]
fn in_each_colour_blind_palette_only_danger_looks_like_danger() {
    for (palette, percent, looks_dangerous) in EYES {
        in_every_battle(&format!("colour-blind={percent}"), |app, battle| {
            for quad in painted(app, HARMLESS) {
                assert!(!looks_dangerous(quad.colour), "{palette:?}, {battle}: {quad:?}");
            }
        });
        for tint in [Tint::Red, Tint::Rose, Tint::Danger] {
            assert!(looks_dangerous(palette.recolour(Colour::of(tint))), "{palette:?}, {tint:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_material_of_a_boss_looks_blue_in_the_colour_blind_palette(rgb in 0..1_u32 << 24) {
        let [red, _, blue, _] = Palette::Deutan.recolour(Colour::hex(rgb).to_red()).bytes();
        prop_assert!(blue <= red);
    }

    #[test]
    fn any_colour_can_be_moved_to_either_side(rgb in 0..1_u32 << 24) {
        let colour = Colour::hex(rgb);
        prop_assert!(hue_of(colour.to_hostile()).is_none_or(is_red_to_magenta));
        prop_assert!(!hue_of(colour.to_harmless()).is_some_and(is_red_to_magenta));
        for (palette, _, looks_dangerous) in EYES {
            prop_assert!(!looks_dangerous(palette.recolour(colour.to_harmless())), "{palette:?}");
        }
    }
}

#[test]
fn the_danger_picture_has_all_that_can_hurt_and_no_scenery_or_ship() {
    in_every_battle("", |app, battle| {
        let quads = painted(app, DANGER);
        let run = app.run().unwrap().borrow();
        let world = &run.world;
        let blend = run.moment().blend;
        let can_hurt = |enemy: &Enemy| !enemy.kind.traits.contains(&Trait::Harmless);
        let enemies = world.enemies().rows().filter(can_hurt).map(|enemy| enemy.prev.lerp(enemy.pos, blend));
        let shots = world.hostile_shots().rows().map(|shot| shot.prev.lerp(shot.pos, blend));
        let features = world.field().terrain().features().rows();
        let ground = features.filter(|row| matches!(row.kind.nature, Nature::Drain(..))).map(|row| row.pos);
        let is_entering = world.enemies().boss().is_some_and(|boss| boss.stance() == Stance::Entering);
        for place in enemies.chain(shots).chain(ground).filter(|&place| ARENA.contains(place) && !is_entering)
        {
            assert!(
                quads.iter().any(|quad| quad.centre.is_within(14.0, place)),
                "{battle}: nothing at {place:?}"
            );
        }
        let ship = run.moment().ship();
        assert!(!quads.iter().any(|quad| quad.centre == ship && quad.colour == Colour::WHITE));
        assert_eq!(app.picture().scenery, None);
    });
}

#[test]
fn the_two_pictures_are_the_whole_one_without_its_bars_and_change_no_hash() {
    let play = |is_split: bool| {
        let mut app = demo("level=4&at=340&build=fire,ice");
        for _ in 0..20 {
            watch(&mut app, 20);
            let whole = painted(&mut app, Shown::All);
            if is_split {
                let parts = [DANGER, HARMLESS].map(|shown| painted(&mut app, shown));
                let mut rest = parts.each_ref().map(|part| part.iter().peekable());
                // Each part has the whole picture's own quads, in the same order.
                let is_in_neither =
                    |quad: &&Quad| !rest.iter_mut().any(|part| part.next_if_eq(quad).is_some());
                let left_out: Vec<_> = whole.iter().filter(is_in_neither).collect();
                assert_eq!(rest.map(|mut part| part.next()), [None, None]);
                assert!(parts.iter().all(|part| part.len() > 100) && app.picture().scenery.is_some());
                let is_a_bar = |quad: &&&Quad| quad.centre.y < 80.0 || quad.centre.y > ARENA.h - 1.0;
                assert!(
                    left_out.len() > 20 && left_out.iter().filter(is_a_bar).count() + 20 > left_out.len()
                );
            }
        }
        app.run().unwrap().borrow().world.hash()
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn harmful_ground_has_an_unbroken_edge_that_lies_over_all_of_the_players_fire() {
    for kind in FeatureId::all().filter(|kind| matches!(kind.nature, Nature::Drain(..))) {
        let mut app = demo("level=0&at=5&shake=0&build=fire,water,laser-beam,ice");
        let ship = app.run().unwrap().borrow().moment().ship();
        app.run().unwrap().borrow_mut().world.stage().place(kind, ship + Vec2::UP * 120.0);
        watch(&mut app, 30);
        let harmless = painted(&mut app, HARMLESS);
        let whole = painted(&mut app, Shown::All);
        let is_the_edge = |quad: &Quad| matches!(quad.figure, Figure::Box { corner, stroke, .. } if corner == kind.radius && stroke < 5.0);
        let edge = whole.iter().position(is_the_edge).unwrap();
        assert!(
            whole[edge].colour.alpha() == 255 && hue_of(whole[edge].colour).is_some_and(is_red_to_magenta)
        );
        let is_fire = |quad: &&Quad| {
            harmless.contains(quad)
                && !quad.centre.is_within(110.0, ship)
                && quad.colour.with_alpha(255) != Colour::XP
        };
        let [under, over] =
            [&whole[..edge], &whole[edge..]].map(|quads| quads.iter().filter(is_fire).count());
        assert!(under > 100 && over < 20, "{kind:?}: {under} under, and {over} over");
    }
}

/// Returns the points of a grid, two units apart, that lie in the cell of one of the sprite's glyphs.
fn silhouette(sprite: &Sprite) -> Vec<(i32, i32)> {
    let rows = sprite.frames[0];
    let is_covered = |&(x, y): &(i32, i32)| {
        let index = |offset: i32, step: f32, count: usize| {
            usize::try_from((offset as f32 * 2.0 / (step * sprite.size) + count as f32 / 2.0).floor() as i32)
                .ok()
        };
        let row = index(y, Sprite::STEP.y, rows.len()).and_then(|row| rows.get(row));
        let code = row.and_then(|row| row.as_bytes().get(index(x, Sprite::STEP.x, row.len())?));
        code.is_some_and(|&code| code != b' ')
    };
    (-30..30).flat_map(|x| (-30..30).map(move |y| (x, y))).filter(is_covered).collect()
}

#[test]
fn each_larger_enemy_is_heavy_and_has_a_silhouette_of_its_own() {
    let is_larger = |kind: &EnemyId| kind.radius >= 12.0 && *kind != GoldenPinata;
    let kinds: Vec<_> = EnemyId::regulars().filter(is_larger).collect();
    for (place, kind) in kinds.iter().enumerate() {
        assert!(kind.sprite.is_heavy, "{kind:?}");
        for other in &kinds[..place] {
            let [one, two] = [kind, other].map(|kind| silhouette(&kind.sprite));
            let shared = one.iter().filter(|point| two.contains(point)).count();
            let overlap = shared as f32 / (one.len() + two.len() - shared) as f32;
            assert!(overlap < 0.7, "{kind:?} and {other:?} share {overlap}");
        }
    }
}

#[test]
fn each_flock_has_its_own_glyph_and_a_zones_two_differ_in_colour_and_motion() {
    let mut glyphs: Vec<_> = EnemyId::flocks().map(|kind| kind.sprite.frames).collect();
    glyphs.sort();
    glyphs.dedup();
    assert_eq!(glyphs.len(), EnemyId::flocks().count());
    for [one, other] in LevelId::all().map(|level| level.zone.flocks) {
        assert!(one.flutter != other.flutter && one.sprite.tint != other.sprite.tint, "{one:?}");
    }
}
