//! One battle. The same setup and input give the same run on every platform, so nothing here may
//! read a clock, iterate a hash map or call std's trigonometry.

mod acts;
mod allies;
mod beams;
mod bodies;
mod build;
mod checkpoint;
mod companions;
mod damage;
mod director;
mod effects;
mod enemies;
mod event;
mod forge;
mod hands;
mod input;
mod offers;
mod pickups;
mod plan;
mod progress;
mod relics;
mod rewards;
mod route;
mod setup;
mod ship;
mod shots;
mod sight;
mod statuses;
mod steering;
mod strength;
mod surges;
mod swarm;
mod tally;
mod targeting;
mod terrain;
mod threats;
mod triggers;
mod weapons;
mod world;

pub use acts::IDOL_OFFSET;
pub use bodies::{Enemy, Loot, Mark, Shot};
pub use build::{Build, HeldWeapon, Item};
pub use checkpoint::{Checkpoint, RouteCheckpoint, Stop};
pub use companions::Job;
pub use damage::{CLOSE_KILL, FLASH_TICKS};
pub use event::{Cause, Event, Reaction, Source};
pub use hands::Hands;
pub use input::Input;
pub use offers::{Card, Offer};
pub use plan::{Occasion, Plan, THREAT_REWARDS};
pub use progress::{Prompt, SKIP_CREDITS, SPARE_CREDITS, SPARE_DAMAGE};
pub use relics::HeldRelic;
pub use rewards::DRY_SPELL;
pub use route::{
    ALTAR, Altar, Gate, Good, HOLD_RADIUS, Leg, Objective, Position, Route, Shop, Stand, WARP_TICKS, Ware,
    gate_area,
};
pub use setup::{Limits, Script, Setup};
pub use ship::{FLIGHT_AREA, SHIP_RADIUS, SWERVE_COOLDOWN_TICKS};
pub use sight::{Danger, Sight};
pub use swarm::MOST_IN_A_SWARM;
pub use terrain::{SCROLL_SPEED, Terrain};
pub use world::{Outcome, World};

/// Names the rules. It changes whenever a seed's outcome does, and with it the pinned replays.
pub const RULES_ID: u32 = 2;

/// One tick, in seconds.
pub const TICK: f32 = 1.0 / crate::content::TICKS_PER_SECOND as f32;
