//! What a button does.

use std::fmt::{self, Display};

use crate::content::{BuildingId, LevelId, ShipId, Table};
use crate::profile::OptionId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Back,
    Campaign,
    Build,
    Hangar,
    Stats,
    Options,
    Level(LevelId),
    Ship(ShipId),
    Building(BuildingId),
    Buy,
    Select,
    Option(OptionId),
    Pause,
    Resume,
    Quit,
    Card(u8),
    Reroll,
    Banish,
    Skip,
    Retry,
    Next,
    Menu,
    Dismiss,
}

/// The button's id. Scripts rely on these.
impl Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Action::Level(level) => write!(out, "level-{}", level.number()),
            Action::Ship(ship) => write!(out, "ship-{}", ship.id()),
            Action::Building(building) => write!(out, "building-{}", building.id()),
            Action::Option(option) => write!(out, "option-{}", option.id()),
            Action::Card(number) => write!(out, "card-{number}"),
            plain => out.write_str(&format!("{plain:?}").to_lowercase()),
        }
    }
}
