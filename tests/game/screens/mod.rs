//! Tests that every screen works. `Player`, which drives the app, also checks on each frame that every text fits.

mod credits;
mod double_taps;
mod layout;
mod lists;
mod promises;
mod tabbing;
pub mod tour;
mod truths;
mod verdicts;
mod wording;

use roguecraft::content::{BuildingId, EnemyId, FeatureId, LevelId, ShipId, Table, WeaponId};
use roguecraft::profile::{Profile, Record};
use roguecraft::sim::{Cause, Item, Outcome, World};
use roguecraft::ui::Key;

use crate::support::*;

/// Returns a profile with every level cleared, and with credits and records that take many digits to show.
fn veteran() -> Profile {
    let mut profile = Profile::default();
    profile.credits = 99_999;
    profile.levels_cleared = LevelId::COUNT as u8;
    profile.has_seen_the_ending = true;
    profile.records.fill(Record {
        runs: 999,
        wins: 999,
        kills: 999_999,
        best_ticks: 25_200,
        best_combo: 9999,
    });
    profile
}

#[test]
fn back_goes_up_one_screen() {
    let mut player = Player::with(&veteran());
    for (id, scene) in [
        ("campaign", "levels"),
        ("build", "build"),
        ("hangar", "hangar"),
        ("stats", "stats"),
        ("options", "options"),
    ] {
        player.tap(id);
        assert_eq!(player.scene(), scene);
        player.key(Key::Back);
        assert_eq!(player.scene(), "menu");
    }
    player.key(Key::Back);
    assert_eq!(player.scene(), "menu");
}

#[test]
fn keys_alone_buy_a_ship_and_start_a_battle() {
    let mut player = Player::with(&veteran());
    Hand::Keys.follow(&mut player, &["hangar", "ship-queen", "buy"]);
    let bought = player.saved().ship;
    assert_ne!(bought, ShipId::Ace);
    for key in [Key::Back, Key::Up, Key::Up, Key::Confirm, Key::Up, Key::Confirm] {
        player.key(key);
    }
    assert_eq!(
        (player.world().player().ship_id(), player.world().mode().level()),
        (bought, Some(LevelId::EndlessSwarm))
    );
}

#[test]
fn one_enter_too_many_spends_nothing() {
    let mut player = Player::with(&veteran());
    for key in [Key::Down, Key::Confirm, Key::Confirm, Key::Confirm] {
        player.key(key);
    }
    assert_eq!((player.scene(), player.saved().credits), ("build".into(), 99_999));
}

#[test]
fn every_ship_is_shown_and_sold() {
    let mut player = Player::with(&veteran());
    player.tap("hangar");
    for ship in ShipId::all().skip(1) {
        player.tap(&format!("ship-{}", ship.id()));
        player.tap("buy");
    }
    let saved = player.saved();
    let awarded: u32 = saved.achievements.iter().map(|award| award.credits).sum();
    assert_eq!((saved.ships().count(), saved.credits), (12, 99_999 - 11 * 250 + awarded));
}

#[test]
fn every_card_fits_from_a_first_level_to_a_full_build() {
    let mut profile = veteran();
    let mut seen = Vec::new();
    for _ in 0..5 {
        assert!(profile.raise(BuildingId::Hangar).is_some());
    }
    for ship in ShipId::all().chain(ShipId::all()) {
        profile.buy_ship(ship);
        profile.ship = ship;
        let mut player = Player::with(&profile);
        player.tap("campaign");
        player.tap("level-0");
        let mut setup = player.world().setup().clone();
        setup.seed = seen.len() as u32;
        setup.players[0].unlocked = Item::all().collect();
        *player.world_mut() = World::new(setup);
        player.world_mut().stage().progress().xp = 1e6;
        while player.world().progress().level < 40 {
            player.wait(0.45);
            seen.extend(player.buttons().iter().map(|button| button["label"].as_str().unwrap().to_owned()));
            player.key(if player.scene() == "level-up" { Key::Digit(1) } else { Key::Creep });
        }
        player.wait(1.5);
        player.key(Key::Pause);
        assert_eq!(player.scene(), "pause");
    }
    for name in Item::all().map(Item::name).chain(WeaponId::all().map(|weapon| weapon.evolution.name)) {
        assert!(seen.contains(&name.to_string()), "{name} was never shown");
    }
}

#[test]
fn every_enemy_is_introduced_and_every_killer_named() {
    for cause in EnemyId::all().map(Cause::Enemy).chain(FeatureId::all().map(Cause::Terrain)) {
        let mut player = Player::in_battle();
        if let Cause::Enemy(kind) = cause {
            player.app.run().unwrap().borrow_mut().introduce(kind);
        }
        player.wait(0.2);
        player.world_mut().stage().end(Outcome::Lost(cause));
        player.wait(1.5);
        assert_eq!(player.scene(), "defeat");
    }
}
