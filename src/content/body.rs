//! The mechanisms that boss rows combine: drawings, what their glyphs are made of, and parts that own attacks.

use super::{Act, Tags, seconds};
use crate::base::{Vec2, vec2};

/// From one glyph of a drawing to the next, across and down.
pub const GLYPH_STEP: Vec2 = vec2(10.0, 15.0);
/// Its place among a body's parts.
pub const CORE: u8 = 0;

#[derive(Debug, PartialEq)]
pub struct Body {
    /// The first holds the core.
    pub sections: &'static [Section],
    /// What the glyphs that are of no part are made of. The last takes all that the others leave.
    pub skin: &'static [Skin],
    pub parts: &'static [Part],
    /// The hull of a glyph of toughness one, as a share of the boss's.
    pub plating: f32,
    /// What the share of damage to its body that comes off its hull is multiplied by.
    pub feeling: f32,
    /// It eats the larger enemies that come this near its core.
    pub jaws: Option<f32>,
    /// Weapons of this type do so many times their damage to it.
    pub weakness: Option<(Tags, f32)>,
    pub entrance: Entrance,
    pub demise: Demise,
    /// One for each third of its hull.
    pub phases: [BossPhase; 3],
}

/// A drawing, whose rows are all of one length, and how that is carried.
#[derive(Debug, PartialEq)]
pub struct Section(pub &'static [&'static str], pub Mount);

/// Angles are in radians, clockwise from straight down. A drawing's first row lies nearest the core.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mount {
    /// Rigid, round the core.
    Trunk,
    /// Bent round the core, and held up by its own hub or part. It turns so far a second, and swings to and fro.
    Orbit { radius: f32, angle: f32, turn: f32, swing: f32 },
    /// Hangs from this far off the core. Each row bends by `curl` on average, and by `sway` more or less.
    Limb { root: Vec2, angle: f32, curl: f32, sway: f32 },
    /// Follows where the core has been, from this far behind it.
    Tail(f32),
}

#[derive(Debug, PartialEq)]
pub struct Skin {
    pub glyphs: &'static str,
    pub material: Material,
    /// Of the glyph and of the cell behind it, as 0xRRGGBB. A filled cell is what sets a body off from a flock.
    pub colour: u32,
    pub fill: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Regrowth {
    Never,
    /// Between phases, by a few layers.
    Patchy,
    EachPhase,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub toughness: f32,
    /// By how many doublings that varies from patch to patch, so that even a wide weapon leaves craters.
    pub grain: f32,
    pub regrowth: Regrowth,
    pub conducts: bool,
    /// What fire's damage to it is multiplied by.
    pub fuel: f32,
    /// How brightly it glows when it is hit or laid bare. A skeleton stays white.
    pub glow: f32,
    /// It explodes when it breaks.
    pub is_explosive: bool,
    /// No explosion of the boss's own harms it.
    pub is_blastproof: bool,
    /// It holds up whatever is joined to it, as the core does.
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

/// A gun or an organ. Each cluster of its glyphs is one of it, and stands or goes as a whole.
#[derive(Debug, PartialEq)]
pub struct Part {
    pub name: &'static str,
    pub text: &'static str,
    pub glyphs: &'static str,
    /// As a share of the boss's.
    pub hull: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entrance {
    /// Whole, from this far off.
    From(Vec2),
    /// Its glyphs whirl together.
    Gathers,
    /// Outward from the core.
    Grows,
    /// By its own gait, from above.
    Swims,
}

/// How it dies. Only the eye is concerned.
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
    /// Like a fuse, from its tail to its head.
    Burns,
}

#[derive(Debug, PartialEq)]
pub struct BossPhase {
    pub name: &'static str,
    /// What is new in it, told while the boss mends. The first has the boss's lesson instead.
    pub warning: &'static str,
    pub gait: Gait,
    /// In turn, round and round.
    pub barrages: &'static [Barrage],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    /// In a figure of eight round this height, and so far each way.
    Hover { height: f32, sway: Vec2 },
    /// Head first along a path that it shows, at this multiple of its speed and down to this height.
    Prowl { pace: f32, lowest: f32 },
}

/// All that stand of one part flash, and then each does the act.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Barrage {
    pub part: u8,
    pub act: Act,
    pub times: u16,
    pub period_ticks: u16,
    /// They act one after another, rather than at once.
    pub is_staggered: bool,
    pub rest_ticks: u16,
}

impl Barrage {
    /// So many times, that many seconds apart.
    pub const fn new(part: u8, act: Act, times: u16, period: f32) -> Barrage {
        let (period_ticks, rest_ticks) = (seconds(period), seconds(0.6));
        Barrage { part, act, times, period_ticks, is_staggered: true, rest_ticks }
    }

    pub const fn at_once(self) -> Barrage {
        Barrage { is_staggered: false, ..self }
    }

    pub const fn then_rest(self, time: f32) -> Barrage {
        Barrage { rest_ticks: seconds(time), ..self }
    }
}
