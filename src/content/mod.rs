//! The tables: everything in the game that is a row or a figure rather than a mechanism.

#[macro_use]
mod table;

mod achievements;
mod attack;
mod behaviour;
mod body;
mod buildings;
mod chunks;
mod discoveries;
mod easter_eggs;
mod elements;
mod emblems;
mod endings;
mod enemies;
mod figures;
mod flocking;
mod hulks;
mod levels;
mod mods;
mod odd_rules;
mod passives;
mod perks;
mod pickups;
mod poker;
mod ranks;
mod relics;
mod rules;
mod sectors;
mod set_pieces;
mod ships;
mod shots;
mod shrines;
mod sprite;
mod stencils;
mod story;
mod terrain;
mod trials;
mod triggers;
mod voice;
mod weapons;
mod zone_rules;

pub use achievements::{AchievementId, CLOSE_CALL, Feat, Measure};
pub use attack::{Aim, Attack, Beam, Medium, Pattern, Station, Tempo, UNLIMITED};
pub use behaviour::{Act, Harm, Marking, Phase, Place, Pose, Steer, Trait, Volley, WARNING_TICKS, When};
pub use body::{
    Barrage, Body, BossPhase, CORE, Demise, Entrance, GLYPH_STEP, Gait, Material, Mount, Part, Regrowth,
    Section, ShotShape, Skin,
};
pub use buildings::{Building, BuildingId, Grant, Tier};
pub use discoveries::{DiscoveryId, Face, Requirement};
pub use easter_eggs::{EasterEggId, Habit};
pub use elements::{REACTIONS, Reaction, Status, Tags};
pub use emblems::{EMBLEMS, cells_of};
pub use endings::{Ending, Leg, Lights, THE_LONG_WAY, THE_WAY_HOME, YOUR_DEAL};
pub use enemies::{EliteId, Enemy, EnemyId, Role};
pub use figures::*;
pub use flocking::{Course, Flocking, Formation, Peak};
pub use hulks::{HULK_CELL, Hulk};
pub use levels::{DEALERS_TABLE, Landscape, LevelId, Zone};
pub use mods::{FORGED, FORGED_TEXT, MOD_LEVEL, ModId};
pub use odd_rules::{DAILY_STAKES, OddRuleId};
pub use passives::PassiveId;
pub use perks::{Modifier, Perk, Stat};
pub use pickups::PickupId;
pub use poker::{HAND_SIZE, Hand, PokerCard};
pub use ranks::{CLIMBING_LEVEL, RankId};
pub use relics::{Rarity, RelicId, TOP_TIER};
pub use rules::{
    BossRules, ComboRules, CompanionRules, CoopRules, CrowdRules, DuelPhase, EnemyRules, Entrances,
    FLUSH_SIZE, FightRules, FlockRules, HandRules, HoldsIds, Limits, Lingering, Mix, OvertimeRules, Payout,
    Quirk, Release, RoutRules, RowCache, Rules, STRAIGHT_SIZE, ShipRules, Sinking, Stage, SteeringRules,
    TackleRules, TargetingRules, TypeHand, Versioned, without_todays_rows,
};
pub use sectors::{
    ExpeditionId, Goal, LAMP_RADIUS, SECTORS_IN_A_ROUTE, SECTORS_IN_A_ZONE, SectorId, SectorRuleId,
    ZONES_IN_A_ROUTE,
};
pub use set_pieces::{Deed, SET_PIECE_TICKS, SetPieceId};
pub use ships::{FinishId, SHIP_PRICE, ShipId, Suit};
pub use shots::{ChildShots, Look, Motion, Shape, ShotId};
pub use shrines::{Boon, Layout, Price, Reward, ShrineId};
pub use sprite::{Flutter, Sprite, Tint};
pub use stencils::{Projection, Stencil};
pub use table::{Set, Table, fill};
pub use terrain::{CHUNK_CELL, Chunk, FeatureId, Nature};
pub use trials::{Kit, TRIAL_SECONDS, TrialId};
pub use triggers::{Condition, Effect, Gauge, Trigger};
pub use voice::Voice;
pub use weapons::{FormId, FusionId, Weapon, WeaponId};
pub use zone_rules::{CombRule, CurrentRule, FlareRule, HulkRule, Mechanism, ZoneRuleId};

use crate::base::Rect;

pub const ARENA: Rect = Rect::new(0.0, 0.0, 540.0, 960.0);
pub const TICKS_PER_SECOND: u32 = 60;
/// A weapon can evolve once it and its partner, a passive, are at this level. Only the Forge, a building, allows higher
/// levels. The screens show a level as a star.
pub const MASTERY_LEVEL: u8 = 3;
pub const SECONDS_A_DAY: u32 = 86_400;
/// The credits for winning the Daily Deal.
pub const DAILY_REWARD: u32 = 75;
/// The credits for the first win against the Dealer.
pub const DEALER_REWARD: u32 = 500;

/// Converts seconds to the nearest number of ticks.
pub const fn seconds(seconds: f32) -> u16 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u16
}
