//! The route so far, for the head of each screen of an expedition.

use crate::content::{SectorId, Table};
use crate::run::SharedRun;
use crate::ui::{Node, space};
use crate::view::{Count, draw_route, list};

/// Returns the strip that shows the route, or `None` outside an expedition.
pub fn strip(run: &SharedRun) -> Option<Node<'_>> {
    let world = &run.borrow().world;
    let (zone, at) = world.expedition().map(|expedition| (expedition.zone(), expedition.at()))?;
    let legend = list(SectorId::all().map(|id| format!("{}={}", char::from(id.sign), id.name)), ", ");
    let strip = space().height(30.0).painted(|frame, rect, seconds| {
        if let Some(expedition) = run.borrow().world.expedition() {
            draw_route(frame, rect, expedition, seconds);
        }
    });
    let lap = (at.loops > 0).then(|| format!(", loop {}", u32::from(at.loops) + 1));
    let place = format!("{}{}", zone.name, lap.unwrap_or_default());
    let in_words = format!("{place}, {} cleared", Count(at.sectors, "sector"));
    Some(strip.alt(in_words).tip(format_args!("Your route: {place}"), legend))
}
