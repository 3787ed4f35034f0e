//! The screens. Each takes abstract input, returns a transition and fills a frame, so the whole
//! game can be played with no window.

mod abandon;
mod action;
mod base;
mod battle;
mod cards;
mod chest;
mod context;
mod controls;
mod expedition;
mod hangar;
mod host;
mod input;
mod kept;
mod keys;
mod lab;
mod last_moments;
mod level_up;
mod levels;
mod menu;
mod options;
mod pause;
mod preview;
mod range;
mod relics;
mod results;
mod seed;
mod shop;
mod stats;
mod titles;
mod transfer;
mod ui;

pub use action::Action;
pub use battle::Battle;
pub use context::Context;
pub use controls::Controls;
pub use host::{Host, Peril, Request};
pub use input::{Gesture, Key, MOUSE, PointerId};
pub use menu::Menu;
pub use range::Dial;
pub use transfer::{Elsewhere, Replace, Swap};
pub use ui::{Button, Ui};

use crate::profile::KeyName;
use crate::run::SharedRun;

/// Presses that begin in a screen's first moments were meant for the battle.
const ACCIDENT_SECONDS: f32 = 0.4;

pub enum Transition {
    Stay,
    Push(Box<dyn Scene>),
    Pop,
    Replace(Box<dyn Scene>),
    /// Down to the bottom of the stack, and then on to this scene if there is one.
    Home(Option<Box<dyn Scene>>),
}

impl Transition {
    fn push(scene: impl Scene + 'static) -> Transition {
        Transition::Push(Box::new(scene))
    }

    fn via_home(scene: impl Scene + 'static) -> Transition {
        Transition::Home(Some(Box::new(scene)))
    }
}

pub trait Scene {
    /// As `window.roguecraft.state()` reports it.
    fn name(&self) -> &'static str;

    /// Only the top scene is updated.
    fn update(&mut self, _context: &mut Context, _seconds: f32) -> Transition {
        Transition::Stay
    }

    /// Gets the actions of its own buttons, and `Back` and `Pause` at any time.
    fn act(&mut self, action: Action, context: &mut Context) -> Transition;

    fn draw(&self, context: &Context, ui: &mut Ui);

    /// The game may be about to end, so anything worth keeping is saved now.
    fn autosave(&mut self, _context: &mut Context) {}

    /// Whether it was waiting for a key to bind, and took this one.
    fn take_key(&mut self, _key: KeyName, _context: &mut Context) -> bool {
        false
    }

    /// Whether the scene below shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// For how long after it appears it ignores presses.
    fn deaf_seconds(&self) -> f32 {
        0.0
    }

    /// Whether the arrows do that, rather than move the focus.
    fn flies_a_ship(&self) -> bool {
        false
    }

    /// For how many seconds it moves when left alone, or `None` if it goes on by itself.
    fn patience(&self) -> Option<f32> {
        Some(45.0)
    }

    /// The battle that it shows or follows.
    fn run(&self) -> Option<&SharedRun> {
        None
    }
}
