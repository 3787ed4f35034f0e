//! The cues and tunes that the game can ask for.

use crate::content::{Landscape, Voice};

/// Each channel has its own volume in the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Music,
    Interface,
    Weapons,
    Enemies,
    Evolutions,
}

impl Channel {
    pub const ALL: [Channel; 5] =
        [Channel::Music, Channel::Interface, Channel::Weapons, Channel::Enemies, Channel::Evolutions];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Fire(Voice),
    Hit,
    Crit,
    /// A shot has hit armour.
    Blocked,
    Kill,
    BigKill,
    /// One of a flock has died.
    FlockKill,
    /// Many of a flock are dying at once, which makes a roar.
    Carnage,
    NearMiss,
    /// A peak of the battle begins. Each landscape has its own call.
    Peak(Landscape),
    Blast,
    Steam,
    FrozenSolid,
    Convert,
    EnemyShot,
    Warning,
    Charge,
    BossArrives,
    /// A boss's glyph has been shot off.
    Chip,
    /// A piece of a boss has fallen off.
    Collapse,
    BossDies,
    Hurt,
    ShieldHit,
    Dodge,
    LowHull,
    /// Shards that are collected in a row climb a scale.
    Shard,
    Coin,
    Repair,
    PowerUp,
    Combo,
    LevelUp,
    Pick,
    ChestOpen,
    ChestItem,
    Evolve,
    Hand,
    Countdown,
    Victory,
    Defeat,
    Tap,
    Focus,
    Buy,
    Denied,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Menu,
    /// The number is that of the zone's level.
    Zone(u8),
    /// This is the tune of that zone's boss.
    Boss(u8),
}
