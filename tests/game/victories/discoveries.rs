//! The cards that a profile turns over, and the story that is told in play.

use roguecraft::content::{DiscoveryId, Face};

use super::*;

fn defeat_with(profile: &Profile, deeds: impl FnOnce(&mut World)) -> Player {
    let mut player = at(profile, &["campaign", "level-0"]);
    finish(&mut player, |world| {
        deeds(world);
        world.stage().end(Outcome::Lost(Default::default()));
    });
    player
}

#[test]
fn a_defeat_pays_nothing_but_turns_over_each_card_in_turn_and_only_once() {
    let deeds = |world: &mut World| {
        world.stage().make_immortal();
        summon(world, Warden, 1e6);
        world.stage().tally().kills = 500;
    };
    let mut player = defeat_with(&seasoned(), deeds);
    assert_shows(&player, format!("Warden 1/2 {}", Warden.story()));
    player.wait(4.0);
    assert_shows(&player, "Pilot's log, page 1 2/2");
    let profile = player.saved();
    assert_eq!((profile.credits, profile.turned.count()), (seasoned().credits, 2));
    assert!(!shows(&defeat_with(&profile, deeds), Warden.story()));
}

#[test]
fn playing_hands_opens_the_later_stakes_in_their_order() {
    let mut profile = seasoned();
    let open_stakes = |profile: &Profile| {
        let hands = profile.plan(1, FIRST).setup().rules.hands.unwrap();
        hands.stakes[..hands.open_stakes].to_vec()
    };
    for _ in 0..60 {
        let (plan, mut wanted) = (profile.plan(1, FIRST), open_stakes(&profile));
        let earnings = settle_after(&mut profile, &plan, |world| {
            play_hand(world, "10S 10H 10C QS KD");
            world.stage().end(Outcome::Lost(Default::default()));
        });
        wanted.extend(earnings.turned.iter().filter_map(|card| card.face.stake()));
        assert_eq!(open_stakes(&profile), wanted);
    }
    assert_eq!(open_stakes(&profile), Rules::current().hands.unwrap().stakes);
}

#[test]
fn evolving_a_weapon_opens_its_locked_form() {
    let mut profile = seasoned();
    let plan = profile.plan(1, FIRST);
    let mut world = World::new(plan.setup().with_evolutions(&[WeaponId::Dark]));
    world.stage().end(Outcome::Lost(Default::default()));
    assert!(!profile.forms().has(FormId::Eclipse));
    profile.settle(&plan, &world);
    assert!(profile.forms().has(FormId::Eclipse));
}

#[test]
fn every_card_fits_a_result_without_scrolling() {
    for card in DiscoveryId::all().filter(|card| !matches!(card.face, Face::EasterEgg(_))) {
        let mut profile = veteran();
        profile.turned = DiscoveryId::all().filter(|&other| other != card).collect();
        let player = defeat_with(&profile, |world| {
            for _ in 0..60 {
                play_hand(world, "10S 10H 10C QS KD");
            }
        });
        assert!(player.saved().turned.has(card) && player.scroll().is_none(), "{card:?}");
    }
}

#[test]
fn a_released_save_opens_with_the_cards_that_it_has_earned_and_no_secret() {
    let profile = Profile::from_text(&RELEASES[1].file("veteran.save")).unwrap();
    for card in DiscoveryId::all() {
        let is_new = matches!(card.face, Face::EasterEgg(_) | Face::Stake(_) | Face::Boss(Dealer));
        assert_eq!(profile.turned.has(card), !is_new, "{card:?}");
    }
}

#[test]
fn a_boss_is_a_cards_back_until_it_is_met() {
    let names_it = |profile: &Profile| {
        let glyphs = at(profile, &["campaign"]).app.picture().quads().len();
        (
            glyphs,
            all_words_on(&mut at(profile, &["stats", "tab-codex", "chapter-enemies"]))
                .contains(&Warden.story().to_string()),
        )
    };
    let mut profile = seasoned();
    let unmet = names_it(&profile);
    profile.enemies_met.add(Warden);
    let met = names_it(&profile);
    assert!(met.0 > unmet.0 + 200 && met.1 && !unmet.1, "{unmet:?} {met:?}");
}

#[test]
fn a_zone_tells_its_line_on_arrival_and_a_ship_in_the_hangar() {
    for level in LevelId::all() {
        let mut player = at(&crowned_profile(), &["campaign", &format!("level-{}", level.number())]);
        player.wait(1.0);
        assert_shows(&player, level.story());
    }
    for ship in ShipId::all() {
        assert_shows(&at(&seasoned(), &["hangar", &format!("ship-{}", ship.id())]), ship.story());
    }
}

#[test]
fn a_player_who_only_loses_trials_still_turns_a_page_every_third_battle() {
    let mut profile = seasoned();
    let plan = Plan::trial(1, roguecraft::content::TrialId::default());
    let mut world = World::new(plan.setup());
    world.stage().end(Outcome::Lost(Default::default()));
    let turned = [0; 12].map(|_| profile.settle(&plan, &world).turned.count());
    assert!(turned.windows(3).all(|battles| battles.contains(&1)), "{turned:?}");
}
