//! Which keys are held and how far the steering finger has moved. It hears every gesture,
//! whatever scene is on top, so no key can be left stuck.

use arrayvec::ArrayVec;

use super::{Key, PointerId};
use crate::base::{Vec2, vec2};

const CREEP_PACE: f32 = 0.4;

#[derive(Default)]
pub struct Controls {
    held: ArrayVec<Key, 16>,
    /// Fingers that are down off any button. The last one steers.
    pointers: ArrayVec<(PointerId, Vec2), 10>,
    drag: Vec2,
}

impl Controls {
    pub fn set_key(&mut self, key: Key, down: bool) {
        self.held.retain(|held| *held != key);
        if down {
            _ = self.held.try_push(key);
        }
    }

    pub fn press(&mut self, id: PointerId, at: Vec2) {
        self.release(id);
        _ = self.pointers.try_push((id, at));
    }

    pub fn move_to(&mut self, id: PointerId, at: Vec2) {
        let steers = self.pointers.last().is_some_and(|last| last.0 == id);
        if let Some((_, last)) = self.pointers.iter_mut().find(|pointer| pointer.0 == id) {
            self.drag += if steers { at - *last } else { Vec2::ZERO };
            *last = at;
        }
    }

    pub fn release(&mut self, id: PointerId) {
        self.pointers.retain(|pointer| pointer.0 != id);
    }

    pub fn direction(&self) -> Vec2 {
        let held = |key| f32::from(u8::from(self.held.contains(&key)));
        let pace = if self.held.contains(&Key::Creep) { CREEP_PACE } else { 1.0 };
        vec2(held(Key::Right) - held(Key::Left), held(Key::Down) - held(Key::Up)).limited(1.0) * pace
    }

    /// The finger's movement since this was last asked.
    pub fn take_drag(&mut self) -> Vec2 {
        std::mem::take(&mut self.drag)
    }
}
