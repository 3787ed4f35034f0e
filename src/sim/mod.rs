//! One battle. The same setup and input give the same run on every platform, so nothing here may
//! read a clock, iterate a hash map or call std's trigonometry.
//!
//! Distances are in arena units: the arena is 540 by 960, and y grows downward. Speeds are in units a second.

mod assists;
mod combat;
mod context;
mod daily_deal;
mod enemies;
mod event;
mod field;
mod input;
mod modes;
mod partner;
mod plan;
mod player;
mod pressure;
mod setup;
mod sight;
mod standing;
mod tally;
mod world;

pub use assists::Assists;
pub use combat::{Allies, Shot, Shots};
pub use daily_deal::DailyDeal;
pub use enemies::{
    Anatomy, Arrival, Boss, CORE_ORGAN, Carving, Cell, Enemies, Enemy, EnemyPool, FLASH_TICKS, Fate,
    GLYPH_RADIUS, Glyph, IDOL_OFFSET, Loot, MOST_GLYPHS, PATH_RADIUS, Stance,
};
pub use event::{Cause, Event, Reaction, Source};
pub use field::{
    Comb, CombCell, Current, Feature, Features, Field, Flare, FlareStage, Forces, HostileShot, HostileShots,
    HulkPart, Hulks, Mark, Marks, Pickups, Plate, Shadow, Terrain, shadows,
};
pub use input::{Input, Inputs};
pub use modes::{
    ALTAR, ALTAR_RADIUS, Altar, EasterEgg, Expedition, Gate, Good, Interactable, MOST_IN_A_SWARM, Mode,
    ModeId, Mood, Objective, RoutePosition, Sandbox, SectorPhase, SectorProgress, Shop, Ware, gate_area,
};
pub use partner::{Partner, Seat};
pub use plan::{Occasion, Plan};
pub use player::{
    Build, Card, EvolutionBlocker, FLIGHT_AREA, HeldRelic, HeldWeapon, Item, Job, MOST_PLAYERS, MOST_PRIZES,
    Offer, PlayedHand, Player, PlayerId, Poker, Progress, Prompt, ROPE_POINTS, SHIP_RADIUS, Ship, Tackle,
    mirrored,
};
pub use pressure::Pressure;
pub use setup::{PlayerSetup, Setup};
pub use sight::{Danger, Sight};
pub use standing::{ScoreCurve, Standing};
pub use tally::{BossRecord, Sums, Tally};
pub use world::{Checkpoint, ExpeditionCheckpoint, Holdings, Outcome, PlayerCheckpoint, Staging, World};

/// One tick, in seconds.
pub const TICK: f32 = 1.0 / crate::content::TICKS_PER_SECOND as f32;
