//! The rules of a boss's body, and of shooting it apart.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BossRules {
    /// While it enters or mends, it neither attacks nor can be hurt.
    pub entrance_ticks: u16,
    pub mending_ticks: u16,
    /// How long a part flashes before it attacks, and how long a lost part's turn lasts.
    pub warning_ticks: u16,
    pub silence_ticks: u16,
    /// For so long after its death, only the stream comes, and cards and chests wait.
    pub lull_ticks: u16,
    /// From its coming until the finale, the larger enemies have this share of their hull, or they would bury it.
    pub escort_hull: f32,
    /// Of damage done anywhere but at the core, the share that comes off the boss's hull.
    pub body_share: f32,
    /// That damage leaves it at least this share of its hull.
    pub kept_in_the_core: f32,
    /// What each of these does to plain glyphs, as a multiple of its damage.
    pub blast_bite: f32,
    pub beam_bite: f32,
    pub wave_wear: f32,
    pub lightning_wear: f32,
    /// What damage to a frosted glyph is multiplied by.
    pub brittleness: f32,
    /// How far lightning runs for each jump that it has left.
    pub glyphs_a_link: usize,
    /// Of the hole that a part or a magazine leaves.
    pub explosion_radius: f32,
    pub part_xp: f32,
    /// As it mends.
    pub regrows_parts: bool,
}
