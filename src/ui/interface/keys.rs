//! Keys, and a gamepad's buttons.

use super::{Heard, Interface};
use crate::base::{Vec2, vec2};
use crate::ui::double_tap::Stroke;
use crate::ui::{Command, Key, Target, focus};

/// A held arrow acts again after the first of these, and then once in each of the second.
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.08;
/// A stick that is tilted this far is a held arrow.
const HELD_TILT: f32 = 0.6;

impl Interface {
    pub(super) fn focused(&self) -> Option<&Target> {
        let mut targets = self.surface.targets.iter();
        let hovered = self.hover.and_then(|(at, _)| self.target_at(at));
        let chosen = self.place.focus.as_ref().and_then(|(id, place)| {
            targets.clone().find(|target| target.button.id == *id).or_else(|| self.target_at(*place))
        });
        hovered.or(chosen).or_else(|| targets.find(|target| target.button.is_default))
    }

    pub(super) fn press_key(&mut self, key: Key) -> Option<Heard> {
        match key {
            _ if self.is_deaf => {}
            Key::Up | Key::Down => {
                let way = if key == Key::Up { Vec2::UP } else { Vec2::DOWN };
                self.held_arrow = Some((way, FIRST_REPEAT_SECONDS));
                return self.move_focus(way);
            }
            Key::Left => return self.move_focus(vec2(-1.0, 0.0)),
            Key::Right => return self.move_focus(vec2(1.0, 0.0)),
            Key::Next | Key::Previous => return self.tab(key == Key::Next),
            Key::Creep => self.is_asking_by_key = true,
            Key::Earlier => self.place.scroll.turn_page(-1.0),
            Key::Later => self.place.scroll.turn_page(1.0),
            _ => return self.act_on(key),
        }
        None
    }

    /// A key that isn't one is noted, so that the next can be.
    fn is_a_double_tap(&mut self, key: Key, target: Option<&Target>) -> bool {
        let is_a_double_tap = self.double_taps.swallows(Stroke::Of(key), target);
        if !is_a_double_tap {
            self.double_taps.note(Stroke::Of(key), target.map(|target| &*target.button));
        }
        is_a_double_tap
    }

    /// The key asks for the pause, whatever it would otherwise do on this screen.
    pub fn pause_by(&mut self, key: Key) -> Option<Heard> {
        (!self.is_a_double_tap(key, None)).then_some(Heard::Command(Command::Pause))
    }

    fn act_on(&mut self, key: Key) -> Option<Heard> {
        let target = if key == Key::Confirm { self.focused() } else { self.answering_to(key) }.cloned();
        if self.is_a_double_tap(key, target.as_ref()) {
            return None;
        }
        match (target, key) {
            // Nothing is pressed unseen.
            (Some(target), _) if !self.is_in_view(&target) => self.place.scroll.reveal(target.rect),
            (Some(target), _) => return Some(self.trigger(target.button)),
            (None, Key::Back | Key::Erase) => return Some(Heard::Command(Command::Back)),
            (None, Key::Pause) => return Some(Heard::Command(Command::Pause)),
            _ => {}
        }
        None
    }

    /// Back closes a notice first, except in a battle, which it must pause.
    fn answering_to(&self, key: Key) -> Option<&Target> {
        let is_notice = |target: &&Target| target.button.command() == Some(Command::Dismiss);
        let answering = self.surface.targets.iter().filter(|target| target.button.key == Some(key));
        answering.filter(|target| !(self.arrows_fly && is_notice(target))).max_by_key(is_notice)
    }

    fn move_focus(&mut self, way: Vec2) -> Option<Heard> {
        if self.arrows_fly {
            return None;
        }
        let from = self.focused().cloned();
        let next = focus::step(from.as_ref(), way, &self.surface.targets, &mut self.place.scroll)?;
        Some(self.give_focus(next.clone()))
    }

    /// Whether Tab has no further button to go to that way.
    pub fn is_focus_at_the_end(&self, is_forward: bool) -> bool {
        focus::in_order(self.focused(), is_forward, &self.surface.targets).is_none()
    }

    /// Past either end it goes round.
    fn tab(&mut self, is_forward: bool) -> Option<Heard> {
        let step = |from| focus::in_order(from, is_forward, &self.surface.targets);
        let next = step(self.focused()).or_else(|| step(None))?.clone();
        if next.is_listed {
            self.place.scroll.reveal(next.rect);
        }
        Some(self.give_focus(next))
    }

    fn give_focus(&mut self, target: Target) -> Heard {
        self.place.focus = Some((target.button.id.clone(), target.rect.centre()));
        self.double_taps.forget();
        Heard::FocusMove
    }

    pub(super) fn hold_stick(&mut self, tilt: Vec2) {
        let way = vec2(0.0, tilt.y.signum());
        let held = self.held_arrow.filter(|held| held.0 == way).unwrap_or((way, FIRST_REPEAT_SECONDS));
        self.held_arrow = Some(held).filter(|_| tilt.y.abs() > HELD_TILT);
    }

    /// Only while the list has further to go, so that a held arrow stops at its end.
    pub(super) fn repeat_arrow(&mut self, seconds: f32) {
        let Some((way, wait)) = self.held_arrow.filter(|held| self.place.scroll.can_go(held.0.y)) else {
            return;
        };
        self.held_arrow = Some((way, if wait > seconds { wait - seconds } else { REPEAT_SECONDS }));
        if wait <= seconds {
            self.move_focus(way);
        }
    }
}
