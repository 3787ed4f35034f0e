//! What is drawn over a button to show that it is pressed or focused, and to name its key.

use std::fmt::Display;

use super::{Key, Target};
use crate::base::{Rect, vec2};
use crate::profile::{Binding, Bindings};
use crate::view::widgets::CORNER;
use crate::view::{Colour, Frame, Pen};

pub fn draw_press(frame: &mut Frame, rect: Rect) {
    frame.fill(rect, CORNER, Colour::WHITE.faded(0.12));
}

pub fn draw_ring(frame: &mut Frame, rect: Rect) {
    frame.outline(rect.grown(4.0), CORNER + 4.0, 2.0, Colour::WHITE.faded(0.9));
}

/// Names the button's key on a small plate across its lower edge. `confirm` is the key that presses the
/// focused button, and is given only for that button.
pub fn draw_key(frame: &mut Frame, target: &Target, confirm: Option<&str>, bindings: &Bindings) {
    let name: &dyn Display = match &target.button.key {
        Some(Key::Digit(digit)) if !target.button.repeats => digit,
        Some(Key::Reroll) => &bindings.key_label(Binding::Reroll),
        Some(Key::Banish) => &bindings.key_label(Binding::Banish),
        Some(Key::Skip) => &bindings.key_label(Binding::Skip),
        Some(Key::Pause) => &bindings.key_label(Binding::Pause),
        Some(Key::Back) => &"Esc",
        _ => match &confirm {
            Some(name) => name,
            None => return,
        },
    };
    let pen = Pen::new(Colour::MUTED, 16.0).right();
    let right = target.rect.at(target.rect.w - 8.0, target.rect.h - 1.0);
    let width = pen.width_of(name) + 12.0;
    let plate = Rect::new(right.x - width, right.y - 9.0, width, 18.0);
    frame.fill(plate, 5.0, Colour::GROUND);
    frame.outline(plate, 5.0, 1.5, Colour::RIM);
    frame.text(name, right - vec2(6.0, 0.0), pen);
}
