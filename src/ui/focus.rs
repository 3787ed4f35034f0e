//! Where the arrows and Tab take the focus, and when the arrows scroll instead.

use super::scroll::Scroll;
use super::{Command, Target};
use crate::base::{Rect, Vec2};

/// How far one press of an arrow scrolls.
const STEP: f32 = 130.0;

/// Where it would lie if the page were tall enough not to scroll.
fn unrolled(target: &Target, scroll: &Scroll) -> Rect {
    let is_below = target.rect.y >= scroll.area.bottom();
    let drop = if target.is_listed { scroll.offset } else { scroll.most * f32::from(is_below) };
    Rect { y: target.rect.y + drop, ..target.rect }
}

/// The closest that lies wholly in that direction, favouring those straight ahead.
fn neighbour<'a>(from: Rect, way: Vec2, targets: &'a [Target], scroll: &Scroll) -> Option<&'a Target> {
    let start = from.centre();
    let edge = from.clamp(start + way * 1e4);
    let effort = |rect: Rect| {
        let offset = rect.clamp(start) - edge;
        let off_centre = (rect.centre() - start).dot(way.across()).abs();
        (offset.dot(way) >= 0.0 && rect != from)
            .then(|| offset.dot(way) + offset.dot(way.across()).abs() * 0.9 + off_centre * 0.01)
    };
    let efforts = targets.iter().filter_map(|target| Some((target, effort(unrolled(target, scroll))?)));
    efforts.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(target, _)| target)
}

/// The next that can be pressed, in the order in which the page lists them. `None` past either end.
pub fn in_order<'a>(from: Option<&Target>, is_forward: bool, targets: &'a [Target]) -> Option<&'a Target> {
    let place = from.and_then(|from| targets.iter().position(|target| target.button.id == from.button.id));
    let is_enabled = |target: &&Target| target.button.is_enabled;
    if is_forward {
        targets[place.map_or(0, |place| place + 1)..].iter().find(is_enabled)
    } else {
        targets[..place.unwrap_or(targets.len())].iter().rfind(is_enabled)
    }
}

/// The next to have the focus. Where there is more to read on the way to it, the list scrolls and there is none.
pub fn step<'a>(
    from: Option<&Target>,
    way: Vec2,
    targets: &'a [Target],
    scroll: &mut Scroll,
) -> Option<&'a Target> {
    let Some(from) = from else {
        let in_view = targets.iter().filter(|target| !target.is_listed || scroll.shows(target.rect));
        return in_view
            .min_by_key(|target| (target.button.command() == Some(Command::Back), !target.is_listed));
    };
    let (home, area) = (unrolled(from, scroll), scroll.area);
    let next = neighbour(home, way, targets, scroll);
    let is_near = |next: &Target| match next.is_listed {
        true if way.y > 0.0 => next.rect.y < area.bottom() + STEP,
        true => next.rect.bottom() > area.y - STEP,
        false => !from.is_listed && (from.rect.y < area.y) == (next.rect.y < area.y),
    };
    if scroll.can_go(way.y) && !next.is_some_and(is_near) {
        scroll.shift(way.y * STEP);
        return None;
    }
    // Past either end it goes round, so that the foot of a long list is one press from its head.
    let round = || neighbour(Rect { y: -way.y * 1e5, ..home }, way, targets, scroll).filter(|_| way.y != 0.0);
    let next = next.or_else(round)?;
    if next.is_listed {
        scroll.reveal(next.rect);
    }
    Some(next)
}
