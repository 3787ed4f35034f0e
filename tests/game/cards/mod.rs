//! Deals, poker hands and their stakes, and the score.

mod ceremonies;
mod deals;
mod extras;
mod hands;
mod score;
mod stops;
mod tackle;
