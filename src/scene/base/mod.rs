//! Where credits are spent: the base and what is in it, and the ships.

mod build;
mod gift;
mod hangar;
mod lab;
mod range;

pub use build::Base;
pub use gift::gift_promise;
pub use hangar::Hangar;
