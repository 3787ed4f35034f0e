//! How a boss moves, and the bones that carry its glyphs.

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use crate::base::{Vec2, sin, vec2};
use crate::content::{ARENA, Body, Entrance, GLYPH_STEP, Gait, Mount, Section};
use crate::sim::TICK;

/// A boss with `Gait::Prowl` flies along a path. Everything this near the path is shown as dangerous.
pub const PATH_RADIUS: f32 = 76.0;
/// A path's points are one glyph's height apart. This many lie ahead of the core, and are shown.
const POINTS_AHEAD: usize = 20;
const POINTS: usize = POINTS_AHEAD + 64;
/// The radius of the tightest turn that a path can make.
const TIGHTEST_TURN: f32 = 90.0;
/// A boss prowls round an oval that is longer than its body, so it never lies across itself.
const OVAL_TOP: f32 = 200.0;
const OVAL_HALF_WIDTH: f32 = 142.0;
/// A prowling boss steers for the place that lies this many radians further round the oval.
const OVAL_LEAD_RADIANS: f32 = 0.45;
const MOST_BONES: usize = 128;
/// These three rates are in radians a second.
const HOVER_RATE: f32 = 0.4;
const SWING_RATE: f32 = 0.9;
const SWAY_RATE: f32 = 0.8;

/// A position and a direction, which the glyphs on it move and turn with.
#[derive(Clone, Copy)]
pub struct Bone {
    origin: Vec2,
    up: Vec2,
}

impl Bone {
    /// Turns a glyph's offset and its up direction on the bone into its place and up direction in the arena.
    #[inline]
    pub fn place_glyph(self, (offset, up): (Vec2, Vec2)) -> (Vec2, Vec2) {
        (self.origin + offset.turned_by(self.up), up.turned_by(self.up))
    }
}

#[derive(Debug, SerBin, DeBin)]
pub struct Skeleton {
    pub core: Vec2,
    up: Vec2,
    /// The clock of the boss's swaying and spinning, which runs slower when enemies are slowed.
    seconds: f32,
    /// The path runs from where the core will be to where it has been.
    path: [Vec2; POINTS],
    /// The core has come this share of the way to the path's next point.
    progress: f32,
}

impl Skeleton {
    pub fn at_rest() -> Skeleton {
        Skeleton::straight(Vec2::ZERO, Vec2::UP)
    }

    fn straight(core: Vec2, up: Vec2) -> Skeleton {
        let path =
            std::array::from_fn(|point| core + up * ((POINTS_AHEAD as f32 - point as f32) * GLYPH_STEP.y));
        Skeleton { core, up, seconds: 0.0, path, progress: 0.0 }
    }

    /// Makes the skeleton as it stands when the boss's entrance begins.
    pub fn new(body: &Body) -> Skeleton {
        let mut skeleton = match body.entrance {
            Entrance::Swims => Skeleton::straight(vec2(120.0, -100.0), vec2(0.62, 0.78).unit()),
            _ => Skeleton::at_rest(),
        };
        skeleton.enter(body, 0.0);
        skeleton
    }

    /// Places a hovering boss where it is when that share of its entrance has passed. A boss that swims in is moved
    /// by `advance` instead.
    pub fn enter(&mut self, body: &Body, share: f32) {
        if let gait @ Gait::Hover { .. } = body.phases[0].gait {
            let way = if let Entrance::From(offset) = body.entrance { offset } else { Vec2::ZERO };
            self.core = self.hover_spot(gait) + way * ((1.0 - share) * (1.0 - share));
        }
    }

    /// Returns where a hovering boss wants to be just now.
    fn hover_spot(&self, gait: Gait) -> Vec2 {
        let Gait::Hover { height, sway } = gait else { return self.core };
        let turn = self.seconds * HOVER_RATE;
        vec2(ARENA.centre().x + sway.x * sin(turn), height + sway.y * sin(2.0 * turn))
    }

    /// Moves the boss by one tick, at this multiple of its usual pace.
    pub fn advance(&mut self, gait: Gait, speed: f32, pace: f32) {
        self.seconds += pace * TICK;
        let step = speed * pace * TICK;
        let Gait::Prowl { pace, lowest } = gait else {
            self.core += (self.hover_spot(gait) - self.core).limited(step);
            return;
        };
        self.progress += step * pace / GLYPH_STEP.y;
        while self.progress >= 1.0 {
            self.progress -= 1.0;
            self.extend_path(lowest);
        }
        let head = self.on_path(0.0, 30.0);
        self.core = head.origin;
        self.up = head.up;
    }

    fn extend_path(&mut self, lowest: f32) {
        let end = self.path[0];
        let heading = self.path[1].toward(self.path[0]);
        let centre = vec2(ARENA.centre().x, (OVAL_TOP + lowest) / 2.0);
        let half_height = (lowest - OVAL_TOP) / 2.0;
        let round = vec2((end.x - centre.x) / OVAL_HALF_WIDTH, (end.y - centre.y) / half_height)
            .unit()
            .rotated(OVAL_LEAD_RADIANS);
        let goal = centre + vec2(round.x * OVAL_HALF_WIDTH, round.y * half_height);
        let turn = (end.toward(goal).dot(heading.perpendicular()) * 3.0).clamp(-1.0, 1.0);
        self.path.rotate_right(1);
        self.path[0] = end + heading.rotated(turn * GLYPH_STEP.y / TIGHTEST_TURN) * GLYPH_STEP.y;
    }

    /// Returns the bone that lies on the path this far behind the core. It points from the place `span` further
    /// back to the place `span` further ahead.
    fn on_path(&self, behind: f32, span: f32) -> Bone {
        let point = |behind: f32| {
            let place = POINTS_AHEAD as f32 - self.progress + behind / GLYPH_STEP.y;
            self.path[place as usize].lerp(self.path[place as usize + 1], place.fract())
        };
        Bone { origin: point(behind), up: point(behind + span).toward(point(behind - span)) }
    }

    /// Returns the points of the path that are shown, from the core onward.
    pub fn path_ahead(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.path[..=POINTS_AHEAD].iter().rev().copied()
    }

    /// Returns one bone for each rigid section, and one for each row of the others.
    pub fn bones(&self, body: &Body) -> ArrayVec<Bone, MOST_BONES> {
        let mut bones = ArrayVec::new();
        for &Section(art, mount) in body.sections {
            match mount {
                Mount::Trunk => bones.push(Bone { origin: self.core, up: self.up }),
                Mount::Orbit { angle, turn, swing, .. } => {
                    let angle = angle + turn * self.seconds + swing * sin(self.seconds * SWING_RATE);
                    bones.push(Bone { origin: self.core, up: Vec2::heading(angle) });
                }
                Mount::Limb { root, angle, curl, sway } => {
                    let phase = self.seconds * SWAY_RATE + root.x * 0.011 + root.y * 0.03;
                    let bend = Vec2::heading(curl + sway * sin(phase));
                    let mut bone = Bone { origin: self.core + root, up: Vec2::heading(angle) };
                    for _ in art {
                        bones.push(bone);
                        bone = Bone {
                            origin: bone.origin - bone.up * GLYPH_STEP.y,
                            up: bone.up.turned_by(bend),
                        };
                    }
                }
                Mount::Tail(first) => bones.extend(
                    (0..art.len()).map(|row| self.on_path(first + row as f32 * GLYPH_STEP.y, GLYPH_STEP.y)),
                ),
            }
        }
        bones
    }
}
