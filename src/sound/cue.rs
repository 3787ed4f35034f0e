//! The cues and tunes that the game can ask for. A cue is a request for one sound effect.

use crate::content::{FusionId, Landscape, Voice};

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Fire(Voice),
    /// A fused weapon has fired.
    Fusion(FusionId),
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
    /// The director has sent a special formation, called a peak. Each landscape has its own sound for it.
    Peak(Landscape),
    Blast,
    Steam,
    FrozenSolid,
    /// An enemy has become an ally.
    Convert,
    EnemyShot,
    Warning,
    /// A rising alarm: a boss is enraged, a wave begins, or something is stolen.
    Charge,
    BossArrives,
    /// A boss's glyph has been shot off.
    Chip,
    /// A piece of a boss has fallen off.
    Collapse,
    BossDies,
    Hurt,
    /// The last ship has been wrecked.
    Wrecked,
    ShieldHit,
    Dodge,
    LowHull,
    /// Shards that are collected in a row climb a scale.
    Shard,
    Coin,
    Repair,
    PowerUp,
    /// Each step of a combo is a note higher.
    Combo,
    /// All of a formation that flees in a rout has been caught, or an Easter egg has been found.
    Sweep,
    LevelUp,
    /// A card has been dealt.
    Deal,
    /// A lasso has closed.
    Lasso,
    /// A card has been picked. Each card of a hand is a note higher.
    Pick,
    ChestOpen,
    ChestItem,
    Evolve,
    Fuse,
    /// A poker hand has won this many tiers of a relic. More tiers have a longer fanfare.
    Hand(u8),
    Countdown,
    Victory,
    Defeat,
    Tap,
    /// A menu's focus has moved.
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
    Rout,
    Dealer,
    Ending,
    /// An ending's last bars, in which the theme resolves.
    Resolution,
}
