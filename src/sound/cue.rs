//! The words in which the game asks for sound.

use crate::content::{Landscape, Voice};

/// Each has its own volume in the options.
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
    /// A shot on armour.
    Blocked,
    Kill,
    BigKill,
    /// One of a flock, and the roar that many make together.
    FlockKill,
    Carnage,
    NearMiss,
    /// Each place has its own call.
    Peak(Landscape),
    Blast,
    Steam,
    FrozenSolid,
    Convert,
    EnemyShot,
    Warning,
    Charge,
    BossArrives,
    /// Its glyphs are shot off, and a piece of it falls.
    Chip,
    Collapse,
    BossDies,
    Hurt,
    ShieldHit,
    Dodge,
    LowHull,
    /// Those collected in a row climb a scale.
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
    /// Open space, mist storm, wreck field, hive, star's edge. Higher numbers wrap round.
    Zone(u8),
    /// Of that zone.
    Boss(u8),
}
