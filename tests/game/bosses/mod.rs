//! The five bosses, each fought in a real world.

mod bodies;
mod coming;
mod digging;
mod fairness;
mod patterns;
mod sights;
