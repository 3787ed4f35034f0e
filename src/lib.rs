//! Roguecraft's internals, shared by the binary and the tests.
//!
//! This library is offered to nobody: any item may change or vanish in any release.
#![doc(hidden)]

#[macro_use]
pub mod base;

pub mod app;
pub mod bots;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod content;
pub mod lab;
pub mod platform;
pub mod profile;
pub mod replay;
pub mod run;
pub mod scene;
pub mod sim;
pub mod sound;
pub mod ui;
pub mod view;
