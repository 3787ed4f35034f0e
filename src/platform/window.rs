//! What the desktop and the page share: the window's settings and the work of one frame.
//!
//! The window is driven through miniquad, macroquad's lower layer. macroquad's own loop would bring a font,
//! a rasteriser and a UI kit that the game never uses, and that the page has no room for.

use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::miniquad::{self, date};

use super::gamepad::Gamepad;
use super::input::{Stage, Translator};
use super::renderer::Renderer;
use super::speakers::Speakers;
use crate::app::App;
use crate::scene::Gesture;
use crate::view::Viewport;

pub fn settings() -> Conf {
    Conf {
        window_title: "Roguecraft".into(),
        high_dpi: true,
        icon: None,
        platform: Platform { linux_wm_class: "roguecraft", ..Default::default() },
        ..Default::default()
    }
}

/// Calls `stage` once the window is open. Natively it returns when the window closes; on a page, at once.
pub fn open<S: Stage + 'static>(settings: Conf, stage: impl FnOnce() -> S + 'static) {
    miniquad::start(settings, || Box::new(Translator::new(stage())));
}

/// The whole window, before anything is known of notches.
pub fn viewport() -> Viewport {
    let (width, height) = miniquad::window::screen_size();
    Viewport { pixel_ratio: miniquad::window::dpi_scale(), ..Viewport::plain(width, height) }
}

/// The game joined to its devices. It can only be made once the window is open.
pub struct Game {
    pub app: App,
    gamepad: Gamepad,
    /// Of this frame. It is kept for its capacity.
    gestures: Vec<Gesture>,
    renderer: Renderer,
    speakers: Speakers,
    last_frame_at: f64,
}

impl Game {
    pub fn new(app: App) -> Game {
        Game {
            app,
            gamepad: Gamepad::new(),
            gestures: Vec::with_capacity(64),
            renderer: Renderer::new(),
            speakers: Speakers::new(),
            last_frame_at: date::now(),
        }
    }

    pub fn frame(&mut self, viewport: Viewport, gestures: &[Gesture]) {
        let now = date::now();
        let seconds = (now - self.last_frame_at).max(0.0) as f32;
        self.last_frame_at = now;

        self.app.set_time(now);
        self.gestures.clear();
        self.gestures.extend_from_slice(gestures);
        self.gamepad.add_gestures(&mut self.gestures);
        self.app.frame(seconds, viewport, &self.gestures);
        self.renderer.draw(self.app.picture(), &viewport);
        self.speakers.play(self.app.mixer());
    }
}
