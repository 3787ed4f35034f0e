//! Exports, imports, resets and the way back from them.

use roguecraft::profile::Backup;
use roguecraft::scene::{Host, Request, StorageRisk};

use super::*;

/// Confirms the question on the screen, and returns the notice that follows.
fn confirm(player: &mut Player) -> String {
    player.tap("confirm");
    let notice = player.state()["notice"].as_str().expect("a notice").to_owned();
    player.tap("dismiss");
    notice
}

fn import(player: &mut Player, text: &str) -> String {
    player.app.import(text);
    player.send(&[]);
    confirm(player)
}

/// Taps these buttons on the save's page of the options, and confirms.
fn swap(player: &mut Player, ids: &[&str]) {
    Hand::Touch.follow(player, &[&["options", "page-save"], ids].concat());
    confirm(player);
}

fn replays(player: &Player) -> Vec<String> {
    open(&player.storage).replays().collect()
}

#[test]
fn an_import_says_that_it_worked_and_the_same_again_leaves_undo_where_it_was() {
    let mut player = Player::with(&with_credits(77));
    assert!(import(&mut player, &fixture("format-1.save")).starts_with("Imported: $350"));
    assert!(import(&mut player, &fixture("format-1.save")).contains("nothing has changed"));
    swap(&mut player, &["undo"]);
    assert_eq!(player.saved(), with_credits(77));
}

#[test]
fn every_save_that_was_replaced_is_listed_and_can_be_brought_back() {
    let mut player = Player::with(&with_credits(1));
    for credits in 2..=9 {
        import(&mut player, &with_credits(credits).to_text());
    }
    for _ in 0..2 {
        swap(&mut player, &["reset"]);
    }
    for credits in 1..=9 {
        let mut player = Player::on(copy_of(&player.storage));
        Hand::Touch.follow(&mut player, &["options", "page-save", "kept"]);
        let label = format!("${credits}");
        let listed = |player: &Player| player.buttons().into_iter().find(|button| button["label"] == label);
        while listed(&player).is_none() {
            player.tap("later");
        }
        player.tap(listed(&player).unwrap()["id"].as_str().unwrap());
        confirm(&mut player);
        assert_eq!(player.saved(), with_credits(credits));
    }
}

#[test]
fn the_question_says_what_is_kept_and_whether_anything_would_change() {
    let mut player = at(&with_credits(77), &["options", "page-save", "reset"]);
    assert!(shows(&player, "Undo in Options") && !shows(&player, "unfinished"));
    let mut fighting = at(&Profile::default(), &["campaign"]);
    fighting.app.close();
    player = Player::on(fighting.storage.clone());
    for (profile, words) in [
        (player.saved(), "Nothing would change"),
        (with_credits(5), "With 1 unfinished battle, to be put aside"),
    ] {
        player.app.import(&profile.to_text());
        player.send(&[]);
        assert_shows(&player, words);
        player.tap("cancel");
    }
    swap(&mut player, &["reset"]);
    assert!(player.button("continue").is_some(), "a reset that changes nothing has put the battle aside");
}

#[test]
fn each_profile_has_its_own_replays() {
    let mut player = Player::on(used_storage(900, 3));
    let own = replays(&player);
    import(&mut player, &open(&used_storage(5, 2)).profile().to_text());
    assert_eq!(replays(&player), Vec::<String>::new());
    swap(&mut player, &["undo"]);
    assert_eq!(replays(&player), own);

    swap(&mut player, &["reset"]);
    for _ in 0..2 {
        give_up_a_battle(&mut player);
    }
    let later = replays(&player);
    swap(&mut player, &["undo"]);
    assert_eq!(replays(&player), own);
    swap(&mut player, &["undo"]);
    assert_eq!((later.len(), replays(&player)), (2, later));
}

#[test]
fn an_export_of_everything_brings_the_replays_and_the_battle_to_another_device() {
    let mut here = Player::on(used_storage(900, 3));
    Hand::Touch.follow(&mut here, &["options", "page-save"]);
    assert_shows(&here, "no replays, no battle");
    here.tap("export-all");
    let [Request::ExportAll(file)] = here.app.requests() else { panic!("no file was offered") };

    let mut there = Player::on(used_storage(5, 1));
    import(&mut there, &file.replace('\n', "\r\n"));
    assert_eq!((there.saved(), replays(&there)), (here.saved(), replays(&here)));
    let [here, there] = [&here, &there].map(|player| Player::continuing(&player.storage).world().hash());
    assert_eq!(here, there);
}

#[test]
fn an_export_of_everything_that_is_cut_anywhere_is_refused() {
    let file = open(&used_storage(900, 2)).backup().to_text();
    for length in (0..file.trim_end().len() - 1).step_by(97) {
        assert!(Backup::from_text(&file[..length]).is_err(), "{length}");
    }
}

#[test]
fn a_browser_that_will_lose_the_save_brings_a_warning_once_there_is_something_to_lose() {
    for storage_risk in [StorageRisk::WeekAway, StorageRisk::ForeignFrame] {
        let mut player = Player::new();
        player.app.set_host(Host { storage_risk: Some(storage_risk), ..Host::default() });
        player.send(&[]);
        assert!(player.state()["notice"].is_null());
        give_up_a_battle(&mut player);
        assert_eq!(player.state()["notice"], storage_risk.warning().to_string());
        player.tap("export");
        assert_eq!(player.app.requests(), [Request::Export(player.saved().to_text())]);
    }
}

#[test]
fn an_undo_brings_back_the_battles_that_an_import_or_a_reset_put_aside() {
    for is_an_import in [true, false] {
        let mut player = Player::with(&rich_profile());
        Hand::Touch.follow(&mut player, &["campaign", "expedition", "start-expedition", "pause", "menu"]);
        Hand::Touch.follow(&mut player, &["campaign", "level-1", "pause", "menu"]);
        let battles = open(&player.storage).backup().battles;
        if is_an_import {
            import(&mut player, &open(&used_storage(5, 0)).backup().to_text());
        } else {
            swap(&mut player, &["reset"]);
        }
        assert_eq!(
            (player.button("continue").is_some(), player.button("continue-expedition")),
            (is_an_import, None)
        );
        let mut player = Player::on(player.storage.clone());
        swap(&mut player, &["undo"]);
        assert_eq!((battles.len(), open(&player.storage).backup().battles), (2, battles));
        player.tap("continue-expedition");
        assert!(player.world().expedition().is_some());
    }
}

#[test]
fn options_and_keys_stay_with_the_device_unless_it_has_never_been_used() {
    let theirs = Profile::from_text(&fixture("format-1.save")).unwrap();
    let mut newcomer = Player::new();
    newcomer.app.import(&theirs.to_text());
    newcomer.send(&[]);
    assert_shows(&newcomer, "come with it");
    confirm(&mut newcomer);
    assert_eq!(newcomer.saved(), theirs);

    let mut player = Player::with(&with_credits(7));
    Hand::Touch.follow(&mut player, &["options", "page-picture", "option-flashes", "back"]);
    player.app.import(&theirs.to_text());
    player.send(&[]);
    assert_shows(&player, "stay as they are");
    confirm(&mut player);
    let settings = |player: &Player| {
        let Profile { options, bindings, credits, .. } = player.saved();
        let chosen =
            [OptionId::Flashes, OptionId::ColourBlind, OptionId::Shake].map(|option| options.is_on(option));
        (credits, chosen, bindings.meaning("tab"))
    };
    assert_eq!(settings(&player), (350, [false, false, true], None));
    Hand::Touch.follow(&mut player, &["options", "page-picture", "option-colour-blind", "back"]);
    swap(&mut player, &["undo"]);
    assert_eq!(settings(&player), (7, [false, true, true], None));
}

#[test]
fn a_kept_save_says_when_and_why_it_was_replaced() {
    let mut player = Player::on(used_storage(900, 1));
    // This is the start of 2027, in Unix time.
    player.app.set_time(1_798_761_600.0);
    swap(&mut player, &["reset"]);
    player.app.set_time(1_798_765_261.0);
    import(&mut player, &with_credits(5).to_text());
    swap(&mut player, &["undo"]);
    Hand::Touch.follow(&mut player, &["options", "page-save", "kept"]);
    assert_shows(&player, "1. Before an undo");
    assert_shows(&player, "2027-01-01 01:01:01 UTC");
    player.tap("restore-0");
    confirm(&mut player);
    Hand::Touch.follow(&mut player, &["options", "page-save", "kept"]);
    assert_shows(&player, "With its replays and 1 unfinished battle");
}

#[test]
fn the_next_press_dismisses_the_notice_of_a_bad_import() {
    let mut player = Player::new();
    player.app.import("hello");
    player.send(&[]);
    assert!(player.state()["notice"].is_string());
    player.tap("campaign");
    assert_eq!((player.scene(), &player.state()["notice"]), ("battle".into(), &serde_json::Value::Null));
}

#[test]
fn a_backup_cannot_bring_more_or_larger_parts_than_the_game_keeps() {
    let replay = fixture("level-0.replay");
    let huge = resealed(&replay.replacen("input=", &format!("input={}", "AAEA".repeat(500_000)), 1));
    let battle = fixture(WON);
    let cases = [
        (vec![], vec![huge], "one is larger than 2000 KB"),
        (vec![], vec![replay; 7], "6 at most"),
        (vec![battle; 2], vec![], "both are of one kind"),
    ];
    for (battles, replays, cause) in cases {
        let refusal = Backup::from_text(&Backup { profile: Profile::default(), battles, replays }.to_text());
        assert!(refusal.as_ref().unwrap_err().to_string().contains(cause), "{cause}");
    }
}
