//! A boss's body. Its core is a row among the enemies, which holds its hull; all the rest is here.

mod anatomy;
mod barrages;
mod carving;
mod finding;
mod glyphs;
mod skeleton;
mod stencils;

pub use anatomy::{Anatomy, CORE_ORGAN, Cell};
use barrages::Turn;
pub use carving::Carving;
use finding::GlyphGrid;
pub use glyphs::{Fate, GLYPH_RADIUS, Glyph, Glyphs, MOST_GLYPHS};
use nanoserde::{DeBin, SerBin};
pub use skeleton::PATH_RADIUS;
use skeleton::Skeleton;

use super::Enemies;
use crate::base::{Handle, Vec2};
use crate::content::{BossPhase, BossRules, EnemyId, Gait, Pose, Regrowth, Rules, WARNING_TICKS};
use crate::sim::context::Context;
use crate::sim::player::Players;
use crate::sim::{Event, Field, TICK};

/// At the start of its entrance a boss gains this multiple of its speed, so that a long body is in view by the end.
const ENTRANCE_SPEED_BONUS: f32 = 3.3;
const MOST_ORGANS: usize = 16;
/// Between phases, a body regrows one layer of glyphs in this many ticks.
const MENDING_PERIOD_TICKS: u16 = 3;
/// Between phases, `Regrowth::Patchy` regrows one layer in this many ticks.
const PATCHING_PERIOD_TICKS: u16 = 28;
/// During the fight, `Regrowth::Always` regrows one layer in this many ticks.
const GROWING_PERIOD_TICKS: u16 = 70;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Stance {
    /// The boss is flying in, and nothing touches it yet.
    Entering,
    Fighting,
    /// The boss is between two phases. It can't be hurt, and its armour grows back.
    Mending,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct OrganState {
    /// The share of its health that is left. The core has the boss's hull instead.
    pub health: f32,
    /// Whether the organ has flashed its warning for the present barrage, and so may take part.
    is_armed: bool,
    /// The direction of its next unaimed volley.
    heading: Vec2,
}

#[derive(Debug, SerBin, DeBin)]
pub struct Boss {
    kind: EnemyId,
    core: Handle,
    stance: Stance,
    stance_ticks: u16,
    phase: u8,
    turn: Turn,
    skeleton: Skeleton,
    glyphs: Glyphs,
    organs: [OrganState; MOST_ORGANS],
    /// Whether a glyph has been destroyed since the last search for loose ones.
    may_have_loose_glyphs: bool,
    grid: GlyphGrid,
}

impl Boss {
    /// A placeholder for as long as no boss has come.
    pub(super) fn absent(rules: &Rules) -> Boss {
        Anatomy::prepare(rules);
        Boss {
            kind: EnemyId::Warden,
            core: Handle::NONE,
            stance: Stance::Entering,
            stance_ticks: 0,
            phase: 0,
            turn: Turn::default(),
            skeleton: Skeleton::at_rest(),
            glyphs: Glyphs::new(MOST_GLYPHS as u16),
            organs: Default::default(),
            may_have_loose_glyphs: false,
            grid: GlyphGrid::default(),
        }
    }

    pub fn kind(&self) -> EnemyId {
        self.kind
    }

    pub fn anatomy(&self) -> &'static Anatomy {
        Anatomy::of(self.kind).expect("only a kind with a body is given one")
    }

    /// The glyphs are in the order of the anatomy's cells.
    pub fn glyphs(&self) -> &Glyphs {
        &self.glyphs
    }

    pub fn organ(&self, organ: usize) -> OrganState {
        self.organs[organ]
    }

    pub fn core_pos(&self) -> Vec2 {
        self.skeleton.core
    }

    pub fn stance(&self) -> Stance {
        self.stance
    }

    /// How far the boss is through its entrance or its mending, from zero to one.
    pub fn share_of_stance(&self, rules: &BossRules) -> f32 {
        (f32::from(self.stance_ticks) / f32::from(self.stance_length(rules))).min(1.0)
    }

    /// The length of its entrance or its mending, in ticks.
    pub fn stance_length(&self, rules: &BossRules) -> u16 {
        if self.stance == Stance::Entering { rules.entrance_ticks } else { rules.mending_ticks }
    }

    /// The first phase is number zero.
    pub fn phase_number(&self) -> u8 {
        self.phase
    }

    pub fn phase(&self) -> &'static BossPhase {
        &self.anatomy().body.phases[usize::from(self.phase)]
    }

    /// The points that its core is about to pass through, if its gait is `Gait::Prowl`.
    pub fn path_ahead(&self) -> Option<impl Iterator<Item = Vec2> + Clone> {
        matches!(self.phase().gait, Gait::Prowl { .. }).then(|| self.skeleton.path_ahead())
    }

    /// The lowest that one hit can bring the hull, since no hit takes a boss past the end of a phase.
    pub(super) fn least_hull(&self, hull: f32, max_hull: f32) -> f32 {
        let end_of_phase = max_hull * f32::from(2 - self.phase) / 3.0;
        if self.stance == Stance::Fighting { end_of_phase.min(hull) } else { hull }
    }

    fn take_stance(&mut self, stance: Stance) {
        self.stance = stance;
        self.stance_ticks = 0;
        self.turn = Turn::default();
    }

    fn grows_now(&self, regrowth: Regrowth) -> bool {
        let period = match (self.stance, regrowth) {
            (Stance::Mending, Regrowth::EachPhase | Regrowth::Always) => MENDING_PERIOD_TICKS,
            (Stance::Mending, Regrowth::Patchy) => PATCHING_PERIOD_TICKS,
            (Stance::Fighting, Regrowth::Always) => GROWING_PERIOD_TICKS,
            _ => return false,
        };
        self.stance_ticks % period == period - 1
    }

    fn clear(&mut self) {
        self.glyphs.remove_all();
        self.glyphs.sweep();
        self.may_have_loose_glyphs = false;
    }

    fn place_glyphs(&mut self) {
        let anatomy = self.anatomy();
        let count = self.glyphs.len();
        let bones = self.skeleton.bones(anatomy.body);
        let glyphs = self.glyphs.columns_mut(count);
        glyphs.prev.copy_from_slice(glyphs.pos);
        for (cell, (pos, up)) in anatomy.cells.iter().zip(glyphs.pos.iter_mut().zip(glyphs.up)) {
            (*pos, *up) = bones[cell.bone].place_glyph(cell.on_bone);
        }
        self.grid.rebuild(&self.glyphs.pos);
    }
}

impl Enemies {
    /// The living boss, if there is one and it has a body.
    #[inline]
    pub fn boss(&self) -> Option<&Boss> {
        self.boss_core().map(|_| &self.boss)
    }

    /// The kind of the latest boss with a body, even if that is gone.
    pub fn latest_boss(&self) -> EnemyId {
        self.boss.kind
    }

    /// While a boss's pattern is under way, no flock or surge is sent.
    pub(crate) fn is_a_pattern_under_way(&self) -> bool {
        self.boss().is_some_and(|boss| boss.pattern_under_way().is_some())
    }

    /// The body of a boss that has just died. It is kept until the next tick.
    pub fn remains(&self) -> Option<&Boss> {
        (self.boss_core().is_none() && !self.boss.glyphs.is_empty()).then_some(&self.boss)
    }

    #[inline]
    pub fn boss_core(&self) -> Option<usize> {
        self.find(self.boss.core)
    }

    /// The boss, once it has finished its entrance.
    #[inline]
    pub(crate) fn solid_boss(&self) -> Option<&Boss> {
        self.boss().filter(|boss| boss.stance != Stance::Entering)
    }

    pub(crate) fn boss_mut(&mut self) -> &mut Boss {
        &mut self.boss
    }

    /// Gives a newly spawned boss its body, and begins its entrance.
    pub(super) fn give_body(&mut self, core: usize, anatomy: &Anatomy, cx: &Context) {
        let Enemies { boss, pool, .. } = self;
        boss.kind = pool.kind[core];
        boss.core = pool.handle(core);
        boss.phase = 0;
        boss.take_stance(Stance::Entering);
        boss.skeleton = Skeleton::new(anatomy.body);
        boss.organs = [OrganState { health: 1.0, ..OrganState::default() }; MOST_ORGANS];
        boss.clear();
        let harmless_until = cx.tick + u32::from(cx.rules.bosses.entrance_ticks + WARNING_TICKS);
        let whole = Glyph { health: 1.0, harmless_until, ..Glyph::default() };
        for _ in &anatomy.cells {
            boss.glyphs.push(whole);
        }
        // The second call gives the glyphs their previous positions.
        boss.place_glyphs();
        boss.place_glyphs();
        pool.pos[core] = boss.core_pos();
        pool.prev[core] = boss.core_pos();
        pool.pose[core] = Pose::Aloof;
    }

    pub(super) fn run_boss(&mut self, pace: f32, players: &mut Players, field: &mut Field, cx: &mut Context) {
        let Some(core) = self.boss_core() else {
            return self.boss.clear();
        };
        self.change_stance(core, cx);
        let Enemies { boss, pool, .. } = self;
        let share_to_come =
            if boss.stance == Stance::Entering { 1.0 - boss.share_of_stance(&cx.rules.bosses) } else { 0.0 };
        let speed = boss.kind.speed * (1.0 + ENTRANCE_SPEED_BONUS * share_to_come);
        // The pace is capped, or the boss would outrun the warning that its path gives.
        boss.skeleton.advance(boss.phase().gait, speed, pace.min(1.2));
        if boss.stance == Stance::Entering {
            boss.skeleton.enter(boss.anatomy().body, boss.share_of_stance(&cx.rules.bosses));
        }
        boss.place_glyphs();
        pool.prev[core] = pool.pos[core];
        pool.pos[core] = boss.core_pos();
        pool.vel[core] = (pool.pos[core] - pool.prev[core]) * (1.0 / TICK);
        boss.regrow(players, cx.tick, &cx.rules.bosses);
        if boss.stance == Stance::Fighting {
            self.run_barrage(core, players, field, cx);
        }
        self.pool.pose[core] = match self.boss.stance {
            Stance::Entering => Pose::Aloof,
            _ if self.boss.is_warning(&cx.rules.bosses) => Pose::Warning,
            _ => Pose::Plain,
        };
    }

    fn change_stance(&mut self, core: usize, cx: &mut Context) {
        let boss = &mut self.boss;
        let hull = self.pool.hull[core];
        boss.stance_ticks = boss.stance_ticks.wrapping_add(1);
        if boss.stance != Stance::Fighting {
            if boss.share_of_stance(&cx.rules.bosses) >= 1.0 {
                boss.take_stance(Stance::Fighting);
            }
        } else if boss.phase < 2
            && hull <= boss.least_hull(hull, self.pool.max_hull[core])
            && !boss.is_mid_pattern(&cx.rules.bosses)
        {
            boss.phase += 1;
            boss.take_stance(Stance::Mending);
            cx.emit(Event::BossEnraged { at: boss.core_pos() });
        }
    }
}
