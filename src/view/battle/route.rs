//! An expedition's route: where it has got to, and by which sectors.

use std::fmt::{self, Display};

use super::{Colour, Frame, Ink, Pen, pulse};
use crate::base::{Rect, vec2};
use crate::content::{SECTORS_IN_A_ROUTE, SECTORS_IN_A_ZONE, SectorId, ZONES_IN_A_ROUTE};
use crate::sim::{Expedition, RoutePosition};

/// The number of sectors in a zone, counting the boss's sector.
const ZONE_LENGTH: usize = SECTORS_IN_A_ZONE as usize + 1;

/// Writes `2-3` for the third sector of the second zone, and `L2 2-3` for the same on the second loop.
pub fn place_name(at: RoutePosition) -> impl Display {
    fmt::from_fn(move |out| match at.loops {
        0 => write!(out, "{}-{}", at.stage + 1, at.step + 1),
        loops => t!(
            "L{loop_number} {zone}-{sector}",
            loop_number = u32::from(loops) + 1,
            zone = at.stage + 1,
            sector = at.step + 1
        )
        .fmt(out),
    })
}

/// Draws the `place_name`, and then a symbol for each sector of this loop, which is one pass through the zones.
pub fn draw_route(frame: &mut Frame, area: Rect, expedition: &Expedition, seconds: f32) {
    let here = expedition.at().place();
    let y = area.centre().y;
    let left = frame.text(place_name(expedition.at()), vec2(area.x, y), Pen::new(Colour::TEXT, 18.0)) + 16.0;
    let gaps = f32::from(ZONES_IN_A_ROUTE - 1);
    let pitch = ((area.w - left) / (SECTORS_IN_A_ROUTE as f32 + gaps)).min(20.0);
    for (place, sector) in expedition.route().iter().enumerate() {
        let at = vec2(area.x + left + pitch * ((place + place / ZONE_LENGTH) as f32 + 0.5), y);
        let (sign, colour) = match sector {
            Some(sector) => (sector.sign, sector.art.tint.into()),
            None if (place + 1).is_multiple_of(ZONE_LENGTH) => (SectorId::Boss.sign, Colour::RIM),
            None => (b'-', if place < here { Colour::MUTED } else { Colour::RIM }),
        };
        if place == here {
            let underline = Rect::new(at.x - pitch / 2.0, y + 11.0, pitch, 3.0);
            frame.fill(underline, 0.0, Colour::TEXT.faded(0.6 + 0.4 * pulse(seconds, 1.0)));
        }
        frame.glyph(sign, at, Ink::glowing(colour, 20.0));
    }
}
