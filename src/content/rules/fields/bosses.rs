//! The rules of a boss's body, and of shooting it apart.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BossRules {
    /// How long a boss takes to enter. Meanwhile it neither attacks nor can be hurt.
    pub entrance_ticks: u16,
    /// How long a boss mends between phases. Meanwhile it neither attacks nor can be hurt.
    pub mending_ticks: u16,
    /// How long a part flashes before it attacks.
    pub warning_ticks: u16,
    /// The damage of each shot that is fired from a `Stencil`.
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
    /// This multiplies the damage to a frozen glyph.
    pub brittleness: f32,
    /// How many glyphs lightning runs through for each jump that it has left.
    pub glyphs_a_link: usize,
    /// The radius of the hole that a destroyed part or an explosive glyph leaves.
    pub explosion_radius: f32,
    /// The XP for destroying an organ, before the level's difficulty multiplies it.
    pub part_xp: f32,
    /// Whether lost parts grow back as the boss mends.
    pub regrows_parts: bool,
    /// With `None`, the horde dies with its boss, and the fight goes on.
    pub rout: Option<RoutRules>,
}

/// The rout that follows the death of a level's boss, or its escape. The enemies flee in shapes (`EMBLEMS`), and the
/// player catches them for score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoutRules {
    /// The first shape waits this long, so that the boss's death is seen.
    pub first_shape_ticks: u16,
    pub shape_gap_ticks: u16,
    /// No shape is sent while more than this many enemies are in view.
    pub crowd: f32,
    /// This multiplies the hull of the fleeing enemies, so that a shape is seen before strong weapons have shot it
    /// away.
    pub hull: f32,
    /// A ship catches every fleeing enemy that comes this near.
    pub catch_radius: f32,
    /// The score for each member of a shape that is caught, and for a shape of which none got away.
    pub member_score: u32,
    pub whole_shape_score: u32,
    /// If the boss is still alive when time runs out, the battle goes on for this long to show it getting away.
    pub escape_ticks: u16,
}

/// A boss takes more damage the longer it fights, so that builds far apart in strength kill it at about the same time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiring {
    /// This multiplies the damage that the boss takes at first. The factor then doubles every `doubling_seconds`.
    pub fresh: f32,
    pub doubling_seconds: f32,
}

impl Tiring {
    /// The factor stops growing after this many doublings, long before it could overflow.
    const MOST_DOUBLINGS: f32 = 20.0;

    pub fn at(self, seconds: f32) -> f32 {
        self.fresh * libm::exp2f((seconds / self.doubling_seconds).clamp(0.0, Tiring::MOST_DOUBLINGS))
    }
}
