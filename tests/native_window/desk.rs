//! A screen of its own for each test, and the game's window on it.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;

pub const GAME: &str = env!("CARGO_BIN_EXE_roguecraft");

/// This only ends a test that hangs. A busy machine must never reach it.
const TIMEOUT: Duration = Duration::from_secs(120);

/// The height in the arena where XP settles.
const AMONG_SHARDS: f64 = 480.0;

/// A process that ends with the test, even one that fails.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Once it has ended, its id may be another process's.
        if let Ok(None) = self.0.try_wait() {
            // Xvfb removes its socket on SIGTERM, which `Child::kill` doesn't send.
            _ = Command::new("kill").arg(self.0.id().to_string()).status();
            _ = self.0.wait();
        }
    }
}

pub struct Screen {
    name: String,
    _server: Process,
}

impl Screen {
    /// The screen is small, because every pixel is painted in software.
    pub fn start() -> Screen {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "640x400x24"])
            .stdout(Stdio::piped())
            // Xvfb complains of each display number that is taken.
            .stderr(Stdio::null())
            .spawn()
            .expect("this test needs Xvfb, which ./build.sh test installs");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Screen { name: format!(":{}", number.trim()), _server: Process(server) }
    }

    /// The window lies at the screen's corner, so a button's coordinates are the screen's too.
    fn click(&self, button: &Value) {
        let centre = |corner, size| (number(&button[corner]) + number(&button[size]) / 2.0) as u32;
        self.xdotool(&format!("mousemove {} {} click 1", centre("x", "w"), centre("y", "h")));
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.name)
            .output()
            .expect("this test needs xdotool, which ./build.sh test installs");
        assert!(output.status.success(), "xdotool {words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}

pub struct Window<'a> {
    screen: &'a Screen,
    game: Process,
    state_file: PathBuf,
}

impl Window<'_> {
    pub fn open<'a>(screen: &'a Screen, folder: &Path) -> Window<'a> {
        let state_file = folder.join(format!("state{}.json", screen.name));
        let _ = fs::remove_file(&state_file);
        let game = Command::new(GAME)
            .arg("--save-dir")
            .arg(folder.join("save"))
            .env("DISPLAY", &screen.name)
            .env("ROGUECRAFT_STATE_FILE", &state_file)
            // With no configuration ALSA finds no sound card, whatever the machine has.
            .env("ALSA_CONFIG_PATH", "/dev/null")
            // This is the oldest OpenGL that the game supports.
            .env("MESA_GL_VERSION_OVERRIDE", "2.1")
            .env("MESA_GLSL_VERSION_OVERRIDE", "120")
            .spawn()
            .unwrap();
        let mut window = Window { screen, game: Process(game), state_file };
        window.until("the first frame", |state| !state.is_null());
        // With no window manager, nothing else gives the window the keyboard's focus.
        screen.xdotool("search --name Roguecraft windowfocus --sync");
        window
    }

    pub fn state(&self) -> Value {
        serde_json::from_str(&fs::read_to_string(&self.state_file).unwrap_or("null".into())).unwrap()
    }

    /// Gives the game no chance to save, and returns the last state that it showed.
    pub fn kill(mut self) -> Value {
        self.game.0.kill().unwrap();
        self.game.0.wait().unwrap();
        self.state()
    }

    pub fn until_scene(&mut self, scene: &str) -> Value {
        self.until(scene, |state| state["scene"] == scene)
    }

    /// Shows `look` the state again and again, until it says that the wait is over.
    pub fn until(&mut self, what: &str, mut look: impl FnMut(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            assert_eq!(self.game.0.try_wait().unwrap(), None, "the game ended before {what}");
            let state = self.state();
            if look(&state) {
                return state;
            }
            assert!(began.elapsed() < TIMEOUT, "gave up waiting for {what}: {state}");
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// Clicks once the button is there, and too late to be taken for a double click.
    pub fn click(&mut self, id: &str) {
        thread::sleep(Duration::from_millis(600));
        let state = self.until(id, |state| button(state, id).is_some());
        self.screen.click(button(&state, id).unwrap());
    }

    /// Clicks until the button is gone, as cards and results ignore the first moment's input.
    pub fn click_until_gone(&mut self, id: &str) -> Value {
        let screen = self.screen;
        self.click(id);
        self.until(id, |state| {
            let Some(button) = button(state, id) else { return true };
            screen.click(button);
            false
        })
    }

    /// Lets the battle go on, turning every upgrade down.
    pub fn until_after_tick(&mut self, tick: f64) {
        let screen = self.screen;
        self.until("the battle to go on", |state| {
            if state["scene"] == "level-up" {
                screen.xdotool("key x");
            }
            number(&state["battle"]["tick"]) > tick
        });
    }

    /// Sweeps to and fro among the shards.
    pub fn fly_until(&mut self, scene: &str) -> Value {
        let screen = self.screen;
        self.until(scene, |state| {
            if state["scene"] == scene {
                return true;
            }
            let battle = &state["battle"];
            let across = if number(&battle["x"]) > 270.0 { "Left" } else { "Right" };
            let keys = if number(&battle["y"]) > AMONG_SHARDS { &format!("Up {across}") } else { across };
            screen.xdotool(&format!("keydown {keys} sleep 0.4 keyup {keys}"));
            false
        })
    }
}

pub fn button<'a>(state: &'a Value, id: &str) -> Option<&'a Value> {
    state["buttons"].as_array()?.iter().find(|button| button["id"] == id)
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}
