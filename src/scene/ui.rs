//! Buttons are declared as they are drawn; the app matches the next frame's input against them.

use std::fmt::{Display, Write};

use arrayvec::ArrayString;

use super::{Action, Context};
use crate::base::{Rect, Vec2, vec2};
use crate::content::ARENA;
use crate::profile::Profile;
use crate::view::scenery::{Setting, draw_scenery};
use crate::view::widgets::{CORNER, lit_panel, panel};
use crate::view::{Clock, Colour, Frame, Pen};

/// The column in which screens lay out their content.
pub const COLUMN: Rect = Rect::new(24.0, 0.0, 492.0, 960.0);
/// The scenery's brightness on a screen that is there to be read.
pub const BEHIND_TEXT: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Button {
    pub action: Action,
    pub label: ArrayString<48>,
    pub rect: Rect,
    pub enabled: bool,
    /// It has the focus until the player moves that.
    pub is_default: bool,
}

impl Button {
    pub fn new(action: Action, text: impl Display, rect: Rect) -> Button {
        let mut label = ArrayString::new();
        _ = write!(label, "{text}");
        Button { action, label, rect, enabled: true, is_default: false }
    }

    pub fn enabled_if(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    pub fn default_if(self, is_default: bool) -> Button {
        Button { is_default, ..self }
    }
}

pub struct Ui<'a> {
    pub frame: &'a mut Frame,
    pub buttons: &'a mut Vec<Button>,
    /// Since the game was opened, and since the scene was.
    pub seconds: f32,
    pub age: f32,
    /// Whether another scene is drawn over this one.
    pub covered: bool,
}

/// One of `count` equal boxes side by side.
pub fn across(row: Rect, index: usize, count: usize) -> Rect {
    const GAP: f32 = 10.0;
    let width = (row.w - GAP * (count - 1) as f32) / count as f32;
    Rect { x: row.x + index as f32 * (width + GAP), w: width, ..row }
}

/// A box of a grid whose rows lie `pitch` apart, counted along each row in turn.
pub fn cell(first_row: Rect, pitch: f32, columns: usize, place: usize) -> Rect {
    across(Rect { y: first_row.y + (place / columns) as f32 * pitch, ..first_row }, place % columns, columns)
}

/// A box as wide as the column.
pub const fn row(y: f32, height: f32) -> Rect {
    Rect::new(COLUMN.x, y, COLUMN.w, height)
}

impl Ui<'_> {
    /// A button whose face the scene draws itself.
    pub fn area(&mut self, button: Button) {
        self.buttons.push(button);
    }

    /// Draws the button's box, and returns the colour for its label.
    pub fn blank(&mut self, button: Button) -> Colour {
        self.area(button);
        if button.is_default && button.enabled {
            lit_panel(self.frame, button.rect, Colour::GOLD);
            return Colour::GOLD;
        }
        panel(self.frame, button.rect, Colour::EDGE.faded(if button.enabled { 1.0 } else { 0.5 }));
        if button.enabled { Colour::TEXT } else { Colour::MUTED.faded(0.7) }
    }

    pub fn button(&mut self, button: Button) {
        let colour = self.blank(button);
        self.label(button, colour);
    }

    fn label(&mut self, button: Button, colour: Colour) {
        let size = ((button.rect.w - 20.0) / (button.label.len() as f32 * 0.61)).clamp(18.0, 25.0);
        // Narrow buttons stand in rows, which look best in one size.
        let size = if button.rect.w < 100.0 && button.label.len() > 1 { 19.0 } else { size };
        self.frame.text(
            button.label,
            button.rect.centre(),
            Pen::new(colour, size).centred().within(button.rect.w - 12.0),
        );
    }

    /// A wide button with a second line.
    pub fn entry(&mut self, button: Button, detail: impl Display) {
        let (colour, rect) = (self.blank(button), button.rect);
        let at = rect.at(56.0, rect.h / 2.0 - 14.0);
        if button.is_default {
            let nudge = crate::view::pulse(self.seconds, 1.0) * 5.0;
            self.frame.text(">", at + vec2(nudge - 36.0, 0.0), Pen::new(colour, 28.0));
        }
        self.frame.text(button.label, at, Pen::new(colour, 28.0));
        self.frame.text(detail, at + vec2(0.0, 31.0), Pen::new(Colour::MUTED, 18.0).within(rect.w - 66.0));
    }

    /// Nothing, unless a battle was left.
    pub fn continue_entry(&mut self, context: &Context, rect: Rect) {
        if let Some(left) = &context.left_run {
            let button = Button::new(Action::Continue, "CONTINUE", rect).default_if(true);
            match left.plan.mode.level() {
                Some(level) => {
                    let remaining = Clock(level.ticks().saturating_sub(left.summary.ticks));
                    self.entry(button, format_args!("{}, {remaining} to go", level.name))
                }
                None => self.entry(
                    button,
                    format_args!("{}, sector {}", left.plan.mode.name(), left.summary.sectors + 1),
                ),
            }
        }
    }

    pub fn credits(&mut self, context: &Context, y: f32) {
        let credits = format_args!("$ {}", context.profile().credits);
        self.frame.text(credits, vec2(COLUMN.right(), y), Pen::new(Colour::GOLD, 22.0).right());
    }

    /// One of several, of which one is chosen.
    pub fn tab(&mut self, button: Button, chosen: bool) {
        if !chosen {
            return self.button(button);
        }
        self.area(button);
        lit_panel(self.frame, button.rect, Colour::XP);
        self.label(button, Colour::XP);
    }

    /// A Buy button, which says how much is missing if it can't be afforded.
    pub fn purchase(&mut self, what: impl Display, price: u32, profile: &Profile, rect: Rect) {
        let button = match (price, price.saturating_sub(profile.credits)) {
            (0, _) => Button::new(Action::Buy, format_args!("{what}  FREE"), rect),
            (_, 0) => Button::new(Action::Buy, format_args!("{what}  ${price}"), rect),
            (_, missing) => Button::new(Action::Buy, format_args!("${price}: NEED ${missing} MORE"), rect)
                .enabled_if(false),
        };
        self.button(button.default_if(true));
    }

    pub fn backdrop(&mut self, context: &Context) {
        let setting = Setting::of(context.profile().current_level(), self.seconds);
        draw_scenery(self.frame, setting.dimmed(BEHIND_TEXT), &context.options());
    }

    pub fn back_button(&mut self) {
        self.button(Button::new(Action::Back, "<", Rect::new(COLUMN.x, 12.0, 76.0, 74.0)));
    }

    /// The backdrop, the way back, the title and the credits.
    pub fn page(&mut self, title: &str, context: &Context) {
        self.backdrop(context);
        self.back_button();
        self.frame.text(title, vec2(ARENA.w / 2.0, 48.0), Pen::new(Colour::TEXT, 32.0).centred());
        self.credits(context, 48.0);
    }

    pub fn focus_ring(&mut self, rect: Rect, pressed: bool) {
        match pressed {
            true => self.frame.fill(rect, CORNER, Colour::WHITE.faded(0.12)),
            false => self.frame.outline(rect.grown(4.0), CORNER + 4.0, 2.0, Colour::WHITE.faded(0.9)),
        }
    }

    pub fn centred(&mut self, text: impl Display, y: f32, pen: Pen) {
        self.frame.text(text, Vec2 { x: ARENA.w / 2.0, y }, pen.centred().within(ARENA.w - 16.0));
    }
}
