//! The mechanisms that boss rows combine: drawings, materials, and parts that own attacks.

use super::{Act, Stencil, Tags, seconds};
use crate::base::{Text, Vec2, vec2};

/// The glyphs of a drawing lie this far apart, across and down.
pub const GLYPH_STEP: Vec2 = vec2(10.0, 15.0);
/// The core has this index among a body's parts.
pub const CORE: u8 = 0;

#[derive(Debug, PartialEq)]
pub struct Body {
    /// The first section holds the core.
    pub sections: &'static [Section],
    /// The materials of the glyphs that belong to no part. The last entry covers every glyph that the others don't
    /// list.
    pub skin: &'static [Skin],
    pub parts: &'static [Part],
    /// A glyph of toughness one has this share of the boss's hull.
    pub plating: f32,
    /// This multiplies `BossRules::body_share`, the share of damage outside the core that comes off the boss's hull.
    pub body_share_factor: f32,
    /// The boss eats the larger enemies that come within this distance of its core.
    pub jaws: Option<f32>,
    /// Weapons of this type do this many times their damage to the boss.
    pub weakness: Option<(Tags, f32)>,
    pub entrance: Entrance,
    pub demise: Demise,
    /// The shape of the boss's shots.
    pub look: ShotShape,
    /// The boss says the first of these as it dies, and the second as it escapes.
    pub last_line: Text,
    pub parting_line: Text,
    /// A boss has one phase for each third of its hull.
    pub phases: [BossPhase; 3],
}

/// A drawing, whose rows are all of one length, and how it is attached to the boss.
#[derive(Debug, PartialEq)]
pub struct Section(pub &'static [&'static str], pub Mount);

/// Angles are in radians, clockwise from straight down. A drawing's first row lies nearest the core.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mount {
    /// The section is rigid, and lies round the core.
    Trunk,
    /// The section is bent round the core at `radius`, and falls if it loses its own hub or part (see
    /// `Material::is_hub`). It starts at `angle`, goes round by `turn` a second, and swings to and fro by `swing`.
    Orbit { radius: f32, angle: f32, turn: f32, swing: f32 },
    /// The section hangs from `root`, measured from the core. Each row bends by `curl`, give or take `sway`.
    Limb { root: Vec2, angle: f32, curl: f32, sway: f32 },
    /// The section follows where the core has been, from this far behind it.
    Tail(f32),
}

#[derive(Debug, PartialEq)]
pub struct Skin {
    pub glyphs: &'static str,
    pub material: Material,
    /// The glyph has `colour` and the cell behind it has `fill`, both as 0xRRGGBB. The filled cells tell a body from a
    /// flock. A material that covers much of the body is either dark, or red to magenta, the colours of what hurts.
    pub colour: u32,
    pub fill: u32,
}

/// When a material's broken glyphs grow back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Regrowth {
    Never,
    /// A few layers grow back between phases.
    Patchy,
    EachPhase,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// A glyph's hull, as a multiple of `Body::plating`.
    pub toughness: f32,
    /// The toughness varies by this many doublings from patch to patch, so that even a wide weapon wears the body away
    /// unevenly.
    pub grain: f32,
    pub regrowth: Regrowth,
    /// Whether lightning runs through it.
    pub conducts: bool,
    /// This multiplies the damage that burning does to the material.
    pub fuel: f32,
    /// The material glows this brightly when it is hit or laid bare. At zero it keeps its own colour.
    pub glow: f32,
    /// Whether a glyph explodes when it breaks.
    pub is_explosive: bool,
    /// Whether it is proof against the boss's own explosions.
    pub is_blastproof: bool,
    /// A glyph falls off unless it is joined, through others, to the core or to a hub.
    pub is_hub: bool,
}

impl Material {
    pub const METAL: Material = Material {
        toughness: 1.0,
        grain: 0.0,
        regrowth: Regrowth::Patchy,
        conducts: true,
        fuel: 1.0,
        glow: 1.0,
        is_explosive: false,
        is_blastproof: false,
        is_hub: false,
    };
    pub const POWDER: Material =
        Material { toughness: 0.5, regrowth: Regrowth::Never, is_explosive: true, ..Material::METAL };
    pub const FLESH: Material = Material {
        toughness: 0.45,
        grain: 2.4,
        regrowth: Regrowth::Never,
        conducts: false,
        fuel: 2.0,
        ..Material::METAL
    };
    pub const SINEW: Material =
        Material { toughness: 0.5, grain: 0.0, glow: 0.3, regrowth: Regrowth::Always, ..Material::FLESH };
    pub const SCALE: Material = Material { regrowth: Regrowth::EachPhase, ..Material::METAL };
    pub const SHIELD: Material = Material { toughness: 0.5, fuel: 0.5, ..Material::SCALE };
    pub const HUB: Material = Material { toughness: 2.0, is_hub: true, ..Material::SHIELD };
    pub const ARMOUR: Material =
        Material { toughness: 2.0, conducts: false, is_blastproof: true, ..Material::SCALE };
    pub const GIRDER: Material = Material { toughness: 4.0, is_blastproof: true, ..Material::METAL };
    pub const BONE: Material = Material { toughness: 6.0, ..Material::ARMOUR };
    pub const SPINE: Material = Material { toughness: 20.0, glow: 0.0, ..Material::BONE };
    pub const VERTEBRA: Material = Material { toughness: 60.0, is_hub: true, ..Material::SPINE };
    pub const HIDE: Material =
        Material { toughness: 5.0, grain: 2.6, regrowth: Regrowth::Never, ..Material::METAL };
}

/// A kind of gun on a boss. Each cluster of its glyphs is one organ, which is destroyed as a whole.
#[derive(Debug, PartialEq)]
pub struct Part {
    pub name: Text,
    pub text: Text,
    pub glyphs: &'static str,
    /// Each organ of this part has this share of the boss's hull.
    pub hull: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entrance {
    /// The boss flies in whole, from this far off.
    From(Vec2),
    /// Its glyphs whirl together.
    Gathers,
    /// It grows outward from the core.
    Grows,
    /// It swims in from above, moving as its first phase's `Gait` says.
    Swims,
}

/// How a boss's death looks. The simulation doesn't read it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demise {
    /// Light splits it into slabs, which blow up one by one.
    Crumbles,
    /// It whirls into its core, and is flung out again in rings.
    Implodes,
    /// Its back breaks, and the halves sink, exploding from their ends.
    Founders,
    /// It throbs and swells, and bursts into spores.
    Swells,
    /// It burns like a fuse, from its tail to its head.
    Burns,
}

/// How a boss's shots look. The simulation doesn't read it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShotShape {
    Stamp,
    Tear,
    Shell,
    Egg,
    Fang,
    Card,
}

#[derive(Debug, PartialEq)]
pub struct BossPhase {
    /// The boss says this as the phase begins.
    pub line: Text,
    /// This is shown while the boss mends before the phase, and tells how to get through its pattern. The first phase
    /// shows `Enemy::lesson` instead.
    pub warning: Text,
    pub gait: Gait,
    /// The boss fires this pattern, then each of its `barrages`, and then starts again.
    pub pattern: Option<Stencil>,
    pub barrages: &'static [Barrage],
}

/// How a boss moves during a phase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    /// The boss flies a figure of eight round this height, reaching `sway` each way.
    Hover { height: f32, sway: Vec2 },
    /// The boss flies head first along a path that it shows, at `pace` times its speed and down to `lowest`.
    Prowl { pace: f32, lowest: f32 },
}

/// An attack in which every standing organ of one part flashes, and then does the act.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Barrage {
    /// The part's index in `Body::parts`.
    pub part: u8,
    pub act: Act,
    pub times: u16,
    /// The time from each of the `times` acts to the next.
    pub period_ticks: u16,
    /// The organs act one after another, rather than at once.
    pub is_staggered: bool,
    /// The pause before the next barrage.
    pub rest_ticks: u16,
}

impl Barrage {
    /// Makes a barrage that acts `times` times, `period` seconds apart.
    pub const fn new(part: u8, act: Act, times: u16, period: f32) -> Barrage {
        let period_ticks = seconds(period);
        let rest_ticks = seconds(0.6);
        Barrage { part, act, times, period_ticks, is_staggered: true, rest_ticks }
    }

    pub const fn at_once(self) -> Barrage {
        Barrage { is_staggered: false, ..self }
    }

    pub const fn then_rest(self, rest_seconds: f32) -> Barrage {
        Barrage { rest_ticks: seconds(rest_seconds), ..self }
    }
}
