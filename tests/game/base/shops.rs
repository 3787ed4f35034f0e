//! The Build screen, the Lab, the Simulator's range and the Hangar.

use roguecraft::content::{BuildingId, EnemyId, SHIP_PRICE, ShipId, Table, WeaponId};
use roguecraft::profile::Profile;
use roguecraft::sim::Item;
use roguecraft::ui::Key;
use roguecraft::view::Figure;

use crate::support::*;

fn looking_at(profile: &Profile, building: BuildingId) -> Player {
    at(profile, &["build", &format!("building-{}", building.id())])
}

#[test]
fn each_level_costs_more_than_the_last_and_each_ship_but_ace_250() {
    let prices = BuildingId::all().map(|id| id.tiers.iter().map(|tier| tier.price).collect::<Vec<_>>());
    let prices: Vec<_> = prices.collect();
    assert_eq!(prices.iter().map(Vec::len).collect::<Vec<_>>(), [5, 6, 3, 4, 4, 3, 2, 3]);
    assert!(prices.iter().all(|prices| prices.is_sorted()));
    assert!(ShipId::all().all(|ship| ship.price() == if ship == ShipId::Ace { 0 } else { 250 }));
}

#[test]
fn every_level_is_bought_on_screen_and_the_skyline_grows() {
    // Counts the glyphs that the buildings are drawn with.
    let skyline = |player: &Player| {
        let quads = player.app.picture().quads().iter();
        let ground = player.centre_of("building-hangar").y - 40.0;
        quads.filter(|quad| quad.centre.y < ground && matches!(quad.figure, Figure::Glyph { .. })).count()
    };
    for building in BuildingId::all() {
        let mut profile = built(BuildingId::Hangar, 0);
        profile.buy_ship(ShipId::King);
        // The Archive sells only the boosts of awards that are earned.
        profile.achievements = roguecraft::content::AchievementId::all().collect();
        for (level, tier) in (1..).zip(building.tiers) {
            let mut player = looking_at(&profile, building);
            let low = skyline(&player);
            assert_shows(&player, format!("+ {}", tier.text));
            assert!(label(&player, "buy").ends_with(&format!("${}", tier.price)));
            player.tap("buy");
            if building == BuildingId::ResearchLab {
                player.tap("buy");
            }
            profile = player.saved();
            assert_eq!(profile.level_of(building), level);
            assert!(level == 1 || skyline(&looking_at(&profile, building)) > low, "{building:?} {level}");
        }
        assert!(!can_press(&looking_at(&profile, building), "buy"));
    }
}

#[test]
fn a_building_lists_what_each_floor_gives_and_marks_the_next() {
    let player = looking_at(&built(BuildingId::Forge, 1), BuildingId::Forge);
    assert_shows(&player, "A fourth star + A modifier with a weapon's fourth star A fifth star");
}

#[test]
fn what_cannot_be_afforded_says_how_much_is_missing() {
    let poor = with_credits(7);
    let buildings = BuildingId::all().map(|building| (looking_at(&poor, building), building.tiers[0].price));
    for (mut player, price) in buildings.chain([(at(&poor, &["hangar", "ship-king"]), SHIP_PRICE)]) {
        assert_shows(&player, format!("NEED ${} MORE", price - 7));
        player.tap("buy");
        assert_eq!(player.saved(), poor);
    }
}

#[test]
fn the_first_building_gives_one_ship_of_your_choice() {
    for (building, ship) in BuildingId::all().cycle().zip(ShipId::all().skip(1)) {
        let mut profile = built(building, 1);
        profile.credits = 0;
        let mut player = at(&profile, &["build", "hangar", &format!("ship-{}", ship.id()), "buy"]);
        profile = player.saved();
        assert_eq!((profile.ship, profile.credits), (ship, 0));
        player.tap(if ship == ShipId::King { "ship-queen" } else { "ship-king" });
        assert!(!can_press(&player, "buy"));
        profile.credits = 5_000;
        raise(&mut profile, building);
        assert!(!profile.has_a_free_ship());
    }
}

#[test]
fn each_level_of_the_lab_puts_a_chosen_weapon_and_its_partner_in_the_cards() {
    let mut player = at(&built(BuildingId::Hangar, 0), &["build", "building-research-lab", "buy"]);
    let locked: Vec<_> = WeaponId::all().filter(|weapon| !weapon.starter).collect();
    for &weapon in locked.iter().rev() {
        let deck = |player: &Player| player.saved().plan(1, FIRST).setup().players[0].unlocked.clone();
        assert!(!deck(&player).contains(&Item::Weapon(weapon)));
        Hand::Touch.follow(&mut player, &[&format!("weapon-{}", weapon.id()), "buy"]);
        assert!(deck(&player).contains(&Item::Weapon(weapon)));
        assert!(deck(&player).contains(&Item::Passive(weapon.partner)));
    }
    assert_eq!(player.saved().level_of(BuildingId::ResearchLab), 6);
}

#[test]
fn weapons_are_switched_off_down_to_six() {
    let mut player = at(&veteran(), &["build", "building-research-lab", "enter"]);
    for weapon in WeaponId::all() {
        Hand::Touch.follow(&mut player, &[&format!("weapon-{}", weapon.id()), "select"]);
    }
    let deck = player.saved().plan(1, FIRST).setup().players[0].unlocked.clone();
    let dealt = WeaponId::all().filter(|&weapon| deck.contains(&Item::Weapon(weapon)));
    // The ship brings its own weapon even so.
    assert!(dealt.eq([WeaponId::Cannon].into_iter().chain(WeaponId::all().skip(6))));
    Hand::Touch.follow(&mut player, &["weapon-shotgun", "select"]);
    assert_eq!(player.saved().arsenal().count(), 7);
}

fn in_the_range(level: u8) -> Player {
    let mut profile = built(BuildingId::TrainingSimulator, level);
    profile.enemies_met.extend([EnemyId::Tank, EnemyId::Warden]);
    at(&profile, &["build", "building-training-simulator", "enter"])
}

/// Returns what the dial shows during one full turn.
fn values_of_dial(player: &mut Player, dial: &str) -> Vec<String> {
    let mut values = vec![label(player, dial)];
    loop {
        player.tap(dial);
        if label(player, dial) == values[0] {
            return values;
        }
        values.push(label(player, dial));
    }
}

/// Reads the range's meter after eight seconds of fire.
fn damage_a_second(player: &mut Player) -> u32 {
    for _ in 0..80 {
        player.app.frame(0.1, player.viewport, &[]);
    }
    let text = glyphs(player);
    text.split_once("damageasecond").unwrap().0.rsplit_once('<').unwrap().1.replace(',', "").parse().unwrap()
}

#[test]
fn the_simulator_opens_a_range_for_any_ship_weapon_and_level() {
    assert!(!can_press(&looking_at(&seasoned(), BuildingId::TrainingSimulator), "enter"));
    let mut player = in_the_range(1);
    let profile = player.saved();
    assert_eq!(values_of_dial(&mut player, "dial-ship").len(), ShipId::COUNT);
    assert_eq!(values_of_dial(&mut player, "dial-level"), ["*", "**", "Slug", "Broadside"]);
    assert_eq!(values_of_dial(&mut player, "dial-enemy").len(), 1);
    for weapon in WeaponId::all() {
        assert_eq!(label(&player, "dial-weapon"), weapon.name.to_string());
        assert!(damage_a_second(&mut player) > 0, "{weapon:?}");
        player.tap("dial-weapon");
    }
    assert_eq!(player.saved(), profile);
}

#[test]
fn the_simulators_second_level_adds_evolutions_and_the_enemies_met() {
    let mut player = in_the_range(2);
    let met = [EnemyId::Drone, EnemyId::Tank, EnemyId::Warden].map(|kind| kind.row().name.to_string());
    assert_eq!(values_of_dial(&mut player, "dial-enemy"), met);
    for weapon in WeaponId::all() {
        let first = damage_a_second(&mut player);
        Hand::Touch.follow(&mut player, &["dial-level"; 4]);
        assert_shows(&player, format!("Evolved >{}", weapon.forms().next().unwrap().name));
        assert!(damage_a_second(&mut player) > first, "{weapon:?}");
        Hand::Touch.follow(&mut player, &["dial-level", "dial-level", "dial-weapon"]);
    }
}

#[test]
fn the_range_takes_every_enemy() {
    let mut player = at(&veteran(), &["build", "building-training-simulator", "enter"]);
    for kind in EnemyId::all() {
        assert_eq!(label(&player, "dial-enemy"), kind.name.to_string());
        damage_a_second(&mut player);
        player.tap("dial-enemy");
    }
}

#[test]
fn in_the_range_the_arrows_fly_and_leave_the_dials_to_the_digits() {
    let mut player = in_the_range(2);
    let dials = |player: &Player| ["dial-ship", "dial-enemy", "dial-weapon"].map(|dial| label(player, dial));
    let changed_by = |player: &mut Player, keys: &[Key]| {
        let before = dials(player);
        for &key in keys {
            player.key(key);
        }
        before.iter().zip(dials(player)).position(|(old, new)| *old != new)
    };
    assert_eq!(changed_by(&mut player, &[Key::Right, Key::Down, Key::Confirm]), Some(0));
    assert_eq!(changed_by(&mut player, &[Key::Digit(3)]), Some(2));
    assert_eq!(changed_by(&mut player, &[Key::Pause, Key::Confirm]), Some(1));
}
