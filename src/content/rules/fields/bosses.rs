//! The rules of a boss's body, and of shooting it apart.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BossRules {
    /// How long a boss takes to enter. Meanwhile it neither attacks nor can be hurt.
    pub entrance_ticks: u16,
    /// How long a boss mends between phases. Meanwhile it neither attacks nor can be hurt.
    pub mending_ticks: u16,
    /// How long a part flashes before it attacks.
    pub warning_ticks: u16,
    /// The damage of a shot of a named pattern.
    pub pattern_damage: f32,
    /// How long a boss pauses in place of an attack whose part has been destroyed.
    pub silence_ticks: u16,
    /// For this long after a boss's death, no enemies come but the stream's, and cards and chests wait.
    pub lull_ticks: u16,
    /// From a boss's arrival until the finale, the larger enemies have this share of their hull, so that they don't
    /// crowd round the boss and hide it.
    pub escort_hull: f32,
    /// The share of damage done outside the core that comes off the boss's hull.
    pub body_share: f32,
    /// Damage outside the core leaves the boss at least this share of its hull.
    pub kept_in_the_core: f32,
    /// This and the next three multiply the damage that a blast, a beam, a wave and lightning do to the glyphs that
    /// belong to no part.
    pub blast_bite: f32,
    pub beam_bite: f32,
    pub wave_wear: f32,
    pub lightning_wear: f32,
    /// What damage to a frosted glyph is multiplied by.
    pub brittleness: f32,
    /// How many glyphs lightning runs through for each jump that it has left.
    pub glyphs_a_link: usize,
    /// The radius of the hole that a destroyed part or an explosive glyph leaves.
    pub explosion_radius: f32,
    /// The XP for destroying an organ, before the level's difficulty multiplies it.
    pub part_xp: f32,
    /// Whether lost parts grow back as the boss mends.
    pub regrows_parts: bool,
}
