//! The rules of a battle with two ships.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CoopRules {
    /// What the enemies' hull is multiplied by on an expedition. Each level's row has its own figure.
    pub expedition_hull: f32,
    /// This replaces `HandRules::toughening`, since two ships play twice as many poker hands.
    pub hand_toughening: f32,
    /// This and the next two multiply the enemies' damage, the stream's rate and the least size of the crowd.
    pub enemy_damage: f32,
    pub stream: f32,
    pub crowd: f32,
    /// Each ship gains this share of the XP that either collects.
    pub xp_share: f32,
    /// Ships that are nearer than this are joined by a line, which kills the members of flocks that touch it.
    pub line_reach: f32,
    /// Half the width of that line.
    pub line_radius: f32,
    /// A downed ship is revived while its partner stays within this distance.
    pub revival_radius: f32,
    /// How long a ship's first revival takes.
    pub revival_seconds: f32,
    /// The seconds that each revival adds to that ship's next.
    pub revival_delay: f32,
    /// The share of its hull that a revived ship comes back with.
    pub revival_hull: f32,
    pub revival_safety_ticks: u16,
}
