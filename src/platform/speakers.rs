//! Plays what the `Mixer` asks for, and synthesises the sounds for that as time allows.

mod deck;
#[cfg_attr(target_arch = "wasm32", path = "speakers/web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "speakers/native.rs")]
mod device;

pub use device::Speakers;
