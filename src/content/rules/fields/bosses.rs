//! The rules of a boss's body, and of shooting it apart.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BossRules {
    /// While a boss enters or mends, it neither attacks nor can be hurt.
    pub entrance_ticks: u16,
    pub mending_ticks: u16,
    /// How long a part flashes before it attacks.
    pub warning_ticks: u16,
    /// How long a lost part's turn lasts.
    pub silence_ticks: u16,
    /// For this long after a boss's death, only the stream comes, and cards and chests wait.
    pub lull_ticks: u16,
    /// From a boss's arrival until the finale, the larger enemies have this share of their hull, or they would bury
    /// it.
    pub escort_hull: f32,
    /// The share of damage done outside the core that comes off the boss's hull.
    pub body_share: f32,
    /// Damage outside the core leaves the boss at least this share of its hull.
    pub kept_in_the_core: f32,
    /// This and the next three say what each kind of attack does to plain glyphs, as a multiple of its damage.
    pub blast_bite: f32,
    pub beam_bite: f32,
    pub wave_wear: f32,
    pub lightning_wear: f32,
    /// What damage to a frosted glyph is multiplied by.
    pub brittleness: f32,
    /// How far lightning runs for each jump that it has left.
    pub glyphs_a_link: usize,
    /// The radius of the hole that a part or a magazine leaves.
    pub explosion_radius: f32,
    pub part_xp: f32,
    /// Whether lost parts grow back as the boss mends.
    pub regrows_parts: bool,
}
