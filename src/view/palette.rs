//! The palettes for colour blindness. Each takes the colours that the layers give, in which red to magenta hurts, and
//! moves danger and all the rest to the two ends of a scale that those eyes do see.

use super::Colour;
use crate::profile::{OptionId, Options};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    /// For eyes that are weak in green: what hurts is amber to yellow, and all else is blue to white.
    Deutan,
    /// For eyes that are weak in red, to which amber is dim: as `Deutan`, but what hurts is a brighter yellow.
    Protan,
    /// For eyes that are weak in blue: what hurts is red to pink, and all else is cyan to white.
    Tritan,
}

impl Palette {
    /// Returns `None` for the usual colours.
    pub fn of(options: &Options) -> Option<Palette> {
        match options.percent(OptionId::ColourBlind) {
            0 => None,
            33 => Some(Palette::Tritan),
            66 => Some(Palette::Protan),
            _ => Some(Palette::Deutan),
        }
    }

    pub fn recolour(self, colour: Colour) -> Colour {
        let [red, green, blue, _] = colour.bytes().map(f32::from);
        let rgb = [red, green, blue];
        let [red, green, blue] = match (self, colour.is_hostile()) {
            (Palette::Deutan, true) => to_yellow(rgb, 0.42),
            (Palette::Protan, true) => to_yellow(rgb, 0.62),
            (Palette::Deutan | Palette::Protan, false) => to_blue(rgb),
            (Palette::Tritan, true) => to_red(rgb),
            (Palette::Tritan, false) => to_cyan(rgb),
        };
        colour.with_rgb(red as u8, green as u8, blue as u8)
    }
}

/// Pure red gains `green_share` of green, and magenta turns yellow. A pale colour stays pale.
fn to_yellow([red, green, blue]: [f32; 3], green_share: f32) -> [f32; 3] {
    [red, (green_share * red + 0.62 * blue).min(red), (green - 0.33 * red) * 1.4]
}

fn to_blue([red, green, blue]: [f32; 3]) -> [f32; 3] {
    if red > blue && red >= green {
        // Gold turns cream.
        [red, green.max(0.93 * red), blue.max(0.82 * red)]
    } else if green > blue {
        // A deep green turns blue, and a yellowish one pale cyan.
        [red, green.min(0.5 * green + 0.8 * red), green]
    } else {
        [red, green, blue]
    }
}

/// Red deepens and magenta turns pink, so that shots still differ from enemies.
fn to_red([red, green, blue]: [f32; 3]) -> [f32; 3] {
    let paleness = 0.55 * green + 0.3 * blue;
    [red, paleness, paleness]
}

/// Gold would pass for pink, and violet for grey, so both lose red.
fn to_cyan([red, green, blue]: [f32; 3]) -> [f32; 3] {
    if red > blue && red >= green {
        // Gold turns a pale mint.
        [red - 0.35 * (red - blue), red, red - 0.2 * (red - blue)]
    } else {
        [red.min(green) - 0.5 * (green - blue).abs(), green, blue.max(0.7 * green)]
    }
}
