//! The game as a whole: its scenes with no window, its save, its replays and its command line.

#[path = "../support/mod.rs"]
mod support;

mod architecture;
mod campaign;
mod command_line;
mod controls;
mod fuzz;
mod legibility;
mod options;
mod overdraw;
mod player;
mod pools;
mod replays;
mod resuming;
mod saves;
mod screens;
mod soak;
