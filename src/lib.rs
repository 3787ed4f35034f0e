//! Roguecraft's internals, shared by the binary and the tests.
//!
//! This library is offered to nobody: any item may change or vanish in any release.
#![doc(hidden)]

pub mod base;
pub mod content;
pub mod sound;
