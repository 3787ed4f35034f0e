//! What gives way on a slow device, in which order, and what never does.

use roguecraft::app::{App, rehearse};
use roguecraft::scene::Host;
use roguecraft::view::scenery::Scenery;
use roguecraft::view::{Quad, Shown, Side};

use crate::support::*;

const BATTLE: &str = "level=4&build=fire,water";

/// What a frame asks the device to paint. `scenery` is the share of the window that has some, to a tenth.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Load {
    has_full_glow: bool,
    pixel_ratio: f32,
    scenery: f32,
}

const FULL: Load = Load { has_full_glow: true, pixel_ratio: 3.0, scenery: 1.0 };

fn load_of(app: &App) -> Load {
    let window = app.picture().visible;
    let scenery = app.picture().scenery.map_or(0.0, |Scenery { extent, .. }| {
        let shown = window.clipped(extent);
        (shown.w * shown.h / (window.w * window.h) * 10.0).round() / 10.0
    });
    Load {
        has_full_glow: app.picture().harmless_glow == 1.0,
        pixel_ratio: app.most_pixel_ratio().min(3.0),
        scenery,
    }
}

fn battle_at(finest_pixel_ratio: f32) -> App {
    let mut app = demo(BATTLE);
    app.set_host(Host { finest_pixel_ratio, ..Host::default() });
    app
}

/// Plays that many seconds, and returns the load in each. `is_slow` mimics the device: it is given the load and the
/// second, and says whether the frame misses its turn.
fn loads_on(app: &mut App, seconds: usize, mut is_slow: impl FnMut(Load, usize) -> bool) -> Vec<Load> {
    let mut loads = Vec::new();
    let mut clock = 0.0;
    while loads.len() < seconds {
        let load = load_of(app);
        let frame_seconds = if is_slow(load, loads.len()) { 2.0 * TICK } else { TICK };
        app.frame(frame_seconds, phone(), &[]);
        clock += frame_seconds;
        if clock >= loads.len() as f32 {
            loads.push(load);
        }
    }
    loads
}

#[test]
fn glow_gives_way_first_then_pixels_then_scenery_and_each_only_as_far_as_helps() {
    let dull = Load { has_full_glow: false, ..FULL };
    let coarse = Load { pixel_ratio: 1.5, ..dull };
    let steps = [
        FULL,
        dull,
        Load { pixel_ratio: 2.0, ..dull },
        coarse,
        Load { scenery: 0.4, ..coarse },
        Load { scenery: 0.0, ..coarse },
    ];
    for bearable in steps {
        let is_slow = |load: Load, _| {
            load.has_full_glow && !bearable.has_full_glow
                || load.pixel_ratio > bearable.pixel_ratio
                || load.scenery > bearable.scenery
        };
        let loads = loads_on(&mut battle_at(3.0), 100, is_slow);
        let seconds_there = loads.iter().filter(|&&load| load == bearable).count();
        assert!(loads[8] == bearable && seconds_there > 85, "{bearable:?}: {loads:?}");
    }
}

#[test]
fn a_coarse_screen_goes_straight_from_glow_to_scenery() {
    let loads = loads_on(&mut battle_at(1.0), 6, |load, _| load.scenery > 0.5);
    assert_eq!(loads[4].scenery, 0.4, "{loads:?}");
}

#[test]
fn all_comes_back_where_giving_way_is_no_help_or_no_longer_needed() {
    let held_to_thirty = loads_on(&mut battle_at(3.0), 60, |_, _| true);
    assert!(held_to_thirty[10..].iter().all(|&load| load == FULL), "{held_to_thirty:?}");
    let slow_at_first = loads_on(&mut battle_at(3.0), 60, |load, second| load.scenery > 0.0 && second < 10);
    assert!(
        slow_at_first[8].scenery == 0.0 && slow_at_first[50..].iter().all(|&load| load == FULL),
        "{slow_at_first:?}"
    );
}

#[test]
fn a_hitch_in_every_second_changes_nothing() {
    let mut app = battle_at(3.0);
    for frame in 0..1000 {
        app.frame(if frame % 40 == 0 { 0.3 } else { TICK }, phone(), &[]);
        assert_eq!(load_of(&app), FULL);
    }
}

#[test]
fn at_the_lowest_step_danger_is_painted_just_as_at_the_highest_and_the_rest_glows_less() {
    let mut apps = [battle_at(3.0), battle_at(3.0)];
    // Both play the same ticks, the first in half as many frames. It is caught before it finds that nothing helps.
    while load_of(&apps[0]).scenery > 0.0 {
        apps[0].frame(2.0 * TICK, phone(), &[]);
        watch(&mut apps[1], 2);
    }
    let mut seen = |side| {
        apps.each_mut().map(|app| {
            app.show(Shown::Only(side));
            app.frame(0.0, phone(), &[]);
            Vec::from_iter(app.picture().quads().iter().copied().filter(|quad| quad.colour.alpha() > 0))
        })
    };
    let [slow, quick] = seen(Side::Danger).map(|quads| Vec::from_iter(quads.iter().map(|quad| quad.figure)));
    assert!(slow.len() > 20 && slow == quick);
    let [slow, quick] = seen(Side::Harmless).map(|quads| quads.iter().map(Quad::glow_area).sum::<f32>());
    assert!(slow < 0.6 * quick, "{slow} against {quick}");
}

#[test]
fn the_rehearsal_reaches_a_deal_a_result_and_a_boss() {
    assert_eq!(rehearse(), ["menu", "level-up", "battle", "pause", "pause", "defeat", "battle"]);
}
