//! One ship's controls: which keys are held, and what the steering finger or stick does. They get every
//! gesture, whatever scene is on top, so no key can be left stuck.

use arrayvec::ArrayVec;

use crate::base::{Vec2, vec2};
use crate::profile::{OptionId, Options};
use crate::sim::{MOST_PLAYERS, PlayerId};
use crate::ui::{Key, MOUSE, Origin, PointerId};

/// The share of full speed at which a ship flies while the key for slow flight, `Key::Creep`, is held.
const CREEP_PACE: f32 = 0.4;
/// With the touch joystick, a finger this many of the stage's units from the centre gives full speed.
const JOYSTICK_RADIUS: f32 = 48.0;
/// A stick or a joystick that is tilted less than this does nothing.
const DEAD_ZONE: f32 = 0.12;
/// A finger that isn't steering takes over once it has moved this far, which is more than a resting finger
/// trembles.
const TAKE_OVER_DISTANCE: f32 = 14.0;

struct Pointer {
    id: PointerId,
    /// Where the pointer came down.
    landing: Vec2,
    at: Vec2,
    /// The centre of the pointer's joystick.
    anchor: Vec2,
    /// How far the pointer has moved while it wasn't steering.
    unused_movement: Vec2,
    /// Whether it landed at the window's side, where the hand that holds a phone touches it.
    may_be_palm: bool,
    /// Whether the window has changed under it, so that its next position can't be compared with its last.
    is_position_stale: bool,
}

#[derive(Default)]
pub struct Controls {
    pub options: Options,
    /// The stick that is tilted, if no key or finger has moved since.
    stick: Option<(Origin, Vec2)>,
    held: ArrayVec<(Origin, Key), 16>,
    /// The pointers that are down, apart from those on a button.
    pointers: ArrayVec<Pointer, 10>,
    /// The one pointer that steers.
    steering: Option<PointerId>,
    /// How far that pointer has dragged the ship since `take_drag` was last called.
    drag: Vec2,
    /// With `OptionId::Toggles`, these say whether slow flight is on, and whether the mouse steers with no button down.
    is_creep_toggled: bool,
    is_mouse_toggled: bool,
}

impl Controls {
    /// Notes that a key is down or up. Whatever moved last steers, so a direction key overrules a stick until that
    /// moves again.
    pub fn set_key(&mut self, origin: Origin, key: Key, down: bool) {
        self.held.retain(|held| *held != (origin, key));
        if down {
            // A key that finds the list full is ignored, and so is a pointer.
            _ = self.held.try_push((origin, key));
            if matches!(key, Key::Up | Key::Down | Key::Left | Key::Right) {
                self.stick = None;
            }
        }
    }

    pub fn set_stick(&mut self, origin: Origin, tilt: Vec2) {
        self.stick = Some((origin, tilt));
    }

    /// Passes whatever is held to the ship that it now belongs to, so that nobody has to let go and press again.
    pub fn reassign(
        all: &mut [Controls; MOST_PLAYERS],
        owner_of_key: impl Fn(Origin) -> PlayerId,
        owner_of_pointer: impl Fn(PointerId, Vec2) -> PlayerId,
    ) {
        for ship in 0..MOST_PLAYERS {
            for (origin, key) in all[ship].held.take() {
                _ = all[owner_of_key(origin).index()].held.try_push((origin, key));
            }
            if let Some((origin, tilt)) = all[ship].stick.take() {
                all[owner_of_key(origin).index()].set_stick(origin, tilt);
            }
            for pointer in all[ship].pointers.take() {
                _ = all[owner_of_pointer(pointer.id, pointer.landing).index()].pointers.try_push(pointer);
            }
        }
    }

    pub fn press(&mut self, id: PointerId, at: Vec2, may_be_palm: bool) {
        self.release(id);
        // A new pointer steers at once if it is the only one, or if it can't be a palm and every other one may be.
        if self.pointers.iter().all(|other| other.may_be_palm && !may_be_palm) {
            self.steering = Some(id);
        }
        let pointer = Pointer {
            id,
            landing: at,
            at,
            anchor: at,
            unused_movement: Vec2::ZERO,
            may_be_palm,
            is_position_stale: false,
        };
        _ = self.pointers.try_push(pointer);
    }

    pub fn toggle_creep(&mut self) {
        self.is_creep_toggled = !self.is_creep_toggled;
    }

    /// Makes the mouse steer from this point until it is toggled again.
    pub fn toggle_mouse(&mut self, at: Vec2) {
        if std::mem::take(&mut self.is_mouse_toggled) {
            self.release(MOUSE);
        } else {
            self.press(MOUSE, at, false);
            self.is_mouse_toggled = true;
        }
    }

    pub fn end_toggles(&mut self) {
        self.is_creep_toggled = false;
        if std::mem::take(&mut self.is_mouse_toggled) {
            self.release(MOUSE);
        }
    }

    fn steering(&self) -> Option<&Pointer> {
        self.pointers.iter().find(|pointer| Some(pointer.id) == self.steering)
    }

    fn joystick_radius(&self) -> f32 {
        JOYSTICK_RADIUS / self.options.share(OptionId::Sensitivity)
    }

    pub fn move_to(&mut self, id: PointerId, at: Vec2) {
        let radius = self.joystick_radius();
        let is_thumb_steering = self.steering().is_some_and(|pointer| !pointer.may_be_palm);
        let Some(pointer) = self.pointers.iter_mut().find(|pointer| pointer.id == id) else { return };
        if std::mem::take(&mut pointer.is_position_stale) {
            pointer.at = at;
            pointer.anchor = at;
        }
        pointer.unused_movement += at - pointer.at;
        // The centre follows a finger that goes past the rim, so turning back is as quick from anywhere.
        pointer.anchor = at + (pointer.anchor - at).limited(radius);
        pointer.at = at;
        if self.steering != Some(id) && pointer.may_be_palm && is_thumb_steering {
            pointer.unused_movement = Vec2::ZERO;
        } else if self.steering == Some(id) || pointer.unused_movement.length() > TAKE_OVER_DISTANCE {
            let moved = std::mem::take(&mut pointer.unused_movement);
            self.steering = Some(id);
            self.stick = None;
            if !self.options.is_on(OptionId::Joystick) {
                self.drag += moved * self.options.share(OptionId::Sensitivity);
            }
        }
    }

    pub fn release(&mut self, id: PointerId) {
        if id == MOUSE && self.is_mouse_toggled {
            return;
        }
        self.pointers.retain(|pointer| pointer.id != id);
        self.steering.take_if(|steering| *steering == id);
    }

    /// Call this when the window is turned or resized, which moves every finger on the stage though none has
    /// moved.
    pub fn forget_positions(&mut self) {
        for pointer in &mut self.pointers {
            pointer.is_position_stale = true;
        }
    }

    /// Centres each joystick on its finger, so that a finger which moved over the cards doesn't steer when
    /// they close.
    pub fn recentre(&mut self) {
        for pointer in &mut self.pointers {
            pointer.anchor = pointer.at;
        }
    }

    /// Returns the way that the stick, the joystick or the keys point. A length of one is full speed.
    pub fn direction(&self) -> Vec2 {
        let is_held = |key| self.held.iter().any(|&(_, held)| held == key);
        let held = |key| f32::from(u8::from(is_held(key)));
        let keys = vec2(held(Key::Right) - held(Key::Left), held(Key::Down) - held(Key::Up));
        let joystick =
            self.joystick().map_or(Vec2::ZERO, |(centre, finger, reach)| (finger - centre) * (1.0 / reach));
        let stick = self.stick.map_or(Vec2::ZERO, |(_, tilt)| tilt);
        let direction = [stick, joystick, keys].into_iter().find(|way| way.length() > DEAD_ZONE);
        let pace = if is_held(Key::Creep) || self.is_creep_toggled { CREEP_PACE } else { 1.0 };
        direction.unwrap_or_default().limited(1.0) * pace
    }

    /// If a finger holds the joystick, returns the joystick's centre, the finger's position, and the radius
    /// of full speed.
    pub fn joystick(&self) -> Option<(Vec2, Vec2, f32)> {
        let finger = self.steering().filter(|_| self.options.is_on(OptionId::Joystick))?;
        Some((finger.anchor, finger.at, self.joystick_radius()))
    }

    /// Returns the finger's movement since this was last called.
    pub fn take_drag(&mut self) -> Vec2 {
        std::mem::take(&mut self.drag)
    }
}
