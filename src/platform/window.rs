//! What the desktop and the page share: the window's settings and the work of one frame.

use macroquad::conf::Conf;
use macroquad::miniquad;
use macroquad::time::get_time;

use super::gamepad::Gamepad;
use super::input::Devices;
use super::renderer::{INDEX_CAPACITY, Renderer, VERTEX_CAPACITY};
use super::speakers::Speakers;
use crate::app::App;
use crate::scene::Gesture;
use crate::view::Viewport;

pub fn settings() -> Conf {
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Roguecraft".into(),
            high_dpi: true,
            icon: None,
            platform: miniquad::conf::Platform { linux_wm_class: "roguecraft", ..Default::default() },
            ..Default::default()
        },
        draw_call_vertex_capacity: VERTEX_CAPACITY,
        draw_call_index_capacity: INDEX_CAPACITY,
        ..Default::default()
    }
}

/// The whole window, before anything is known of notches.
pub fn viewport() -> Viewport {
    let (width, height) = miniquad::window::screen_size();
    Viewport { pixel_ratio: miniquad::window::dpi_scale(), ..Viewport::plain(width, height) }
}

/// The game joined to its devices. It can only be made once the window is open.
pub struct Game {
    pub app: App,
    devices: Devices,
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
            devices: Devices::new(),
            gamepad: Gamepad::new(),
            gestures: Vec::with_capacity(64),
            renderer: Renderer::new(),
            speakers: Speakers::new(),
            last_frame_at: get_time(),
        }
    }

    pub fn frame(&mut self, viewport: Viewport) {
        // macroquad's frame time runs from the end of one frame's work to the next, so it wavers with the load.
        let now = get_time();
        let seconds = (now - self.last_frame_at).max(0.0) as f32;
        self.last_frame_at = now;

        self.app.set_time(miniquad::date::now());
        self.gestures.clear();
        self.gestures.extend_from_slice(self.devices.gestures(self.app.profile().bindings));
        self.gamepad.add_gestures(&mut self.gestures);
        self.app.frame(seconds, viewport, &self.gestures);
        self.renderer.draw(self.app.picture(), &viewport);
        self.speakers.play(self.app.mixer());
    }
}
