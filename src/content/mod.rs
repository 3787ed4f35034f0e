//! The tables: everything in the game that is a row rather than a rule.

mod voice;

pub use voice::Voice;
