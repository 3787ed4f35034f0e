//! The scene stack, and one frame's trip through it: input, update, sound, picture.

mod launch;
mod pointing;
mod state;

pub use launch::Launch;
use pointing::Pointing;

use crate::base::{Random, Rect};
use crate::content::{ARENA, TICKS_PER_SECOND};
use crate::profile::{OptionId, Save, Storage};
use crate::scene::{
    Action, Battle, Button, Context, Controls, Gesture, Menu, Scene, SharedRun, Transition, Ui,
};
use crate::sound::{Channel, Cue, Mixer, Tune};
use crate::view::widgets::{lit_panel, veil};
use crate::view::{Colour, Frame, Pen, Viewport};

/// After a stall the game goes on from where it was, rather than leaping ahead.
const LONGEST_FRAME_SECONDS: f32 = 0.1;
const FADE_IN_SECONDS: f32 = 0.15;

pub struct App {
    /// Never empty.
    stack: Vec<Box<dyn Scene>>,
    context: Context,
    pointing: Pointing,
    /// Of the top scene, as last drawn.
    buttons: Vec<Button>,
    picture: Frame,
    viewport: Viewport,
    seconds: f32,
    /// Since the top scene came to the top.
    age: f32,
    fade: f32,
}

impl App {
    pub fn new(launch: Launch, storage: Box<dyn Storage>, entropy: u32) -> App {
        let mut save = Save::open(storage);
        let mut stack: Vec<Box<dyn Scene>> = vec![Box::new(Menu)];
        if let Launch::Show(show, complaint) = launch {
            stack.push(Box::new(Battle::watching(&show)));
            save.notice = complaint;
        }
        App {
            stack,
            context: Context {
                save,
                mixer: Mixer::new(),
                controls: Controls::default(),
                seeds: Random::new(entropy, 0),
                today: 0,
            },
            pointing: Pointing::default(),
            buttons: Vec::with_capacity(64),
            picture: Frame::default(),
            viewport: Viewport::plain(ARENA.w, ARENA.h),
            seconds: 0.0,
            age: 0.0,
            fade: 0.0,
        }
    }

    pub fn frame(&mut self, seconds: f32, viewport: Viewport, gestures: &[Gesture]) {
        let seconds = seconds.clamp(0.0, LONGEST_FRAME_SECONDS);
        self.viewport = viewport;
        gestures.iter().for_each(|&gesture| self.hear(gesture));
        self.seconds += seconds;
        self.age += seconds;
        self.fade = (self.fade - seconds / FADE_IN_SECONDS).max(0.0);
        if let Some(top) = self.stack.last_mut() {
            let transition = top.update(&mut self.context, seconds);
            self.follow(transition);
        }
        // A drag that no battle has used must not move the ship later.
        self.context.controls.take_drag();
        self.tune_in(seconds);
        self.draw();
    }

    /// A battle that is left counts in the records, as one given up does.
    pub fn close(&mut self) {
        self.stack.iter_mut().for_each(|scene| scene.close(&mut self.context));
        self.follow(Transition::Home(None));
    }

    /// In seconds since 1970. It picks the daily run.
    pub fn set_time(&mut self, seconds: f64) {
        self.context.today = (seconds / 86_400.0) as u32;
    }

    pub fn picture(&self) -> &Frame {
        &self.picture
    }

    pub fn mixer(&mut self) -> &mut Mixer {
        &mut self.context.mixer
    }

    /// The battle on the stack, if there is one.
    pub fn run(&self) -> Option<&SharedRun> {
        self.stack.iter().rev().find_map(|scene| scene.run())
    }

    fn top(&self) -> &dyn Scene {
        self.stack[self.stack.len() - 1].as_ref()
    }

    fn hear(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::FocusLost => {
                self.context.mixer.set_silenced(true);
                if self.top().run().is_some() {
                    self.act(Action::Pause);
                }
            }
            Gesture::FocusGained | Gesture::Press(..) | Gesture::KeyDown(_) => {
                self.context.mixer.set_silenced(false)
            }
            _ => {}
        }
        let buttons = if self.age < self.top().deaf_seconds() { None } else { Some(self.buttons.as_slice()) };
        if let Some(action) = self.pointing.hear(gesture, buttons, &self.viewport, &mut self.context) {
            self.context.mixer.cue(Cue::Tap);
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        if action == Action::Dismiss {
            self.context.save.notice = None;
        } else if let Some(top) = self.stack.last_mut() {
            let transition = top.act(action, &mut self.context);
            self.follow(transition);
        }
        // The next gesture of this frame must meet the buttons as they now are.
        self.draw();
    }

    fn follow(&mut self, transition: Transition) {
        let was_overlay = self.top().is_overlay();
        let (kept, next) = match transition {
            Transition::Stay => return,
            Transition::Push(scene) => (self.stack.len(), Some(scene)),
            Transition::Pop => (self.stack.len() - 1, None),
            Transition::Replace(scene) => (self.stack.len() - 1, Some(scene)),
            Transition::Home(scene) => (1, scene),
        };
        self.stack.truncate(kept.max(1));
        self.stack.extend(next);
        self.pointing.forget_buttons();
        self.age = 0.0;
        self.fade = if was_overlay || self.top().is_overlay() { 0.0 } else { 1.0 };
    }

    fn tune_in(&mut self, seconds: f32) {
        let battle = self.run().map(|run| run.borrow()).map(|run| {
            let urgent = run.world.ticks_left().is_some_and(|ticks| ticks < 60 * TICKS_PER_SECOND);
            (!run.is_over() && !run.world.is_time_up())
                .then_some((Tune::Zone(run.plan.level.number()), urgent))
        });
        let tune = battle.unwrap_or(Some((Tune::Menu, false)));
        let (options, mixer) = (self.context.profile().options, &mut self.context.mixer);
        mixer.set_tune(tune.map(|tune| tune.0), tune.is_some_and(|tune| tune.1));
        for channel in Channel::ALL {
            mixer.set_volume(
                channel,
                options.share(if channel == Channel::Music { OptionId::Music } else { OptionId::Effects }),
            );
        }
        mixer.advance(seconds);
    }

    fn draw(&mut self) {
        self.picture.begin(self.viewport.visible(), self.viewport.usable());
        let lowest = self.stack.iter().rposition(|scene| !scene.is_overlay()).unwrap_or(0);
        let mut ui = Ui {
            frame: &mut self.picture,
            buttons: &mut self.buttons,
            seconds: self.seconds,
            age: self.age,
            covered: true,
        };
        for (depth, scene) in self.stack.iter().enumerate().skip(lowest) {
            ui.buttons.clear();
            ui.covered = depth + 1 < self.stack.len();
            scene.draw(&self.context, &mut ui);
        }
        if let Some(notice) = &self.context.save.notice {
            draw_notice(&mut ui, notice);
        }
        self.pointing.draw(&mut ui);
        if self.fade > 0.0 {
            veil(ui.frame, self.fade);
        }
    }
}

/// A warning over any scene. It lets presses through, except on its own button.
fn draw_notice(ui: &mut Ui, notice: &str) {
    let pen = Pen::new(Colour::TEXT, 18.0);
    let rect = Rect::new(12.0, 96.0, ARENA.w - 24.0, pen.height_of(notice, 404.0).max(64.0) + 24.0);
    lit_panel(ui.frame, rect, Colour::FIRE);
    ui.frame.paragraph(notice, Rect { w: 404.0, ..rect.grown(-12.0) }, pen);
    ui.button(Button::new(Action::Dismiss, "OK", Rect::new(rect.right() - 84.0, rect.y + 8.0, 76.0, 72.0)));
}
