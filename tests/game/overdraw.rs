//! Glow is slow to paint, so all of a frame's glow may cover a phone's screen only a few times over.

use roguecraft::app::{App, Launch};
use roguecraft::base::{Rect, vec2};
use roguecraft::profile::MemoryStorage;
use roguecraft::sim::TICK;
use roguecraft::view::{Figure, Quad, Viewport};

/// Returns the area of a quad's glow, without the part of a halo that is surely off the screen.
fn shown_glow_area(quad: &Quad, screen: Rect) -> f32 {
    let Figure::Halo { half } = quad.figure else { return quad.glow_area() };
    let (sine, cosine) = (quad.up.x.abs(), quad.up.y.abs());
    let reach = vec2(half.x * cosine + half.y * sine, half.x * sine + half.y * cosine);
    let shown = screen.clamp(quad.centre + reach) - screen.clamp(quad.centre - reach);
    quad.glow_area().min(shown.x * shown.y)
}

#[test]
fn glow_covers_the_screen_at_most_four_times_in_the_last_minute() {
    let builds = [
        "fire,water,laser-beam,missile-pod",
        "fire,earth,lightning,missile-pod",
        "fire,ice,water,dark",
        "cannon,shotgun,gun-buddy,ricochet-disk",
    ];
    let peaks = builds.map(|build| {
        let launch = Launch::from_query(&format!("demo&level=4&seed=1&at=360&build={build}"));
        let mut app = App::new(launch, Box::<MemoryStorage>::default(), 0);
        let layers = (0..60 * 60).map(|_| {
            app.frame(TICK, Viewport::plain(540.0, 960.0), &[]);
            let quads = app.picture().quads();
            let screen = app.picture().visible;
            quads.iter().map(|quad| shown_glow_area(quad, screen)).sum::<f32>() / (screen.w * screen.h)
        });
        let peak = layers.fold(0.0, f32::max);
        println!("{build}: {peak:.2} screens of glow at the peak");
        peak
    });
    assert!(peaks.iter().all(|&peak| peak <= 4.0), "{peaks:?}");
}
