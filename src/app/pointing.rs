//! Turns gestures into button presses, and hands the rest to the ship's controls.

use crate::base::{Vec2, vec2};
use crate::profile::{Binding, Bindings};
use crate::scene::{Action, Button, Context, Controls, Dial, Gesture, Key, MOUSE, PointerId, Ui};
use crate::sound::Cue;
use crate::view::Viewport;
use crate::view::widgets::key_cap;

/// A pointer that strays this far from where it landed was steering, not pressing.
const SLOP: f32 = 30.0;
const SWIPE: f32 = 70.0;
/// The margin at each side of the window in which a touch may be the hand that holds the phone.
const PALM_MARGIN: f32 = 36.0;

/// A button acts when the pointer that pressed it lets go on it.
struct Pressed {
    by: PointerId,
    at: Vec2,
    action: Action,
}

#[derive(Default)]
pub struct Pointing {
    /// Rather than move the focus.
    pub arrows_fly: bool,
    pressed: Option<Pressed>,
    /// Where the latest pointer landed.
    landing: Vec2,
    /// The place that has the focus, which survives its button changing its action.
    focus: Option<Vec2>,
    /// The focus is shown to those who use keys or a mouse, and not under a thumb.
    shows_focus: bool,
    /// Whether buttons show their keys. Until a key or a finger has told, a wide window does.
    shows_keys: Option<bool>,
}

fn button_at(buttons: &[Button], point: Vec2) -> Option<&Button> {
    buttons.iter().rev().find(|button| button.rect.contains(point))
}

impl Pointing {
    pub fn is_by_touch(&self) -> bool {
        self.shows_keys == Some(false)
    }

    pub fn forget_buttons(&mut self) {
        (self.pressed, self.focus) = (None, None);
    }

    fn focused<'a>(&self, buttons: &'a [Button]) -> Option<&'a Button> {
        // One Enter too many must not spend anything.
        let default = || buttons.iter().find(|button| button.is_default && button.action != Action::Buy);
        self.focus.and_then(|place| button_at(buttons, place)).or_else(default)
    }

    /// With no `buttons`, the scene is not listening yet.
    pub fn hear(
        &mut self,
        gesture: Gesture,
        buttons: Option<&[Button]>,
        viewport: &Viewport,
        context: &mut Context,
    ) -> Option<Action> {
        let under = |pixels| button_at(buttons.unwrap_or_default(), viewport.to_stage(pixels));
        match gesture {
            Gesture::Press(id, at) => {
                (self.shows_focus, self.landing) = (false, viewport.to_stage(at));
                self.shows_keys = if id == MOUSE { self.shows_keys } else { Some(false) };
                match under(at) {
                    Some(button) => {
                        self.pressed = Some(Pressed { by: id, at: self.landing, action: button.action })
                    }
                    None => {
                        let window = viewport.visible();
                        let from_side = (self.landing.x - window.x).min(window.right() - self.landing.x);
                        context.controls.press(id, self.landing, id != MOUSE && from_side < PALM_MARGIN);
                    }
                }
            }
            Gesture::Move(id, at) => {
                let has_strayed = |pressed: &mut Pressed| {
                    pressed.by == id && !pressed.at.is_within(SLOP, viewport.to_stage(at))
                };
                if let Some(pressed) = self.pressed.take_if(has_strayed) {
                    context.controls.press(id, pressed.at, false);
                }
                context.controls.move_to(id, viewport.to_stage(at));
                if id == MOUSE {
                    self.shows_focus = under(at).is_some_and(|button| button.enabled);
                    self.focus = under(at).map(|_| viewport.to_stage(at));
                }
            }
            Gesture::Stick(tilt) => (context.controls.stick, self.shows_keys) = (tilt, Some(false)),
            Gesture::Typed(_) => self.shows_keys = Some(true),
            Gesture::Release(id, at) => {
                context.controls.move_to(id, viewport.to_stage(at));
                context.controls.release(id);
                let swipe = viewport.to_stage(at).x - self.landing.x;
                let Some(Pressed { action, .. }) = self.pressed.take_if(|pressed| pressed.by == id) else {
                    let turn = if swipe < 0.0 { Action::Later } else { Action::Earlier };
                    return (swipe.abs() > SWIPE && buttons?.iter().any(|button| button.action == turn))
                        .then_some(turn);
                };
                return trigger(under(at).filter(|button| button.action == action)?, context);
            }
            Gesture::Cancel(id) => {
                context.controls.release(id);
                self.pressed.take_if(|pressed| pressed.by == id);
            }
            Gesture::KeyDown(key) => {
                context.controls.set_key(key, true);
                return self.press_key(key, buttons?, context);
            }
            Gesture::KeyUp(key) => context.controls.set_key(key, false),
            Gesture::FocusLost => (context.controls, self.pressed) = (Controls::default(), None),
            Gesture::FocusGained => {}
        }
        None
    }

    fn press_key(&mut self, key: Key, buttons: &[Button], context: &mut Context) -> Option<Action> {
        self.shows_focus = true;
        let direction = match key {
            Key::Up => Vec2::UP,
            Key::Down => Vec2::DOWN,
            Key::Left => vec2(-1.0, 0.0),
            Key::Right => vec2(1.0, 0.0),
            Key::Confirm => return trigger(self.focused(buttons)?, context),
            _ => return shortcut(key, buttons, context),
        };
        if self.arrows_fly {
            return None;
        }
        let next = match self.focused(buttons) {
            Some(from) => neighbour(from, direction, buttons),
            None => buttons.iter().find(|button| button.action != Action::Back).or(buttons.first()),
        };
        self.focus = Some(next?.rect.centre());
        context.mixer.cue(Cue::Focus);
        None
    }

    fn draw_key_caps(&self, ui: &mut Ui, bindings: &Bindings) {
        let (focused, whole_screen) = (self.focused(ui.buttons).map(|button| button.action), ui.frame.usable);
        for button in ui.buttons.iter().filter(|button| button.enabled && button.rect != whole_screen) {
            let cap: &dyn std::fmt::Display = match button.action {
                Action::Card(number) => &(number + 1),
                Action::Dial(dial) => &(dial as u8 + 1),
                Action::Reroll | Action::Retry => &bindings.cap(Binding::Reroll),
                Action::Banish => &bindings.cap(Binding::Banish),
                Action::Skip => &bindings.cap(Binding::Skip),
                Action::Pause => &bindings.cap(Binding::Pause),
                Action::Back | Action::Menu => &"Esc",
                action if Some(action) == focused => &"Enter",
                _ => continue,
            };
            key_cap(ui.frame, cap, button.rect.at(button.rect.w - 8.0, button.rect.h - 3.0));
        }
    }

    pub fn draw(&self, ui: &mut Ui, bindings: &Bindings) {
        if self.shows_keys.unwrap_or(ui.frame.usable.w > ui.frame.usable.h) {
            self.draw_key_caps(ui, bindings);
        }
        let pressed = self
            .pressed
            .as_ref()
            .and_then(|pressed| ui.buttons.iter().find(|button| button.action == pressed.action));
        let focused = self.focused(ui.buttons).filter(|_| self.shows_focus);
        let marked = [(pressed.filter(|button| button.enabled), true), (focused, false)]
            .map(|(button, pressed)| (button.map(|button| button.rect), pressed));
        for (rect, pressed) in marked {
            if let Some(rect) = rect.filter(|&rect| rect != ui.frame.usable) {
                ui.focus_ring(rect, pressed);
            }
        }
    }
}

fn trigger(button: &Button, context: &mut Context) -> Option<Action> {
    if !button.enabled {
        context.mixer.cue(Cue::Denied);
    }
    button.enabled.then_some(button.action)
}

fn shortcut(key: Key, buttons: &[Button], context: &mut Context) -> Option<Action> {
    let offered = |action| buttons.iter().find(|button| button.action == action);
    let action = match key {
        Key::Back if offered(Action::Dismiss).is_some() && offered(Action::Pause).is_none() => {
            Action::Dismiss
        }
        Key::Erase if offered(Action::Erase).is_some() => Action::Erase,
        Key::Back | Key::Erase => return Some(Action::Back),
        Key::Pause => return Some(Action::Pause),
        Key::Digit(digit) if offered(Action::Digit(digit)).is_some() => Action::Digit(digit),
        Key::Digit(digit) => {
            let place = digit.checked_sub(1)?;
            let dial = Dial::ALL.get(usize::from(place)).and_then(|&dial| offered(Action::Dial(dial)));
            dial.map_or(Action::Card(place), |dial| dial.action)
        }
        Key::Reroll if offered(Action::Retry).is_some() => Action::Retry,
        Key::Reroll => Action::Reroll,
        Key::Banish => Action::Banish,
        Key::Skip => Action::Skip,
        Key::Earlier => Action::Earlier,
        Key::Later => Action::Later,
        _ => return None,
    };
    trigger(offered(action)?, context)
}

/// The closest button that lies wholly in that direction, favouring those straight ahead.
fn neighbour<'a>(from: &Button, direction: Vec2, buttons: &'a [Button]) -> Option<&'a Button> {
    let start = from.rect.centre();
    let edge = from.rect.clamp(start + direction * 1000.0);
    let effort = |button: &Button| {
        let offset = button.rect.clamp(start) - edge;
        let off_centre = (button.rect.centre() - start).dot(direction.across()).abs();
        (offset.dot(direction) >= 0.0)
            .then(|| offset.dot(direction) + offset.dot(direction.across()).abs() * 0.9 + off_centre * 0.01)
    };
    let others = buttons.iter().filter(|button| button.rect != from.rect);
    others
        .filter_map(|button| Some((button, effort(button)?)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(button, _)| button)
}
