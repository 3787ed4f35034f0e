//! A few moments of play that nobody sees.
//!
//! A browser compiles each function when it is first called, which would hold up a first battle, deal and result. So the
//! page has another thread play these, and the two threads share what is compiled.

use std::hint::black_box;

use nanoserde::SerJson;

use super::{App, LONGEST_FRAME_SECONDS, Launch, Summons};
use crate::profile::MemoryStorage;

/// No scene is waited for through more frames than this.
const MOST_FRAMES: u32 = 400;
/// A new scene ignores presses for a moment, and its animations have code of their own.
const LINGERING_FRAMES: u32 = 8;
const BOSS_FIGHT: &str = "demo&mode=dealer&build=fire,lightning,water,missile-pod";
const BOSS_FIGHT_FRAMES: u32 = 50;

/// Returns the names of the scenes that it has lingered in.
pub fn rehearse() -> Vec<&'static str> {
    let mut scenes = Vec::new();
    let mut app = App::new(Launch::Menu, Box::<MemoryStorage>::default(), 1);
    // Each is a scene to wait for, and the button to press there.
    let script = [
        ("menu", "campaign"),
        ("level-up", "card-0"),
        ("battle", "pause"),
        ("pause", "quit"),
        ("pause", "quit"),
        ("defeat", "menu"),
    ];
    for (scene, button) in script {
        for _ in 0..MOST_FRAMES {
            if app.top().name() != scene {
                app.play_unseen(1);
            }
        }
        app.play_unseen(LINGERING_FRAMES);
        scenes.push(app.top().name());
        black_box(app.outline().serialize_json());
        app.summon(Summons::Press, button.into());
    }
    let mut app = App::new(Launch::from_query(BOSS_FIGHT), Box::<MemoryStorage>::default(), 1);
    app.play_unseen(BOSS_FIGHT_FRAMES);
    scenes.push(app.top().name());
    scenes
}

impl App {
    fn play_unseen(&mut self, frames: u32) {
        for _ in 0..frames {
            self.frame(LONGEST_FRAME_SECONDS, self.viewport, &[]);
            self.mixer().take_orders();
        }
    }
}
