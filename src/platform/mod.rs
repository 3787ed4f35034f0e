//! The window, input, drawing, speakers and storage: the only users of macroquad and the quad crates.

mod gamepad;
mod input;
mod renderer;
mod speakers;
mod window;

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod file_storage;
#[cfg(not(target_arch = "wasm32"))]
mod icon;
#[cfg(not(target_arch = "wasm32"))]
mod ownership;
#[cfg(not(target_arch = "wasm32"))]
mod transfer;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    desktop::{join_terminal, play, report_error},
    file_storage::FileStorage,
};

#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(target_arch = "wasm32")]
mod web_storage;
#[cfg(target_arch = "wasm32")]
pub use page::play_on_page;
