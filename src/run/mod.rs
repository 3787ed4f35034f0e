//! A battle in progress: its world, who flies it, the fixed-step clock that drives it, and its dealings
//! with the save.

mod autosave;
mod booking;
mod cadence;
mod input_source;
mod rewind;
mod show;

use std::cell::RefCell;
use std::rc::Rc;

pub use autosave::{Autosave, free_slot};
pub use booking::settle;
use cadence::Cadence;
use input_source::InputSource;
pub use input_source::Steering;
pub use rewind::Ending;
use rewind::Rewind;
pub use show::{Demo, Show};

use crate::content::{EnemyId, LevelId, TICKS_PER_SECOND, WeaponId};
use crate::profile::Slot;
use crate::replay::Recorder;
use crate::sim::{
    Event, Input, Inputs, MOST_PLAYERS, Mood, Objective, Outcome, Plan, PlayerId, Prompt, Seat, Stance, TICK,
    World,
};
use crate::sound::{Mixer, Tune};
use crate::view::{Effects, Moment};

/// A battle and the screens over it all hold the same run.
pub type SharedRun = Rc<RefCell<Run>>;

const HIT_STOP_SECONDS: f32 = 0.07;
const OPENING_TICKS: u32 = 4 * TICKS_PER_SECOND;
const FASTEST: u8 = 8;
const EASE_IN_PACE: f32 = 0.25;
/// Of full speed, regained each second.
const PACE_RECOVERY: f32 = 1.3;

/// What the lines at the foot of the arena tell of.
#[derive(Clone, Copy)]
pub enum News {
    Met(EnemyId),
    /// It has evolved, or fused.
    Transformed(PlayerId, WeaponId),
}

pub struct Run {
    pub plan: Plan,
    pub world: World,
    pub effects: Effects,
    /// What to start again, if it is watched rather than played.
    pub show: Option<Show>,
    /// And the tick at which it happened.
    pub news: Option<(News, u32)>,
    /// Where it is saved.
    slot: Slot,
    source: InputSource,
    rewind: Rewind,
    /// It is back from an overlay, and the controls have yet to hear of that.
    pub is_returning: bool,
    /// It was given up, or its replay has run out.
    pub abandoned: bool,
    /// The tick by which its replay was found to have gone astray.
    pub diverged_at: Option<u32>,
    /// How many times faster than life a replay runs.
    pub speed: u8,
    /// For how long the phone should now buzz.
    pub buzz_milliseconds: u16,
    cadence: Cadence,
    owed_seconds: f32,
    /// Slow motion changes how often ticks run, never their length.
    pace: f32,
    hit_stop_seconds: f32,
}

impl Run {
    /// A new battle, for a person to fly.
    pub fn start(plan: Plan, slot: Slot) -> Run {
        let (world, source) =
            (World::new(plan.setup()), InputSource::people(Some(Recorder::default()), plan.seed));
        Run { slot, ..Run::new(plan, world, source, None) }
    }

    fn new(plan: Plan, world: World, source: InputSource, show: Option<Show>) -> Run {
        Run {
            plan,
            effects: Effects::joining(&world),
            world,
            show,
            news: None,
            slot: Slot::First,
            source,
            rewind: Rewind::new(),
            is_returning: false,
            abandoned: false,
            diverged_at: None,
            speed: 1,
            buzz_milliseconds: 0,
            cadence: Cadence::default(),
            owed_seconds: 0.0,
            pace: 1.0,
            hit_stop_seconds: 0.0,
        }
    }

    pub fn moment(&self) -> Moment<'_> {
        Moment { world: &self.world, blend: if self.is_waiting() { 1.0 } else { self.owed_seconds / TICK } }
    }

    pub fn zone(&self) -> LevelId {
        self.world.zone().unwrap_or_default()
    }

    /// The tune to play, and the one that is likely to follow it.
    pub fn tunes(&self) -> (Option<Tune>, Tune) {
        let (zone, boss) = (Tune::Zone(self.zone().number()), Tune::Boss(self.zone().number()));
        match self.world.enemies().boss() {
            _ if self.is_over() || self.world.is_won() => (None, Tune::Menu),
            Some(_) => (Some(boss), zone),
            None => (Some(zone), boss),
        }
    }

    /// The director's, but for a breath as a level opens, and a peak in its last minute or a sector's climax.
    /// A boss's follows its phases.
    pub fn mood(&self) -> Mood {
        let (world, minute) = (&self.world, 60 * TICKS_PER_SECOND);
        if let Some(boss) = world.enemies().boss() {
            return match (boss.stance(), boss.phase_number()) {
                (Stance::Entering | Stance::Mending, _) => Mood::Breath,
                (Stance::Fighting, 0) => Mood::Steady,
                (Stance::Fighting, _) => Mood::Peak,
            };
        }
        match (world.objective(), world.ticks_left()) {
            _ if world.overtime_ticks().is_some() => Mood::Peak,
            (Some(Objective::Hold { is_last_stretch: true, .. } | Objective::Destroy { .. }), _) => {
                Mood::Peak
            }
            (_, Some(left)) if left < minute => Mood::Peak,
            (_, Some(_)) if world.tick() < OPENING_TICKS => Mood::Breath,
            _ => world.mode().mood(world.tick(), world.rules()),
        }
    }

    /// `None` unless all of it is on record, and can be kept.
    fn recorder(&self) -> Option<&Recorder> {
        let InputSource::People(people) = &self.source else { return None };
        people.recorder.as_ref().filter(|recorder| !recorder.is_too_long())
    }

    /// Whether it was lost, and not in a part that a demo skipped.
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

    pub fn speed_up(&mut self) {
        self.speed = if self.speed < FASTEST { self.speed * 2 } else { 1 };
    }

    pub fn is_over(&self) -> bool {
        self.world.outcome().is_some() && !self.is_about_to_fly_on() || self.abandoned
    }

    /// Of one that is watched. A person chooses on the victory screen.
    fn is_about_to_fly_on(&self) -> bool {
        let wants_to = match (&self.source, &self.show) {
            (InputSource::Replay(replay), _) => replay.flies_on(),
            (_, Some(Show::Demo(demo))) => demo.flies_on,
            _ => false,
        };
        wants_to && self.world.can_fly_on()
    }

    fn is_waiting(&self) -> bool {
        self.is_over() || self.question().is_some()
    }

    /// Who flies the second ship, unless the battle is only watched.
    pub fn seat(&self) -> Option<Seat> {
        self.plan.partner.filter(|_| self.show.is_none()).map(|partner| partner.seat)
    }

    /// The open prompt, if it is for a person to answer.
    pub fn question(&self) -> Option<Prompt> {
        let is_for_a_bot = self.seat() == Some(Seat::Bot) && self.world.asked().id() == PlayerId::SECOND;
        self.world.prompt().filter(|_| self.show.is_none() && !is_for_a_bot)
    }

    /// `None` when a replay has run out.
    fn next_inputs(&mut self, steering: [Steering; MOST_PLAYERS]) -> Option<Inputs> {
        let has_wingman = self.seat() == Some(Seat::Bot);
        match &mut self.source {
            InputSource::People(people) => Some(people.next_inputs(&self.world, steering, has_wingman)),
            InputSource::Bots(crew) => crew.next_inputs(&self.world, true),
            InputSource::Replay(replay) => replay.next_inputs(),
        }
    }

    /// Plays the ticks that are due, up to the next question for the player.
    pub fn advance(&mut self, seconds: f32, steering: [Steering; MOST_PLAYERS], mixer: &mut Mixer) {
        if let InputSource::People(people) = &mut self.source {
            people.drag(steering, &self.world);
        }
        let seconds = self.cadence.even_out(seconds);
        self.hit_stop_seconds = (self.hit_stop_seconds - seconds).max(0.0);
        self.pace = if self.is_over() { 0.45 } else { (self.pace + seconds * PACE_RECOVERY).min(1.0) };
        let seconds =
            if self.hit_stop_seconds > 0.0 { 0.0 } else { seconds * self.pace * f32::from(self.speed) };
        self.effects.advance(seconds);
        self.owed_seconds += seconds;
        while self.owed_seconds >= TICK && !self.is_waiting() {
            if self.world.prompt().is_none() {
                self.owed_seconds -= TICK;
            }
            match self.next_inputs(steering) {
                Some(inputs) => self.play(inputs, mixer),
                None => self.abandoned = true,
            }
        }
        self.owed_seconds = self.owed_seconds.min(TICK);
    }

    /// From whichever player it is for.
    pub fn step(&mut self, input: Input, mixer: &mut Mixer) {
        self.play([input; MOST_PLAYERS], mixer);
    }

    fn play(&mut self, inputs: Inputs, mixer: &mut Mixer) {
        let is_bench = matches!(self.show, Some(Show::Bench(_)));
        if !is_bench {
            self.rewind.note(&self.world, inputs);
        }
        match self.source.recorder_mut() {
            Some(recorder) => recorder.step(&mut self.world, inputs),
            None => self.world.step(inputs),
        }
        if inputs[0] == Input::FlyOn {
            // What came before was played under other limits.
            self.rewind = Rewind::new();
        }
        if matches!(&self.source, InputSource::Replay(replay) if !replay.agrees_with(&self.world)) {
            (self.diverged_at, self.abandoned) = (Some(self.world.tick()), true);
        }
        // The scene that it is compared with has no particles or sound.
        if is_bench {
            return;
        }
        self.effects.observe(&self.world);
        mixer.observe(&self.world);
        for index in 0..self.world.events().len() {
            let (event, player) = self.world.event(index);
            let is_the_wingman = player == PlayerId::SECOND && self.seat() == Some(Seat::Bot);
            match event {
                Event::Hurt { .. } | Event::ShieldSpent if is_the_wingman => {}
                Event::Hurt { .. } => {
                    (self.hit_stop_seconds, self.buzz_milliseconds) = (HIT_STOP_SECONDS, 45)
                }
                Event::ShieldSpent | Event::Stolen { .. } => self.buzz_milliseconds = 20,
                Event::Destroyed | Event::Won => self.buzz_milliseconds = 220,
                Event::Downed => (self.pace, self.buzz_milliseconds) = (0.1, 220),
                Event::FirstMet(kind) if kind.cost > 1.0 || kind.is_boss() => self.introduce(kind),
                Event::Evolved(weapon) => self.herald(player, weapon),
                Event::Fused(fusion) => self.herald(player, fusion.weapons[0]),
                Event::Killed { kind, .. } if kind.is_boss() => self.pace = 0.1,
                Event::Rescued => self.pace = 0.1,
                Event::GateTaken => self.news = None,
                _ => {}
            }
        }
    }

    fn herald(&mut self, player: PlayerId, weapon: WeaponId) {
        self.news = Some((News::Transformed(player, weapon), self.world.tick()));
        (self.pace, self.buzz_milliseconds) = (0.1, 120);
    }

    /// A boss with a body has a title of its own, from which nothing else draws the eye.
    pub fn introduce(&mut self, kind: EnemyId) {
        if self.world.enemies().boss().is_none_or(|boss| boss.stance() == Stance::Fighting) {
            self.news = Some((News::Met(kind), self.world.tick()));
        }
    }

    /// Play goes on after a card or a chest: slowly at first, and from where the ship is.
    pub fn ease_in(&mut self) {
        self.pace = self.pace.min(EASE_IN_PACE);
        self.is_returning = true;
        if let InputSource::People(people) = &mut self.source {
            people.forget_drags();
        }
    }

    pub fn resume(&mut self) {
        if let InputSource::People(people) = &mut self.source {
            people.is_resuming = true;
        }
        self.ease_in();
    }
}
