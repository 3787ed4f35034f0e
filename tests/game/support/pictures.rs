//! Demos on a phone's screen, and what their frames hold.

use roguecraft::app::{App, Launch};
use roguecraft::base::Vec2;
use roguecraft::profile::MemoryStorage;
use roguecraft::sim::TICK;
use roguecraft::view::scenery::{LIT_AREA, LIT_GRID};
use roguecraft::view::{Frame, Viewport};

pub fn phone() -> Viewport {
    Viewport::plain(390.0, 844.0)
}

/// Launches a demo, and plays its first frame.
pub fn demo(query: &str) -> App {
    let mut app = App::new(Launch::from_query(&format!("demo&{query}")), Box::<MemoryStorage>::default(), 0);
    watch(&mut app, 1);
    app
}

pub fn watch(app: &mut App, frames: u32) {
    for _ in 0..frames {
        app.frame(TICK, phone(), &[]);
    }
}

/// Returns the red, green and blue of the light on the scenery at a point, and then how deeply it is shaded. They are
/// blended between cells as the graphics card does.
pub fn light_at(frame: &Frame, point: Vec2) -> [f32; 4] {
    let x = (point.x - LIT_AREA.x) / LIT_AREA.w * LIT_GRID.0 as f32 - 0.5;
    let y = (point.y - LIT_AREA.y) / LIT_AREA.h * LIT_GRID.1 as f32 - 0.5;
    let corners =
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| (x as usize + right, y as usize + down));
    std::array::from_fn(|channel| {
        let weighted = |(column, row): (usize, usize)| {
            let weight = (1.0 - (x - column as f32).abs()) * (1.0 - (y - row as f32).abs());
            f32::from(frame.light[row * LIT_GRID.0 + column][channel]) / 255.0 * weight
        };
        corners.map(weighted).iter().sum()
    })
}
