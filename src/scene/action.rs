//! What a button does.

use std::fmt::{self, Display};

use super::options::Page;
use super::range::Dial;
use super::stats::{Chapter, Tab};
use crate::content::{BuildingId, ExpeditionId, LevelId, ShipId, Table, WeaponId};
use crate::profile::{Binding, OptionId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Back,
    Continue,
    Campaign,
    Build,
    Hangar,
    Stats,
    Options,
    Level(LevelId),
    Expedition,
    SetOut(ExpeditionId),
    Elite,
    Threat,
    Daily,
    Seed,
    Digit(u8),
    Erase,
    Start,
    Ship(ShipId),
    Building(BuildingId),
    Weapon(WeaponId),
    Buy,
    Select,
    /// Go into a building.
    Enter,
    Dial(Dial),
    Tab(Tab),
    Chapter(Chapter),
    Earlier,
    Later,
    Replay(u8),
    Page(Page),
    Option(OptionId),
    Keys,
    Bind(Binding),
    Export,
    ExportAll,
    Import,
    Reset,
    Undo,
    UndoFurther,
    Kept,
    /// The kept save at this place on the page.
    Restore(u8),
    Confirm,
    Cancel,
    TakeOver,
    Pause,
    Speed,
    Resume,
    Relics,
    Quit,
    Card(u8),
    Reroll,
    Banish,
    Skip,
    Retry,
    LastMoments,
    Again,
    Next,
    Menu,
    Dismiss,
}

/// The button's id. Scripts rely on these.
impl Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Action::Level(level) => write!(out, "level-{}", level.number()),
            Action::SetOut(expedition) => write!(out, "start-{}", expedition.id()),
            Action::Ship(ship) => write!(out, "ship-{}", ship.id()),
            Action::Building(building) => write!(out, "building-{}", building.id()),
            Action::Weapon(weapon) => write!(out, "weapon-{}", weapon.id()),
            Action::Option(option) => write!(out, "option-{}", option.id()),
            Action::ExportAll => out.write_str("export-all"),
            Action::UndoFurther => out.write_str("undo-further"),
            Action::LastMoments => out.write_str("last-moments"),
            Action::TakeOver => out.write_str("take-over"),
            // `Card(0)` is `card-0`.
            plain => out.write_str(&format!("{plain:?}").to_lowercase().replace('(', "-").replace(')', "")),
        }
    }
}
