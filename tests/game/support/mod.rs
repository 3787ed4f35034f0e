//! All that the tests share: setups, staging and stepping real worlds, and playing the real app.

mod bosses;
mod cards;
mod checks;
mod enemies;
mod expeditions;
mod fixtures;
mod hand;
mod pictures;
mod player;
mod profiles;
mod range;
mod reading;
mod recordings;
mod setups;
mod stepping;
mod texts;

pub use bosses::*;
pub use cards::*;
pub use checks::*;
pub use enemies::*;
pub use expeditions::*;
pub use fixtures::*;
pub use hand::*;
pub use pictures::*;
pub use player::*;
pub use profiles::*;
pub use range::*;
pub use reading::*;
pub use recordings::*;
pub use roguecraft::base::{Handle, Vec2, vec2};
pub use roguecraft::content::EnemyId::{self, *};
pub use roguecraft::content::{
    ARENA, FeatureId, FormId, FusionId, Harm, LevelId, PickupId, Pose, RankId, Rules, ShipId, Table, TrialId,
    WeaponId,
};
pub use roguecraft::sim::{Enemy, Event, Input, Item, Mark, ModeId, Sandbox, Setup, TICK, World};
pub use setups::*;
pub use stepping::*;
pub use texts::*;
