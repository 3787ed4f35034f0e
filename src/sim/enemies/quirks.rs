//! What enemies do, and how they are found, only under a `Quirk`.

use super::pool::AiState;
use super::spawner::top_entry;
use super::{Arrival, Enemies, Spawner};
use crate::base::Vec2;
use crate::sim::Event;
use crate::sim::context::Context;

impl Enemies {
    /// Sets the boss's patterns and their order, under `Quirk::SpriteBosses`. They are numbered from one.
    pub(crate) fn set_boss_patterns(&mut self, patterns: &[u8]) {
        self.boss_patterns.clear();
        self.boss_patterns.extend(patterns);
    }

    /// Under `Quirk::SpriteBosses`, a resting boss begins its next pattern, and one that has ended a pattern rests.
    pub(super) fn switch_boss_pattern(&mut self, index: usize, ai: &mut AiState, cx: &mut Context) {
        ai.phase = 0;
        ai.pattern = if ai.pattern == 0 { self.next_boss_pattern() } else { 0 };
        let rage = ((1.0 - self.hull[index] / self.max_hull[index]) * 3.0).min(2.0) as u8;
        if rage > ai.rage {
            ai.rage = rage;
            cx.emit(Event::BossEnraged { at: self.pos[index] });
        }
        // An enraged boss rests less between patterns.
        ai.ticks = if ai.pattern == 0 { u16::from(ai.rage) * 45 } else { 0 };
    }

    fn next_boss_pattern(&mut self) -> u8 {
        self.boss_patterns.rotate_left(1);
        self.boss_patterns[0]
    }

    /// Finds the nearest enemy by checking every row, under `Quirk::TargetingWithoutTheGrid`.
    #[cold]
    pub(super) fn nearest_in_pool(
        &self,
        from: Vec2,
        reach: f32,
        allowed: &dyn Fn(usize) -> bool,
    ) -> Option<usize> {
        let mut best = None;
        let mut best_squared = reach * reach;
        for (index, &pos) in self.pos.iter().enumerate() {
            let squared = (pos - from).length_squared();
            if squared < best_squared && allowed(index) {
                best = Some(index);
                best_squared = squared;
            }
        }
        best
    }
}

impl Spawner<'_, '_> {
    /// Under `Quirk::StreamFromTheTop`, an arrival that a ship has come too near enters at the top instead. Returns
    /// whether there was room.
    pub(super) fn divert_to_the_top(&mut self, arrival: Arrival) -> bool {
        let pos = top_entry(arrival.pos.x, arrival.kind, self.players, self.cx.rules);
        self.let_in(Arrival { pos, ..arrival }).is_some()
    }
}
