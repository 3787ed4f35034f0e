//! Passes the mixer's orders to a `Deck` that plays on this device, and runs the deck's synthesis: on its own thread
//! natively, and for part of each frame on the web.

#[cfg_attr(target_arch = "wasm32", path = "speakers/web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "speakers/native.rs")]
mod device;

pub use device::Speakers;
