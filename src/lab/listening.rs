//! Plays a replay through the whole `App`, and mixes its sound in a `Console` instead of sending it to speakers.

use nanoserde::SerJson;

use crate::app::{App, Launch};
use crate::content::{ARENA, TICKS_PER_SECOND};
use crate::profile::MemoryStorage;
use crate::replay::Replay;
use crate::run::Show;
use crate::sim::TICK;
use crate::sound::{Console, Deck, Orders, SAMPLE_RATE, Stereo};
use crate::view::Viewport;

/// One frame's sound.
pub type Block = [Stereo; SAMPLE_RATE / TICKS_PER_SECOND as usize];

/// ReplayAudio goes on for this long after the battle is over, so that its last sounds ring out.
const TAIL_FRAMES: u32 = 4 * TICKS_PER_SECOND;

/// What has been heard. Its times are seconds of sound, which go on passing while a ceremony freezes the battle.
#[derive(Default, SerJson)]
pub struct Soundtrack {
    pub seconds: f32,
    /// How many effects, notes of weapons and bars of music started in each second.
    pub starts_by_second: Vec<u32>,
    /// When the first boss came.
    #[nserde(serialize_none_as_null)]
    pub boss_seconds: Option<f32>,
    #[nserde(serialize_none_as_null)]
    pub rout_seconds: Option<f32>,
}

pub struct ReplayAudio {
    app: App,
    deck: Deck<Console>,
    frames_since_the_end: u32,
    pub soundtrack: Soundtrack,
}

impl ReplayAudio {
    pub fn to(replay: Replay) -> ReplayAudio {
        let launch = Launch::Show(Show::Replay(Box::new(replay)), None);
        ReplayAudio {
            app: App::new(launch, Box::<MemoryStorage>::default(), 0),
            deck: Deck::new(Console::default()),
            frames_since_the_end: 0,
            soundtrack: Soundtrack::default(),
        }
    }

    /// Plays a sixtieth of a second, and returns the mixer's orders and their sound, until there is no more.
    pub fn next_frame(&mut self) -> Option<(Orders, Block)> {
        if self.frames_since_the_end == TAIL_FRAMES {
            return None;
        }
        self.app.frame(TICK, Viewport::plain(ARENA.w, ARENA.h), &[]);
        let orders = self.app.mixer().take_orders();
        let mut block = [[0.0; 2]; _];
        self.deck.render(&orders, &mut block);

        let run = self.app.run()?.borrow();
        self.frames_since_the_end += u32::from(run.is_over());
        let soundtrack = &mut self.soundtrack;
        let now = std::mem::replace(&mut soundtrack.seconds, orders.seconds as f32);
        soundtrack.boss_seconds = soundtrack.boss_seconds.or(run.world.enemies().boss().map(|_| now));
        soundtrack.rout_seconds = soundtrack.rout_seconds.or(run.world.is_rout().then_some(now));
        let effects = orders.plays.iter().map(|play| play.placement.at_seconds.unwrap_or(orders.seconds));
        let starts = &mut soundtrack.starts_by_second;
        starts.resize(starts.len().max(now as usize + 1), 0);
        for at_seconds in effects.chain(orders.bar.map(|bar| bar.1)) {
            // The mixer's clock has already reached the end of the frame that the sound starts with.
            let second = (at_seconds - f64::from(TICK)) as usize;
            starts.resize(starts.len().max(second + 1), 0);
            starts[second] += 1;
        }
        Some((orders, block))
    }
}
