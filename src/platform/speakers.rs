//! Gives the mixer's orders to a `Deck` that plays on this device, and finds it the time to synthesise.

#[cfg_attr(target_arch = "wasm32", path = "speakers/web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "speakers/native.rs")]
mod device;

pub use device::Speakers;
