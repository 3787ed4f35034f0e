//! The rules of a battle with two ships.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CoopRules {
    /// What the enemies' hull is multiplied by on an expedition. Each level's row has its own figure.
    pub expedition_hull: f32,
    /// The same for their damage, the stream and the flocks' floor.
    pub enemy_damage: f32,
    pub stream: f32,
    pub crowd: f32,
    /// Each ship gains this share of the XP that either collects.
    pub xp_share: f32,
    /// Ships that are nearer than this are joined by the line.
    pub line_reach: f32,
    pub line_radius: f32,
    pub revival_radius: f32,
    /// For a ship's first revival, and what each adds to its next.
    pub revival_seconds: f32,
    pub revival_delay: f32,
    /// The share of its hull that it comes back with.
    pub revival_hull: f32,
    pub revival_safety_ticks: u16,
}
