//! Building blocks that know nothing of the game: maths, random streams, pools, a grid, a text format,
//! and translation.

#[macro_use]
mod text;

pub mod document;
pub mod fast_paths;
mod grid;
mod language;
mod math;
pub mod pool;
mod random;
mod words;

pub use grid::Grid;
pub use language::Language;
pub use math::{Rect, Vec2, cos, lerp, sin, vec2};
pub use pool::Handle;
pub use random::Random;
pub use text::{Capitals, Sentence, Text, split_marks, with_marks};
pub use words::{Base36, Credits, Grouped, Short};
