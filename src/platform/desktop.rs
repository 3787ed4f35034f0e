//! The game in a native window.

mod panics;
#[cfg_attr(target_os = "linux", path = "desktop/x11.rs")]
#[cfg_attr(windows, path = "desktop/windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "desktop/other.rs")]
mod system;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::date;
use macroquad::window::next_frame;

use super::input::Input;
use super::transfer::Transfer;
use super::window::{self, Game};
use super::{FileStorage, icon};
use crate::app::{App, Launch, RESTING_FRAME_SECONDS};
use crate::base::Language;
use crate::content::ARENA;
use crate::profile::{MemoryStorage, OptionId, Storage};
use crate::scene::{Host, Request};
use system::System;
pub use system::{join_terminal, report_error};

/// Each frame takes at least this long, as without vsync the loop would spin. A 240 Hz screen isn't slowed by it.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// The window takes this share of the screen's height, which leaves room for a title bar and a panel.
const WINDOW_SHARE: f32 = 0.85;

/// Names a file that gets the game's state after each frame, so that a test can watch the window.
const STATE_FILE_VARIABLE: &str = "ROGUECRAFT_STATE_FILE";

/// Runs the game, and returns when its window is closed. With no `files`, nothing is saved.
pub fn play(launch: Launch, files: Option<FileStorage>) -> Result<(), String> {
    let system = System::open()?;
    let transfer = Transfer::new(files.as_ref().map(|files| files.folder().into()));
    let mut storage: Box<dyn Storage> = match files {
        Some(files) => Box::new(files),
        None => Box::<MemoryStorage>::default(),
    };
    // The save is claimed before it is read, so that no other copy can change it in between.
    storage.is_ours();
    let mut app = App::new(launch, storage, RandomState::new().hash_one(0) as u32);
    app.set_host(Host { can_full_screen: true, ..Host::default() });
    app.set_system_language(sys_locale::get_locales().find_map(|tag| Language::of_tag(&tag)));

    let height = system.screen_height() * WINDOW_SHARE;
    let size = [height * ARENA.w / ARENA.h, height].map(|side| side as u32);
    let settings = Conf {
        window_width: size[0] as i32,
        window_height: size[1] as i32,
        fullscreen: wants_full_screen(&app),
        icon: Some(icon::draw()),
        ..window::settings()
    };
    panics::watch(report_error, || window::open(settings, run(app, transfer, system, size)))
}

fn wants_full_screen(app: &App) -> bool {
    app.profile().options.is_on(OptionId::FullScreen)
}

/// `size` is the size of the window when it doesn't fill the screen.
async fn run(app: App, mut transfer: Transfer, system: System, size: [u32; 2]) {
    let mut is_full_screen = wants_full_screen(&app);
    let mut game = Game::new(app, Input::new(system.top_row()));
    let state_file = env::var_os(STATE_FILE_VARIABLE).map(PathBuf::from);
    panics::note_open_window();
    prevent_quit();
    let mut began = Instant::now();
    while !is_quit_requested() {
        thread::sleep(SHORTEST_FRAME.saturating_sub(began.elapsed()));
        began = Instant::now();
        system.update_window();
        for code in system.lifted_keys() {
            game.input.release_key(code);
        }
        game.app.set_time(date::now());
        game.frame(window::viewport());
        answer_requests(&mut game, &mut transfer);
        if is_full_screen != wants_full_screen(&game.app) {
            is_full_screen = !is_full_screen;
            system.set_full_screen(is_full_screen, size);
        }
        if let Some(path) = &state_file {
            publish_state(&game.app, path);
        }
        rest(&mut game, &system, began);
        next_frame().await;
    }
    game.app.close();
}

/// macroquad paints every frame that it runs, so a game at rest sleeps here until the next one is wanted.
fn rest(game: &mut Game, system: &System, frame_began: Instant) {
    while game.is_resting()
        && frame_began.elapsed().as_secs_f32() < RESTING_FRAME_SECONDS
        && !system.has_input()
        && !game.has_gamepad_input()
    {
        thread::sleep(SHORTEST_FRAME * 2);
    }
}

fn answer_requests(game: &mut Game, transfer: &mut Transfer) {
    for index in 0..game.app.requests().len() {
        let app = &mut game.app;
        match &app.requests()[index].clone() {
            Request::Export(text) => app.tell(transfer.export(text)),
            Request::ExportAll(text) => app.tell(transfer.export_all(text)),
            Request::Share(postcard) => match transfer.share(postcard, &game.photograph(postcard)) {
                Ok(notice) => game.app.confirm(notice),
                Err(notice) => game.app.tell(notice),
            },
            Request::AskForCode => match transfer.copied_text() {
                Some(text) => app.accept_code(&text),
                None => app.tell(
                    t!("There is no text on the clipboard. Copy a code, a link or a seed first.").to_string(),
                ),
            },
            Request::Import => match transfer.import() {
                Ok(text) => app.import(&text),
                Err(notice) => app.tell(notice),
            },
            // `run` reads the full-screen option each frame instead, as an import or a reset can change it too.
            Request::FullScreen(_) => {}
            // `Leave` is ignored, as one Escape too many must not close the game.
            Request::Leave | Request::Vibrate { .. } => {}
        }
    }
}

/// Writes the game's state as JSON. The file is replaced by a rename, so that a reader never sees half a state.
fn publish_state(app: &App, path: &Path) {
    let draft = path.with_extension("draft");
    // A path that can't be written is no reason to end the game.
    let _ = fs::write(&draft, app.state_json()).and_then(|()| fs::rename(&draft, path));
}
