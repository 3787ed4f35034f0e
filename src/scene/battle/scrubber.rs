//! A replay's controls: a pause, a speed, and a bar along which it can be scrubbed.

use crate::base::{Rect, Text, vec2};
use crate::replay::{Highlight, Replay, Timeline};
use crate::run::Run;
use crate::scene::{Context, budget};
use crate::ui::{BODY, Key, Node, TOUCH, button, row, space, text};
use crate::view::{Colour, Frame, Ink};

/// While the replay plays, each frame spends this long on simulating ahead, to find marks and keyframes to jump to.
const LOOK_AHEAD_SECONDS: f64 = 0.003;
/// A held arrow key crosses the whole bar in this long.
const CROSSING_SECONDS: f32 = 6.0;
/// The legend of the bar's marks is shown for this many steps at the start, and whenever the replay stands still.
const LEGEND_STEPS: u32 = 240;
/// Each kind of mark, with its name, its glyph and its colour. The later ones are drawn over the earlier.
const MARKS: [(Highlight, Text, u8, Colour); 4] = [
    (Highlight::Hit, t!(in "a mark on a replay's timeline", "hit"), b'|', Colour::RED),
    (Highlight::Hand, t!(in "a mark on a replay's timeline", "hand"), b'#', Colour::TEXT),
    (Highlight::Evolution, t!(in "a mark on a replay's timeline", "evolution"), b'^', Colour::GOLD),
    (Highlight::Boss, t!(in "a mark on a replay's timeline", "boss"), b'@', Colour::ROSE),
];

#[derive(Clone, Copy, Debug)]
pub enum Message {
    /// Pauses the replay, or lets it go on.
    Hold,
    Speed,
    /// A key or a pad has pressed the bar, which skips to the next mark that is not a hit.
    Bar,
}

pub struct Scrubber {
    timeline: Timeline,
    is_paused: bool,
    /// The step that the player is pointing at, or has asked for and is waiting for.
    target: Option<f32>,
}

impl Scrubber {
    pub fn new(replay: &Replay) -> Scrubber {
        Scrubber { timeline: Timeline::new(replay.clone()), is_paused: false, target: None }
    }

    pub fn act(&mut self, message: Message, run: &mut Run) {
        match message {
            Message::Hold => self.is_paused = !self.is_paused,
            Message::Speed => run.pace.speed_up(),
            Message::Bar => {
                let after = run.replay_position() + self.timeline.period();
                let is_next = |&&(step, kind): &&(u32, Highlight)| step >= after && kind != Highlight::Hit;
                let next = self.timeline.highlights().iter().find(is_next);
                self.target = Some(next.map_or(0.0, |&(step, _)| step as f32));
            }
        }
    }

    /// Returns the step of the replay at which a finger or a held arrow key points.
    fn pointed_at(&self, run: &Run, context: &Context, seconds: f32) -> Option<f32> {
        let length = self.timeline.length() as f32;
        let way = context.controls[0].direction().x;
        // The first frame of a press goes further, so that a tap always passes a keyframe.
        let start = run.replay_position() as f32 + self.timeline.period() as f32 * way.signum();
        let by_arrow = self.target.map_or(start, |target| target + way * seconds * length / CROSSING_SECONDS);
        context
            .slider
            .map(|share| share * length)
            .or((way.abs() > 0.3).then_some(by_arrow.clamp(0.0, length)))
    }

    /// Returns whether the replay should play in this frame.
    pub fn update(&mut self, run: &mut Run, context: &Context, seconds: f32) -> bool {
        let pointed_at = self.pointed_at(run, context, seconds);
        self.target = pointed_at.or(self.target);
        let target = self.target.map(|target| target as u32);
        let is_waiting = target.is_some_and(|step| !self.timeline.has_reached(step));
        let time =
            if is_waiting || self.is_paused { budget::WHOLE_FRAME_SECONDS } else { LOOK_AHEAD_SECONDS };
        budget::spend(time, context, |work| self.timeline.scout(work));
        let Some(step) = target else { return !self.is_paused };
        run.jump(&self.timeline, step);
        if pointed_at.is_none() && self.timeline.has_reached(step) {
            self.target = None;
        }
        false
    }

    pub fn controls<'a>(&'a self, run: &Run) -> [Node<'a>; 2] {
        let position = self.target.unwrap_or(run.replay_position() as f32);
        let bar = space().painted(move |frame, rect, _| self.draw_bar(frame, rect, position));
        let hold = button(
            Message::Hold,
            if self.is_paused {
                t!(in "a replay's control", "PLAY")
            } else {
                t!(in "a replay's control", "STOP")
            },
        )
        .size(BODY);
        let speed = button(Message::Speed, format_args!("x{}", run.pace.replay_speed()))
            .named(t!("Speed: {speed}", speed = run.pace.replay_speed()))
            .key(Key::Reroll);
        let name = |(_, name, glyph, colour): (_, Text, u8, Colour)| {
            text(format_args!("{} {name}", char::from(glyph))).size(BODY).colour(colour).snug()
        };
        let is_still = self.is_paused || self.target.is_some();
        let caption = match is_still || run.replay_position() < LEGEND_STEPS {
            true => row([space()]).with(MARKS.map(name)).with([space()]).gap(14.0).alt(""),
            false if run.plan.assisted => text(t!("REPLAY, WITH ASSISTS")).centred(),
            false => text(t!("REPLAY")).centred(),
        };
        [
            caption,
            row([
                hold.width(76.0).main_if(true).repeating(),
                bar.sends(Message::Bar, t!("Timeline"))
                    .named(t!("Skip to the next mark"))
                    .key(Key::Skip)
                    .sliding(),
                speed.width(TOUCH).repeating(),
            ]),
        ]
    }

    fn draw_bar(&self, frame: &mut Frame, rect: Rect, position: f32) {
        let track = Rect::new(
            rect.x + Node::SLIDER_MARGIN,
            rect.bottom() - 24.0,
            rect.w - 2.0 * Node::SLIDER_MARGIN,
            6.0,
        );
        let along = |step: f32| track.w * (step / self.timeline.length().max(1) as f32).min(1.0);
        frame.fill(track, 3.0, Colour::EDGE);
        frame.fill(Rect { w: along(self.timeline.scouted() as f32), ..track }, 3.0, Colour::RIM);
        frame.fill(Rect { w: along(position), ..track }, 3.0, Colour::XP);
        for (kind, _, glyph, colour) in MARKS {
            let rise = if kind == Highlight::Hit { 3.0 } else { -19.0 };
            for &(step, _) in self.timeline.highlights().iter().filter(|mark| mark.1 == kind) {
                frame.glyph(
                    glyph,
                    track.at(along(step as f32), 0.0) + vec2(0.0, rise),
                    Ink::plain(colour, 21.0).rimmed(),
                );
            }
        }
        frame.disc(track.at(along(position), track.h / 2.0), 10.0, Colour::TEXT);
    }
}
