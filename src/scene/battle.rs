//! The battle itself.

use std::cell::RefCell;
use std::rc::Rc;

use super::chest::Chest;
use super::level_up::LevelUp;
use super::pause::Pause;
use super::results::Results;
use super::shop::Shop;
use super::{Action, Button, Context, Scene, Transition, Ui, titles};
use crate::base::Rect;
use crate::content::ARENA;
use crate::profile::{Earnings, OptionId, Profile, Save};
use crate::run::{Autosave, News, Run, SharedRun, Show, Steering, settle};
use crate::sim::{Outcome, Plan, Prompt, TICK};
use crate::sound::Cue;
use crate::view::hud::Bulletin;
use crate::view::scenery::draw_lit_scenery;
use crate::view::{Colour, Pen, Style, Transform, draw_field, hud, pulse};

/// How long the wreck is shown before the defeat screen.
const DEATH_SECONDS: f32 = 1.3;
const NEWS_SECONDS: f32 = 4.5;

pub struct Battle {
    run: SharedRun,
    /// Booked the moment that the battle is decided, and the seconds since.
    ending: Option<(Earnings, f32)>,
    autosave: Autosave,
    starts_paused: bool,
}

impl Battle {
    pub fn planned(plan: Plan) -> Battle {
        Battle::of(Run::start(plan))
    }

    /// The battle that was left, paused.
    pub fn continued(context: &mut Context) -> Option<Battle> {
        let run = Run::take_up(context.left_run.take()?, &mut context.save)?;
        Some(Battle { starts_paused: true, ..Battle::of(run) })
    }

    pub fn watching(show: &Show) -> Battle {
        Battle::of(show.start())
    }

    fn of(run: Run) -> Battle {
        Battle {
            run: Rc::new(RefCell::new(run)),
            ending: None,
            autosave: Autosave::default(),
            starts_paused: false,
        }
    }

    fn save(&mut self, context: &mut Context, keep: fn(&mut Save, &str)) {
        let run = self.run.borrow();
        if run.show.is_none() && self.ending.is_none() {
            self.autosave.save(&run, context.left_run.take(), &mut context.save, keep);
        }
    }
}

fn draw_bars(run: &Run, profile: &Profile, ui: &mut Ui) {
    let moment = run.moment();
    let news = run
        .news
        .map(|(news, tick)| (news, titles::opacity(moment.seconds() - tick as f32 * TICK, NEWS_SECONDS)));
    let mut draw = |bulletin: Option<Bulletin>| hud::draw(ui.frame, moment, &profile.bindings, bulletin);
    match news.filter(|&(_, opacity)| opacity > 0.0 && !ui.covered) {
        Some((News::Met(kind), opacity)) => draw(Some(Bulletin {
            title: kind.name,
            colour: kind.sprite.tint.into(),
            text: &kind.lesson,
            opacity,
        })),
        Some((News::Evolved(weapon), opacity)) => {
            let (title, text) = (weapon.evolution.name, &weapon.evolution.attack.describe());
            draw(Some(Bulletin { title, colour: Colour::GOLD, text, opacity }))
        }
        None => draw(None),
    }
}

fn hint(run: &Run, profile: &Profile) -> Option<&'static str> {
    match &run.show {
        Some(Show::Replay(_)) => Some("REPLAY"),
        Some(Show::Demo(_) | Show::Bench(_)) => None,
        None if !profile.has_moved => Some("Drag anywhere to fly, or use WASD"),
        None => (profile.runs() == 0
            && run.world.player().progress().level == 1
            && !run.world.field().pickups().is_empty())
        .then_some("Collect the + to level up"),
    }
}

impl Scene for Battle {
    fn name(&self) -> &'static str {
        "battle"
    }

    fn update(&mut self, context: &mut Context, seconds: f32) -> Transition {
        if std::mem::take(&mut self.starts_paused) {
            return self.act(Action::Pause, context);
        }
        if self.autosave.is_due(&self.run.borrow()) {
            self.save(context, Save::keep_run_soon);
        }
        let mut run = self.run.borrow_mut();
        let speed = if run.show.is_some() { 1.0 } else { context.options().share(OptionId::GameSpeed) };
        run.effects.lighting.is_off = !context.options().is_on(OptionId::Scenery);
        run.plan.assisted |= speed < 1.0;
        let controls = &mut context.controls;
        if std::mem::take(&mut run.is_returning) {
            controls.recentre();
        }
        let steering = Steering { direction: controls.direction(), drag: controls.take_drag() };
        run.advance(seconds * speed, steering, &mut context.mixer);
        match std::mem::take(&mut run.buzz_milliseconds) {
            milliseconds @ 1.. if run.show.is_none() => context.vibrate(milliseconds),
            _ => {}
        }
        if !context.profile().has_moved
            && run.show.is_none()
            && run.world.player().ship().pos != run.world.player().ship().prev
        {
            context.save.change(|profile| profile.has_moved = true);
        }
        if run.is_over() {
            let lost = matches!(run.world.outcome(), Some(Outcome::Lost(_)));
            let (earnings, since) = self.ending.get_or_insert_with(|| (settle(&run, &mut context.save), 0.0));
            *since += seconds;
            if lost && *since < DEATH_SECONDS {
                return Transition::Stay;
            }
            if lost {
                context.mixer.cue(Cue::Defeat);
            }
            return Transition::Replace(Box::new(Results::new(self.run.clone(), earnings.clone())));
        }
        match run.world.prompt().filter(|_| run.show.is_none()) {
            Some(Prompt::Cards(_)) => {
                context.mixer.cue(Cue::LevelUp);
                Transition::push(LevelUp::new(self.run.clone()))
            }
            Some(Prompt::Chest(prizes)) => {
                context.mixer.cue(Cue::ChestOpen);
                Transition::push(Chest::new(self.run.clone(), prizes.into_iter().flatten().collect()))
            }
            Some(Prompt::Shop) => Transition::push(Shop::new(self.run.clone())),
            None => Transition::Stay,
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::Pause | Action::Back if self.ending.is_none() => {
                Transition::push(Pause::new(self.run.clone()))
            }
            Action::Speed => {
                self.run.borrow_mut().speed_up();
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let (run, options) = (self.run.borrow(), context.options());
        let moment = run.moment();
        draw_lit_scenery(ui.frame, moment, &run.effects.lighting, &options);
        hud::draw_low_hull_alarm(ui.frame, moment);
        if !ui.covered {
            titles::draw_for_boss(&run, ui);
            if options.is_on(OptionId::Flashes) {
                run.effects.draw_flash(ui.frame, moment.ship());
            }
            ui.frame.set_transform(Transform {
                offset: run.effects.shake_offset() * options.share(OptionId::Shake),
                ..Transform::CLEAR
            });
        }
        draw_field(ui.frame, moment, &run.effects, Style::of(&options));
        ui.frame.set_transform(Transform::CLEAR);
        draw_bars(&run, context.profile(), ui);
        if ui.covered {
            return;
        }
        titles::draw(&run, ui);
        if run.world.is_won() {
            ui.centred("SURVIVED", 420.0, Pen::new(Colour::GOLD, 60.0).glowing());
        }
        if let Some(hint) = hint(&run, context.profile()) {
            ui.centred(hint, 872.0, Pen::new(Colour::TEXT.faded(0.6 + 0.4 * pulse(ui.seconds, 0.8)), 21.0));
        }
        if run.is_a_replay() {
            let rect = Rect::new(ARENA.w - 124.0, 822.0, 112.0, 72.0);
            ui.button(Button::new(Action::Speed, format_args!(">> x{}", run.speed), rect).default_if(true));
        }
        let pause = Button::new(Action::Pause, "Pause", hud::pause_button(ui.frame))
            .enabled_if(self.ending.is_none());
        ui.area(pause);
        ui.frame.outline(pause.rect.grown(-6.0), 7.0, 2.0, Colour::EDGE);
        ui.frame.text("||", pause.rect.centre(), Pen::new(Colour::TEXT, 24.0).centred());
    }

    fn autosave(&mut self, context: &mut Context) {
        self.save(context, Save::keep_run);
    }

    fn flies_a_ship(&self) -> bool {
        true
    }

    fn patience(&self) -> Option<f32> {
        None
    }

    fn run(&self) -> Option<&SharedRun> {
        Some(&self.run)
    }
}
