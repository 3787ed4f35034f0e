//! What enemies do, and how they are found, only under a `Quirk`.

use super::spawner::top_entry;
use super::{Arrival, Enemies, Spawner};
use crate::base::Vec2;

impl Enemies {
    /// `Quirk::SpriteBosses`. Patterns are numbered from one, and are used in this order.
    pub(crate) fn set_boss_patterns(&mut self, patterns: &[u8]) {
        self.boss_patterns.clear();
        self.boss_patterns.extend(patterns);
    }

    /// `Quirk::TargetingWithoutTheGrid`.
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
    /// `Quirk::StreamFromTheTop`, for an arrival that a ship has come too near. Returns whether there was room.
    pub(super) fn divert_to_the_top(&mut self, arrival: Arrival) -> bool {
        let pos = top_entry(arrival.pos.x, arrival.kind, self.players, self.cx.rules);
        self.let_in(Arrival { pos, ..arrival }).is_some()
    }
}
