//! A battle in progress. A `Run` steps its world and records it; its `Pace` says when, and its `Presentation` shows
//! what came of each step.

mod autosave;
mod booking;
mod cadence;
mod input_source;
mod music;
mod pace;
mod presentation;
mod rewind;
mod show;

use std::cell::RefCell;
use std::rc::Rc;

pub use autosave::{Autosave, free_slot};
pub use booking::settle;
use input_source::InputSource;
pub use input_source::Steering;
pub use pace::Pace;
pub use presentation::{News, Presentation};
pub use rewind::Ending;
use rewind::Rewind;
pub use show::{Demo, Show};

use crate::content::EnemyId;
use crate::profile::Slot;
use crate::replay::Recorder;
use crate::sim::{Assists, Input, Inputs, MOST_PLAYERS, Outcome, Plan, PlayerId, Prompt, Seat, World};
use crate::sound::Mixer;
use crate::view::Moment;

/// A battle and the screens over it all hold the same run.
pub type SharedRun = Rc<RefCell<Run>>;

pub struct Run {
    pub plan: Plan,
    pub world: World,
    /// What is being watched, if the battle is not played by a person. The battle can be restarted from it.
    pub show: Option<Show>,
    pub pace: Pace,
    pub presentation: Presentation,
    /// Play has just gone on after cards, a chest or the pause, and the controls have yet to be recentred.
    pub is_returning: bool,
    /// The battle was given up, or its replay has run out.
    pub abandoned: bool,
    /// The tick at which a replay was found not to match its recording.
    pub diverged_at: Option<u32>,
    /// The slot that the battle is saved in.
    slot: Slot,
    /// How many steps the run has taken since it was started or continued.
    steps: u32,
    source: InputSource,
    rewind: Rewind,
}

impl Run {
    /// A new battle, for a person to fly.
    pub fn start(plan: Plan, slot: Slot) -> Run {
        let world = World::new(plan.setup());
        let source = InputSource::people(Some(Recorder::default()), plan.seed);
        Run { slot, ..Run::new(plan, world, source, None) }
    }

    fn new(plan: Plan, world: World, source: InputSource, show: Option<Show>) -> Run {
        Run {
            plan,
            presentation: Presentation::of(&world),
            world,
            show,
            pace: Pace::default(),
            is_returning: false,
            abandoned: false,
            diverged_at: None,
            slot: Slot::First,
            steps: 0,
            source,
            rewind: Rewind::new(),
        }
    }

    /// The world to draw, and how far the picture is between two ticks.
    pub fn moment(&self) -> Moment<'_> {
        Moment { world: &self.world, blend: if self.is_waiting() { 1.0 } else { self.pace.blend() } }
    }

    /// `None` unless the battle has been recorded from its start, and is short enough to be kept.
    fn recorder(&self) -> Option<&Recorder> {
        let InputSource::People(people) = &self.source else { return None };
        people.recorder.as_ref().filter(|recorder| !recorder.is_too_long())
    }

    /// Whether the battle was lost, and its last seconds can be replayed. They can't if a demo skipped past them.
    pub fn can_show_its_death(&self) -> bool {
        matches!(self.world.outcome(), Some(Outcome::Lost(_))) && !self.rewind.is_empty()
    }

    /// The last five seconds, to be played again.
    pub fn ending(&self) -> Option<Ending> {
        self.rewind.ending(self.world.setup(), self.world.tick())
    }

    pub fn is_a_replay(&self) -> bool {
        matches!(self.source, InputSource::Replay(_))
    }

    fn is_a_benchmark(&self) -> bool {
        matches!(self.show, Some(Show::Bench(_)))
    }

    pub fn is_over(&self) -> bool {
        self.abandoned || (self.world.outcome().is_some() && !self.is_about_to_fly_on())
    }

    /// A replay or a demo goes into Overtime by itself, whereas a person chooses on the victory screen.
    fn is_about_to_fly_on(&self) -> bool {
        let wants_to = match (&self.source, &self.show) {
            (InputSource::Replay(replay), _) => replay.flies_on(),
            (_, Some(Show::Demo(demo))) => demo.flies_on,
            _ => false,
        };
        wants_to && self.world.can_fly_on()
    }

    fn is_waiting(&self) -> bool {
        self.is_over() || self.presentation.ceremony().is_some() || self.question().is_some()
    }

    /// Who flies the second ship, unless the battle is only watched.
    pub fn seat(&self) -> Option<Seat> {
        self.plan.partner.filter(|_| self.show.is_none()).map(|partner| partner.seat)
    }

    /// The player whose ship a bot flies beside a person's.
    fn wingman(&self) -> Option<PlayerId> {
        (self.seat() == Some(Seat::Bot)).then_some(PlayerId::SECOND)
    }

    /// The open prompt, if it is for a person to answer. It is `None` until any ceremony is over.
    pub fn question(&self) -> Option<Prompt> {
        let is_for_a_bot = self.show.is_some() || self.wingman() == Some(self.world.prompted().id());
        self.world.prompt().filter(|_| !is_for_a_bot && self.presentation.ceremony().is_none())
    }

    /// `None` when a replay has run out.
    fn next_inputs(&mut self, steering: [Steering; MOST_PLAYERS]) -> Option<Inputs> {
        let has_wingman = self.wingman().is_some();
        match &mut self.source {
            InputSource::People(people) => Some(people.next_inputs(&self.world, steering, has_wingman)),
            InputSource::Bots(crew) => crew.next_inputs(&self.world, true),
            InputSource::Replay(replay) => replay.next_inputs(),
        }
    }

    /// Plays the ticks that are due, up to the next question for the player.
    pub fn advance(&mut self, seconds: f32, steering: [Steering; MOST_PLAYERS], mixer: &mut Mixer) {
        if self.presentation.advance(seconds * f32::from(self.pace.replay_speed()), mixer) {
            return self.ease_in();
        }
        if let InputSource::People(people) = &mut self.source {
            people.drag(steering, &self.world);
        }
        let battle_seconds = self.pace.advance(seconds, self.is_over());
        self.presentation.effects.advance(battle_seconds);
        while self.pace.is_a_tick_due() && !self.is_waiting() {
            // A bot's answer to a prompt takes no battle time.
            if self.world.prompt().is_none() {
                self.pace.count_tick();
            }
            match self.next_inputs(steering) {
                Some(inputs) => {
                    self.step_world(inputs);
                    self.present(mixer);
                }
                None => self.abandoned = true,
            }
        }
        self.pace.drop_backlog();
    }

    /// Takes one step in which both players give this input. A prompt heeds only the player that it asks.
    pub fn step(&mut self, input: Input, mixer: &mut Mixer) {
        self.step_world([input; MOST_PLAYERS]);
        self.present(mixer);
    }

    /// Gives a person's battle these assists, if it takes any. Call it before `advance`.
    pub fn assist(&mut self, assists: Assists) {
        if self.world.assists() != assists && self.world.takes_assists() && !self.is_over() {
            self.step_world([Input::Assist(assists); MOST_PLAYERS]);
            self.plan.assisted = true;
        }
    }

    fn step_world(&mut self, inputs: Inputs) {
        if !self.is_a_benchmark() {
            self.rewind.note(&self.world, inputs);
        }
        match self.source.recorder_mut() {
            Some(recorder) => recorder.step(&mut self.world, inputs),
            None => self.world.step(inputs),
        }
        self.steps += 1;
        if inputs[0] == Input::FlyOn {
            // Overtime has larger pools, so the rewind can't restore a world that it saved before then.
            self.rewind = Rewind::new();
        }
        if matches!(&self.source, InputSource::Replay(replay) if !replay.agrees_with(&self.world)) {
            self.diverged_at = Some(self.world.tick());
            self.abandoned = true;
        }
    }

    fn present(&mut self, mixer: &mut Mixer) {
        // The benchmark has no particles or sound, so that it times only the simulation and the drawing of the field.
        if !self.is_a_benchmark() {
            self.presentation.observe(&self.world, self.wingman(), &mut self.pace, mixer);
        }
    }

    /// Announces an enemy as if it had just been met.
    pub fn introduce(&mut self, kind: EnemyId) {
        self.presentation.introduce(kind, &self.world);
    }

    /// Play goes on after a card or a chest: slowly at first, and from where the ship is.
    pub fn ease_in(&mut self) {
        self.pace.ease_in();
        self.is_returning = true;
        if let InputSource::People(people) = &mut self.source {
            people.forget_drags();
        }
    }

    /// Play goes on after the pause.
    pub fn resume(&mut self) {
        if let InputSource::People(people) = &mut self.source {
            people.is_resuming = true;
        }
        self.ease_in();
    }
}
