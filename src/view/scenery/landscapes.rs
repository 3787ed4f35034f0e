//! What is particular to each landscape. Its shapes and colours are in `landscapes/`.

use super::{DEEPEST_SHADE, HAZE_DIMMING, MOST_RIPPLES};
use crate::content::Landscape;

/// Returns the source of the fragment shader that works out a landscape's cells.
pub fn shader_of(landscape: Landscape) -> String {
    let place = match landscape {
        Landscape::Planet => include_str!("landscapes/planet.glsl"),
        Landscape::Storm => include_str!("landscapes/storm.glsl"),
        Landscape::Wrecks => include_str!("landscapes/wrecks.glsl"),
        Landscape::Hive => include_str!("landscapes/hive.glsl"),
        Landscape::Star => include_str!("landscapes/star.glsl"),
        Landscape::Table => include_str!("landscapes/table.glsl"),
    };
    let pressure = pressure_of_haze(landscape);
    let constants = format!(
        "#define DEEPEST_SHADE {DEEPEST_SHADE}\n#define MOST_RIPPLES {MOST_RIPPLES}\n\
         #define HAZE_DIMMING {HAZE_DIMMING}\n#define HAZE_COMPRESSION {pressure:?}"
    );
    let source = format!("#version 100\n{constants}\n{}{place}", include_str!("cells.glsl"));
    // After a split at the double quotes, each odd piece is a quoted ramp: glyphs from the faintest to the boldest.
    let translate =
        |(index, piece): (usize, &str)| if index % 2 == 0 { piece.into() } else { ramp_of(piece) };
    source.split('"').enumerate().map(translate).collect()
}

/// GLSL has no strings, so a ramp becomes a matrix of its nine glyphs' codes.
fn ramp_of(glyphs: &str) -> String {
    assert_eq!(glyphs.len(), 9, "the ramp '{glyphs}' must have nine glyphs");
    let codes: Vec<String> = glyphs.bytes().map(|code| code.to_string()).collect();
    format!("mat3({})", codes.join(", "))
}

/// The near layer scrolls this many units a second. That is always slower than the terrain, which is nearer still.
pub fn near_speed(landscape: Landscape) -> f32 {
    match landscape {
        Landscape::Planet => 22.0,
        Landscape::Storm => 34.0,
        Landscape::Wrecks | Landscape::Hive | Landscape::Table => 15.0,
        Landscape::Star => 28.0,
    }
}

/// The `Scenery::haze` under a thick horde, which blurs the scenery so that enemies stand out. A landscape whose bright
/// parts are wide needs more. The first zone has few enemies to hide, so it needs least.
pub fn thickest_haze(landscape: Landscape) -> f32 {
    match landscape {
        Landscape::Planet => 0.1,
        Landscape::Storm | Landscape::Table => 0.38,
        Landscape::Hive | Landscape::Star => 0.44,
        Landscape::Wrecks => 0.52,
    }
}

/// How hard haze dims the scenery's bright glyphs: at a haze of one, only a highlight is brighter than one divided by
/// this. A landscape that keeps more of its detail is dimmed harder, so that it stays fainter than the fight.
fn pressure_of_haze(landscape: Landscape) -> f32 {
    match landscape {
        Landscape::Planet => 3.9,
        Landscape::Storm => 6.25,
        Landscape::Hive | Landscape::Star | Landscape::Table => 5.3,
        Landscape::Wrecks => 4.4,
    }
}
