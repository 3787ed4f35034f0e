//! Weapons, passives, ships and offers, each tried in a real world against the same scene without it.
//!
//! Numbers are read from the tables or compared between scenes, so that tuning doesn't break the tests.

mod bounds;
mod campaign;
mod chests;
mod combo;
mod evolutions;
mod forms;
mod fusions;
mod hull;
mod innates;
mod offers;
mod passives;
mod pickups;
mod power;
mod reach;
mod statuses;
mod weapons;
