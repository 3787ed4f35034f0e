//! Where the arrows and Tab take the focus, and when the arrows scroll instead.

use super::scroll::Scroll;
use super::{Command, Target};
use crate::base::{Rect, Vec2};

/// How far one press of an arrow scrolls, in the page's units.
const SCROLL_STEP: f32 = 130.0;

/// Returns where the target would lie if the page were tall enough not to scroll.
fn unscrolled_rect(target: &Target, scroll: &Scroll) -> Rect {
    let is_below = target.rect.y >= scroll.area.bottom();
    let shift_down = if target.is_in_list { scroll.offset } else { scroll.max_offset * f32::from(is_below) };
    Rect { y: target.rect.y + shift_down, ..target.rect }
}

/// Returns the closest target that lies wholly in the direction `way`, favouring those straight ahead.
fn neighbour<'a>(from: Rect, way: Vec2, targets: &'a [Target], scroll: &Scroll) -> Option<&'a Target> {
    let start = from.centre();
    // Clamping a far point finds the middle of the edge that faces that way.
    let edge = from.clamp(start + way * 1e4);
    let cost = |rect: Rect| {
        let offset = rect.clamp(start) - edge;
        let off_centre = (rect.centre() - start).dot(way.perpendicular()).abs();
        let ahead = offset.dot(way);
        let aside = offset.dot(way.perpendicular()).abs();
        // The distance between the centres only breaks ties.
        (ahead >= 0.0 && rect != from).then_some(ahead + aside * 0.9 + off_centre * 0.01)
    };
    // Up and down keep to one pane, where a page has two side by side.
    let is_beside_the_list = |rect: Rect| rect.right() <= scroll.area.x;
    let is_in_reach =
        |target: &&Target| way.y == 0.0 || is_beside_the_list(target.rect) == is_beside_the_list(from);
    let costs = targets
        .iter()
        .filter(is_in_reach)
        .filter_map(|target| Some((target, cost(unscrolled_rect(target, scroll))?)));
    costs.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(target, _)| target)
}

/// Returns the next target that can be pressed, in the order in which the page lists them, or `None` past
/// either end.
pub fn in_order<'a>(from: Option<&Target>, is_forward: bool, targets: &'a [Target]) -> Option<&'a Target> {
    let place = from.and_then(|from| targets.iter().position(|target| target.button.id == from.button.id));
    let is_enabled = |target: &&Target| target.button.is_enabled;
    if is_forward {
        targets[place.map_or(0, |place| place + 1)..].iter().find(is_enabled)
    } else {
        targets[..place.unwrap_or(targets.len())].iter().rfind(is_enabled)
    }
}

/// Returns the target to which an arrow moves the focus. If there is more to read on the way there, the list
/// scrolls instead, and the focus stays.
pub fn step<'a>(
    from: Option<&Target>,
    way: Vec2,
    targets: &'a [Target],
    scroll: &mut Scroll,
) -> Option<&'a Target> {
    let Some(from) = from else {
        // The first arrow goes to the first button of the list, or else to any button but Back.
        let in_view = targets.iter().filter(|target| !target.is_in_list || scroll.shows(target.rect));
        return in_view
            .min_by_key(|target| (target.button.command() == Some(Command::Back), !target.is_in_list));
    };
    let from_rect = unscrolled_rect(from, scroll);
    let area = scroll.area;
    let next = neighbour(from_rect, way, targets, scroll);
    // A target is near if one step of scrolling would show it, or if it lies in the same head or foot as the
    // focus.
    let is_near = |next: &Target| match next.is_in_list {
        true if way.y > 0.0 => next.rect.y < area.bottom() + SCROLL_STEP,
        true => next.rect.bottom() > area.y - SCROLL_STEP,
        false => !from.is_in_list && (from.rect.y < area.y) == (next.rect.y < area.y),
    };
    if scroll.can_go(way.y) && !next.is_some_and(is_near) {
        scroll.shift(way.y * SCROLL_STEP);
        return None;
    }
    // Past the top or the bottom, the focus wraps round, so that the end of a long list is one press from its
    // start. The search begins far off the opposite edge.
    let wrapped =
        || neighbour(Rect { y: -way.y * 1e5, ..from_rect }, way, targets, scroll).filter(|_| way.y != 0.0);
    let next = next.or_else(wrapped)?;
    if next.is_in_list {
        scroll.reveal(next.rect);
    }
    Some(next)
}
