//! How the ship, the ground and the words over a battle are drawn.

use roguecraft::app::App;
use roguecraft::content::Nature;
use roguecraft::view::{Colour, Edge, Effects, Figure, Frame, Moment, Quad, Style, draw_field, hud};

use crate::support::*;

fn picture(world: &World, effects: &Effects) -> Vec<Quad> {
    let mut frame = Frame::default();
    draw_field(
        &mut frame,
        Moment { world, blend: 1.0 },
        effects,
        None,
        Style { with_numbers: false, ..Style::FULL },
    );
    frame.quads().to_vec()
}

fn text_of<'a>(quads: impl Iterator<Item = &'a Quad>) -> String {
    let code = |quad: &Quad| {
        if let Figure::Glyph { code, .. } = quad.figure { Some(char::from(code)) } else { None }
    };
    quads.filter_map(code).collect()
}

/// Plays the world with its effects, and returns each tick's picture.
fn film(world: &mut World, effects: &mut Effects, seconds: f32) -> Vec<Vec<Quad>> {
    Vec::from_iter((0..ticks(seconds)).map(|_| {
        run(world, 1);
        effects.observe(world);
        effects.advance(TICK);
        picture(world, effects)
    }))
}

#[test]
fn each_weapon_shows_on_the_hull_in_its_own_way_and_grows() {
    let bare = picture(&Kit::unarmed().world(), &Effects::default());
    let mut muzzles = Vec::new();
    for weapon in WeaponId::all() {
        // These are the weapon's three levels and its evolution.
        let sizes = [1, 2, 3, 4].map(|stage| {
            let world = Kit::of(weapon, stage).world();
            let added =
                picture(&world, &Effects::default()).into_iter().rfind(|quad| !bare.contains(quad)).unwrap();
            assert!(added.centre.is_within(48.0, world.ship().pos) && added.colour == weapon.art.tint.into());
            let Figure::Glyph { code, size, .. } = added.figure else { panic!("{added:?}") };
            muzzles.push(code);
            size
        });
        assert!(sizes.is_sorted_by(|smaller, larger| smaller < larger), "{weapon:?}");
    }
    muzzles.sort();
    muzzles.dedup();
    assert_eq!(muzzles.len(), WeaponId::COUNT);
}

#[test]
fn only_the_first_terrain_field_of_each_kind_shows_its_name() {
    let is_a_field =
        |kind: &FeatureId| !matches!(kind.nature, Nature::Solid(_) | Nature::Mine(_) | Nature::Source);
    for kind in FeatureId::all().filter(is_a_field) {
        let mut world = unarmed();
        let mut effects = Effects::default();
        let is_named = [(); 2].map(|()| {
            world.stage().place(kind, vec2(100.0, 200.0));
            let film = film(&mut world, &mut effects, 4.0);
            // The name is looked for after one second, and again just before the fourth ends.
            [60, 230].map(|tick| holds(&text_of(film[tick].iter()), kind.name))
        });
        assert_eq!(is_named, [[true, false], [false, false]], "{kind:?}");
    }
}

#[test]
fn what_helps_is_square_and_what_hurts_is_round_and_moves() {
    let centre = vec2(200.0, 300.0);
    for kind in FeatureId::all() {
        let mut world = unarmed();
        world.stage().place(kind, centre);
        let near = |quad: &Quad| quad.centre.is_within(kind.radius * 1.5, centre);
        let quads: Vec<Quad> = picture(&world, &Effects::default()).into_iter().filter(near).collect();
        let is_square = quads
            .iter()
            .any(|quad| matches!(quad.figure, Figure::Box { half, corner, .. } if corner < half.x / 2.0));
        assert_eq!(is_square, matches!(kind.nature, Nature::Repair(_) | Nature::Overcharge), "{kind:?}");
        if let Nature::Drain(..) = kind.nature {
            let furthest = quads.iter().map(|quad| quad.centre.distance(centre)).fold(0.0, f32::max);
            assert!((furthest - kind.radius).abs() < 8.0, "{kind:?} seems to reach {furthest}");
            world.stage().set_tick(30);
            let later = picture(&world, &Effects::default());
            let moved = later.iter().filter(|quad| near(quad) && !quads.contains(quad)).count();
            assert!(moved > 40, "only {moved} quads of {kind:?} moved");
        }
    }
}

#[test]
fn at_most_two_words_float_at_once() {
    let mut app = demo("level=4&at=300&seed=2&build=fire,ice");
    let mut most = 0;
    for _ in 0..ticks(60.0) {
        watch(&mut app, 1);
        // Only the floating words of `view/battle/words.rs` are drawn like this.
        let is_a_word = |quad: &&Quad| {
            matches!(quad.figure, Figure::Glyph { size: 19.0, glow: 0.0, edge: Edge::Rim, .. })
        };
        let mut lines: Vec<f32> =
            app.picture().quads().iter().filter(is_a_word).map(|quad| quad.centre.y).collect();
        lines.dedup();
        most = most.max(lines.len());
    }
    assert_eq!(most, 2);
}

/// Returns the plain text in the upper third of the arena or above it, where no thumb is.
fn text_at_the_top(app: &App) -> String {
    let is_text = |quad: &&Quad| quad.centre.y < ARENA.h / 3.0 && quad.colour.with_alpha(255) == Colour::TEXT;
    text_of(app.picture().quads().iter().filter(is_text))
}

#[test]
fn news_and_hints_are_at_the_top() {
    let mut app = demo("level=0&at=3&build=cannon");
    app.run().unwrap().borrow_mut().introduce(Crusher);
    watch(&mut app, 60);
    assert!(holds(&text_at_the_top(&app), Crusher.lesson));
    let mut app = demo("level=0&at=130&build=cannon");
    watch(&mut app, 60);
    assert!(holds(&text_at_the_top(&app), Warden.lesson));
    let mut player = Player::new();
    player.tap("campaign");
    player.wait(1.0);
    assert!(holds(&text_at_the_top(&player.app), "to fly"));
}

#[test]
fn the_top_bar_has_only_the_hull_the_clock_and_the_score() {
    let mut app = demo("level=2&at=100&build=fire");
    watch(&mut app, 1);
    let bar = hud::top_bar(app.picture().usable);
    let is_in_the_bar = |quad: &&Quad| bar.contains(quad.centre) && quad.colour.alpha() == 255;
    let run = app.run().unwrap().borrow();
    let ship = run.world.ship();
    let score = roguecraft::view::Grouped(run.world.tally().score.into());
    let multiplier = run.world.player().multiplier(run.world.rules());
    let expected = format!("{}3:20{score}x{multiplier}||", ship.hull.ceil());
    assert_eq!(text_of(app.picture().quads().iter().filter(is_in_the_bar)), expected);
}

#[test]
fn damage_numbers_are_off_until_they_are_chosen() {
    let count_numbers = |options: &str| {
        let mut app = demo(&format!("level=0&at=100&build=cannon&{options}"));
        let is_a_number = |quad: &&Quad| {
            let is_a_digit = matches!(quad.figure, Figure::Glyph { code: b'1'..=b'7', edge: Edge::Rim, size, .. } if size < 19.0);
            is_a_digit && quad.centre.y > 200.0
        };
        let count_in_a_frame = |_| {
            watch(&mut app, 1);
            app.picture().quads().iter().filter(is_a_number).count()
        };
        (0..300).map(count_in_a_frame).sum::<usize>()
    };
    assert_eq!(count_numbers(""), 0);
    assert!(count_numbers("damage-numbers=100") > 0);
}

#[test]
fn pools_that_overlap_run_together_within_one_edge() {
    let mut world = unarmed();
    for x in [200.0, 250.0] {
        world.stage().place(FeatureId::Lava, vec2(x, 300.0));
    }
    let radius = FeatureId::Lava.radius;
    let is_edge = |quad: Quad| match quad.figure {
        Figure::Box { corner, stroke, .. } if (corner - radius).abs() < 5.0 && quad.centre.y < 400.0 => {
            Some(stroke < corner)
        }
        _ => None,
    };
    let order = Vec::from_iter(picture(&world, &Effects::default()).into_iter().filter_map(is_edge));
    assert_eq!(order, [true, true, false, false], "each bed must cover the edge of the other pool");
}
