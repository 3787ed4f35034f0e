//! The real binary in a real window, under Xvfb with no sound card, driven by xdotool.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;

const GAME: &str = env!("CARGO_BIN_EXE_roguecraft");

/// Only ends a test that hangs; a busy machine must never reach it.
const PATIENCE: Duration = Duration::from_secs(600);

/// Heights in the arena: where XP settles, and where enemies come in.
const AMONG_SHARDS: f64 = 480.0;
const AMONG_ENEMIES: f64 = 200.0;

/// Ends with the test, even one that fails.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, Xvfb removes its socket.
        let _ = Command::new("kill").arg(self.0.id().to_string()).stderr(Stdio::null()).status();
        let _ = self.0.wait();
    }
}

struct Screen {
    name: String,
    _server: Process,
}

impl Screen {
    /// It is small, because every pixel is painted in software.
    fn start() -> Screen {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "640x400x24"])
            .stdout(Stdio::piped())
            .spawn()
            .expect("this test needs Xvfb, which ./build.sh test installs");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Screen { name: format!(":{}", number.trim()), _server: Process(server) }
    }

    fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.name)
            .output()
            .expect("this test needs xdotool, which ./build.sh test installs");
        assert!(output.status.success(), "xdotool {words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}

struct Window<'a> {
    screen: &'a Screen,
    game: Process,
    state_file: PathBuf,
}

impl Window<'_> {
    fn open<'a>(screen: &'a Screen, folder: &Path) -> Window<'a> {
        let state_file = folder.join("state.json");
        let _ = fs::remove_file(&state_file);
        let game = Command::new(GAME)
            .arg("--save-dir")
            .arg(folder.join("save"))
            .env("DISPLAY", &screen.name)
            .env("ROGUECRAFT_STATE_FILE", &state_file)
            // With no configuration ALSA finds no card, whatever the machine has.
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .spawn()
            .unwrap();
        let mut window = Window { screen, game: Process(game), state_file };
        window.until("the menu", |state| state["scene"] == "menu");
        // With no window manager nobody else gives it the keyboard. It lies at the screen's corner.
        screen.xdotool("search --name Roguecraft windowfocus --sync");
        window
    }

    /// Shows `look` the state again and again, until it says that the wait is over.
    fn until(&mut self, what: &str, mut look: impl FnMut(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            assert_eq!(self.game.0.try_wait().unwrap(), None, "the game ended before {what}");
            let text = fs::read_to_string(&self.state_file).unwrap_or("null".into());
            let state = serde_json::from_str(&text).unwrap();
            if look(&state) {
                return state;
            }
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}: {state}");
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// Clicks until the scene changes, as cards and results ignore the first moment's input.
    fn click_through(&mut self, id: &str) -> Value {
        let screen = self.screen;
        let mut has_clicked = false;
        self.until(id, |state| {
            let button = state["buttons"].as_array().unwrap().iter().find(|button| button["id"] == id);
            if let Some(button) = button {
                let centre = |corner, size| (number(&button[corner]) + number(&button[size]) / 2.0) as u32;
                screen.xdotool(&format!("mousemove {} {} click 1", centre("x", "w"), centre("y", "h")));
                has_clicked = true;
            }
            has_clicked && button.is_none()
        })
    }

    /// Sweeps to and fro at a height, turning every upgrade down, until a scene is on top.
    fn sweep_until(&mut self, height: f64, wanted: &str) -> Value {
        let screen = self.screen;
        self.until(wanted, |state| {
            let (scene, battle) = (state["scene"].as_str().unwrap(), &state["battle"]);
            match scene {
                _ if scene == wanted => return true,
                "battle" => {
                    let across = if number(&battle["x"]) > 270.0 { "Left" } else { "Right" };
                    let keys = if number(&battle["y"]) > height { &format!("Up {across}") } else { across };
                    screen.xdotool(&format!("keydown {keys} sleep 0.6 keyup {keys}"))
                }
                "level-up" => screen.xdotool("key x"),
                "chest" => screen.xdotool("key Return"),
                _ => panic!("met {scene} on the way to {wanted}"),
            };
            false
        })
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[test]
fn a_player_flies_picks_a_card_dies_retries_and_finds_the_record_next_time() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let mut window = Window::open(&screen, folder.path());
    let start = window.click_through("campaign");
    assert_eq!(start["scene"], "battle");
    let ship = |state: &Value, axis| number(&state["battle"][axis]);

    screen.xdotool("keydown a");
    window.until("A to move the ship", |state| ship(state, "x") < ship(&start, "x"));
    screen.xdotool("keyup a mousemove 100 250 mousedown 1 sleep 0.1 mousemove 100 200");
    window.until("the mouse to move the ship", |state| ship(state, "y") < ship(&start, "y"));
    screen.xdotool("mouseup 1");

    window.sweep_until(AMONG_SHARDS, "level-up");
    window.click_through("card-0");
    let lost = window.sweep_until(AMONG_ENEMIES, "defeat");
    let retried = window.click_through("retry");
    assert_eq!(retried["scene"], "battle");
    assert!(ship(&retried, "tick") < ship(&lost, "tick"));

    drop(window);
    let menu = Window::open(&screen, folder.path()).until("the menu", |_| true);
    assert_eq!((&start["runs"], &menu["runs"]), (&0.into(), &1.into()));
}

#[test]
fn with_no_display_the_game_says_so_in_one_line() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        Command::new(GAME).arg("--save-dir").arg(folder.path()).env_remove("DISPLAY").output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(complaint.contains("no display") && complaint.lines().count() == 1, "{complaint}");
}
