//! The endings: when each comes, and that none can cost the player anything.

use roguecraft::content::{THE_WAY_HOME, YOUR_DEAL};
use roguecraft::ui::{Gesture, Key};
use roguecraft::view::{Figure, Quad};

use super::*;

fn before_inferno() -> Profile {
    let mut profile = seasoned();
    profile.levels_cleared = 4;
    profile
}

fn in_the_ending(profile: &Profile, path: &[&str]) -> Player {
    let mut player = at(profile, path);
    finish(&mut player, outlast);
    assert_eq!(player.scene(), "ending");
    player
}

#[test]
fn the_first_win_of_inferno_leads_into_a_minute_that_tells_every_line_and_then_to_the_result() {
    let mut without_flashes = before_inferno();
    without_flashes.options.cycle(OptionId::Flashes);
    let alone = in_the_ending(&before_inferno(), &["campaign", "level-4"]);
    let paired = in_the_ending(&without_flashes, &["campaign", "partner", "ready", "level-4"]);
    for mut player in [alone, paired] {
        let lines = THE_WAY_HOME.legs.iter().flat_map(|leg| leg.lines).chain(THE_WAY_HOME.last_lines);
        let (mut untold, mut seconds) = (Vec::from_iter(lines), 0);
        while player.scene() == "ending" {
            untold.retain(|line| !shows(&player, line));
            player.wait(1.0);
            seconds += 1;
        }
        assert!(untold.is_empty() && (55..=70).contains(&seconds), "{seconds} s, {untold:?}");
        assert!(player.scene() == "victory" && player.saved().has_seen_the_ending);
    }
}

#[test]
fn a_notice_waits_for_the_result_rather_than_cover_the_story() {
    let mut player = in_the_ending(&before_inferno(), &["campaign", "level-4"]);
    player.app.tell("Storage is nearly full".into());
    while player.scene() == "ending" {
        assert!(!shows(&player, "Storage is nearly full"));
        player.wait(1.0);
    }
    assert_shows(&player, "Storage is nearly full");
}

#[test]
fn it_is_flown() {
    let ship_after = |drag: f32| {
        let mut player = in_the_ending(&before_inferno(), &["campaign", "level-4"]);
        let from = vec2(270.0, 800.0);
        player.send(&[Gesture::Press(THUMB, from), Gesture::Move(THUMB, from + vec2(drag, 0.0))]);
        player.wait(0.2);
        let is_its_letter =
            |quad: &&Quad| quad.centre.y > 600.0 && matches!(quad.figure, Figure::Glyph { code: b'A', .. });
        player.app.picture().quads().iter().rfind(is_its_letter).unwrap().centre.x
    };
    assert!(ship_after(100.0) - ship_after(-100.0) > 190.0);
}

#[test]
fn the_win_is_booked_before_it_starts_and_closing_the_game_in_it_leaves_it_on_offer() {
    for seconds in [0.0, 20.0, 60.0] {
        let mut player = in_the_ending(&before_inferno(), &["campaign", "level-4"]);
        let booked = player.saved();
        assert!(booked.levels_cleared == 5 && booked.credits >= LAST.reward);
        player.wait(seconds);
        let player = reopened(player);
        assert_eq!(player.saved(), booked);
        assert_eq!(label(&player, "ending"), "YOUR ENDING IS WAITING");
    }
}

#[test]
fn it_can_be_skipped_and_seen_again_and_changes_the_title_screen_for_good() {
    let mut player = Player::with(&rich_profile());
    let quads = |player: &Player| player.app.picture().quads().len();
    let before = quads(&player);
    player.tap("ending");
    player.wait(1.0);
    player.key(Key::Back);
    let mut player = reopened(player);
    assert!(label(&player, "ending") == "THE ENDING" && quads(&player) > before + 500);
    player.tap("ending");
    assert_eq!(player.scene(), "ending");
}

#[test]
fn a_second_win_of_inferno_goes_straight_to_its_result() {
    let mut player = at(&crowned_profile(), &["campaign", "level-4"]);
    finish(&mut player, outlast);
    assert_eq!(player.scene(), "victory");
}

#[test]
fn only_the_first_win_against_the_dealer_has_an_ending_and_a_reward() {
    let mut player = at(&crowned_profile(), &["campaign", "dealer"]);
    let win = |player: &mut Player| finish(player, |world| world.stage().end(Outcome::Won));
    win(&mut player);
    assert_shows(&player, YOUR_DEAL.legs[0].lines[0]);
    let paid = player.saved().credits;
    skip_the_ending(&mut player);
    assert_shows(&player, "Thank you for flying");
    player.tap("retry");
    win(&mut player);
    assert!(!shows(&player, "Thank you for flying"));
    assert_eq!((player.scene().as_str(), paid >= 500, player.saved().credits), ("victory", true, paid));
}

#[test]
fn a_released_save_that_has_won_inferno_is_offered_it_and_is_paid_no_prize_twice() {
    for release in &RELEASES {
        let text = release.file(if release.rules == 2 { "../format-1.save" } else { "veteran.save" });
        let mut profile = Profile::from_text(&text).unwrap();
        let player = Player::with(&profile);
        assert_eq!(player.button("ending").is_some(), profile.levels_cleared == 5);
        let (old, mut battles) = (profile.clone(), 0);
        for (ship, rank) in old.ships().flat_map(|ship| RankId::all().map(move |rank| (ship, rank))) {
            if old.has_won_rank(ship, rank) {
                let earnings = win(&mut profile, &Plan { rank, ..Plan::new(1, FIRST.next().unwrap(), ship) });
                let again = win(&mut profile, &Plan { rank, ..Plan::new(1, LevelId::ALL[2], ship) });
                assert_eq!((earnings.reward, again.rank_prize), (0, 0));
                battles += 1;
            }
        }
        assert!(battles > 0 && profile.ranks_won == old.ranks_won);
    }
}
