//! A real battle with nothing at stake, to show a weapon at work.

use crate::base::{Rect, Vec2};
use crate::sim::{Input, Setup, TICK, World};
use crate::sound::Mixer;
use crate::view::{Effects, Frame, Moment, Style, Transform, draw_field};

pub struct Preview {
    pub world: World,
    /// Where the ship is flown to.
    pub target: Vec2,
    effects: Effects,
    owed_seconds: f32,
}

impl Preview {
    pub fn new(setup: Setup, target: Vec2) -> Preview {
        let mut world = World::new(setup);
        world.stage().make_immortal();
        world.stage().ship().pos = target;
        Preview { world, target, effects: Effects::default(), owed_seconds: 0.0 }
    }

    /// It is heard only if there is a mixer.
    pub fn advance(&mut self, seconds: f32, mut mixer: Option<&mut Mixer>) {
        self.owed_seconds += seconds;
        while self.owed_seconds >= TICK {
            self.owed_seconds -= TICK;
            self.world.stage().ship().hull = self.world.player().ship().max_hull;
            self.world.step(if self.world.prompt().is_some() {
                Input::Skip
            } else {
                Input::chase(self.target)
            });
            self.effects.observe(&self.world);
            self.effects.advance(TICK);
            if let Some(mixer) = &mut mixer {
                mixer.observe(&self.world);
            }
        }
    }

    pub fn draw(&self, frame: &mut Frame, with_numbers: bool) {
        draw_field(
            frame,
            Moment { world: &self.world, blend: self.owed_seconds / TICK },
            &self.effects,
            Style { with_numbers, ..Style::FULL },
        );
    }

    /// With the ship near the bottom of the box.
    pub fn draw_in(&self, frame: &mut Frame, area: Rect) {
        const SCALE: f32 = 1.35;
        let offset = area.at(area.w / 2.0, area.h - 100.0) - self.target * SCALE;
        frame.set_transform(Transform { offset, scale: SCALE, opacity: 1.0, crop: Some(area.grown(-8.0)) });
        self.draw(frame, false);
        frame.set_transform(Transform::CLEAR);
    }
}
