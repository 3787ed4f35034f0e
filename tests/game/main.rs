//! Every test that needs no window: real worlds, the real scenes, the save, replays and the command line.

mod architecture;
mod arsenal;
mod base;
mod campaign;
mod command_line;
mod controls;
mod expedition;
mod foes;
mod fuzz;
mod last_moments;
mod legibility;
mod measures;
mod options;
mod overdraw;
mod pools;
mod released;
mod replays;
mod rest;
mod resuming;
mod saves;
mod screens;
mod soak;
mod sound;
mod support;
mod two_ships;
