//! What is particular to each landscape. Its shapes and colours are in `landscapes/`.

use super::DEEPEST_SHADE;
use crate::base::{Rect, vec2};
use crate::content::Landscape;

/// The fragment shader that works out its cells.
pub fn shader_of(landscape: Landscape) -> String {
    let place = match landscape {
        Landscape::Planet => include_str!("landscapes/planet.glsl"),
        Landscape::Storm => include_str!("landscapes/storm.glsl"),
        Landscape::Wrecks => include_str!("landscapes/wrecks.glsl"),
        Landscape::Hive => include_str!("landscapes/hive.glsl"),
        Landscape::Star => include_str!("landscapes/star.glsl"),
    };
    // GLSL has no text, so each ramp becomes a matrix of its nine glyphs' codes.
    let source =
        format!("#version 100\n#define DEEPEST_SHADE {DEEPEST_SHADE}\n{}{place}", include_str!("cells.glsl"));
    let spelled = |(index, part): (usize, &str)| match index % 2 {
        0 => part.into(),
        _ => format!("{:?}", part.as_bytes()).replace('[', "mat3(").replace(']', ")"),
    };
    source.split('"').enumerate().map(spelled).collect()
}

/// Of its near layer, in units a second. All are slower than the terrain, which is nearer still.
pub fn near_speed(landscape: Landscape) -> f32 {
    match landscape {
        Landscape::Planet => 22.0,
        Landscape::Storm => 34.0,
        Landscape::Wrecks | Landscape::Hive => 15.0,
        Landscape::Star => 28.0,
    }
}

/// The part that says most about it.
pub fn landmark(landscape: Landscape, variant: usize) -> Rect {
    match (landscape, variant) {
        (Landscape::Star, 0) => Rect::around(vec2(110.0, 560.0), 380.0, 760.0),
        (Landscape::Star, _) => Rect::around(vec2(430.0, 400.0), 380.0, 760.0),
        _ => Rect::around(vec2(270.0, 340.0), 620.0, 500.0),
    }
}
