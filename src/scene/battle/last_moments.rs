//! A slow replay of the seconds before a defeat, which points out what hit the ship.

use crate::base::lerp;
use crate::content::{ARENA, TICKS_PER_SECOND};
use crate::run::{Ending, SharedRun};
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::{Cause, Inputs, Outcome, TICK, World};
use crate::ui::{Command, Node, Page, button, gauge, panel, row, text};
use crate::view::scenery::draw_lit_scenery;
use crate::view::{Blow, Colour, Effects, Frame, Moment, Style, draw_field, hud};

/// Over the last second before the fatal hit, the replay slows from `FIRST_PACE` to `LAST_PACE`. Both are shares of
/// full speed.
const FIRST_PACE: f32 = 0.6;
const LAST_PACE: f32 = 0.15;

pub struct LastMoments {
    run: SharedRun,
    cause: Cause,
    /// The enemy, shot, mark or feature that dealt the fatal hit, if it could be found.
    blow: Option<Blow>,
    world: World,
    /// The inputs that are still to play. The step that ends the battle is left out, so that the picture stops just
    /// before the hit.
    inputs: std::vec::IntoIter<Inputs>,
    /// How many inputs there were at the start.
    steps: usize,
    effects: Effects,
    unplayed_seconds: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Again;

impl LastMoments {
    /// Returns `None` unless the run was lost and its ending can be replayed.
    pub fn of(run: &SharedRun) -> Option<LastMoments> {
        let Some(Outcome::Lost(cause)) = run.borrow().world.outcome() else { return None };
        let Ending { world: mut rehearsal, mut inputs } = run.borrow().ending()?;
        inputs.pop();
        // The ending is played once unseen, to find what hits the ship.
        for input in &inputs {
            rehearsal.step(input);
        }
        Some(LastMoments {
            run: run.clone(),
            cause,
            blow: Blow::find(&rehearsal, cause),
            world: run.borrow().ending()?.world,
            steps: inputs.len(),
            inputs: inputs.into_iter(),
            effects: Effects::default(),
            unplayed_seconds: 0.0,
        })
    }

    fn is_at_the_blow(&self) -> bool {
        self.inputs.len() == 0
    }

    fn caption<'a>(&self) -> Node<'a> {
        let enemy = self.cause.name();
        let words = match self.blow {
            Some(Blow::Enemy(_)) => t!("Collision with {enemy}", enemy),
            Some(Blow::Shot(..)) => t!("Shot by {enemy}", enemy),
            Some(Blow::Mark(..)) => t!("In an area marked by {enemy}", enemy),
            Some(Blow::Feature(_) | Blow::Force) | None => t!("Killed by {cause}", cause = enemy),
        };
        let colour = if self.is_at_the_blow() { Colour::GOLD } else { Colour::TEXT };
        let share = 1.0 - self.inputs.len() as f32 / self.steps.max(1) as f32;
        panel([text(words).colour(colour).centred(), gauge(share, Colour::GOLD)])
    }
}

impl Listener for LastMoments {
    type Message = Again;

    fn act(&mut self, _: Again, _: &mut Context) -> Transition {
        LastMoments::of(&self.run).map_or(Transition::Pop, |again| Transition::Replace(Box::new(again)))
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
        self.unplayed_seconds += seconds;
        while self.unplayed_seconds >= TICK
            && let Some(input) = self.inputs.next()
        {
            self.unplayed_seconds -= TICK;
            self.world.step(input);
            self.effects.observe(&self.world);
            context.mixer.observe(&self.world);
        }
        Transition::Stay
    }

    fn paint(&self, context: &Context, showing: Showing, frame: &mut Frame) {
        let moment = Moment { world: &self.world, blend: (self.unplayed_seconds / TICK).min(1.0) };
        draw_lit_scenery(frame, moment, &self.effects.lighting, &context.options());
        // The player's own effects are dimmed, so that the danger stands out.
        let style = Style::of(&context.options());
        draw_field(
            frame,
            moment,
            &self.effects,
            None,
            Style { opacity: style.opacity * 0.5, with_numbers: false, ..style },
        );
        if let Some(blow) = self.blow {
            blow.draw(frame, moment, showing.seconds);
        }
        hud::draw_gauges(frame, moment);
    }

    fn page<'a>(&'a self, _: &'a Context, _: Showing) -> Page<'a> {
        let buttons = row([
            button(Command::Back, t!("BACK")).main_if(true),
            button(Again, t!(in "watch again", "AGAIN")),
        ]);
        let (page, nodes) = (Page::default().spread().below_the_bar(), [self.caption(), buttons]);
        // The buttons keep clear of where the ship died.
        if self.run.borrow().moment().ship().y < ARENA.h * 0.62 { page.foot(nodes) } else { page.head(nodes) }
    }
}
