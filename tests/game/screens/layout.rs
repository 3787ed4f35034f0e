//! Every screen at six sizes: nothing overlaps or is cut, all is large enough, and each device reaches everything.

use std::collections::BTreeSet;

use roguecraft::base::Language::{self, English};
use roguecraft::base::Rect;
use roguecraft::content::{BuildingId, ModId, RelicId, TOP_TIER};
use roguecraft::lab::on_all_cores;
use roguecraft::scene::{Host, StorageRisk};
use roguecraft::sim::{Card, Prompt};
use roguecraft::ui::{Gesture, PageBounds};
use roguecraft::view::Viewport;

use super::tour::{ids, stops};
use crate::languages::{in_language, translations};
use crate::support::*;

const NARROWEST_PHONE: (f32, f32) = (360.0, 640.0);
const USUAL_PHONE: (f32, f32) = (390.0, 844.0);
const SIDEWAYS_PHONE: (f32, f32) = (740.0, 340.0);
/// Three upright phones, a tablet, a phone on its side and a desktop.
const SIZES: [(f32, f32); 6] =
    [NARROWEST_PHONE, USUAL_PHONE, (412.0, 915.0), (820.0, 1180.0), SIDEWAYS_PHONE, (1920.0, 1080.0)];

/// Resizes the window. A key is pressed first, because turning the window pauses a battle that was last played by
/// touch.
fn resized(mut player: Player, (width, height): (f32, f32)) -> Player {
    player.key(roguecraft::ui::Key::Creep);
    player.viewport = Viewport::plain(width, height);
    player.send(&[]);
    player
}

/// Checks what is in view now. `Player` has already failed on any broken word, and on any box that its
/// content outgrows.
fn check(player: &Player) {
    let viewport = player.viewport;
    let state = player.state();
    let window = Rect::new(0.0, 0.0, viewport.size.x, viewport.size.y).grown(0.5);
    let is_upright = viewport.size.x < viewport.size.y;
    let bounds = PageBounds::of(&viewport);
    let place = format!("{} at {:?}", state["scene"], viewport.size);
    let encloses = |outer: Rect, inner: Rect| {
        outer.contains(inner.at(0.0, 0.0)) && outer.contains(inner.at(inner.w, inner.h))
    };
    let mut buttons = Vec::<Rect>::new();
    for button in state["buttons"].as_array().unwrap() {
        let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| button[key].as_f64().unwrap() as f32);
        let rect = Rect::new(x, y, w, h);
        assert!(encloses(window, rect), "{place}: {button} is cut");
        assert!(!is_upright || w.min(h) >= 44.0, "{place}: {button} is small");
        assert!(buttons.iter().all(|other| !other.overlaps(rect)), "{place}: {button} overlaps another");
        buttons.push(rect);
    }
    let mut lines = Vec::<Rect>::new();
    for line in player.app.lines() {
        let on_stage = bounds.to_stage(line.rect);
        let rect = Rect::around(
            viewport.to_pixels(on_stage.centre()),
            on_stage.w * viewport.scale(),
            on_stage.h * viewport.scale(),
        );
        assert!(encloses(window, rect), "{place}: {line:?} is cut");
        assert!(
            !is_upright || line.size * viewport.scale() >= 13.999 * player.app.picture().text_scale,
            "{place}: {line:?} is small"
        );
        assert!(
            lines.iter().all(|other| !other.grown(-0.1).overlaps(rect)),
            "{place}: {line:?} overlaps another"
        );
        assert!(
            buttons.iter().all(|button| !button.overlaps(rect) || encloses(button.grown(0.5), rect)),
            "{place}: {line:?} crosses a button"
        );
        lines.push(rect);
    }
}

fn check_all_the_way_down(player: &mut Player) {
    player.browse(|player| {
        check(player);
        false
    });
}

/// Returns the buttons that come wholly into view as a finger drags the list from its top to its end.
fn ids_by_finger(player: &mut Player) -> BTreeSet<String> {
    player.send(&[Gesture::Wheel(-1e6)]);
    let size = player.viewport.size;
    let mut seen = BTreeSet::new();
    let mut last = None;
    loop {
        seen.extend(player.buttons().iter().map(|button| button["id"].as_str().unwrap().to_string()));
        if last == Some(player.scroll()) {
            return seen;
        }
        last = Some(player.scroll());
        // The list may be in any part of the screen, so the drag is tried at each spot until one moves it.
        for (x, y) in [(0.5, 0.35), (0.5, 0.6), (0.75, 0.8)] {
            let from = vec2(size.x * x, size.y * y);
            let to = vec2(size.x * x, size.y * (y - 0.14));
            if last == Some(player.scroll()) {
                player.send(&[Gesture::Press(THUMB, from), Gesture::Move(THUMB, to), Gesture::Cancel(THUMB)]);
            }
        }
    }
}

#[test]
fn every_screen_fits_every_window_and_every_device_reaches_all_of_it() {
    tour(&SIZES, 100, English);
}

#[test]
fn so_it_is_with_the_largest_text() {
    tour(&[NARROWEST_PHONE, SIDEWAYS_PHONE], 150, English);
}

#[test]
fn so_it_is_with_large_text() {
    tour(&[NARROWEST_PHONE], 125, English);
}

#[test]
fn so_it_is_in_each_language() {
    for language in translations() {
        tour(&[NARROWEST_PHONE], 100, language);
        tour(&[NARROWEST_PHONE], 150, language);
    }
}

fn with_text_size(mut player: Player, text_percent: u8) -> Player {
    player.app.set_host(Host { text_percent, ..Host::default() });
    player
}

fn tour(sizes: &[(f32, f32)], text_percent: u8, language: Language) {
    let stops = stops();
    on_all_cores(stops.len() as u32, |stop| {
        let stop = || in_language(language, &stops[stop as usize]);
        let mut player = with_text_size(stop(), text_percent);
        player.send(&[]);
        let all = ids(&mut player);
        for &size in sizes {
            let mut player = resized(with_text_size(stop(), text_percent), size);
            check_all_the_way_down(&mut player);
            let scene = player.scene();
            let by_wheel = ids(&mut player);
            let by_finger = ids_by_finger(&mut player);
            assert!(
                all.iter().all(|id| by_wheel.contains(id) && by_finger.contains(id)),
                "{scene} at {size:?}: {by_finger:?}"
            );
            // Where the arrows fly the ship, each button has a key of its own instead.
            for hand in
                [Hand::Keys, Hand::Pad].into_iter().filter(|_| !["battle", "range"].contains(&scene.as_str()))
            {
                for id in &all {
                    hand.aim(&mut player, id);
                }
            }
            player.app.tell(StorageRisk::WeekAway.warning().to_string());
            player.send(&[]);
            check_all_the_way_down(&mut player);
            assert!(
                all.iter().all(|id| ids(&mut player).contains(id)),
                "{scene} at {size:?}, under a notice"
            );
        }
    });
}

#[test]
fn every_chapter_ship_building_and_weapon_fits_the_narrowest_phone_either_way_up() {
    let ships = ShipId::all().map(|ship| format!("hangar ship-{}", ship.id()));
    let buildings = BuildingId::all().map(|building| format!("build building-{}", building.id()));
    let weapons =
        WeaponId::all().map(|weapon| format!("build building-research-lab enter weapon-{}", weapon.id()));
    let chapters =
        ids(&mut at(&veteran(), &["stats", "tab-codex"])).into_iter().filter(|id| id.starts_with("chapter-"));
    let books = chapters.flat_map(|id| ["", " index"].map(|last| format!("stats tab-codex {id}{last}")));
    let paths: Vec<_> = ships.chain(buildings).chain(weapons).chain(books).collect();
    on_all_cores(paths.len() as u32, |path| {
        for (size, text_percent) in [(NARROWEST_PHONE, 100), (SIDEWAYS_PHONE, 100), (NARROWEST_PHONE, 150)] {
            let ids: Vec<_> = paths[path as usize].split(' ').collect();
            check_all_the_way_down(&mut resized(with_text_size(at(&veteran(), &ids), text_percent), size));
        }
    });
}

#[test]
fn every_card_fits_and_the_wordiest_three_need_no_scrolling_on_a_phone_either_way_up() {
    // Each entry is a card, with the item level and the relic tier that the ship must hold to be dealt it.
    let held = |item: Item, level| (Card::Level(item), Some((item, level)), None);
    let levels = Item::all().flat_map(|item| (0..5).map(move |level| held(item, level)));
    let evolutions = WeaponId::all().map(|id| (Card::Evolve(id), Some((Item::Weapon(id), 3)), None));
    let relics =
        RelicId::all().flat_map(|id| [0, TOP_TIER - 1].map(|tier| (Card::Relic(id), None, Some((id, tier)))));
    let mods = ModId::all().map(|id| (Card::Modify(WeaponId::Cannon, id), None, None));
    let fusions = FusionId::all().map(|id| (Card::Fuse(id), None, None));
    let cards: Vec<_> = levels.chain(evolutions).chain(relics).chain(mods).chain(fusions).collect();
    // Each card is dealt alone to count its lines, and the wordiest are then dealt together.
    let deal = |numbers: &[usize], (width, height): (f32, f32)| {
        let mut player = Player::in_battle();
        let mut setup = player.world().setup().clone();
        // Sideways, a second player's name takes height from the cards.
        if width > height {
            setup.players.push(setup.players[0].clone());
        }
        setup.players[0].unlocked = Item::all().collect();
        setup.players[0].loadout.push((Item::Weapon(WeaponId::Water), 1));
        for &(_, item, relic) in numbers.iter().map(|&number| &cards[number]) {
            setup.players[0].loadout.extend(item.filter(|item| item.1 > 0));
            setup.players[0].relics.extend(relic.filter(|relic| relic.1 > 0));
        }
        *player.world_mut() = World::new(setup);
        player
            .world_mut()
            .stage()
            .ask(Prompt::Cards(numbers.iter().map(|&number| cards[number].0).collect()));
        player.send(&[]);
        let player = resized(player, (width, height));
        check(&player);
        player
    };
    on_all_cores(cards.len() as u32, |number| {
        let mut player = with_text_size(deal(&[number as usize], NARROWEST_PHONE), 150);
        player.send(&[]);
        check_all_the_way_down(&mut player);
    });
    for size in [NARROWEST_PHONE, USUAL_PHONE, SIDEWAYS_PHONE] {
        let lines =
            on_all_cores(cards.len() as u32, |number| deal(&[number as usize], size).app.lines().len());
        let mut wordiest: Vec<usize> = (0..cards.len()).collect();
        wordiest.sort_by_key(|&number| usize::MAX - lines[number]);
        for three in wordiest.chunks(3).take(20) {
            let names = three.iter().map(|&number| cards[number]).collect::<Vec<_>>();
            assert!(deal(three, size).scroll().is_none(), "{names:?} at {size:?}");
        }
    }
}

#[test]
fn the_deals_of_a_growing_build_need_no_scrolling_sideways() {
    on_all_cores(ShipId::COUNT as u32, |number| {
        let mut profile = rich_profile();
        profile.ship = ShipId::ALL[number as usize];
        let mut player =
            resized(at(&profile, &["campaign", "expedition", "start-expedition"]), SIDEWAYS_PHONE);
        player.world_mut().stage().progress().xp = 1e6;
        for deal in 0..24 {
            for _ in 0..5 {
                player.app.frame(0.1, player.viewport, &[]);
            }
            check(&player);
            assert_eq!(player.scroll(), None, "{}", words_on(&player));
            player.key(roguecraft::ui::Key::Digit(1 + deal % 2));
        }
        assert!(player.world().progress().level > 10);
    });
}
