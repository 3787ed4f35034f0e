//! How a page answers keys and a gamepad's buttons.

use super::{Interface, UiAction};
use crate::base::{Vec2, vec2};
use crate::ui::double_tap::Stroke;
use crate::ui::{Command, Device, Key, Target, focus};

/// A held arrow repeats after `FIRST_REPEAT_SECONDS`, and then every `REPEAT_SECONDS`.
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.08;
/// A stick that is tilted this far counts as a held arrow.
const HELD_TILT: f32 = 0.6;

impl Interface {
    /// Returns the button under the mouse, or else the one that the player gave the focus, or else the page's
    /// default.
    pub(super) fn focused(&self) -> Option<&Target> {
        let mut targets = self.surface.targets.iter();
        let hovered = self.hover.and_then(|(at, _)| self.target_at(at));
        let chosen = self.screen.focus.as_ref().and_then(|(id, centre)| {
            targets.clone().find(|target| target.button.id == *id).or_else(|| self.target_at(*centre))
        });
        hovered.or(chosen).or_else(|| targets.find(|target| target.button.is_default))
    }

    pub(super) fn press_key(&mut self, key: Key) -> Option<UiAction> {
        match key {
            _ if self.ignores_presses => {}
            Key::Up | Key::Down => {
                let way = if key == Key::Up { Vec2::UP } else { Vec2::DOWN };
                self.held_arrow = Some((way, FIRST_REPEAT_SECONDS));
                return self.move_focus(way);
            }
            Key::Left => return self.move_focus(vec2(-1.0, 0.0)),
            Key::Right => return self.move_focus(vec2(1.0, 0.0)),
            Key::Next | Key::Previous => return self.tab(key == Key::Next),
            Key::Creep => self.is_tip_key_held = !(self.toggles_tips && self.is_tip_key_held),
            Key::Earlier => self.screen.scroll.turn_page(-1.0),
            Key::Later => self.screen.scroll.turn_page(1.0),
            _ => return self.act_on(key),
        }
        None
    }

    /// Whether this key is the second half of a double tap. If it isn't, it is noted as a possible first
    /// half.
    fn is_a_double_tap(&mut self, key: Key, target: Option<&Target>) -> bool {
        let is_a_double_tap = self.double_taps.ignores(Stroke::Key(key), target);
        if !is_a_double_tap {
            self.double_taps.note(Stroke::Key(key), target.map(|target| &*target.button));
        }
        is_a_double_tap
    }

    /// Treats the key as Pause, whatever it would otherwise do on this screen.
    pub fn pause_by(&mut self, key: Key) -> Option<UiAction> {
        (!self.is_a_double_tap(key, None)).then_some(UiAction::Command(Command::Pause))
    }

    /// Presses the button that the key stands for. Back and Pause work even where there is none.
    fn act_on(&mut self, key: Key) -> Option<UiAction> {
        let target = if key == Key::Confirm { self.focused() } else { self.target_with_key(key) }.cloned();
        if self.is_a_double_tap(key, target.as_ref()) {
            return None;
        }
        match (target, key) {
            // A button that is out of view is scrolled to, and not pressed.
            (Some(target), _) if !self.is_in_view(&target) => self.screen.scroll.reveal(target.rect),
            (Some(target), _) => return Some(self.trigger(target.button)),
            (None, Key::Back | Key::Erase) => return Some(UiAction::Command(Command::Back)),
            (None, Key::Pause) => return Some(UiAction::Command(Command::Pause)),
            _ => {}
        }
        None
    }

    /// Returns the button that has this key. Back closes a notice first, except in a battle, which it must
    /// pause.
    fn target_with_key(&self, key: Key) -> Option<&Target> {
        let is_notice = |target: &&Target| target.button.command() == Some(Command::Dismiss);
        let answering = self.surface.targets.iter().filter(|target| target.button.key == Some(key));
        answering.filter(|target| !(self.arrows_fly && is_notice(target))).max_by_key(is_notice)
    }

    fn move_focus(&mut self, way: Vec2) -> Option<UiAction> {
        if self.arrows_fly {
            return None;
        }
        let from = self.focused().cloned();
        let next = focus::step(from.as_ref(), way, &self.surface.targets, &mut self.screen.scroll)?;
        Some(self.give_focus(next.clone()))
    }

    /// Moves the focus in the page's own order. Past either end, it wraps round.
    fn tab(&mut self, is_forward: bool) -> Option<UiAction> {
        let step = |from| focus::in_order(from, is_forward, &self.surface.targets);
        let next = step(self.focused()).or_else(|| step(None))?.clone();
        Some(self.reveal_and_focus(next))
    }

    fn reveal_and_focus(&mut self, target: Target) -> UiAction {
        if target.is_in_list {
            self.screen.scroll.reveal(target.rect);
        }
        self.give_focus(target)
    }

    fn target_with_id(&self, id: &str) -> Option<Target> {
        self.surface.targets.iter().find(|target| target.button.id == id).cloned()
    }

    /// Follows the focus of a web page or a screen reader.
    pub fn focus_on(&mut self, id: &str) -> Option<UiAction> {
        let target = self.target_with_id(id)?;
        self.hover = None;
        self.last_device = Some(Device::Keys);
        Some(self.reveal_and_focus(target))
    }

    /// Presses a button for a screen reader, even one that is scrolled out of view.
    pub fn activate(&mut self, id: &str) -> Option<UiAction> {
        let target = self.target_with_id(id)?;
        self.reveal_and_focus(target.clone());
        Some(self.trigger(target.button))
    }

    fn give_focus(&mut self, target: Target) -> UiAction {
        self.screen.focus = Some((target.button.id.clone(), target.rect.centre()));
        self.double_taps.forget();
        UiAction::FocusMove
    }

    pub(super) fn hold_stick(&mut self, tilt: Vec2) {
        let way = vec2(0.0, tilt.y.signum());
        if tilt.y.abs() <= HELD_TILT {
            self.held_arrow = None;
        } else if self.held_arrow.is_none_or(|(held, _)| held != way) {
            self.held_arrow = Some((way, FIRST_REPEAT_SECONDS));
        }
    }

    /// Repeats a held arrow, but only while the list has further to scroll, so that the arrow stops at its
    /// end.
    pub(super) fn repeat_arrow(&mut self, seconds: f32) {
        let Some((way, wait)) = self.held_arrow.filter(|(way, _)| self.screen.scroll.can_go(way.y)) else {
            return;
        };
        self.held_arrow = Some((way, if wait > seconds { wait - seconds } else { REPEAT_SECONDS }));
        if wait <= seconds {
            self.move_focus(way);
        }
    }
}
