//! The scene stack, and the work of each frame: input, update, sound and picture.

mod input_routing;
mod language;
mod launch;
mod notice;
mod outline;
mod quality;
mod rehearsal;
mod rest;
mod state;

pub use launch::Launch;
pub use outline::{Outline, Summons};
use quality::Quality;
pub use rehearsal::rehearse;
pub use rest::RESTING_FRAME_SECONDS;
use rest::Rest;

use crate::base::document::ReadError;
use crate::base::{Language, lerp, vec2, with_marks};
use crate::content::{ARENA, EnemyId, SECONDS_A_DAY, Table};
use crate::profile::{Backup, OptionId, Profile, Save, Storage, Swap};
use crate::replay::{Challenge, Refusal};
use crate::run::{Demo, SharedRun, Show};
use crate::scene::{
    Battle, Context, Elsewhere, Host, Invitation, Menu, Replace, Reply, Request, Showing, Stacked,
    Transition, seed_in, terms,
};
use crate::sim::{Anatomy, Seat, TICK};
use crate::sound::{Channel, Mixer, Music};
use crate::ui::{Command, Gesture, Interface, Line};
use crate::view::widgets::dim;
use crate::view::{Colour, Frame, Palette, Pen, Shown, Viewport, hud};

/// A longer frame counts as only this long, so that the game doesn't leap ahead after a stall.
const LONGEST_FRAME_SECONDS: f32 = 0.1;
/// The same limit for sound. It is higher, so that the music keeps time through a resting screen's long frames.
const LONGEST_SOUND_SECONDS: f32 = 0.7;
const FADE_IN_SECONDS: f32 = 0.15;

pub struct App {
    /// The open scenes, with the top one last. There is always at least one.
    stack: Vec<Box<dyn Stacked>>,
    context: Context,
    interface: Interface,
    rest: Rest,
    quality: Quality,
    picture: Frame,
    viewport: Viewport,
    /// The seconds of animation since the game was opened. They stop while the screen rests.
    seconds: f32,
    /// The seconds since the top scene came to the top.
    age: f32,
    /// How opaque the dark veil over a new scene still is, from 1 down to 0.
    fade: f32,
    /// The running mean of a frame's length.
    frame_seconds: f32,
    /// Of several running copies of the game, only one may use the save.
    owns_save: bool,
    /// The text of the challenge that the game was opened with. It waits here until this copy owns the save.
    invitation: Option<String>,
    has_warned_of_storage_risk: bool,
    /// Whether a key was bound in this frame, in which case it must not also act.
    key_was_taken: bool,
    /// Who flies the second ship. The controls are divided between the players to suit it.
    seat: Option<Seat>,
    /// Whether the latest press or command paused a battle that two people fly.
    has_paused_two_people: bool,
    /// What a screen reader has asked of the buttons with these ids since the last frame.
    summonses: Vec<(Summons, String)>,
    /// How many of the picture's texts the scenes painted themselves, before the page.
    painted_texts: usize,
    /// The anatomies of these kinds are yet to be worked out. One is in each frame, so that no battle's start waits.
    unprepared_enemies: &'static [EnemyId],
    system_language: Option<Language>,
    /// The language of the glossary's terms, and of the cause in the save's notice.
    worded_in: Language,
}

impl App {
    /// `entropy` starts the random stream from which new battles get their seeds.
    pub fn new(launch: Launch, storage: Box<dyn Storage>, entropy: u32) -> App {
        let mut save = Save::open(storage);
        save.warn_if_unwritable();
        let mut stack: Vec<Box<dyn Stacked>> = vec![Box::new(Menu)];
        let mut reply = None;
        let invitation = if let Launch::Challenge(text) = &launch { Some(text.clone()) } else { None };
        if let Launch::Show(show, warning) = launch {
            if let Show::Demo(Demo { options: Some(options), .. }) = show {
                save.change(|profile| profile.options = options);
            }
            stack.push(Box::new(Battle::watching(&show)));
            reply = warning.map(Reply::Warning);
        }
        let mut app = App {
            stack,
            context: Context { reply, ..Context::new(save, entropy) },
            interface: Interface::new(terms()),
            rest: Rest::default(),
            quality: Quality::default(),
            picture: Frame::default(),
            viewport: Viewport::plain(ARENA.w, ARENA.h),
            seconds: 0.0,
            age: 0.0,
            fade: 0.0,
            frame_seconds: TICK,
            owns_save: true,
            invitation,
            has_warned_of_storage_risk: false,
            key_was_taken: false,
            seat: None,
            has_paused_two_people: false,
            summonses: Vec::new(),
            painted_texts: 0,
            unprepared_enemies: EnemyId::ALL,
            system_language: None,
            worded_in: Language::current(),
        };
        app.apply_language();
        app
    }

    pub fn frame(&mut self, seconds: f32, viewport: Viewport, gestures: &[Gesture]) {
        self.apply_language();
        if !self.is_resting() {
            self.frame_seconds = lerp(self.frame_seconds, seconds.min(1.0), 0.05);
        }
        if self.top().flies_a_ship() {
            self.quality.time_frame(seconds, self.context.host.finest_pixel_ratio);
        }
        self.quality.fade(seconds, self.run().is_some());
        if let Some(&kind) = self.unprepared_enemies.split_off_first() {
            Anatomy::of(kind);
        }
        self.context.save.retry(seconds);
        self.interface.advance(seconds, viewport);
        let sound_seconds = seconds.clamp(0.0, LONGEST_SOUND_SECONDS);
        let seconds = seconds.clamp(0.0, LONGEST_FRAME_SECONDS);
        self.context.requests.clear();
        self.fit_to_window(viewport);
        self.detect_device();
        self.prepare_controls();
        self.check_save_ownership();
        if let Some(text) = self.invitation.take_if(|_| self.owns_save) {
            // A notice about the rest of the address must outlast the challenge's arrival.
            let earlier = self.context.reply.take();
            self.accept_code(&text);
            self.context.reply = self.context.reply.take().or(earlier);
        }
        self.answer_summonses();
        for &gesture in gestures {
            self.handle_gesture(gesture);
        }
        self.key_was_taken = false;
        self.context.slider = self.interface.take_slide();
        if self.interface.is_scrolling() {
            self.rest.wake();
        }
        let shown_seconds = self.rest.advance(seconds, self.top().seconds_until_rest());
        self.seconds += shown_seconds;
        self.age += shown_seconds;
        self.fade = (self.fade - seconds / FADE_IN_SECONDS).max(0.0);
        if let Some(top) = self.stack.last_mut() {
            let transition = top.update(&mut self.context, shown_seconds);
            self.follow(transition);
        }
        // A drag that no battle has used must not move the ship later.
        for controls in &mut self.context.controls {
            controls.take_drag();
        }
        self.warn_of_storage_risk();
        self.update_sound(sound_seconds);
        self.draw();
    }

    /// The window is closing. A battle in progress is saved, to be continued.
    pub fn close(&mut self) {
        self.apply_language();
        self.autosave();
        self.context.save.catch_up();
    }

    fn autosave(&mut self) {
        for scene in &mut self.stack {
            scene.autosave(&mut self.context);
        }
    }

    /// Whether the picture will stay still until the player does something.
    pub fn is_resting(&self) -> bool {
        self.rest.has_begun()
    }

    /// The platform should paint a CSS pixel with no more pixels than this, each way.
    pub fn most_pixel_ratio(&self) -> f32 {
        self.quality.detail().pixel_ratio
    }

    /// Whether the platform should skip frames beyond 60 a second, to spare a phone's battery.
    pub fn is_held_to_sixty(&self) -> bool {
        self.context.host.has_touch_screen && !self.profile().options.is_on(OptionId::FastFrames)
    }

    /// Whether there is a screen under this one.
    pub fn can_go_back(&self) -> bool {
        self.stack.len() > 1 && self.owns_save
    }

    pub fn set_host(&mut self, host: Host) {
        self.context.host = host;
    }

    /// What the latest frame asks of the device.
    pub fn requests(&self) -> &[Request] {
        &self.context.requests
    }

    pub fn profile(&self) -> &Profile {
        self.context.profile()
    }

    /// Shows a notice until the next press.
    pub fn tell(&mut self, notice: String) {
        self.context.reply = Some(Reply::Warning(notice));
    }

    /// Takes the text that the device returns for `Request::Import`.
    pub fn import(&mut self, text: &str) {
        self.apply_language();
        match Backup::from_text(text) {
            Ok(backup) => {
                self.context.reply = None;
                self.follow(Transition::Push(Box::new(Replace::with(backup, Swap::Import, &self.context))));
            }
            Err(ReadError::WrongKind { .. }) if Challenge::is_named_in(text) => self.accept_code(text),
            Err(problem @ (ReadError::CutShort | ReadError::Checksum)) => self.tell(
                t!("That can't be imported: {problem}. Copy all of it again, or send it as a file.", problem)
                    .to_string(),
            ),
            Err(problem @ ReadError::Field { .. }) => self.tell(
                t!("That can't be imported: {problem}. It may come from a newer release.", problem)
                    .to_string(),
            ),
            Err(problem) => self.tell(t!("That can't be imported: {problem}.", problem).to_string()),
        }
    }

    /// Takes the text that the device returns for `Request::AskForCode`.
    pub fn accept_code(&mut self, text: &str) {
        self.apply_language();
        self.context.reply = None;
        let refusal = match Challenge::read(text) {
            Ok(challenge) => return self.follow(Transition::Push(Box::new(Invitation(challenge)))),
            // A text that is too large is refused without being searched for a seed.
            Err(refusal @ Refusal::TooLarge) => return self.tell(refusal.to_string()),
            Err(refusal) => refusal,
        };
        match (refusal, seed_in(text)) {
            // A sentence that holds a seed can be mistaken for a damaged code, so a seed is accepted then too.
            (Refusal::NoCode | Refusal::Damaged, Some(Ok(seed))) => self.context.pasted_seed = Some(seed),
            (Refusal::NoCode, Some(Err(problem))) => self.tell(problem),
            _ => self.tell(refusal.to_string()),
        }
    }

    /// Sets the address at which a friend could open the game.
    pub fn set_address(&mut self, address: Option<String>) {
        self.context.address = address;
    }

    /// Shows a notice of something that has gone well, until the next press.
    pub fn confirm(&mut self, notice: String) {
        self.context.reply = Some(Reply::Success(notice));
    }

    /// Whether the challenge that the game was opened with has yet to be shown.
    pub fn has_invitation(&self) -> bool {
        self.invitation.is_some()
    }

    /// Sets the clock by which long work is spread over frames. It gives seconds, and must advance within a frame.
    pub fn set_clock(&mut self, clock: fn() -> f64) {
        self.context.clock = clock;
    }

    /// Sets the time, in seconds since 1970. It picks the Daily Deal, and gives each kept save its date.
    pub fn set_time(&mut self, seconds: f64) {
        self.context.time = seconds as u32;
        self.context.today = (seconds / f64::from(SECONDS_A_DAY)) as u32;
    }

    /// From the next frame, only this part of a battle is painted. Scripts use that to measure contrast.
    pub fn show(&mut self, shown: Shown) {
        self.context.shown = shown;
        self.rest.wake();
    }

    pub fn picture(&self) -> &Frame {
        &self.picture
    }

    /// The rectangle and font size of each line of text that is wholly in view, in the page's coordinates.
    pub fn lines(&self) -> &[Line] {
        self.interface.lines()
    }

    pub fn mixer(&mut self) -> &mut Mixer {
        &mut self.context.mixer
    }

    /// The battle on the stack, if there is one.
    pub fn run(&self) -> Option<&SharedRun> {
        self.stack.iter().rev().find_map(|scene| scene.run())
    }

    fn top(&self) -> &dyn Stacked {
        self.stack[self.stack.len() - 1].as_ref()
    }

    /// Notices when this copy of the game gains or loses the save. It then reads the save afresh, so that it
    /// overwrites nothing that another copy has written.
    fn check_save_ownership(&mut self) {
        let owns_save = self.context.save.storage().is_ours();
        if self.owns_save != owns_save {
            self.owns_save = owns_save;
            self.context.save.read_afresh();
            self.context.look_for_left_battles();
            self.follow(Transition::Home(if owns_save { None } else { Some(Box::new(Elsewhere)) }));
        }
    }

    /// Adapts to the window's size. Turning a phone pauses its battle.
    fn fit_to_window(&mut self, viewport: Viewport) {
        let before = std::mem::replace(&mut self.viewport, viewport);
        if before == viewport {
            return;
        }
        self.rest.wake();
        for controls in &mut self.context.controls {
            controls.forget_positions();
        }
        let has_turned = (before.size.x > before.size.y) != (viewport.size.x > viewport.size.y);
        if has_turned && self.interface.was_touched_last() && self.top().run().is_some() {
            self.run_command(Command::Pause);
        }
    }

    /// Warns that the browser may delete the save. It does so once a launch, on the first screen, and only if a run
    /// has been played.
    fn warn_of_storage_risk(&mut self) {
        let is_due = !self.has_warned_of_storage_risk
            && self.stack.len() == 1
            && self.profile().runs() > 0
            && self.context.notice().is_none();
        if is_due && let Some(storage_risk) = self.context.host.storage_risk {
            self.has_warned_of_storage_risk = true;
            self.context.reply = Some(Reply::StorageRisk(storage_risk));
        }
    }

    /// Changes the scene stack as the transition says.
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
        self.interface.follow_scene_stack(self.stack.len(), next.is_some());
        self.stack.extend(next);
        self.age = 0.0;
        self.rest.wake();
        self.fade = if was_overlay || self.top().is_overlay() { 0.0 } else { 1.0 };
    }

    fn update_sound(&mut self, seconds: f32) {
        let battle_or_menu_music = || self.run().map_or(Some(Music::MENU), |run| run.borrow().music());
        let music = self.top().music().or_else(battle_or_menu_music);
        let options = self.context.profile().options;
        let mixer = &mut self.context.mixer;
        mixer.set_music(music);
        mixer.set_mono(options.is_on(OptionId::Mono));
        let volumes = [
            OptionId::Music,
            OptionId::Interface,
            OptionId::Weapons,
            OptionId::Enemies,
            OptionId::Evolutions,
        ];
        for (channel, volume) in Channel::ALL.into_iter().zip(volumes) {
            mixer.set_volume(channel, options.share(volume));
        }
        mixer.advance(seconds);
    }

    fn draw(&mut self) {
        self.apply_language();
        let options = self.context.options();
        self.interface.text_scale = options.share(OptionId::TextSize);
        self.picture.begin(self.viewport.visible(), self.viewport.usable());
        self.picture.text_scale = self.interface.text_scale;
        self.picture.harmless_glow = self.quality.detail().glow;
        let lowest = self.stack.iter().rposition(|scene| !scene.is_overlay()).unwrap_or(0);
        let showing = Showing {
            bounds: self.interface.bounds(),
            seconds: self.seconds,
            age: self.age,
            is_covered: false,
        };
        let (context, frame) = (&self.context, &mut self.picture);
        for (depth, scene) in self.stack.iter().enumerate().skip(lowest) {
            scene.paint(context, Showing { is_covered: depth + 1 < self.stack.len(), ..showing }, frame);
        }
        frame.scenery = frame.scenery.and_then(|scenery| scenery.shrunk(self.quality.detail().scenery));
        let top = &self.stack[self.stack.len() - 1];
        let page = with_marks(|| top.page(context, showing));
        let page = page.notice(notice::notice(context).filter(|_| top.shows_notices()));
        self.painted_texts = frame.transcript.count();
        self.interface.show(page, frame, &context.profile().bindings, self.seconds);
        if self.fade > 0.0 {
            dim(frame, self.fade);
        }
        if options.is_on(OptionId::FrameRate) {
            let at = vec2(ARENA.w / 2.0, hud::top_bar(frame.usable).y + 15.0);
            frame.text(
                t!("{rate} fps", rate = (1.0 / self.frame_seconds.max(1e-3)).round() as u32),
                at,
                Pen::new(Colour::XP, 15.0).centred(),
            );
        }
        if let Some(palette) = Palette::of(&options) {
            frame.recolour_since(0, |colour| palette.recolour(colour));
        }
    }
}
