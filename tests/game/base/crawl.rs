//! Presses every button of every screen, by touch alone and by keys alone. `Player` fails on any overflow.

use std::collections::{BTreeSet, VecDeque};

use roguecraft::content::BuildingId;
use roguecraft::profile::Profile;

use crate::support::*;

/// The crawl of the menus stops at these scenes. Battles are crawled further down, and the ending and
/// Options have their own tests.
const UNCRAWLED: [&str; 3] = ["battle", "ending", "options"];

/// Presses every button of each scene that `enters` accepts, checking that touch and keys lead to the same place.
/// Returns each `scene/button` that was pressed. A screen is visited again whenever its buttons differ.
fn crawl(start: impl Fn() -> Player, enters: impl Fn(&str) -> bool) -> BTreeSet<String> {
    let mut layouts = BTreeSet::new();
    let mut pressed = BTreeSet::new();
    let mut paths = VecDeque::from([Vec::<String>::new()]);
    while let Some(path) = paths.pop_front() {
        let [touch, keys] = TOUCH_AND_KEYS.map(|hand| {
            let mut player = start();
            for id in &path {
                hand.press(&mut player, id);
            }
            player
        });
        let scene = touch.scene();
        let buttons = touch.buttons();
        assert_eq!(
            (&scene, &buttons, touch.saved()),
            (&keys.scene(), &keys.buttons(), keys.saved()),
            "{path:?}"
        );
        // One entry of an index stands for all of them, and keys can't turn the range's dials backward.
        let is_skipped =
            |id: &str| id.starts_with("entry-") && id != "entry-1" || id.starts_with("dial-back");
        let enabled = buttons
            .iter()
            .filter(|button| button["enabled"] == true && !is_skipped(button["id"].as_str().unwrap()));
        let ids: Vec<String> = enabled.map(|button| button["id"].as_str().unwrap().into()).collect();
        // The same buttons lead elsewhere for each building.
        let building = path.iter().rfind(|id| scene == "build" && id.starts_with("building-")).cloned();
        if enters(&scene) && layouts.insert((scene.clone(), building, ids.clone())) {
            pressed.extend(ids.iter().map(|id| format!("{scene}/{id}")));
            paths.extend(ids.into_iter().map(|id| [path.clone(), vec![id]].concat()));
        }
    }
    pressed
}

fn crawl_menus(profile: &Profile) -> BTreeSet<String> {
    crawl(|| Player::with(profile), |scene| !UNCRAWLED.contains(&scene))
}

#[track_caller]
fn assert_pressed(pressed: &BTreeSet<String>, wanted: &str) {
    for button in wanted.split(' ') {
        assert!(pressed.contains(button), "{button} is not in {pressed:?}");
    }
}

#[test]
fn either_device_alone_works_every_menu_of_a_profile_that_owns_nothing() {
    assert_pressed(&crawl_menus(&Profile::default()), "menu/campaign menu/options co-op/ready");
    let pressed = crawl_menus(&seasoned());
    assert_pressed(
        &pressed,
        "menu/options build/building-archive hangar/ship-pair stats/chapter-rules stats/earlier",
    );
}

#[test]
fn either_device_alone_works_every_menu_of_a_growing_base() {
    let mut profile = built(BuildingId::CommandCenter, 2);
    profile.levels_cleared = 2;
    profile.ranks_won[0] = 1;
    let pressed = crawl_menus(&profile);
    assert_pressed(&pressed, "build/hangar build/buy lab/buy lab/select hangar/buy range/dial-level");
    assert_pressed(
        &pressed,
        "levels/level-2 levels/elite levels/rank daily/start seed/paste seed/erase seed/start",
    );
}

#[test]
fn either_device_alone_works_every_menu_of_a_finished_profile() {
    assert_pressed(
        &crawl_menus(&veteran()),
        "hangar/select build/enter range/dial-enemy levels/level-4 seed/level-4",
    );
}

/// Crawls only this scene, which `open` brings up from a battle.
fn crawl_one(scene: &str, profile: &Profile, open: impl Fn(&mut Player)) -> BTreeSet<String> {
    let start = || {
        let mut player = at(profile, &["campaign", "level-0"]);
        open(&mut player);
        player
    };
    crawl(start, |other| other == scene)
}

#[test]
fn either_device_alone_works_the_result_screens() {
    let profile = built(BuildingId::Hangar, 1);
    let victory = crawl_one("victory", &profile, |player| finish(player, outlast));
    assert_pressed(&victory, "victory/details victory/next victory/menu victory/build victory/hangar");
    let defeat = crawl_one("defeat", &profile, |player| finish(player, perish));
    assert_pressed(&defeat, "defeat/retry defeat/menu");
}

#[test]
fn either_device_alone_works_the_screens_over_a_battle() {
    let profile = rich_profile();
    assert_pressed(&crawl_one("battle", &profile, |_| {}), "battle/pause");
    assert_pressed(&crawl_one("pause", &profile, |player| player.tap("pause")), "pause/resume pause/quit");
    let cards = crawl_one("level-up", &profile, |player| {
        player.level_up();
        player.wait(0.5);
    });
    assert_pressed(&cards, "level-up/card-2 level-up/reroll level-up/banish level-up/skip");
    let chest = crawl_one("chest", &profile, |player| {
        let gift = [Some((HARMLESS_CARD, 1)), None, None, None, None];
        player.world_mut().stage().ask(roguecraft::sim::Prompt::Chest(gift));
        player.wait(0.6);
    });
    assert_pressed(&chest, "chest/resume");
}

#[test]
fn either_device_alone_works_a_list_of_recent_runs() {
    let start = || {
        let mut player = Player::with(&rich_profile());
        for _ in 0..6 {
            for id in ["campaign", "level-0", "pause", "quit", "quit"] {
                player.tap(id);
            }
            finish(&mut player, |_| {});
            player.tap("menu");
        }
        for id in ["stats", "tab-runs"] {
            player.tap(id);
        }
        player
    };
    let played = start().storage;
    let reopened = || {
        let mut player = Player::on(played.clone());
        for id in ["stats", "tab-runs"] {
            player.tap(id);
        }
        player
    };
    assert_pressed(&crawl(reopened, |scene| scene == "stats"), "stats/replay-0 stats/replay-5");
}
