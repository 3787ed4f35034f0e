//! Plays the real app through gestures, as a person would.

use std::cell::{Cell, Ref, RefMut};

use roguecraft::app::{App, Launch};
use roguecraft::base::{Language, Vec2, vec2};
use roguecraft::bots::{Bot, Skill};
use roguecraft::profile::{MemoryStorage, Profile, Save, Storage};
use roguecraft::scene::{Postcard, Request};
use roguecraft::sim::{Input, TICK, World};
use roguecraft::ui::{Gesture, Key};
use roguecraft::view::Viewport;
use serde_json::Value;

use super::{Solo, at, with_every_extra};

/// The id of the touch that flies the ship.
pub const THUMB: u64 = 1;
/// The id of the touch that presses buttons.
pub const TAPPING_FINGER: u64 = 2;
/// After this many frames the game no longer takes a second press for a double tap.
const DOUBLE_TAP_FRAMES: u32 = 22;

pub fn storage_with_run(text: &str) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    storage.write("run", text).unwrap();
    storage
}

/// A person at the game. It is not the simulation's `Player`.
pub struct Player {
    pub app: App,
    pub storage: MemoryStorage,
    pub viewport: Viewport,
    /// The last press, and the frames since.
    last_press: Option<(Gesture, u32)>,
}

impl Player {
    pub fn new() -> Player {
        Player::on(MemoryStorage::default())
    }

    pub fn with(profile: &Profile) -> Player {
        let mut storage = MemoryStorage::default();
        storage.write("profile", &profile.to_text()).unwrap();
        Player::on(storage)
    }

    pub fn on(storage: MemoryStorage) -> Player {
        Player::through(storage.clone(), storage)
    }

    /// The game is given `access`, a wrapper that may fail or be limited. The test reads the `storage` behind it.
    pub fn through(access: impl Storage + 'static, storage: MemoryStorage) -> Player {
        let mut app = App::new(Launch::Menu, Box::new(access), 7);
        app.set_system_language(SYSTEM_LANGUAGE.get());
        let mut player = Player { app, storage, viewport: Viewport::plain(540.0, 960.0), last_press: None };
        player.send(&[]);
        player
    }

    /// Launches the game and continues the battle that was left in this storage, which opens paused.
    pub fn continuing(storage: &MemoryStorage) -> Player {
        let mut player = Player::on(storage.clone());
        player.tap("continue");
        player.finish_restoring();
        assert_eq!(player.scene(), "pause");
        player
    }

    /// Waits for a saved battle to be restored, and returns how many frames that took.
    pub fn finish_restoring(&mut self) -> u32 {
        let mut frames = 0;
        while self.scene() == "restoring" {
            self.send(&[]);
            frames += 1;
        }
        // The battle pauses itself in its first frame.
        if frames > 0 || self.scene() == "battle" {
            self.send(&[]);
        }
        frames
    }

    /// Starts a profile's first battle, but with deals that have every extra.
    pub fn in_battle() -> Player {
        at(&with_every_extra(), &["campaign"])
    }

    /// Returns the profile as the next launch would find it.
    pub fn saved(&self) -> Profile {
        Save::open(Box::new(self.storage.clone())).profile().clone()
    }

    /// Plays one frame with these gestures.
    pub fn send(&mut self, gestures: &[Gesture]) {
        self.app.frame(TICK, self.viewport, gestures);
        if let Some((_, frames)) = &mut self.last_press {
            *frames += 1;
        }
        assert_eq!(self.app.picture().overflows, Vec::<String>::new(), "text overflows its box");
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / TICK).round() as u32 {
            self.send(&[]);
        }
    }

    pub fn state(&self) -> Value {
        serde_json::from_str(&self.app.state_json()).unwrap()
    }

    pub fn scene(&self) -> String {
        self.state()["scene"].as_str().unwrap().into()
    }

    pub fn buttons(&self) -> Vec<Value> {
        self.state()["buttons"].as_array().unwrap().clone()
    }

    pub fn button(&self, id: &str) -> Option<Value> {
        self.buttons().into_iter().find(|button| button["id"] == id)
    }

    pub fn centre_of(&self, id: &str) -> Vec2 {
        let button = self.button(id).unwrap_or_else(|| panic!("no button {id} in {}", self.state()));
        let number = |key: &str| button[key].as_f64().unwrap() as f32;
        vec2(number("x") + number("w") / 2.0, number("y") + number("h") / 2.0) * self.viewport.pixel_ratio
    }

    pub fn scroll(&self) -> Option<f64> {
        self.state()["scroll"].as_f64()
    }

    /// Scrolls down from the top of the list by the wheel until `is_done` holds. Returns whether it ever did.
    pub fn browse(&mut self, mut is_done: impl FnMut(&Player) -> bool) -> bool {
        if self.scroll().is_some() {
            self.send(&[Gesture::Wheel(-1e6)]);
        }
        while !is_done(self) {
            let Some(before) = self.scroll() else { return false };
            self.send(&[Gesture::Wheel(self.viewport.size.y / self.viewport.pixel_ratio / 6.0)]);
            if self.scroll() == Some(before) {
                return false;
            }
        }
        true
    }

    /// Waits before a second press of the same place or key, which the game would otherwise ignore as a double tap.
    /// The wait is one long frame, which advances a battle by only a tenth of a second.
    pub fn avoid_double_tap(&mut self, press: Gesture) {
        let is_a_double_tap = match (self.last_press, press) {
            (Some((_, DOUBLE_TAP_FRAMES..)) | None, _) => false,
            (Some((Gesture::Press(_, before), _)), Gesture::Press(_, now)) => before.is_within(60.0, now),
            (Some((before, _)), now) => before == now,
        };
        if is_a_double_tap {
            self.app.frame(0.36, self.viewport, &[]);
        }
        self.last_press = Some((press, 0));
    }

    /// Returns the button's centre, after scrolling to it if need be.
    pub fn find(&mut self, id: &str) -> Vec2 {
        if self.button(id).is_none() {
            self.browse(|player| player.button(id).is_some());
        }
        self.centre_of(id)
    }

    pub fn tap(&mut self, id: &str) {
        let at = self.find(id);
        self.avoid_double_tap(Gesture::Press(TAPPING_FINGER, at));
        self.send(&[Gesture::Press(TAPPING_FINGER, at), Gesture::Release(TAPPING_FINGER, at)]);
    }

    pub fn share(&mut self) -> Postcard {
        self.tap("share");
        let [Request::Share(postcard)] = self.app.requests() else { panic!("nothing was shared") };
        *postcard.clone()
    }

    pub fn key(&mut self, key: Key) {
        if !matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Creep) {
            self.avoid_double_tap(Gesture::KeyDown(key));
        }
        self.send(&[Gesture::KeyDown(key), Gesture::KeyUp(key)]);
    }

    pub fn world(&self) -> Ref<'_, World> {
        Ref::map(self.app.run().expect("a battle").borrow(), |run| &run.world)
    }

    pub fn world_mut(&self) -> RefMut<'_, World> {
        RefMut::map(self.app.run().expect("a battle").borrow_mut(), |run| &mut run.world)
    }

    /// Grants XP a little at a time, and stops on the frame that shows the cards.
    pub fn level_up(&mut self) {
        while self.scene() != "level-up" {
            self.world_mut().stage().progress().xp += 4.0;
            self.send(&[]);
        }
    }

    /// Flies with a thumb, as the bot advises, until a result screen is ready for input.
    pub fn fight(&mut self, skill: Skill) -> String {
        let mut bot = Bot::new(skill, 1);
        let mut thumb = vec2(270.0, 800.0);
        self.send(&[Gesture::Press(THUMB, thumb)]);
        while self.world().outcome().is_none() {
            let input = bot.decide(self.world().sight());
            let step = self.world().ship_speed() * TICK;
            if let Input::Steer(x, y) = input {
                // `Input::Steer` is in hundredths of the ship's speed.
                thumb += vec2(x.into(), y.into()) * (step / 100.0);
                self.send(&[Gesture::Move(THUMB, thumb)]);
                continue;
            }
            while self.scene() == "battle" {
                self.send(&[]);
            }
            self.wait(0.5);
            match input {
                Input::PickSecondForm(card) => self.tap(&format!("second-form-{card}")),
                Input::Reroll if self.button("reroll").is_none() => self.tap("card-0"),
                Input::Pick(card) => self.tap(&format!("card-{card}")),
                Input::Reroll => self.tap("reroll"),
                _ => self.tap("resume"),
            }
        }
        self.send(&[Gesture::Release(THUMB, thumb)]);
        self.wait(2.0);
        self.scene()
    }
}

thread_local! {
    /// The language of the system on which the next `Player` launches the game.
    pub static SYSTEM_LANGUAGE: Cell<Option<Language>> = const { Cell::new(None) };
}
