//! A screen that is left alone stands still, so that it needs few frames.

use roguecraft::ui::Gesture;

use crate::support::*;

#[test]
fn a_pause_left_alone_stands_still_within_a_second_until_the_player_stirs() {
    let mut player = Player::in_battle();
    player.tap("pause");
    player.wait(0.5);
    assert!(!player.app.is_resting());
    player.wait(0.6);
    let picture = player.app.picture().quads().to_vec();
    player.wait(1.0);
    assert!(player.app.is_resting() && player.app.picture().quads() == picture);
    player.send(&[Gesture::Press(THUMB, vec2(1.0, 1.0))]);
    assert!(!player.app.is_resting());
}

#[test]
fn the_menu_rests_within_a_minute_and_a_battle_never_does() {
    let mut menu = Player::new();
    let mut battle = Player::in_battle();
    // These frames make a minute.
    for _ in 0..600 {
        battle.world_mut().stage().enemies().remove_all();
        for player in [&mut menu, &mut battle] {
            player.app.frame(0.1, player.viewport, &[]);
        }
    }
    assert_eq!(
        (battle.scene(), battle.app.is_resting(), menu.app.is_resting()),
        ("battle".into(), false, true)
    );
}
