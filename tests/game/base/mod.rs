//! The base and its economy: buildings, awards, crowns, modes, Stats, and the screens that show them.

mod awards;
mod buildings;
mod career;
mod crawl;
mod forge;
mod goals;
mod ledger;
mod modes;
mod pages;
mod runs;
mod shops;
