//! Which keys are held, and what the steering finger or stick does. It hears every gesture,
//! whatever scene is on top, so no key can be left stuck.

use arrayvec::ArrayVec;

use super::{Key, PointerId};
use crate::base::{Vec2, vec2};
use crate::profile::{OptionId, Options};

const CREEP_PACE: f32 = 0.4;
/// How far from where it landed a finger gives full speed, as a joystick.
const JOYSTICK_RADIUS: f32 = 48.0;
const DEAD_ZONE: f32 = 0.12;

struct Pointer {
    id: PointerId,
    at: Vec2,
    /// The centre of its joystick.
    anchor: Vec2,
}

#[derive(Default)]
pub struct Controls {
    pub options: Options,
    pub stick: Vec2,
    held: ArrayVec<Key, 16>,
    /// Fingers that are down off any button. The last one steers.
    pointers: ArrayVec<Pointer, 10>,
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
        _ = self.pointers.try_push(Pointer { id, at, anchor: at });
    }

    fn joystick_radius(&self) -> f32 {
        JOYSTICK_RADIUS / self.options.share(OptionId::Sensitivity)
    }

    pub fn move_to(&mut self, id: PointerId, at: Vec2) {
        let drags =
            self.pointers.last().is_some_and(|last| last.id == id) && !self.options.is_on(OptionId::Joystick);
        let radius = self.joystick_radius();
        if let Some(pointer) = self.pointers.iter_mut().find(|pointer| pointer.id == id) {
            if drags {
                self.drag += (at - pointer.at) * self.options.share(OptionId::Sensitivity);
            }
            // The centre follows a finger that goes past the rim, so turning back is as quick from anywhere.
            (pointer.at, pointer.anchor) = (at, at + (pointer.anchor - at).limited(radius));
        }
    }

    pub fn release(&mut self, id: PointerId) {
        self.pointers.retain(|pointer| pointer.id != id);
    }

    /// So that a finger which moved over the cards doesn't steer when they close.
    pub fn recentre(&mut self) {
        self.pointers.iter_mut().for_each(|pointer| pointer.anchor = pointer.at);
    }

    pub fn direction(&self) -> Vec2 {
        let held = |key| f32::from(u8::from(self.held.contains(&key)));
        let keys = vec2(held(Key::Right) - held(Key::Left), held(Key::Down) - held(Key::Up));
        let finger = self.pointers.last().filter(|_| self.options.is_on(OptionId::Joystick));
        let joystick =
            finger.map_or(Vec2::ZERO, |finger| (finger.at - finger.anchor) * (1.0 / self.joystick_radius()));
        let direction = [self.stick, joystick, keys].into_iter().find(|way| way.length() > DEAD_ZONE);
        direction.unwrap_or_default().limited(1.0)
            * if self.held.contains(&Key::Creep) { CREEP_PACE } else { 1.0 }
    }

    /// The finger's movement since this was last asked.
    pub fn take_drag(&mut self) -> Vec2 {
        std::mem::take(&mut self.drag)
    }
}
