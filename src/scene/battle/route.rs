//! The route so far, for the head of each screen of an expedition.

use crate::content::{SectorId, Table};
use crate::run::SharedRun;
use crate::ui::{Node, space};
use crate::view::{draw_route, list};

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
    let place = match at.loops {
        0 => zone.name.to_string(),
        loops => t!("{zone}, loop {number}", zone = zone.name, number = u32::from(loops) + 1).to_string(),
    };
    let cleared = t!("{n} [sector] cleared" | "{n} [sectors] cleared", n = at.sectors);
    Some(strip.alt(format_args!("{place}, {cleared}")).tip(t!("Your route: {place}", place), legend))
}
