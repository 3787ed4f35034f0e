//! A small, real battle in a box, to show a weapon at work.

use crate::base::{Rect, vec2};
use crate::content::{EnemyId, ShipId};
use crate::sim::{Input, Script, Setup, TICK, World};
use crate::view::{Effects, Frame, Lens, Moment, draw_field};

pub struct Preview {
    world: World,
    effects: Effects,
    owed_seconds: f32,
}

impl Preview {
    pub fn of(ship: ShipId) -> Preview {
        let setup = Setup { immortal: true, ..Setup::new(1, Script::Range(EnemyId::Wasp, 7), ship) };
        let mut preview =
            Preview { world: World::new(setup), effects: Effects::default(), owed_seconds: 0.0 };
        preview.advance(1.5);
        preview
    }

    pub fn advance(&mut self, seconds: f32) {
        self.owed_seconds += seconds;
        while self.owed_seconds >= TICK {
            self.owed_seconds -= TICK;
            self.world.step(Input::chase(vec2(270.0, 330.0)));
            self.effects.observe(&self.world);
            self.effects.advance(TICK);
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        const SCALE: f32 = 0.8;
        let offset = area.at(area.w / 2.0, area.h - 62.0) - vec2(270.0, 330.0) * SCALE;
        frame.set_lens(Lens { offset, scale: SCALE, opacity: 1.0, crop: Some(area.grown(-8.0)) });
        draw_field(
            frame,
            Moment { world: &self.world, blend: self.owed_seconds / TICK },
            &self.effects,
            false,
        );
        frame.set_lens(Lens::CLEAR);
    }
}
