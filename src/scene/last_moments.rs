//! A death again, slowly, with the blow marked.

use super::ui::{across, row};
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::base::{Rect, lerp};
use crate::content::TICKS_PER_SECOND;
use crate::run::{Ending, SharedRun};
use crate::sim::{Cause, Input, Outcome, TICK, World};
use crate::view::scenery::draw_lit_scenery;
use crate::view::widgets::{bar, panel};
use crate::view::{Blow, Colour, Effects, Moment, Pen, Style, draw_field, hud};

/// Of full speed: at first, and by the blow, to which it slows over the last second.
const FIRST_PACE: f32 = 0.6;
const LAST_PACE: f32 = 0.15;

pub struct LastMoments {
    run: SharedRun,
    cause: Cause,
    blow: Option<Blow>,
    world: World,
    /// Up to the step that ends the battle, which is never played, so that the picture holds on the blow.
    inputs: std::vec::IntoIter<Input>,
    steps: usize,
    effects: Effects,
    owed_seconds: f32,
}

impl LastMoments {
    /// `None` unless the run was lost.
    pub fn of(run: &SharedRun) -> Option<LastMoments> {
        let Some(Outcome::Lost(cause)) = run.borrow().world.outcome() else { return None };
        let Ending { world: mut rehearsal, mut inputs } = run.borrow().ending()?;
        inputs.pop();
        inputs.iter().for_each(|input| rehearsal.step(input));
        Some(LastMoments {
            run: run.clone(),
            cause,
            blow: Blow::find(&rehearsal, cause),
            world: run.borrow().ending()?.world,
            steps: inputs.len(),
            inputs: inputs.into_iter(),
            effects: Effects::default(),
            owed_seconds: 0.0,
        })
    }

    fn is_at_the_blow(&self) -> bool {
        self.inputs.len() == 0
    }

    fn draw_caption(&self, ui: &mut Ui, rect: Rect) {
        let name = self.cause.name();
        let words = match self.blow {
            Some(Blow::Enemy(_)) => format!("Collision with {name}"),
            Some(Blow::Shot(..)) => format!("Shot by {name}"),
            Some(Blow::Mark(..)) => format!("In an area marked by {name}"),
            Some(Blow::Feature(_)) | None => format!("Killed by {name}"),
        };
        panel(ui.frame, rect, Colour::EDGE);
        let pen = Pen::new(if self.is_at_the_blow() { Colour::GOLD } else { Colour::TEXT }, 21.0);
        ui.centred(words, rect.y + 22.0, pen.within(rect.w - 20.0));
        let share = 1.0 - self.inputs.len() as f32 / self.steps.max(1) as f32;
        bar(
            ui.frame,
            Rect::new(rect.x + 12.0, rect.bottom() - 12.0, rect.w - 24.0, 5.0),
            share,
            Colour::GOLD,
        );
    }
}

impl Scene for LastMoments {
    fn name(&self) -> &'static str {
        "last-moments"
    }

    fn update(&mut self, context: &mut Context, seconds: f32) -> Transition {
        let seconds_left = self.inputs.len() as f32 / TICKS_PER_SECOND as f32;
        let seconds = seconds * lerp(LAST_PACE, FIRST_PACE, seconds_left.min(1.0));
        self.effects.advance(seconds);
        self.owed_seconds += seconds;
        while self.owed_seconds >= TICK
            && let Some(input) = self.inputs.next()
        {
            self.owed_seconds -= TICK;
            self.world.step(input);
            self.effects.observe(&self.world);
            context.mixer.observe(&self.world);
        }
        Transition::Stay
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::Again => LastMoments::of(&self.run)
                .map_or(Transition::Pop, |again| Transition::Replace(Box::new(again))),
            Action::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let moment = Moment { world: &self.world, blend: (self.owed_seconds / TICK).min(1.0) };
        draw_lit_scenery(ui.frame, moment, &self.effects.lighting, &context.options());
        // The player's own effects give way, so that the danger shows.
        let style = Style::of(&context.options());
        draw_field(
            ui.frame,
            moment,
            &self.effects,
            Style { opacity: style.opacity * 0.5, with_numbers: false, ..style },
        );
        if let Some(blow) = self.blow {
            blow.draw(ui.frame, moment, ui.seconds);
        }
        hud::draw(ui.frame, moment, &context.profile().bindings, None);
        // Clear of where the ship died.
        let top = if self.run.borrow().moment().ship().y < 770.0 { 820.0 } else { 120.0 };
        self.draw_caption(ui, row(top, 54.0));
        let buttons = row(top + 60.0, 72.0);
        ui.button(Button::new(Action::Back, "BACK", across(buttons, 0, 2)).default_if(true));
        ui.button(Button::new(Action::Again, "AGAIN", across(buttons, 1, 2)));
    }
}
