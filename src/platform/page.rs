//! The game on a web page. `assets/web/page.js` is the other half.

use std::cell::RefCell;

use macroquad::window::next_frame;
use sapp_jsutils::JsObject;

use super::web_storage::WebStorage;
use super::window::{self, Game};
use crate::app::{App, Launch};
use crate::base::Rect;
use crate::profile::{MemoryStorage, Storage};
use crate::replay;
use crate::view::Viewport;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_query() -> JsObject;
    safe fn page_entropy() -> u32;
    safe fn page_pixel_ratio() -> f32;
    /// CSS pixels covered at a side, counted clockwise from the top.
    safe fn page_inset(side: u32) -> f32;
    safe fn page_audio_is_unlocked() -> bool;
    safe fn page_report_panic(message: JsObject);
}

thread_local! {
    /// Kept here so that the page can ask about the game between frames.
    static GAME: RefCell<Option<Game>> = const { RefCell::new(None) };
}

/// Returns at once; the browser then calls for each frame.
pub fn play_on_page() {
    macroquad::Window::from_config(window::settings(), async {
        // Not earlier, as miniquad sets a hook of its own when it starts.
        std::panic::set_hook(Box::new(|info| page_report_panic(JsObject::string(&info.to_string()))));

        let launch = Launch::from_query(&text_of(page_query()));
        let storage: Box<dyn Storage> =
            if launch.uses_save() { Box::<WebStorage>::default() } else { Box::<MemoryStorage>::default() };
        GAME.set(Some(Game::new(App::new(launch, storage, page_entropy()))));
        loop {
            with_game(|game| game.frame(viewport()));
            next_frame().await;
        }
    });
}

pub fn audio_is_unlocked() -> bool {
    page_audio_is_unlocked()
}

pub fn text_of(string: JsObject) -> String {
    let mut text = String::new();
    string.to_string(&mut text);
    text
}

fn with_game<T>(action: impl FnOnce(&mut Game) -> T) -> Option<T> {
    GAME.with_borrow_mut(|game| game.as_mut().map(action))
}

fn viewport() -> Viewport {
    // miniquad reads the ratio only once, but zooming or another monitor changes it.
    let pixel_ratio = page_pixel_ratio();
    let size = window::viewport().size;
    let [top, right, bottom, left] = [0, 1, 2, 3].map(|side| page_inset(side) * pixel_ratio);
    Viewport { size, safe: Rect::new(left, top, size.x - left - right, size.y - top - bottom), pixel_ratio }
}

#[unsafe(no_mangle)]
extern "C" fn roguecraft_state() -> JsObject {
    JsObject::string(with_game(|game| game.app.state_json()).as_deref().unwrap_or("null"))
}

#[unsafe(no_mangle)]
extern "C" fn roguecraft_verify(replay_text: JsObject) -> JsObject {
    JsObject::string(&replay::verify_json(&text_of(replay_text)))
}

#[unsafe(no_mangle)]
extern "C" fn roguecraft_close() {
    with_game(|game| game.app.close());
}
