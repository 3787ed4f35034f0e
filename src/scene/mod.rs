//! The screens. Each describes a page, handles its own buttons' messages and returns a transition, so the whole game
//! can be played with no window.

mod base;
mod battle;
mod book;
mod budget;
mod chrome;
mod context;
mod controls;
mod discovery;
mod ending;
mod glossary;
mod host;
mod menus;
mod postcard;
mod preview;
mod seating;
mod stats;

use std::any::Any;

pub use battle::Battle;
pub use context::{Context, Reply};
pub use controls::Controls;
pub use glossary::terms;
pub use host::{Host, Request, StorageRisk};
pub use menus::{Elsewhere, Invitation, Menu, Replace, seed_in};
pub use postcard::Postcard;
pub use seating::Seating;

use crate::profile::KeyName;
use crate::run::SharedRun;
use crate::sim::PlayerId;
use crate::sound::Music;
use crate::ui::{Device, Message, Page, PageBounds};
use crate::view::Frame;

/// A screen that interrupts a battle ignores presses for this long, as they were meant for the battle.
const INPUT_DELAY_SECONDS: f32 = 0.4;

pub enum Transition {
    Stay,
    Push(Box<dyn Stacked>),
    Pop,
    Replace(Box<dyn Stacked>),
    /// Goes down to the bottom of the stack, and then on to this scene if there is one.
    Home(Option<Box<dyn Stacked>>),
}

impl Transition {
    fn push(scene: impl Stacked + 'static) -> Transition {
        Transition::Push(Box::new(scene))
    }

    fn via_home(scene: impl Stacked + 'static) -> Transition {
        Transition::Home(Some(Box::new(scene)))
    }
}

/// The circumstances in which a scene is drawn.
#[derive(Clone, Copy)]
pub struct Showing {
    pub bounds: PageBounds,
    /// The seconds since the game was opened.
    pub seconds: f32,
    /// The seconds since the scene came to the top.
    pub age: f32,
    /// Whether another scene is drawn over it.
    pub is_covered: bool,
}

pub trait Scene {
    /// The name that `window.roguecraft.state()` reports.
    fn name(&self) -> &'static str;

    /// Advances the scene by a frame. Only the top scene is updated.
    fn update(&mut self, _context: &mut Context, _seconds: f32) -> Transition {
        Transition::Stay
    }

    /// Draws what lies behind the scene's page.
    fn paint(&self, context: &Context, showing: Showing, frame: &mut Frame) {
        chrome::backdrop(frame, context, showing);
    }

    /// Describes the scene's text and buttons. Only the top scene is asked.
    fn page<'a>(&'a self, context: &'a Context, showing: Showing) -> Page<'a>;

    fn back(&mut self, _context: &mut Context) -> Transition {
        Transition::Pop
    }

    fn pause(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Saves anything worth keeping. It is called after each press, and when the game may be about to end.
    fn autosave(&mut self, _context: &mut Context) {}

    /// Offers the scene a key to bind. Returns whether it was waiting for one, and took it.
    fn take_key(&mut self, _key: KeyName, _context: &mut Context) -> bool {
        false
    }

    /// Gives the scene the gamepad's button that it was waiting for.
    fn take_pad_button(&mut self, _button: u8, _context: &mut Context) {}

    /// The device whose next key or button the scene will bind, if it is waiting for one.
    fn awaited_binding(&self) -> Option<Device> {
        None
    }

    /// Whether the scene below shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// For how long the scene ignores presses after it appears.
    fn input_delay_seconds(&self) -> f32 {
        0.0
    }

    /// The player whose turn it is to choose, if it is one player's. Only that player's keys and pad work.
    fn turn(&self) -> Option<PlayerId> {
        None
    }

    /// Whether the arrows fly a ship, rather than move the focus.
    fn flies_a_ship(&self) -> bool {
        false
    }

    /// Whether a screen reader gets the words that the scene paints, and hears them as they change.
    fn is_narrated(&self) -> bool {
        !self.flies_a_ship()
    }

    /// How long the scene animates without input before it comes to rest, or `None` if it never rests.
    fn seconds_until_rest(&self) -> Option<f32> {
        Some(45.0)
    }

    /// Whether a notice is shown on this scene's page. If not, it waits for the next scene.
    fn shows_notices(&self) -> bool {
        true
    }

    /// The scene's own music. Without any, a battle on the stack chooses it, or else the menu's tune plays.
    fn music(&self) -> Option<Music> {
        None
    }

    /// The run that the scene plays, or whose result it shows.
    fn run(&self) -> Option<&SharedRun> {
        None
    }
}

/// What a scene's own buttons do.
trait Listener: Scene {
    type Message: Message + Copy;

    fn act(&mut self, message: Self::Message, context: &mut Context) -> Transition;
}

/// A scene as the stack holds it. It takes a message of any type, and passes it on as its `Listener`'s own type.
pub trait Stacked: Scene {
    fn receive(&mut self, message: &dyn Message, context: &mut Context) -> Transition;
}

impl<T: Listener> Stacked for T {
    fn receive(&mut self, message: &dyn Message, context: &mut Context) -> Transition {
        self.act(
            *(message as &dyn Any).downcast_ref().expect("a page has only its own scene's messages"),
            context,
        )
    }
}
