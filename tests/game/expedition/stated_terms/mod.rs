//! What an expedition's gates, shops, altars and totals say, against what is then paid or done.

mod altars;
mod shops;
mod totals;

use std::fmt::Display;

use roguecraft::content::{ExpeditionId, RelicId};
use roguecraft::sim::Plan;

use super::persistence::{expedition_ready_profile, won};
use super::probes::bump;
use super::screens::playing;
use crate::support::*;

/// Returns all that the screen shows once it has settled, with any list read to its end.
fn read(player: &mut Player) -> String {
    let mut seen = String::new();
    player.send(&[]);
    player.browse(|player| {
        seen += &glyphs(player);
        false
    });
    seen
}

/// Swaps this world into the player's battle, which must be the open screen, and returns all that is then shown.
fn look_at(player: &mut Player, world: World) -> String {
    *player.world_mut() = world;
    read(player)
}

/// Returns the same expedition under rules 3.
fn under_rules_3(setup: Setup) -> Setup {
    Setup { rules: Rules::with_id(3).unwrap().for_expedition(ExpeditionId::Expedition), ..setup }
}

fn copy_of(world: &World) -> World {
    World::from_bytes(world.setup().clone(), &world.to_bytes()).unwrap()
}

/// Asserts that the words were seen. A figure at their end must be whole, and not the start of a longer one.
#[track_caller]
fn assert_said(seen: &str, words: impl Display) {
    let words = words.to_string().replace(' ', "");
    let is_whole = |(at, _)| !seen[at + words.len()..].starts_with(|next: char| next.is_ascii_digit());
    assert!(seen.match_indices(&words).any(is_whole), "'{words}' is not in {seen}");
}

/// Reads the relics' totals from the pause menu.
fn read_totals(player: &mut Player) -> String {
    Hand::Touch.follow(player, &["pause", "relics"]);
    let seen = read(player);
    Hand::Touch.follow(player, &["back", "resume"]);
    seen
}

#[test]
fn each_expeditions_button_says_what_a_win_pays_and_how_much_harder_it_is() {
    let mut profile = expedition_ready_profile();
    profile.expeditions[0].wins = 1;
    let seen = read(&mut at(&profile, &["campaign", "expedition"]));
    let plan = |id| Plan::new(1, id, ShipId::Ace);
    for id in ExpeditionId::all() {
        let world = won(&plan(id));
        let report = report_of(&plan(id), &world);
        let prize = report["credits"].as_u64().unwrap() - u64::from(world.tally().credits);
        assert_said(&seen, format!("{} Win ${prize}", id.name));
    }
    let [plain, nightmare] = [ExpeditionId::Expedition, ExpeditionId::Nightmare].map(|id| {
        let mut world = in_shop_sector(plan(id).setup().with_perks(&[]));
        let drone = spawn(&mut world, Drone, vec2(100.0, 100.0));
        [look(&world, drone).max_hull, bump(&mut world)]
    });
    let [hull, damage] = [0, 1].map(|figure| (nightmare[figure] / plain[figure] * 100.0).round() / 100.0);
    assert_said(&seen, format!("hull x{hull}, damage x{damage}"));
}
