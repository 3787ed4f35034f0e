//! The game in a native window.

use std::hash::{BuildHasher, RandomState};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window::set_fullscreen;

use super::input::Stage;
use super::transfer::Transfer;
use super::window::{self, Game};
use super::{FileStorage, icon};
use crate::app::{App, Launch};
use crate::content::ARENA;
use crate::profile::{Bindings, MemoryStorage, OptionId, Storage};
use crate::scene::{Gesture, Host, Request};

/// Without vsync the loop would spin. This is short enough to leave a 240 Hz screen alone.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

/// Names a file that gets the game's state after each frame, so that a test can watch the window.
const STATE_FILE_VARIABLE: &str = "ROGUECRAFT_STATE_FILE";

static WINDOW_HAS_OPENED: AtomicBool = AtomicBool::new(false);

pub fn audio_is_unlocked() -> bool {
    true
}

/// Returns when the window is closed. With no `files`, nothing is saved.
pub fn play(launch: Launch, files: Option<FileStorage>) -> Result<(), String> {
    let height = window_height()?;
    let transfer = Transfer::new(files.as_ref().map(|files| files.folder().into()));
    let mut storage: Box<dyn Storage> = match files {
        Some(files) => Box::new(files),
        None => Box::<MemoryStorage>::default(),
    };
    // Claimed before it is read, so that no other copy can change it in between.
    storage.is_ours();
    let mut app = App::new(launch, storage, RandomState::new().hash_one(0) as u32);
    app.set_host(Host { can_full_screen: true, ..Host::default() });

    let settings = Conf {
        window_height: height as i32,
        window_width: (height * ARENA.w / ARENA.h) as i32,
        fullscreen: wants_full_screen(&app),
        icon: Some(icon::draw()),
        ..window::settings()
    };
    catch_failure_to_open(|| window::open(settings, || Desktop::new(app, transfer)))
}

fn wants_full_screen(app: &App) -> bool {
    app.profile().options.is_on(OptionId::FullScreen)
}

struct Desktop {
    game: Game,
    transfer: Transfer,
    state_file: Option<PathBuf>,
    is_full_screen: bool,
    frame_began: Instant,
}

impl Desktop {
    fn new(app: App, transfer: Transfer) -> Desktop {
        let (is_full_screen, game) = (wants_full_screen(&app), Game::new(app));
        WINDOW_HAS_OPENED.store(true, Ordering::Relaxed);
        let state_file = env::var_os(STATE_FILE_VARIABLE).map(PathBuf::from);
        Desktop { game, transfer, state_file, is_full_screen, frame_began: Instant::now() }
    }
}

impl Stage for Desktop {
    fn frame(&mut self, gestures: &[Gesture]) -> Bindings {
        thread::sleep(SHORTEST_FRAME.saturating_sub(self.frame_began.elapsed()));
        self.frame_began = Instant::now();
        self.game.frame(window::viewport(), gestures);
        let app = &mut self.game.app;
        answer_requests(app, &mut self.transfer);
        if self.is_full_screen != wants_full_screen(app) {
            self.is_full_screen = !self.is_full_screen;
            set_fullscreen(self.is_full_screen);
        }
        if let Some(path) = &self.state_file {
            publish_state(app, path);
        }
        app.profile().bindings
    }

    fn close(&mut self) {
        self.game.app.close();
    }
}

fn answer_requests(app: &mut App, transfer: &mut Transfer) {
    for index in 0..app.requests().len() {
        match &app.requests()[index] {
            Request::Export(text) => app.tell(transfer.export(text)),
            Request::Import => match transfer.import() {
                Ok(text) => app.import(&text),
                Err(notice) => app.tell(notice),
            },
            // The window follows the option itself, which an import or a reset can change too.
            Request::FullScreen(_) => {}
            // One Escape too many must not close the game.
            Request::Leave | Request::Vibrate { .. } => {}
        }
    }
}

/// Goes through a rename, so that a reader never sees half a state.
fn publish_state(app: &App, path: &Path) {
    let draft = path.with_extension("draft");
    // A watcher's bad path is no reason to end the game.
    let _ = fs::write(&draft, app.state_json()).and_then(|()| fs::rename(&draft, path));
}

/// miniquad reports a missing library or driver by panicking. Later panics are bugs, and pass through.
fn catch_failure_to_open(open: impl FnOnce()) -> Result<(), String> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if WINDOW_HAS_OPENED.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(open)).map_err(|cause| {
        if WINDOW_HAS_OPENED.load(Ordering::Relaxed) {
            panic::resume_unwind(cause);
        }
        let detail = cause.downcast_ref::<String>().map(|text| format!(" ({text})")).unwrap_or_default();
        format!("can't open a window: it needs OpenGL 3, and on Linux libXi and libxkbcommon{detail}")
    })
}

/// In physical pixels, leaving room for a title bar and a panel. miniquad can't tell the screen's size.
#[cfg(target_os = "linux")]
fn window_height() -> Result<f32, String> {
    let xlib = x11_dl::xlib::Xlib::open().map_err(|_| "can't open a window: libX11 is not installed")?;
    // SAFETY: the display is used only after the check for null, and not after it is closed.
    let screen_height = unsafe {
        // Xlib wants this before any other call, and miniquad would make it too late.
        (xlib.XInitThreads)();
        let display = (xlib.XOpenDisplay)(std::ptr::null());
        if display.is_null() {
            return Err(
                "no display to play on: set DISPLAY, or see --help for commands that need none".into()
            );
        }
        let height = (xlib.XDisplayHeight)(display, (xlib.XDefaultScreen)(display));
        (xlib.XCloseDisplay)(display);
        height
    };
    Ok(screen_height as f32 * 0.85)
}

/// In logical pixels: as much as a small laptop has room for.
#[cfg(not(target_os = "linux"))]
fn window_height() -> Result<f32, String> {
    Ok(680.0)
}
