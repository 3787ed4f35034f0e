//! What the desktop and the page share: macroquad's window, and the work of one frame.

use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::time::get_time;
use macroquad::window::{screen_dpi_scale, screen_height, screen_width};

use super::gamepad::{Gamepad, PadSettings};
use super::input::Input;
use super::renderer::{INDEX_CAPACITY, Renderer, VERTEX_CAPACITY};
use super::speakers::Speakers;
use crate::app::App;
use crate::profile::OptionId;
use crate::scene::Postcard;
use crate::ui::{Device, Gesture};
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

/// Runs `main` in macroquad's loop. Natively it returns when that ends; on a page, at once.
pub fn open(settings: Conf, main: impl Future<Output = ()> + 'static) {
    let config = macroquad::conf::Conf {
        miniquad_conf: settings,
        draw_call_vertex_capacity: VERTEX_CAPACITY,
        draw_call_index_capacity: INDEX_CAPACITY,
        ..Default::default()
    };
    macroquad::Window::from_config(config, main);
}

/// Returns a viewport in which the whole window counts as safe from notches.
pub fn viewport() -> Viewport {
    let pixel_ratio = screen_dpi_scale();
    let [width, height] = [screen_width(), screen_height()].map(|side| (side * pixel_ratio).round());
    Viewport { pixel_ratio, ..Viewport::plain(width, height) }
}

/// The game joined to its devices. It can only be made once the window is open.
pub struct Game {
    pub app: App,
    pub input: Input,
    gamepad: Gamepad,
    /// These gestures are waiting for the next frame.
    gestures: Vec<Gesture>,
    renderer: Renderer,
    speakers: Speakers,
    last_frame_at: f64,
}

impl Game {
    pub fn new(mut app: App, input: Input) -> Game {
        app.set_clock(macroquad::miniquad::date::now);
        Game {
            app,
            input,
            gamepad: Gamepad::new(),
            gestures: Vec::with_capacity(64),
            renderer: Renderer::new(),
            speakers: Speakers::default(),
            last_frame_at: get_time(),
        }
    }

    pub fn frame(&mut self, viewport: Viewport) {
        // `get_frame_time` is not used: it measures from the end of one frame to the end of the next, so the ship would
        // judder as the work of a frame varied.
        let now = get_time();
        let seconds = (now - self.last_frame_at).max(0.0) as f32;
        self.last_frame_at = now;
        self.input.add_gestures(self.app.profile().bindings, &mut self.gestures);
        self.gamepad.add_gestures(now, self.pad_settings(), &mut self.gestures);
        self.app.frame(seconds, viewport, &self.gestures);
        self.gestures.clear();
        self.renderer.draw(self.app.picture(), &viewport);
        self.speakers.play(self.app.mixer(), get_time() - now);
    }

    fn pad_settings(&self) -> PadSettings {
        let profile = self.app.profile();
        let dead_zone = profile.options.share(OptionId::DeadZone);
        PadSettings {
            bindings: profile.pad,
            dead_zone,
            is_binding: self.app.awaited_binding() == Some(Device::Pad),
        }
    }

    /// Returns the postcard's picture as RGBA pixels.
    pub fn photograph(&mut self, postcard: &Postcard) -> Vec<u8> {
        self.renderer.photograph(&postcard.picture(), &Postcard::viewport())
    }

    /// Whether the picture is still and the sound needs no frames, so that a few frames a second will do.
    pub fn is_resting(&self) -> bool {
        self.app.is_resting() && !self.speakers.needs_frames()
    }

    /// Polls the pads between frames. Their gestures are kept for the next frame.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn has_gamepad_input(&mut self) -> bool {
        self.gamepad.add_gestures(get_time(), self.pad_settings(), &mut self.gestures);
        !self.gestures.is_empty()
    }
}
