//! The real binary in a real window, under Xvfb with no sound card, driven by xdotool.
#![cfg(target_os = "linux")]

mod desk;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use desk::{GAME, Screen, Window, button, number};
use serde_json::Value;

const SAVE_FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.save");
const TICKS_IN_FIVE_SECONDS: f64 = 300.0;

fn battle_number(state: &Value, field: &str) -> f64 {
    number(&state["battle"][field])
}

fn command(folder: &Path, words: &[&str]) -> Output {
    let mut game = Command::new(GAME);
    game.arg("--save-dir").arg(folder.join("save")).args(words).env_remove("DISPLAY").output().unwrap()
}

fn assert_refused(output: Output, cause: &str) {
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(complaint.contains(cause) && complaint.lines().count() == 1, "{complaint}");
}

/// The logo's blue is at its top, and the score's gold at its foot.
fn assert_is_an_upright_card(path: &Path) {
    let mut reader = png::Decoder::new(fs::File::open(path).unwrap()).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size()];
    assert_eq!(reader.next_frame(&mut bytes).unwrap().height, 1350);
    let pixels = |rows: std::ops::Range<usize>| bytes[rows.start * 1080 * 4..rows.end * 1080 * 4].chunks(4);
    assert!(pixels(60..150).filter(|pixel| pixel[0] < 150 && pixel[2] > 220).count() > 2_000);
    assert!(
        pixels(1110..1220).filter(|pixel| pixel[0] > 220 && pixel[1] > 170 && pixel[2] < 120).count() > 1_000
    );
}

#[test]
fn a_player_flies_picks_a_card_gives_up_retries_and_finds_the_record_next_time() {
    let screen = Screen::start();
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(&screen, folder.path());
    window.click("campaign");
    let start = window.until_scene("battle");

    screen.xdotool("keydown a");
    window.until("A to move the ship", |state| battle_number(state, "x") < battle_number(&start, "x"));
    screen.xdotool("keyup a mousemove 100 250 mousedown 1 sleep 0.1 mousemove 100 200");
    window
        .until("the mouse to move the ship", |state| battle_number(state, "y") < battle_number(&start, "y"));
    screen.xdotool("mouseup 1");

    window.fly_until("level-up");
    window.click_until_gone("card-0");
    for id in ["pause", "quit", "quit"] {
        window.click(id);
    }
    let lost = window.until_scene("defeat");
    window.click("share");
    let shared = window.until("the card to be written", |state| state["notice"].is_string());
    let (_, path) = shared["notice"].as_str().unwrap().split_once("clipboard. The picture is ").unwrap();
    assert_is_an_upright_card(Path::new(path));
    let retried = window.click_until_gone("retry");
    assert!(battle_number(&retried, "tick") < battle_number(&lost, "tick"));

    drop(window);
    let menu = Window::open(&screen, folder.path()).until_scene("menu");
    assert_eq!((&start["runs"], &menu["runs"]), (&0.into(), &1.into()));
}

#[test]
fn a_killed_battle_goes_on_paused_from_at_most_five_seconds_back() {
    let screen = Screen::start();
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(&screen, folder.path());
    window.click("campaign");
    window.until_scene("battle");
    window.until_after_tick(TICKS_IN_FIVE_SECONDS);
    let last = window.kill();

    let mut window = Window::open(&screen, folder.path());
    window.click("continue");
    let paused = window.until_scene("pause");
    assert!(
        (battle_number(&last, "tick") - battle_number(&paused, "tick")).abs() <= TICKS_IN_FIVE_SECONDS,
        "{last} {paused}"
    );
    window.click("resume");
    window.until_after_tick(battle_number(&paused, "tick"));
}

#[test]
fn a_second_copy_says_so_and_takes_over_the_save_as_it_is_by_then() {
    let screens = [Screen::start(), Screen::start()];
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = screens.each_ref().map(|screen| Window::open(screen, folder.path()));
    assert_eq!((&first.state()["scene"], &second.state()["scene"]), (&"menu".into(), &"elsewhere".into()));
    first.click("campaign");
    first.until("a saved battle", |state| state["battle"]["tick"].as_u64() > Some(1));

    second.click("take-over");
    first.until_scene("elsewhere");
    assert!(button(&second.until_scene("menu"), "continue").is_some());

    first.click("take-over");
    first.until_scene("menu");
    second.until_scene("elsewhere");
}

#[test]
fn while_a_game_is_open_the_command_line_reads_the_save_but_will_not_replace_it() {
    let screen = Screen::start();
    let folder = tempfile::tempdir().unwrap();
    let save = |words: &[&str]| command(folder.path(), &[&["save"], words].concat());
    let files = || fs::read_dir(folder.path().join("save")).unwrap().map(|entry| entry.unwrap().path());
    let window = Window::open(&screen, folder.path());
    let before: Vec<_> = files().collect();
    assert!(save(&["show"]).status.success() && save(&["export"]).status.success());
    assert_refused(save(&["import", "--yes", SAVE_FIXTURE]), "the game is open");
    assert_eq!(files().collect::<Vec<_>>(), before);

    window.kill();
    assert!(save(&["import", "--yes", SAVE_FIXTURE]).status.success());
}

#[test]
fn a_save_comes_in_from_the_named_file_and_travels_to_another_copy_by_the_clipboard() {
    let screen = Screen::start();
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let press_in_options = |window: &mut Window, id| {
        for id in ["options", "page-save", id] {
            window.click(id);
        }
    };
    let named_file = |window: &mut Window| {
        let state = window.until("a notice", |state| state["notice"].is_string());
        let notice = state["notice"].as_str().unwrap();
        notice[notice.find('/').unwrap_or_else(|| panic!("no file in: {notice}"))..].to_owned()
    };
    let mut first = Window::open(&screen, folders[0].path());
    press_in_options(&mut first, "import");
    fs::copy(SAVE_FIXTURE, named_file(&mut first)).unwrap();
    screen.xdotool("key Escape");
    first.until("the notice to go", |state| state["notice"].is_null());
    first.click("import");
    first.click("confirm");
    let credits = first.until_scene("menu")["credits"].clone();
    assert_ne!(credits, 0);

    press_in_options(&mut first, "export");
    let exported = fs::read(named_file(&mut first)).unwrap();
    assert_eq!(exported, command(folders[0].path(), &["save", "export"]).stdout);

    // It opens over the first, and so gets the clicks.
    let mut second = Window::open(&screen, folders[1].path());
    press_in_options(&mut second, "import");
    second.click("confirm");
    assert_eq!(second.until_scene("menu")["credits"], credits);
}

#[test]
fn with_no_display_the_game_says_so_in_one_line() {
    assert_refused(command(tempfile::tempdir().unwrap().path(), &[]), "no display");
}
