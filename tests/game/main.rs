//! The game as a whole: its scenes with no window, its save, its replays and its command line.

mod architecture;
mod campaign;
mod command_line;
mod controls;
mod player;
mod pools;
mod replays;
mod saves;
mod screens;
