//! A chest's show. One press skips it, and the next closes it.

use super::ui::row;
use super::{ACCIDENT_SECONDS, Action, Button, Context, Scene, Transition, Ui, cards};
use crate::base::{Vec2, sin, vec2};
use crate::content::{ARENA, PickupId, Sprite, Tint};
use crate::run::SharedRun;
use crate::sim::{Card, Input};
use crate::sound::Cue;
use crate::view::widgets::veil;
use crate::view::{Colour, Effects, Ink, Pen, Pose, Transform, ease_out};

const RATTLE_SECONDS: f32 = 0.7;
const PRIZE_SECONDS: f32 = 0.35;
const PRIZE_HEIGHT: f32 = 126.0;
const OPEN: Sprite = Sprite::new(Tint::Gold, 18.0, "$", &[&[r"\ ' /", "[$$$]"], &[r"\' '/", "[$$$]"]]);

pub struct Chest {
    run: SharedRun,
    prizes: Vec<(Card, u8)>,
    seconds: f32,
    shown: usize,
    sparks: Effects,
}

impl Chest {
    pub fn new(run: SharedRun, prizes: Vec<(Card, u8)>) -> Chest {
        Chest { run, prizes, seconds: 0.0, shown: 0, sparks: Effects::default() }
    }

    fn moment_of(prize: usize) -> f32 {
        RATTLE_SECONDS + prize as f32 * PRIZE_SECONDS
    }

    /// The chest moves up to make room for more prizes.
    fn place(&self) -> Vec2 {
        vec2(ARENA.w / 2.0, 400.0 - self.prizes.len() as f32 * 62.0)
    }
}

impl Scene for Chest {
    fn name(&self) -> &'static str {
        "chest"
    }

    fn update(&mut self, context: &mut Context, seconds: f32) -> Transition {
        self.seconds += seconds;
        self.sparks.advance(seconds);
        while self.shown < self.prizes.len() && self.seconds >= Chest::moment_of(self.shown) {
            self.shown += 1;
            self.sparks.spray("$*+.", self.place(), 60, 800.0, Ink::glowing(Colour::GOLD, 26.0));
            context.mixer.cue(Cue::ChestItem);
        }
        Transition::Stay
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        if action == Action::Pause {
            return Transition::Stay;
        }
        if self.shown < self.prizes.len() {
            self.seconds = Chest::moment_of(self.prizes.len());
            return Transition::Stay;
        }
        let mut run = self.run.borrow_mut();
        run.step(Input::Skip, &mut context.mixer);
        run.ease_in();
        Transition::Pop
    }

    fn draw(&self, _: &Context, ui: &mut Ui) {
        let place = self.place();
        veil(ui.frame, 0.88 * ease_out(ui.age * 6.0));
        ui.frame.halo(place, 150.0 + 110.0 * ease_out(self.seconds), Colour::GOLD.faded(0.3));
        if self.shown == 0 {
            let (closed, rattle) = (&PickupId::Chest.row().sprite, self.seconds / RATTLE_SECONDS);
            let pose =
                Pose { up: Vec2::heading(sin(self.seconds * 45.0) * 0.14 * rattle), ..Pose::of(closed, 0.0) };
            ui.frame.sprite(closed, place, pose.sized(34.0 + 22.0 * rattle));
        } else {
            for radius in [96.0, 120.0, 144.0] {
                ui.frame.ring(
                    "| ",
                    place,
                    radius,
                    radius * 0.26,
                    ui.seconds * 0.5,
                    Ink::glowing(Colour::GOLD, 24.0).faded(1.3 - radius / 130.0),
                );
            }
            ui.frame.sprite(&OPEN, place, Pose::of(&OPEN, ui.seconds * 4.0).sized(50.0));
        }
        self.sparks.draw(ui.frame);
        for (number, &(card, level)) in self.prizes.iter().enumerate().take(self.shown) {
            let arrival = ease_out((self.seconds - Chest::moment_of(number)) * 4.0);
            ui.frame.set_transform(Transform {
                offset: vec2(0.0, -60.0 * (1.0 - arrival)),
                opacity: arrival,
                ..Transform::CLEAR
            });
            cards::draw_face(
                ui,
                card,
                level,
                row(place.y + 96.0 + number as f32 * (PRIZE_HEIGHT + 8.0), PRIZE_HEIGHT),
            );
        }
        ui.frame.set_transform(Transform::CLEAR);
        let label = if self.shown < self.prizes.len() { "Skip" } else { "Continue" };
        ui.area(Button::new(Action::Resume, label, ui.frame.usable).default_if(true));
        ui.centred(format_args!("{label}: tap, or press Enter"), 876.0, Pen::new(Colour::MUTED, 20.0));
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn deaf_seconds(&self) -> f32 {
        ACCIDENT_SECONDS
    }
}
